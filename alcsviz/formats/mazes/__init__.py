"""Mazes as text: reading our notation and other people's, and writing ours."""

import csv
import io
import json
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.maze.senses import USUAL_COUNT
from alcsviz.formats.files import read_file
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.mazes.header import read_header
from alcsviz.formats.mazes.notations import NEARLY_WRAP, read_grid
from alcsviz.text import legible

MAX_BYTES = 2 * 2**20  # the largest maze takes 1.6 MB as numpy.savetxt writes it


def parse_maze(text: str, name: str = "untitled", wrap: bool | None = None, *, like: Maze | None = None) -> Maze:
    """A maze in any known notation. `wrap` overrides what the text says or its notation implies.

    Where the text says nothing of the moves or the senses, they are those of `like`, or else eight.
    """
    if len(text) > MAX_BYTES:
        raise InputError(f"The text is larger than the limit of {MAX_BYTES // 2**20} MB for a maze.")
    if "\0" in text:
        raise InputError("This is not plain text. Save the maze as text or CSV.")
    lines, said = read_header(text.splitlines())
    rows, wrap, note = read_grid(lines, wrap)
    return Maze(rows, wrap, name, note, **{**_counts(like), **said})


def load_maze(
    name_or_path: str | Path, wrap: bool | None = None, *, moves: int | None = None, senses: int | None = None
) -> Maze:
    """The maze in a file or, if there is no such file, the built-in one of that name. Options override the file."""
    return chosen_maze(name_or_path, wrap, moves, senses)


def chosen_maze(
    maze: Maze | Path | str,
    wrap: bool | None = None,
    moves: int | None = None,
    senses: int | None = None,
    *,
    like: Maze | None = None,
) -> Maze:
    """A maze with the options that are given. `like` is that of a run, whose agent keeps its moves and senses."""
    if isinstance(maze, str) and not means_file(maze):
        maze = builtin_maze(maze)
        maze = replace(
            maze, **{name: count for name, count in _counts(like).items() if maze.counts[name] == USUAL_COUNT}
        )
    elif not isinstance(maze, Maze):
        text = read_text(path := Path(maze))
        try:
            maze = parse_maze(text, path.stem, wrap, like=like)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
    given: dict[str, Any] = {"wrap": wrap, "moves": moves, "senses": senses}
    return replace(maze, **{name: value for name, value in given.items() if value is not None})


def _counts(maze: Maze | None) -> dict[str, Any]:
    return maze.counts if maze else {}


def read_text(path: Path) -> str:
    data = read_file(path, MAX_BYTES)
    return data.decode(json.detect_encoding(data), "replace")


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
    is_in_doubt = NEARLY_WRAP.search(maze.note.lower())
    counts = [f"{name} {count}" for name, count in maze.counts.items() if count != USUAL_COUNT]
    return notes + counts + (["wrap"] if maze.wrap else ["no wrap"] if is_in_doubt else [])
