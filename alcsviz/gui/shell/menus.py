"""The menu bar."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QMenu, QMenuBar, QWidget

from alcs.kinds.empty import KINDS
from alcsviz.gui.shell.help_menu import HelpMenu
from alcsviz.gui.shell.window import MainWindow
from alcsviz.gui.widgets.basic import action, fill, literal
from alcsviz.gui.widgets.theme import THEMES, set_style

Key = QKeySequence.StandardKey
Context = Qt.ShortcutContext
_EXPORT_KEY = "Ctrl+E"


def _with_mnemonics(titles: Iterable[str]) -> Iterator[str]:
    """Each gets the first of its capitals that is still free."""
    taken: set[str] = set()
    for title in titles:
        taken.add(letter := next((each for each in title if each.isupper() and each not in taken), ""))
        yield title.replace(letter, f"&{letter}", 1) if letter else title


class _KeepKeys(QObject):
    """Keeps an open menu's keys for its mnemonics, or the editor's one-letter shortcuts would take them."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return False


class _FreeExportKey(QObject):
    """On Linux a text field would take the key, to go to the end of its line."""

    def watch(self, _: QWidget | None, focused: QWidget | None) -> None:
        if isinstance(focused, QLineEdit | QAbstractSpinBox):
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return QKeySequence(event.keyCombination()) == QKeySequence(_EXPORT_KEY)
        return False


