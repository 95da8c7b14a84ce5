"""The anticipatory family's processor time: compiling, the BEACS paper's study, and a step in a larger maze."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from statistics import mean

import numpy as np

from alcs.explain.measures import measure
from alcs.maze.grid import Maze
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import benchmark_names, builtin_maze

COMPILE = """
import time
from alcs.maze.grid import Maze
from alcs.systems.training import Training
from alcs.task.task import MazeTask
Training("beacs", MazeTask(Maze((".F",))))
print(time.process_time())
"""


def report(name, value, most):
    print(f"{name}: {value:.4g} (target: at most {most})", flush=True)
    return value <= most


def compiling(_):
    with tempfile.TemporaryDirectory() as empty:
        environment = {**os.environ, "NUMBA_CACHE_DIR": empty}
        done = subprocess.run([sys.executable, "-c", COMPILE], env=environment, stdout=subprocess.PIPE, check=True)
    return report("Seconds to start and compile", float(done.stdout), 30)


def study(runs):
    """With snapshots and measures, scaled to the paper's 30 runs."""
    import resource  # not on Windows

    Training("beacs", MazeTask(builtin_maze("Maze7")))
    total = 0.0
    for system in ("bacs", "pepacs", "beacs"):
        began = time.process_time()
        for name in benchmark_names():
            for seed in range(runs):
                training = Training(system, MazeTask(builtin_maze(name), slip=0.25), seed=seed, preset="paper")
                measure(training.finish(checkpoint=False))
        seconds = (time.process_time() - began) * 30 / runs
        print(f"{system}: {seconds:.0f} s", flush=True)
        total += seconds
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return report("Seconds for the study", total, 720) & report("Peak megabytes", peak, 500)


def scattered(side):
    """A third of the cells are walls of two kinds, so that a larger maze has more perceptions and needs more rules."""
    rng = random.Random(0)
    rows = ["".join(rng.choices(".#Q", (4, 1, 1), k=side)) for _ in range(side)]
    return Maze(("F" + rows[0][1:], *rows[1:]), wrap=True)


def step_cost(side, steps_a_cell=2500):
    """Microseconds a step and mean match set, once every cell has been visited about as often in either maze."""
    task = MazeTask(scattered(side))
    training = Training("beacs", task, settings={"explore_trials": 1_000_000, "epsilon": 1, "bs_max": 1})
    cells, runs = len(task.world.starts), []
    for visits in (steps_a_cell, 2 * steps_a_cell):
        while training._learner.state()["time"] < visits * cells:
            training.advance()
        runs.append(training.snapshot(checkpoint=False))
    early, late = runs
    cost = 1e6 * (late.seconds - early.seconds) / (late.knowledge.time - early.knowledge.time)
    rejected = ~np.array([rule.condition for rule in late.knowledge.rules])
    matching = mean(int((rejected & late.world.perception(cell) == 0).sum()) for cell in late.world.starts)
    print(f"{cells} cells, {len(rejected)} rules, match sets of {matching:.0f}: {cost:.2f} microseconds a step")
    return cost, matching, len(rejected)


def scaling(_):
    small, large = step_cost(7), step_cost(22)
    cost, matching, population = np.divide(large, small)
    print(f"The population grows {population:.1f} times, the match set {matching:.1f} times, the cost {cost:.1f} times")
    return report("Growth of the cost over that of the match set", cost / matching, 2)


PARTS = {"compiling": compiling, "study": study, "scaling": scaling}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--runs", type=int, default=2, help="of each system on each maze, in the study")
    arguments = parser.parse_args()
    met = [part(arguments.runs) for name, part in PARTS.items() if arguments.only in (None, name)]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
