"""Changing an agent in Explain."""

import pytest
from PySide6.QtCore import QPoint, Qt

from alcs.maze.grid import Cell
from alcsviz import evaluate
from alcsviz.formats.workspace import load_workspace
from tests.alcs.explain.agents import MIDDLE, SEQUENCER, VOTERS
from tests.docs.walks import pick

pytestmark = pytest.mark.usefixtures("in_process")


def editing(user, run, cell=Cell(0, 1)):  # noqa: B008
    user.open_run(run)
    page = user.window.explain
    user.window.pages.setCurrentWidget(page)
    user.click(page.edit)
    user.settle()
    user.click_cell(page.canvas, cell)
    user.settle()
    return page, page.editor


def switch(user, editor):
    user.click(editor.is_on, QPoint(6, editor.is_on.height() // 2))
    user.settle()


def test_the_first_change_makes_a_new_run_and_undoing_it_takes_that_away(user, trained):
    page, editor = editing(user, run := trained("beacs", "Maze7"), Cell(1, 2))
    runs, number, verdict = user.window.runs, editor.number, page.verdict.text()
    assert "Without it, the agent would lose" in editor.worth.text()
    switch(user, editor)
    first, second = runs.entries
    assert (first.snapshot.run, runs.current, second.unsaved) == (run, second, True)
    assert "edited" in second.setup
    assert editor.news.text().startswith(f"Rule {number} is switched off. The agent acts otherwise in 1 cell: (1,2).")
    assert f"{round(evaluate(second.snapshot.run).policy_steps, 2)} steps" in page.verdict.text()
    assert (page.canvas.highlighted, editor.number, editor.off.text()) == ((Cell(1, 2),), number, "1 switched off")
    assert f"Rule {number} decides" not in page.why.text()

    editor.form.controls["quality"].setValue(0.5)
    user.settle()
    edited = second.snapshot.run
    assert (len(runs.entries), edited.knowledge.off[0].quality) == (2, 0.5)
    for _ in range(2):
        user.choose("Undo Change")
    user.settle()
    assert (runs.entries, runs.current, page.verdict.text(), runs.removals) == ([first], first, verdict, [])
    assert not editor.undo.isEnabled()
    for _ in range(2):
        user.click(editor.redo_button)
    user.settle()
    assert [entry.snapshot.run for entry in runs.entries] == [run, edited]
    assert not editor.redo.isEnabled()

    user.choose("Save Workspace", "mine.alcsviz")
    user.settle()
    assert load_workspace(user.folder / "mine.alcsviz").items[1].run == edited


def test_quick_clicks_on_a_glyph_all_count(user):
    _, editor = editing(user, SEQUENCER)
    assert editor.number == 3

    def asked():
        knowledge = user.window.runs.current.snapshot.run.knowledge
        return knowledge.domain.named(knowledge.rules[2].condition, knowledge.domain.anything)

    squares = editor.form.controls["condition"].squares
    for name in "N", "N", "E", "E", "E":  # anything, path, wall, food, and anything again
        user.click(squares[name])
    user.settle()
    assert asked() == {"N": ["wall"], "W": ["path"]}
    menu = editor.form.controls["condition"].menu_for(2)
    next(each for each in menu.actions() if each.text() == "Anything all around").trigger()
    user.settle()
    assert asked() == {}


def test_ctrl_z_undoes_a_figure_that_was_just_entered(user):
    _, editor = editing(user, SEQUENCER)
    field = editor.form.controls["reward"]
    user.window.activateWindow()
    field.setFocus()
    user.until(field.hasFocus)
    field.selectAll()
    user.qtbot.keyClicks(field, "900\r")
    user.settle()
    assert user.window.runs.current.snapshot.run.knowledge.rules[2].reward == 900
    user.qtbot.keyClick(field, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    user.settle()
    assert (field.value(), user.window.runs.current.snapshot.run) == (850, SEQUENCER)


def test_a_condition_is_taken_from_the_cell_that_was_clicked(user):
    page, editor = editing(user, SEQUENCER)
    user.click(editor.as_seen)
    user.settle()
    assert page.snapshot.run.knowledge.rules[2].condition == MIDDLE


def test_a_sequence_grows_and_shrinks(user):
    page, editor = editing(user, SEQUENCER)
    steps = editor.form.controls["action"].steps
    for step, text in (0, "→ east"), (1, "→ east"), (2, "→ east"):
        pick(steps[step], text)
    user.settle()
    assert "move east, then east, then east" in page.why.text()
    assert [step.isVisible() for step in steps[3:5]] == [True, False]
    pick(steps[1], "then stop")
    user.settle()
    assert len(user.window.runs.current.snapshot.run.knowledge.rules[2].actions) == 1


def test_a_refused_change_is_told_and_leaves_the_rule_as_it_was(user):
    _, editor = editing(user, VOTERS)
    flags = editor.form.controls["flags"]
    user.qtbot.keyClicks(flags, "01\r")
    user.settle()
    assert editor.news.text().startswith("⚠ Give 0, 1 or # for each flag")
    assert (flags.text(), len(user.window.runs.entries)) == ("#", 1)


def test_a_rule_is_added_for_the_cell_that_was_clicked_and_deleted_again(user):
    page, editor = editing(user, SEQUENCER, Cell(0, 2))
    user.click(editor.add)
    user.settle()
    assert (editor.number, list(page.rules.picked)) == (6, [6])
    assert "Rule 6 decides to move east" in page.why.text()
    user.click(editor.delete)
    user.settle()
    assert (editor.number, user.window.runs.current.snapshot.run.knowledge) == (None, SEQUENCER.knowledge)


def test_undo_works_after_the_original_has_gone_and_keeps_a_new_name(user):
    _, editor = editing(user, SEQUENCER)
    switch(user, editor)
    runs = user.window.runs
    runs.remove(runs.entries[:1])
    user.window.documents.queue.add(user.window.runs_panel._renaming(runs.current, "Mine"))
    user.settle()
    user.click(editor.undo_button)
    user.settle()
    (entry,) = runs.entries
    assert (entry.name, entry.snapshot.run.knowledge, entry.snapshot.run.stages) == ("Mine", SEQUENCER.knowledge, ())
