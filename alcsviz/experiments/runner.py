"""Makes the runs that an experiment's folder still lacks, and writes the summary."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from alcs.errors import InputError
from alcs.systems.registry import absence
from alcs.systems.time_left import time_left_words
from alcs.wording import counted
from alcsviz.diagrams.fonts import find_font
from alcsviz.diagrams.presentation import USUAL, Presentation
from alcsviz.experiments.cluster import Cluster
from alcsviz.experiments.description import DESCRIPTION
from alcsviz.experiments.findings import Findings
from alcsviz.experiments.folder import Folder, check_folder, claim
from alcsviz.experiments.forecast import Forecast
from alcsviz.experiments.kept import picked_runs, read_picks
from alcsviz.experiments.outputs import RUNS
from alcsviz.experiments.own_systems import check_sendable
from alcsviz.experiments.plan import Experiment, Job, Notify
from alcsviz.experiments.pool import MAX_JOBS, Pool, default_jobs
from alcsviz.experiments.results import Results
from alcsviz.experiments.saving import save_for_study, save_runs
from alcsviz.experiments.study import ANY_STUDY, Study
from alcsviz.experiments.work import (
    Failure,
    Outcome,
    Underway,
    Whole,
    Work,
    Workers,
    perform,
    perform_scoring,
    perform_whole,
    prepare,
)
from alcsviz.experiments.writing import write_findings


class Status(NamedTuple):
    done: int  # with the failed runs, and those that the folder already had
    total: int
    seconds_left: float | None

    def __str__(self) -> str:
        runs = f"{self.done:,} of {self.total:,} runs"
        if self.done == self.total:
            return f"{runs}; writing the summary"
        return runs if self.seconds_left is None else f"{runs}, {time_left_words(self.seconds_left)}"


def run_experiment(
    experiment: Experiment,
    folder: Path,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    study: Study = ANY_STUDY,
    keep: bool = False,
    score_curves: bool = False,
    picks: Iterable[str] = (),
    presentation: Presentation = USUAL,
    report: Callable[[Status], None] = lambda _: None,
    notify: Notify = lambda _: None,
) -> tuple[Results, Findings]:
    """Run on `jobs` processes (by default one for each processor), or on the Dask cluster at `scheduler`.

    A folder that holds an experiment gains what it lacks of this one, and the results are those of the whole folder.
    With `keep`, it saves every run whole from now on. `picks` saves only each set-up's best, median or worst.
    With `score_curves`, it records those from now on, and trains its finished runs again for theirs.

    `report` is called a few times a second. If it raises, the workers end at once and the finished runs are kept.
    """
    if jobs is not None and scheduler is not None:
        raise InputError("Give either a number of jobs or a scheduler, not both.")
    if jobs is not None and not 1 <= jobs <= MAX_JOBS:
        raise InputError(f"The number of jobs must be from 1 to {MAX_JOBS}, not {jobs}.")
    if presentation.font:
        find_font(presentation.font)  # refuses now, not after the runs
    picks = read_picks(picks)
    check_sendable(experiment, to_cluster=scheduler is not None)
    check_folder(folder, experiment, study)
    forecast = Forecast()

    def hear(news: str | Underway) -> None:
        return notify(news) if isinstance(news, str) else forecast.hear(news)

    workers = Pool(jobs or default_jobs(), hear) if scheduler is None else Cluster(scheduler, hear)
    with closing(workers), claim(folder, experiment, notify, study, keep=keep, score_curves=score_curves) as own:
        results, total = own.results, len(experiment.jobs)

        def beat() -> None:
            report(Status(total, total, None))

        work: Work[Outcome | Whole] = partial(perform_whole if own.keep else perform, further=study.further)
        if own.score_curves:
            work = partial(perform_scoring, further=study.further, keep=own.keep)
        _make_runs(own, _asked_jobs(own, experiment, notify), workers, work, forecast, report, notify)
        own.tidy_journal()
        try:
            save_runs(own, picked_runs(results, picks).values(), workers, beat, notify)
        finally:
            own.write_runs()
        save_for_study(own, study.keep(results), workers, beat, notify)
        attached = {RUNS: own.runs_csv(), DESCRIPTION: own.description}
        findings = write_findings(study.summary(results), own.outputs, presentation, attached)
    return results, replace(findings, stale=[*findings.stale, *own.unsaved]) if own.unsaved else findings


def _asked_jobs(folder: Folder, asked: Experiment, notify: Notify) -> list[Job]:
    """Any others that the folder lacks are left, so that asking for too many runs once can be taken back."""
    names = {job.name for job in asked.jobs}
    jobs = folder.results.experiment.in_rounds()
    if left := sum(job.name not in names and job not in folder.results.outcomes for job in jobs):
        notify(f"{folder.path} also lacks {counted(left, 'run')} that you did not ask for this time.")
    return [job for job in jobs if job.name in names or folder.lacks_score_curve(job)]


def _without_absent(folder: Folder, jobs: list[Job], notify: Notify) -> list[Job]:
    """The runs of a user's own system that is not installed fail at once, with one notice for all that it lacks."""
    causes = {name: absence(name) for name in dict.fromkeys(job.setup.system for job in jobs)}
    for name in filter(causes.get, causes):
        own = [job for job in jobs if job.setup.system == name]
        notify(f"{counted(len(own), 'run')} cannot be made. {causes[name]}")
        for job in own:
            folder.record(job, Failure(causes[name]))
    return [job for job in jobs if not causes[job.setup.system]]


def _make_runs(
    folder: Folder,
    jobs: list[Job],
    workers: Workers,
    work: Work[Outcome | Whole],
    forecast: Forecast,
    report: Callable[[Status], None],
    notify: Notify,
) -> None:
    pending = [job for job in jobs if job not in folder.results.outcomes]
    total = len(jobs)
    if had := total - len(pending):
        notify(f"{folder.path} already had {had:,} of the {total:,} runs before this start.")
    if unscored := list(filter(folder.lacks_score_curve, jobs)):
        notify(f"Training {counted(len(unscored), 'run')} again, for the score curves.")
    pending = _without_absent(folder, pending + unscored, notify)
    done = total - len(pending)

    def beat() -> None:
        folder.outputs.catch_up()
        report(Status(done, total, forecast.seconds_left))

    beat()
    # One at a time, or every worker would compile the same kernels. An error here comes again in the runs.
    for job in {job.setup.system: job for job in pending}.values():
        list(workers.map(prepare, [job], beat))

    forecast.start(len(pending))
    for job, result in workers.map(work, pending, beat):
        folder.record(job, result)
        if isinstance(result, Failure) and job in folder.results.failures:
            notify(f"{job.name} failed. {result.cause}")
        done += 1
        forecast.end(job.name)
