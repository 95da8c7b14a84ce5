"""The maze as it is drawn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.maze.neighbours import Neighbours, neighbours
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

MAX_SIDE = 256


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


Place: TypeAlias = Cell | Pose  # the name of a maze's state


def place_of(given: Iterable[Any]) -> Place:
    """From (row, column) or (row, column, facing), where the facing is a letter or a word such as "east"."""
    match tuple(given):
        case (row, column):
            return Cell(row, column)
        case (row, column, facing):
            for way in DIRECTIONS[4]:
                if str(facing).lower() in (way.name.lower(), way.word):
                    return Pose(row, column, way.name)
            raise InputError(f"An agent faces N, E, S or W, not {str(facing)[:50]}.")
    raise InputError("A cell is (row, column). With a heading, the way that the agent faces may follow.")


def name_cells(cells: Iterable[Place], most: int = 12) -> str:
    """Cells for a message: "(1,2), (1,3) and 40 more"."""
    listed = list(cells)
    rest = f" and {len(listed) - most} more" if len(listed) > most else ""
    return ", ".join(f"({cell})" for cell in listed[:most]) + rest


def check_size(height: int, width: int) -> None:
    if height > MAX_SIDE or width > MAX_SIDE:
        raise InputError(f"The maze has {height} rows and {width} columns; the limit is {MAX_SIDE} × {MAX_SIDE}.")


@dataclass(frozen=True)
class Maze:
    """Rows of `#` wall, `.` path, `F` food, `S` start, `H` pit, and `Q`, `G` for a second kind of wall and of food.

    Beyond the border lie walls, unless the maze wraps around. A maze that is being drawn may still lack food.
    """

    rows: tuple[str, ...]
    wrap: bool = False
    name: str = "untitled"
    note: str = ""
    moves: MoveSet = USUAL_COUNT  # 4 is north, east, south and west; with a heading it moves forward or turns
    senses: int = USUAL_COUNT  # with 4, it sees only those neighbours

    def __post_init__(self) -> None:
        check_counts(self.moves, self.senses)
        object.__setattr__(self, "rows", tuple(self.rows))
        if not any(self.rows):
            raise InputError("The maze is empty.")
        check_size(self.height, max(map(len, self.rows)))
        for number, row in enumerate(self.rows):
            if len(row) != self.width:
                raise InputError(
                    f"The maze is ragged at row {number}, column {min(len(row), self.width)}: "
                    f"that row has {len(row)} cells and row 0 has {self.width}."
                )
            if unknown := set(row) - TILES.keys():
                column = min(map(row.index, unknown))
                raise InputError(
                    f"Unknown symbol {row[column]!r} at row {number}, column {column}. "
                    "Use # for a wall, . for a path and F for food."
                )

    @property
    def layout(self) -> tuple[tuple[str, ...], bool, MoveSet, int]:
        """All that matters to an agent."""
        return *self.drawing, self.moves, self.senses

    @property
    def domain(self) -> Neighbours:
        return neighbours(self.moves, self.senses, self.has(Tile.PIT))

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
    def title(self) -> str:
        """Short, for tabs, tables and plots."""
        return self.title_with({name: count for name, count in self.counts.items() if count != USUAL_COUNT})

    def title_with(self, counts: dict[str, MoveSet]) -> str:
        stated = ", ".join(HEADING if count == HEADING else f"{count} {name}" for name, count in counts.items())
        return f"{self.name} ({stated})" if stated else self.name

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def __getitem__(self, cell: tuple[int, int] | Pose) -> Tile:
        return TILES[self.rows[cell[0]][cell[1]]]

    def has(self, tiles: Tile) -> bool:
        """Whether some cell is one of these."""
        return any(SYMBOLS[tile] in row for tile in tiles for row in self.rows)

    def shares_name_only(self, other: "Maze") -> bool:
        return self.name == other.name and self.drawing != other.drawing

    def tiles(self) -> NDArray[np.uint8]:
        """The grid as a new array of `Tile` values."""
        codes = "".join(self.rows).translate({ord(symbol): int(tile) for symbol, tile in TILES.items()})
        return np.frombuffer(codes.encode(), np.uint8).reshape(self.height, self.width).copy()

    def seen(self) -> NDArray[np.uint8]:
        """The same as the agent sees it, with each start as a path."""
        tiles = self.tiles()
        tiles[tiles == Tile.START] = Tile.PATH
        return tiles
