"""What only the grid of a table task has: thin walls, and Taxi's passenger and destination."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from alcs.maze.grid import Cell, Grid
from alcsviz.diagrams import palette
from alcsviz.gui.widgets.canvas.stamps import CENTRED, write
from alcsviz.gui.widgets.canvas.viewport import GridViewport

PASSENGER = "passenger"


def paint_thin_walls(painter: QPainter, view: GridViewport, grid: Grid) -> None:
    painter.setPen(QPen(QColor(palette.THIN_WALL), max(3, view.side // 11), c=Qt.PenCapStyle.SquareCap))
    for first, second in grid.thin_walls:
        box = view.cell_rect(second)
        painter.drawLine(QLineF(box.topLeft(), box.bottomLeft() if first.row == second.row else box.topRight()))


def paint_layer_marks(painter: QPainter, view: GridViewport, marks: Mapping[Cell, str]) -> None:
    """After the cell's label, a person for the passenger and a flag for the destination."""
    size = view.side * 0.29
    for cell, words in marks.items():
        corner = view.cell_rect(cell).topLeft() + QPointF(max(11, view.side * 0.31), 2)
        for at, word in enumerate(words.split(", ")):
            paint_mark(painter, QRectF(corner.x() + at * size, corner.y(), size, size), word, palette.INK)


def paint_mark(painter: QPainter, box: QRectF, word: str, ink: str) -> None:
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    if word == PASSENGER:
        shape.addEllipse(QPointF(0.5, 0.24), 0.21, 0.21)
        shape.moveTo(0.12, 1)
        shape.cubicTo(0.12, 0.34, 0.88, 0.34, 0.88, 1)
    else:
        shape.addRect(0.16, 0.04, 0.11, 0.96)
        shape.addPolygon([QPointF(0.26, 0.04), QPointF(0.96, 0.32), QPointF(0.26, 0.6)])
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    painter.scale(box.width(), box.height())
    painter.fillPath(shape, QColor(ink))
    painter.restore()


def paint_on_agent(painter: QPainter, cell: QRectF, sign: str, *, has_passenger: bool) -> None:
    """The passenger who is aboard, and the sign of an action that was no move."""
    if has_passenger:
        inset = cell.width() * 0.33
        paint_mark(painter, cell.adjusted(inset, inset, -inset, -inset), PASSENGER, palette.PAPER)
    if sign:
        size = max(13, cell.width() * 0.36)
        tile = QRectF(cell.right() - size - 1, cell.bottom() - size - 1, size, size)
        painter.fillRect(tile, QColor(palette.WARNING))
        write(painter, tile, CENTRED, sign, size * 0.8, palette.PAPER)
