"""Mazes such as a newcomer draws first: rooms, long corridors and few walls. And how to follow advice."""

import alcsviz

_DRAWINGS = {
    "room": "######### #......F# #.......# #.......# #.......# #.......# #########",
    "hall": (
        "########### #.........# #.........# #.........# #....F....# #.........# #.........# #.........# ###########"
    ),
    "two rooms": "########### #....#....# #....#..F.# #.........# #....#....# #....#....# ###########",
    "four rooms": (
        "########### #....#....# #.........# #....#..F.# ##.####.### #....#....# #.........# #....#....# ###########"
    ),
    "corridor": "############# #.....F.....# #############",
    "snake": "######### #.......# #######.# #.......# #.####### #......F# #########",
    "ring": "######### #.......# #.#####.# #.#####.# #.#####.# #...F...# #########",
    "comb": "########### #.........# #.#.#.#.#.# #.#.#.#.#.# #.#.#.#.#F# ###########",
    "spiral": "######### #S......# #######.# #.....#.# #.#F###.# #.......# #########",
}
FIRST_MAZES = {name: alcsviz.Maze(drawing.split(), name=name) for name, drawing in _DRAWINGS.items()}


def follow(run, remedy):
    """As docs/reference/api.md says."""
    if remedy.system:
        return alcsviz.train(remedy.system, run.maze, seed=run.seed, slip=run.slip, settings=remedy.settings)
    return alcsviz.resume(run, more=remedy.more, settings=remedy.settings)
