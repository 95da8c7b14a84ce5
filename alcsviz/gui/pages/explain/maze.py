"""The maze that is being explained."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.painting import SMALLEST_MARKED
from alcsviz.gui.widgets.zooming import add_zoom_keys


class ExplainedMaze(MazeCanvas):
    """It opens large enough for its arrows. As in a diagram, a drag pans and only a click picks."""

    PAN_BUTTONS = Qt.MouseButton.LeftButton | Qt.MouseButton.MiddleButton
    LEAST_OPENING_SIDE = SMALLEST_MARKED

    def __init__(self) -> None:
        super().__init__()
        self._pressed = QPoint()
        add_zoom_keys(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        is_click = (event.position().toPoint() - self._pressed).manhattanLength() < QApplication.startDragDistance()
        if is_click and event.button() == Qt.MouseButton.LeftButton and self.hovered:
            self.cell_picked.emit(self.hovered)
