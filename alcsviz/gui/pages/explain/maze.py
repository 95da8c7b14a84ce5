"""The maze that is being explained."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from alcs.maze.grid import Cell, Place, Pose
from alcs.maze.senses import Direction
from alcs.task.task import Base
from alcs.world.world import StateName
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.painting import SMALLEST_MARKED, SMALLEST_NAMED_ROUND_ARROW
from alcsviz.gui.widgets.canvas.stamps import SMALLEST_NAMED
from alcsviz.gui.widgets.zooming import add_zoom_keys
from alcsviz.gui.workers.past import FrameMap


class ExplainedMaze(MazeCanvas):
    """It opens large enough for its arrows. As in a diagram, a drag pans and only a click picks."""

    PAN_BUTTONS = Qt.MouseButton.LeftButton | Qt.MouseButton.MiddleButton
    LEAST_OPENING_SIDE = SMALLEST_MARKED

    def __init__(self) -> None:
        super().__init__()
        self._pressed = QPoint()
        self._picked: Place | None = None
        self.arrivals: dict[Cell, Place] = {}  # see `Opening`
        self._shows_frame = False
        add_zoom_keys(self)

    def show_frame(self, frame: FrameMap) -> None:
        """At once, and until the next run is set. What is still being found out about the last run is ignored."""
        self._shows_frame = True
        if self.base is None or self.base.layout != frame.base.layout:
            self._clear()
        self._lay(frame.base)
        self.highlight(())
        self.set_trail(())
        self._change(cell_map=frame.cell_map, policy=frame.policy, way=None)

    def set_maze(self, base: Base) -> None:
        self._shows_frame = False
        super().set_maze(base)

    def _take_finding(self, finding: object) -> None:
        if not self._shows_frame:
            super()._take_finding(finding)

    @property
    def room_for_letters(self) -> QSize:
        has_heading = self.maze is not None and self.maze.has_heading
        return self.room_for(SMALLEST_NAMED_ROUND_ARROW if has_heading else SMALLEST_NAMED)

    def show_places(self, places: Sequence[StateName]) -> None:
        self.highlight(places)
        for place in places[:1]:
            self.bring_into_view(place)

    def set_current(self, place: StateName) -> None:
        super().set_current(place)
        self._picked = place
        if isinstance(place, Pose) and place.cell == self.hovered:
            self.point_at(place.cell, place.direction)

    def usual_facing(self, cell: Cell) -> Direction:
        """As the agent faces when it first gets there, unless the cell is the picked one."""
        place = self._picked if cell == self.current else self.arrivals.get(cell)
        return place.direction if isinstance(place, Pose) else Direction.N

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        is_click = (event.position().toPoint() - self._pressed).manhattanLength() < QApplication.startDragDistance()
        if is_click and event.button() == Qt.MouseButton.LeftButton and self.hovered:
            self.cell_picked.emit(self.hovered)
