"""Q-learning and HQ-learning."""

from dataclasses import replace
from statistics import median

from alcs.explain.behaviour import Behaviour
from alcs.maze.generator import generate
from alcs.maze.senses import HEADING
from alcs.systems.recording import Frames
from alcs.systems.training import Training
from alcs.task.table_task import TableTask
from alcs.task.task import MazeTask
from alcs.world.returns import best_return
from alcsviz.formats.gym import gym_tables
from alcsviz.formats.library import builtin_maze, maze_names
from tests.benchmarks.acceptance.figure import (
    Figure,
    at_most,
    frozen_medians,
    frozen_steps,
    in_every_seed,
    is_optimal,
    runs,
    speed,
)
from tests.benchmarks.own_mazes import optimum_of

Q, HQ = "q-learning", "hq"


def trained(task, seeds):
    return [Training(Q, task, seed=seed, frames=Frames.NONE).finish(checkpoint=False) for seed in seeds]


def markov(mazes):
    tasks = (MazeTask(maze) for maze in mazes)
    return [task for task in tasks if not task.world.aliases and not task.world.cut_off]


def figures(seeds):
    for moves in 8, 4, HEADING:
        tasks = markov(replace(builtin_maze(name), moves=moves) for name in maze_names())
        how = "a heading" if moves == HEADING else f"{moves} moves"
        outcomes = zip(*(map(is_optimal, trained(task, seeds)) for task in tasks), strict=True)
        yield in_every_seed(Q, f"optimal in all {len(tasks)} built-in Markov mazes with {how}", map(all, outcomes))
    [large] = markov([generate(15, 15, walls=0.45, aliasing=0).maze])
    outcomes = map(is_optimal, trained(large, seeds))
    yield in_every_seed(Q, f"optimal in a generated Markov maze of {len(large.world.starts)} cells", outcomes)
    for name in "Maze5", "Woods14":
        task = MazeTask(builtin_maze(name), slip=0.25)
        ratio = max(map(frozen_steps, trained(task, seeds))) / optimum_of(task.world)
        yield at_most(Q, f"the worst seed's steps over the best on {name} with slip 0.25", ratio, 1.02, 3)
    for name, share in ("FrozenLake-v1", 0.95), ("FrozenLake8x8-v1", 0.9), ("CliffWalking-v1", 1), ("Taxi-v4", 1):
        yield near_the_best(name, share, seeds)
    yield near_the_best("CliffWalkingSlippery-v1", 0.95, seeds)
    yield from speed(Q, seeds)

    yield from frozen_medians(HQ, seeds, Maze4=3.6, Woods101=4.2, Maze7=5.8, Maze10=10.0)
    alone = median(map(frozen_steps, runs(HQ, "Woods101", seeds, agents=1)))
    yield Figure(
        HQ, "median steps of the frozen policy on Woods101 with one agent", f"{alone:.2f}", "over 41", alone > 41
    )
    yield from speed(HQ, seeds)


def near_the_best(name, share, seeds):
    task = TableTask(gym_tables(f"gym:{name}"))
    best = best_return(task.world)
    least = best - (1 - share) * abs(best)
    worst = min(Behaviour(run.knowledge, run.world).expected_return() for run in trained(task, seeds))
    what = f"the worst seed's return on {name}, where the best is {best:.3g}"
    return Figure(Q, what, f"{worst:.3f}", f"at least {least:.3f}", worst >= least - 1e-9)
