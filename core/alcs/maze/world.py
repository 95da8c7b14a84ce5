"""The tables that stand for a maze in learning and reasoning."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import DIRECTIONS, Pattern, Tile

FOOD_REWARD = 1000.0
LEAST_SCORE_LIMIT = 100
_LETTERS = "ABCDEHIJKLMNOPRSTUVWXYZ"  # F, G and Q are tiles


@dataclass(frozen=True, eq=False)
class World:
    """A maze's path and food cells, numbered in reading order, with what each looks like and where moves lead.

    With probability `slip` a move is replaced by one drawn uniformly from all eight, the intended one included.
    """

    cells: tuple[Cell, ...]
    perceptions: tuple[Pattern, ...]  # the distinct ones, in the order of their first cell
    sees: NDArray[np.int32]  # cell -> index in `perceptions`
    moves: NDArray[np.int32]  # cell, direction -> cell; a wall leaves the agent in place
    food: NDArray[np.bool_]  # cell -> whether entering it ends the trial
    distance: NDArray[np.int32]  # cell -> fewest moves to food, or -1. For analysis: no learner may read it
    starts: NDArray[np.int32]  # the path cells that can reach food
    slip: float

    @classmethod
    def of(cls, maze: Maze, slip: float = 0.0) -> "World":
        if not 0 <= slip <= 1:
            raise InputError(f"The slip is a probability from 0 to 1, not {slip}.")
        tiles = maze.tiles()
        if not (tiles & Tile.FOODS).any():
            raise InputError(f"The maze {maze.name} has no food. Mark a cell with F.")
        rows, columns = np.nonzero(tiles & Tile.WALLS == 0)
        numbers = np.full(tiles.shape, -1, np.int32)
        numbers[rows, columns] = own = np.arange(len(rows), dtype=np.int32)

        def around(grid: NDArray[np.integer], beyond: int) -> NDArray[np.integer]:
            padded = np.pad(grid, 1, "wrap") if maze.wrap else np.pad(grid, 1, constant_values=beyond)
            offsets = (direction.offset for direction in DIRECTIONS)
            return np.stack([padded[rows + 1 + down, columns + 1 + right] for down, right in offsets], axis=1)

        neighbours = around(numbers, -1)
        moves = np.where(neighbours < 0, own[:, None], neighbours).astype(np.int32)
        seen: dict[int, int] = {}
        sees = [seen.setdefault(bits, len(seen)) for bits in around(tiles, Tile.WALL).view("<i8").ravel().tolist()]
        food = tiles[rows, columns] & Tile.FOODS != 0
        distance = _distances(moves, food)
        starts = np.flatnonzero(distance > 0).astype(np.int32)
        if not len(starts):
            raise InputError(f"No path cell of the maze {maze.name} can reach food.")
        cells = tuple(map(Cell, rows.tolist(), columns.tolist()))
        perceptions = tuple(map(Pattern, seen))
        return cls(cells, perceptions, np.array(sees, np.int32), moves, food, distance, starts, float(slip))

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        return {cell: number for number, cell in enumerate(self.cells)}

    @cached_property
    def perception_bits(self) -> NDArray[np.int64]:
        return np.array(self.perceptions, np.int64)

    @cached_property
    def groups(self) -> dict[Pattern, list[int]]:
        """The start cells by perception. Those that share one are aliased."""
        groups: dict[Pattern, list[int]] = {}
        for start in self.starts.tolist():
            groups.setdefault(self.perception(start), []).append(start)
        return groups

    @cached_property
    def aliases(self) -> dict[Pattern, str]:
        """A label for each aliased perception, the same in every picture: A, B, ... Z, AA, AB, ..."""
        aliased = (perception for perception, cells in self.groups.items() if len(cells) > 1)
        return {perception: _letters(index) for index, perception in enumerate(aliased)}

    @cached_property
    def score_limit(self) -> int:
        """The steps after which a trial of any frozen policy has failed."""
        return max(LEAST_SCORE_LIMIT, 4 * int(self.distance.max()))

    @property
    def unreachable(self) -> tuple[Cell, ...]:
        return tuple(self.cells[number] for number in np.flatnonzero(self.distance < 0))

    def perception(self, number: int) -> Pattern:
        return self.perceptions[int(self.sees[number])]


def path_number(maze: Maze, world: World, cell: Cell) -> int:
    """The number of a cell that the user named, which must be one where the agent can decide."""
    if not (0 <= cell.row < maze.height and 0 <= cell.column < maze.width):
        raise InputError(
            f"Cell {cell} is outside the maze, which has rows 0 to {maze.height - 1} and columns 0 to {maze.width - 1}."
        )
    if maze[cell] is not Tile.PATH:
        raise InputError(f"Cell {cell} is {'food' if maze[cell] & Tile.FOODS else 'a wall'}. Choose a path cell.")
    return world.numbers[cell]


def _letters(index: int) -> str:
    before, last = divmod(index, len(_LETTERS))
    return (_letters(before - 1) if before else "") + _LETTERS[last]


def _distances(moves: NDArray[np.int32], food: NDArray[np.bool_]) -> NDArray[np.int32]:
    """Breadth first from the food, which works because every move can be walked back."""
    neighbours = moves.tolist()
    distance = np.where(food, 0, -1).tolist()
    queue = deque(np.flatnonzero(food).tolist())
    while queue:
        cell = queue.popleft()
        for neighbour in neighbours[cell]:
            if distance[neighbour] < 0:
                distance[neighbour] = distance[cell] + 1
                queue.append(neighbour)
    return np.array(distance, np.int32)
