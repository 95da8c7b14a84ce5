"""The drawing tools. One is made for each drag, and says what the grid is with the pointer on a cell."""

from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from alcs.maze.grid import Cell
from alcs.maze.senses import Tile
from alcsviz.gui.pages.editor.tile_grid import TileGrid, block


class Tool(ABC):
    name: ClassVar[str]
    key: ClassVar[str]
    hint: ClassVar[str]

    def __init__(self, grid: TileGrid, anchor: Cell, tile: Tile) -> None:
        self.grid = grid
        self.anchor = anchor
        self.tile = tile

    @property
    def undo_text(self) -> str:
        """What follows "Undo"."""
        return self.name

    @abstractmethod
    def drag_to(self, cell: Cell) -> TileGrid: ...


class Brush(Tool):
    name, key, hint = "Brush", "B", "Drag to paint."

    def drag_to(self, cell: Cell) -> TileGrid:
        self.grid, self.anchor = self.grid.painted(_line(self.anchor, cell), self.tile), cell
        return self.grid


class Line(Tool):
    name, key, hint = "Line", "L", "Drag from one end to the other."

    def drag_to(self, cell: Cell) -> TileGrid:
        return self.grid.painted(_line(self.anchor, cell), self.tile)


class Rectangle(Tool):
    name, key, hint = "Rectangle", "R", "Drag from corner to corner for an outline."

    def drag_to(self, cell: Cell) -> TileGrid:
        outline = np.zeros(self.grid.tiles.shape, bool)
        area = outline[block(self.anchor, cell)]
        area[[0, -1]] = area[:, [0, -1]] = True
        return self.grid.painted(outline, self.tile)


class Block(Tool):
    name, key, hint = "Block", "Shift+R", "Drag from corner to corner for a filled rectangle."

    def drag_to(self, cell: Cell) -> TileGrid:
        return self.grid.painted(block(self.anchor, cell), self.tile)


class Fill(Tool):
    name, key, hint = "Fill", "F", "Click to fill all that is joined side by side."

    def __init__(self, grid: TileGrid, anchor: Cell, tile: Tile) -> None:
        super().__init__(grid.painted(_region(grid, anchor), tile), anchor, tile)

    def drag_to(self, cell: Cell) -> TileGrid:
        return self.grid


class Select(Tool):
    name, key, hint = "Select", "S", "Drag to select, then drag the selection or press Ctrl and an arrow to move it."

    @property
    def undo_text(self) -> str:
        return "Move"

    def drag_to(self, cell: Cell) -> TileGrid:
        if self.grid.selection and self.grid.selection.covers(self.anchor):
            return self.grid.moved(cell.row - self.anchor.row, cell.column - self.anchor.column)
        return self.grid.selecting(self.anchor, cell)


TOOLS: tuple[type[Tool], ...] = (Brush, Line, Rectangle, Block, Fill, Select)


def _line(start: Cell, end: Cell) -> tuple[NDArray[np.intp], ...]:
    length = 1 + max(abs(end.row - start.row), abs(end.column - start.column))
    return tuple(np.floor(np.linspace(start, end, length) + 0.5).astype(np.intp).T)


def _region(grid: TileGrid, start: Cell) -> NDArray[np.bool_]:
    """The cells of the same tile that are joined to this one, also over a border that wraps."""
    height, width = grid.tiles.shape
    alike = grid.tiles == grid.tiles[start]
    # Without wrap, a spare row and column of other tiles keep the opposite borders apart.
    padded = alike if grid.wrap else np.pad(alike, ((0, 1), (0, 1)))
    size, stride = padded.size, padded.shape[1]
    unvisited = padded.ravel().tolist()
    queue = [start.row * stride + start.column]
    unvisited[queue[0]] = False
    for cell in queue:
        first = cell - cell % stride
        beside = first + (cell - 1) % stride, first + (cell + 1) % stride
        for other in (cell - stride) % size, (cell + stride) % size, *beside:
            if unvisited[other]:
                unvisited[other] = False
                queue.append(other)
    region = np.zeros(size, bool)
    region[queue] = True
    return region.reshape(padded.shape)[:height, :width]
