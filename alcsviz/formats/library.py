"""The literature's mazes, which are built in."""

import csv
from dataclasses import replace
from functools import cache

from alcs.errors import pick
from alcs.maze.grid import Maze
from alcs.maze.rows import Rows
from alcs.maze.senses import HEADING, USUAL_COUNT, MoveSet
from alcs.task.task import Base
from alcsviz_resources import FOLDER

_MAZES = FOLDER / "mazes"


@cache
def _index() -> dict[str, dict[str, str]]:
    return {row["name"]: row for row in csv.DictReader((_MAZES / "index.csv").read_text("utf-8").splitlines())}


def maze_names() -> list[str]:
    return list(_index())


def benchmark_names() -> list[str]:
    """The 23 mazes of the BEACS paper."""
    return [name for name, row in _index().items() if row["in_benchmark"] == "yes"]


def maze_source(name: str) -> str:
    return _index()[name]["source"]


@cache
def builtin_maze(name: str) -> Maze:
    name = pick("maze", name, _index())
    lines = (_MAZES / f"{name}.txt").read_text("utf-8").splitlines()
    wrap, has_heading = "wrap" in lines, f"moves {HEADING}" in lines
    rows, note = Rows(lines[wrap + has_heading :]), f"As described in {maze_source(name)}."
    return Maze(rows, wrap, name, note, HEADING if has_heading else USUAL_COUNT)


def builtin_like(name: str, like: Maze | None) -> Maze:
    """With the other maze's moves and senses, unless it has unusual ones of its own."""
    maze, kept = builtin_maze(name), like.counts.items() if like else ()
    return replace(maze, **{each: count for each, count in kept if maze.counts[each] == USUAL_COUNT})


def stated_counts(maze: Maze) -> dict[str, MoveSet]:
    """The moves and senses that do not go without saying: unusual ones, and any that its name would belie."""
    own = builtin_maze(maze.name).counts if maze.name in _index() else maze.counts
    return {name: count for name, count in maze.counts.items() if not count == own[name] == USUAL_COUNT}


def full_title(maze: Base) -> str:
    """`Maze.title`, but a built-in maze that has lost its heading says so: "Maze228 (8 moves)"."""
    return maze.title_with(stated_counts(maze)) if isinstance(maze, Maze) else maze.title
