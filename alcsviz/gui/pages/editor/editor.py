"""One maze document, with its tools and its live analysis."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import Tile
from alcsviz.gui.pages.editor.clipboard import Clipboard
from alcsviz.gui.pages.editor.commands import Commands
from alcsviz.gui.pages.editor.document import Document
from alcsviz.gui.pages.editor.editor_canvas import EditorCanvas
from alcsviz.gui.pages.editor.readout import Readout
from alcsviz.gui.pages.editor.tools import Select
from alcsviz.gui.widgets.basic import column, label, row, tip
from alcsviz.gui.widgets.notices import Banner


class MazeEditor(QWidget):
    """Dropped files are left to the window. Dropped or pasted text that holds a whole maze is offered to it."""

    maze_changed = Signal(object)
    maze_offered = Signal(object)
    renamed = Signal(object, object)  # the maze before and after
    history_changed = Signal()

    def __init__(self, maze: Maze, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._document = document = Document(maze, self)
        self._run: Run | None = None
        self.undo_stack = document.undo_stack
        self.canvas = EditorCanvas(document)
        self._clipboard = Clipboard(document, self.canvas)
        self.commands = Commands(self, document, self.canvas, self._clipboard)
        self.edit_actions = self.commands.edit_menu
        self.maze_actions = self.commands.maze_menu
        self.view_actions = self.commands.view_menu
        self.readout = Readout(self.canvas, self.commands.moves, self.commands.four_senses)
        self.banner = Banner()
        self._hint = label(muted=True)
        self.food_request = label("This maze has no food yet. With Food chosen above, click a cell.", name="banner")
        self._lay_out()

        document.maze_changed.connect(self._note_change)
        document.renamed.connect(self.renamed)
        document.history_changed.connect(self.history_changed)
        for source in document, self._clipboard:
            source.refused.connect(self.banner.complain)
        self._clipboard.offered.connect(self.maze_offered)
        self._clipboard.offered.connect(self.banner.dismiss)
        self.canvas.tool_changed.connect(self._show_hint)
        self.commands.policy.toggled.connect(self._show_policy)
        self.commands.policy.setEnabled(False)
        if not self._has_food:
            self.commands.tiles[Tile.FOOD].trigger()
        self._show_hint()

    def _lay_out(self) -> None:
        side = QScrollArea(widgetResizable=True)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side.setWidget(self.readout)
        side.setFixedWidth(self.fontMetrics().height() * 15)
        side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        side.setFrameShape(QFrame.Shape.NoFrame)
        for line in self._hint, self.food_request:  # they take turns, at one height, so that the maze stays put
            line.setMargin(4)
            line.setFixedHeight(self.fontMetrics().height() + 12)
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        middle = row(column(self.banner, self.canvas, spacing=0), side, spacing=0)
        self.setLayout(column(self.commands.bar, middle, self._hint, self.food_request, spacing=0))
        self.setFocusProxy(self.canvas)
        self.setAcceptDrops(True)

    @property
    def maze(self) -> Maze:
        """Without any drag under way. It may lack food, and a built-in maze that was changed is named as a copy."""
        return self._document.maze

    @property
    def base(self) -> Maze:
        return self.maze

    def rename(self, name: str, note: str) -> None:
        self._document.rename(name, note)

    def name_after(self, saved: Maze) -> None:
        """Like the saving itself, this is no step to undo."""
        self._document.name_after(replace(self.maze, name=saved.name, note=saved.note))

    def toggle_wall(self, cell: Cell) -> None:
        """A wall becomes a path, and anything else a wall, as a step that can be undone."""
        tile = Tile.PATH if self.maze[cell] & Tile.WALLS else Tile.WALL
        self._document.edit("Wall" if tile is Tile.WALL else "Path", lambda grid: grid.painted(cell, tile))

    def set_run(self, run: Run | None) -> None:
        """The run whose policy can be laid over this maze."""
        self._run = run
        self.commands.policy.setEnabled(run is not None)
        self.readout.explain.setVisible(run is not None)
        if self.commands.policy.isChecked():
            self._show_policy()

    @property
    def _has_food(self) -> bool:
        return self.maze.has(Tile.FOODS)

    def _note_change(self) -> None:
        self.banner.dismiss()
        self._show_hint()
        self.maze_changed.emit(self.maze)

    def _show_policy(self) -> None:
        self.canvas.set_policy(self._run if self.commands.policy.isChecked() else None)

    def _show_hint(self) -> None:
        tool = self.canvas.tool
        erasing = "" if tool is Select else " The right button erases."
        self._hint.setText(f"{tool.hint}{erasing} Keys: arrows point, Space clicks, Shift and arrows drag.")
        self._hint.setToolTip(tip(self._hint.text()))  # a small window cuts the line
        self._hint.setVisible(self._has_food)
        self.food_request.setHidden(self._has_food)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasText() and not event.mimeData().hasUrls())

    def dropEvent(self, event: QDropEvent) -> None:
        self._clipboard.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would take the text out of its source
        event.accept()
