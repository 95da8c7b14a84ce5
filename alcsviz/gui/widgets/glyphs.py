"""A pattern as a 3 × 3 picture of the agent's surroundings, north up, as in the diagrams."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache

from alcs.maze.senses import DIRECTIONS, Direction, Pattern
from alcsviz.diagrams import palette


def paint_pattern(
    painter: QPainter, rect: QRect | QRectF, pattern: Pattern, action: Direction | None = None, *, effect: bool = False
) -> None:
    """Paint the largest glyph that fits, centred. The middle shows the action if one is given, or else the agent."""
    box = QRectF(rect)
    square = max(1, int(min(box.width(), box.height()) - 1) // 3)
    ratio = painter.device().devicePixelRatioF()
    key = f"glyph {int(pattern)} {action} {effect} {square} {ratio}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = _picture(pattern, action, effect, square, ratio)
        QPixmapCache.insert(key, picture)
    painter.drawPixmap((box.center() - QPointF(1.5 * square, 1.5 * square)).toPoint(), picture)


def _picture(pattern: Pattern, action: Direction | None, effect: bool, square: int, ratio: float) -> QPixmap:
    side = round((3 * square + 1) * ratio)
    picture = QPixmap(side, side)
    picture.setDevicePixelRatio(ratio)
    picture.fill(QColor(palette.FAINT))
    squares = {each.offset: palette.swatch(pattern[each], effect=effect) for each in DIRECTIONS}
    squares[0, 0] = palette.AGENT if action is None else palette.AGENT._replace(symbol=action.arrow)
    with QPainter(picture) as painter:
        font = painter.font()
        for (down, right), (fill, ink, symbol) in squares.items():
            box = QRectF((right + 1) * square + 1, (down + 1) * square + 1, square - 1, square - 1)
            painter.fillRect(box, QColor(fill))
            font.setPixelSize(max(1, round(square * (0.72 if len(symbol) < 2 else 0.5))))
            painter.setFont(font)
            painter.setPen(QPen(QColor(ink)))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, symbol)
    return picture
