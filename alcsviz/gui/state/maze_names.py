"""What a maze may be called, and what becomes of its runs when it gets another name."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.task.task import Base
from alcsviz.formats.gym import PREFIX, SHIPPED
from alcsviz.formats.library import builtin_maze, full_title, maze_names
from alcsviz.text import legible

LONGEST_NAME = 80
_NO_TITLE = re.compile(r"[Uu]ntitled( \d+)?|\S+ copy")


def title_of(base: Base) -> str:
    return full_title(base) if isinstance(base, Maze) else base.title


def is_builtin(maze: Base) -> bool:
    return maze.name in maze_names() and maze.layout == builtin_maze(maze.name).layout


def is_shipped(base: Base) -> bool:
    """Whether it is one of the tasks that the library offers from Gymnasium."""
    return not isinstance(base, Maze) and base.source.removeprefix(PREFIX) in SHIPPED


def has_builtin_drawing(maze: Base) -> bool:
    return maze.name in maze_names() and maze.drawing == builtin_maze(maze.name).drawing


def _origin_note(name: str) -> str:
    return f"Edited from {name}."


def as_copy(maze: Maze) -> Maze:
    """For a built-in maze with another drawing."""
    return replace(maze, name=f"{maze.name} copy", note=_origin_note(maze.name))


def honestly_named(maze: Maze) -> Maze:
    """No other drawing passes for a built-in maze."""
    is_mistakable = maze.name in maze_names() and not has_builtin_drawing(maze)
    return replace(maze, name=f"{maze.name} copy") if is_mistakable else maze


def comes_from(maze: Maze, other: Maze) -> bool:
    """Whether it is the other maze, edited or not."""
    return maze.name == other.name or _origin_note(other.name) in maze.note.splitlines()


def with_name(maze: Maze, typed: str, others: Iterable[Base]) -> Maze:
    """The maze under the name that the user typed. `others` are the open mazes and those of the runs."""
    name = " ".join(legible(typed).split())
    if name == maze.name:
        return maze
    if not any(each.isprintable() for each in name.replace(" ", "")):
        raise InputError("A maze needs a name.")
    for builtin in map(builtin_maze, maze_names()):
        if builtin.name.casefold() == name.casefold():
            if builtin.drawing != maze.drawing:
                raise InputError(f"{builtin.name} is a built-in maze with another drawing. Choose another name.")
            return replace(builtin, **maze.counts)
    if any(other.name == name and other.drawing != maze.drawing for other in others):
        raise InputError("Another maze in this workspace has that name. Choose another.")
    return replace(maze, name=name, note=_origin_note(maze.name) if has_builtin_drawing(maze) else maze.note)


def as_saved(maze: Maze, stem: str, file_stems: Iterable[str]) -> Maze:
    """A maze takes the name of its file. A title that it had before becomes the first line of its note."""
    is_title = maze.name not in (stem, *file_stems, *maze.note.splitlines()) and not _NO_TITLE.fullmatch(maze.name)
    return honestly_named(replace(maze, name=stem, note=f"{maze.name}\n{maze.note}".strip() if is_title else maze.note))


def spells(stem: str, maze: Maze) -> bool:
    """Whether a file is named after the maze's title, as Ring-road is after "Ring road"."""
    return re.findall(r"\w+", stem) == re.findall(r"\w+", maze.name) and not _NO_TITLE.fullmatch(maze.name)


@dataclass(frozen=True)
class Renaming:
    """It applies to each version of the maze, but not to a built-in maze or to a namesake that is open too."""

    before: Maze
    after: Maze
    others: tuple[Maze, ...] = ()  # that are open

    def __call__(self, maze: Maze) -> Maze:
        is_another = any(other.name == maze.name and other.drawing == maze.drawing for other in self.others)
        if maze.name != self.before.name or has_builtin_drawing(maze):
            return maze
        if is_another and maze.drawing != self.before.drawing:
            return maze
        note = self.after.note if maze.note == self.before.note else maze.note
        return honestly_named(replace(maze, name=self.after.name, note=note))
