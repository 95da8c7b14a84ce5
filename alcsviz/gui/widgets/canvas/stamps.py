"""The symbols on one cell, as small pictures that are drawn once and stamped wherever they recur."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from alcs.explain.aliasing import MARKS
from alcs.explain.arrows import FACINGS
from alcs.knowledge.frames import AT_RANDOM, SPINS
from alcs.maze.senses import Tile
from alcs.world.domain import Offset
from alcsviz.diagrams import palette
from alcsviz.gui.workers.maze_maps import CUT_OFF, VERDICTS

Align = Qt.AlignmentFlag
CENTRED = Align.AlignCenter | Qt.TextFlag.TextDontClip
SMALLEST_NAMED = 20  # pixels a cell, for its letters and mark above its arrows
_SMALLEST_WITH_CORNERS = 26
_INTO_PIT = "#a8001c"  # a red that shows on a red cell too
EDGE = 0.25  # of a cell: the strip along each side that stands for the agent that faces that side


class Marks(NamedTuple):
    """What is shown of a cell, in the terms of `CellMap` and `PolicyMap`."""

    letters: str
    tile: int
    distance: int
    first: int
    later: int
    failing: int
    verdict: int
    into_pit: int = 0
    edges: tuple[str, ...] = ()  # with a heading, the letters and mark for each of `FACINGS`
    is_slim: bool = False  # the edges have room for their tints alone


@lru_cache(maxsize=2048)
def stamp(
    marks: Marks, offsets: tuple[Offset | None, ...], side: int, ratio: float, signs: tuple[str, ...] = ()
) -> QPixmap:
    """The middle goes to the arrows or else the distance or else the letters, and the corners to the rest.

    An action without an offset is written as its sign.
    """
    picture = QPixmap(math.ceil(side * ratio), math.ceil(side * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    box = QRectF(0, 0, side, side)
    with QPainter(picture) as painter:
        if marks.tile & Tile.PATHS:
            _paint_path(painter, _paint_edges(painter, box, marks) if marks.edges else box, marks, offsets)
            _write_signs(painter, box, marks, ["" if way else sign for way, sign in zip(offsets, signs, strict=False)])
            if marks.tile == Tile.START:
                _mark_start(painter, box, is_bare=not (marks.letters or marks.distance or marks.first or marks.verdict))
        else:
            swatch = palette.TILE_SWATCHES[Tile(marks.tile)]
            _write_middle(painter, box, marks.letters or swatch.symbol, swatch.ink)
    return picture


def _paint_path(painter: QPainter, box: QRectF, marks: Marks, offsets: tuple[Offset | None, ...]) -> None:
    number, mark = str(marks.distance or ""), MARKS[verdict] if (verdict := VERDICTS[marks.verdict]) else ""
    name = marks.letters + mark
    if marks.distance == CUT_OFF:
        _write_middle(painter, box, "×", palette.MUTED)
    elif marks.first or marks.later:
        is_named = box.height() >= SMALLEST_NAMED
        strip = _write_head(painter, box, name, "!" * marks.failing) if is_named else 0
        _paint_moves(painter, box, strip, marks, offsets)
        if not is_named:
            write(painter, box.adjusted(2, 0, 0, 0), Align.AlignLeft | Align.AlignBottom, mark, 9, palette.INK)
        _write_corner(painter, box, Align.AlignRight | Align.AlignBottom, number)
    else:
        _write_middle(painter, box, number or name, palette.INK)
        _write_corner(painter, box, Align.AlignLeft, number and name)


def _write_signs(painter: QPainter, box: QRectF, marks: Marks, signs: list[str]) -> None:
    """The first action's on a tile, so that it cannot be taken for a label. Later ones go at the foot."""
    first, later = (
        "".join(each for at, each in enumerate(signs) if bits >> at & 1) for bits in (marks.first, marks.later)
    )
    if first:
        tile = QRectF(0, 0, side := max(12, box.height() * 0.4), side)
        tile.moveCenter(box.center() + QPointF(0, box.height() * 0.12 * bool(marks.letters)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(palette.ARROW))
        painter.drawRoundedRect(tile, side / 5, side / 5)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        write(painter, tile, CENTRED, first, side * 0.75, palette.PAPER)
    if later:
        _write_corner(painter, box, Align.AlignHCenter | Align.AlignBottom, later)


def _mark_start(painter: QPainter, box: QRectF, is_bare: bool) -> None:
    """A frame, which leaves the cell its colour, and the symbol where there is room for it."""
    swatch, width = palette.TILE_SWATCHES[Tile.START], max(2, box.height() // 20)
    painter.setPen(QPen(QColor(swatch.ink), width, j=Qt.PenJoinStyle.MiterJoin))
    painter.drawRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2))
    if is_bare:
        _write_middle(painter, box, swatch.symbol, swatch.ink)
    elif box.height() >= SMALLEST_NAMED:
        size, clear = max(9, box.height() // 4), width + 1  # of the frame round a picked cell
        tab = QRectF(box.left(), box.bottom() - size - clear, size + clear, size + clear)
        painter.fillRect(tab, QColor(swatch.ink))
        write(painter, tab.adjusted(clear, 0, 0, -clear), CENTRED, swatch.symbol, size, palette.PAPER)


def _paint_edges(painter: QPainter, box: QRectF, marks: Marks) -> QRectF:
    """Tint and name each side at which the agent faces a look-alike sight. Returns the middle, which is left."""
    half, depth = box.height() / 2, round(EDGE * box.height() / (1 + marks.is_slim))
    inner = half - depth
    for way, name in zip(FACINGS, marks.edges, strict=True):
        if name:
            ahead = QPointF(*reversed(way.offset))
            across = QPointF(-ahead.y(), ahead.x())
            corners = (
                (ahead - across) * half,
                (ahead + across) * half,
                (ahead + across) * inner,
                (ahead - across) * inner,
            )
            painter.setPen(QPen(QColor(palette.FAINT), 0))
            painter.setBrush(QColor(palette.alias_colour(name)))
            painter.drawPolygon([box.center() + corner for corner in corners])
            if not marks.is_slim:
                strip = box.translated(ahead * (half - depth / 2))
                lines = "\n".join(name) if ahead.x() else name
                write(painter, strip, CENTRED, lines, max(8, min(depth - 2, half / len(name))), palette.INK)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    return box.adjusted(depth, depth, -depth, -depth)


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
    line = QRectF(box.left() + 3, box.top() + 2, box.width() - 5, size - 1)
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
        warning = _INTO_PIT * (marks.into_pit >> action & 1)
        if offset and marks.later >> action & 1:
            width = cell.height() / 16 if warning else max(cell.height() / 32, bool(marks.edges))
            _paint_arrow(
                painter, box, offset, (0.26 - 0.16 * bool(warning), 0.44), QPen(QColor(warning or palette.MUTED), width)
            )
        if offset and marks.first >> action & 1:
            pen = QPen(QColor(warning or palette.ARROW), (cell.height() + scale * box.height()) / 30)
            _paint_arrow(painter, box, offset, (-0.19 * scale, 0.23 * scale), pen)
    _write_middle(painter, box, "?" * (marks.first >> AT_RANDOM) + "↻" * (marks.first >> SPINS & 1), palette.INK)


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
