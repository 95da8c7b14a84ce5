"""Tiles and directions, which all else knows only as a `Domain`'s values, attributes and actions."""

from enum import IntEnum, IntFlag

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
    WALLS = WALL | SECOND_WALL
    FOODS = FOOD | SECOND_FOOD
    ANY = PATH | WALLS | FOODS

    @property
    def word(self) -> str:
        return str(self.name).lower().replace("_", "-")


TILES = {".": Tile.PATH, "#": Tile.WALL, "F": Tile.FOOD, "Q": Tile.SECOND_WALL, "G": Tile.SECOND_FOOD}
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


DIRECTIONS = {8: tuple(Direction), 4: tuple(Direction)[::2]}  # by the number of moves, or of senses
COUNT_WORDS = {8: "eight", 4: "four"}
USUAL_COUNT = 8


def check_counts(moves: int, senses: int) -> None:
    for name, count in ("moves", moves), ("senses", senses):
        if type(count) is not int or count not in DIRECTIONS:
            raise InputError(f"The number of {name} must be 8 or 4, not {repr(count)[:50]}.")
