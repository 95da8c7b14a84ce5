"""ATNoSFERES+ with its defaults: against the exact optimum, on generated mazes, and against the ALCSs under slip."""

import argparse
import csv
import itertools
import random
import statistics
import sys

from alcs.maze.generator import generate
from alcs.maze.tables import world_of
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.optimum import solve
from alcsviz.formats.library import benchmark_names, builtin_maze
from alcsviz_resources import FOLDER

SECONDS = 10.0


def meets(maze, target, seeds, slip=0.0):
    runs = [Training("atnosferes-plus", MazeTask(maze, slip=slip), seed=seed).finish() for seed in range(seeds)]
    steps = [run.measures["steps"] for run in runs]
    slowest = max(run.seconds for run in runs)
    print(
        f"{maze.name:16} median {statistics.median(steps):.4f} (target {target:.4f}), worst {max(steps):.4f}; "
        f"{statistics.median(run.knowledge.nodes - 1 for run in runs):g} nodes with Start, "
        f"{statistics.median(len(run.knowledge.rules) for run in runs):g} edges; "
        f"slowest {slowest:.1f} s (target {SECONDS:g})",
        flush=True,
    )
    return statistics.median(steps) <= target and slowest <= SECONDS


def optimum(options):
    mazes = map(builtin_maze, ("Maze10", "MazeE1", "Woods102"))
    targets = [*((maze, 1.01 * solve(world_of(maze)).upper) for maze in mazes), (builtin_maze("MazeE2"), 3.05)]
    return sum(meets(maze, target, options.seeds or 10) for maze, target in targets) == len(targets)


def generated(options):
    """The defaults were chosen on other mazes than these."""

    def aliased_mazes():
        for seed in itertools.count(1000):
            draw = random.Random(seed)
            size, walls, aliasing = (draw.randint(6, 12) for _ in "hw"), draw.uniform(0.1, 0.55), draw.uniform(0.3, 0.9)
            maze = generate(*size, walls=walls, aliasing=aliasing, seed=seed, wrap=seed % 4 == 3).maze
            if (world := world_of(maze)).aliases and (best := solve(world)).exact:
                yield maze, 1.02 * best.upper

    targets = itertools.islice(aliased_mazes(), options.mazes)
    met = sum(meets(maze, target, options.seeds or 1) for maze, target in targets)
    print(f"{met} of {options.mazes} within 2% of the optimum (target: all)")
    return met == options.mazes


def slip(options):
    rows = list(csv.DictReader((FOLDER / "published" / "beacs-paper.csv").read_text("utf-8").splitlines()))
    mazes = [maze for maze in map(builtin_maze, benchmark_names()) if world_of(maze).aliases]
    published = [min(float(row["steps_mean"]) for row in rows if row["maze"] == maze.name) for maze in mazes]
    met = sum(meets(maze, best, options.seeds or 1, 0.25) for maze, best in zip(mazes, published, strict=True))
    print(f"{met} of {len(mazes)} beat the best published mean (target 14)")
    return met >= 14


def main():
    parts = {part.__name__: part for part in (optimum, generated, slip)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--seeds", type=int, help="runs a maze: by default 10 against the optimum, otherwise 1")
    parser.add_argument("--mazes", type=int, default=16, help="how many to generate")
    options = parser.parse_args()
    return int(sum(not parts[name](options) for name in options.parts) > 0)


if __name__ == "__main__":
    sys.exit(main())
