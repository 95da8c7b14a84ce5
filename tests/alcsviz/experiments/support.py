"""Small experiments, made-up outcomes, and tasks that child processes can import."""

import csv
import os
import time
from pathlib import Path

import numpy as np

from alcs.knowledge.run import Curve
from alcs.task.building import build_task
from alcsviz.experiments.findings import Findings
from alcsviz.experiments.plan import plan
from alcsviz.experiments.results import Results
from alcsviz.experiments.study import Study
from alcsviz.experiments.work import Outcome, attempt
from alcsviz.formats.library import builtin_maze

SHORT = {"problems": 200}


def small(systems=("xcs", "xcsm"), mazes=("MazeF1", "Woods101"), runs=2, **options):
    return plan(systems, map(builtin_maze, mazes), runs, **{"settings": SHORT, **options})


def corridor():
    """Walking to the end earns −1 − 1 + 10. Jumping there is quicker, and earns −5."""
    moves = [((0,), "walk", (1,), 1, -1), ((1,), "walk", (2,), 1, -1), ((2,), "walk", (3,), 1, 10)]
    return build_task(
        "corridor",
        attributes={"place": range(4)},
        actions=["walk", "jump"],
        transitions=[*moves, *(((place,), "jump", (3,), 1, -5) for place in range(3))],
        starts=[(0,)],
        goals=[(3,)],
    )


def outcome(steps, curve=None, **measures):
    x, y = zip(*(curve or {1: 20.0, 100: steps}).items(), strict=True)
    return Outcome(
        {"steps": steps, "policy_steps": steps, "population": 7, "seconds": 0.5, **measures},
        "trial",
        np.array(x),
        np.array(y),
    )


def evolved(exact, measured, passes=(2, 5), nodes=2, **measures):
    """A run of ATNoSFERES, which measures 15 steps and then its last at `passes`; exactly, ten generations later."""
    first, last = passes
    measures = {"success": 1.0, "trial_limit": 20, "measured_steps": measured, "inner_nodes": nodes, **measures}
    made = outcome(exact, {1: 18, first + 10: 15, last + 10: exact}, **measures)
    return made._replace(measured=Curve("measured_steps", (1, first, first + 1, last), (17, 15, 16, measured)))


def made_up(experiment, make):
    return Results(experiment, {job: make(job) for job in experiment.jobs}, {})


def with_steps(experiment, steps):
    """`steps` gives those of a set-up's runs. A run with 100 never reaches food."""
    outcomes = {
        job: outcome(each, policy_success=float(each < 100), score_limit=100)
        for setup in experiment.setups
        for job, each in zip(experiment.jobs_of(setup), steps(setup), strict=False)
    }
    return Results(experiment, outcomes, {})


def table(findings, start):
    found = next(each for each in findings.tables if each.title.startswith(start))
    return [dict(zip(found.header, row, strict=True)) for row in found.rows]


def records(findings, name):
    return next(each for each in findings.csv_tables if each.name == name).records()


NO_SUMMARY = Study(lambda _: Findings("", [], [], [], []))


class HerePool:
    """Works in this process, which has the learners loaded."""

    def __init__(self, _, tell):
        self._tell = tell

    def map(self, work, jobs, _):
        return ((job, attempt(work, job, self._tell)) for job in jobs)

    def close(self):
        pass


def rows(folder):
    """The rows of runs.csv, without the one column that differs between repeats."""
    lines = (folder / "runs.csv").read_text("utf-8").splitlines()
    return [{name: text for name, text in row.items() if name != "seconds"} for row in csv.DictReader(lines)]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def wait_for(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def troubled(job, notify, further=None):
    """Raises on MazeF2, always dies on MazeF3, and on MazeF4 dies only the first time."""
    scar = Path(os.environ["SCRATCH"], "scar")
    if job.setup.maze.name == "MazeF2":
        raise ZeroDivisionError("on purpose")
    if job.setup.maze.name == "MazeF4" and not scar.exists():
        scar.touch()
        os._exit(9)
    if job.setup.maze.name == "MazeF3":
        os._exit(9)
    return outcome(2.0)


def compiling(job, notify, further=None):
    """Like a learner: slow, and announced, until its cache exists."""
    cache = Path(os.environ["SCRATCH"], job.setup.system)
    if not cache.exists():
        notify(f"compiling {job.setup.system}")
        time.sleep(0.4)
        cache.touch()
    return outcome(2.0)
