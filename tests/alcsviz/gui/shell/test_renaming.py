"""Renaming a maze, and what its runs are called afterwards."""

import pickle
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze
from alcs.systems.training import Training
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml import load_run
from alcsviz.formats.workspace import load_workspace
from alcsviz.gui.pages.editor.naming import NameForm
from alcsviz.gui.state.groups import groups_of
from alcsviz.gui.state.maze_names import Renaming, with_name
from alcsviz.gui.widgets.dialogs import Button
from tests.alcsviz.gui.shell.test_documents import in_next_dialog, paint_wall, repeated
from tests.alcsviz.gui.user import SHORT

pytestmark = pytest.mark.usefixtures("in_process")
MINE, OTHER = Maze(("F..",), name="Mine"), Maze(("..F",), name="Other")


def rename(user, name):
    in_next_dialog(lambda dialog: dialog.findChild(QLineEdit).setText(name))
    user.window.maze_tabs.rename_action.trigger()


def names(user):
    return [entry.maze_name for entry in user.window.runs.entries]


def drawn_and_trained(user, seeds=1):
    user.choose("New Maze")
    user.window.setup.seeds.setValue(seeds)
    user.train("acs2", **SHORT)
    user.settle()
    return user.window.runs.entries


def test_runs_take_the_new_name_and_keep_their_checkpoint_and_their_group(user):
    drawn_and_trained(user, seeds=2)
    user.window.setup.seeds.setValue(1)
    user.train("acs2", **SHORT)
    rename(user, "  Ring   road ")  # while the third is in training
    user.settle()
    entries = user.window.runs.entries
    assert {entry.name for entry in entries} == {"ACS2 on Ring road"}
    assert len(groups_of(entries[:2])) == 1
    for entry in entries:
        sent = pickle.loads(pickle.dumps(entry.snapshot))
        assert sent.run.past == "The agent was trained on Ring road for 450 trials."
    user.choose("Save Run As…", "run.xml")
    user.settle()
    run, notices = load_run(user.folder / "run.xml"), []
    assert run.maze.name == "Ring road"
    assert Training.resume(run, more=10, notify=notices.append).finish().trainings[-1].from_checkpoint

    user.answers.append(Button.Save)
    user.choose("Copy as Command", "Ring-road.txt")
    assert repeated(user).knowledge == run.knowledge
    assert (user.window.maze_tabs.current.maze.name, user.window.maze_tabs.unsaved) == ("Ring road", [])


def test_a_name_is_saved_and_can_be_undone(user):
    drawn_and_trained(user)
    in_next_dialog(lambda _: None)
    user.choose("Continue…")
    user.settle()
    user.choose("Save Workspace", "day.alcsviz")
    user.settle()
    rename(user, "Ring")
    assert (names(user), user.window.isWindowModified()) == (["Ring", "Ring"], True)
    user.choose("Undo Rename")
    assert (names(user), user.window.isWindowModified()) == (["Untitled 1", "Untitled 1"], False)
    user.choose("Redo Rename")
    user.choose("Save Workspace")
    user.settle()
    stored = load_workspace(user.folder / "day.alcsviz")
    assert [maze.name for maze in stored.mazes] == ["Ring"]
    assert [stage.task.name for stage in stored.runs[1].trainings] == ["Ring", "Ring"]
    assert stored.items[1].continues is stored.runs[0]


def test_saving_an_untitled_maze_names_it_and_the_runs_on_each_version(user):
    drawn_and_trained(user)
    paint_wall(user, Cell(4, 6))
    user.train("acs2", **SHORT)
    user.settle()
    user.window.runs.remove(user.window.runs.entries[:1])
    user.choose("Save Maze As…", "ring.txt")
    user.settle()
    user.choose("Undo Remove")
    assert names(user) == ["ring (version 1)", "ring (version 2)"]


def test_a_file_does_not_lend_a_drawing_a_built_in_name(user):
    drawn_and_trained(user)
    user.choose("Save Maze As…", "Maze7.txt")
    user.settle()
    user.window.documents.open([user.folder / "Maze7.txt"])
    user.settle()
    assert [maze.name for maze in user.window.maze_tabs.mazes] == names(user) == ["Maze7 copy"]


def test_a_new_maze_does_not_take_the_name_of_a_closed_one_with_runs(user):
    drawn_and_trained(user)
    user.choose("Close Maze")
    user.choose("New Maze")
    assert user.window.maze_tabs.current.maze.name == "Untitled 2"


def test_f2_and_a_double_click_ask_for_the_name(user, qtbot):
    drawn_and_trained(user)
    window, asked = user.window, []
    window.pages.setCurrentWidget(window.maze_tabs)
    bar, runs = window.maze_tabs.tabBar(), window.runs_panel.list

    def press_f2(widget):
        window.activateWindow()
        widget.setFocus()
        user.until(widget.hasFocus)
        in_next_dialog(lambda dialog: asked.append(dialog.windowTitle()))
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_F2)

    press_f2(window.maze_tabs.current.canvas)
    press_f2(runs)
    in_next_dialog(lambda dialog: asked.append(dialog.windowTitle()))
    qtbot.mouseDClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(0).center())
    assert asked == ["Rename Maze", "Rename Run", "Rename Maze"]
    assert not window.maze_tabs.current.undo_stack.count()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "needs a name"), (" \t\u200b\0", "needs a name"), ("maze7 ", "Maze7 is a built-in"), ("Other", "Another")],
)
def test_some_names_are_refused(qtbot, typed, cause):
    with pytest.raises(InputError, match=cause):
        with_name(MINE, typed, [MINE, OTHER])
    qtbot.addWidget(form := NameForm(MINE, [OTHER]))
    form.name.setText(typed)
    assert (cause in form.problem.text(), form.maze) == (True, MINE)


def test_built_in_mazes_and_open_namesakes_keep_their_runs():
    maze7 = builtin_maze("Maze7")
    mine = with_name(maze7, "Mine", [])
    assert Renaming(maze7, mine)(maze7) == with_name(mine, "MAZE7", []) == maze7
    assert Renaming(mine, maze7)(replace(mine, rows=("F.",))).name == "Maze7 copy"
    namesake = replace(OTHER, name="Mine")
    renaming = Renaming(MINE, replace(MINE, name="Ring"), (namesake,))
    assert [renaming(maze).name for maze in (MINE, namesake, OTHER)] == ["Ring", "Mine", "Other"]
