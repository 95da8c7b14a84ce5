"""Continuing a run with other parameters."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from alcs.maze.grid import Cell, Maze
from alcsviz.gui.shell.sidebar.continuing import Continuation
from alcsviz.gui.state.recipe import continuations, latest_version
from alcsviz.gui.widgets.dialogs import Button
from tests.alcsviz.gui.shell.test_documents import in_next_dialog, paint_wall, repeated
from tests.alcsviz.gui.user import SHORT

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.mark.slow
def test_changed_parameters_reach_the_run_its_command_and_the_workspace(user):
    first = user.train("acs2", **SHORT, beta=0.125, mu=0.5)
    user.settle()
    seen = []

    def fill(dialog):
        choices = dialog.findChild(Continuation)
        fields, accept = choices.form.fields, dialog.findChild(QDialogButtonBox).buttons()[0]
        seen.append(fields["beta"].text)
        for text in "7", "0.05":
            fields["beta"].input.setText(text)
            seen.append((accept.text(), accept.isEnabled()))
        fields["genetics"].enter(False)
        choices.more.setValue(40)

    in_next_dialog(fill)
    user.choose("Continue…")
    user.settle()
    run = user.window.runs.current.snapshot.run
    assert seen == ["0.125", ("Continue", False), ("Continue", True)]
    assert run.parameters == first.snapshot.run.parameters | {"explore_trials": 40, "beta": 0.05, "genetics": False}
    assert run.history.endswith("with beta=0.05 and genetics off.")

    user.choose("Save Workspace", "day.alcsviz")
    user.settle()
    window = user.start()
    window.documents.open([user.folder / "day.alcsviz"])
    user.settle()
    window.runs.select(window.runs.entries[1])
    assert window.runs.current.name == "ACS2 without genetics on Maze7"
    user.answers.append(Button.Save)
    user.choose("Copy as Command", "first.xml")
    user.until(lambda: "genetics=false" in QApplication.clipboard().text())
    assert repeated(user).knowledge == run.knowledge


def test_a_preset_brings_its_length_and_no_more_learning_needs_condensation(user, qtbot):
    entry = user.train("xcs", problems=50, test_problems=10, theta_del=7)
    user.settle()
    qtbot.addWidget(choices := Continuation(entry, []))
    choices.more.setValue(0)
    assert "unless there are condensation_problems" in choices.problem.text()
    choices.form.fields["condensation_problems"].enter(30)
    assert (choices.problem.text(), choices.recipe.changes) == ("", {"condensation_problems": 30})
    choices.form.presets["paper"].click()
    assert (choices.recipe.more, choices.recipe.changes["theta_del"], choices.recipe.changes["mu"]) == (6000, 20, 0.01)


def test_the_maze_that_was_just_edited_is_preselected(user):
    user.train("acs2", **SHORT)
    user.settle()
    paint_wall(user, Cell(4, 3))
    seen = []

    def look(dialog):
        mazes = dialog.findChild(Continuation).maze
        seen.extend([mazes.itemText(0), mazes.currentText()])

    in_next_dialog(look)
    user.choose("Continue…")
    user.settle()
    assert seen == ["Maze7, as it was trained on", "Maze7 copy, as edited: 1 cell changed"]
    assert user.window.runs.current.snapshot.run.maze == user.window.maze_tabs.current.maze


def test_only_a_version_of_the_runs_own_maze_is_preselected():
    own, other = Maze(("F..",), name="Mine"), Maze(("..F",), name="Other")
    edited, slower = replace(own, rows=("F...",), wrap=True), replace(own, moves=4)
    assert latest_version(own, [other]) == latest_version(own, [other, edited, own]) == own
    assert latest_version(own, [other, edited]) == latest_version(own, [edited, own]) == edited
    assert latest_version(own, [slower]) == slower
    assert continuations(own, [edited])[edited] == "Mine, as edited: 1 × 4 cells and wrapping"
