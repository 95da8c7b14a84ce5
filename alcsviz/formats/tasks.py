"""Whatever may stand where a maze is taken: a maze, tables, a run's file, or a Gymnasium task or its name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias, cast

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.task.table_task import task_of
from alcs.task.tables import Tables
from alcs.task.task import Base, Task
from alcs.wording import listing
from alcs.world.noise import NO_NOISE
from alcsviz.formats.files import is_run_name
from alcsviz.formats.gym import gym_tables, is_gym_name
from alcsviz.formats.mazes import GivenMaze, chosen_maze
from alcsviz.formats.mazes.draft import NO_OPTIONS, MazeOptions
from alcsviz.formats.run_xml import load_run

GivenTask: TypeAlias = GivenMaze | Tables | Any  # the last is a gymnasium.Env, which is not worth loading for its name


def chosen_task(
    given: GivenTask | None, options: MazeOptions, noise: Mapping[str, float | None], like: Task | None = None
) -> Task:
    """`like` is a run's task, from which comes whatever is None."""
    own = like.base if like else None
    base = chosen_base(own if given is None else given, options, like=own)
    task = task_of(base, (like.noise if like else NO_NOISE).overridden(noise))
    return like if like and task == like else task  # whose world may be built already


def chosen_base(given: GivenTask, options: MazeOptions = NO_OPTIONS, *, like: Base | None = None) -> Base:
    """`like` is that of a run, whose agent keeps its moves and senses in another maze."""
    if tables := chosen_tables(given := held_in(given), options):
        return tables
    return chosen_maze(cast(GivenMaze, given), options, like=like if isinstance(like, Maze) else None)


def held_in(given: GivenTask) -> GivenTask:
    """The maze or the tables in a run's file. Anything else stays as it is."""
    is_run = isinstance(given, str | Path) and not is_gym_name(given) and is_run_name(Path(given))
    return load_run(given).task.base if is_run else given  # type: ignore[arg-type]


def chosen_tables(given: GivenTask, options: MazeOptions = NO_OPTIONS) -> Tables | None:
    """None for a maze."""
    if isinstance(given, Tables):
        tables = given
    elif is_gym_name(given):
        tables = gym_tables(str(given))
    elif hasattr(given, "observation_space"):
        from alcsviz.formats.gym.reading import tables_of

        tables = tables_of(given)  # type: ignore[arg-type]
    else:
        return None
    marked = (tile.word for _, tile in options.marks)
    if refused := [*dict.fromkeys((*options.settings, *["legend"] * bool(options.legend), *marked))]:
        raise InputError(f"{tables.name} is no maze, so {listing(refused)} cannot be given for it.")
    return tables
