"""Tiles and directions, which all else knows only as a `Domain`'s values, attributes and actions."""

from enum import IntEnum, IntFlag
from typing import Final, Literal, TypeAlias

from alcs.errors import InputError
from alcs.world.domain import Offset


class Tile(IntFlag):
    """A kind of cell or, combined with `|`, a set of kinds. A neighbour's values have these bits."""

    NONE = 0
    PATH = 1
    WALL = 2
    FOOD = 4
    SECOND_WALL = 8
    SECOND_FOOD = 16
    PIT = 32
    START = 64  # the agent sees it as a path
    WALLS = WALL | SECOND_WALL
    FOODS = FOOD | SECOND_FOOD
    PATHS = PATH | START
    USUAL = PATH | WALLS | FOODS  # a neighbour's values in a maze without pits
    ANY = USUAL | PIT

    @property
    def word(self) -> str:
        return str(self.name).lower().replace("_", "-")


TILES = {
    ".": Tile.PATH,
    "#": Tile.WALL,
    "F": Tile.FOOD,
    "Q": Tile.SECOND_WALL,
    "G": Tile.SECOND_FOOD,
    "H": Tile.PIT,
    "S": Tile.START,
}
SYMBOLS = {tile: symbol for symbol, tile in TILES.items()}


class Direction(IntEnum):
    """A neighbour, and the move towards it."""

    N = 0
    NE = 1
    E = 2
    SE = 3
    S = 4
    SW = 5
    W = 6
    NW = 7

    @property
    def offset(self) -> Offset:
        return ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))[self]

    @property
    def arrow(self) -> str:
        return "↑↗→↘↓↙←↖"[self]

    @property
    def word(self) -> str:
        return ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")[self]

    def turned(self, by: "Direction") -> "Direction":
        """Where this lies for an agent that faces that way and not north."""
        return Direction((self + by) % len(Direction))


DIRECTIONS = {8: tuple(Direction), 4: tuple(Direction)[::2]}  # by the number of moves, or of senses
COUNT_WORDS = {8: "eight", 4: "four"}
USUAL_COUNT = 8
HEADING: Final = "heading"  # in the place of a number of moves: forward, turn left and turn right
MoveSet: TypeAlias = int | Literal["heading"]
MOVE_SETS: tuple[MoveSet, ...] = (*DIRECTIONS, HEADING)


def check_counts(moves: MoveSet, senses: int) -> None:
    if type(moves) not in (int, str) or moves not in MOVE_SETS:
        raise InputError(f"The moves must be 8 or 4, or {HEADING}, not {repr(moves)[:50]}.")
    if type(senses) is not int or senses not in DIRECTIONS:
        raise InputError(f"The number of senses must be 8 or 4, not {repr(senses)[:50]}.")


def read_moves(text: str) -> MoveSet:
    """As a user types them, or a file holds them."""
    for each in MOVE_SETS:
        if str(each) == text.strip().lower():
            return each
    raise InputError(f"The moves must be 8 or 4, or {HEADING}, not {text[:50]}.")


def count_words(name: str, count: MoveSet) -> str:
    """For instance "four moves", "eight senses" or "a heading"."""
    return "a heading" if count == HEADING else f"{COUNT_WORDS[count]} {name}"
