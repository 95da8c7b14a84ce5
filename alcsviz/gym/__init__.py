"""Mazes as Gymnasium environments, and a run as an agent that acts in one. Importing this registers the mazes.

docs/how-to/use-gymnasium.md shows how. Only the names in `__all__` are public.
"""

from typing import Any

import gymnasium

from alcs.knowledge.run import Run
from alcs.world.world import LEAST_SCORE_LIMIT
from alcsviz.formats.library import maze_names
from alcsviz.formats.tasks import GivenTask
from alcsviz.gym.agent import Agent
from alcsviz.gym.environment import MazeEnv

__all__ = ["Agent", "make"]

_ANY_MAZE = "alcsviz/Maze-v0"


def make(maze: GivenTask | Run, **options: Any) -> gymnasium.Env[Any, Any]:
    """An environment that ends its episodes at the scoring limit. A run stands for its task, noise included."""
    if isinstance(maze, Run):
        return make(maze.task.base, **maze.noise._asdict() | options)
    limit = options.pop("max_episode_steps", None) or MazeEnv(maze, **options).task.world.score_limit
    return gymnasium.make(_ANY_MAZE, max_episode_steps=limit, maze=maze, **options)


def _register(name: str, **given: str) -> None:
    gymnasium.register(name, f"{MazeEnv.__module__}:MazeEnv", max_episode_steps=LEAST_SCORE_LIMIT, kwargs=given)


_register(_ANY_MAZE)
for _name in maze_names():
    _register(f"alcsviz/{_name}-v0", builtin=_name)
