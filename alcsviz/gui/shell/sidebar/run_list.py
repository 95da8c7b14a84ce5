"""The list of runs: a card each, with its progress, and a tick for the comparison."""

import re

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from alcsviz.gui.state.entry import Entry, State
from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.theme import look_of, set_style
from alcsviz.gui.workers.runs import Runs

_ENTRY = Qt.ItemDataRole.UserRole
_LINES = _ENTRY + 1  # how many its name and status took at the last layout
_PAD = 6
_INDENT = 28
_GAPS = " · ", r"(?<! of) (?!of |\d)(?![^(]*\))", " "  # the best first


def _bold(font: QFont) -> QFont:
    bold = QFont(font)
    bold.setBold(True)
    return bold


def name_lines(name: str, font: QFont, width: int) -> list[str]:
    """Two if it is too long for a card of this width, with room for the mark of an unsaved run."""
    return _lines(name, QFontMetrics(_bold(font)), width, " *")


def _lines(text: str, metrics: QFontMetrics, width: int, end: str = "") -> list[str]:
    """One or two. The break is at a dot if it can be, and not inside brackets or a count such as 5 of 10."""

    def fits(line: str) -> bool:
        return metrics.elidedText(line, Qt.TextElideMode.ElideRight, width - _INDENT - _PAD) == line

    if fits(text + end):
        return [text]
    splits = [[text[: gap.start()], text[gap.end() :]] for each in _GAPS for gap in [*re.finditer(each, text)][::-1]]
    possible = [split for split in splits if fits(split[0])]
    whole = (split for split in possible if fits(split[1] + end))
    return next(whole, max(possible, key=lambda split: len(split[0]), default=[text]))


def card_lines(entry: Entry, view: QListWidget) -> tuple[list[str], list[str]]:
    """Those of its name, and those of its status."""
    width = view.viewport().width()
    return name_lines(entry.short_name, view.font(), width), _lines(entry.status, view.fontMetrics(), width)


class _Card(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        lines = 1 + sum(map(len, self._lines(option, index.data(_ENTRY))))
        return QSize(100, lines * (option.fontMetrics.height() + 1) + 2 * _PAD + 2)

    def _lines(self, option: QStyleOptionViewItem, entry: Entry) -> tuple[list[str], list[str]]:
        assert isinstance(option.widget, QListWidget)
        return card_lines(entry, option.widget)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry: Entry = index.data(_ENTRY)
        look, card, style = look_of(option.widget), option.rect, option.widget.style()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(card, QColor(look.picked))
        painter.fillRect(card.adjusted(0, card.height() - 1, 0, 0), QColor(look.line))

        tick = QStyleOptionViewItem(option)
        self.initStyleOption(tick, index)
        tick.rect = style.subElementRect(QStyle.SubElement.SE_ItemViewItemCheckIndicator, tick, option.widget)
        tick.state |= QStyle.StateFlag.State_On if entry.compared else QStyle.StateFlag.State_Off
        style.drawPrimitive(QStyle.PrimitiveElement.PE_IndicatorItemViewItemCheck, tick, painter, option.widget)

        line = QRect(card.x() + _INDENT, card.y() + _PAD, card.width() - _INDENT - _PAD, option.fontMetrics.height())
        bold, (name, status) = _bold(option.font), self._lines(option, entry)
        name[-1] += " *" * entry.unsaved
        painter.save()
        for text, font, colour in (
            *((part, bold, look.text) for part in name),
            (entry.setup, option.font, look.muted),
            *((part, option.font, look.bad if entry.state is State.FAILED else look.text) for part in status),
        ):
            elide = Qt.TextElideMode.ElideMiddle if font is bold else Qt.TextElideMode.ElideRight
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(line, Qt.TextFlag.TextSingleLine, QFontMetrics(font).elidedText(text, elide, line.width()))
            line.translate(0, line.height() + 1)
        painter.restore()

        if entry.progress.total and not entry.progress.finished:
            line.setHeight(4)
            painter.fillRect(line, QColor(look.line))
            line.setWidth(line.width() * entry.progress.done // entry.progress.total)
            painter.fillRect(line, QColor(look.link if entry.state is State.TRAINING else look.muted))


class RunList(QListWidget):
    def __init__(self, runs: Runs) -> None:
        super().__init__()
        self._runs = runs
        self._items: dict[Entry, QListWidgetItem] = {}
        self._keep_whole = QTimer(self, singleShot=True)
        self._keep_whole.timeout.connect(self._show_current_whole)
        self.setAccessibleName("Runs")
        set_style(self, "controls")
        self.setItemDelegate(_Card(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        runs.added.connect(self._add)
        runs.removed.connect(self._remove)
        runs.changed.connect(self._describe)
        runs.current_changed.connect(self._follow)
        self.currentItemChanged.connect(lambda item: runs.select(item and item.data(_ENTRY)))
        self.itemChanged.connect(self._tick)

    @property
    def picked(self) -> list[Entry]:
        """The selected runs or, failing those, the current one."""
        picked = [entry for entry in self._runs.entries if entry in self._items and self._items[entry].isSelected()]
        return picked or [entry for entry in self._items if entry is self._runs.current]

    def _add(self, entry: Entry) -> None:
        self._items[entry] = item = QListWidgetItem()
        item.setData(_ENTRY, entry)
        self._describe(entry)
        self.insertItem(self._runs.entries.index(entry), item)

    def _remove(self, entry: Entry) -> None:
        self.blockSignals(True)  # `Runs` has chosen the next current run already
        self.takeItem(self.row(self._items.pop(entry)))
        self.blockSignals(False)

    def _describe(self, entry: Entry) -> None:
        if item := self._items.get(entry):
            item.setCheckState(Qt.CheckState.Checked if entry.compared else Qt.CheckState.Unchecked)
            if (lines := sum(map(len, card_lines(entry, self)))) != item.data(_LINES):
                item.setData(_LINES, lines)
                self.scheduleDelayedItemsLayout()
                self._keep_whole.start()
            item.setText(f"{entry.short_name}, {entry.setup}: {entry.status}")  # for screen readers
            item.setToolTip(
                tip("\n".join([entry.short_name + ", not saved" * entry.unsaved, entry.setup, entry.status]))
            )
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():  # Qt lays a list out again only for another height
            self.scheduleDelayedItemsLayout()
        self._keep_whole.start()

    def _show_current_whole(self) -> None:
        """Unless the user has scrolled away from it."""
        if (item := self.currentItem()) and self.viewport().rect().intersects(self.visualItemRect(item)):
            self.scrollToItem(item)

    def _follow(self) -> None:
        if self._runs.current and (item := self._items[self._runs.current]) is not self.currentItem():
            self.clearSelection()
            self.setCurrentItem(item)

    def _tick(self, item: QListWidgetItem) -> None:
        entry = item.data(_ENTRY)
        if entry.compared != (item.checkState() == Qt.CheckState.Checked):
            entry.compared = not entry.compared
            self._runs.changed.emit(entry)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(16, 0, -16, 0), flags, "Your runs will line up here.")
