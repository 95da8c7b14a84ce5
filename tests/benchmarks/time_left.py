"""The estimate of the time left over the truth, on real runs whose pace changes. The clock is the processor's."""

import sys
import time
from bisect import bisect_left

from alcs.maze.generator import generate
from alcs.systems.time_left import Pace
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze

SHARES = (0.1, 0.25, 0.5, 0.75, 0.9)  # of the run's time
MOST = 0.25  # the error from half time on, as a share of the whole time
CASES = (
    ("xcsm", builtin_maze("Lab1")),
    ("beacs", generate(80, 80, seed=1).maze),
    ("atnosferes", builtin_maze("MazeE1")),
    ("atnosferes-plus", generate(40, 40, seed=1).maze),
)


def estimates(training):
    """Each with the time at which it was made."""
    pace, began = Pace(*training.progress[:2], time.thread_time), time.thread_time()
    while not training.progress.finished:
        training.advance()
        pace.reach(training.progress.done)
        if pace.seconds_left is not None:
            yield time.thread_time() - began, pace.seconds_left


def main():
    missed = False
    for system, maze in CASES:
        made = list(estimates(Training(system, MazeTask(maze))))
        whole, figures = made[-1][0], []
        for share in SHARES:
            at, left = made[bisect_left(made, (share * whole,))]
            figures.append(f"{left:.1f} for {whole - at:.1f} s")
            missed |= share >= 0.5 and abs(at + left - whole) > MOST * whole
        print(f"{system} on {maze.name}, {whole:.0f} s: {'; '.join(figures)}", flush=True)
    print(f"Taken at {', '.join(f'{share:.0%}' for share in SHARES)} of the time.", end=" ")
    print(f"From half time on, the error may be {MOST:.0%} of the whole.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
