"""Mazes as text. Reading takes two steps: `drafting` finds the grid, and `draft` gives its symbols their meaning."""

import csv
import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from operator import index
from pathlib import Path
from typing import Any

import webencodings

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze
from alcs.maze.legend import GivenLegend, legend_text, read_legend
from alcs.maze.senses import TILES, USUAL_COUNT, MoveSet, Tile
from alcs.maze.symbols import FROZEN_LAKE, OURS
from alcsviz.formats.files import read_file
from alcsviz.formats.library import builtin_like
from alcsviz.formats.mazes.draft import NO_OPTIONS, Draft, MazeOptions, Reading
from alcsviz.formats.mazes.drafting import MAX_BYTES, draft_of
from alcsviz.formats.mazes.header import NEARLY_WRAP
from alcsviz.text import legible

GivenMaze = Maze | Path | str
GivenCells = Iterable[int] | Iterable[Iterable[int]]  # one cell, or several


def load_maze(
    name_or_path: str | Path,
    wrap: bool | None = None,
    *,
    moves: MoveSet | None = None,
    senses: int | None = None,
    legend: GivenLegend | None = None,
    food: GivenCells = (),
    start: GivenCells = (),
) -> Maze:
    """The maze in a file or, if there is no such file, the built-in one of that name. Options override the file."""
    marks = [(cell, tile) for given, tile in ((food, Tile.FOOD), (start, Tile.START)) for cell in _cells(given)]
    return chosen_maze(name_or_path, MazeOptions(wrap, moves, senses, read_legend(legend), marks))


def _cells(given: Any) -> list[Cell]:
    try:
        cells = list(given)
        several = cells if all(isinstance(each, Iterable) for each in cells) else [cells]
        return [Cell(*map(index, each)) for each in several]
    except TypeError:
        raise InputError(f"Give a cell as (row, column), or a list of those, not {repr(given)[:50]}.") from None


def chosen_maze(maze: GivenMaze, options: MazeOptions = NO_OPTIONS, *, like: Maze | None = None) -> Maze:
    return read_maze(maze, options, like=like).maze


def read_maze(maze: GivenMaze, options: MazeOptions = NO_OPTIONS, *, like: Maze | None = None) -> Reading:
    """A maze with the options that are given. `like` is that of a run, whose agent keeps its moves and senses."""
    if isinstance(maze, str) and not means_file(maze):
        maze = builtin_like(maze, like)
    if isinstance(maze, Maze):
        return draft_from(maze).read(maze.name, options)
    if not isinstance(maze, str | os.PathLike):
        raise InputError(f"Give a maze's name, its file or a Maze. Maze(…) makes one of this {type(maze).__name__}.")
    with drafted(path := Path(maze)) as draft:
        return draft.read(path.stem, options, like)


@contextmanager
def drafted(path: Path) -> Iterator[Draft]:
    """An error in reading the draft names the file too."""
    text = read_text(path)
    try:
        yield draft_of(text)
    except InputError as error:
        raise type(error)(f"{path}: {error}") from error


def draft_from(maze: Maze) -> Draft:
    return Draft(maze.rows, {"wrap": maze.wrap, **maze.counts}, note=maze.note, conventions=[OURS])


def read_text(path: Path) -> str:
    return webencodings.decode(read_file(path, MAX_BYTES), "utf-8")[0]


def means_file(argument: str) -> bool:
    has_folder_or_extension = re.search(r"[/\\]|\.[A-Za-z]+$", argument)
    return bool(has_folder_or_extension) or os.path.isfile(argument)  # noqa: PTH113 (Path's raises on a long name)


def maze_text(maze: Maze) -> str:
    return "".join(f"{line}\n" for line in (*_header(maze), *maze.rows))


def maze_csv(maze: Maze) -> str:
    """Our symbols, a cell a column: numbers could tell neither the second kinds nor the wrap."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([*([line] for line in _header(maze)), *maze.rows])
    return text.getvalue()


def _header(maze: Maze) -> list[str]:
    notes = [f"note: {legible(line)}".rstrip() for line in maze.note.splitlines()]
    symbols = sorted(set("".join(maze.rows)))
    like_lake = FROZEN_LAKE.explains(symbols)
    legend = [f"legend {legend_text({each: TILES[each] for each in symbols})}"] * like_lake
    counts = [f"{name} {count}" for name, count in maze.counts.items() if count != USUAL_COUNT or like_lake]
    is_in_doubt = NEARLY_WRAP.search(maze.note.lower())
    return notes + legend + counts + (["wrap"] if maze.wrap else ["no wrap"] if is_in_doubt else [])