class MenuBar(QMenuBar):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._act = partial(action, window)
        self._need_run: list[QAction] = []
        set_style(self, "menus")
        self._file_menu(self.addMenu("&File"))
        self._edit, self._maze = self.addMenu("&Edit"), self.addMenu("&Maze")
        experiment = self._act("E&xperiment…", window.experiments.present)
        titles = _with_mnemonics(title for title, _ in KINDS.values())
        agents = (self._act(title, partial(window.new_agent, kind)) for kind, title in zip(KINDS, titles, strict=True))
        noise = self._act("&Other Kinds of Noise", window.setup.noise.more.click)
        makers = window.setup.train_action, noise, fill(QMenu("New &Agent", self), agents)
        fill(self.addMenu("&Run"), [*makers, *window.runs_panel.run_actions, None, experiment])
        self._view_menu(self.addMenu("&View"))
        self.addMenu(HelpMenu(self))
        keeper = _KeepKeys(self)
        for menu in self, *self.findChildren(QMenu):
            menu.installEventFilter(keeper)
        cast(QApplication, QApplication.instance()).focusChanged.connect(_FreeExportKey(self).watch)
        maze_tabs = window.maze_tabs
        self._maze_actions = [
            self._act("&Library…", maze_tabs.browse, "Ctrl+L"),
            self._act("&Generate…", maze_tabs.generate),
            maze_tabs.rename_action,
            self._act("&Close Maze", lambda: maze_tabs.close_maze(maze_tabs.currentIndex()), "Ctrl+W"),
        ]

        window.file_chooser.changed.connect(self._list_recent)
        for signal in window.runs.changed, window.runs.current_changed:
            signal.connect(self._enable)
        walls = window.explain.elsewhere.bar
        self._undo_wall = self._act("&Undo Wall", walls.notice.undo.click, Key.Undo)
        toggles = window.explain.edit.toggled, walls.walls.toggled
        for signal in maze_tabs.currentChanged, window.pages.currentChanged, *toggles:
            signal.connect(self._follow_editor)
        self._list_recent()
        self._enable()
        self._follow_editor()

    def _file_menu(self, menu: QMenu) -> None:
        window, act = self._window, self._act
        documents, exports = window.documents, window.exports
        self._recent = QMenu("Open &Recent", menu)
        save_run = act("Save R&un As…", window.save_run)
        window.runs_panel.menu.insertAction(window.runs_panel.command, save_run)
        of_run = (
            act("&Export…", window.export_run, _EXPORT_KEY),
            act("Export Ever&ything…", window.export_everything, "Ctrl+Shift+E"),
        )
        self._need_run = [save_run, *of_run]
        others = act("Export &Curves…", window.export_plot), act("Export Maze &Picture…", exports.maze_picture)
        save_maze = act("Save &Maze As…", exports.save_maze)
        self._need_maze = save_maze, others[1]
        leave = act("&Quit", window.close, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        items = [
            *(act("&New Maze", window.maze_tabs.new, Key.New), act("New &Workspace", documents.new)),
            *(act("&Open…", documents.ask_open, Key.Open), self._recent),
            *(act("&Import Maze…", documents.ask_import), None),
            act("&Save Workspace", documents.save, Key.Save),
            act("Save Workspace &As…", documents.save_as, "Ctrl+Shift+S"),
            *(save_maze, save_run, None),
            *(*of_run, *others, None, leave),
        ]
        fill(menu, items)

    def _view_menu(self, menu: QMenu) -> None:
        window, pages = self._window, self._window.pages
        for index in range(pages.count()):
            menu.addAction(self._act(pages.tabText(index), partial(pages.setCurrentIndex, index), f"Ctrl+{index + 1}"))
        sidebar = QAction("&Sidebar", menu, checkable=True, checked=True, shortcut=QKeySequence("F9"))
        sidebar.toggled.connect(window.sidebar.setVisible)
        keys = QKeySequence(Key.FullScreen if sys.platform == "darwin" else "F11")  # macOS keeps F11 for itself
        screen = QAction("&Full Screen", menu, checkable=True, shortcut=keys)
        screen.toggled.connect(lambda on: window.showFullScreen() if on else window.showNormal())
        themes = QActionGroup(menu)
        for name in THEMES:
            choice = themes.addAction(self._act(f"&{name}", partial(window.set_theme, name)))
            choice.setCheckable(True)
            choice.setChecked(name == window.theme)
        self._maze_view = QMenu("Maze &Display", menu)
        fill(menu, [None, self._maze_view, sidebar, screen, fill(QMenu("&Theme", menu), themes.actions())])

    def _list_recent(self) -> None:
        documents, file_chooser = self._window.documents, self._window.file_chooser
        for each in self._recent.actions():
            self._recent.removeAction(each)
            each.deleteLater()  # one of them may be what led here
        files = [
            action(self._recent, literal(str(path)), partial(documents.open, [path])) for path in file_chooser.recent
        ]
        fill(self._recent, [*files, None, action(self._recent, "&Clear", file_chooser.forget_recent)])
        self._recent.setEnabled(bool(files))

    def _enable(self) -> None:
        current = self._window.runs.current
        for each in self._need_run:
            each.setEnabled(bool(current and current.snapshot))

    def _follow_editor(self) -> None:
        """An editor's own actions are on offer while it can be seen, so that nothing changes out of sight."""
        maze_tabs = self._window.maze_tabs
        is_shown = self._window.pages.currentWidget() is maze_tabs
        editor = maze_tabs.editor if is_shown else None
        for each in self._need_maze:
            each.setEnabled(maze_tabs.editor is not None)
        undo_remove = self._window.runs_panel.undo_remove
        explain = self._window.explain
        edits_agent = self._window.pages.currentWidget() is explain and explain.edit.isChecked()
        others = [explain.editor.undo, explain.editor.redo] if edits_agent else [undo_remove]
        if self._window.pages.currentWidget() is explain and explain.elsewhere.bar.walls.isChecked():
            edits_agent, others = True, [self._undo_wall]
        for each in undo_remove, self._window.runs_panel.rename:  # beside an editor, their keys work only in the list
            each.setShortcutContext(Context.WidgetShortcut if editor or edits_agent else Context.WindowShortcut)
        for menu, items in (
            (self._edit, editor.edit_actions if editor else others),
            (self._maze, [*self._maze_actions, None, *(editor.maze_actions if editor else ())]),
            (self._maze_view, maze_tabs.current.view_actions),
        ):
            menu.clear()
            fill(menu, items)
        self._maze_view.setEnabled(is_shown and not self._maze_view.isEmpty())
