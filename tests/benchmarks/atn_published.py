"""ATNoSFERES with its defaults, against table 3 of Landau and Sigaud and against its time limit."""

import argparse
import statistics
import sys

from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze

# The rival's steps, and the share of runs that must beat them. MazeE1 has the paper's share, which is only reported.
TARGETS = {"Maze10": (15.1, 1.0), "MazeE2": (6.5, 0.7), "MazeE1": (4.0, 0.31)}
MAZE10_SECONDS = 6.0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mazes", nargs="*", default=list(TARGETS))
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    options = parser.parse_args()
    settings = dict(each.split("=") for each in options.set)
    missed = False
    for maze in options.mazes:
        rival, wanted = TARGETS[maze]
        task, runs = MazeTask(builtin_maze(maze)), []
        for seed in range(options.seeds):
            runs.append(run := Training("atnosferes", task, seed=seed, settings=settings).finish())
            print(f"  seed {seed}: {run.measures['steps']:.3f} steps in {run.seconds:.1f} s", flush=True)
        steps = [run.measures["steps"] for run in runs]
        firsts = [next((x for x, y in zip(*run.curves[0][1:], strict=True) if y < rival), None) for run in runs]
        winners = [first for first in firsts if first]
        seconds = statistics.median(run.seconds for run in runs)
        fed = [run.measures["success"] for run in sorted(runs, key=lambda run: run.measures["steps"])]
        print(
            f"{maze}: best {min(steps):.2f} ({fed[0]:.1%} arrive), median {statistics.median(steps):.2f} "
            f"({statistics.median(fed):.1%} arrive); "
            f"{len(winners)} of {len(runs)} under {rival} (target {wanted:.0%}), "
            f"after {statistics.mean(winners or [0]):.0f} generations; {seconds:.1f} s a run"
            + (f" (target {MAZE10_SECONDS:g})" if maze == "Maze10" else ""),
            flush=True,
        )
        missed |= maze != "MazeE1" and len(winners) / len(runs) < wanted
        missed |= maze == "Maze10" and seconds > MAZE10_SECONDS
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
