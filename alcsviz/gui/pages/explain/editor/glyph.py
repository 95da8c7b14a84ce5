"""A condition or an effect as a glyph whose squares can be clicked."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QMenu, QWidget

from alcs.knowledge.editing import Editing
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.parts import MIDDLE
from alcs.world.domain import NOTHING, Pattern
from alcsviz.diagrams import palette
from alcsviz.gui.widgets.basic import action, fill, tip
from alcsviz.gui.widgets.theme import set_style

_SIDE = 25


class Square(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.swatch = palette.AGENT
        self.setFixedSize(_SIDE, _SIDE)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, ink, symbol = self.swatch
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(palette.FAINT))
            painter.fillRect(self.rect().adjusted(1, 1, -1, -1), QColor(fill))
            font = painter.font()
            font.setPixelSize(round(_SIDE * (0.62 if len(symbol) < 2 else 0.45)))
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, symbol)
            if self.isEnabled() and (self.hasFocus() or self.underMouse()):
                painter.setPen(QPen(QColor(palette.ACCENT), 2, j=Qt.PenJoinStyle.MiterJoin))
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))


class GlyphEditor(QWidget):
    """A click gives a square its next value, and its context menu any other."""

    changed = Signal(object)  # the values by the names of the attributes

    def __init__(self, editing: Editing[Knowledge], *, is_effect: bool) -> None:
        super().__init__()
        self._domain, self._is_effect = editing.domain, is_effect
        self._unsaid = NOTHING if is_effect else self._domain.anything
        self._pattern: Pattern = self._unsaid
        self._choices = [editing.choices(at) for at in range(len(self._domain.attributes))]
        self._present = self._domain.split(editing.task.notation.values)
        self.squares: dict[str, Square] = {}
        self._middle = Square()
        self._middle.setEnabled(False)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self._middle, 1, 1)
        for at, attribute in enumerate(self._domain.attributes):
            if attribute.offset and (attribute.offset != MIDDLE or is_effect):
                self.squares[attribute.name] = square = Square()
                grid.addWidget(square, attribute.offset[0] + 1, attribute.offset[1] + 1)
                square.setCursor(Qt.CursorShape.PointingHandCursor)
                square.clicked.connect(partial(self._take_next, at))
                square.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
                square.customContextMenuRequested.connect(partial(self._pop_up, at, square))
        self.setFixedSize(3 * _SIDE, 3 * _SIDE)

    def show_value(self, named: dict[str, list[str]]) -> None:
        self._show(self._domain.pattern(named, self._unsaid))

    def _show(self, pattern: Pattern) -> None:
        self._pattern, domain = pattern, self._domain
        swatches = palette.around(domain, pattern, effect=self._is_effect)
        self._middle.swatch = swatches[MIDDLE]
        for at, attribute in enumerate(domain.attributes):
            if (square := self.squares.get(attribute.name)) and attribute.offset:
                square.swatch = swatches[attribute.offset]
                words = domain.place_words(at, self._words(at, domain.split(pattern)[at])).capitalize()
                square.setAccessibleName(words)
                square.setToolTip(tip(f"{words}. Click for the next value, or right-click to choose."))
        self.update()

    def _words(self, at: int, values: int) -> str:
        return self._domain.value_words(at, values) if values or not self._is_effect else "no change"

    def _own(self, at: int) -> int:
        return self._domain.split(self._pattern)[at]

    def _take_next(self, at: int) -> None:
        """Values that the task lacks make no difference."""
        cycle, present = [self._domain.split(self._unsaid)[at], *self._choices[at]], self._present[at]
        place = next((place for place, each in enumerate(cycle) if not (each ^ self._own(at)) & present), -1)
        self._put(at, cycle[(place + 1) % len(cycle)])

    def menu_for(self, at: int) -> QMenu:
        unsaid, menu = self._domain.split(self._unsaid)[at], QMenu(self)
        others = [] if self._is_effect else [unsaid & ~each for each in self._choices[at]]
        for group in [unsaid], self._choices[at], others:
            items = (action(menu, self._words(at, each).capitalize(), partial(self._put, at, each)) for each in group)
            fill(menu, [*items, None])
        whole = "No change anywhere" if self._is_effect else "Anything all around"
        set_style(menu, "menus")
        return fill(menu, [action(menu, whole, partial(self._take, self._unsaid))])

    def _pop_up(self, at: int, square: Square, point: QPoint) -> None:
        menu = self.menu_for(at)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(square.mapToGlobal(point))

    def _put(self, at: int, values: int) -> None:
        self._take(self._pattern & ~self._domain.fields[at] | values << self._domain.shifts[at])

    def _take(self, pattern: Pattern) -> None:
        if pattern != self._pattern:
            self._show(pattern)
            self.changed.emit(self._domain.named(pattern, self._unsaid))
