"""BEACS against its authors' code, under the paper's protocol. Their three runs take about ten minutes.

PEER is a command that trains their BEACS once and prints JSON with the processor seconds as `cpu_s`. In it, {maze}
stands for a file in our notation, {seed} for the seed and {slip} for the slip.
"""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, mean

from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze

MAZES = ("Woods100", "Maze7", "Maze5")
SLIP = 0.25


def their_seconds(template, maze):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{maze.name}.txt")
        path.write_text("\n".join(maze.rows) + "\n")
        command = [word.format(maze=path, seed=0, slip=SLIP) for word in shlex.split(template)]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["cpu_s"]


def our_seconds(maze, seeds):
    trainings = (Training("beacs", MazeTask(maze, slip=SLIP), seed=seed, preset="paper") for seed in range(seeds))
    return mean(training.finish(checkpoint=False).seconds for training in trainings)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", metavar="PEER")
    parser.add_argument("--seeds", type=int, default=10, help="of our runs, whose mean counts")
    arguments = parser.parse_args()

    ratios = {}
    for name in MAZES:
        theirs = their_seconds(arguments.peer, builtin_maze(name))
        ours = our_seconds(builtin_maze(name), arguments.seeds)
        ratios[name] = theirs / ours
        print(f"{name:9} theirs {theirs:6.1f} s, ours {ours:.4f} s: {ratios[name]:.0f} times as fast", flush=True)
    overall = geometric_mean(ratios.values())
    print(f"Maze7: {ratios['Maze7']:.0f} (target: at least 500). Geometric mean: {overall:.0f} (at least 1000).")
    return ratios["Maze7"] < 500 or overall < 1000


if __name__ == "__main__":
    sys.exit(main())
