"""From a grid to a world."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze, Pose, name_cells
from alcs.maze.senses import DIRECTIONS, HEADING, Direction, Tile
from alcs.world.noise import Noise
from alcs.world.world import FAILURE, GOES_ON, SUCCESS, World, numbered

FOOD_REWARD = 1000.0
_FACINGS = DIRECTIONS[4]


def world_of(maze: Maze, slip: float = 0.0) -> World:
    """The states are the cells that are no walls, in reading order. With a heading each is four, clockwise from north.

    A move into a wall leaves the agent in place, and so does any move from food or from a pit.
    """
    tiles = maze.seen()
    if not (tiles & Tile.FOODS).any():
        raise InputError(f"The maze {maze.name} has no food. Mark a cell with F, or place one with --food ROW,COL.")
    rows, columns = np.nonzero(tiles & Tile.WALLS == 0)
    numbers = np.full(tiles.shape, -1, np.int32)
    numbers[rows, columns] = own = np.arange(len(rows), dtype=np.int32)
    cells, here = tuple(map(Cell, rows.tolist(), columns.tolist())), tiles[rows, columns]

    def around(grid: NDArray[np.integer], beyond: int, directions: Iterable[Direction]) -> NDArray[np.int64]:
        padded = np.pad(grid, 1, "wrap") if maze.wrap else np.pad(grid, 1, constant_values=beyond)
        offsets = (direction.offset for direction in directions)
        return np.stack([padded[rows + 1 + down, columns + 1 + right] for down, right in offsets], 1, dtype=np.int64)

    def reached(directions: Iterable[Direction]) -> NDArray[np.int64]:
        neighbours = around(numbers, -1, directions)
        return np.where(neighbours < 0, own[:, None], neighbours)

    states: tuple[Cell | Pose, ...] = cells
    if maze.moves == HEADING:
        ways, first = np.arange(count := len(_FACINGS)), own[:, None] * count
        turns = (first + (ways + turn) % count for turn in (-1, 1))
        following = np.stack([reached(_FACINGS) * count + ways, *turns], 2).reshape(len(own) * count, -1)
        views = (around(tiles, Tile.WALL, (each.turned(way) for each in DIRECTIONS[maze.senses])) for way in _FACINGS)
        sensed = np.stack([np.c_[view, here] for view in views], 1).reshape(len(following), -1)
        states = tuple(Pose(*cell, way.name) for cell in cells for way in _FACINGS)
    else:
        count, following = 1, reached(DIRECTIONS[maze.moves])
        sensed = around(tiles, Tile.WALL, DIRECTIONS[maze.senses])

    ends = np.select([here & Tile.FOODS != 0, here == Tile.PIT], [SUCCESS, FAILURE], GOES_ON).repeat(count)
    following = np.where(ends[:, None] == GOES_ON, following, np.c_[: len(states)]).astype(np.int32)[:, :, None]
    marked = own[maze.tiles()[rows, columns] == Tile.START]
    world = World(
        maze.domain,
        states,
        count * (marked if len(marked) else own[here == Tile.PATH]),
        *numbered((sensed << maze.domain.shifts).sum(axis=1).tolist()),
        next=following,
        probability=np.ones(following.shape),
        reward=FOOD_REWARD * (ends[following] == SUCCESS),
        ends=ends[following].astype(np.int8),
        slip=Noise(slip).checked().slip,
        places=tuple(each.cell for each in states),
    )
    feeds = world.distance[world.starts] > 0
    with_moves = maze.with_moves
    if len(marked) and not feeds.all():
        stranded = name_cells(cells[each] for each in marked[~feeds])
        raise InputError(f"In the maze {maze.name}, no food can be reached{with_moves} from the start at {stranded}.")
    if not feeds.any():
        raise InputError(f"No path cell of the maze {maze.name} can reach food{with_moves}.")
    return world if feeds.all() else replace(world, starts=world.starts[feeds])
