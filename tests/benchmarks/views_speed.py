"""Times every export but the report, for runs of thousands of rules in memory, as the window has them."""

import argparse
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from alcs.errors import InputError
from alcs.maze.generator import generate
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz import export_run
from alcsviz.export.request import STYLES, choices_for, formats_for, has_style
from alcsviz.formats.library import builtin_maze

RUNS = (("beacs", "MazeE1", 0.25), ("xcsmh", "Woods102", 0.25), ("atnosferes-plus", "MazeE2", 0.0))
TARGET_SECONDS = 3.0


def exports(run, formats):
    for view in choices_for(run):
        for format in formats_for(view):
            if format != "html" and format in (formats or [format]):
                yield from ((view, format, style) for style in (STYLES if has_style(view, format) else [None]))


def timed(run, path, **options):
    """Seconds on the clock, with no decision cached. A refusal is an answer too."""
    fresh, began, outcome = replace(run, knowledge=replace(run.knowledge)), time.perf_counter(), ""
    try:
        export_run(fresh, path, **options)
    except InputError as error:
        outcome = f"refused: {error}"
    return time.perf_counter() - began, outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--formats", nargs="+")
    parser.add_argument("--side", type=int, help="use a generated maze of this side instead; it has no target")
    parser.add_argument("--minimal", action="store_true")
    parser.add_argument("--width", help="time figures of this width, which only pictures can be")
    options, slowest = parser.parse_args(), 0.0
    figure = {"figure": True, "width": options.width} if options.width else {}
    for system, name, slip in RUNS:
        maze = generate(options.side, options.side).maze if options.side else builtin_maze(name)
        run = Training(system, MazeTask(maze, slip=slip)).finish()
        print(f"{system} on {maze.name}, slip {slip}: {len(run.knowledge.rules):,} rules")
        for view, format, style in exports(run, options.formats or (figure and ["svg", "pdf", "png"])):
            with tempfile.TemporaryDirectory() as folder:
                chosen = {"view": view, "style": style, "minimal": options.minimal, **figure}
                seconds, outcome = timed(run, Path(folder, f"a.{format}"), **chosen)
            slowest = max(slowest, seconds)
            print(f"  {view:12}{format:8}{style or '':12}{seconds:5.2f} s  {outcome}".rstrip(), flush=True)
    print(f"slowest: {slowest:.2f} s" + ("" if options.side else f" (target: under {TARGET_SECONDS:g} s)"))
    return int(not options.side and slowest >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
