"""A perception as a widget."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from alcs.knowledge.parts import Glyph
from alcsviz.gui.widgets.glyphs import paint_glyph


class GlyphBox(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.glyph: Glyph | None = None
        self._arrow = ""
        self.setFixedSize(side, side)

    def show_glyph(self, glyph: Glyph | None, arrow: str = "") -> None:
        self.glyph, self._arrow = glyph, arrow
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.glyph is None:
                painter.setPen(self.palette().mid().color())
                painter.drawRect(self.rect().adjusted(1, 1, -2, -2))
            else:
                paint_glyph(painter, self.rect(), self.glyph, self._arrow)
