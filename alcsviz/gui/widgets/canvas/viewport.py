"""Zooming and panning over a grid."""

import math

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from alcs.maze.grid import Cell

_MARGIN = 26  # pixels around the grid, for the row and column numbers
_LARGEST_FITTED = 64
_LARGEST = 128
_ZOOM_STEP = 1.3


class GridViewport(QAbstractScrollArea):
    """Fits the grid to its size until the user zooms. Ctrl and the wheel zoom; the wheel and the middle button pan."""

    PAN_BUTTONS = Qt.MouseButton.MiddleButton
    LEAST_OPENING_SIDE = 0  # a new grid that would have smaller cells is shown in part

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._rows = self._columns = 1
        self._zoom: float | None = None  # pixels a cell
        self._least_side = self.LEAST_OPENING_SIDE
        self._grabbed: QPoint | None = None
        for bar in self.horizontalScrollBar(), self.verticalScrollBar():
            bar.setSingleStep(24)

    def set_grid(self, rows: int, columns: int) -> None:
        if (rows, columns) != (self._rows, self._columns):
            self._rows, self._columns = rows, columns
            self._zoom, self._least_side = None, self.LEAST_OPENING_SIDE
            self._lay_out()

    @property
    def side(self) -> float:
        """Of a cell. Whole where that wastes little room, so that all cells look the same size."""
        side = self._zoom or max(self._fitted_side(), self._least_side)
        return math.floor(side) if side >= 8 else side

    def room_for(self, side: int) -> QSize:
        """The size at which all of the grid shows with cells of that side."""
        return QSize(self._columns, self._rows) * side + QSize(self._surround, self._surround)

    def side_in(self, height: int) -> int:
        return (height - self._surround) // self._rows

    @property
    def _surround(self) -> int:
        return 2 * (_MARGIN + self.frameWidth())

    def _fitted_side(self) -> float:
        room = self.maximumViewportSize()
        fitting = min((room.width() - 2 * _MARGIN) / self._columns, (room.height() - 2 * _MARGIN) / self._rows)
        return max(0.25, min(_LARGEST_FITTED, fitting))

    @property
    def bounds(self) -> QRectF:
        """Of the whole grid, in the viewport."""
        width, height = self._columns * self.side, self._rows * self.side
        left = max(_MARGIN, (self.viewport().width() - width) // 2) - self.horizontalScrollBar().value()
        top = max(_MARGIN, (self.viewport().height() - height) // 2) - self.verticalScrollBar().value()
        return QRectF(left, top, width, height)

    def cell_rect(self, cell: Cell, rows: int = 1, columns: int = 1) -> QRectF:
        corner, side = self.bounds.topLeft(), self.side
        return QRectF(corner.x() + cell.column * side, corner.y() + cell.row * side, columns * side, rows * side)

    def cell_at(self, point: QPointF) -> Cell:
        """It may lie outside the grid."""
        within = (point - self.bounds.topLeft()) / self.side
        return Cell(math.floor(within.y()), math.floor(within.x()))

    def clamped(self, cell: Cell) -> Cell:
        return Cell(min(max(cell.row, 0), self._rows - 1), min(max(cell.column, 0), self._columns - 1))

    def visible_cells(self) -> QRect:
        area = QRectF(self.viewport().rect())
        first, last = (self.clamped(self.cell_at(corner)) for corner in (area.topLeft(), area.bottomRight()))
        return QRect(QPoint(first.column, first.row), QPoint(last.column, last.row))

    def fit(self) -> None:
        self._zoom, self._least_side = None, 0
        self._lay_out()

    def zoom_in(self) -> None:
        self._zoom_by(_ZOOM_STEP, QRectF(self.viewport().rect()).center())

    def zoom_out(self) -> None:
        self._zoom_by(1 / _ZOOM_STEP, QRectF(self.viewport().rect()).center())

    def reveal(self, cell: Cell) -> None:
        """Scroll no more than it takes to show the cell."""
        wanted = self.cell_rect(cell).adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        right, down = wanted.right() - self.viewport().width(), wanted.bottom() - self.viewport().height()
        self._scroll(QPointF(min(wanted.left(), max(0, right)), min(wanted.top(), max(0, down))).toPoint())

    def centre_on(self, cell: Cell) -> None:
        self._scroll(self.cell_rect(cell).center().toPoint() - self.viewport().rect().center())

    def _zoom_by(self, factor: float, fixed: QPointF) -> None:
        within = (fixed - self.bounds.topLeft()) / self.side
        fitted = self._fitted_side()
        self._zoom = min(max((self._zoom or max(fitted, self._least_side)) * factor, min(fitted, 8)), _LARGEST)
        self._lay_out()
        self._scroll((self.bounds.topLeft() + within * self.side - fixed).toPoint())

    def _scroll(self, by: QPoint) -> None:
        for bar, step in (self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y()):
            bar.setValue(bar.value() + step)

    def _lay_out(self) -> None:
        is_fitted = not self._zoom and self._fitted_side() >= self._least_side
        for bar, cells, room in (
            (self.horizontalScrollBar(), self._columns, self.viewport().width()),
            (self.verticalScrollBar(), self._rows, self.viewport().height()),
        ):
            bar.setRange(0, 0 if is_fitted else int(cells * self.side) + 2 * _MARGIN - room)
            bar.setPageStep(room)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._zoom_by(_ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() & self.PAN_BUTTONS:
            self._grabbed = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is not None:
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self._scroll(self._grabbed - event.position().toPoint())
            self._grabbed = event.position().toPoint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() & self.PAN_BUTTONS:
            self._grabbed = None
            self.viewport().unsetCursor()
