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
NOISES = {"irrelevant": (2, 4, 8), "sensor_noise": (0.02, 0.1), "reward_noise": (0.1, 0.5)}
GENERALISING = {"p_hash": 0.3, "mu": 0.04, "theta_ga": 25, "problems": 10_000}
AS_IN_A_MAZE = {"p_hash": 0.1, "mu": 0.002}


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
        for task in (MazeTask(builtin_maze("Maze4"), **{kind: value}) for value in values):
            print("", *task.noise.words, *(steps(runs(task, each)) for each in ({}, GENERALISING)), "", sep=" | ")
    for task in (TableTask(gym_tables(name)) for name in ("gym:FrozenLake8x8-v1", "gym:Taxi-v4")):
        print("", task.name, *(returns(runs(task, each)) for each in ({}, AS_IN_A_MAZE)), "", sep=" | ")


if __name__ == "__main__":
    main()
