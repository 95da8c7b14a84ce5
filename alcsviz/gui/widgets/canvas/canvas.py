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
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from alcs.explain.arrows import FACINGS
from alcs.explain.views.layers import layer_marks
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, Grid, Place, Pose, Spot
from alcs.maze.senses import Direction, Tile
from alcs.task.table_task import task_of
from alcs.task.tables import Tables
from alcs.task.task import Base
from alcs.world.domain import Offset
from alcs.world.world import StateName
from alcsviz.diagrams import palette
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.canvas.analyzer import MazeAnalyzer
from alcsviz.gui.widgets.canvas.key import key_box, key_tip, paint_key
from alcsviz.gui.widgets.canvas.painting import Overlays, light_up, paint_facing, paint_maze, paint_trail
from alcsviz.gui.widgets.canvas.stamps import EDGE
from alcsviz.gui.widgets.canvas.state_list import StateList
from alcsviz.gui.widgets.canvas.table_marks import PASSENGER, paint_on_agent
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
_LIST_ROOM = 10, 14  # the rows and columns of a grid that takes as much room as a list of states needs
PRESS_KEYS = Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter


class MazeCanvas(GridViewport):
    """A maze with its aliased cells and, if given a run, that run's policy.

    The mouse and the arrow keys point at a cell, which lights up its twins. A click, Space or Enter picks it.
    With a heading they also choose a facing: the side that the mouse is near or the key leads to, or else north.
    Of a grid with layers it shows one, and for a task without a grid a list of its states.
    """

    cell_picked = Signal(object)
    cell_hovered = Signal(object)  # None when the pointer leaves the maze

    def __init__(self, parent: QWidget | None = None, *, difficulty: bool = False) -> None:
        """With `difficulty`, the analyzer goes on to the optimum and the class of each maze."""
        super().__init__(parent)
        self.base: Base | None = None
        self.maze: Grid | None = None
        self.states: StateList | None = None  # in place of a grid
        self.layer = ""  # the chosen one; a trail shows its own
        self._sign = ""  # of the trail's last action, if that was no move
        self._has_ended = False  # whether the trail is that of a whole trial
        self.overlays = Overlays(np.zeros((0, 0), np.uint8))
        self.hovered: Cell | None = None
        self._facing = Direction.N
        self.current: Cell | None = None
        self.highlighted: tuple[StateName, ...] = ()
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

    def set_maze(self, base: Base) -> None:
        """Until its own arrive, the last maze's findings stay if they fit, so that drawing does not flicker."""
        old, new = self.maze, task_of(base).grid
        if isinstance(base, Tables) or isinstance(self.base, Tables):
            if base != self.base:
                self._clear()
        elif not (old and new) or (new.height, new.width) != (old.height, old.width):
            self._clear()
        elif new.has_heading != old.has_heading:
            self._forget_findings()
        self._lay(base)
        self._ask()

    def _lay(self, base: Base) -> None:
        """Show it, and ask nothing about it."""
        self.base, self.maze = base, (grid := task_of(base).grid)
        self.set_grid(*((grid.height, grid.width) if grid else _LIST_ROOM))
        self._change(tiles=grid.tiles() if grid else np.zeros((0, 0), np.uint8), grid=grid)
        if isinstance(base, Tables) and not (grid or self.states):
            self.states = StateList(self, base, self.overlays)
            self.states.picked.connect(self.cell_picked)
            self.states.setGeometry(self.rect())
            self.states.show()
            self.setFocusProxy(self.states)

    def _ask(self) -> None:
        if self.base:
            self.analyzer.ask(self.base, self._run, (self._whole or self._run) if self.overlays.values else None)

    def set_policy(self, run: Run | None) -> None:
        """Lay a run's policy over the maze shown, which need not be the run's own."""
        self._run, self._whole = run, None
        self._change(policy=None)
        self._ask()

    def set_run(self, run: Run | None, *, is_redrawn: bool = False, whole: Snapshot | None = None) -> None:
        """Show a run's own maze and its policy, or nothing. A maze that is only redrawn is not cleared first.

        If the run has been cut down to the rules that decide, its values need the `whole` one.
        """
        if run is None or (run.task.base != self.base and not is_redrawn):
            self._clear()
        self._run, self._whole = run, whole
        if run:
            self.set_maze(run.task.base)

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

    def highlight(self, places: Iterable[StateName]) -> None:
        if self.states:
            self.highlighted = tuple(places)
            self.states.highlight(self.highlighted)
            return
        named = dict.fromkeys(place.cell if isinstance(place, Pose) else place for place in places if self.maze)
        self.highlighted = tuple(place for place in named if self.contains(place.cell))
        shown = self._in_sight(self.highlighted)
        self._highlights = mask_of(self.maze, shown) if self.maze and shown else None
        self._change(is_lit_elsewhere=bool(self.highlighted and not shown))

    def _in_sight(self, places: Iterable[Place]) -> list[Place]:
        layer = self._shown_layer
        return [place for place in places if not isinstance(place, Spot) or place.layer == layer]

    def set_current(self, place: StateName) -> None:
        if self.states:
            self.states.set_current(place)
            return
        self.current = place.cell if place else None
        self._change(facing=place.direction if isinstance(place, Pose) else self.overlays.facing)
        if isinstance(place, Spot):
            self.set_layer(place.layer)

    def set_layer(self, layer: str) -> None:
        self.layer = layer
        self._follow_layer()

    @property
    def _shown_layer(self) -> str:
        """That in which the trail's last move began, if it ends where the agent has nothing left to do."""
        places = self.trail[: -1 if self._has_ended else None]
        return places[-1].layer if places and isinstance(places[-1], Spot) else self.layer

    def _follow_layer(self) -> None:
        if self.base and (
            layer := self.trail[-1].layer if self.trail and isinstance(self.trail[-1], Spot) else self.layer
        ):
            self._change(policy=self.overlays.policy, layer_marks=layer_marks(task_of(self.base), layer))
            self.highlight(self.highlighted)

    def set_trail(self, trail: Iterable[StateName], sign: str = "", *, has_ended: bool = False) -> None:
        """Put the agent in the last of these places, having come by the others. In a pose it is a pointer."""
        if self.states:
            self.states.set_agent([None, *trail][-1])
            return
        self.trail, self._sign, self._has_ended = tuple(trail) if self.maze else (), sign, has_ended
        if self.trail:
            self.reveal(self.trail[-1].cell)
        self._follow_layer()
        self.viewport().update()

    def bring_into_view(self, place: StateName, *, is_centred: bool = False) -> None:
        if self.states:
            self.states.reveal(place)
        elif self.maze:
            (self.centre_on if is_centred else self.reveal)(place.cell)

    def contains(self, cell: Cell) -> bool:
        return self.maze is not None and cell == self.clamped(cell)

    @property
    def pointed(self) -> Place | None:
        """The cell that is pointed at with its facing or its layer, if it has one."""
        if self.hovered and self.maze and self.maze.has_heading:
            return Pose(*self.hovered, self._facing.name)
        return Spot(*self.hovered, self.layer) if self.hovered and self.layer else self.hovered

    def twins(self, place: Place) -> NDArray[np.bool_] | None:
        """As a grid of states, those that look like this one, itself included, if it is aliased."""
        cell_map, at = self.overlays.cell_map, index_of(place)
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
        words = about_marks(self.maze, self.overlays, place) if self.maze and place else ""
        may_hold_names = self.overlays.value_map or self.overlays.legend  # a user's, which must not be read as HTML
        self.setToolTip(tip(words) if may_hold_names else words)

    def _change(self, **overlays: object) -> None:
        if isinstance(policy := overlays.get("policy"), PolicyMap):
            overlays["policy"] = policy.of_layer(self._shown_layer)
        self.overlays = self.overlays._replace(**overlays)  # type: ignore[arg-type]
        if self.states:
            self.states.show_overlays(self.overlays)
        if self.overlays.values or "values" in overlays:  # figures under a resting mouse must not be another run's
            self._update_tip()
        self.viewport().update()

    def _clear(self) -> None:
        self.point_at(None)
        self.base = self.maze = self.current = None
        self.trail, self.layer = (), ""
        if self.states:
            self.states.hide()
            self.states.deleteLater()
        self.states = None
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.highlight(())
        self._change(layer_marks={})
        self._forget_findings()

    def _take_finding(self, finding: object) -> None:
        if isinstance(finding, CellMap):
            self._change(cell_map=finding)
        elif isinstance(finding, PolicyMap):
            self._change(policy=finding)

    def _forget_findings(self) -> None:
        self._change(cell_map=None, policy=None, way=None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.states:
            self.states.setGeometry(self.rect())

    def showEvent(self, event: QShowEvent) -> None:
        self.analyzer.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self.analyzer.suspend()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), self.palette().base())
            if self.maze is None:
                return
            paint_maze(painter, self, self.overlays, self.maze.wrap)
            if self._highlights is not None:
                light_up(painter, self, self._highlights, palette.ACCENT)
            if (pointed := self.pointed) and (twins := self.twins(pointed)) is not None:
                light_up(painter, self, np.atleast_3d(twins).max(axis=2), _TWINS)
            if self.overlays.value_map and len(self.trail) == 1 and isinstance(self.trail[0], Pose):
                paint_facing(painter, self, self.trail[0])  # the pointer would hide the picked cell's figures
            elif self.trail:
                paint_trail(painter, self, self._in_sight(self.trail) or self.trail, self.maze.wrap)
                is_waiting = any(PASSENGER in each for each in self.overlays.layer_marks.values())
                has_passenger = bool(self.overlays.layer_marks) and not is_waiting
                paint_on_agent(painter, self.cell_rect(self.trail[-1].cell), self._sign, has_passenger=has_passenger)
            for cell, width in (self.current, 3 if self.side >= 36 else 2), (self.hovered, 1):  # clear of the letters
                if cell:
                    for colour, extra in (palette.PAPER, 2), (palette.INK, 0):  # one of them shows on any tile
                        painter.setPen(QPen(QColor(colour), width + extra, j=Qt.PenJoinStyle.MiterJoin))
                        painter.drawRect(self.cell_rect(cell))
            if isinstance(pointed, Pose) and self.maze[pointed] & Tile.PATHS:
                paint_facing(painter, self, pointed)
            paint_key(painter, self, self.overlays)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (words := key_tip(self.overlays)) and key_box(self).contains(event.pos()):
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
