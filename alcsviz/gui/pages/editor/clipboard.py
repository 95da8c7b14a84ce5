"""Pieces and whole mazes on the clipboard, always as text that other programs can read."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QStatusTipEvent

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze
from alcs.maze.rows import Rows
from alcsviz.formats.mazes import drafted, maze_text
from alcsviz.formats.mazes.draft import OUR_NOTATION, Draft
from alcsviz.formats.mazes.drafting import draft_of
from alcsviz.gui.pages.editor.document import Document
from alcsviz.gui.pages.editor.editor_canvas import EditorCanvas
from alcsviz.gui.pages.editor.importing import ask_meanings
from alcsviz.gui.pages.editor.tile_grid import TileGrid, rows_of

_PIECE = "application/x-alcsviz-piece"  # marks the text as a selection rather than a whole maze


class Clipboard(QObject):
    pasted = Signal()  # a piece
    offered = Signal(object)  # a whole maze
    refused = Signal(str)

    def __init__(self, document: Document, canvas: EditorCanvas) -> None:
        super().__init__(document)
        self._document, self._canvas = document, canvas

    def copy(self) -> None:
        """The selection or else the whole maze."""
        grid, data = self._document.grid, QMimeData()
        unnamed = Maze(rows_of(grid.selection.piece if grid.selection else grid.tiles))
        data.setText("\n".join([*unnamed.rows, ""]) if grid.selection else maze_text(grid.applied_to(unnamed)))
        if grid.selection:
            data.setData(_PIECE, b"1")
        QGuiApplication.clipboard().setMimeData(data)

    def cut(self) -> None:
        self.copy()
        self._document.edit("Cut", TileGrid.erased)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        """A piece lands under the pointer. Any other text, or a file, is offered as a maze of its own."""
        try:
            if data.hasFormat(_PIECE):
                piece, corner = Maze(Rows(data.text().split())).tiles(), self._landing()
                self._document.edit("Paste", lambda grid: grid.pasted(piece, corner))
                self.pasted.emit()
            elif files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
                for file in files:
                    with drafted(path := Path(file)) as draft:
                        self._offer(draft, path.stem)
            elif data.text().strip():
                self._offer(draft_of(data.text()), "pasted")
            else:
                self.refused.emit("There is no text to paste. Copy a maze or a selection first.")
        except InputError as error:
            self.refused.emit(f"That cannot be read as a maze. {error}")

    def _offer(self, draft: Draft, name: str) -> None:
        if reading := draft.sure_reading(name):
            self.offered.emit(reading.maze)
            if reading.words != OUR_NOTATION:
                QGuiApplication.sendEvent(self._canvas.window(), QStatusTipEvent(reading.words))
        else:  # later, or the question would hold up the source of a drop
            QTimer.singleShot(0, self, lambda: self._ask(draft, name))

    def _ask(self, draft: Draft, name: str) -> None:
        if maze := ask_meanings(self._canvas, draft, name):
            self.offered.emit(maze)

    def _landing(self) -> Cell:
        seen = self._canvas.visible_cells()
        return self._canvas.hovered or Cell(seen.top(), seen.left())
