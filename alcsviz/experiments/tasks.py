"""What an experiment calls its tasks, which are mazes or tables with their noise."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.task.table_task import task_of
from alcs.task.task import Base
from alcs.wording import listing
from alcs.world.noise import KINDS, Noise
from alcsviz.formats.library import stated_counts

shared_task = lru_cache(maxsize=64)(task_of)  # so that set-ups share its world


def only_maze(base: Base) -> Maze:
    if not isinstance(base, Maze):
        raise InputError(f"The papers' studies take only mazes, and {base.name} is none. Use `alcsviz experiment`.")
    return base


def mazes_among(bases: Iterable[Base]) -> list[Maze]:
    return [base for base in bases if isinstance(base, Maze)]


def title_of(base: Base, besides: Collection[str] = ()) -> str:
    """With the moves and senses that do not go without saying, but for those in `besides`."""
    if not isinstance(base, Maze):
        return base.title
    return base.title_with({name: count for name, count in stated_counts(base).items() if name not in besides})


def noun_for(bases: Iterable[Base]) -> str:
    return "maze" if all(isinstance(base, Maze) for base in bases) else "task"


def noise_values(noises: Iterable[Noise]) -> dict[str, list[float]]:
    """For each kind that some have, all its values in order."""
    columns = zip(KINDS, zip(*noises, strict=True), strict=False)
    return {name: sorted(set(values)) for name, values in columns if any(values)}


def values_words(name: str, values: list[float]) -> str:
    """For instance "slip 0 and 0.25", or "1 and 2 irrelevant attributes"."""
    kind, figures = KINDS[name], listing(f"{value:g}" for value in values)
    if len(values) == 1:
        return kind.words(values[0])
    return f"{figures} {kind.title.lower()}" if kind.is_count else f"{kind.title.lower()} {figures}"
