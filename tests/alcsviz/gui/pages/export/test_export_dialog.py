"""The Export dialog writes what the window shows."""

import csv
import gzip
from dataclasses import replace
from xml.etree import ElementTree as ET

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from alcs.explain.selection import Selection
from alcs.kinds.automaton.genetic_code import genetic_code, genome_of
from alcs.kinds.automaton.genome import build
from alcs.knowledge.run import Progress, Run
from alcs.maze.grid import Cell, Maze
from alcs.task.task import MazeTask
from alcsviz.export.request import Request
from alcsviz.formats.run_xml import load_run, save_run
from alcsviz.gui.pages.explain.replay.genome import GenomeStepper
from alcsviz.gui.pages.export.samples import make_sample
from alcsviz.gui.widgets.dialogs import Button
from tests.alcsviz.gui.user import SHORT
from tests.in_memory import export_bytes
from tests.patterns import EIGHT

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.fixture
def run(user, trained):
    user.open_run(run := trained("beacs", "Maze7", **SHORT))
    return run


@pytest.fixture
def machine(user):
    names = [token.name for token in genetic_code(EIGHT).by_codon]
    automaton = build(EIGHT, genome_of([names.index(name) for name in ("node", "goEast!", "startConnect")]))
    user.open_run(
        run := Run("atnosferes", MazeTask(Maze(("#####", "#..F#", "#####"))), automaton, progress=Progress(1, 1))
    )
    return run


def numbers_in(path):
    return {rule.number for rule in load_run(path).knowledge.rules}


def previewed(user):
    preview = user.window.exports.dialog.preview
    user.until(lambda: any(preview.sample) or preview.problem.text())
    return preview


def test_the_table_exports_exactly_its_rows(user, run):
    rules = user.window.explain.rules
    sequences = {rule.number for rule in run.knowledge.rules if len(rule.actions) > 1}
    assert 0 < len(sequences) < len(run.knowledge.rules)
    user.click(rules.show_all)
    rules.tag.setCurrentText("Sequences")
    rules.tag.activated.emit(rules.tag.currentIndex())
    user.click(rules.export)
    dialog, start = user.window.exports.dialog, previewed(user).source.toPlainText().removesuffix("…")
    assert dialog.form.scopes["shown"].text().endswith(f"({len(sequences)})")
    assert dialog.preview.sample.note.startswith(f"It holds only {len(sequences)} of {len(run.knowledge.rules)} rules")
    assert numbers_in(path := user.export("shown.xml")) == sequences
    assert path.read_text("utf-8").startswith(start) and len(start) > 1000
    assert not dialog.isVisible()

    rules.query.setText("N")
    north = {rule.number for rule in run.knowledge.rules if rule.number in sequences and rule.actions[0] == 0}
    rows = csv.DictReader(user.export("north.csv", format="csv").read_text("utf-8-sig").splitlines())
    assert {int(row["number"]) for row in rows} == north != set()

    for row, keys in (0, Qt.KeyboardModifier.NoModifier), (2, Qt.KeyboardModifier.ControlModifier):
        at = rules.table.visualRect(rules.model.index(row, 1)).center()
        user.qtbot.mouseClick(rules.table.viewport(), Qt.MouseButton.LeftButton, keys, at)
    assert numbers_in(user.export("two.xml", scope="selected")) == {rules.model.rule(row).number for row in (0, 2)}


def test_the_menu_starts_from_all_rules_and_counts_the_minimal_set(user, run):
    assert user.window.explain.rules.model.rowCount() < len(run.knowledge.rules)  # narrowed to a cell, unasked
    assert len(numbers_in(user.export("all.xml"))) == len(run.knowledge.rules)
    minimal = user.set_export(scope="minimal").form.scopes["minimal"]
    user.settle()
    assert minimal.text().endswith(f"({len(numbers_in(user.export('minimal.xml')))})")


