"""Ties the page Explain to the mazes that are open, so that an agent can be tried in one while it is edited."""

from dataclasses import replace
from itertools import count

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QTabWidget

from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import Tile
from alcs.wording import sentence
from alcsviz.gui.pages.editor.editor import MazeEditor
from alcsviz.gui.pages.editor.maze_tabs import MazeTabs
from alcsviz.gui.pages.explain.elsewhere import OpenMaze
from alcsviz.gui.pages.explain.page import ExplainPage
from alcsviz.gui.state.maze_names import as_copy, is_builtin
from alcsviz.gui.widgets.notices import Notices


class OpenMazesInExplain(QObject):
    """A maze's key is its editor, which stays the same while the maze changes or is renamed."""

    def __init__(self, pages: QTabWidget, maze_tabs: MazeTabs, explain: ExplainPage, notices: Notices) -> None:
        super().__init__(pages)
        self._pages, self._maze_tabs, self._explain, self._notices = pages, maze_tabs, explain, notices
        self._elsewhere = elsewhere = explain.elsewhere
        for signal in maze_tabs.changed, maze_tabs.history_changed:
            signal.connect(self._list)
        maze_tabs.explain_asked.connect(self._explain_current)
        elsewhere.opening_asked.connect(self._open)
        elsewhere.wall_asked.connect(self._move_wall)
        elsewhere.undo_asked.connect(lambda editor: editor.undo_stack.undo())
        self._list()

    def _list(self) -> None:
        editors = self._maze_tabs.editors
        self._elsewhere.set_open_mazes({each: OpenMaze(each.maze, each.undo_stack.canUndo()) for each in editors})

    def _explain_current(self) -> None:
        self._pages.setCurrentWidget(self._explain)
        self._elsewhere.choose(self._maze_tabs.editor)

    def _open(self, maze: Maze) -> None:
        """As a copy, so that the user's own drawing stays. A built-in maze becomes one at its first change."""
        taken, copy = {each.name for each in self._maze_tabs.mazes}, as_copy(maze)
        name = next(name for at in count(1) if (name := copy.name + f" {at}" * (at > 1)) not in taken)
        self._maze_tabs.show_maze(maze if is_builtin(maze) else replace(copy, name=name))
        self._list()
        self._elsewhere.choose(self._maze_tabs.editor)

    def _move_wall(self, editor: MazeEditor, cell: Cell) -> None:
        if (tile := editor.maze[cell]) & (Tile.PATH | Tile.WALLS):
            editor.toggle_wall(cell)
            self._notices.say(f"{editor.maze.name} is changed on the page Maze. The run keeps its own maze.")
        else:
            what = "food" if tile & Tile.FOODS else f"a {tile.word}"
            self._notices.say(sentence(f"cell ({cell}) is {what}, which only the page Maze changes"))
