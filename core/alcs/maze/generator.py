"""Random mazes in which every path cell can reach the food."""

import heapq
import math
from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.maze.rows import Rows, check_size
from alcs.maze.senses import DIRECTIONS, HEADING, SYMBOLS, USUAL_COUNT, MoveSet, Tile, check_counts

MIN_SIDE = 3
_SWAPS = 30_000  # tried at most, whatever the size
_DETOUR = 150  # cells searched for a way round a new wall
_CROWDING = 0.5  # what an open neighbour costs at first, in aliased cells: it keeps corridors from becoming rooms
_CLOSE_ENOUGH = 0.01


class Generated(NamedTuple):
    maze: Maze
    walls: float  # the share of all cells
    aliasing: float  # the share of path cells that look like another or, with a heading, like themselves turned
    missed: bool  # no maze was found with the aliasing asked for, to within a cell or a hundredth

    @property
    def summary(self) -> str:
        reached = f"{self.walls:.0%} of the cells are walls and {self.aliasing:.0%} of the path cells are aliased."
        return reached + " That is the nearest found; another size or wall density may come closer." * self.missed


def generate(
    height: int,
    width: int,
    *,
    walls: float = 0.4,
    aliasing: float | None = None,
    seed: int = 0,
    wrap: bool = False,
    moves: MoveSet = USUAL_COUNT,
    senses: int = USUAL_COUNT,
) -> Generated:
    """A maze with one food and that share of walls, rearranged towards that share of aliased path cells, if given."""
    check_size(height, width)
    check_counts(moves, senses)
    if min(height, width) < MIN_SIDE:
        raise InputError(f"A generated maze needs at least {MIN_SIDE} rows and columns, not {height} × {width}.")
    for name, share in ("wall density", walls), ("aliasing", aliasing or 0):
        if not 0 <= share <= 1:
            raise InputError(f"The {name} is a share from 0 to 1, not {share}.")
    paths = height * width - round(walls * height * width) - 1
    if paths < 1:
        raise InputError(f"A wall density of {walls} leaves no room for food and a path in {height} × {width} cells.")

    random = Random(str(seed))  # as a number, a negative seed would repeat the positive one
    layout = _Layout(height, width, wrap, moves, senses)
    _carve(layout, paths, random)
    tiles, aliased = layout.tiles, layout.aliased
    if aliasing is not None:
        tiles, aliased = _anneal(layout, aliasing * paths, random)
    symbols = "".join(SYMBOLS[tile] for tile in tiles)
    rows = Rows(symbols[start : start + width] for start in range(0, len(symbols), width))
    asked = "any" if aliasing is None else aliasing
    note = f"Generated with seed {seed}, wall density {walls} and aliasing {asked}."
    maze = Maze(rows, wrap, f"Random{height}x{width}-{seed}", note, moves, senses)
    missed = aliasing is not None and abs(aliased - aliasing * paths) > max(1, _CLOSE_ENOUGH * paths)
    return Generated(maze, 1 - (paths + 1) / len(tiles), aliased / paths, missed)


