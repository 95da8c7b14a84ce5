"""ACS's mean steps on the mazes of Métivier and Lattaud, with the defaults and with their set-ups."""

import argparse
import sys
from statistics import mean, stdev

from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze

TARGETS = {"MazeE1": 3.4, "MazeE2": 6.5}
PUBLISHED = {
    "e1-bsmax-1": ("MazeE1", "4"),
    "e1-bsmax-2": ("MazeE1", "at most 3.3"),
    "e2-bsmax-2": ("MazeE2", "6.5"),
    "e2-bsmax-3": ("MazeE2", "6.5"),
}


def report(maze, preset, seeds, beside):
    trainings = (Training("acs", MazeTask(builtin_maze(maze)), seed=seed, preset=preset) for seed in range(seeds))
    steps = [training.finish(checkpoint=False).measures["steps"] for training in trainings]
    print(f"{maze}, {preset or 'defaults'}: {mean(steps):.2f} steps, deviation {stdev(steps):.2f} ({beside})")
    return mean(steps)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    seeds = parser.parse_args().seeds
    met = [report(maze, None, seeds, f"target: at most {most}") <= most for maze, most in TARGETS.items()]
    for preset, (maze, published) in PUBLISHED.items():
        report(maze, preset, seeds, f"published: {published}")
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
