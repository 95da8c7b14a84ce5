"""Every system on a Markov, a nearly Markov and a highly non-Markov maze, for docs/explanation/choosing.md.

It is an ordinary experiment. Give the same folder again to carry on with it, or to add runs, mazes or systems.
"""

import argparse
import sys
from pathlib import Path
from statistics import median

from alcs.explain.selection import Selection, select
from alcs.knowledge.score import NEGLIGIBLE
from alcs.systems.choosing import by_family
from alcs.systems.registry import system_named
from alcs.systems.time_left import Reminders
from alcs.wording import percent
from alcsviz.experiments.comparing.optimum import optimum_of
from alcsviz.experiments.runner import run_experiment
from alcsviz.experiments.study import ANY_STUDY
from alcsviz.experiments.supplied import Asked, experiment_for

SLIPS = (0.0, 0.25)


def minimal_size(run):
    return {"minimal": len(select(run, Selection(minimal=True)).knowledge.rules)}


def steps(setup, medians):
    """They are set against the optimum only where nearly all trials arrive."""
    if medians["policy_success"] < 1 - NEGLIGIBLE:
        return f"{percent(medians['policy_success'])} arrive"
    return f"{medians['policy_steps'] / optimum_of(setup).value:.2f}"


def size(_, medians):
    """A run that `alcsviz experiment` added has no minimal set."""
    return f"{format(medians['minimal'], '.0f') if 'minimal' in medians else '?'} ({medians['population']:,.0f})"


TABLES = {
    "Frozen policy's steps over the optimum": steps,
    "Rules or edges in the minimal explanation (and learnt)": size,
    "Processor seconds": lambda _, medians: f"{medians['seconds']:.2f}",
}


def medians_of(runs):
    shared = set.intersection(*(set(run.measures) for run in runs))
    return {name: median(run.measures[name] for run in runs) for name in shared}


def print_tables(results):
    found = {setup: runs for setup in results.experiment.setups if (runs := results.of(setup))}
    columns = [(base.name, slip) for slip in SLIPS for base in results.experiment.bases]
    families = by_family(map(system_named, dict.fromkeys(setup.system for setup in found)))
    counts = " to ".join(map(str, sorted({limit(map(len, found.values())) for limit in (min, max)})))
    for title, cell in TABLES.items():
        cells = {(x.system, x.base.name, x.noise.slip): cell(x, medians_of(runs)) for x, runs in found.items()}
        rows = [["System", *(f"{maze}, slip" if slip else maze for maze, slip in columns)]]
        rows.append(["---", *["---:"] * len(columns)])
        for family, systems in families.items():
            rows.append([f"*{family.title}*", *[""] * len(columns)])
            rows += ([f"`{x.name}`", *(cells.get((x.name, *column), "–") for column in columns)] for x in systems)
        print(f"\n{title}: the median of {counts} runs\n", *(f"| {' | '.join(row)} |" for row in rows), sep="\n")


def say(message):
    print(message, file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--systems", nargs="+", default=["all"])
    parser.add_argument("--mazes", nargs="+", default=["Maze4", "MazeE1", "Maze10"])
    options, reminders = parser.parse_args(), Reminders()

    def remind(status):
        if reminders.is_due(status.seconds_left):
            say(status)

    asked = Asked(options.systems, options.mazes, options.runs, vary={"slip": SLIPS})
    experiment, _ = experiment_for(options.folder, asked, say)
    study = ANY_STUDY._replace(further=minimal_size)
    results, _ = run_experiment(experiment, options.folder, jobs=options.jobs, study=study, report=remind, notify=say)
    print_tables(results)
    return int(bool(results.failures))


if __name__ == "__main__":
    sys.exit(main())
