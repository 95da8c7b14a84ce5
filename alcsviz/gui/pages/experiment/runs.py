"""The list of an experiment's runs, from which one is picked to be explained."""

from functools import partial

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QListView, QTableView, QWidget

from alcs.explain.measure_table import LOWER_BOUND, measure_meaning
from alcsviz.experiments.kept import PICKS
from alcsviz.gui.pages.experiment.table import shared_out
from alcsviz.gui.state.experiment_runs import LABELS, RunKey, RunRows
from alcsviz.gui.widgets.basic import STRETCH, button, column, label, row, tip
from alcsviz.gui.widgets.fitting import ShortLabel

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_TOP = QModelIndex()
_LEFT, _RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)
_NAMES = LABELS.index("Run")  # the columns before it
_RANKING = "Runs rank by the frozen policy's steps, or by its return in a task that is judged by that"
_PAD, _ARROW = 10, 12
_NARROWEST_NAME, _WIDEST_NAME = 90, 320


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.runs = RunRows()
        self.order = self.runs.ordered(None, -1)
        self._header = self.runs.header

    def show(self, runs: RunRows, setup: int | None, by: int, order: Qt.SortOrder) -> None:
        self.beginResetModel()
        self.runs, self._header = runs, [_in_two_lines(title) for title in runs.header]
        self.order = runs.ordered(setup, by, descending=order == Qt.SortOrder.DescendingOrder)
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._header)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.TextAlignmentRole:
            return _alignment(index.column())
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        text = self.runs.text(int(self.order[index.row()]), index.column())
        if role == Role.DisplayRole:
            return text
        return tip(LOWER_BOUND if text.startswith("≥") else text if index.column() < _NAMES else "")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == Role.ToolTipRole and section >= len(LABELS):
            return tip(measure_meaning(self.runs.measures[section - len(LABELS)], self.runs.terms))
        if role == Role.TextAlignmentRole:
            return _alignment(section)
        return self._header[section] if role == Role.DisplayRole else None


def _alignment(column: int) -> Qt.AlignmentFlag:
    return _LEFT if column < LABELS.index("Seed") else _RIGHT


def _in_two_lines(title: str) -> str:
    return title.replace(", ", ",\n") if ", " in title else title.replace(" ", "\n", 1)


class _Table(QTableView):
    entered_on = Signal()
    resized = Signal()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would pass Enter on to the dialog too."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered_on.emit()
        else:
            super().keyPressEvent(event)


