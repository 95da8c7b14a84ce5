"""Run an experiment from the window."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QProgressBar,
    QSpinBox,
    QTextBrowser,
    QWidget,
)

from alcs.maze.grid import Maze
from alcs.maze.senses import COUNT_WORDS
from alcs.systems.parameters import spell
from alcs.systems.registry import LEARNERS, SYSTEMS
from alcsviz.diagrams import palette
from alcsviz.experiments.plan import MAX_RUNS
from alcsviz.experiments.pool import MAX_JOBS, default_jobs
from alcsviz.experiments.runner import Status
from alcsviz.experiments.typed import Request, run_request
from alcsviz.formats.library import benchmark_names, builtin_maze, full_title, maze_names
from alcsviz.formats.mazes import chosen_maze
from alcsviz.formats.mazes.draft import MazeOptions
from alcsviz.gui.widgets.basic import STRETCH, action, button, column, heading, label, row, tip
from alcsviz.gui.widgets.dialogs import Button, ask
from alcsviz.gui.widgets.fitting import ShortLabel, resize_within_screen, scrolling
from alcsviz.gui.widgets.moves_choice import MovesChoice
from alcsviz.gui.widgets.theme import set_style
from alcsviz.gui.workers import child
from alcsviz.gui.workers.worker import Worker

_MOST_NOTICES = 3
_MARGIN = 12
_INTRO = (
    "Each ticked system is trained on each ticked maze, once for each seed. "
    "Means, deviations, Welch tests and plots will appear here, and the folder gets a row for each run."
)


class _Ticks(QListWidget):
    """A list to tick. Each entry is a text, a tool tip and whether it starts ticked."""

    def __init__(self, name: str, entries: Iterable[tuple[str, str, bool]]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        set_style(self, "controls")
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        ticked = []
        for place, (text, hint, is_ticked) in enumerate(entries):
            QListWidgetItem(text, self).setToolTip(tip(hint))
            ticked += [place] * is_ticked
        self.tick(ticked)

    def tick(self, places: Iterable[int]) -> None:
        wanted = set(places)
        for place in range(self.count()):
            self.item(place).setCheckState(Qt.CheckState.Checked if place in wanted else Qt.CheckState.Unchecked)

    def ticked(self) -> list[int]:
        return [place for place in range(self.count()) if self.item(place).checkState() == Qt.CheckState.Checked]


class _Page(QTextBrowser):
    """The summary, on the same white paper as its plots."""

    def __init__(self) -> None:
        super().__init__()
        self.folder = Path()
        self.setAccessibleName("Summary")
        self.setStyleSheet(f"QTextBrowser {{ background: {palette.PAPER}; color: {palette.INK}; }}")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(_MARGIN)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """A plot, made to fit here because Qt's own scaling drops thin lines."""
        image, ratio = QImage(str(self.folder / QUrl(name).path())), self.devicePixelRatioF()
        width = min(image.width(), int((self.viewport().width() - 2 * _MARGIN) * ratio))
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


