"""Run an experiment from the window, or open one's folder, and read its results."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QDragEnterEvent, QDropEvent, QKeyEvent, QPalette
from PySide6.QtWidgets import QDialog, QProgressBar, QTabWidget, QWidget

from alcs.task.task import Base
from alcsviz.experiments.runner import Status
from alcsviz.experiments.typed import Request
from alcsviz.gui.pages.experiment.fetching import Fetching
from alcsviz.gui.pages.experiment.form import ExperimentForm
from alcsviz.gui.pages.experiment.plots import PlotsPane
from alcsviz.gui.pages.experiment.runs import RunsPane
from alcsviz.gui.pages.experiment.summary import SummaryPane
from alcsviz.gui.state.experiment_runs import RunKey
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.basic import STRETCH, button, column, panel, row
from alcsviz.gui.widgets.dialogs import Button
from alcsviz.gui.widgets.dropping import accept_files, hand_on_files
from alcsviz.gui.widgets.fitting import ShortLabel, resize_within_screen, scrolling
from alcsviz.gui.widgets.theme import set_style
from alcsviz.gui.workers.experiments import Opened, Overview, open_experiment, run_request, run_stored
from alcsviz.gui.workers.worker import Worker

_MOST_NOTICES = 3


class ExperimentDialog(QDialog):
    explain_asked = Signal(Snapshot)
    folder_shown = Signal(Path)
    files_dropped = Signal(object)

    def __init__(self, parent: QWidget | None = None, mazes: Iterable[Base] = ()) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.folder: Path | None = None  # that is being run, read or shown
        self._runner, self._reader = Worker(self), Worker(self)
        self._overview: Overview | None = None
        self._started: Request | None = None
        self._entered: tuple[Path, Request] | None = None  # the form as a folder filled it
        self._has_begun = False  # whether the folder has been taken for the runs
        self._is_reading = False
        self._notices: list[str] = []

        self.form, self.summary, self.runs = ExperimentForm(mazes), SummaryPane(), RunsPane()
        self.plots, self.fetching = PlotsPane(self._reader), Fetching()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedWidth(140)
        self.status, self.notes, self.problem = ShortLabel(), ShortLabel(lines=_MOST_NOTICES), ShortLabel(lines=4)
        self.notes.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        set_style(self.problem, "problem")
        self.start_button = button("&Start", self.start, name="primary", hint="Make the runs that the folder lacks")
        self.stop_button = button("Sto&p", self.stop, hint="The finished runs stay in the folder")
        self.open_button = button("&Open…", self._ask_folder, hint="Open an experiment's folder, finished or not")
        self.page_button = button("Show &in Browser", self._show_page)
        self.files_button = button("Show &Folder", lambda: _show_outside(self.folder))
        self._place()
        self.runs.picked.connect(self._fetch)
        self.fetching.arrived.connect(self.explain_asked)
        self.fetching.failed.connect(self._complain)
        self._set_folder(None)
        self.form.systems.setFocus()
        resize_within_screen(self, QSize(1180, 700))

    def _place(self) -> None:
        self.tabs = QTabWidget(documentMode=True)
        set_style(self.tabs.tabBar(), "pages")
        self.tabs.tabBar().setDrawBase(False)
        plan = scrolling(self.form)
        plan.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for title, pane in ("Plan", plan), ("Summary", self.summary), ("Plots", self.plots), ("Runs", self.runs):
            page = column(pane)
            page.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(panel(page), title)
        others = self.open_button, self.page_button, self.files_button, button("Close", self.reject)
        actions = row(self.start_button, self.stop_button, self.bar, self.status, STRETCH, *others)
        layout = column(self.tabs, self.fetching, self.notes, self.problem, actions, spacing=8)
        layout.setContentsMargins(14, 4, 14, 12)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.start_button.setDefault(True)
        self.setAcceptDrops(True)

    @property
    def running(self) -> bool:
        return self._runner.busy

    @property
    def busy(self) -> bool:
        return self.running or self._is_reading

    def show_pane(self, pane: QWidget) -> None:
        self.tabs.setCurrentIndex([self.form, self.summary, self.plots, self.runs].index(pane))

    def open_folder(self, folder: Path) -> None:
        """What is on show stays until the folder has been read, and for good if it cannot be."""
        self._begin(f"Opening {folder.name}…")
        self._read(folder.absolute(), fills_form=True)

    def start(self) -> None:
        form, request = self.form, self.form.request()
        if form.folder.text() == form.proposed and not (self._started and request.includes(self._started)):
            form.propose_folder()  # another experiment, and the user has not said that it belongs with the last
        if not (typed := form.folder.text().strip()):
            self._complain("Choose a folder for the results.")
            return
        folder = Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 (Path's raises on ~nobody)
        self._has_begun = False
        options = {
            "jobs": form.jobs.value(),
            "keep": form.keep.isChecked(),
            "score_curves": form.score_curves.isChecked(),
        }
        if self._entered and self._entered == (folder, request._replace(runs=(runs := self._entered[1].runs))):
            job = self._runner.run(run_stored, request.runs * (request.runs != runs), folder, **options)
        else:
            job = self._runner.run(run_request, request, folder, **options)
        job.reported.connect(partial(self._hear, request, folder))
        job.finished.connect(self._show_overview)
        job.failed.connect(self._fail)
        self._begin("Starting…")

    def stop(self) -> None:
        """Ending the process by force loses only the runs in progress, and its own workers end with it."""
        self._runner.close()
        self._show_what_is_there()

    def reject(self) -> None:
        answers = {Button.Yes: "Stop", Button.Cancel: "Keep running"}
        detail = "The finished runs stay in its folder."
        if self.running and dialogs.ask(self, "Stop the experiment?", detail, answers) != Button.Yes:
            return
        for worker in self.findChildren(Worker):
            worker.close()
        super().reject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter starts the experiment only from its plan."""
        if not (self.tabs.currentIndex() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        hand_on_files(event, self, self.files_dropped.emit)

    def _ask_folder(self) -> None:
        near = self.folder or Path(self.form.folder.text())
        if chosen := dialogs.ask_existing_folder(self, "Open an Experiment's Folder", str(near.parent)):
            self.open_folder(Path(chosen))

    def _begin(self, doing: str) -> None:
        self._notices = []
        self.problem.clear()
        self.bar.setRange(0, 0)
        self.status.setText(doing)
        self._show_state()

    def _hear(self, request: Request, folder: Path, news: Status | str) -> None:
        if isinstance(news, str):
            self._note(news)
            return
        if not self._has_begun:
            self._started, self._has_begun = request, True
            self._set_folder(folder)
        self.bar.setRange(0, news.total)
        self.bar.setValue(news.done)
        self.status.setText(str(news))

    def _fail(self, cause: str) -> None:
        self.problem.setText(cause)
        self._show_what_is_there()

    def _show_what_is_there(self) -> None:
        if self._has_begun and self.folder:
            self.bar.setRange(0, 0)
            self.status.setText("Stopped. Reading the results so far…")
            self._read(self.folder, fills_form=False)
        else:
            self._show_tally()

    def _read(self, folder: Path, *, fills_form: bool) -> None:
        self._is_reading = True
        job = self._reader.run(open_experiment, folder)
        job.finished.connect(self._enter if fills_form else lambda opened: self._show_overview(opened.overview))
        job.failed.connect(self._fail_to_read)
        self._show_state()

    def _fail_to_read(self, cause: str) -> None:
        self._is_reading = False
        self.problem.setText(self.problem.text() or cause)
        self._show_tally()

    def _enter(self, opened: Opened) -> None:
        folder = opened.overview.folder
        self.form.enter(opened.request, is_exact=opened.is_exact)
        self.form.keep.setChecked(opened.keep)
        self.form.score_curves.setChecked(opened.score_curves)
        self.form.proposed = ""
        self.form.folder.setText(str(folder))
        self._entered = folder, self.form.request()
        self._show_overview(opened.overview)

    def _set_folder(self, folder: Path | None) -> None:
        """No results stay on show under another folder's name."""
        if folder != self.folder:
            self.folder, self._overview = folder, None
            self.fetching.cancel.click()
            self.plots.show_plots(())
            self.folder_shown.emit(folder)
        self.setWindowTitle(f"{folder.name.replace('[*]', '[*][*]')} — Experiment" if folder else "Experiment")
        self._show_state()

    def _show_overview(self, overview: Overview) -> None:
        self._set_folder(overview.folder)
        self._overview, self._is_reading = overview, False
        self.summary.show_summary(overview.answer, overview.tables, overview.remarks)
        self.plots.show_plots(overview.plots)
        self.runs.show_runs(overview.runs)
        self._reader.preload("matplotlib.figure")
        self._show_tally()
        if overview.done and not self.tabs.currentIndex():
            self.show_pane(self.summary)
            self.summary.setFocus()

    def _show_tally(self) -> None:
        if not (shown := self._overview):
            self.status.clear()
        elif shown.done < shown.total:
            self.status.setText(f"{shown.done:,} of {shown.total:,} runs. Start carries on.")
        else:
            self.status.setText("Finished.")
        self._show_state()

    def _fetch(self, key: RunKey, name: str) -> None:
        assert self.folder
        self._complain("")
        self.fetching.fetch(self.folder, key, name)

    def _note(self, notice: str) -> None:
        self._notices = [*(each for each in self._notices if each != notice[:300]), notice[:300]][-_MOST_NOTICES:]
        self._show_state()

    def _complain(self, cause: str) -> None:
        self.problem.setText(cause)
        self._show_state()

    def _show_state(self) -> None:
        is_busy, shown = self.busy, self._overview
        for each in self.form, self.start_button, self.open_button:
            each.setEnabled(not is_busy)
        self.open_button.setVisible(not self.running)
        self.stop_button.setVisible(self.running)
        self.bar.setVisible(is_busy)
        has_results = bool(shown and shown.done)
        if not has_results:
            self.tabs.setCurrentIndex(0)
        self.tabs.tabBar().setVisible(has_results)
        for place in range(1, self.tabs.count()):
            self.tabs.setTabEnabled(place, has_results)
        self.files_button.setVisible(bool(self.folder))
        self.page_button.setVisible(has_results)
        self.page_button.setEnabled(bool(shown and shown.page))
        is_written = self.page_button.isEnabled()
        self.page_button.setToolTip("summary.html, a page to send on" if is_written else "Start writes summary.html")
        self.notes.setText("\n".join(self._notices))
        for text in self.notes, self.problem:
            text.setVisible(bool(text.text()))

    def _show_page(self) -> None:
        _show_outside(self._overview.page if self._overview else None)


def _show_outside(path: Path | None) -> None:
    if path:
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))
