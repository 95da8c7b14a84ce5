"""A pattern as a picture of the neighbours that the agent senses, as in the diagrams."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache

from alcs.knowledge.parts import Glyph
from alcsviz.diagrams import palette


def paint_glyph(painter: QPainter, rect: QRect | QRectF, glyph: Glyph, arrow: str = "") -> None:
    """Paint the largest that fits, centred. The middle shows the arrow if one is given, or else the agent."""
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
