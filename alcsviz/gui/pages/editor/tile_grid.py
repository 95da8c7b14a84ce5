"""A maze's tiles and options in the editor, as a value: every edit returns a new grid. It knows nothing of Qt."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze
from alcs.maze.rows import Rows, check_size
from alcs.maze.senses import SYMBOLS, MoveSet, Tile

Tiles = NDArray[np.uint8]
_SYMBOL_OF = bytes.maketrans(bytes(SYMBOLS), "".join(SYMBOLS.values()).encode())


def rows_of(tiles: Tiles) -> Rows:
    return Rows(row.tobytes().translate(_SYMBOL_OF).decode() for row in tiles)


def block(one: Cell, other: Cell) -> tuple[slice, slice]:
    """The rectangle with these opposite corners."""
    (top, bottom), (left, right) = sorted((one.row, other.row)), sorted((one.column, other.column))
    return np.s_[top : bottom + 1, left : right + 1]


class Selection(NamedTuple):
    """A piece that floats: whatever it is moved across comes back when it moves on."""

    corner: Cell
    piece: Tiles
    ground: Tiles  # the whole maze without it

    def covers(self, cell: Cell) -> bool:
        return all(0 <= at - first < size for at, first, size in zip(cell, self.corner, self.piece.shape, strict=True))


class Margins(NamedTuple):
    """Cells to add on each side or, if negative, to cut off."""

    top: int
    bottom: int
    left: int
    right: int


@dataclass(frozen=True, eq=False)
class TileGrid:
    tiles: Tiles
    wrap: bool
    moves: MoveSet
    senses: int
    selection: Selection | None = None

    def applied_to(self, maze: Maze) -> Maze:
        """Only its name and note stay."""
        return replace(maze, rows=rows_of(self.tiles), wrap=self.wrap, moves=self.moves, senses=self.senses)

    def same_maze(self, other: "TileGrid") -> bool:
        same_options = (self.wrap, self.moves, self.senses) == (other.wrap, other.moves, other.senses)
        return same_options and np.array_equal(self.tiles, other.tiles)

    def _with(self, tiles: Tiles) -> "TileGrid":
        return replace(self, tiles=tiles, selection=None)

    def painted(self, where: object, tile: Tile) -> "TileGrid":
        """`where` is any NumPy index."""
        tiles = self.tiles.copy()
        tiles[where] = tile  # type: ignore[call-overload]
        return self._with(tiles)

    def selecting(self, one: Cell, other: Cell) -> "TileGrid":
        rows, columns = area = block(one, other)
        ground = self.painted(area, Tile.PATH).tiles
        return replace(self, selection=Selection(Cell(rows.start, columns.start), self.tiles[area], ground))

    def selecting_all(self) -> "TileGrid":
        return self.selecting(Cell(0, 0), Cell(len(self.tiles) - 1, len(self.tiles[0]) - 1))

    def deselected(self) -> "TileGrid":
        return replace(self, selection=None)

    def erased(self) -> "TileGrid":
        return self._with(self.selection.ground) if self.selection else self

    def cropped(self) -> "TileGrid":
        return self._with(self.selection.piece) if self.selection else self

    def pasted(self, piece: Tiles, corner: Cell) -> "TileGrid":
        return self._floating(Selection(corner, piece, self.tiles))

    def moved(self, down: int, right: int) -> "TileGrid":
        if not self.selection:
            return self
        row, column = self.selection.corner
        return self._floating(self.selection._replace(corner=Cell(row + down, column + right)))

    def turned(self, turn: Callable[[Tiles], Tiles]) -> "TileGrid":
        """With the selection or else the whole maze flipped or rotated."""
        if not self.selection or self.selection.piece.shape == self.tiles.shape:
            return self._with(np.ascontiguousarray(turn(self.tiles)))
        corner, piece, ground = self.selection
        turned = turn(piece)
        shift = int((len(piece) - len(turned)) / 2)  # about its middle, so that turning back undoes it
        return self._floating(Selection(Cell(corner.row + shift, corner.column - shift), turned, ground))

    def resized(self, margins: Margins, filling: Tile) -> "TileGrid":
        top, bottom, left, right = margins
        height, width = self.tiles.shape
        if min(height + top + bottom, width + left + right) < 1:
            raise InputError("Nothing would be left of the maze.")
        check_size(height + top + bottom, width + left + right)
        pad = max(map(abs, margins))
        padded = np.pad(self.tiles, pad, constant_values=filling)
        return self._with(padded[pad - top : pad + height + bottom, pad - left : pad + width + right].copy())

    def cut_off_by(self, margins: Margins) -> Tiles:
        """The tiles that resizing would lose."""
        top, bottom, left, right = (max(0, -margin) for margin in margins)
        lost = np.ones(self.tiles.shape, bool)
        lost[top : max(0, len(lost) - bottom), left : max(0, len(lost[0]) - right)] = False
        return self.tiles[lost]

    def _floating(self, selection: Selection) -> "TileGrid":
        """The piece is kept inside the maze, so that none of it is lost."""
        (row, column), piece, ground = selection
        (height, width), (rows, columns) = piece.shape, ground.shape
        if height > rows or width > columns:
            raise InputError(f"A piece of {height} × {width} cells does not fit in {rows} × {columns}. Resize first.")
        row, column = min(max(row, 0), rows - height), min(max(column, 0), columns - width)
        tiles = ground.copy()
        tiles[row : row + height, column : column + width] = piece
        return replace(self, tiles=tiles, selection=Selection(Cell(row, column), piece, ground))
