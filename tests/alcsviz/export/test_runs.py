import csv
import io
from dataclasses import replace

import networkx
import pygraphviz
import pytest
from lxml import etree, html

from alcs.errors import InputError
from alcs.explain.decision import explain
from alcs.explain.measures import measure
from alcs.explain.replay import replay
from alcs.kinds.views import VIEWS, views_for
from alcs.knowledge.run import Curve
from alcs.task.task import MazeTask
from alcsviz.export import FORMATS, export_run, runs
from alcsviz.formats.run_xml import load_run
from tests.alcs.explain.agents import MACHINE, SEQUENCER, VOTERS, briefly
from tests.in_memory import export_bytes, run_from_xml

FILTERS = [{}, {"minimal": True}, {"reliable": True}, {"top": 2}, {"cell": (0, 1)}, {"minimal": True, "cell": (0, 0)}]
AWKWARD = "=1+1 \"a\" 'b' c:d \\N\\ </script><b>&amp; $x$ {{ y }} Лабиринт 迷路"


@pytest.mark.parametrize(
    ("name", "sign"),
    [
        ("a.dot", b"digraph"),
        ("a.SVG", b"<svg"),
        ("a.b.Png", b"\x89PNG"),
        ("a.pdf", b"%PDF"),
        ("a.GraphML", b"<graphml"),
        ("a.XML", b"<alcsviz-run"),
        ("a.csv", b"number,if_N"),
    ],
)
def test_the_extension_picks_the_format(tmp_path, name, sign):
    export_run(SEQUENCER, str(tmp_path / name))
    assert sign in (tmp_path / name).read_bytes()[:600]
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_without_a_view_a_picture_is_the_policy_and_xml_the_whole_run(trained):
    run = briefly(trained, "beacs")
    assert (
        export_bytes(run, "dot") == export_bytes(run, ".DOT", view="Policy") != export_bytes(run, "dot", view="rules")
    )
    assert run_from_xml(export_bytes(run, "xml")) == replace(run, checkpoint=None)


@pytest.mark.parametrize("format", ["graphml", "xml", "csv"])
@pytest.mark.parametrize("run", [SEQUENCER, VOTERS, MACHINE], ids=lambda run: run.system)
@pytest.mark.slow
def test_every_view_and_filter_works_or_is_refused_with_its_cause(run, format):
    for view in (None, *VIEWS):
        for filters in FILTERS:
            if view not in (None, *views_for(run)):
                with pytest.raises(InputError, match=r"does not apply.*Choose rules, policy"):
                    export_bytes(run, format, view=view, **filters)
            elif run is MACHINE and "reliable" in filters:
                with pytest.raises(InputError, match="neither reliable"):
                    export_bytes(run, format, view=view, **filters)
            else:
                assert export_bytes(run, format, view=view, **filters)


@pytest.mark.parametrize("filters", FILTERS)
@pytest.mark.parametrize("view", [None, "model", "sequences", "causes"])
@pytest.mark.slow
def test_an_exported_xml_is_a_snapshot_like_any_other(tmp_path, view, filters):
    export_run(SEQUENCER, tmp_path / "run.xml", view=view, **filters)
    run = load_run(tmp_path / "run.xml")
    assert set(run.knowledge.rules) <= set(SEQUENCER.knowledge.rules)
    assert bool(run.selection) == bool(filters or view in ("sequences", "causes"))
    assert measure(run)["population"] == len(run.knowledge.rules)
    assert explain(run, (0, 1)).sentences and replay(run, (0, 1))
    assert all(export_bytes(run, "graphml", view=each, minimal=True) for each in views_for(run))


def test_a_minimal_model_keeps_the_knowledge_and_the_steps(trained):
    run = briefly(trained, "acs2", "Maze4")
    small = run_from_xml(export_bytes(run, "xml", view="model", minimal=True))
    assert len(small.knowledge.rules) < len(run.knowledge.rules) / 2
    assert small.knowledge.measures(small.world)["knowledge"] == run.knowledge.measures(run.world)["knowledge"]
    assert measure(small)["policy_steps"] == measure(run)["policy_steps"]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("a.jpg", {}, r"a\.jpg: its extension must be \.svg, "),
        ("svg", {}, "its extension must be"),
        ("a.svg", {"view": "polcy"}, "Did you mean policy"),
        ("a.xml", {"top": -1}, "1 or more"),
        ("a.html", {"cell": (9, 9)}, "outside the maze"),
        ("a.csv", {"view": "curves"}, "no curves"),
        ("a.xml", {"view": "curves"}, "as svg, pdf, png or csv, not as xml"),
        ("a.csv", {"view": "curves", "minimal": True}, "no filter applies"),
        ("a.csv", {"view": "chains"}, "Only an automaton"),
        ("a.png", {"view": "chains"}, "Only an automaton .*--view sequences"),
        ("a.png", {"view": "classifiers"}, r"Only an automaton .* is none\.$"),
    ],
)
def test_a_refusal_leaves_the_old_file(tmp_path, name, options, cause):
    (tmp_path / name).write_text("old")
    with pytest.raises(InputError, match=cause):
        export_run(SEQUENCER, tmp_path / name, **options)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_an_unwritable_path_is_found_before_the_work(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "make_export", lambda *_, **__: pytest.fail("worked in vain"))
    with pytest.raises(InputError, match="there is no folder"):
        export_run(SEQUENCER, tmp_path / "missing" / "a.html")


