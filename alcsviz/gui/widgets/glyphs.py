"""A pattern as in the diagrams: a picture of the neighbours that the agent senses, and a short list of all else."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPixmap, QPixmapCache

from alcs.knowledge.parts import Glyph
from alcs.world.domain import Domain
from alcsviz.diagrams import palette

_TEXT, LINE, _PAD = 11, 13, 3  # pixels: a list's font, its lines, and the room round them
_WIDEST = 220


def _font() -> QFont:
    font = QFont()
    font.setPixelSize(_TEXT)
    return font


def fullest_perception(domain: Domain) -> Glyph:
    """With each attribute's longest value."""
    return Glyph(domain, domain.pattern({each.name: [max(each.values, key=len)] for each in domain.attributes}))


def list_size(glyphs: Iterable[Glyph]) -> QSize:
    """That the list of any of these needs. It is empty if none has a list."""
    lists, metrics = {glyph.lines for glyph in glyphs}, QFontMetrics(_font())
    if not (count := max(map(len, lists), default=0)):
        return QSize(0, 0)
    width = max(map(metrics.horizontalAdvance, {line for lines in lists for line in lines}))
    return QSize(min(width, _WIDEST) + 2 * _PAD + 2, count * LINE + _PAD)


def paint_list(painter: QPainter, box: QRect, lines: Sequence[str]) -> None:
    """On a card, as many as fit."""
    if not lines:
        return
    room = max(1, box.height() // LINE)
    shown = lines if len(lines) <= room else [*lines[: room - 1], f"and {len(lines) - room + 1} more"]
    painter.save()
    painter.setFont(_font())
    painter.fillRect(box, QColor(palette.FAINT))
    painter.fillRect(box.adjusted(1, 1, -1, -1), QColor(palette.PAPER))
    painter.setPen(QColor(palette.INK))
    line = QRect(box.x() + _PAD, box.y() + (box.height() - len(shown) * LINE) // 2, box.width() - 2 * _PAD, LINE)
    for text in shown:
        cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, line.width())
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, cut)
        line.translate(0, LINE)
    painter.restore()


def paint_glyph(painter: QPainter, rect: QRect | QRectF, glyph: Glyph, arrow: str = "") -> None:
    """Its squares: the largest that fit, centred. The middle shows the arrow if one is given, or else the agent."""
    box = QRectF(rect)
    square = max(1, int(min(box.width(), box.height()) - 1) // 3)
    ratio = painter.device().devicePixelRatioF()
    key = f"glyph {glyph.domain.anything} {glyph.pattern} {glyph.effect} {arrow} {square} {ratio}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = _picture(glyph, arrow, square, ratio)
        QPixmapCache.insert(key, picture)
    painter.drawPixmap((box.center() - QPointF(1.5 * square, 1.5 * square)).toPoint(), picture)


def _picture(glyph: Glyph, arrow: str, square: int, ratio: float) -> QPixmap:
    side = round((3 * square + 1) * ratio)
    picture = QPixmap(side, side)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    squares = palette.around(glyph.domain, glyph.pattern, effect=glyph.effect)
    if arrow:
        squares[0, 0] = palette.AGENT._replace(symbol=arrow)
    with QPainter(picture) as painter:
        font = painter.font()
        for (down, right), (fill, ink, symbol) in squares.items():
            box = QRectF((right + 1) * square + 1, (down + 1) * square + 1, square - 1, square - 1)
            painter.fillRect(box.adjusted(-1, -1, 1, 1), QColor(palette.FAINT))
            painter.fillRect(box, QColor(fill))
            font.setPixelSize(max(1, round(square * (0.72 if len(symbol) < 2 else 0.5))))
            painter.setFont(font)
            painter.setPen(QPen(QColor(ink)))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, symbol)
    return picture
