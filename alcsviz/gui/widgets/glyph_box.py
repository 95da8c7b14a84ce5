"""A perception as a widget."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from alcs.maze.senses import Direction, Pattern
from alcsviz.gui.widgets.glyphs import paint_pattern


class GlyphBox(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.pattern: Pattern | None = None
        self._action: Direction | None = None
        self.setFixedSize(side, side)

    def show_pattern(self, pattern: Pattern | None, action: Direction | None = None) -> None:
        self.pattern, self._action = pattern, action
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.pattern is None:
                painter.setPen(self.palette().mid().color())
                painter.drawRect(self.rect().adjusted(1, 1, -2, -2))
            else:
                paint_pattern(painter, self.rect(), self.pattern, self._action)
