"""Every system on a Markov, a nearly Markov and a highly non-Markov maze, for docs/explanation/choosing.md."""

import argparse
import sys
from collections import defaultdict
from contextlib import closing
from statistics import median

from alcs.explain.measures import measure
from alcs.explain.selection import Selection, select
from alcs.knowledge.score import NEGLIGIBLE
from alcs.systems.registry import LEARNERS
from alcs.wording import percent
from alcsviz.experiments.plan import plan
from alcsviz.experiments.pool import Pool
from alcsviz.experiments.studies.published import published_rows
from alcsviz.experiments.work import Failure, training
from alcsviz.formats.library import builtin_maze

MAZES = ("Maze4", "MazeE1", "Maze10")
BEST = {0.0: "optimum", 0.25: "shortest_path_slip25"}  # under slip, a bound that no agent can beat


def outcome(each):
    """Steps are set against the optimum only where nearly all trials arrive."""
    success = median(each["policy_success"])
    return f"{percent(success)} arrive" if success < 1 - NEGLIGIBLE else f"{median(each['frozen']):.2f}"


TABLES = {
    "Frozen policy's steps over the optimum": outcome,
    "Rules or edges in the minimal explanation (and learnt)": (
        lambda each: f"{median(each['minimal']):.0f} ({median(each['population']):,.0f})"
    ),
    "Processor seconds": lambda each: f"{median(each['seconds']):.2f}",
}


def figures(job, notify):
    run = training(job, notify).finish(checkpoint=False)
    measures = measure(run)
    best = next(float(row[BEST[run.slip]]) for row in published_rows("mazes") if row["maze"] == run.maze.name)
    minimal = len(select(run, Selection(minimal=True)).knowledge.rules)
    return measures | {"frozen": measures["policy_steps"] / best, "minimal": minimal}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--systems", nargs="+", default=list(LEARNERS))
    options = parser.parse_args()

    experiment = plan(options.systems, map(builtin_maze, MAZES), options.runs, vary={"slip": list(BEST)})
    found = defaultdict(lambda: defaultdict(list))
    with closing(Pool(options.jobs, print)) as pool:
        for job, result in pool.map(figures, experiment.jobs, lambda: None):
            if isinstance(result, Failure):
                sys.exit(f"{job.name} failed: {result.cause}\n{result.details}")
            for name, value in result.items():
                found[job.setup.system, job.setup.maze.name, job.setup.noise.slip][name].append(value)

    columns = [(maze, slip) for slip in BEST for maze in MAZES]
    for title, cell in TABLES.items():
        rows = [["system", *(f"{maze}, slip" if slip else maze for maze, slip in columns)], ["---"] + ["---:"] * 6]
        rows += [[system, *(cell(found[system, *column]) for column in columns)] for system in options.systems]
        print(f"\n{title}: the median of {options.runs} runs\n", *(f"| {' | '.join(row)} |" for row in rows), sep="\n")


if __name__ == "__main__":
    main()
