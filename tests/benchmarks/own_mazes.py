"""Every system with its defaults, in mazes with starts, pits and a heading.

Each figure is the worst of the seeds: the frozen policy's steps over the optimum or, where over 0.5% of the trials fail
without slip, the share that arrives. Under slip the optimum is that of an agent which is told where it is.
Run it as `python -m tests.benchmarks.own_mazes`.
"""

import argparse
import sys
from dataclasses import replace

import numpy as np

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.maze.senses import HEADING
from alcs.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.optimum import solve
from alcs.world.world import FAILURE, SUCCESS
from alcsviz.formats.library import builtin_maze
from tests.own_mazes import CLIFF, LAKE4, LAKE8, PITS, PITS_WITH_HEADING, corridors, far_start

MOST = 1.05  # times the optimum: for the default system, and for these in a maze without look-alikes
WITHOUT_ALIASING = "acs2", "beacs", "xcs"
QUICK = (*WITHOUT_ALIASING, DEFAULT_SYSTEM)
TASKS = {
    **{name: MazeTask(builtin_maze(name)) for name in ("Maze228", "Maze252", "Maze288", "Maze324")},
    "Maze10, heading": MazeTask(replace(builtin_maze("Maze10"), moves=HEADING)),
    "pits": MazeTask(PITS),
    "pits, heading": MazeTask(PITS_WITH_HEADING),
    "FrozenLake 4 × 4": MazeTask(LAKE4),
    "FrozenLake 4 × 4, slip": MazeTask(LAKE4, slip=0.25),
    "FrozenLake 8 × 8": MazeTask(LAKE8),
    "FrozenLake 8 × 8, slip": MazeTask(LAKE8, slip=0.25),
    "cliff": MazeTask(CLIFF),
    **{f"{name}, one start": MazeTask(far_start(name)) for name in ("Maze5", "Woods101", "Maze7", "Maze10")},
    **{f"corridors {side} × {side}, one start": MazeTask(corridors(side, 1)) for side in (15, 25)},
}


def optimum_of(world):
    """Under slip, by value iteration over the steps that are left. A failed trial counts as the limit."""
    if not world.slip:
        return solve(world).upper
    steps, following, ends = np.zeros(len(world.states)), world.next[:, :, 0], world.ends[:, :, 0]
    for left in range(1, world.score_limit + 1):
        costs = np.select([ends == SUCCESS, ends == FAILURE], [1, left], 1 + steps[following])
        steps = (1 - world.slip) * costs.min(axis=1) + world.slip * costs.mean(axis=1)
    return float(steps[world.starts].mean())


def worst_score(system, task, seeds):
    runs = (Training(system, task, seed=seed).finish(checkpoint=False) for seed in range(seeds))
    return max((Behaviour(run.knowledge, task.world).score() for run in runs), key=lambda score: score.steps)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument(
        "--systems",
        nargs="+",
        choices=SYSTEMS,
        default=QUICK,
    )
    options, missed = parser.parse_args(), 0
    print(f"| Maze | Look-alikes | Optimum | {' | '.join(f'`{name}`' for name in options.systems)} |")
    for title, task in TASKS.items():
        optimum, cells = optimum_of(task.world), []
        for system in options.systems:
            try:
                score = worst_score(system, task, options.seeds)
            except InputError:
                cells.append("refused")
                continue
            has_target = system == DEFAULT_SYSTEM or (system in WITHOUT_ALIASING and not task.world.aliases)
            misses = has_target and score.steps > MOST * optimum
            figure = f"{score.success:.0%} arrive" if score.fails and not task.slip else f"{score.steps / optimum:.2f}"
            cells.append(figure + " MISSED" * misses)
            missed += misses
        print(
            f"| {title} | {'yes' if task.world.aliases else 'no'} | {optimum:.2f} | {' | '.join(cells)} |", flush=True
        )
    print(f"{missed} miss the target of {MOST} times the optimum")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