class ExperimentForm(QWidget):
    """`mazes` are the user's own, which come first and of which the first is ticked. The built-in ones follow."""

    def __init__(self, mazes: Iterable[Maze]) -> None:
        super().__init__()
        distinct: dict[object, Maze] = {}
        for maze in (*mazes, *map(builtin_maze, maze_names())):
            distinct.setdefault((maze.name, maze.layout), maze)
        self._mazes = list(distinct.values())
        self.systems = _Ticks("Systems", ((s.title, s.summary, s.name in ("acs2", "beacs")) for s in SYSTEMS.values()))
        self.mazes = _Ticks("Mazes", ((full_title(m), m.note, place == 0) for place, m in enumerate(self._mazes)))
        self.runs = QSpinBox(minimum=1, maximum=MAX_RUNS, value=10)
        self.seed = QSpinBox(maximum=2**31 - 1)
        self.slip = QDoubleSpinBox(maximum=1, singleStep=0.05)
        self.jobs = QSpinBox(minimum=1, maximum=MAX_JOBS, value=default_jobs())
        self.moves, self.senses, self.preset = MovesChoice(), QComboBox(), QComboBox()
        for number, text in COUNT_WORDS.items():
            self.senses.addItem(text, number)
        for choice in self.moves, self.senses:
            choice.insertItem(0, "as in each maze")
            choice.setCurrentIndex(0)
        self.preset.addItem("none: the defaults")
        for preset in sorted({name for system in SYSTEMS.values() for name in system.presets}):
            self.preset.addItem(preset, preset)
        self.parameters = QLineEdit(placeholderText="beta=0.1  gamma=0.9,0.95")
        self.parameters.setToolTip("One value sets a parameter, and several vary it")
        self.folder = QLineEdit()

        self._menu = QMenu(self, toolTipsVisible=True)
        self._menu.aboutToShow.connect(self._list_parameters)
        add = button("Add…", lambda: self._menu.popup(add.mapToGlobal(add.rect().bottomLeft())), name="link")
        halves = QFormLayout(), QFormLayout()
        for text, field, hint in (
            ("&Runs", self.runs, "Seeds for each system on each maze"),
            ("S&eed", self.seed, "The runs' own seeds follow from this one"),
            ("S&lip", self.slip, "The chance that a move is replaced by a random one"),
            ("&Workers", self.jobs, "How many runs are made at a time"),
            ("&Moves", self.moves, "How the agent gets about, in every ticked maze"),
            ("Se&nses", self.senses, "With four, it sees no corners, in every ticked maze"),
            ("&Preset", self.preset, "A published set-up, for the systems that have it"),
        ):
            field.setToolTip(hint)
            halves[isinstance(field, QComboBox)].addRow(text, field)
        fields = column(row(*halves, spacing=8), spacing=4)
        choose = button("Choose…", self._choose_folder, name="link")
        for text, line, helper in ("Parameters", self.parameters, add), ("Folder", self.folder, choose):
            line.setAccessibleName(text)
            fields.addLayout(column(row(label(text), STRETCH, helper), line, spacing=0))
        self.benchmark = button("Benchmark", self._tick_benchmark, name="link", hint="The mazes of the BEACS paper")
        shortcuts = self.benchmark, button("None", lambda: self.mazes.tick(()), name="link")
        lists = row(
            column(row(heading("Systems"), STRETCH, button("All", self._tick_systems, name="link")), self.systems),
            column(row(heading("Mazes"), STRETCH, *shortcuts), self.mazes),
            spacing=10,
        )
        layout = column(lists, fields, spacing=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def request(self) -> Request:
        return Request(
            self._systems(),
            self._ticked_mazes(),
            self.runs.value(),
            self.seed.value(),
            self.slip.value(),
            self.preset.currentData(),
            self.parameters.text(),
        )

    def _ticked_mazes(self) -> list[Maze]:
        """An experiment tells mazes apart by name, so one that is ticked in several settings is numbered."""
        counts = self.moves.currentData(), self.senses.currentData()
        mazes = [chosen_maze(self._mazes[place], MazeOptions(None, *counts)) for place in self.mazes.ticked()]

        def named_apart(maze: Maze) -> Maze:
            place = sorted({other.options for other in mazes if other.name == maze.name}).index(maze.options)
            return replace(maze, name=f"{maze.name}-{place + 1}") if place else maze

        return list(map(named_apart, mazes))

    def _systems(self) -> list[str]:
        return [list(SYSTEMS)[place] for place in self.systems.ticked()]

    def _tick_systems(self) -> None:
        self.systems.tick(place for place, system in enumerate(SYSTEMS.values()) if system.learns)

    def _tick_benchmark(self) -> None:
        places = {(maze.name, maze.layout): place for place, maze in enumerate(self._mazes)}
        self.mazes.tick(places[name, builtin_maze(name).layout] for name in benchmark_names())

    def _list_parameters(self) -> None:
        self._menu.clear()
        for name in filter(LEARNERS.__contains__, self._systems()):
            menu = self._menu.addMenu(SYSTEMS[name].title)
            menu.setToolTipsVisible(True)
            for each in SYSTEMS[name].parameters.described():
                text = f"{each.name}={spell(each.default)}"
                entry = action(menu, text, partial(self._add_parameter, text))
                entry.setToolTip(tip(f"{each.meaning} ({each.range})"))
                menu.addAction(entry)

    def _add_parameter(self, text: str) -> None:
        self.parameters.setText(f"{self.parameters.text()}  {text}".strip())
        self.parameters.setFocus()

    def _choose_folder(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, "Folder for the results", self.folder.text()):
            self.folder.setText(chosen)


class ExperimentDialog(QDialog):
    def __init__(self, parent: QWidget | None = None, mazes: Iterable[Maze] = ()) -> None:
        super().__init__(parent)
        self.setWindowTitle("Experiment")
        self._worker = Worker(self)
        self._started: Request | None = None
        self._notices: list[str] = []
        self._folder = Path()
        self._suggested = _unused_folder()

        self.form = ExperimentForm(mazes)
        form = scrolling(self.form)
        form.setFixedWidth(self.form.minimumSizeHint().width() + form.verticalScrollBar().sizeHint().width())
        self.form.folder.setText(self._suggested)
        self.summary = _Page()
        self.summary.setPlainText(_INTRO)
        self.bar = QProgressBar(textVisible=False)
        self.status, self.notes, self.problem = ShortLabel(), ShortLabel(lines=_MOST_NOTICES), ShortLabel(lines=4)
        self.notes.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        set_style(self.problem, "problem")
        self.start_button = button("Start", self.start, name="primary")
        self.stop_button = button("Stop", self.stop)
        self.open_button = button("Open folder", self._open_folder)
        self.open_button.setEnabled(False)
        body = row(form, self.summary, spacing=14)
        actions = row(self.start_button, self.stop_button, self.bar, self.status, STRETCH, self.open_button)
        actions.addWidget(button("Close", self.reject))
        layout = column(body, self.notes, self.problem, actions, margin=14, spacing=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.start_button.setDefault(True)
        self._show_state(running=False)
        resize_within_screen(self, QSize(1180, 700))

    @property
    def running(self) -> bool:
        return self._worker.busy

    def start(self) -> None:
        request, folder = self.form.request(), self.form.folder
        if folder.text() == self._suggested and request != self._started:  # the same request resumes
            self._suggested = _unused_folder()
            folder.setText(self._suggested)
        self.problem.setText("" if folder.text().strip() else "Choose a folder for the results.")
        if self.problem.text():
            self._show_state(running=False)
            return
        self._started, self._notices = request, []
        self._folder = Path(os.path.expanduser(folder.text().strip()))  # noqa: PTH111 (Path's raises on ~nobody)
        self.notes.clear()
        self.summary.setPlainText(_INTRO)
        self.bar.setRange(0, 0)
        self.status.setText("Starting…")
        job = self._worker.run(run_request, request, self._folder, self.form.jobs.value(), child.report)
        job.reported.connect(self._show_news)
        job.finished.connect(self._show_summary)
        job.failed.connect(self._show_failure)
        self._show_state(running=True)

    def stop(self) -> None:
        """Ending the process by force loses only the runs in progress, and its own workers end with it."""
        self._worker.close()
        self.status.setText("Stopped. Start carries on from here.")
        self._show_state(running=False)

    def reject(self) -> None:
        answers = {Button.Yes: "Stop", Button.Cancel: "Keep running"}
        if self.running:
            if ask(self, "Stop the experiment?", "The finished runs stay in its folder.", answers) != Button.Yes:
                return
            self.stop()
        self._worker.close()
        super().reject()

    def _show_news(self, news: Status | str) -> None:
        if isinstance(news, str):
            self._notices = [*self._notices, news[:300]][-_MOST_NOTICES:]
            self.notes.setText("\n".join(self._notices))
            self.notes.show()
        else:
            self.bar.setRange(0, news.total)
            self.bar.setValue(news.done)
            self.status.setText(str(news))
            self.open_button.setEnabled(True)

    def _show_summary(self, page: str) -> None:
        self.summary.folder = self._folder
        self.summary.setHtml(page)
        self.status.setText("Finished.")
        self._show_state(running=False)

    def _show_failure(self, cause: str) -> None:
        self.problem.setText(cause)
        self.status.clear()
        self._show_state(running=False)

    def _show_state(self, *, running: bool) -> None:
        self.form.setEnabled(not running)
        self.start_button.setEnabled(not running)
        self.stop_button.setEnabled(running)
        self.bar.setVisible(running)
        for text in self.notes, self.problem:
            text.setVisible(bool(text.text()))

    def _open_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._folder.absolute()))


def _unused_folder() -> str:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    folders = (documents / "alcsviz" / f"experiment-{number}" for number in count(1))
    return str(next(folder for folder in folders if not folder.exists()))
