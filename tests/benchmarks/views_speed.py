"""Times every view: of a run in memory, as in the window, and from the command line, which reads the XML first."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

from alcs.explain.selection import Selection
from alcs.kinds.views import build_view, views_for
from alcs.maze.generator import generate
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.diagrams import render
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml import save_run

TARGET_SECONDS = 3.0


def timed(work, *arguments):
    """Processor seconds, those of child processes included (not on Windows), and seconds on the clock."""
    processor, clock = sum(os.times()[:4]), time.perf_counter()
    work(*arguments)
    return sum(os.times()[:4]) - processor, time.perf_counter() - clock


def draw(run, view, format, minimal):
    render(build_view(run, view, Selection(minimal=minimal)), format)


def export(xml, view, format, minimal):
    options = ["--view", view, "--out", xml.with_suffix(f".{format}"), *["--minimal"] * minimal]
    subprocess.run([sys.executable, "-m", "alcsviz", "export", xml, *options], check=True, capture_output=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--formats", nargs="+", default=["svg", "png", "pdf"])
    parser.add_argument("--side", type=int, help="use a generated maze of this side instead; it has no target")
    parser.add_argument("--minimal", action="store_true")
    parser.add_argument("--busy", action="store_true", help="judge by processor time, for a machine with other work")
    options = parser.parse_args()

    maze = generate(options.side, options.side).maze if options.side else builtin_maze("MazeE1")
    run = Training("beacs", MazeTask(maze, slip=0.25)).finish()
    print(f"beacs on {maze.name}, slip 0.25: {len(run.knowledge.rules):,} rules")
    print(f"seconds {'of processor time' if options.busy else 'on the clock'}: in memory, from the command line")
    slowest = 0.0
    with tempfile.TemporaryDirectory() as folder:
        save_run(run, xml := Path(folder, "run.xml"))
        for view, format in product(views_for(run), options.formats):
            times = (
                timed(work, source, view, format, options.minimal) for work, source in ((draw, run), (export, xml))
            )
            seconds = [processor if options.busy else clock for processor, clock in times]
            slowest = max(slowest, *seconds)
            print(f"{view:10} {format}  {seconds[0]:5.2f}  {seconds[1]:5.2f}")
    print(f"slowest: {slowest:.2f} s" + ("" if options.side else f" (target: {TARGET_SECONDS:g} s at most)"))
    return int(not options.side and slowest > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
