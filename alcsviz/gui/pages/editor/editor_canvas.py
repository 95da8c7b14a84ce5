"""The canvas that is drawn on: it turns the mouse and the keys into drags."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from alcs.maze.grid import Cell
from alcs.maze.senses import Tile
from alcsviz.diagrams import palette
from alcsviz.gui.pages.editor.document import Document
from alcsviz.gui.pages.editor.tile_grid import TileGrid
from alcsviz.gui.pages.editor.tools import Brush, Select, Tool
from alcsviz.gui.widgets.canvas.canvas import ARROW_KEYS, PRESS_KEYS, MazeCanvas


class EditorCanvas(MazeCanvas):
    """The left button draws the chosen tile and the right one path. Space clicks, and Shift with the arrows drags."""

    tool_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(difficulty=True)
        self.tool: type[Tool] = Brush
        self.tile = Tile.WALL
        self._document = document
        self._shown: TileGrid | None = None
        self._held: Qt.MouseButton | Qt.Key | None = None  # what ends the drag when it is let go
        document.redrawn.connect(self._show_grid)
        self.cell_hovered.connect(self._shape_cursor)
        self._show_grid()

    def use(self, tool: type[Tool]) -> None:
        self.tool = tool
        self.tool_changed.emit()

    def _show_grid(self) -> None:
        grid = self._document.grid
        if not (self._shown and self._shown.same_maze(grid)):
            self.set_maze(grid.applied_to(self._document.maze))
        self._shown = grid
        self.viewport().update()

    def _shape_cursor(self, cell: Cell | None) -> None:
        selection = self._document.grid.selection
        movable = self.tool is Select and selection and cell and selection.covers(cell) and not self._document.dragging
        self.setCursor(Qt.CursorShape.SizeAllCursor if movable else Qt.CursorShape.ArrowCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if selection := self._document.grid.selection:
            box = self.cell_rect(selection.corner, *selection.piece.shape)
            tint = QColor(palette.ACCENT)
            tint.setAlpha(45)
            with QPainter(self.viewport()) as painter:
                painter.fillRect(box, tint)
                for colour, style in (palette.PAPER, Qt.PenStyle.SolidLine), (palette.ACCENT, Qt.PenStyle.DashLine):
                    painter.setPen(QPen(QColor(colour), 2, style))
                    painter.drawRect(box)

    def _begin(self, held: Qt.MouseButton | Qt.Key, tile: Tile) -> None:
        if self.hovered and not self._document.dragging:
            self._held = held
            self._document.begin_drag(self.tool, self.hovered, tile)

    def _let_go(self, released: Qt.MouseButton | int) -> None:
        if released == self._held:
            self._held = None
            self._document.end_drag()

    def _deselect(self) -> None:
        self._document.edit("Deselect", TileGrid.deselected)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        left, right = (event.button() == button for button in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton))
        if right and self._document.dragging:
            self._document.cancel_drag()
        elif (right and self.tool is Select) or (left and not self.hovered):
            self._deselect()
        elif left or right:
            self._begin(event.button(), self.tile if left else Tile.PATH)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self._document.dragging and isinstance(self._held, Qt.MouseButton):
            cell = self.clamped(self.cell_at(event.position()))
            if not self.viewport().rect().contains(event.position().toPoint()):
                self.reveal(cell)
            self._document.drag_to(cell)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._let_go(event.button())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), event.modifiers()
        if key in ARROW_KEYS and modifiers & Qt.KeyboardModifier.ControlModifier:
            self._document.edit("Move", lambda grid: grid.moved(*ARROW_KEYS[key]))
        elif key in ARROW_KEYS:
            if modifiers & Qt.KeyboardModifier.ShiftModifier:
                self._begin(Qt.Key.Key_Shift, self.tile)
            super().keyPressEvent(event)
            if self.hovered:
                self._document.drag_to(self.hovered)
        elif key in PRESS_KEYS:
            self._begin(Qt.Key(key), self.tile)
        elif key == Qt.Key.Key_Escape and self._document.dragging:
            self._document.cancel_drag()
        elif key == Qt.Key.Key_Escape:
            self._deselect()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._let_go(event.key())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The release will go elsewhere."""
        self._document.end_drag()
        super().focusOutEvent(event)
