"""A drop-down list of systems under the headings of their families, which may begin with a few that suit a task."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPalette, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QComboBox,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStyleOptionViewItem,
    QStylePainter,
)

from alcs.systems.choosing import by_family
from alcs.systems.learner import System
from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.theme import set_style

NAME, REASON = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.AccessibleDescriptionRole
_MARGIN, _INDENT, _PADDING = 6, 16, 2  # pixels: before a heading, before a system, and above and below a row
_REASON_LETTERS = 70  # to a line
_MOST_ROWS = 22  # in sight


class SystemChoice(QComboBox):
    """Each system's row has its name as data. Only the user and `setCurrentIndex` change which system is chosen."""

    def __init__(self, systems: Iterable[System], title: Callable[[System], str] = lambda each: each.title) -> None:
        super().__init__(maxVisibleItems=_MOST_ROWS)
        self._systems, self._title = {each.name: each for each in systems}, title
        self._heading, self._reasons = "", dict[str, str]()
        self._is_listed = False
        self._rows, self._list = QStandardItemModel(self), QListView()
        self.setModel(self._rows)
        self.setView(self._list)
        set_style(self, "listing")
        self.setItemDelegate(_Rows(self))
        self._list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self._list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self._fill()

    def suggest(self, heading: str, reasons: Mapping[str, str]) -> None:
        """List these first, each with its reason. An open list stays as it is, lest a row slip from the pointer."""
        if (heading, reasons) != (self._heading, self._reasons):
            self._heading, self._reasons, self._is_listed = heading, dict(reasons), False
            if not self._list.isVisible():
                self._fill()

    def showPopup(self) -> None:
        if not self._is_listed:
            self._fill()
        self._list.setMinimumWidth(self._list.sizeHintForColumn(0) + self._list.verticalScrollBar().sizeHint().width())
        super().showPopup()
        self._list.scrollToTop()  # to show as much of the beginning as the chosen row allows
        self._list.scrollTo(self._list.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        """A long title ends in dots, where Qt would cut it within a letter."""
        option, control = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        room = self.style().subControlRect(control, option, QStyle.SubControl.SC_ComboBoxEditField, self).width()
        option.currentText = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room - 2)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(control, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def _fill(self) -> None:
        families, chosen = by_family(self._systems.values()), self.currentData() or next(iter(self._systems))
        with QSignalBlocker(self):
            self.clear()
            if self._reasons:
                self._add_heading(self._heading, "With their default parameters, these usually do well here.")
            for name, reason in self._reasons.items():
                self._add_system(self._systems[name], reason)
            for family, systems in families.items():
                if len(families) > 1:
                    self._add_heading(family.title, family.summary)
                for system in systems:
                    self._add_system(system)
            self.setCurrentIndex(self.findData(chosen))
        self._is_listed = True

    def _add_heading(self, text: str, hint: str) -> None:
        item = QStandardItem(text)
        item.setToolTip(tip(hint))
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        self._rows.appendRow(item)

    def _add_system(self, system: System, reason: str = "") -> None:
        item = QStandardItem(self._title(system))
        item.setToolTip(tip(system.summary))
        item.setData(str(system.name), NAME)
        item.setData(reason, REASON)
        self._rows.appendRow(item)


class _Rows(QStyledItemDelegate):
    """A heading is bold, and a reason stands under its system's title."""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        metrics, reason = option.fontMetrics, _reason_size(option, index)
        width = max(metrics.horizontalAdvance(index.data()), reason.width()) + _INDENT + _MARGIN
        above = _PADDING * 2 * (not index.data(NAME))
        return QSize(width, above + metrics.height() + reason.height() + 2 * _PADDING)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        is_heading, is_picked = not index.data(NAME), bool(option.state & QStyle.StateFlag.State_Selected)
        roles, font = QPalette.ColorRole, QFont(option.font)
        text, muted = (roles.HighlightedText,) * 2 if is_picked else (roles.Text, roles.PlaceholderText)
        box = option.rect.adjusted(_MARGIN if is_heading else _INDENT, _PADDING * (1 + 2 * is_heading), 0, 0)
        font.setBold(is_heading)
        painter.save()
        if is_picked:
            painter.fillRect(option.rect, option.palette.color(QPalette.ColorGroup.Active, roles.Highlight))
        painter.setFont(font)
        painter.setPen(option.palette.color(QPalette.ColorGroup.Active, muted if is_heading else text))
        painter.drawText(box, Qt.TextFlag.TextSingleLine, index.data())
        if reason := index.data(REASON):
            box.setTop(box.top() + option.fontMetrics.height())
            box.setWidth(_reason_size(option, index).width())
            painter.setPen(option.palette.color(QPalette.ColorGroup.Active, muted))
            painter.drawText(box, Qt.TextFlag.TextWordWrap, reason)
        painter.restore()


def _reason_size(option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
    if not (reason := index.data(REASON)):
        return QSize(0, 0)
    width = _REASON_LETTERS * option.fontMetrics.averageCharWidth()
    return QSize(
        width, option.fontMetrics.boundingRect(QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap, reason).height()
    )
