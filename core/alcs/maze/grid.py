"""The maze as it is drawn."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.maze.legend import GivenLegend
from alcs.maze.neighbours import Neighbours, neighbours
from alcs.maze.rows import Rows, read_rows
from alcs.maze.senses import (
    DIRECTIONS,
    HEADING,
    SYMBOLS,
    TILES,
    USUAL_COUNT,
    Direction,
    MoveSet,
    Tile,
    check_counts,
    count_words,
)

_BETWEEN = re.compile(r"\s*[,; ]\s*")
_CELL = re.compile(r"[\s(\[]*(-?\d{1,9})\s*[,; ]\s*(-?\d{1,9})((?:\s*[,; ]\s*[A-Za-z]+){0,8})[\s)\]]*")


class Cell(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.row},{self.column}"

    @property
    def cell(self) -> "Cell":
        return self


class Pose(NamedTuple):
    """The state of an agent with a heading."""

    row: int
    column: int
    facing: str  # N, E, S or W

    def __str__(self) -> str:
        return f"{self.row},{self.column},{self.facing}"

    @property
    def cell(self) -> Cell:
        return Cell(self.row, self.column)

    @property
    def direction(self) -> Direction:
        return Direction[self.facing]


class Spot(NamedTuple):
    """A state on a grid that has further attributes, as Taxi has the passenger and the destination."""

    row: int
    column: int
    layer: str  # their values, with commas between

    def __str__(self) -> str:
        return f"{self.row},{self.column},{self.layer}"

    @property
    def cell(self) -> Cell:
        return Cell(self.row, self.column)


Place: TypeAlias = Cell | Pose | Spot  # the name of a state on a grid


def place_of(given: Iterable[Any]) -> Place:
    """From (row, column) or (row, column, facing), where the facing is a letter or a word such as "east"."""
    match tuple(given):
        case (row, column, *values) if "," in (layer := ",".join(map(str, values))):
            return Spot(row, column, layer)
        case (row, column):
            return Cell(row, column)
        case (row, column, facing):
            for way in DIRECTIONS[4]:
                if str(facing).lower() in (way.name.lower(), way.word):
                    return Pose(row, column, way.name)
            raise InputError(f"An agent faces N, E, S or W, not {str(facing)[:50]}.")
    raise InputError("A cell is (row, column). With a heading, the way that the agent faces may follow.")


def read_cell(text: str) -> Place:
    """With the way that the agent faces or the values of a layer, if those follow: 3,1,E or 3,1,R,G."""
    if not (found := _CELL.fullmatch(text)):
        raise InputError(f"Write a cell as ROW,COL, such as 3,1, not '{text[:50]}'.")
    return place_of((int(found[1]), int(found[2]), *filter(None, _BETWEEN.split(found[3]))))


def name_cells(cells: Iterable[Place], most: int = 12) -> str:
    """Cells for a message: "(1,2), (1,3) and 40 more"."""
    listed = list(cells)
    rest = f" and {len(listed) - most} more" if len(listed) > most else ""
    return ", ".join(f"({cell})" for cell in listed[:most]) + rest


class Grid:
    """All that a picture asks of a maze, or of another task that lies on a grid."""

    rows: tuple[str, ...]  # of a maze's symbols
    wrap: bool
    thin_walls: frozenset[tuple[Cell, Cell]] = frozenset()  # between two neighbours, in reading order
    labels: Mapping[Cell, str] = MappingProxyType({})  # the letters that some cells bear
    legend: Mapping[str, str] = MappingProxyType({})  # what symbols and labels mean, where that is not as in a maze

    @property
    def has_heading(self) -> bool:
        return False

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def __getitem__(self, cell: tuple[int, int] | Place) -> Tile:
        return TILES[self.rows[cell[0]][cell[1]]]

    def has(self, tiles: Tile) -> bool:
        """Whether some cell is one of these."""
        return any(SYMBOLS[tile] in row for tile in tiles for row in self.rows)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.height and 0 <= cell.column < self.width

    @property
    def extent_words(self) -> str:
        return f"rows 0 to {self.height - 1} and columns 0 to {self.width - 1}"

    def tiles(self) -> NDArray[np.uint8]:
        """The grid as a new array of `Tile` values."""
        codes = "".join(self.rows).translate({ord(symbol): int(tile) for symbol, tile in TILES.items()})
        return np.frombuffer(codes.encode(), np.uint8).reshape(self.height, self.width).copy()

    def seen(self) -> NDArray[np.uint8]:
        """The same as the agent sees it, with each start as a path."""
        tiles = self.tiles()
        tiles[tiles == Tile.START] = Tile.PATH
        return tiles


@dataclass(frozen=True, init=False)
class Maze(Grid):
    """Rows of `#` wall, `.` path, `F` food, `S` start, `H` pit, and `Q`, `G` for a second kind of wall and of food.

    Beyond the border lie walls, unless the maze wraps around. A maze that is being drawn may still lack food.
    """

    rows: tuple[str, ...]
    wrap: bool
    name: str
    note: str
    moves: MoveSet  # 4 is north, east, south and west; with a heading the agent moves forward or turns
    senses: int  # with 4, it sees only those neighbours

    def __init__(
        self,
        rows: str | Iterable[Any],
        wrap: bool = False,
        name: str = "untitled",
        note: str = "",
        moves: MoveSet = USUAL_COUNT,
        senses: int = USUAL_COUNT,
        *,
        legend: GivenLegend | None = None,
    ) -> None:
        """The rows may be one string with line breaks, nested lists or an array, with the legend's symbols."""
        check_counts(moves, senses)
        if wrap not in (True, False):
            raise InputError(f"wrap must be True or False, not {repr(wrap)[:50]}.")
        if legend or not isinstance(rows, Rows):
            rows = read_rows(rows, legend, wrap)
        vars(self).update(rows=rows, wrap=bool(wrap), name=name, note=note, moves=moves, senses=senses)

    @property
    def layout(self) -> tuple[tuple[str, ...], bool, MoveSet, int]:
        """All that matters to an agent."""
        return *self.drawing, self.moves, self.senses

    @property
    def domain(self) -> Neighbours:
        return neighbours(self.moves, self.senses, self.has(Tile.PIT))

    @property
    def has_heading(self) -> bool:
        return self.moves == HEADING

    @property
    def drawing(self) -> tuple[tuple[str, ...], bool]:
        """What makes it the same maze, whatever the moves and senses."""
        return self.rows, self.wrap

    @property
    def counts(self) -> dict[str, Any]:
        return {"moves": self.moves, "senses": self.senses}

    def changes_from(self, other: "Maze | None") -> tuple[str, ...]:
        """In words such as "four moves", the counts that are not the other's or, without one, the usual."""
        theirs = other.counts if other else dict.fromkeys(self.counts, USUAL_COUNT)
        return tuple(count_words(name, count) for name, count in self.counts.items() if count != theirs[name])

    @property
    def options(self) -> tuple[str, ...]:
        return self.changes_from(None)

    @property
    def with_moves(self) -> str:
        """For the end of a clause: " with four moves", or nothing for the usual eight."""
        return f" with {count_words('moves', self.moves)}" * (self.moves != USUAL_COUNT)

    @property
    def title(self) -> str:
        """Short, for tabs, tables and plots."""
        return self.title_with({name: count for name, count in self.counts.items() if count != USUAL_COUNT})

    def title_with(self, counts: dict[str, MoveSet]) -> str:
        stated = ", ".join(HEADING if count == HEADING else f"{count} {name}" for name, count in counts.items())
        return f"{self.name} ({stated})" if stated else self.name

    def can_take(self, cell: Cell, tile: Tile) -> bool:
        """Whether the cell is a path, or is that already."""
        return self.holds(cell) and bool(self[cell] & (Tile.PATH | (Tile.FOODS if tile is Tile.FOOD else tile)))

    def placing(self, marks: Iterable[tuple[Cell, Tile]]) -> "Maze":
        """With these tiles on what were paths."""
        rows = [list(row) for row in self.rows]
        for cell, tile in marks:
            refusal = f"The {tile.word} cannot be placed at {cell}, which is"
            if not self.holds(cell):
                raise InputError(f"{refusal} outside the maze. That has {self.extent_words}.")
            there = TILES[rows[cell.row][cell.column]]
            if not self.can_take(cell, tile) or there not in (self[cell], tile):
                what = "food" if there & Tile.FOODS else f"a {there.word}"
                raise InputError(f"{refusal} {what}. A cell is ROW,COL, both counted from 0.")
            rows[cell.row][cell.column] = SYMBOLS[tile]
        return replace(self, rows=Rows(map("".join, rows)))

    def shares_name_only(self, other: "Maze") -> bool:
        return self.name == other.name and self.drawing != other.drawing
