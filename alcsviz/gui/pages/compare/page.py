"""The page on which runs are watched as they train, and compared."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QPalette, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QSplitter,
    QStackedWidget,
    QTabWidget,
    QWidget,
)

from alcs.explain.measure_table import measure_meaning
from alcs.explain.measures import FROZEN, MEASURES, RETURN, STEP_MEASURES, TRAINED
from alcs.task.task import Task
from alcsviz.diagrams.plots import Panel
from alcsviz.diagrams.plots.scores import Best
from alcsviz.gui.pages.compare.table import GroupTable
from alcsviz.gui.state import comparison, score_comparison
from alcsviz.gui.state.entry import State
from alcsviz.gui.state.groups import Group, groups_of
from alcsviz.gui.state.score_comparison import Scores
from alcsviz.gui.widgets.basic import STRETCH, busy_bar, button, check_box, column, panel, placeholder, row
from alcsviz.gui.widgets.fitting import ShortLabel
from alcsviz.gui.workers.runs import Runs
from alcsviz.gui.workers.worker import Worker

if TYPE_CHECKING:
    from alcsviz.gui.pages.compare.plot import CurvePlot

_REDRAW_MS = 200
_SHOW_MS = 20  # the page, the plot and the tables appear in turn: three short waits, not one long one


class ComparePage(QWidget):
    def __init__(self, runs: Runs) -> None:
        super().__init__()
        self._runs = runs
        self._optima: dict[Task, Best | None] = {}
        self._has_picked = False  # whether the user has chosen the measure
        self._worker = Worker(self)
        self._soon = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._soon.timeout.connect(self._draw)

        self.measure = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.measure.setAccessibleName("Measure")
        for name in FROZEN.steps, FROZEN.success, TRAINED.steps:
            self.measure.addItem(comparison.measure_label(name), name)
        self.log = check_box("Log scale", "Spread out the small values.")
        self.log.setChecked(True)
        self.export = button("Export…", lambda: None)
        hint = "Two agents, and where they differ. Select both in the list of runs, or choose them there."
        self.side_by_side = button("Side by Side…", lambda: None, hint=hint)
        self._waiting = placeholder("")
        self._stack = QStackedWidget()
        self._busy = busy_bar()
        self._stack.addWidget(panel(column(STRETCH, self._waiting, row(STRETCH, self._busy, STRETCH), STRETCH)))
        self.measures, self.differences = GroupTable(), GroupTable()
        tables = QTabWidget(documentMode=True)
        tables.addTab(self.measures, "Measures")
        tables.addTab(self.differences, "Parameters that differ")
        tables.setMinimumHeight(9 * self.fontMetrics().height())  # the tabs, the titles and two rows
        self.splitter = QSplitter(Qt.Orientation.Vertical, handleWidth=8)
        self.remark = ShortLabel(lines=2)
        self.remark.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.splitter.addWidget(panel(column(self._stack, self.remark, spacing=2)))
        self.splitter.addWidget(tables)
        self.splitter.setStretchFactor(0, 1)
        self.splitter.setStretchFactor(1, 1)
        self.splitter.setSizes([430, 190])
        self._meaning = ShortLabel()
        self._meaning.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        bar = row(self.measure, self._meaning, STRETCH, self.log, self.side_by_side, self.export)
        self.setLayout(column(bar, self.splitter, margin=8))

        for signal in runs.added, runs.removed, runs.changed, runs.current_changed, runs.timelines.changed:
            signal.connect(self._redraw_soon)
        self.measure.activated.connect(self._pick_measure)
        self.log.toggled.connect(self._draw)

    @cached_property
    def plot(self) -> "CurvePlot":
        """Made late, because loading pyqtgraph would take a quarter of the window's start."""
        from alcsviz.gui.pages.compare.plot import CurvePlot

        self._stack.addWidget(plot := CurvePlot())
        return plot

    @property
    def panels(self) -> list[Panel]:
        return self._panels_of(groups_of(self._runs.entries)).panels

    def _panels_of(self, groups: list[Group]) -> Scores:
        name, log = self.measure.currentData(), self.log.isChecked()
        current = next(filter(self._is_current, groups), None)
        if name in score_comparison.MEASURES:
            return score_comparison.scores_of(groups, name, self._runs.timelines.get, self._optima, log, current)
        return Scores(comparison.panels_of(groups, name, self._optima, log, current), "")

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(_SHOW_MS, self, self._draw)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._redraw_soon()

    def _pick_measure(self) -> None:
        self._has_picked = True
        self.log.setChecked(self.measure.currentData() in (*STEP_MEASURES, RETURN))
        self._draw()

    def _redraw_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _learn_optimum(self, task: Task, optimum: Best) -> None:
        self._optima[task] = optimum
        self._redraw_soon()

    def _draw(self) -> None:
        if not self.isVisible():
            return
        groups = groups_of(self._runs.entries)
        for task in {group.recipe.task for group in groups} - self._optima.keys():
            self._optima[task] = None
            self._worker.run(comparison.optimum_of, task).finished.connect(partial(self._learn_optimum, task))
        self._offer_measures(groups)
        panels, remark = self._panels_of(groups)
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark and panels))
        if panels:
            self.plot.draw(panels, next((each.colour for each in groups if self._is_current(each)), None))
        self._waiting.setText(self._excuse())
        self._busy.setVisible(any(entry.state is State.STARTING for entry in self._runs.entries))
        self._stack.setCurrentIndex(bool(panels))
        self.export.setEnabled(bool(panels))
        self.side_by_side.setEnabled(any(entry.snapshot for entry in self._runs.entries))
        QTimer.singleShot(_SHOW_MS, self, self._fill_tables)

    def _offer_measures(self, groups: list[Group]) -> None:
        """Until the user chooses, the measure on show is the one by which the current run is judged."""
        box, terms, shown = self.measure, comparison.terms_of(groups), self.measure.currentData()
        if any(map(comparison.is_judged_by_return, groups)) and box.findData(RETURN) < 0:
            box.insertItem(0, "", RETURN)
        for name in comparison.curve_names(groups):
            if box.findData(name) < 0:
                box.addItem("", name)
        for at in range(box.count()):
            box.setItemText(at, comparison.measure_label(box.itemData(at), terms))
        scored = [group for group in groups if any(entry.snapshot for entry in group.entries)]
        if scored and not self._has_picked and shown in (FROZEN.steps, RETURN):
            leading = next(filter(self._is_current, scored), scored[-1])
            shown = RETURN if comparison.is_judged_by_return(leading) else FROZEN.steps
            box.setCurrentIndex(box.findData(shown))
        self._meaning.setText(measure_meaning(shown, terms) if shown in MEASURES else "")

    def _fill_tables(self) -> None:
        groups = groups_of(self._runs.entries)
        self.measures.show_table(groups, comparison.measures_table(groups))
        self.differences.show_table(groups, comparison.differences_table(groups))
        for table in self.measures, self.differences:
            table.mark(next((row for row, group in enumerate(groups) if self._is_current(group)), None))

    def _is_current(self, group: Group) -> bool:
        return self._runs.current in group.entries

    def _excuse(self) -> str:
        """Why there may be no curve."""
        entries = self._runs.entries
        if starting := [entry for entry in entries if entry.state is State.STARTING]:
            return starting[0].message or "Starting the learner…"
        ticked = [entry for entry in entries if entry.compared]
        if ticked and all(entry.snapshot and not entry.snapshot.run.has_learnt for entry in ticked):
            return "An agent that did not learn has no curve. Its score is below; train a system to compare with it."
        if not any(entry.curves for entry in entries):
            return "Press Train, and the agent's progress is drawn here as it learns."
        return "None of the ticked runs records this measure. Tick runs in the list to compare them."