def test_a_typed_extension_decides_the_format_and_drops_what_does_not_apply(user, machine):
    form = user.set_export("Automaton", "svg").form
    form.styles.setCurrentText("Plain")
    form.figure.greyscale.setChecked(True)
    assert {"xml", "xml.gz", "dot"} < set(form.possible_formats)
    assert ET.fromstring(gzip.decompress(user.export("seq.XML.GZ").read_bytes())).tag == "alcsviz-run"
    assert user.set_export("Chains").form.possible_formats == ("csv", "tex")
    assert not user.export("chains.svg").exists()
    assert "not as svg" in user.window.exports.dialog.news.text()


def test_only_what_applies_is_on_show_and_it_fits_a_small_screen(user, machine):
    form = (dialog := user.set_export()).form
    parts = {"style": form.styles, "figure": form.figure, "filters": form.filters, "seed": form.seed}
    parts |= {"selected": form.scopes["selected"], "minimal": form.scopes["minimal"]}
    for (view, format), expected in {
        ("Policy", "pdf"): "style figure filters selected minimal",
        ("Policy", "csv"): "filters selected minimal",
        ("Trial", "gif"): "figure filters seed selected minimal",
        ("Chains", "csv"): "minimal",
        ("Timeline", "gif"): "figure",
    }.items():
        user.set_export(view, format)
        assert [name for name, part in parts.items() if part.isVisible()] == expected.split()
    assert dialog.minimumSizeHint().width() <= 900 and dialog.minimumSizeHint().height() <= 500


def test_a_timeline_that_cannot_be_made_gives_the_reason(user, machine):
    dialog = user.set_export("Timeline")
    assert "no timeline" in previewed(user).problem.text() and not dialog.export.isEnabled()


@pytest.mark.slow
def test_the_timeline_plays_in_the_preview_and_a_large_maze_has_a_centre(user, trained):
    user.open_run(run := trained("acs2", "Woods14", **SHORT))
    dialog = user.set_export("Timeline")
    assert dialog.form.centre.isVisible()
    dialog.form.centre.setText("1,2")
    assert dialog.form.request.selection == Selection(cell=Cell(1, 2))
    preview = previewed(user)
    user.until(lambda: preview.animation.player.currentFrameNumber() > 0)
    shown = preview.sample.animation
    assert user.export("learning.gif").read_bytes() == shown == export_bytes(run, "gif", view="timeline")


@pytest.mark.parametrize(
    ("field", "text", "cause"), [("cell", "1", "ROW,COL"), ("cell", "0,0", "wall"), ("numbers", "1, 99", "no edge 99")]
)
@pytest.mark.slow
def test_a_fault_takes_the_previews_place_until_it_is_mended(user, machine, field, text, cause):
    dialog = user.set_export("Rules", "csv")
    getattr(dialog.form.filters, field).setText(text)
    assert cause in previewed(user).problem.text()
    assert not dialog.export.isEnabled()
    getattr(dialog.form.filters, field).clear()
    assert previewed(user).sample.source
    assert dialog.export.isEnabled()


def test_a_figure_is_that_of_the_command_and_its_caption_outlasts_the_export(user, machine):
    figure = (dialog := user.set_export("Automaton", "dot")).form.figure
    figure.alone.setChecked(True)
    figure.frame.setCurrentText("120mm")
    figure.points.setCurrentText("9 pt")
    preview = previewed(user)
    assert preview.viewer.isVisible()
    preview.shows_source.click()
    assert preview.source.isVisible()
    written = user.export("figure.dot").read_bytes()
    assert written == export_bytes(machine, "dot", view="automaton", figure=True, width="120mm", font_size=9)
    assert preview.source.toPlainText().splitlines() == written.decode().splitlines()
    user.click(preview.copy)
    assert QApplication.clipboard().text() == preview.caption.toPlainText() != ""
    assert dialog.isVisible()


