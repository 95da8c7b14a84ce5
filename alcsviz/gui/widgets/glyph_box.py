"""A perception as a widget."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from alcs.knowledge.parts import Glyph
from alcsviz.gui.widgets.glyphs import list_size, paint_glyph, paint_list


class GlyphBox(QWidget):
    """Any list stands under the squares, or alone where there are none."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self.glyph: Glyph | None = None
        self._arrow, self._side, self._top = "", side, side
        self.setFixedSize(side, side)

    def make_room(self, glyphs: Sequence[Glyph]) -> None:
        """For any of these, so that it keeps its size from one to the next."""
        listed = list_size(glyphs)
        self._top = self._side * all(each.domain.is_spatial for each in glyphs)
        self.setFixedSize(QSize(max(self._side, listed.width()), self._top + listed.height()))

    def show_glyph(self, glyph: Glyph | None, arrow: str = "") -> None:
        self.glyph, self._arrow = glyph, arrow
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.glyph is None:
                painter.setPen(self.palette().mid().color())
                painter.drawRect(self.rect().adjusted(1, 1, -2, -2))
                return
            if self._top:
                paint_glyph(painter, QRect(0, 0, self.width(), self._top), self.glyph, self._arrow)
            paint_list(painter, self.rect().adjusted(0, self._top, 0, 0), self.glyph.lines)
