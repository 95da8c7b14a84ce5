"""The time that `alcsviz reproduce beacs` takes on two cores, beside that of another release. Compiling is left out."""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from checkouts import COMMAND, OURS, environment

MOST_SHARE = 300 / 480


def clocks():
    """Seconds on the wall, and of the processors in the commands that have ended."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.monotonic(), children.ru_utime + children.ru_stime


def study(checkout, runs, jobs):
    def run(*arguments):
        subprocess.run([*COMMAND, *map(str, arguments)], env=environment(checkout), capture_output=True, check=True)

    with tempfile.TemporaryDirectory() as folder:
        run("train", "beacs", "Maze7", "--out", Path(folder, "compiled.xml"))
        began = clocks()
        run("reproduce", "beacs", "--runs", runs, "--jobs", jobs, "--out", Path(folder, "study"))
        return [now - then for now, then in zip(clocks(), began, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a checkout of the release to compare with")
    parser.add_argument(
        "--runs", type=int, default=4, help="the paper has 30; with fewer, starting and plotting weigh more"
    )
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    theirs, ours = (study(checkout, options.runs, options.jobs) for checkout in (options.peer, OURS))
    missed = False
    for name, old, new in zip(("Seconds on the clock", "Processor seconds"), theirs, ours, strict=True):
        misses = new > MOST_SHARE * old
        print(f"{name}: {new:.1f} against {old:.1f}, or {new / old:.2f} (at most {MOST_SHARE}){' MISSED' * misses}")
        missed |= misses
    return missed


if __name__ == "__main__":
    sys.exit(main())
