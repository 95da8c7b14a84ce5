"""Times the window's layout of a diagram, which must follow each edit."""

import os
import sys
import time
from statistics import median

from alcs.explain.selection import Selection
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.pages.explain.laying_out import lay_out
from alcsviz.gui.state.snapshot import Snapshot

RUNS = (
    ("atnosferes-plus", "Woods101", 0.0),
    ("atnosferes-plus", "Maze10", 0.25),
    ("atnosferes-plus", "MazeE2", 0.0),
    ("beacs", "Maze7", 0.25),
    ("xcsmh", "Woods101", 0.1),
)
TARGET_SECONDS = 0.2


def timed(snapshot, view, is_dark):
    began = time.perf_counter()
    lay_out(snapshot, view, Selection(), is_narrow=False, is_dark=is_dark)
    return time.perf_counter() - began


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    slowest = 0.0
    for system, name, slip in RUNS:
        snapshot = Snapshot.of(Training(system, MazeTask(builtin_maze(name), slip=slip)).finish())
        for view in "automaton", "policy":
            seconds = median(timed(snapshot, view, bool(at % 2)) for at in range(7))  # the same SVG would be cached
            slowest = max(slowest, seconds)
            print(f"{system} on {name}, slip {slip}, {view}: {1000 * seconds:.0f} ms", flush=True)
    print(f"slowest: {1000 * slowest:.0f} ms (target: under {1000 * TARGET_SECONDS:.0f} ms)")
    return int(slowest >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
