"""Mean steps to food of XCS, XCSM and XCSMH.

targets: the defaults against the figures that they must reach.
presets: the published set-ups against the published figures.
maze7:   what XCSM needs to solve Maze7, one change at a time.
others:  the defaults on mazes that had no part in choosing them, against the optimum.
"""

import argparse
import sys
from statistics import mean, median

from alcs.explain.measures import measure
from alcs.maze.generator import generate
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.analysis import analyze
from alcsviz.formats.library import builtin_maze

TARGETS = (
    ("xcs", "Maze4", 3.6),
    ("xcs", "Maze5", 4.75),
    ("xcs", "Woods1", 1.05 * 27 / 16),
    ("xcs", "Woods2", 1.05 * 27 / 16),
    ("xcsm", "Woods101", 3.2),
    ("xcsm", "Maze10", 15.1),
    ("xcsmh", "Maze10", 6.5),
    ("xcsmh", "Woods101.5", 3.4),
    ("xcsmh", "Woods102", 3.55),
)
PUBLISHED = (
    ("xcs", "paper", "Maze5", 4.61),
    ("xcsm", "woods101", "Woods101", 2.9),
    ("xcsm", "paper", "Maze10", 15.1),
    ("xcsmh", "paper", "Maze10", 6.12),
    ("xcsmh", "woods101.5", "Woods101.5", 3.1),
    ("xcsmh", "woods102", "Woods102", 3.23),
)
NO_GENERALISING = {"p_hash": 0, "mu": 0}
MAZE7 = (
    ("woods101", {}),
    ("woods101", {"trace": 0.95}),
    ("woods101", NO_GENERALISING),
    ("woods101", NO_GENERALISING | {"trace": 0.95}),
    (None, {"trace": 0}),
    (None, {"register_bits": 1}),
    (None, {}),
)
MARKOV = ("MazeA", "MazeF2")
ALIASED = ("Woods100", "MazeF4", "Littman89", "MiyazakiA", "MiyazakiB", "MazeE1", "MazeE3", "Sutton", "MazeF8")


def report(system, maze, seeds, beside, preset=None, settings=None):
    trainings = (Training(system, MazeTask(maze), seed=seed, preset=preset, settings=settings) for seed in seeds)
    runs = [measure(training.finish(checkpoint=False)) for training in trainings]
    steps, frozen, seconds = ([run[name] for run in runs] for name in ("steps", "policy_steps", "seconds"))
    fed, fed_frozen = (mean(run[name] for run in runs) for name in ("success", "policy_success"))
    print(
        f"{system:5} {maze.name:12} {fed:6.1%} arrive, steps {mean(steps):5.2f} (worst {max(steps):5.2f})  "
        f"frozen {fed_frozen:6.1%}, {mean(frozen):5.2f} (median {median(frozen):5.2f})  "
        f"{mean(seconds):.2f} s  {beside}",
        flush=True,
    )
    return mean(steps)


def targets(seeds):
    misses = [
        f"{system} on {name}"
        for system, name, target in TARGETS
        if report(system, builtin_maze(name), seeds, f"target: at most {target:.2f}") > target
    ]
    return f"Missed: {', '.join(misses)}." if misses else None


def presets(seeds):
    for system, preset, name, figure in PUBLISHED:
        report(system, builtin_maze(name), seeds, f"preset {preset}; published: {figure}", preset)


def maze7(seeds):
    for preset, settings in MAZE7:
        report("xcsm", builtin_maze("Maze7"), seeds, f"{preset or 'defaults'} {settings}", preset, settings)


def others(seeds):
    markov = [*map(builtin_maze, MARKOV), *(generate(side, side, aliasing=0, seed=1).maze for side in (8, 14))]
    aliased = [*map(builtin_maze, ALIASED), generate(8, 8, aliasing=0.3, seed=1).maze]
    for systems, mazes in (["xcs"], markov), (["xcsm", "xcsmh"], aliased):
        for maze in mazes:
            optimum = analyze(MazeTask(maze).world).lower_bound
            for system in systems:
                report(system, maze, seeds, f"optimum: at least {optimum:.2f}")


def main():
    studies = {study.__name__: study for study in (targets, presets, maze7, others)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("study", nargs="?", choices=studies, default="targets")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    return studies[arguments.study](range(arguments.first_seed, arguments.first_seed + arguments.seeds))


if __name__ == "__main__":
    sys.exit(main())