class _Layout:
    """Cells by number, all walls at first, with the count of aliased cells kept up as they change."""

    def __init__(self, height: int, width: int, wrap: bool, moves: MoveSet, senses: int) -> None:
        @cache
        def around(count: int) -> list[dict[int, int]]:
            offsets = [direction.offset for direction in DIRECTIONS[count]]
            return [
                {
                    (row + down) % height * width + (column + right) % width: direction
                    for direction, (down, right) in enumerate(offsets)
                    if wrap or (0 <= row + down < height and 0 <= column + right < width)
                }
                for row in range(height)
                for column in range(width)
            ]

        self.tiles = [Tile.WALL] * (height * width)
        self.beside, self._sensed = around(4), around(senses)
        self._reached = around(4 if moves == HEADING else moves)
        self._senses, self._turns = senses, moves == HEADING
        self.aliased = 0
        self._looks = [0] * len(self.tiles)  # a byte a neighbour: how it differs from a wall
        self._cells_per_look = Counter[int]()

    def put(self, cell: int, tile: Tile) -> None:
        change = int(tile) ^ int(self.tiles[cell])
        self._count(cell, -1)
        self.tiles[cell] = tile
        self._count(cell, +1)
        for neighbour, direction in self._sensed[cell].items():
            self._count(neighbour, -1)
            self._looks[neighbour] ^= change << 8 * direction
            self._count(neighbour, +1)

    def _count(self, cell: int, step: int) -> None:
        if self.tiles[cell] is Tile.PATH:
            look, repeats = _upright(self._looks[cell], self._senses) if self._turns else (self._looks[cell], False)
            before = self._cells_per_look[look]
            after = self._cells_per_look[look] = before + step
            self.aliased += step if repeats else after * (after > 1) - before * (before > 1)

    def exits(self, cell: int) -> list[int]:
        return [neighbour for neighbour in self._reached[cell] if self.tiles[neighbour] is not Tile.WALL]

    def has_detour(self, wall: int) -> bool:
        """Whether the open cells beside a wall reach each other within a short search."""
        first, *others = self.exits(wall)
        wanted, queue, seen = set(others), [first], {first}
        for cell in queue:
            wanted.discard(cell)
            if not wanted or len(seen) > _DETOUR:
                break
            fresh = [each for each in self.exits(cell) if each not in seen]
            queue += fresh
            seen.update(fresh)
        return wanted <= seen


@cache
def _upright(look: int, senses: int) -> tuple[int, bool]:
    """One number for a look in all four facings, and whether two of those are the same."""
    tiles = look.to_bytes(senses)
    facings = {tiles[turn:] + tiles[:turn] for turn in range(0, senses, senses // 4)}
    return int.from_bytes(min(facings)), len(facings) < 4


def _carve(layout: _Layout, paths: int, random: Random) -> None:
    """Dig outwards from the food, preferring walls with few open neighbours, which makes corridors before rooms."""
    luck = [3 * random.random() for _ in layout.tiles]
    frontier = [(0.0, random.randrange(len(layout.tiles)))]
    met = {frontier[0][1]}
    dug = 0
    while dug <= paths:
        priority, cell = heapq.heappop(frontier)
        if (crowded := len(layout.exits(cell)) + luck[cell]) > priority:
            heapq.heappush(frontier, (crowded, cell))
            continue
        layout.put(cell, Tile.PATH if dug else Tile.FOOD)
        dug += 1
        for neighbour in layout.beside[cell]:
            if neighbour not in met:
                met.add(neighbour)
                heapq.heappush(frontier, (0.0, neighbour))


def _anneal(layout: _Layout, target: float, random: Random) -> tuple[list[Tile], int]:
    """Swap walls with paths, never cutting the maze in two. Returns the tiles that came nearest, and their aliasing."""
    walls, paths = ([cell for cell, tile in enumerate(layout.tiles) if tile is kind] for kind in (Tile.WALL, Tile.PATH))
    best, best_aliased = layout.tiles.copy(), layout.aliased
    for swap in range(_SWAPS if walls else 0):
        if abs(best_aliased - target) <= 0.5:
            break
        w, p = random.randrange(len(walls)), random.randrange(len(paths))
        wall, path = walls[w], paths[p]
        if layout.exits(wall) in ([], [path]):
            continue
        temperature = 0.1 + 0.5 * (1 - swap / _SWAPS)
        tolerated = abs(layout.aliased - target) - temperature * math.log(1 - random.random())
        tolerated -= _CROWDING * (1 - swap / _SWAPS) * (len(layout.exits(wall)) - len(layout.exits(path)))
        layout.put(wall, Tile.PATH)
        layout.put(path, Tile.WALL)
        if abs(layout.aliased - target) <= tolerated and layout.has_detour(path):
            walls[w], paths[p] = path, wall
            if abs(layout.aliased - target) < abs(best_aliased - target):
                best, best_aliased = layout.tiles.copy(), layout.aliased
        else:
            layout.put(path, Tile.PATH)
            layout.put(wall, Tile.WALL)
    return best, best_aliased
