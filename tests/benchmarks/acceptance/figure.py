"""One measured figure beside its target, and the figures that several systems share."""

from functools import cache
from statistics import median
from typing import NamedTuple

from alcs.explain.behaviour import Behaviour
from alcs.systems.recording import Frames
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.optimum import solve
from alcsviz.formats.library import builtin_maze

MOST_SECONDS = 2


class Figure(NamedTuple):
    system: str
    what: str
    measured: str
    target: str
    is_met: bool


@cache
def runs(system, maze, seeds, preset=None, **settings):
    task = MazeTask(builtin_maze(maze))
    trainings = (
        Training(system, task, seed=seed, preset=preset, settings=settings, frames=Frames.NONE) for seed in seeds
    )
    return [training.finish(checkpoint=False) for training in trainings]


def frozen_steps(run):
    return Behaviour(run.knowledge, run.world).score().steps


def is_optimal(run):
    return frozen_steps(run) < solve(run.world).upper + 1e-9


def at_most(system, what, value, most, digits=2):
    return Figure(system, what, f"{value:,.{digits}f}", f"at most {most:,g}", value <= most)


def in_every_seed(system, what, outcomes):
    outcomes = list(outcomes)
    return Figure(system, what, f"{sum(outcomes)} of {len(outcomes)}", "every seed", all(outcomes))


def frozen_medians(system, seeds, **most_by_maze):
    for maze, most in most_by_maze.items():
        steps = median(map(frozen_steps, runs(system, maze, seeds)))
        yield at_most(system, f"median steps of the frozen policy on {maze}", steps, most)


def speed(system, seeds):
    for maze in "Maze5", "Maze7":
        seconds = max(run.seconds for run in runs(system, maze, seeds))
        yield at_most(system, f"processor seconds of the slowest run on {maze}", seconds, MOST_SECONDS)
