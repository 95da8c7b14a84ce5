"""The pane that shows all of the selected rule."""

from collections.abc import Iterator, Sequence
from itertools import count

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLayout, QScrollArea, QSizePolicy, QWidget

from alcs.explain.rule_history import RuleHistory
from alcs.explain.whole_rule import WholeRule
from alcs.knowledge.details import Field, Table
from alcs.knowledge.parts import Glyph
from alcsviz.gui.pages.explain.timeline.history import HistoryBox
from alcsviz.gui.widgets.basic import STRETCH, Card, button, column, heading, label, panel, row, tip
from alcsviz.gui.widgets.glyph_box import GlyphBox

_GLYPH = 37
_MARGIN = 4
_NARROW = 470  # pixels: in less, remarks and meanings go under what they are about
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class WholeRulePane(QWidget):
    """It stays hidden until the user selects a rule."""

    rule_shown = Signal()
    emptied = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rule: WholeRule | None = None
        self._is_narrow = False
        self.history = HistoryBox()  # it passes from one filling of the pane to the next
        self._history_part = panel(column(_heading("Its history"), self.history))
        self._history_part.hide()
        self._parts: list[QLayout] = []
        self.title = heading(scale=1.1)
        self.close_button = button("Close", lambda: None, name="link")
        self.reading = QScrollArea(widgetResizable=True)
        self.reading.setAccessibleName("The whole rule")
        self.reading.setFrameShape(QFrame.Shape.NoFrame)
        self.reading.horizontalScrollBar().rangeChanged.connect(self._keep_in_view)
        head = row(self.title, STRETCH, self.close_button)
        head.setContentsMargins(4, 0, 4, 0)
        self.setLayout(column(Card(column(head, self.reading, margin=6, spacing=0))))
        self.hide()

    def show_rule(self, rule: WholeRule) -> None:
        """For the same rule in another cell, the reader keeps their place."""
        bar = self.reading.verticalScrollBar()
        place = bar.value() if self.rule and self.rule.number == rule.number else 0
        self._fill(rule.name, *_contents(rule, self._history_part, self._is_narrow))
        bar.setValue(place)
        self.rule = rule
        self.rule_shown.emit()

    def show_history(self, history: RuleHistory | None, role: str = "") -> None:
        self._history_part.setVisible(history is not None)
        self.history.show_history(history or RuleHistory(""), role)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_narrow != (self.width() < _NARROW):
            self._is_narrow = not self._is_narrow
            if self.rule:
                self.show_rule(self.rule)

    def tell(self, text: str) -> None:
        self.rule = None
        self._fill("", _text(text), self._history_part)
        self.show_history(None)
        self.emptied.emit()

    def _fill(self, title: str, *items: QWidget | QLayout) -> None:
        self.title.setText(title)
        self._parts = [item if isinstance(item, QLayout) else column(item) for item in items]
        page = panel(column(*self._parts, STRETCH, margin=_MARGIN))
        self.reading.setWidget(page)
        for each in page, self.reading.viewport():  # so that the card shows through
            each.setAutoFillBackground(False)
        self._keep_in_view()

    def _keep_in_view(self) -> None:
        """A table may be wider than the pane. Then only the table needs scrolling, and the sentences do not."""
        room = self.reading.viewport().width() - 2 * _MARGIN
        widths = [part.minimumSize().width() - part.contentsMargins().right() for part in self._parts]
        for part, width in zip(self._parts, widths, strict=True):
            part.setContentsMargins(0, 0, max(room, *widths) - max(room, width), 0)


def _text(words: str, *, muted: bool = False) -> QLabel:
    """It can be copied. That is too slow for the hundreds of labels in a table."""
    made = label(words, muted=muted, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def _heading(words: str) -> QLabel:
    made = heading(words)
    made.setContentsMargins(0, 8, 0, 0)
    made.setIndent(0)
    return made


def _glyph(glyph: Glyph, words: str) -> GlyphBox:
    box = GlyphBox(_GLYPH)
    box.make_room([glyph])
    box.show_glyph(glyph)
    box.setAccessibleName(words)
    box.setToolTip(tip(words))
    return box


def _grid() -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(4)
    return grid


def _contents(rule: WholeRule, history: QWidget, is_narrow: bool) -> Iterator[QWidget | QLayout]:
    yield _text(rule.sentence)
    yield _text(rule.places, muted=True)
    yield from map(_text, filter(None, [rule.worth]))
    for table in rule.tables:
        yield from (_heading(table.title), _table(table, is_narrow), _text(" ".join(table.notes), muted=True))
    yield history
    for section, fields in rule.sections.items():
        yield from (_heading(section.value), _fields(fields, is_narrow))
    yield from (_heading("In symbols"), _text(rule.string), _text(rule.string_key, muted=True))


def _table(table: Table, is_narrow: bool) -> QGridLayout:
    grid, last = _grid(), len(table.headings) + 1
    if is_narrow:
        grid.setHorizontalSpacing(6)
    grid.addWidget(label(table.headings[0], muted=True), 0, 0, 1, 2)
    for place, title in enumerate(table.headings[1:], 2):
        grid.addWidget(label(title.replace(" (", "\n("), muted=True), 0, place, _RIGHT)
    for at, line in zip(count(1, 1 + is_narrow), table.lines):
        if line.glyph:
            grid.addWidget(_glyph(line.glyph, line.words), at, 0)
        grid.addWidget(label(line.label, wrap=is_narrow), at, 1)
        for place, figure in enumerate(line.figures, 2):
            grid.addWidget(label(figure), at, place, _RIGHT)
        if line.remark:
            span = (at + 1, 0, 1, last + 1) if is_narrow else (at, last, 1, 1)
            grid.addWidget(label(line.remark, wrap=True, name="problem" * line.is_flawed), *span)
    grid.setColumnStretch(last, 1)
    return grid


def _fields(fields: Sequence[Field], is_narrow: bool) -> QGridLayout:
    grid = _grid()
    for at, each in zip(count(0, 1 + is_narrow), fields):
        glyph = each.picture  # one without squares would only repeat the text
        picture = [_glyph(glyph, each.text)] if isinstance(glyph, Glyph) and glyph.domain.is_spatial else []
        value, meaning = label(each.text, wrap=True), label(each.meaning, muted=True, wrap=True)
        grid.addWidget(title := label(each.title), at, 0)
        grid.addWidget(cell := panel(row(*picture, value)), at, 1)
        grid.addWidget(meaning, *((at + 1, 0, 1, 2) if is_narrow else (at, 2, 1, 1)))
        for widget in title, cell, meaning:  # the stretches alone share out the width, so that all sections line up
            policy = widget.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            widget.setSizePolicy(policy)
    for place, stretch in enumerate((2, 3) if is_narrow else (2, 3, 6)):
        grid.setColumnStretch(place, stretch)
    grid.setColumnMinimumWidth(0, title.fontMetrics().horizontalAdvance("Immediate reward"))
    return grid
