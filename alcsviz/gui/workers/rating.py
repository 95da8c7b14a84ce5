"""The job that finds what a task asks of a system, and which systems suit it."""

from typing import NamedTuple

from alcs.systems.advice import broken_in
from alcs.systems.choosing import suited
from alcs.systems.difficulty import Difficulty, difficulty_of
from alcs.systems.registry import BUILT_IN
from alcs.task.table_task import task_of
from alcs.task.task import Base
from alcs.world.noise import Noise


class Rating(NamedTuple):
    difficulty: Difficulty
    broken: set[str]  # the words of the assumptions that do not hold
    suited: dict[str, str]  # the reasons, by the systems' names


def rate(base: Base, noise: Noise) -> Rating:
    world = task_of(base, noise).world
    difficulty = difficulty_of(world)
    return Rating(difficulty, broken_in(world, BUILT_IN.values()), suited(world, difficulty))
