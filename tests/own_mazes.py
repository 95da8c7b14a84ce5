"""Mazes with starts, pits and a heading, as people outside the field draw them."""

from dataclasses import replace
from random import Random

from alcs.maze.grid import Maze
from alcs.maze.senses import HEADING
from alcs.maze.tables import world_of
from alcsviz.formats.library import builtin_maze

LAKE4 = Maze(("S...", ".H.H", "...H", "H..F"), name="FrozenLake4", moves=4)
LAKE8 = Maze(
    ("S.......", "........", "...H....", ".....H..", "...H....", ".HH...H.", ".H..H.H.", "...H...F"),
    name="FrozenLake8",
    moves=4,
)
CLIFF = Maze(("." * 12,) * 3 + ("S" + "H" * 10 + "F",), name="Cliff", moves=4)
PITS = Maze(("#######", "#..H.F#", "#.#.#.#", "#H....#", "#..#H.#", "#######"), name="Pits")
PITS_WITH_HEADING = replace(PITS, moves=HEADING)


def with_tile(maze, cell, symbol):
    row, column = cell
    rows = list(maze.rows)
    rows[row] = rows[row][:column] + symbol + rows[row][column + 1 :]
    return replace(maze, rows=tuple(rows))


def far_start(maze, **changes):
    """A maze or a built-in one's name, with a single start as far from food as can be."""
    maze = replace(builtin_maze(maze) if isinstance(maze, str) else maze, **changes)
    world = world_of(maze)
    start = world.places[world.starts[world.distance[world.starts].argmax()]]
    return replace(with_tile(maze, start, "S"), name=f"{maze.name}+S")


def corridors(side, seed, moves=4):
    """The usual maze of course work: a tree of corridors, with the start and the food in opposite corners."""
    random, tiles, trail = Random(seed), [["#"] * side for _ in range(side)], [(1, 1)]
    tiles[1][1] = "S"
    while trail:
        row, column = trail[-1]
        beyond = [(row + down, column + right) for down, right in ((-2, 0), (0, 2), (2, 0), (0, -2))]
        if new := [(r, c) for r, c in beyond if 0 < r < side and 0 < c < side and tiles[r][c] == "#"]:
            r, c = random.choice(new)
            tiles[r][c] = tiles[(row + r) // 2][(column + c) // 2] = "."
            trail.append((r, c))
        else:
            trail.pop()
    tiles[-2][-2] = "F"
    return Maze(tuple(map("".join, tiles)), name=f"Corridors{side}-{seed}", moves=moves)
