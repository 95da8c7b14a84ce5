"""What the page shows before anything is clicked."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt

from alcs.explain.replay import replay
from alcs.maze.grid import Cell, Maze
from alcs.task.task import MazeTask
from alcsviz.gui.state.questions import judge
from alcsviz.gui.state.snapshot import Snapshot
from tests.alcsviz.gui.user import SHORT

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.mark.parametrize("maze", ["Maze4", "Maze5", "Maze6"])
def test_without_look_alikes_the_first_cell_heads_for_the_food(trained, maze):
    run = trained("acs2", maze)
    steps = replay(run, judge(Snapshot.of(run)).opening.cell)
    start, second, food = (complex(*cell) for cell in (steps[0].cell, steps[0].next_cell, steps[-1].next_cell))
    assert steps[-1].fed
    assert len(steps) > 2
    assert abs(food - start) - abs(food - second) > 0.9 * abs(second - start)


@pytest.mark.parametrize(
    ("system", "view", "cells"),
    [("acs2", "Policy", None), ("beacs", "Sequences", [(3, 3)]), ("atnosferes", "Automaton", [(1, 2), (1, 6)])],
)
@pytest.mark.slow
def test_an_example_opens_on_its_diagram(user, system, view, cells):
    page = user.window.explain
    user.window.resize(900, 500)
    user.click(user.window.start.examples[system])
    user.until(lambda: page.diagram.viewer.detail.isVisible() and page.cell)
    assert page.diagram.isVisible()
    assert page.diagram.view.currentText() == view
    assert cells is None or page.cell in cells

    user.click_cell(page.canvas, page.cell)
    user.until(page.caption.isVisible)
    assert f" {replay(page.snapshot.run, page.cell)[0].rules[0].number} decides here" in page.caption.text()


def open_field(user, trained, side):
    maze = Maze(("F" + "." * (side - 1), *["." * side] * (side - 1)))
    user.open_run(replace(trained("acs2", "Maze4", **SHORT), task=MazeTask(maze)))
    return user.window.explain.canvas


def is_whole(canvas):
    return QRectF(canvas.viewport().rect()).contains(canvas.bounds)


@pytest.mark.parametrize("size", [(1360, 730), (1360, 860), (1900, 1040)])
@pytest.mark.slow
def test_a_maze_of_30_by_30_shows_whole_with_its_arrows(user, trained, size):
    user.window.resize(*size)
    canvas = open_field(user, trained, 30)
    assert canvas.side >= 16
    assert is_whole(canvas)


def test_a_maze_that_is_too_large_opens_at_its_cell_and_can_be_dragged_and_fitted(user, trained, qtbot):
    canvas, page = open_field(user, trained, 60), user.window.explain
    cell = page.cell
    assert canvas.side >= 15
    assert QRectF(canvas.viewport().rect()).contains(canvas.cell_rect(cell))

    canvas.centre_on(Cell(30, 30))
    before, start = canvas.bounds, canvas.viewport().rect().center()
    qtbot.mousePress(canvas.viewport(), Qt.MouseButton.LeftButton, pos=start)
    qtbot.mouseMove(canvas.viewport(), start + QPoint(40, 25))
    qtbot.mouseRelease(canvas.viewport(), Qt.MouseButton.LeftButton, pos=start + QPoint(40, 25))
    assert canvas.bounds == before.translated(40, 25)
    assert page.cell == cell, "a drag picks nothing"

    _, closer, fit = page.arrangement.zooms
    user.click(closer)
    assert canvas.side > 15
    user.click(fit)
    assert is_whole(canvas)
