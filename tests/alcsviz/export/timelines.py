"""Timelines that are written by hand, so that a test knows what each picture must show."""

import numpy as np

from alcs.explain.timeline import Timeline
from alcs.knowledge.frames import MOVES, Frame
from alcs.knowledge.score import Score
from alcs.knowledge.stages import TrainingStage
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask

SHORT = {"explore_trials": 300, "bootstrap_trials": 50, "settle_trials": 50, "test_trials": 50}


def scattered(height, width, seed=0, **options):
    """A task with walls at random, and food in the middle."""
    tiles = np.random.default_rng(seed).choice(list("#..."), (height, width))
    tiles[height // 2 - 1 : height // 2 + 2, width // 2 - 1 : width // 2 + 2] = "."
    tiles[height // 2, width // 2] = "F"
    return MazeTask(Maze(tuple(map("".join, tiles)), **options))


def restless(tasks, frames):
    """A stage in each task, with so many frames. Every move changes in each, and it adds a node in every other."""
    random, stages, row = np.random.default_rng(0), [], []
    for place, task in enumerate(tasks):
        stages.append(TrainingStage("beacs", task, done=10 * frames, total=10 * frames, title="BEACS"))
        for _ in range(frames):
            moves, count = np.zeros(len(task.world.states), MOVES), len(task.domain.actions)
            moves["first"] = 1 << random.integers(count, size=len(moves))
            moves["every"] = moves["first"] | random.integers(1 << count, size=len(moves))
            moves["is_blind"], moves["is_stuck"] = random.random((2, len(moves))) < 0.5
            score, at = Score(random.uniform(40, 90), random.uniform(0.7, 1), 100), len(row)
            row.append(Frame(10 * at, place, 100 * at, score, False, 5, at // 2, None, moves, None))
    return Timeline(tuple(row), tuple(stages), ())
