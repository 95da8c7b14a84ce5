"""A table with a row for each group of runs, headed by its line and its name."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from alcs.explain.measure_table import LOWER_BOUND
from alcsviz.diagrams.plots.wording import SAMPLED_MEANING
from alcsviz.gui.pages.compare.keys import SAMPLE, Line, curve_line
from alcsviz.gui.state import comparison
from alcsviz.gui.state.groups import Group
from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.theme import look_of

_PAD = 5
_INDENT = SAMPLE.width() + 2 * _PAD
_WRAPPED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class _Names(QHeaderView):
    """Qt's own header would cut a long name, and shrink its line to a square."""

    def __init__(self, table: QTableWidget) -> None:
        super().__init__(Qt.Orientation.Vertical, table)
        self._table = table
        self.marked: int | None = None
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def sectionSizeFromContents(self, section: int) -> QSize:
        item, room = self._table.verticalHeaderItem(section), self.maximumWidth() - _INDENT - _PAD
        words = self.fontMetrics().boundingRect(0, 0, room, 0, _WRAPPED, item.text() if item else "")
        return QSize(min(words.width() + 1, room) + _INDENT + _PAD, words.height() + 2 * _PAD)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        if item := self._table.verticalHeaderItem(section):
            painter.fillRect(rect, self.palette().mid())
            look = look_of(self)
            painter.fillRect(
                rect.adjusted(0, 0, -1, -1), QColor(look.picked if section == self.marked else look.window)
            )
            item.icon().paint(painter, QRect(rect.x() + _PAD, rect.y(), SAMPLE.width(), rect.height()))
            painter.setPen(self.palette().text().color())
            painter.drawText(rect.adjusted(_INDENT, 0, -_PAD, 0), _WRAPPED, item.text())


class GroupTable(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self._keys: list[tuple[str, Line]] = []
        self._table: comparison.Table = []
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self._names = _Names(self)
        self.setVerticalHeader(self._names)

    def show_table(self, groups: list[Group], table: comparison.Table) -> None:
        look = look_of(self)
        keys = [(group.label, curve_line(group.colour, look)) for group in groups]
        if (keys, table) == (self._keys, self._table):
            return
        if table != self._table:
            self._fill(table, comparison.column_meanings(comparison.terms_of(groups)))
        for number, (name, line) in enumerate(keys):
            item = QTableWidgetItem(line.sample(self.devicePixelRatioF()), name)
            item.setToolTip(tip(name))
            self.setVerticalHeaderItem(number, item)
        self._keys, self._table = keys, table
        self._fit_names()

    def mark(self, row: int | None) -> None:
        """Tint its name and, if it is another row than before, bring it into view."""
        if row != self._names.marked:
            self._names.marked = row
            self._names.viewport().update()
            if row is not None:
                self.updateGeometries()
                self.scrollTo(self.model().index(row, max(0, self.columnAt(0))))

    def _fill(self, table: comparison.Table, meanings: dict[str, str]) -> None:
        header, *rows = table
        self.setColumnCount(len(header))
        self.setRowCount(len(rows))
        for place, title in enumerate(header):
            item = QTableWidgetItem(title.replace(": ", ":\n") if ": " in title else title.replace(" ", "\n", 1))
            item.setToolTip(tip(meanings.get(title, "")))
            self.setHorizontalHeaderItem(place, item)
        for number, texts in enumerate(rows):
            for place, text in enumerate(texts):
                item = QTableWidgetItem(text)
                item.setToolTip(
                    tip(LOWER_BOUND) if text.startswith("≥") else tip(SAMPLED_MEANING) * ("sampled" in text)
                )
                item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                self.setItem(number, place, item)
        self.resizeColumnsToContents()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_names()

    def _fit_names(self) -> None:
        """They leave most of the width to the figures, and take more lines instead."""
        self._names.setMaximumWidth(max(4 * _INDENT, self.width() * 2 // 5))
        sizes = [self._names.sectionSizeFromContents(row) for row in range(self.rowCount())]
        self._names.setMinimumWidth(max((size.width() for size in sizes), default=0))
        for row, size in enumerate(sizes):
            self.setRowHeight(row, size.height())
