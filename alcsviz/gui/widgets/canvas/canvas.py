"""The widget that shows a maze."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QShowEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from alcs.explain.arrows import FACINGS
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, Maze, Place, Pose
from alcs.maze.senses import HEADING, Direction, Tile
from alcs.world.domain import Offset
from alcsviz.diagrams import palette
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.canvas.analyzer import MazeAnalyzer
from alcsviz.gui.widgets.canvas.key import key_box, key_tip, paint_key
from alcsviz.gui.widgets.canvas.painting import Layers, light_up, paint_facing, paint_maze, paint_trail
from alcsviz.gui.widgets.canvas.stamps import EDGE
from alcsviz.gui.widgets.canvas.tips import about_marks
from alcsviz.gui.widgets.canvas.viewport import GridViewport
from alcsviz.gui.workers.maze_maps import CellMap, PolicyMap, Way, index_of, mask_of

ARROW_KEYS: dict[int, Offset] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
}
_TWINS = "#d1167d"  # stands out from every alias tint, and from what is highlighted
PRESS_KEYS = Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter


class MazeCanvas(GridViewport):
    """A maze with its aliased cells and, if given a run, that run's policy.

    The mouse and the arrow keys point at a cell, which lights up its twins. A click, Space or Enter picks it.
    With a heading they also choose a facing: the side that the mouse is near or the key leads to, or else north.
    """

    cell_picked = Signal(object)
    cell_hovered = Signal(object)  # None when the pointer leaves the maze

    def __init__(self, parent: QWidget | None = None, *, difficulty: bool = False) -> None:
        """With `difficulty`, the analyzer goes on to the optimum and the class of each maze."""
        super().__init__(parent)
        self.maze: Maze | None = None
        self.layers = Layers(np.zeros((0, 0), np.uint8))
        self.hovered: Cell | None = None
        self._facing = Direction.N
        self.current: Cell | None = None
        self.highlighted: tuple[Cell, ...] = ()
        self.trail: tuple[Place, ...] = ()
        self._highlights: NDArray[np.bool_] | None = None
        self._run: Run | None = None
        self._whole: Snapshot | None = None
        self.analyzer = MazeAnalyzer(self, difficulty)
        self.analyzer.found.connect(self._take_finding)
        self.analyzer.failed.connect(self._forget_findings)
        self.viewport().setMouseTracking(True)
        self.setAccessibleName("Maze")

    def sizeHint(self) -> QSize:
        return QSize(400, 320)

    def set_maze(self, maze: Maze) -> None:
        """Until its own arrive, the last maze's findings stay if they fit, so that drawing does not flicker."""
        if self.maze is None or (maze.height, maze.width) != (self.maze.height, self.maze.width):
            self._clear()
        elif (maze.moves == HEADING) != (self.maze.moves == HEADING):
            self._forget_findings()
        self.maze = maze
        self.set_grid(maze.height, maze.width)
        self._change(tiles=maze.tiles())
        self._ask()

    def _ask(self) -> None:
        if self.maze:
            self.analyzer.ask(self.maze, self._run, (self._whole or self._run) if self.layers.values else None)

    def set_policy(self, run: Run | None) -> None:
        """Lay a run's policy over the maze shown, which need not be the run's own."""
        self._run, self._whole = run, None
        self._change(policy=None)
        self._ask()

    def set_run(self, run: Run | None, *, is_redrawn: bool = False, whole: Snapshot | None = None) -> None:
        """Show a run's own maze and its policy, or nothing. A maze that is only redrawn is not cleared first.

        If the run has been cut down to the rules that decide, its values need the `whole` one.
        """
        if run is None or (run.maze != self.maze and not is_redrawn):
            self._clear()
        self._run, self._whole = run, whole
        if run:
            self.set_maze(run.maze)

    def show_aliases(self, shown: bool) -> None:
        self._change(aliases=shown)

    def show_distances(self, shown: bool) -> None:
        self._change(distances=shown)

    def show_values(self, shown: bool) -> None:
        self._change(values=shown)
        if shown:
            self._ask()

    def show_way(self, way: Way | None) -> None:
        self._change(way=way)

    def highlight(self, places: Iterable[Place]) -> None:
        self.highlighted = tuple(filter(self.contains, dict.fromkeys(place.cell for place in places)))
        self._highlights = mask_of(self.maze, self.highlighted) if self.maze and self.highlighted else None
        self.viewport().update()

    def set_current(self, place: Place | None) -> None:
        self.current = place.cell if place else None
        self._change(facing=place.direction if isinstance(place, Pose) else self.layers.facing)

    def set_trail(self, trail: Iterable[Place]) -> None:
        """Put the agent in the last of these places, having come by the others. In a pose it is a pointer."""
        self.trail = tuple(trail)
        if self.trail:
            self.reveal(self.trail[-1].cell)
        self.viewport().update()

    def contains(self, cell: Cell) -> bool:
        return self.maze is not None and cell == self.clamped(cell)

    @property
    def pointed(self) -> Place | None:
        """The cell that is pointed at and, with a heading, the facing."""
        if self.hovered and self.maze and self.maze.moves == HEADING:
            return Pose(*self.hovered, self._facing.name)
        return self.hovered

    def twins(self, place: Place) -> NDArray[np.bool_] | None:
        """As a grid of states, those that look like this one, itself included, if it is aliased."""
        cell_map, at = self.layers.cell_map, index_of(place)
        return cell_map.alias == cell_map.alias[at] if cell_map and cell_map.alias[at] >= 0 else None

    def point_at(self, cell: Cell | None, facing: Direction = Direction.N) -> None:
        before = self.pointed
        self.hovered, self._facing = cell if cell and self.contains(cell) else None, facing
        if self.pointed != before:
            self._update_tip()
            self.cell_hovered.emit(self.hovered)
            self.viewport().update()

    def _update_tip(self) -> None:
        place = self.pointed
        words = about_marks(self.maze, self.layers, place) if self.maze and place else ""
        self.setToolTip(tip(words) if self.layers.value_map else words)  # only the values' may hold a user's names

    def _change(self, **layers: object) -> None:
        self.layers = self.layers._replace(**layers)  # type: ignore[arg-type]
        if self.layers.values or "values" in layers:  # figures under a resting mouse must not be another run's
            self._update_tip()
        self.viewport().update()

    def _clear(self) -> None:
        self.point_at(None)
        self.maze = self.current = None
        self.trail = ()
        self.highlight(())
        self._forget_findings()

    def _take_finding(self, finding: object) -> None:
        if isinstance(finding, CellMap):
            self._change(cell_map=finding)
        elif isinstance(finding, PolicyMap):
            self._change(policy=finding)

    def _forget_findings(self) -> None:
        self._change(cell_map=None, policy=None, way=None)

    def showEvent(self, event: QShowEvent) -> None:
        self.analyzer.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self.analyzer.suspend()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), self.palette().base())
            if self.maze is None:
                return
            paint_maze(painter, self, self.layers, self.maze.wrap)
            if self._highlights is not None:
                light_up(painter, self, self._highlights, palette.ACCENT)
            if (pointed := self.pointed) and (twins := self.twins(pointed)) is not None:
                light_up(painter, self, np.atleast_3d(twins).max(axis=2), _TWINS)
            if self.layers.value_map and len(self.trail) == 1 and isinstance(self.trail[0], Pose):
                paint_facing(painter, self, self.trail[0])  # the pointer would hide the picked cell's figures
            elif self.trail:
                paint_trail(painter, self, self.trail)
            for cell, width in (self.current, 3 if self.side >= 36 else 2), (self.hovered, 1):  # clear of the letters
                if cell:
                    for colour, extra in (palette.PAPER, 2), (palette.INK, 0):  # one of them shows on any tile
                        painter.setPen(QPen(QColor(colour), width + extra, j=Qt.PenJoinStyle.MiterJoin))
                        painter.drawRect(self.cell_rect(cell))
            if isinstance(pointed, Pose) and self.maze[pointed] & Tile.PATHS:
                paint_facing(painter, self, pointed)
            paint_key(painter, self, self.layers)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (words := key_tip(self.layers)) and key_box(self).contains(event.pos()):
            QToolTip.showText(event.globalPos(), tip(words), self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._follow(event.position())
        if event.button() & Qt.MouseButton.LeftButton & ~self.PAN_BUTTONS and self.hovered:
            self.cell_picked.emit(self.hovered)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._follow(event.position())

    def _follow(self, mouse: QPointF) -> None:
        cell = self.cell_at(mouse)
        off = (mouse - self.cell_rect(cell).center()) / self.side
        leaning = {way: way.offset[0] * off.y() + way.offset[1] * off.x() for way in FACINGS}
        nearest = max(leaning, key=leaning.__getitem__)
        self.point_at(cell, nearest if leaning[nearest] > 0.5 - EDGE else self.usual_facing(cell))

    def usual_facing(self, cell: Cell) -> Direction:
        """The one that the middle of a cell stands for."""
        return Direction.N

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS and self.maze:
            here = self.hovered or self.current or self.cell_at(self.viewport().rect().center().toPointF())
            down, right = ARROW_KEYS[event.key()]
            there = self.clamped(Cell(here.row + down, here.column + right))
            self.reveal(there)
            self.point_at(there, next(way for way in FACINGS if way.offset == (down, right)))
        elif event.key() in PRESS_KEYS and self.hovered:
            self.cell_picked.emit(self.hovered)
        else:
            super().keyPressEvent(event)
