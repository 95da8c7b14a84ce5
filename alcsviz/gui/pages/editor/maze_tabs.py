"""The mazes that are open, an editor each, and the tasks that are given as tables."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from typing import cast

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget

from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.task.tables import Tables
from alcs.task.task import Base
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.pages.editor.editor import MazeEditor
from alcsviz.gui.pages.editor.generator import GeneratorDialog
from alcsviz.gui.pages.editor.library import MazeLibrary
from alcsviz.gui.pages.editor.naming import ask_name
from alcsviz.gui.pages.editor.task_tab import TaskTab
from alcsviz.gui.state.maze_names import Renaming, is_builtin, is_shipped, title_of
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.basic import action, button, literal, panel, row
from alcsviz.gui.widgets.dialogs import Button
from alcsviz.gui.widgets.theme import set_style

Tab = MazeEditor | TaskTab
FIRST_MAZE = "Maze7"
# No two of its cells look alike, and few do after some strokes. In an empty room most would.
NEW_MAZE = Maze(
    (
        "#########",
        "#...#..F#",
        "#.#...#.#",
        "#.##.##.#",
        "#..#....#",
        "##...#..#",
        "#########",
    )
)


class MazeTabs(QTabWidget):
    """It is never empty. A built-in maze that was only looked at gives way to the next one."""

    changed = Signal()  # in any way: which mazes there are, what they hold, which is current
    opened = Signal()  # by the user, who will want to see it
    renamed = Signal(Renaming)
    history_changed = Signal()  # of what can be undone in some maze
    explain_asked = Signal()  # the current run, in the current maze
    task_asked = Signal(str)  # one of Gymnasium's, as "gym:ID", which has to be loaded

    def __init__(self, trained_on: Callable[[], list[Base]] = list) -> None:
        """`trained_on` gives the mazes of the runs, whose names are taken too."""
        super().__init__(documentMode=True, tabsClosable=True)
        self._trained_on = trained_on
        self.rename_action = action(self, "Re&name…", self.rename, "F2")
        self.rename_action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.addAction(self.rename_action)
        self._saved: set[Base] = set()  # those that files hold
        self._given: set[Base] = set()  # those that need no file: a new one, or a run's
        self._run: Run | None = None
        corner = row(button("New", self.new), button("Library…", self.browse), button("Generate…", self.generate))
        corner.setContentsMargins(6, 2, 6, 2)
        set_style(self.tabBar(), "closable")
        self.setCornerWidget(panel(corner))
        self.show_maze(builtin_maze(FIRST_MAZE))
        self.currentChanged.connect(self._offer_run)
        self.currentChanged.connect(self._update)
        self.tabCloseRequested.connect(self.close_maze)
        self.tabBarDoubleClicked.connect(self._rename_tab)

    @property
    def tabs(self) -> list[Tab]:
        return [cast(Tab, self.widget(index)) for index in range(self.count())]

    @property
    def editors(self) -> list[MazeEditor]:
        return [tab for tab in self.tabs if isinstance(tab, MazeEditor)]

    @property
    def current(self) -> Tab:
        return cast(Tab, self.currentWidget())

    @property
    def editor(self) -> MazeEditor | None:
        """The current tab, if it holds a maze."""
        return self.current if isinstance(self.current, MazeEditor) else None

    @property
    def mazes(self) -> list[Maze]:
        return [editor.maze for editor in self.editors]

    @property
    def bases(self) -> list[Base]:
        """What each tab holds."""
        return [tab.base for tab in self.tabs]

    @property
    def unsaved(self) -> list[MazeEditor]:
        return [editor for editor in self.editors if self._is_unsaved(editor.maze)]

    def _is_unsaved(self, maze: Base) -> bool:
        return isinstance(maze, Maze) and maze not in self._saved and maze not in self._given and not is_builtin(maze)

    def set_saved(self, mazes: set[Base]) -> None:
        self._saved = mazes
        self._update()

    def show_maze(self, maze: Base, *, needs_file: bool = False) -> None:
        """Go to its tab, or open one."""
        if known := [tab for tab in self.tabs if tab.base == maze]:
            self.setCurrentWidget(known[0])
        else:
            last = self.tabs[-1:]
            if not needs_file:
                self._given.add(maze)
            self._open(maze)
            self._discard(list(filter(_was_only_looked_at, last)))
        if self.isVisible():
            self.current.setFocus()

    def show_task(self, source: str) -> None:
        """One of Gymnasium's, as "gym:ID"."""
        if known := [base for base in self.bases if isinstance(base, Tables) and base.source == source]:
            self.show_maze(known[0])
            self.opened.emit()
        else:
            self.task_asked.emit(source)

    def _open(self, maze: Base) -> None:
        if isinstance(maze, Tables):
            self.setCurrentIndex(self.addTab(TaskTab(maze), ""))
            return
        editor = MazeEditor(maze)
        editor.maze_changed.connect(self._update)
        editor.maze_offered.connect(self.open_new)
        editor.history_changed.connect(self.history_changed)
        editor.readout.explain.clicked.connect(self.explain_asked)
        editor.renamed.connect(partial(self._note_name, editor))
        self.setCurrentIndex(self.addTab(editor, ""))

    def replace(self, mazes: tuple[Base, ...]) -> None:
        """Close every maze without asking, and open these."""
        closing, self._given = self.tabs, set()
        for maze in mazes or (builtin_maze(FIRST_MAZE),):
            self._open(maze)
        self._discard(closing)

    def set_run(self, run: Run | None) -> None:
        """The run whose policy can be laid over the current maze."""
        if (run := run if run and isinstance(run.task.base, Maze) else None) is not self._run:
            self._run = run
            self._offer_run()

    def _offer_run(self) -> None:
        if self.editor:
            self.editor.set_run(self._run)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.current.setFocus()  # the editor's shortcuts need it

    def new(self) -> None:
        taken = {maze.name for maze in (*self.bases, *self._trained_on())}
        name = next(name for number in count(1) if (name := f"Untitled {number}") not in taken)
        self.show_maze(replace(NEW_MAZE, name=name))
        self.opened.emit()

    def rename(self) -> None:
        if not (editor := self.editor):
            return
        self.opened.emit()
        named = ask_name(self, editor.maze, [*self.bases, *self._trained_on()])
        editor.rename(named.name, named.note)
        editor.setFocus()

    def _rename_tab(self, index: int) -> None:
        if index >= 0:
            self.setCurrentIndex(index)
            self.rename()

    def _note_name(self, editor: MazeEditor, before: Maze, after: Maze) -> None:
        self.renamed.emit(Renaming(before, after, tuple(each.maze for each in self.editors if each is not editor)))

    def browse(self) -> None:
        library = MazeLibrary()
        library.picked.connect(lambda: library.window().accept())  # type: ignore[attr-defined]
        if not dialogs.ask_with(self, "Maze Library", row(library), "Open", size=QSize(850, 590)):
            return
        if library.current_task:
            self.show_task(library.current_task)
        elif library.current_maze:
            self.show_maze(library.current_maze)
            self.opened.emit()

    def generate(self) -> None:
        dialog = GeneratorDialog(self, like=self.editor.maze if self.editor else builtin_maze(FIRST_MAZE))
        set_style(dialog, "controls")
        if dialog.exec() and dialog.maze:
            self.open_new(dialog.maze)
        dialog.deleteLater()

    def close_maze(self, index: int) -> None:
        editor = self.tabs[index]
        question = f"Close {title_of(editor.base)} without saving?"
        answers = {Button.Cancel: "", Button.Discard: ""}
        is_unsaved = self._is_unsaved(editor.base)
        if is_unsaved and dialogs.ask(self, question, "Its changes will be lost.", answers) != Button.Discard:
            return
        if self.count() == 1:
            self.replace(())
        else:
            self._discard([editor])

    def open_new(self, maze: Maze) -> None:
        self.show_maze(maze, needs_file=True)
        self.opened.emit()

    def _discard(self, tabs: list[Tab]) -> None:
        for tab in tabs:
            self.removeTab(self.indexOf(tab))
            if isinstance(tab, MazeEditor):
                tab.set_run(None)  # its Python objects outlive it; see `keep_responsive`
            tab.deleteLater()
        self._update()

    def _update(self) -> None:
        for index, base in enumerate(self.bases):
            title = title_of(replace(base, name=base.name[:40]))
            self.setTabText(index, literal(title) + " *" * self._is_unsaved(base))
        self.rename_action.setEnabled(self.editor is not None)
        self.changed.emit()


def _was_only_looked_at(tab: Tab) -> bool:
    return is_shipped(tab.base) or (isinstance(tab, MazeEditor) and is_builtin(tab.maze) and not tab.undo_stack.count())
