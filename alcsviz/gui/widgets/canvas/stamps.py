"""The symbols on one cell, as small pictures that are drawn once and stamped wherever they recur."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from alcs.explain.aliasing import MARKS
from alcs.maze.senses import Tile
from alcs.world.domain import Offset
from alcsviz.diagrams import palette
from alcsviz.gui.workers.maze_maps import AT_RANDOM, CUT_OFF, VERDICTS

Align = Qt.AlignmentFlag
CENTRED = Align.AlignCenter | Qt.TextFlag.TextDontClip
SMALLEST_NAMED = 20  # pixels a cell, for its letters and mark above its arrows
_SMALLEST_WITH_CORNERS = 26


class Marks(NamedTuple):
    """What is shown of a cell, in the terms of `CellMap` and `PolicyMap`."""

    letters: str
    tile: int
    distance: int
    first: int
    later: int
    failing: int
    verdict: int


@lru_cache(maxsize=2048)
def stamp(marks: Marks, offsets: tuple[Offset | None, ...], side: int, ratio: float) -> QPixmap:
    """The middle goes to the arrows or else the distance or else the letters, and the corners to the rest."""
    picture = QPixmap(math.ceil(side * ratio), math.ceil(side * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    box, number = QRectF(0, 0, side, side), str(marks.distance or "")
    mark = MARKS[verdict] if (verdict := VERDICTS[marks.verdict]) else ""
    name = marks.letters + mark
    with QPainter(picture) as painter:
        if marks.tile != Tile.PATH:
            swatch = palette.TILE_SWATCHES[Tile(marks.tile)]
            _write_middle(painter, box, swatch.symbol, swatch.ink)
        elif marks.distance == CUT_OFF:
            _write_middle(painter, box, "×", palette.MUTED)
        elif marks.first or marks.later:
            is_named = side >= SMALLEST_NAMED
            strip = _write_head(painter, box, name, "!" * marks.failing) if is_named else 0
            _paint_moves(painter, box, strip, marks, offsets)
            if not is_named:
                write(painter, box.adjusted(2, 0, 0, 0), Align.AlignLeft | Align.AlignBottom, mark, 9, palette.INK)
            _write_corner(painter, box, Align.AlignRight | Align.AlignBottom, number)
        else:
            _write_middle(painter, box, number or name, palette.INK)
            _write_corner(painter, box, Align.AlignLeft, number and name)
    return picture


def tile_picture(tile: Tile, side: int) -> QPixmap:
    swatch, picture = palette.TILE_SWATCHES[tile], QPixmap(side, side)
    picture.fill(QColor(palette.ANY.ink))
    with QPainter(picture) as painter:
        inside = QRectF(picture.rect()).adjusted(side / 20, side / 20, -side / 20, -side / 20)
        painter.fillRect(inside, QColor(swatch.fill))
        write(painter, inside, CENTRED, swatch.symbol, side * 0.6, swatch.ink)
    return picture


def write(painter: QPainter, box: QRectF, flags: int, text: str, size: float, ink: str) -> None:
    font = painter.font()
    font.setPixelSize(round(size))
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(box, flags, text)


def _write_middle(painter: QPainter, box: QRectF, text: str, ink: str) -> None:
    size = min(max(10, box.height() * 0.42), 1.25 * box.width() / max(1, len(text)))
    write(painter, box, CENTRED, text, size, ink)


def _write_corner(painter: QPainter, box: QRectF, corner: int, text: str) -> None:
    if box.height() >= _SMALLEST_WITH_CORNERS:
        write(painter, box.adjusted(3, 1, -3, 0), corner, text, max(9, box.height() * 0.22), palette.INK)


def _write_head(painter: QPainter, box: QRectF, name: str, warning: str) -> float:
    """Along the top of the cell. Returns the height that the arrows must leave free."""
    size = max(11, box.height() * 0.26)
    line = QRectF(3, 2, box.width() - 5, size - 1)
    fitting = min(size, 1.3 * line.width() / max(1, len(name) + len(warning) / 2))
    for side, text in (Align.AlignLeft, name), (Align.AlignRight, warning):
        write(painter, line, side | Align.AlignVCenter | Qt.TextFlag.TextDontClip, text, fitting, palette.INK)
    return size * bool(name)


def _paint_moves(
    painter: QPainter, cell: QRectF, strip: float, marks: Marks, offsets: tuple[Offset | None, ...]
) -> None:
    """Below the strip. The first move keeps its usual size as far as the later ones leave room."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    box = cell.adjusted(strip / 2, strip, -strip / 2, 0)
    scale = 1 if marks.later else min(1.5, cell.height() / box.height())
    for action, offset in enumerate(offsets):
        if offset and marks.later >> action & 1:
            _paint_arrow(painter, box, offset, (0.26, 0.44), QPen(QColor(palette.MUTED), cell.height() / 32))
        if offset and marks.first >> action & 1:
            pen = QPen(QColor(palette.ARROW), (cell.height() + scale * box.height()) / 30)
            _paint_arrow(painter, box, offset, (-0.19 * scale, 0.23 * scale), pen)
    _write_middle(painter, box, "?" * (marks.first >> AT_RANDOM), palette.INK)


def _paint_arrow(painter: QPainter, box: QRectF, offset: Offset, span: tuple[float, float], pen: QPen) -> None:
    """`span` is where its tail and tip lie, from the middle of the cell, in sides."""
    tail, tip = (QPointF(0, -box.height() * part) for part in span)
    barb = 2.2 * pen.widthF()
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.save()
    painter.setPen(pen)
    painter.translate(box.center())
    painter.rotate(math.degrees(math.atan2(offset[1], -offset[0])))
    painter.drawLine(tail, tip)
    painter.drawPolyline([tip + QPointF(-barb, barb), tip, tip + QPointF(barb, barb)])
    painter.restore()
