"""From a grid to a world."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import DIRECTIONS, Direction, Tile
from alcs.world.world import GOES_ON, SUCCESS, World, numbered

FOOD_REWARD = 1000.0


def world_of(maze: Maze, slip: float = 0.0) -> World:
    """The states are the path and food cells in reading order, and the starts those paths that can reach food.

    A move into a wall leaves the agent in place, and so does any move from food.
    """
    tiles = maze.tiles()
    if not (tiles & Tile.FOODS).any():
        raise InputError(f"The maze {maze.name} has no food. Mark a cell with F.")
    rows, columns = np.nonzero(tiles & Tile.WALLS == 0)
    numbers = np.full(tiles.shape, -1, np.int32)
    numbers[rows, columns] = own = np.arange(len(rows), dtype=np.int32)

    def around(grid: NDArray[np.integer], beyond: int, directions: Iterable[Direction]) -> NDArray[np.int64]:
        padded = np.pad(grid, 1, "wrap") if maze.wrap else np.pad(grid, 1, constant_values=beyond)
        offsets = (direction.offset for direction in directions)
        return np.stack([padded[rows + 1 + down, columns + 1 + right] for down, right in offsets], 1, dtype=np.int64)

    food = tiles[rows, columns] & Tile.FOODS != 0
    neighbours = around(numbers, -1, DIRECTIONS[maze.moves])
    following = np.where((neighbours < 0) | food[:, None], own[:, None], neighbours).astype(np.int32)[:, :, None]
    seen = (around(tiles, Tile.WALL, DIRECTIONS[maze.senses]) << maze.domain.shifts).sum(axis=1)
    world = World(
        maze.domain,
        tuple(map(Cell, rows.tolist(), columns.tolist())),
        own[~food],
        *numbered(seen.tolist()),
        next=following,
        probability=np.ones(following.shape),
        reward=FOOD_REWARD * food[following],
        ends=np.where(food[following], SUCCESS, GOES_ON).astype(np.int8),
        slip=float(slip),
    )
    starts = own[world.distance > 0]
    if not len(starts):
        with_moves = " with four moves" * (maze.moves == 4)
        raise InputError(f"No path cell of the maze {maze.name} can reach food{with_moves}.")
    return world if len(starts) == len(world.starts) else replace(world, starts=starts)
