"""The small map of a state, as shapes that a diagram, the report and the window each draw in their own way.

Its walls are pale, so that the marks stand out in grey too. Like any map, it keeps its colours on a dark ground.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.states import StateMap
from alcs.maze.grid import Cell
from alcs.maze.senses import SYMBOLS, Tile
from alcsviz.diagrams.palette import ACCENT, ARROW, PAPER, THIN_WALL, TILE_SWATCHES, cell_swatch

WALL = "#c3cad1"
_PALE_MARK = "#6cb8e6"
_RIM = 2
_LEAST_SIDE, _LEAST_ROUND = 2, 5  # of a square, and of one that has room for a dot or a ring


class Shape(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    fill: str
    is_round: bool = False


class SmallMap(NamedTuple):
    width: int
    height: int
    shapes: list[Shape]  # from the back to the front


class _Scale(NamedTuple):
    trim: int  # cells of outer wall that are left out on each side
    block: int  # cells across a square
    side: int  # of a square


def _symbols(tiles: Tile) -> list[str]:
    return [symbol for tile, symbol in SYMBOLS.items() if tile & tiles]


def _scale(area: StateMap, width: int, height: int, largest: int) -> _Scale:
    maze = area.maze
    border = maze.rows[0] + maze.rows[-1] + "".join(row[0] + row[-1] for row in maze.rows)
    trim = int(set(border) <= set(_symbols(Tile.WALLS)))
    room = min((width - 2 * _RIM) / (maze.width - 2 * trim), (height - 2 * _RIM) / (maze.height - 2 * trim))
    return _Scale(trim, ceil(_LEAST_SIDE / room), max(_LEAST_SIDE, min(largest, int(room))))


def small_map(area: StateMap, width: int, height: int, largest: int) -> SmallMap:
    """Within that size, with squares no larger than `largest`. In a large maze a square stands for a block of cells."""
    trim, block, side = _scale(area, width, height, largest)
    grid = np.array(area.maze.rows).view("U1").reshape(area.maze.height, area.maze.width)

    def squares(cells: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Those that hold any of the cells."""
        inner = cells[trim : len(cells) - trim, trim : cells.shape[1] - trim]
        for axis in 0, 1:
            inner = np.logical_or.reduceat(inner, np.arange(0, inner.shape[axis], block), axis)
        return inner

    def marked(cells: Sequence[Cell]) -> NDArray[np.bool_]:
        marks = np.zeros(grid.shape, np.bool_)
        for cell in cells:
            marks[cell.cell] = True
        return squares(marks)

    def boxes(chosen: NDArray[np.bool_], fill: str) -> Iterator[Shape]:
        for left, top, across, down in _rectangles(chosen):
            yield Shape(_RIM + left * side, _RIM + top * side, across * side, down * side, fill)

    paths, usual = squares(~np.isin(grid, _symbols(Tile.WALLS))), marked(area.usual)
    by_slip = marked(area.by_slip) & ~usual
    wide, tall = (2 * _RIM + side * count for count in paths.shape[::-1])
    shapes = [Shape(0, 0, wide, tall, WALL), *boxes(paths, PAPER)]
    if block == 1:  # a block with a pit in it is no pit
        shapes += boxes(squares(grid == SYMBOLS[Tile.PIT]), TILE_SWATCHES[Tile.PIT].fill)
        for cell in area.maze.labels:
            shapes += boxes(marked([cell]), cell_swatch(area.maze, cell).fill)
        for one, other in sorted(area.maze.thin_walls):
            left, top = _RIM + side * other.column, _RIM + side * other.row
            shapes.append(
                Shape(*((left - 1, top, 2, side) if one.row == other.row else (left, top - 1, side, 2)), THIN_WALL)
            )
    food = squares(np.isin(grid, _symbols(Tile.FOODS)))
    shapes += boxes(
        food, TILE_SWATCHES[Tile.SECOND_FOOD if "G" in area.maze.legend else Tile.FOOD].fill
    )  # a block's mark covers it
    for chosen, is_by_slip in (by_slip, True), (usual, False):
        if side < _LEAST_ROUND:
            shapes += boxes(chosen, _PALE_MARK if is_by_slip else ACCENT)
        else:
            for row, column in np.argwhere(chosen).tolist():
                shapes += _mark(_RIM + column * side, _RIM + row * side, side, is_by_slip=is_by_slip)
    return SmallMap(wide, tall, shapes)


def _mark(left: float, top: float, side: float, *, is_by_slip: bool) -> list[Shape]:
    """A dot or, for a cell that needs a slip, a ring, in the square with that corner."""
    discs = ((0.14, ACCENT), (0.27, PAPER)) if is_by_slip else ((0.1, ARROW),)
    return [
        Shape(left + gap * side, top + gap * side, (1 - 2 * gap) * side, (1 - 2 * gap) * side, fill, is_round=True)
        for gap, fill in discs
    ]


def _rectangles(chosen: NDArray[np.bool_]) -> list[list[int]]:
    """Few that cover the squares, as left, top, width and height. A run grows downwards while the rows have it."""
    found: list[list[int]] = []
    above: dict[tuple[int, int], list[int]] = {}
    for top, row in enumerate(chosen.tolist()):
        left, runs = 0, {}
        for is_chosen, run in groupby(row):
            across = len(list(run))
            if is_chosen:
                if (left, across) not in above:
                    found.append([left, top, across, 0])
                runs[left, across] = above.get((left, across), found[-1])
                runs[left, across][3] += 1
            left += across
        above = runs
    return found
