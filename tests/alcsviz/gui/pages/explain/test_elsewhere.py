"""The agent in another maze, and in its own while walls are moved."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from alcs.knowledge import changes
from alcs.maze.grid import Cell, Maze
from alcs.task.task import MazeTask
from alcsviz.formats.run_xml import load_run
from alcsviz.gui.state.edits import Done
from alcsviz.gui.widgets.dialogs import Button
from tests.alcsviz.cli.test_elsewhere import AWAY, EASTWARD

pytestmark = pytest.mark.usefixtures("in_process")

ROOM = Maze(("...F", "...F"), name="Room")
RUN = replace(EASTWARD, task=MazeTask(ROOM), stages=(replace(EASTWARD.stages[0], task=MazeTask(ROOM)),))


@pytest.fixture
def page(user):
    user.open_run(RUN)
    return user.window.explain


def click(user, *cells):
    for cell in cells:
        user.click_cell(user.window.explain.canvas, Cell(*cell))
    user.settle()


def choose(user, title):
    chooser = user.window.explain.elsewhere.bar.chooser
    chooser.activated.emit(chooser.findText(title))
    user.settle()


def test_a_wall_is_moved_and_why_and_replay_show_the_failure(user, page):
    bar, tabs = page.elsewhere.bar, user.window.maze_tabs
    assert not bar.notice.isVisible()
    user.click(bar.walls)
    click(user, (0, 2))
    assert page.canvas.maze.rows == tabs.current.maze.rows == ("..#F", "...F")
    assert ROOM in tabs.mazes  # the user's own drawing stays as it was
    assert "stuck from 2 cells: (0,0), (0,1)" in page.verdict.text()
    assert "put in Room copy, where it had never trained" in page.verdict.text()
    assert (bar.notice.words.text(), page.cell) == ("Not trained in this maze", (0, 1))
    assert "wall" in page.why.text()
    page.story.setCurrentWidget(page.replay)
    user.settle()
    assert page.replay.steps[-1].next_cell == (0, 1)
    user.choose("Save Run As…", "saved.xml")
    user.settle()
    assert load_run(user.folder / "saved.xml") == user.window.runs.current.snapshot.run == RUN

    user.click(bar.notice.undo)
    user.settle()
    assert (page.snapshot, tabs.current.maze.rows) == (user.window.runs.current.snapshot, ROOM.rows)
    click(user, (0, 3))
    assert tabs.current.maze.rows == ROOM.rows  # food is not walled over


def test_a_picked_cell_stays_until_it_is_a_wall_and_a_maze_may_be_unusable_for_a_moment(user, page):
    user.click(page.elsewhere.bar.walls)
    at = page.canvas.cell_rect(Cell(1, 2)).center().toPoint()
    user.qtbot.mouseClick(page.canvas.viewport(), Qt.MouseButton.RightButton, pos=at)
    click(user, (0, 2), (0, 0), (0, 0))
    assert (page.cell, page.canvas.maze.rows) == ((1, 2), ("..#F", "...F"))
    click(user, (1, 2))
    assert (page.snapshot, page.cell, page.canvas.maze.rows) == (None, None, ("..#F", "..#F"))
    assert "can reach food" in page.verdict.text()
    user.choose("Export…")
    assert user.window.exports.dialog.snapshot.run == RUN
    user.window.exports.dialog.close()
    click(user, (0, 2))
    assert "stuck from 2 cells: (1,0), (1,1)" in page.verdict.text()
    assert not user.failures


def test_an_open_maze_is_followed_through_edits_a_new_name_and_its_closing(user, page):
    window, bar = user.window, page.elsewhere.bar
    window.maze_tabs.open_new(AWAY.maze)
    editor = window.maze_tabs.current
    user.click(editor.readout.explain)
    user.settle()
    assert (page.isVisible(), page.canvas.maze, bar.chooser.currentText()) == (True, AWAY.maze, "Away")
    editor.rename("Far", "")
    editor.commands.moves[4].trigger()
    user.settle()
    assert bar.chooser.currentText() == "Far (4 moves)"
    assert bar.notice.words.text() == "Not trained in this maze; 1 of its 2 edges left out"
    assert [page.rules.model.rule(row).number for row in range(page.rules.model.rowCount())] == [2]
    editor.commands.moves["heading"].trigger()
    user.settle()
    assert "None of its rules applies" in page.verdict.text()
    click(user, (0, 1))
    user.answers.append(Button.Discard)
    window.maze_tabs.close_maze(window.maze_tabs.currentIndex())
    user.settle()
    assert (page.canvas.maze, bar.notice.isVisible(), user.failures) == (ROOM, False, [])


def test_an_edit_is_made_to_the_run_and_an_export_tells_where_it_was_trained(user, page):
    choose(user, "Woods100")
    assert "50% of trials" in page.verdict.text()
    exported = load_run(user.export("rules.xml", format="xml", scope="all"))
    assert (exported.maze.name, [each.task.name for each in exported.trainings]) == ("Woods100", ["Room"])
    user.window.exports.dialog.close()

    user.click(page.edit)
    click(user, (1, 5))
    for control in page.editor.add, page.editor.as_seen:
        user.click(control)
        user.settle()
    page.edits.make(lambda: Done(changes.Change(3, action="W"), 3))
    page.edits.make(lambda: Done(changes.Reorder(3, 1), 3))
    user.settle()
    edited = user.window.runs.current.snapshot.run
    assert (edited.maze, edited.past) == (ROOM, "The agent was trained on Room for 5 trials; then edited by hand.")
    assert "67% of trials" in page.verdict.text()  # the cell beside the food is put right
    user.click(page.elsewhere.bar.notice.back)
    user.settle()
    assert page.snapshot.run is edited

    choose(user, "Woods100")
    user.open_run(EASTWARD, "other.xml")
    assert page.canvas.maze == EASTWARD.maze