def test_graphml_opens_in_networkx():
    graph = networkx.read_graphml(io.BytesIO(export_bytes(MACHINE, "graphml", view="automaton")))
    assert networkx.is_weakly_connected(graph)


def test_the_curve_of_steps_is_a_picture_too(trained):
    assert export_bytes(briefly(trained, "beacs"), "png", view="curves").startswith(b"\x89PNG")


def text_of(format, data):
    """What a reader of the format gets to see."""
    match format:
        case "xml":
            run = run_from_xml(data)
            return " ".join((run.name, run.note, run.maze.name, run.maze.note))
        case "svg":
            return " ".join(etree.fromstring(data).itertext())
        case "dot":
            return text_of("svg", pygraphviz.AGraph(string=data.decode()).draw(format="svg", prog="dot"))
        case "graphml":
            return " ".join(map(str, networkx.read_graphml(io.BytesIO(data)).graph.values()))
        case "html":
            return html.fromstring(data).find(".//main").text_content()


@pytest.mark.parametrize("format", ["xml", "svg", "dot", "graphml", "html"])
def test_names_and_notes_stay_text(format):
    maze = replace(SEQUENCER.maze, name=f"{AWKWARD}1")
    run = replace(SEQUENCER, task=MazeTask(maze), name=f"{AWKWARD}2", note=f"{AWKWARD}3")
    style = {"style": "illustrated"} if format == "dot" else {}  # plain DOT has them in a comment
    seen = "".join(text_of(format, export_bytes(run, format, view="policy", **style)).split())
    assert all("".join(text.split()) in seen for text in (maze.name, run.name, run.note))


@pytest.mark.parametrize("format", FORMATS)
def test_no_name_breaks_an_export(format):
    name = f"{AWKWARD}\x00\x1b\n\udcff"
    run = replace(SEQUENCER, task=MazeTask(replace(SEQUENCER.maze, name=name, note=name)), name=name, note=name)
    assert export_bytes(run, format, view="trial" if format == "gif" else "policy")


def test_a_curves_name_is_no_formula():
    data = export_bytes(replace(SEQUENCER, curves=(Curve(AWKWARD, (1,), (2.0,)),)), "csv", view="curves")
    assert next(csv.reader(io.StringIO(data.decode())))[:2] == ["trial", f"'{AWKWARD}"]


@pytest.mark.parametrize("filters", [{"top": 10}, {"reliable": True}, {"minimal": True}, {"top": 3, "cell": (1, 1)}])
def test_a_filter_chooses_the_rows_of_the_model_and_changes_no_fact(trained, filters):
    def facts(**filters):
        rows = csv.reader(export_bytes(trained("acs2", "Maze4"), "csv", view="model", **filters).decode().splitlines())
        return {tuple(row[:-3] if "minimal" in filters else row) for row in list(rows)[1:]}

    chosen, whole = facts(**filters), facts()
    assert chosen <= ({row[:-3] for row in whole} if "minimal" in filters else whole)
    assert (0 < len(chosen) < 115) if "top" in filters else len(chosen) == 115


@pytest.mark.parametrize("system", ["beacs", "xcsm", "atnosferes"])
def test_a_rule_keeps_its_number_through_filters_and_saves(trained, system):
    run = briefly(trained, system)
    numbered = {rule.number: rule for rule in run.knowledge.rules}
    for filters in {"minimal": True}, {"cell": (1, 2)}, {"top": 2}:
        part = run_from_xml(export_bytes(run, "xml", **filters))
        last = run_from_xml(export_bytes(part, "xml", top=1))
        for rules in part.knowledge.rules, last.knowledge.rules:
            assert 0 < len(rules) < len(numbered)
            assert rules == tuple(numbered[rule.number] for rule in rules)
        table = csv.DictReader(export_bytes(run, "csv", **filters).decode().splitlines())
        assert [int(row["number"]) for row in table] == [rule.number for rule in part.knowledge.rules]


def test_a_translation_takes_no_filter(tmp_path):
    with pytest.raises(InputError, match="a whole automaton"):
        export_run(MACHINE, tmp_path / "a.csv", view="classifiers", top=3)
