"""What an agent found out about aliasing, in each format."""

import csv
import io

import pytest
from lxml import etree, html

from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.diagrams.palette import PAPER, alias_colour
from alcsviz.export import export_run
from alcsviz.export import report as report_module
from alcsviz.export.report import cells
from alcsviz.formats.library import builtin_maze
from tests.alcs.explain.suspecting import GROUPS, LABELS, MIXED, UNSUSPECTING, VERDICTS, WORDS, suspecting
from tests.alcsviz.formats.test_explained_xml import exported, said
from tests.in_memory import export_bytes, run_from_xml


def test_the_xml_says_it_of_each_group_and_reading_ignores_that():
    root = exported(MIXED)
    assert WORDS in said(root, "look-alikes")
    assert root.xpath('//group[@found="true"]/@name') == ["A"]
    assert root.xpath('//group[@found="false"]/@name') == ["B", "C", "D", "E"]
    assert root.xpath('//group[@detectable="false"]/@name') == ["B", "E"]
    assert root.xpath("//false-alarm/@cell") == ["(3,3)"]
    for group in root.iter("group"):
        group.set("found", "true")
    assert run_from_xml(etree.tostring(root)).knowledge == MIXED.knowledge
    assert exported(UNSUSPECTING).xpath("//@found | //@detectable | //false-alarm") == []


def test_graphml_and_csv_give_the_verdicts():
    root = etree.fromstring(export_bytes(MIXED, "graphml", view="model"))
    nodes = [{data.get("key"): data.text for data in node} for node in root.iter("{*}node")]
    marked = (each for each in nodes if "node_aliasing" in each)
    assert {(int(each["node_row"]), int(each["node_column"])): each["node_aliasing"] for each in marked} == VERDICTS
    rows = csv.DictReader(io.StringIO(export_bytes(MIXED, "csv", view="model").decode("utf-8-sig")))
    assert {(row["look_alike_group"], row["aliasing"]) for row in rows} == {
        ("", ""),
        ("", "false alarm"),
        *((name, VERDICTS[cells[0]]) for name, cells in GROUPS.items()),
    }


def test_a_picture_tints_only_what_was_found_and_its_caption_names_the_marks(tmp_path):
    caption = export_run(MIXED, tmp_path / "model.svg", view="model", figure=True)
    assert all(each in caption for each in (WORDS, "A tick – found", "A cross – missed", "A warning sign – false"))
    root = etree.parse(tmp_path / "model.svg")
    for (row, column), label in LABELS.items():
        (cell,) = root.xpath(f'//*[@id="cell_{row}_{column}"]')
        assert [each.text for each in cell.iter("{*}text")] == [label]
        assert next(cell.iter("{*}polygon")).get("fill") == (alias_colour("A") if label == "A✓" else PAPER)


def test_the_map_of_all_groups_gives_way_where_a_frame_has_no_room_for_it(trained):
    run = trained("beacs", "Littman57", slip=0.25)
    assert b"It raised 1 false alarm" in export_bytes(run, "dot", view="sequences")
    assert b"Which look" in export_bytes(run, "dot", view="sequences", style="illustrated", figure=True)
    assert b"Which look" not in export_bytes(
        run, "dot", view="sequences", style="illustrated", figure=True, width="page"
    )


@pytest.fixture
def report(monkeypatch):
    monkeypatch.setattr(report_module, "view_figures", lambda *_: [])
    return lambda run: html.fromstring(export_bytes(run, "html"))


def test_the_report_marks_its_maze_whether_or_not_that_can_be_clicked(report, monkeypatch):
    page = report(MIXED)
    assert WORDS in page.get_element_by_id("summary").text_content()
    marks = {button.get("data-cell"): button.findtext("small") for button in page.xpath("//button[small/text()]")}
    assert marks == {f"{row},{column}": label for (row, column), label in LABELS.items()}
    assert page.xpath('//*[@id="maze"]//li//b/text()') == ["found:", "missed:", "false alarm:"]

    monkeypatch.setattr(cells, "_MOST_COLUMNS", 1)
    written = report(MIXED).xpath('//*[@id="maze"]//svg/text/text()')
    assert all(written.count(label) >= list(LABELS.values()).count(label) for label in LABELS.values())


def test_the_report_of_another_agent_claims_nothing(report):
    assert "It missed all 5" in report(suspecting()).text_content()
    text = report(UNSUSPECTING).find("body/main").text_content()
    assert not any(each in text for each in ("found out", "missed", "✓", "✘"))


def test_the_xml_and_the_report_say_that_beliefs_may_be_carried_over(report, not_retrained, trained):
    moved = Training.resume(trained("beacs", "Maze10"), task=MazeTask(builtin_maze("Maze7")), more=1).finish()
    assert "may be carried over" in said(exported(moved), "look-alikes")
    assert "may be carried over" in report(moved).text_content()
