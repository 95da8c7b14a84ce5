"""Patterns and moves of the usual maze, with eight senses and eight moves, as tests spell them."""

from alcs.maze.neighbours import neighbours
from alcs.maze.senses import TILES, Tile

EIGHT = neighbours(8, 8)
ANYTHING = EIGHT.anything
N, NE, E, SE, S, SW, W, NW = MOVES = tuple(range(8))


def parse(text, domain=EIGHT):
    """From a maze symbol for each neighbour, clockwise from north, with `?` for any tile and `-` for none."""
    return domain.join({"?": Tile.USUAL, "-": Tile.NONE, **TILES}[symbol] for symbol in text)
