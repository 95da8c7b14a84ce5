"""Starts, pits and a heading on the canvas. The agents are automata small enough to follow by hand."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.frames import SPINS
from alcs.maze.grid import Cell, Maze, Pose
from alcs.maze.senses import Tile
from alcs.task.task import MazeTask
from alcsviz.diagrams import palette
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.analyzer import MazeAnalyzer
from alcsviz.gui.widgets.canvas.key import key_wordings
from alcsviz.gui.widgets.canvas.painting import Overlays
from alcsviz.gui.widgets.canvas.tips import about_marks
from alcsviz.gui.workers.maze_maps import map_cells, map_policy
from tests.alcsviz.gui.widgets.canvas.driving import point, shown

HALL = Maze(("S....F",), moves="heading")


def repeating(maze, *names, slip=0.0):
    """The map of an agent that takes these actions in a ring, whatever it sees."""
    domain, nodes = maze.domain, [START, *range(2, len(names) + 1)]
    actions = [[each.name for each in domain.actions].index(name) for name in names]
    ring = enumerate(zip(nodes, [*nodes[1:], START], actions, strict=True), 1)
    edges = tuple(Edge(number, source, target, domain.anything, action) for number, (source, target, action) in ring)
    return map_policy(MazeTask(maze, slip=slip), Automaton(domain, edges, nodes=len(names) + 1))


def arrows(grid):
    """Of four moves, or of a heading."""
    return [
        " ".join("".join(x for at, x in enumerate("NESW") if bits >> at & 1) or "-" for bits in row) for row in grid
    ]


@pytest.fixture
def show(qtbot, monkeypatch):
    monkeypatch.setattr(MazeAnalyzer, "resume", lambda self: None)

    def show(maze):
        canvas = shown(qtbot, MazeCanvas(), 500, 300)
        canvas.set_maze(maze)
        canvas.analyzer.found.emit(map_cells(MazeTask(maze)))
        return canvas

    return show


def colour_at(canvas, cell, down, right):
    """So many sides from the middle of the cell."""
    at = point(canvas, cell) + QPoint(round(right * canvas.side), round(down * canvas.side))
    return canvas.viewport().grab().toImage().pixelColor(at).name()


def test_from_a_fixed_start_the_arrows_are_the_route_and_thin_ones_follow_a_slip():
    maze = Maze(("S..", "...", "..F"), moves=4)
    found = repeating(maze, "E", "S")
    assert (arrows(found.first), found.later.any()) == (["E S -", "- E S", "- - -"], False)
    slipping = repeating(maze, "E", slip=0.1)
    assert arrows(slipping.first) == ["E E E", "- - -", "- - -"]
    assert arrows(slipping.later) == ["- - -", "E E E", "E E -"]


def test_a_fall_is_told_from_getting_stuck():
    maze = Maze(("..H", "..F", "..."))
    found = repeating(maze, "E")
    assert np.argwhere(found.falling).tolist() == [[0, 0], [0, 1]]
    assert np.argwhere(found.stuck).tolist() == [[2, 0], [2, 1], [2, 2]]
    maze = replace(maze, rows=("S.H", "..F"))
    key = key_wordings(Overlays(maze.tiles(), policy=repeating(maze, "E")), 25)
    assert key[0] == "Red (!): it can fall into a pit from 1 start"


def test_a_step_into_a_pit_is_marked_where_only_a_slip_leads():
    maze = Maze(("S.F", "..H"), moves=4)
    assert not repeating(maze, "E").into_pit.any()
    found = repeating(maze, "E", slip=0.1)
    assert arrows(found.into_pit) == ["- - -", "- E -"]
    assert key_wordings(Overlays(maze.tiles(), policy=found), 25)[0] == "Red arrow: a step into a pit"


def test_with_a_heading_an_arrow_is_the_way_out_after_any_turns():
    maze = Maze(("S..", "...", "..F"), moves="heading")
    found = repeating(maze, *["turn-left"] * 3, "forward", "turn-right", "forward", "turn-left", "turn-left")
    assert (arrows(found.first), found.failing.any()) == (["E S -", "- E S", "- - -"], False)
    tip = about_marks(maze, Overlays(maze.tiles(), policy=found), Pose(0, 1, "N")).splitlines()
    assert tip[1:] == ["Facing east, it turns right.", "Facing south, it moves forward."]
    spinning = repeating(maze, "turn-left")
    assert (spinning.first[0, 0], np.count_nonzero(spinning.first), spinning.stuck[0, 0]) == (1 << SPINS, 1, True)


def test_look_alikes_are_shown_and_pointed_at_by_facing(show):
    canvas = show(HALL)
    assert canvas.overlays.cell_map.distance[0, 1].tolist() == [5, 4, 5, 6]
    QTest.mouseMove(canvas.viewport(), point(canvas, (0, 1)) + QPoint(round(0.4 * canvas.side), 0))
    assert canvas.pointed == Pose(0, 1, "E")
    along = [[0, column, facing] for column in (1, 2, 3) for facing in (1, 3)]
    assert np.argwhere(canvas.twins(canvas.pointed)).tolist() == along
    canvas.point_at(None)
    north, east, south = (colour_at(canvas, (0, 2), *at) for at in ((-0.4, 0.22), (0.22, 0.4), (0.4, 0.22)))
    assert len({north, east, palette.PAPER}) == 3 and north == south
    assert colour_at(canvas, (0, 4), -0.4, 0.22) == palette.PAPER  # it sees the food
    canvas.set_maze(replace(HALL, moves=8))
    assert canvas.overlays.cell_map is None


def test_the_agent_points_the_way_that_it_faces(show):
    canvas = show(HALL)
    for facing, ahead in ("E", 1), ("W", -1):
        canvas.set_trail([Pose(0, 4, facing)])
        front, back = (colour_at(canvas, (0, 4), 0, 0.24 * side) for side in (ahead, -ahead))
        assert (front, back) == (palette.ACCENT, palette.PAPER)


def test_a_start_keeps_its_look_alike_colour_inside_its_frame(show):
    canvas = show(Maze(("..S..F",)))
    assert canvas.twins(Cell(0, 2)).sum() == 3
    assert colour_at(canvas, (0, 2), -0.3, 0.3) == colour_at(canvas, (0, 1), -0.3, 0.3) == palette.alias_colour("A")
    assert colour_at(canvas, (0, 2), -0.48, 0) == palette.TILE_SWATCHES[Tile.START].ink