class RunsPane(QWidget):
    picked = Signal(object, str)  # a `RunKey`, and a name for the run

    def __init__(self) -> None:
        super().__init__()
        self._model, self._names = _Model(self), QStringListModel(self)
        self._widths: list[int] = []  # at which nothing is cut
        self.setups, self.order, self.table = QComboBox(), QComboBox(), _Table()
        self.setups.setView(choices := QListView(uniformItemSizes=True))
        choices.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setups.setModel(self._names)
        self.setups.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setups.setMinimumContentsLength(34)
        self.setups.setStyleSheet("combobox-popup: 0")  # or Qt measures every set-up to open the list
        self.setups.setMaxVisibleItems(16)
        self.order.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._set_up_table()
        self.explain = button("E&xplain This Run", self._pick_current, hint="Or double-click the run, or press Enter")
        self.whose = ShortLabel(cut=Qt.TextElideMode.ElideMiddle)
        self.picks = {
            which: button(f"&{which.capitalize()}", partial(self._pick, which), hint=_RANKING) for which in PICKS
        }
        names = label("Set-&up"), label("Sor&t by")
        for name, box in zip(names, (self.setups, self.order), strict=True):
            name.setBuddy(box)
        above = row(names[0], self.setups, STRETCH, names[1], self.order)
        self.setLayout(column(above, self.table, row(self.explain, STRETCH, self.whose, *self.picks.values())))
        self.setups.activated.connect(lambda: self._list(self.runs))
        self.order.activated.connect(lambda at: self._header.setSortIndicator(at - 1, Qt.SortOrder.AscendingOrder))

    def _set_up_table(self) -> None:
        table = self.table
        table.setModel(self._model)
        table.setAccessibleName("Runs")
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        table.setTabKeyNavigation(False)
        table.setAlternatingRowColors(True)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.verticalHeader().hide()
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self._header = header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(lambda: self._list(self.runs, from_the_top=True))
        table.selectionModel().currentRowChanged.connect(self._show_current)
        table.doubleClicked.connect(self._pick_current)
        table.resized.connect(self._fit_columns)
        table.entered_on.connect(self._pick_current)

    @property
    def runs(self) -> RunRows:
        return self._model.runs

    @property
    def _current(self) -> int | None:
        index = self.table.currentIndex()
        return int(self._model.order[index.row()]) if index.isValid() else None

    def show_runs(self, runs: RunRows) -> None:
        """The reader keeps their set-up, their run and their place."""
        old, place = self.runs, self.table.verticalScrollBar().value()
        chosen = old.setups[self.setups.currentIndex() - 1].name if self.setups.currentIndex() > 0 else None
        if (names := ["All set-ups", *(setup.words for setup in runs.setups)]) != self._names.stringList():
            self._names.setStringList(names)
        self.setups.setCurrentIndex(next((at for at, each in enumerate(runs.setups, 1) if each.name == chosen), 0))
        if not self.order.count() or runs.header != old.header:
            self.order.clear()
            self.order.addItems(["Set-up", *runs.header])
        self._list(runs)
        self._measure_columns()
        self.table.verticalScrollBar().setValue(place)

    def _list(self, runs: RunRows, *, from_the_top: bool = False) -> None:
        current, setup = self._current, self.setups.currentIndex() - 1
        key = None if current is None else self.runs.key(current)
        by = self._header.sortIndicatorSection()
        self._model.show(runs, setup if setup >= 0 else None, by, self._header.sortIndicatorOrder())
        self.order.setCurrentIndex(by + 1 if by < len(runs.header) else 0)
        self._select(None if from_the_top else key)

    def _select(self, key: RunKey | None) -> None:
        """That run if it is listed, or else the first."""
        order = self._model.order
        alike = np.flatnonzero(self.runs.seed[order] == key.seed).tolist() if key else []
        at = next((at for at in alike if self.runs.key(int(order[at])) == key), 0)
        self.table.setCurrentIndex(self._model.index(at, 0))
        self._show_current()

    def _measure_columns(self) -> None:
        """From a few texts: Qt would measure a thousand rows."""
        runs, length = self.runs, self.fontMetrics().horizontalAdvance
        longest = [
            max((setup.place for setup in runs.setups), key=len, default=""),
            max((setup.title for setup in runs.setups), key=len, default=""),
            f"{runs.number.max(initial=0)} (median)",
            str(runs.seed.max(initial=0)),
            *(max("≥ 00.00", runs.longest_text(at), key=len) for at in range(len(LABELS), len(runs.header))),
        ]
        titles = (max(map(length, _in_two_lines(title).split("\n"))) + _ARROW for title in runs.header)
        self._widths = [
            max(min(length(x), _WIDEST_NAME), title) + _PAD for x, title in zip(longest, titles, strict=True)
        ]
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Only the names give way, and spare room is shared by all."""
        least = [min(width, _NARROWEST_NAME) if at < _NAMES else width for at, width in enumerate(self._widths)]
        for at, width in enumerate(shared_out(least, self._widths, self.table.viewport().width())):
            self.table.setColumnWidth(at, width)

    def _show_current(self) -> None:
        current = self._current
        self.whose.setText("" if current is None else f"Of {self.runs.setup_of(current).words}, explain the")
        for each in self.explain, *self.picks.values():
            each.setEnabled(current is not None)

    def _pick_current(self) -> None:
        if (current := self._current) is not None:
            self.picked.emit(self.runs.key(current), self.runs.name(current))

    def _pick(self, which: str) -> None:
        assert self._current is not None
        picked = self.runs.setup_of(self._current).picks[PICKS.index(which)]
        self._select(key := self.runs.key(picked))
        self.picked.emit(key, self.runs.name(picked, which))
