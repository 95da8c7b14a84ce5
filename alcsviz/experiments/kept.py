"""Whole runs, with their rules: read from the folder, or trained again from their seeds and checked."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from math import isclose
from pathlib import Path

from alcs.errors import InputError, pick
from alcs.explain.measures import FROZEN, MEASURES, measure
from alcs.knowledge.run import Run
from alcs.release import RELEASE
from alcs.systems.declaration import declaration_of
from alcs.systems.registry import absence
from alcsviz.experiments.outputs import KEPT
from alcsviz.experiments.plan import Job, Setup
from alcsviz.experiments.results import Results
from alcsviz.experiments.work import Outcome, Tell, whole_run
from alcsviz.formats.run_xml import load_run

PICKS = ("best", "median", "worst")
_NOT_IN_FILES = re.compile(r'[\x00-\x1f/\\:*?"<>|]')
_DIGITS = 9  # scores that agree this far are a tie
_ROUNDING = 1e-6  # another processor may sum in another order


def read_picks(typed: Iterable[str]) -> list[str]:
    return [pick("pick", each, PICKS) for each in typed]


def ranked(results: Results, setup: Setup) -> list[Job]:
    """The set-up's finished runs, from the best frozen policy to the worst.

    They go by their steps or their return, as in the summary. Rules, then seeds, decide ties.
    """
    runs = {job: results.outcomes[job].measures for job in results.experiment.jobs_of(setup) if job in results.outcomes}

    def place(job: Job) -> tuple[float, ...]:
        return round(setup.criterion.cost(runs[job]), _DIGITS), runs[job].get("population", 0), job.seed

    return sorted(runs, key=place)


def pick_run(results: Results, setup: Setup, which: str) -> Job:
    """Of an even number of runs, the median is the better of the two in the middle."""
    which, jobs = pick("pick", which, PICKS), ranked(results, setup)
    if not jobs:
        raise InputError(f"{setup.name} has no finished run.")
    return dict(zip(PICKS, (jobs[0], jobs[(len(jobs) - 1) // 2], jobs[-1]), strict=True))[which]


def picked_runs(results: Results, picks: Sequence[str]) -> dict[tuple[Setup, str], Job]:
    """Of each set-up that has a finished run."""
    setups = [setup for setup in results.experiment.setups if results.of(setup)]
    return {(setup, which): pick_run(results, setup, which) for setup in setups for which in picks}


def file_of(job: Job) -> str:
    """Its name within the folder. The seed tells apart the runs whose other words were cut or replaced."""
    words = (re.sub(r"[^\w.=-]+", "_", text) for text in (job.setup.label[:80], job.setup.base.name[:30]))
    return f"{KEPT}/{'_'.join(words)}_{job.seed}.xml"


def study_file(name: str) -> str:
    return f"{KEPT}/{_NOT_IN_FILES.sub('_', name)}.xml"


def run_of(folder: Path, job: Job, outcome: Outcome, tell: Tell) -> Run:
    """From its file, unless that is missing or has been changed. Otherwise it is trained again."""
    if run := saved_run(folder / file_of(job), job, outcome):
        return run
    if cause := absence(job.setup.system):
        raise InputError(f"{job.name} was not kept, so it would have to be trained again. {cause}")
    tell(f"Training {job.name} again.")
    run = whole_run(job, tell)
    check_repeated(job, outcome, measure(run))
    return run


def saved_run(path: Path, job: Job, outcome: Outcome) -> Run | None:
    """None unless the file holds just that run."""
    with suppress(InputError):
        run, setup = load_run(path), job.setup
        made = run.system, run.seed, run.task.facts, len(run.stages), run.is_altered
        if made == (setup.system, job.seed, setup.task.facts, 1, False):
            check_repeated(job, outcome, measure(run))
            return run
    return None


def saved_for_study(folder: Path, results: Results, wanted: Mapping[str, Job]) -> dict[str, Run]:
    """Those that the folder has, of the runs that a study needs whole."""
    runs = {name: saved_run(folder / study_file(name), job, results.outcomes[job]) for name, job in wanted.items()}
    return {name: run for name, run in runs.items() if run}


def check_repeated(job: Job, outcome: Outcome, measures: Mapping[str, float]) -> None:
    """Refuse a run that is not the one in the journal."""
    for name in dict.fromkeys((FROZEN.steps, *MEASURES)):
        then, now = outcome.measures.get(name), measures.get(name)
        if name == "seconds" or then is None or now is None or isclose(then, now, rel_tol=_ROUNDING, abs_tol=1e-9):
            continue
        cause = "The journal may have been edited, or made on another kind of machine."
        if declaration_of(job.setup.system):
            cause = "The system may depend on more than its seed, such as the order of a set."
        if outcome.release != RELEASE:
            cause = f"It is from alcsviz {outcome.release}. Carry on with the experiment to bring it up to date."
        raise InputError(
            f"Training {job.name} again gave another run: its {name} is {now:.7g}, "
            f"and the journal has {then:.7g}. {cause}"
        )