def test_replay_exports_the_trial_that_it_plays(user, trained):
    user.open_run(run := replace(run := trained("beacs", "Maze7", **SHORT), task=replace(run.task, slip=0.5)))
    page = user.window.explain
    page.story.setCurrentWidget(page.replay)
    page.pick_cell(Cell(1, 2))
    user.click(page.replay.again)
    user.click(page.replay.export)
    written = user.export("trial.graphml").read_bytes()
    options = (1, 2), 1
    for cell, seed in options, ((1, 2), 0), ((1, 1), 1):
        is_same = written == export_bytes(run, "graphml", view="trial", cell=cell, seed=seed)
        assert is_same == ((cell, seed) == options)


def test_the_genome_window_exports_its_own_run(user, machine, trained):
    page = user.window.explain
    page.story.setCurrentWidget(page.replay)
    user.click(page.replay.genome)
    user.open_run(trained("acs2", "Maze7", **SHORT), "other.xml")
    for view in None, "Chains":
        user.click(page.replay.findChild(GenomeStepper).export)
        assert user.export("a.csv", view).read_bytes() == export_bytes(machine, "csv", view=view or "classifiers")


@pytest.mark.slow
def test_everything_replaces_nothing_unasked_and_never_a_run(user, machine):
    def export(*answers):
        user.answers += answers
        user.choose("Export Everything…", "all")
        user.settle()
        assert not user.answers
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    (folder := user.folder / "all").mkdir()
    for name in "policy.dot", "notes.txt":
        (folder / name).write_text("mine")
    assert export(Button.Cancel) == {"policy.dot": b"mine", "notes.txt": b"mine"}
    assert "policy.dot" in user.asked[0]
    user.set_export("Everything")
    listed = previewed(user).outline.toPlainText()
    user.window.exports.dialog.reject()
    files = export(Button.Yes)
    assert files.pop("notes.txt") == b"mine" and b"digraph" in files["policy.dot"]
    assert files.pop("policy-edited-1.dot") == b"mine" and files.pop(".checksums")
    assert {"report.html", "rules.xml", "automaton.svg"} < set(files)
    assert all(name in listed for name in files)

    save_run(machine, folder / "rules.xml")
    kept = (folder / "rules.xml").read_bytes()
    assert export(Button.Yes)["rules.xml"] == kept
    assert "holds a run" in user.failures[0] and "--force" not in user.failures[0]
    user.window.documents.open([folder / "rules.xml"])
    assert export(Button.Cancel)["rules.xml"] == kept
    assert "this window has opened" in user.asked[-1]


def test_the_key_exports_from_within_a_text_field_and_the_count_names_the_filter(user, run):
    rules, claimed = user.window.explain.rules, {}
    rules.narrow([rule.number for rule in run.knowledge.rules], "match here")
    rules.query.setText("N")
    assert rules.count.text().endswith(": those that pass the filter and match here")

    class Greedy(QLineEdit):  # as Qt's own is on Linux
        def event(self, event):
            if event.type() == QEvent.Type.ShortcutOverride:
                claimed[event.key()] = True
                event.accept()
                return True
            return super().event(event)

    (field := Greedy(user.window)).show()
    user.window.activateWindow()
    field.setFocus()
    user.until(field.hasFocus)
    for key in Qt.Key.Key_A, Qt.Key.Key_E:
        user.qtbot.keyClick(field, key, Qt.KeyboardModifier.ControlModifier)
    assert (Qt.Key.Key_A in claimed, user.window.exports.dialog.isVisible()) == (True, True)


def test_the_preview_names_each_filter_from_the_whole_run_on(user, run):
    total, request = len(run.knowledge.rules), Request(None, Selection(reliable=True, top=2))
    snapshot = user.set_export().snapshot
    first, second = make_sample(snapshot, "xml", request).note.split("; and then only ")
    assert (f" of {total} rules" in first, second.startswith("2 of ")) == (True, True)
    assert make_sample(snapshot, "xml", Request(None, Selection(top=total))).note == f"It holds {total} rules."


def test_the_format_of_the_last_picture_is_offered_again(user, run):
    user.export("policy.png", "Policy", "png")
    assert user.set_export("Policy").form.formats.currentData() == "png"
    user.export("policy.pdf")
    assert user.set_export("Policy").form.formats.currentData() == "pdf"
