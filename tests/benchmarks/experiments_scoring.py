"""What recording score curves adds to the processor time of an experiment's runs, and to its journal."""

import time
from statistics import median

from alcsviz.experiments.journal import journal_line
from alcsviz.experiments.plan import plan
from alcsviz.experiments.work import perform, perform_scoring
from alcsviz.formats.library import builtin_maze

SYSTEMS, MAZES, RUNS = ("acs2", "beacs", "xcs"), ("Maze7", "MazeE2"), 3


def measured(work, jobs):
    """The median seconds of a run, and the kilobytes of its line."""
    seconds, sizes = [], []
    for job in jobs:
        began = time.process_time()
        outcome = work(job, lambda _: None)
        seconds.append(time.process_time() - began)
        sizes.append(len(journal_line(job, outcome)) / 1000)
    return f"{median(seconds):.2f} s and {median(sizes):.1f} kB"


def main():
    experiment = plan(SYSTEMS, map(builtin_maze, MAZES), RUNS)
    for setup in experiment.setups:
        jobs = experiment.jobs_of(setup)
        perform(jobs[0], lambda _: None)  # loads the learner
        print(f"{setup.name}: {measured(perform, jobs)} without, {measured(perform_scoring, jobs)} with")


if __name__ == "__main__":
    main()
