import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip

from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.frames import AT_RANDOM
from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import Tile
from alcs.task.task import MazeTask
from alcsviz.diagrams.palette import PAPER, alias_colour
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.key import key_box, key_text, key_wordings
from alcsviz.gui.widgets.canvas.painting import Overlays, cell_colours
from alcsviz.gui.widgets.canvas.stamps import Marks, stamp
from alcsviz.gui.workers.maze_maps import CellMap, map_policy
from tests.alcs.explain.suspecting import MIXED, UNSUSPECTING, VERDICTS, WORDS
from tests.alcsviz.gui.widgets.canvas.driving import CORRIDOR, colour_of, drag, eastward, move, point, shown
from tests.patterns import ANYTHING, EIGHT, E, W


@pytest.fixture
def canvas(qtbot):
    return shown(qtbot, MazeCanvas(), 500, 500)


def settle(qtbot, canvas):
    qtbot.waitUntil(lambda: not canvas.analyzer.busy, timeout=60_000)


def test_only_the_latest_maze_is_reported_and_its_twins_light_up(qtbot, canvas):
    found = []
    canvas.analyzer.found.connect(found.append)
    for name in "Maze4", "Woods102", "Maze7":
        canvas.set_maze(builtin_maze(name))
    settle(qtbot, canvas)
    assert [(type(each), each.alias.shape) for each in found] == [(CellMap, (7, 5))]
    assert [colour_of(canvas, cell) for cell in ((3, 1), (3, 3), (1, 1))] == [alias_colour("A")] * 2 + [PAPER]

    twin = canvas.cell_rect(Cell(3, 3)).toRect()
    before = canvas.viewport().grab(twin).toImage()
    move(canvas, (3, 1))
    assert np.argwhere(canvas.twins(canvas.hovered)).tolist() == [[3, 1], [3, 3]]
    assert canvas.viewport().grab(twin).toImage() != before

    canvas.hide()
    canvas.set_maze(builtin_maze("Maze10"))
    qtbot.wait(100)
    assert canvas.overlays.cell_map is None
    canvas.show()
    settle(qtbot, canvas)
    assert len(canvas.overlays.cell_map.letters) == 5


def test_the_maze_shows_what_beacs_found_missed_and_imagined(qtbot, canvas):
    def pictures():
        boxes = [canvas.cell_rect(Cell(*cell)) for cell in ((1, 2), (1, 3), (3, 3))]
        return [canvas.viewport().grab(box.toRect()).toImage() for box in (*boxes, key_box(canvas))]

    canvas.set_run(MIXED)
    settle(qtbot, canvas)
    assert key_text(canvas.overlays.aliasing).split("   ") == ["✓ 1 found", "✘ 4 missed", "⚠ 1 false alarm"]
    for cell, verdict in VERDICTS.items():
        canvas.point_at(Cell(*cell))
        assert f"{verdict.capitalize()}: " in canvas.toolTip()
    canvas.point_at(None)
    at = key_box(canvas).center().toPoint()
    QApplication.sendEvent(canvas.viewport(), QHelpEvent(QEvent.Type.ToolTip, at, at))
    assert WORDS in QToolTip.text()

    marked, policy = pictures(), canvas.overlays.policy
    colours = cell_colours(canvas.overlays._replace(policy=policy._replace(stuck=policy.stuck & False)))
    assert [colours.pixelColor(column, 1).name() for column in (2, 3)] == [alias_colour("A"), PAPER]
    canvas.overlays = canvas.overlays._replace(policy=policy._replace(aliasing=None))
    assert all(one != other for one, other in zip(marked, pictures(), strict=True))
    assert map_policy(UNSUSPECTING.task, UNSUSPECTING.knowledge).aliasing is None


@pytest.mark.parametrize("side", [25, 31])
def test_a_small_cell_has_its_letter_and_mark_above_its_arrows(qapp, side):
    offsets = tuple(action.offset for action in EIGHT.actions)

    def parts(letters, verdict, moves):
        image = stamp(Marks(letters, Tile.PATH, 0, 1, moves, 0, verdict), offsets, side, 1.0).toImage()
        return image.copy(0, 0, side, 11), image.copy(0, 13, side, side - 13)

    head, arrows = parts("A", 1, 0xFF)
    assert head == parts("A", 1, 0)[0]
    for other in parts("B", 1, 0xFF), parts("A", 2, 0xFF):
        assert (other[0] == head, other[1] == arrows) == (False, True)


def test_the_line_under_the_maze_explains_red_cells():
    maze = Maze(("..#.F", "....."))
    policy = map_policy(MazeTask(maze), eastward().knowledge)
    assert key_wordings(Overlays(maze.tiles(), policy=policy), 25) == [
        "Red (!): it can get stuck from 7 cells",
        "Red (!): stuck from 7 cells",
    ]
    assert key_wordings(Overlays(maze.tiles()), 25) == []


def test_a_policy_on_another_maze_fails_where_it_is_walled_in():
    maze = Maze(("..#.F", "....."))
    found = map_policy(MazeTask(maze), eastward().knowledge)
    assert np.argwhere(~found.failing).tolist() == [[0, 2], [0, 3], [0, 4]]
    assert found.first[0].tolist() == [1 << E] * 2 + [0, 1 << E, 0]
    assert found.score.steps == pytest.approx((7 * 100 + 1) / 8)


def test_a_policy_map_shows_random_moves_and_moves_from_memory_but_none_after_the_end():
    edges = Edge(1, START, 2, ANYTHING, None), Edge(2, 2, END, ANYTHING, W)
    found = map_policy(MazeTask(CORRIDOR), Automaton(EIGHT, edges, nodes=3))
    assert found.first.tolist() == [[1 << AT_RANDOM] * 4 + [0]]
    assert found.later.tolist() == [[1 << W] * 4 + [0]]


def test_cells_are_picked_by_mouse_and_by_keys(qtbot, canvas):
    picked = []
    canvas.set_maze(builtin_maze("Maze7"))
    canvas.cell_picked.connect(picked.append)
    drag(canvas, (1, 2))
    for key in Qt.Key.Key_Left, Qt.Key.Key_Down, Qt.Key.Key_Return:
        qtbot.keyClick(canvas, key)
    drag(canvas, (3, -1))
    assert picked == [(1, 2), (2, 1)]


def test_zoom_keeps_the_cell_under_the_pointer_and_the_middle_button_pans(qtbot, canvas):
    canvas.set_maze(Maze(("." * 100,) * 100))
    fitted, at = canvas.side, QPointF(point(canvas, (30, 70)))
    for _ in range(8):
        modifiers, phase = Qt.KeyboardModifier.ControlModifier, Qt.ScrollPhase.NoScrollPhase
        turn = QWheelEvent(at, at, QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, modifiers, phase, False)
        QApplication.sendEvent(canvas.viewport(), turn)
    assert canvas.side > 7 * fitted
    assert canvas.cell_at(at) == (30, 70)
    drag(canvas, (30, 70), (32, 67), button=Qt.MouseButton.MiddleButton)
    assert canvas.cell_at(at) == (28, 73)
    canvas.set_trail([Cell(99, 0)])
    assert canvas.viewport().rect().contains(point(canvas, (99, 0)))
    canvas.fit()
    assert canvas.side == fitted
