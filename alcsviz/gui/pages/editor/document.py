"""A maze being edited, with its history."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import Tile
from alcsviz.formats.library import builtin_maze, maze_names
from alcsviz.gui.pages.editor.tile_grid import TileGrid
from alcsviz.gui.pages.editor.tools import Tool
from alcsviz.gui.state.maze_names import as_copy


class Document(QObject):
    """During a drag, `grid` is a draft. It becomes one undo step when the drag ends, or vanishes without trace."""

    redrawn = Signal()  # `grid` has changed
    maze_changed = Signal(object)  # never for a draft
    renamed = Signal(object, object)  # the maze before and after
    history_changed = Signal()
    refused = Signal(str)

    def __init__(self, maze: Maze, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.maze = self._original = maze
        self.grid = self._settled = TileGrid(maze.tiles(), maze.wrap, maze.moves, maze.senses)
        self.undo_stack = QUndoStack(self)
        self._tool: Tool | None = None
        # Relayed, as the stack also signals while it is being destroyed, when its parent no longer does.
        self.undo_stack.indexChanged.connect(self.history_changed)

    @property
    def dragging(self) -> bool:
        return self._tool is not None

    def begin_drag(self, tool: type[Tool], cell: Cell, tile: Tile) -> None:
        self._tool = tool(self._settled, cell, tile)
        self.drag_to(cell)

    def drag_to(self, cell: Cell) -> None:
        if self._tool:
            self.grid = self._tool.drag_to(cell)
            self.redrawn.emit()

    def end_drag(self) -> None:
        if self._tool:
            self._commit(self._tool.undo_text, self.grid)

    def cancel_drag(self) -> None:
        self.settle(self._settled)

    def edit(self, undo_text: str, change: Callable[[TileGrid], TileGrid]) -> None:
        """A drag under way is finished first."""
        self.end_drag()
        try:
            self._commit(undo_text, change(self._settled))
        except InputError as error:
            self.refused.emit(str(error))

    def undo(self) -> None:
        """In mid-drag, the drag is what is undone."""
        if self.dragging:
            self.cancel_drag()
        else:
            self.undo_stack.undo()

    def rename(self, name: str, note: str) -> None:
        """As a step that can be undone."""
        self.end_drag()
        if (name, note) != (self.maze.name, self.maze.note):
            self.undo_stack.push(_Rename(self, self._original, replace(self.maze, name=name, note=note)))

    def name_after(self, original: Maze) -> None:
        before, self._original = self.maze, original
        self.settle(self._settled)
        self.renamed.emit(before, self.maze)

    def settle(self, grid: TileGrid) -> None:
        self._tool = None
        self.grid = self._settled = grid
        before, self.maze = self.maze, self._maze_of(grid)
        self.redrawn.emit()
        if self.maze != before:
            self.maze_changed.emit(self.maze)

    def _commit(self, undo_text: str, grid: TileGrid) -> None:
        if grid.same_maze(self._settled):
            self.settle(grid)
        else:
            self.undo_stack.push(_Edit(undo_text, self, self._settled, grid))

    def _maze_of(self, grid: TileGrid) -> Maze:
        """A built-in maze keeps its name with other moves or senses, but not with another drawing."""
        original, maze = self._original, grid.applied_to(self._original)
        is_builtin = original.name in maze_names() and original.rows == builtin_maze(original.name).rows
        return as_copy(maze) if is_builtin and maze.shares_name_only(original) else maze


class _Rename(QUndoCommand):
    def __init__(self, document: Document, before: Maze, after: Maze) -> None:
        super().__init__("Rename")
        self._document, self._before, self._after = document, before, after

    def redo(self) -> None:
        self._document.name_after(self._after)

    def undo(self) -> None:
        self._document.name_after(self._before)


class _Edit(QUndoCommand):
    """Whole grids rather than differences: the largest takes 64 kB."""

    def __init__(self, undo_text: str, document: Document, before: TileGrid, after: TileGrid) -> None:
        super().__init__(undo_text)
        self._document, self._before, self._after = document, before, after

    def redo(self) -> None:
        self._document.settle(self._after)

    def undo(self) -> None:
        self._document.settle(self._before)
