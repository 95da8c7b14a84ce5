"""The workspace as the window holds it: gathered from the window's parts, and handed out to them."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from alcs.systems.registry import SYSTEMS, system_named
from alcsviz.formats.workspace_index import Workspace
from alcsviz.gui.pages.editor.maze_tabs import MazeTabs
from alcsviz.gui.pages.explain.page import ExplainPage
from alcsviz.gui.shell.sidebar.setup import SetupPanel
from alcsviz.gui.state.entry import Entry, items_of
from alcsviz.gui.state.saved import Contents
from alcsviz.gui.workers.runs import Runs


class OpenWorkspace(QObject):
    changed = Signal()

    def __init__(
        self, pages: QTabWidget, maze_tabs: MazeTabs, runs: Runs, setup: SetupPanel, explain: ExplainPage
    ) -> None:
        super().__init__(pages)
        self.maze_tabs, self.runs = maze_tabs, runs
        self._pages, self._setup, self._explain = pages, setup, explain
        self._next_page: QWidget | None = None
        for signal in maze_tabs.changed, runs.changed, runs.added, runs.removed, setup.changed, pages.currentChanged:
            signal.connect(self._note_change)
        maze_tabs.renamed.connect(runs.rename_maze)

    def _note_change(self) -> None:
        self.changed.emit()

    @property
    def contents(self) -> Contents:
        entries, current = self.runs.entries, self.runs.current
        view = replace(
            self._explain.view,
            page=self._pages.tabText(self._pages.indexOf(self._next_page or self._pages.currentWidget())),
            maze=max(0, self.maze_tabs.currentIndex()),
            run=entries.index(current) if current in entries else 0,
        )
        return Workspace(tuple(self.maze_tabs.bases), items_of(entries), self._setup.typed, view)

    def replace(self, contents: Contents) -> None:
        view, entries = contents.view, list(map(Entry.of, contents.items))
        self.runs.clear()
        self.maze_tabs.replace(contents.mazes)
        self._explain.set_view(view)
        self.runs.add(entries, current=view.run)
        self._setup.retype(contents.setup)
        self.maze_tabs.setCurrentIndex(view.maze)

    def absence_in(self, contents: Contents) -> str:
        """A sentence if the system that was chosen in them is not installed, and another stands in for it."""
        if (name := contents.setup.system) in SYSTEMS:
            return ""
        systems = (entry.recipe.system for entry in self.runs.entries)
        title = next((system_named(each).title for each in systems if each and each == name), name[:40])
        return f"{title} is not installed here, so the sidebar has {self._setup.form.system.title} in its place."

    def add(self, contents: Contents) -> None:
        """The mazes and runs join those that are open."""
        self.runs.add(map(Entry.of, contents.items))
        for snapshot in contents.runs:
            self.maze_tabs.show_maze(snapshot.run.task.base)
        for maze in contents.mazes:
            self.maze_tabs.show_maze(maze, needs_file=True)

    def turn_to(self, contents: Contents) -> None:
        """Show the page that they were saved with or, failing that, the one that has most to say of them."""
        pages = {self._pages.tabText(index): self._pages.widget(index) for index in range(self._pages.count())}
        self._next_page = pages.get(contents.view.page) or (self._explain if contents.runs else self.maze_tabs)
        QTimer.singleShot(0, self, self._turn)  # two short waits, not one

    def _turn(self) -> None:
        page, self._next_page = self._next_page, None
        if page:
            self._pages.setCurrentWidget(page)
