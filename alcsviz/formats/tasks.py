"""Whatever may stand where a maze is taken: a maze, tables, a Gymnasium task's name, or its environment."""

from typing import Any, TypeAlias

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.task.tables import Tables
from alcs.task.task import Base
from alcs.wording import listing
from alcsviz.formats.gym import gym_tables, is_gym_name
from alcsviz.formats.mazes import GivenMaze, chosen_maze
from alcsviz.formats.mazes.draft import NO_OPTIONS, MazeOptions

GivenTask: TypeAlias = GivenMaze | Tables | Any  # the last is a gymnasium.Env, which is not worth loading for its name


def chosen_base(given: GivenTask, options: MazeOptions = NO_OPTIONS, *, like: Base | None = None) -> Base:
    """`like` is that of a run, whose agent keeps its moves and senses in another maze."""
    return chosen_tables(given, options) or chosen_maze(given, options, like=like if isinstance(like, Maze) else None)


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
