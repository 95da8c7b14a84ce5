"""Small random mazes with pits, starts and any moves."""

from itertools import product
from random import Random

from alcs.maze.grid import Maze
from tests.alcs.maze import walking

ALL_COUNTS = tuple(product((8, 4, "heading"), (8, 4)))  # of moves and of senses


def drawn_maze(seed, moves, senses, height=3, width=4, tiles="......##H"):
    """Half of them have marked starts, and a third wrap."""
    chance = Random(seed)
    while True:
        symbols = chance.choices(tiles, k=height * width)
        for at, symbol in zip(
            chance.sample(range(len(symbols)), 4), "FSSS"[: chance.choice((1, 1, 2, 4))], strict=False
        ):
            symbols[at] = symbol
        rows = tuple("".join(symbols[at : at + width]) for at in range(0, len(symbols), width))
        maze = Maze(rows, wrap=seed % 3 == 0, moves=moves, senses=senses)
        if (starts := walking.starts(maze)) and walking.distances(maze).keys() >= set(starts):
            return maze
