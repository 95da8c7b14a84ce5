"""The main window: it places the parts and ties them together."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QSplitter, QTabWidget

from alcs.systems.registry import broken_plugins
from alcs.task.table_task import task_of
from alcsviz.gui.pages.compare.page import ComparePage
from alcsviz.gui.pages.editor.maze_tabs import MazeTabs
from alcsviz.gui.pages.explain.page import ExplainPage
from alcsviz.gui.pages.side_by_side.dialog import SideBySideDialog
from alcsviz.gui.pages.start.page import StartPage
from alcsviz.gui.shell.documents import Documents
from alcsviz.gui.shell.elsewhere import OpenMazesInExplain
from alcsviz.gui.shell.experiments import Experiments
from alcsviz.gui.shell.exports import Exports
from alcsviz.gui.shell.file_chooser import FileChooser
from alcsviz.gui.shell.sidebar.runs_panel import RunsPanel
from alcsviz.gui.shell.sidebar.setup import SetupPanel
from alcsviz.gui.shell.workspace import OpenWorkspace
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.exporting import Shown
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.widgets.basic import column, panel
from alcsviz.gui.widgets.dropping import accept_files, hand_on_files
from alcsviz.gui.widgets.fitting import resize_within_screen
from alcsviz.gui.widgets.notices import Notices
from alcsviz.gui.widgets.theme import THEMES, apply_theme, set_style
from alcsviz.gui.workers.compiling import Compiler
from alcsviz.gui.workers.runs import Runs
from alcsviz.gui.workers.worker import Worker

_USUAL_SIZE = QSize(1360, 860)
_STORE_MS = 100  # Qt waits for the disk after each setting, which must not add to the wait for a new theme


class MainWindow(QMainWindow):
    """`home` is the folder for the settings and the copies of unsaved work. `app.make_window` adds the menus."""

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._may_close = False
        self._newcomer: Entry | None = None  # the run that is explained as soon as it ends
        self.notices, self.runs = Notices(), Runs(self)
        self.maze_tabs = MazeTabs(self.runs.bases)
        self._example: Entry | None = None
        self.settings = QSettings(str(home / "window.ini"), QSettings.Format.IniFormat, self)
        self.file_chooser = FileChooser(self, self.settings)
        self.theme = str(self.settings.value("theme", THEMES[0]))
        apply_theme(self.theme)
        self.setup, self.pages = SetupPanel(self.maze_tabs), QTabWidget(documentMode=True)
        self.compare, self.explain = ComparePage(self.runs), ExplainPage(self.runs)
        self.workspace = OpenWorkspace(self.pages, self.maze_tabs, self.runs, self.setup, self.explain)
        self.documents = Documents(self, home, self.workspace, self.file_chooser, self.notices)
        self.exports = Exports(self.documents, self.maze_tabs, self.runs, self.notices)
        self.experiments = Experiments(self.documents, self.workspace, self.file_chooser)
        OpenMazesInExplain(self.pages, self.maze_tabs, self.explain, self.notices)
        self.runs_panel = RunsPanel(self.runs, self.maze_tabs, self.documents.worker, self.documents.queue)
        self.start = StartPage(
            {
                "Draw a maze": self.maze_tabs.new,
                "Browse the literature's mazes": self.maze_tabs.browse,
                "Open a maze, a run or a workspace": self.documents.ask_open,
                "Run an experiment over many mazes": self.experiments.present,
            }
        )
        self._place()
        self._connect()
        self._restore_layout()
        if problems := broken_plugins():
            self.notices.banner.complain("\n".join(problems))
        self._describe()

    def _place(self) -> None:
        set_style(self.pages.tabBar(), "pages")
        self.pages.tabBar().setDrawBase(False)
        self.pages.addTab(self.start, "Start")
        self.pages.addTab(self.maze_tabs, "Maze")
        self.pages.addTab(self.setup.forms, "Parameters")
        self.pages.addTab(self.compare, "Compare")
        self.pages.addTab(self.explain, "Explain")
        self.sidebar = panel(column(self.setup, self.runs_panel, margin=10, spacing=14))
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=3)
        self.splitter.addWidget(self.sidebar)
        self.splitter.addWidget(self.pages)
        self.splitter.setStretchFactor(1, 1)
        self.splitter.setSizes([280, 1000])
        layout = column(self.notices.banner, self.splitter, spacing=0)
        layout.setStretch(1, 1)
        self.setCentralWidget(panel(layout))
        self.setStatusBar(self.notices)
        self.setAcceptDrops(True)

    def _connect(self) -> None:
        runs, show = self.runs, self.pages.setCurrentWidget
        self.setup.train_asked.connect(self.train)
        self.setup.parameters_asked.connect(lambda: show(self.setup.forms))
        self.documents.loading_changed.connect(self.setup.hold)
        self.runs_panel.train_asked.connect(self.train)
        self.explain.findings.train_asked.connect(self.train)
        self.runs_panel.explain_asked.connect(lambda: show(self.explain))
        self.runs_panel.setup_asked.connect(self.setup.enter)
        self.runs_panel.command_asked.connect(lambda entry: self.exports.copy_command(entry))
        self.start.example_picked.connect(self._try_example)
        self.start.file_picked.connect(lambda path: self.documents.open([path]))
        self.maze_tabs.opened.connect(lambda: show(self.maze_tabs))
        self.explain.edits.agent_begun.connect(self._build_agent)
        self.compare.export.clicked.connect(self.export_plot)
        for asked in self.runs_panel.side_by_side_asked, self.compare.side_by_side.clicked:
            asked.connect(lambda: self.side_by_side.present(self.runs_panel.list.picked))
        self.explain.moments.pair_asked.connect(lambda entry, at: self.side_by_side.present_moment(entry, at))
        self.explain.offers.asked.connect(lambda shown: self.exports.offer(shown))
        for signal in runs.failed, runs.warned, self.setup.refused:
            signal.connect(self.notices.banner.complain)
        runs.said.connect(self.notices.say)
        runs.finished.connect(self._announce)
        for signal in runs.current_changed, self.workspace.changed, self.documents.changed:
            signal.connect(self._describe)
        self.file_chooser.changed.connect(lambda: self.start.list_recent(self.file_chooser.recent))
        self.start.list_recent(self.file_chooser.recent)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_desktop)

    def prepare(self) -> None:
        """Do in the background what the first training and its explanation would wait for."""
        self.runs.preload()
        self.explain.preload()
        self.setup.list_suited()
        compiler = Compiler(self, self.setup.system.currentData, lambda: (*self.start.examples, *self.setup.suited))
        self.setup.advised.connect(compiler.reconsider)

    def train(self, recipes: list[Recipe]) -> None:
        if not self.runs.admits(len(recipes)):
            return
        entries = [Entry(recipe) for recipe in recipes]
        self._newcomer = None if self.runs.entries or len(entries) > 1 else entries[0]
        self.runs.add(entries)
        self.pages.setCurrentWidget(self.compare)

    def new_agent(self, kind: str) -> None:
        self.explain.edits.begin_agent(task_of(self.maze_tabs.current.base, self.setup.noise.value), kind)

    def _build_agent(self) -> None:
        self.pages.setCurrentWidget(self.explain)
        self.explain.open_on_editor()

    def _try_example(self, recipe: Recipe) -> None:
        self.setup.enter(replace(recipe, settings={}))  # an example's short training would not suit the next maze
        self.train([recipe])
        self._newcomer = self._example = self.runs.current

    def _announce(self, entry: Entry) -> None:
        is_watched = entry is self.runs.current and self.pages.currentWidget() is self.compare
        if entry is self._newcomer and is_watched and entry.progress.finished:
            if entry is self._example and entry.snapshot:
                self.explain.open_on_diagram(entry.snapshot)
            self.pages.setCurrentWidget(self.explain)
            noun = "cell" if entry.recipe.task.grid else "state"
            self.notices.say(
                "Trained. " * entry.recipe.learns + f"Click any {noun} to ask why the agent moves as it does there."
            )
        else:
            self.notices.say(f"{entry.name}: {entry.status}. Double-click a run to have it explained.")

    def export_plot(self) -> None:
        self.exports.plot(self.compare.panels)

    def export_run(self) -> None:
        assert self.runs.current
        assert self.runs.current.snapshot
        if self.explain.isVisible():
            self.explain.moments.when_ready(self._export_explained)
        else:
            self.exports.offer(Shown(self.runs.current.snapshot))

    def _export_explained(self) -> None:
        explain, moments = self.explain, self.explain.moments
        assert moments.agent
        self.exports.offer(explain.offers.shown if explain.snapshot else Shown(moments.agent, moment=moments.words))

    def export_everything(self) -> None:
        moments = self.explain.moments
        if self.explain.isVisible():
            moments.when_ready(lambda: self.exports.everything(moments.agent, moments.words))
        else:
            self.exports.everything()

    def save_run(self) -> None:
        self.exports.save_run(self.explain.moments.words if self.explain.isVisible() else "")

    @cached_property
    def side_by_side(self) -> SideBySideDialog:
        dialog = SideBySideDialog(self, self.runs)
        dialog.export_asked.connect(lambda writer: self.exports.side_by_side(writer, dialog.follow_writing))
        return dialog

    def _describe(self) -> None:
        path, current = self.documents.path, self.runs.current
        self.setWindowTitle(f"{path.name.replace('[*]', '[*][*]') if path else 'Untitled'}[*] — alcsviz")
        self.setWindowModified(self.documents.modified)
        if self.pages.currentWidget() is self.maze_tabs:
            self.maze_tabs.set_run(current.snapshot.run if current and current.snapshot else None)

    def set_theme(self, name: str) -> None:
        self.theme = name
        apply_theme(name)
        QTimer.singleShot(_STORE_MS, self, self._store_theme)

    def _store_theme(self) -> None:
        self.settings.setValue("theme", self.theme)

    def _follow_desktop(self) -> None:
        apply_theme(self.theme)

    @property
    def _splitters(self) -> dict[str, QSplitter]:
        return {"main": self.splitter, "compare": self.compare.splitter}

    def _restore_layout(self) -> None:
        def stored(name: str) -> QByteArray:
            value = self.settings.value(f"layout/{name}")
            return value if isinstance(value, QByteArray) else QByteArray()

        resize_within_screen(self, _USUAL_SIZE)
        if self.restoreGeometry(stored("window")) and not (self.isMaximized() or self.isFullScreen()):
            resize_within_screen(self, self.size())
        for name, splitter in self._splitters.items():
            splitter.restoreState(stored(name))
        if isinstance(shares := self.settings.value("layout/maze_shares"), dict):
            self.explain.arrangement.shares = {name: each for name, each in shares.items() if isinstance(each, float)}

    def _save_layout(self) -> None:
        settings = self.settings
        settings.setValue("layout/window", self.saveGeometry())
        for name, splitter in self._splitters.items():
            settings.setValue(f"layout/{name}", splitter.saveState())
        settings.setValue("layout/maze_shares", self.explain.arrangement.shares)
        settings.sync()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        hand_on_files(event, self, self.documents.open)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Saving first takes a while: then this attempt is refused, and another is made when all is written."""
        if not self._may_close and all(dialog.close() for dialog in self.findChildren(QDialog) if dialog.isVisible()):
            self.documents.leave(self._close_for_good)
        if not self._may_close:
            event.ignore()
            return
        self.documents.queue.drop_waiting()  # such as a second request to close
        self._store_theme()
        self._save_layout()
        for worker in self.findChildren(Worker):
            worker.close()
        self.documents.recovery.close()

    def _close_for_good(self) -> None:
        self._may_close = True
        self.close()  # does nothing while a close is under way
