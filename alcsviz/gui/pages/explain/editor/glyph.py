"""A condition or an effect as a glyph whose squares can be clicked, with a button for each other attribute."""

from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QMenu, QPushButton, QWidget

from alcs.knowledge.editing import Editing
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.parts import MIDDLE
from alcs.world.domain import NOTHING, Pattern
from alcsviz.diagrams import palette
from alcsviz.gui.widgets.basic import action, button, column, fill, literal, tip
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
        self.buttons: dict[str, QPushButton] = {}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        if self._domain.is_spatial:
            grid.addWidget(self._middle, 1, 1)
        grid.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        for at, attribute in enumerate(self._domain.attributes):
            if not (attribute.offset and self._domain.is_spatial):
                self.buttons[attribute.name] = each = button("", partial(self._offer, at))
                longest = max(*attribute.values, "no change", key=len)
                each.setFixedSize(self.fontMetrics().size(0, f"{attribute.word}: {longest}") + QSize(14, 6))
            elif attribute.offset != MIDDLE or is_effect:
                self.squares[attribute.name] = square = Square()
                grid.addWidget(square, attribute.offset[0] + 1, attribute.offset[1] + 1)
                square.setCursor(Qt.CursorShape.PointingHandCursor)
                square.clicked.connect(partial(self._take_next, at))
                square.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
                square.customContextMenuRequested.connect(partial(self._pop_up, at, square))
        width = max([3 * _SIDE, *(each.width() for each in self.buttons.values())])
        for each in self.buttons.values():
            each.setFixedWidth(width)
        self.setLayout(layout := column(grid, *self.buttons.values(), spacing=1))
        self.setFixedSize(
            width, max(3 * _SIDE, layout.sizeHint().height()) if self.squares else layout.sizeHint().height()
        )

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
            elif each := self.buttons.get(attribute.name):
                text = f"{attribute.word}: {self._words(at, self._own(at))}"
                each.setText(
                    literal(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, each.width() - 8))
                )
                each.setAccessibleName(text)
                each.setToolTip(tip(f"{text}. Click to choose."))
        self.update()

    def _words(self, at: int, values: int) -> str:
        attribute = self._domain.attributes[at]
        if attribute.name in self.buttons and not self._is_effect:
            if values == attribute.every:
                return "anything"
            if values.bit_count() == len(attribute.values) - 1 > 1:
                return f"not {attribute.names(attribute.every & ~values)[0]}"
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
        if self._domain.attributes[at].name in self.buttons:
            others = [each for each in others if each and each not in self._choices[at]]
        squares = len(self._domain.relevant) * self._domain.is_spatial  # other values keep their spelling
        for group in [unsaid], self._choices[at], others:
            items = (
                action(
                    menu,
                    literal(self._words(at, each).capitalize() if at < squares else self._words(at, each)),
                    partial(self._put, at, each),
                )
                for each in group
            )
            fill(menu, [*items, None])
        everywhere = "Anything all around" if self._domain.is_spatial else "Anything for every attribute"
        whole = "No change anywhere" if self._is_effect else everywhere
        set_style(menu, "menus")
        return fill(menu, [action(menu, whole, partial(self._take, self._unsaid))])

    def _offer(self, at: int) -> None:
        each = self.buttons[self._domain.attributes[at].name]
        self._pop_up(at, each, each.rect().bottomLeft())

    def _pop_up(self, at: int, square: QWidget, point: QPoint) -> None:
        menu = self.menu_for(at)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(square.mapToGlobal(point))

    def _put(self, at: int, values: int) -> None:
        self._take(self._pattern & ~self._domain.fields[at] | values << self._domain.shifts[at])

    def _take(self, pattern: Pattern) -> None:
        if pattern != self._pattern:
            self._show(pattern)
            self.changed.emit(self._domain.named(pattern, self._unsaid))
