"""What generalising does to xcs under noise and in Gymnasium's tasks: two tables of docs/explanation/xcs.md.

python -m tests.benchmarks.xcs_noise
"""

from statistics import mean

import alcsviz
from alcs.systems.recording import Frames
from alcs.systems.training import Training
from alcs.task.table_task import TableTask
from alcs.task.task import MazeTask
from alcsviz.formats.gym import gym_tables
from alcsviz.formats.library import builtin_maze

SEEDS = range(100, 105)
NOISES = {"irrelevant": (2, 5), "sensor_noise": (0.02, 0.1)}
AS_IN_A_MAZE = {"p_hash": 0.1, "mu": 0.002}
AS_WITHOUT_NOISE = AS_IN_A_MAZE | {"theta_ga": 400}


def runs(task, settings):
    trainings = (Training("xcs", task, seed=seed, settings=settings, frames=Frames.NONE) for seed in SEEDS)
    return [each.finish(checkpoint=False) for each in trainings]


def steps(runs):
    steps, success = (mean(run.measures[name] for run in runs) for name in ("steps", "success"))
    return f"{steps:.2f}" if success >= 0.995 else f"{success:.0%} arrive; ≥ {steps:.1f}"


def returns(runs):
    earned = [alcsviz.measure(run)["policy_return"] for run in runs]
    return f"{min(earned):.2f} to {max(earned):.2f}"


def main():
    for kind, values in NOISES.items():
        for value in values:
            tasks = [MazeTask(builtin_maze(name), **{kind: value}) for name in ("Maze5", "Woods14")]
            figures = (steps(runs(task, each)) for task in tasks for each in ({}, AS_WITHOUT_NOISE))
            print("", *tasks[0].noise.words, *figures, "", sep=" | ")
    for task in (TableTask(gym_tables(name)) for name in ("gym:FrozenLake8x8-v1", "gym:Taxi-v4")):
        print("", task.name, *(returns(runs(task, each)) for each in ({}, AS_IN_A_MAZE)), "", sep=" | ")


if __name__ == "__main__":
    main()
