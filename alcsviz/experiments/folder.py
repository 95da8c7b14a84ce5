"""An experiment's folder.

The journal is what a resumed experiment reads. `runs.csv` is only ever written, so nothing that a spreadsheet does to
it can change a result. The description is written before any run that it adds, and a run's file before its line in the
journal, so a crash at any point leaves a folder that resumes.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os.path import isfile
from pathlib import Path

from filelock import FileLock, Timeout

from alcs.errors import InputError
from alcs.release import RELEASE
from alcs.systems.declaration import declaration_of
from alcs.systems.registry import system_named
from alcs.wording import counted
from alcsviz.experiments.description import DESCRIPTION, Description, describe, read_description
from alcsviz.experiments.growth import union
from alcsviz.experiments.journal import JOURNAL, journal_line, read_journal
from alcsviz.experiments.kept import check_repeated, file_of
from alcsviz.experiments.outputs import (
    CHECKSUMS,
    FAILURES,
    MAX_BYTES,
    PAGE,
    PLOTS,
    PUBLISHED_TEX,
    RUNS,
    SCORE_CURVES,
    SUMMARY_TEX,
    Outputs,
    append_file,
)
from alcsviz.experiments.own_systems import as_installed
from alcsviz.experiments.plan import Experiment, Job, Notify
from alcsviz.experiments.results import Results, RunsTable
from alcsviz.experiments.study import ANY_STUDY, Study
from alcsviz.experiments.work import Failure, Outcome, Whole
from alcsviz.formats.files import blaming, copy_of, read_file, set_aside, write_file
from alcsviz.formats.tables import csv_bytes

_TABLES = ("summary", "verdicts", "comparisons", "ranking", "welch", "published", SCORE_CURVES)
_WRITTEN = (JOURNAL, CHECKSUMS, RUNS, FAILURES, PAGE, PLOTS, SUMMARY_TEX, PUBLISHED_TEX, *(f"{x}.csv" for x in _TABLES))
_LOCK = ".lock"


def check_folder(path: Path, asked: Experiment, study: Study = ANY_STUDY) -> tuple[Description | None, Experiment]:
    """What the folder holds, and what it would hold. It is refused, untouched, if the experiment does not belong."""
    with blaming("write to", path):
        if path.exists() and not path.is_dir():
            raise InputError(f"{path} is a file. An experiment needs a folder.")
        if (path / DESCRIPTION).exists():
            description = read_description(path)
            whole = union(path, description, asked, study)
            return description, as_installed(whole, {setup.system for setup in asked.setups})
        if taken := [name for name in (*_WRITTEN, *map(file_of, asked.jobs)) if (path / name).exists()]:
            raise InputError(f"{path} already holds {taken[0]}, but no {DESCRIPTION}. Choose another folder.")
    return None, as_installed(asked, {setup.system for setup in asked.setups})


@contextmanager
def claim(
    path: Path,
    asked: Experiment,
    notify: Notify,
    study: Study = ANY_STUDY,
    *,
    keep: bool = False,
    score_curves: bool = False,
) -> Iterator["Folder"]:
    """The folder, for this process alone. The system frees the lock when a process ends, however it does."""
    check_folder(path, asked, study)
    lock = FileLock(path / _LOCK)
    with blaming("write to", path):
        path.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise InputError(f"{path} is in use by an experiment that is still running.") from None
    try:
        before, experiment = check_folder(path, asked, study)  # another process may have been here since
        if before:
            keep, score_curves = keep or before.keep, score_curves or before.score_curves
        yield Folder(path, before, experiment, study.name, notify, keep=keep, score_curves=score_curves)
    finally:
        lock.release()


class Folder:
    def __init__(
        self,
        path: Path,
        before: Description | None,
        experiment: Experiment,
        study: str,
        notify: Notify,
        *,
        keep: bool,
        score_curves: bool,
    ) -> None:
        self.path, self.keep, self.score_curves, self._notify = path, keep, score_curves, notify
        self.results = Results(experiment, {}, {})
        self.outputs = Outputs(path, notify)
        self.description = describe(experiment, study, keep=keep, score_curves=score_curves)
        self.unsaved: list[str] = []  # the files that lack a run which could not be made again
        self._table = RunsTable(experiment)
        if before:
            self._take_up(before)
        if not before or read_file(path / DESCRIPTION, MAX_BYTES) != self.description:
            write_file(path / DESCRIPTION, self.description)
        self.write_runs()
        self.outputs.write({FAILURES: b""})  # those runs are tried again

    def lacks_score_curve(self, job: Job) -> bool:
        """Whether the run is finished, and must be trained again for it."""
        outcome = self.results.outcomes.get(job)
        return bool(self.score_curves and outcome and not outcome.scores and system_named(job.setup.system).learns)

    def record(self, job: Job, result: Outcome | Whole | Failure) -> None:
        if job in self.results.outcomes:
            self._add_score_curve(job, result)
            return
        if isinstance(result, Failure):
            self.outputs.append(FAILURES, f"{job.name}: {result.cause}\n{result.details}\n".encode())
            self.results.failures[job] = result
            return
        if isinstance(result, Whole):
            self.outputs.write_once(file_of(job), result.xml)
            result = result.outcome
        append_file(self.path / JOURNAL, journal_line(job, result))
        self.results.outcomes[job] = result
        self.outputs.append(RUNS, csv_bytes((), [self._row(job)]).lstrip(b"\r\n"))

    def _add_score_curve(self, job: Job, again: Outcome | Whole | Failure) -> None:
        """The run keeps the measures that it had, and so its seconds."""
        outcome = self.results.outcomes[job]
        try:
            if isinstance(again, Failure):
                raise InputError(again.cause)
            repeated = again.outcome if isinstance(again, Whole) else again
            check_repeated(job, outcome, repeated.measures)
        except InputError as error:
            self.unsaved += {f"{SCORE_CURVES}.csv"} - set(self.unsaved)
            self.outputs.append(FAILURES, f"{job.name} has no score curve. {error}\n".encode())
            self._notify(f"{job.name} has no score curve. {error}")
            return
        if isinstance(again, Whole) and not self.has_file(job):
            self.outputs.write_once(file_of(job), again.xml)
        self.results.outcomes[job] = outcome = outcome._replace(scores=repeated.scores)
        append_file(self.path / JOURNAL, journal_line(job, outcome))

    def tidy_journal(self) -> None:
        """Drop the lines that a later one with a score curve has replaced."""
        path, outcomes = self.path / JOURNAL, self.results.outcomes
        if self.score_curves and outcomes and read_file(path, MAX_BYTES).count(b"\n") > len(outcomes):
            write_file(path, b"".join(journal_line(job, outcome) for job, outcome in outcomes.items()))

    def has_file(self, job: Job) -> bool:
        return isfile(self.path / file_of(job))  # noqa: PTH113 (Path raises where the folder cannot be read)

    def note_unsaved(self, file: str, cause: str) -> None:
        self.unsaved.append(file)
        self.outputs.append(FAILURES, f"{cause}\n".encode())
        self._notify(f"{cause} So {file} is not written.")

    def runs_csv(self) -> bytes:
        jobs = (job for job in self.results.experiment.jobs if job in self.results.outcomes)
        return csv_bytes([*self._table.header, "file"], list(map(self._row, jobs)))

    def write_runs(self) -> None:
        """Write `runs.csv` afresh, in the experiment's order."""
        self.outputs.write({RUNS: self.runs_csv()})

    def _row(self, job: Job) -> list[object]:
        return [*self._table.row(job, self.results.outcomes[job]), file_of(job) if self.has_file(job) else None]

    def _take_up(self, before: Description) -> None:
        path, experiment = self.path / JOURNAL, self.results.experiment
        outcomes, data, sound = read_journal(self.path, before, experiment)
        self.results.outcomes.update(outcomes)
        if sound.count(b"\n") < data.count(b"\n"):  # a crash tears only the last line
            write_file(copy := copy_of(path, "edited"), data)
            self._notify(f"{JOURNAL} has lines that are not runs of this experiment, so it is kept as {copy.name}.")
        if sound != data:
            write_file(path, sound)
        if (outdated := before.outdated(experiment)) or before.release != RELEASE:
            self._upgrade(before.release, outdated)

    def _upgrade(self, release: str, setups: set[str]) -> None:
        """Set aside the runs that a correction has changed. The description comes after, so a crash mixes nothing."""
        outcomes = self.results.outcomes
        for job in self.results.experiment.jobs:
            if job.setup.name in setups and self.has_file(job):
                with blaming("rename", file := self.path / file_of(job)):
                    set_aside(file, "outdated")
        if outdated := [job for job in outcomes if job.setup.name in setups]:
            copy = copy_of(self.path / JOURNAL, "outdated")
            write_file(copy, b"".join(journal_line(job, outcomes.pop(job)) for job in outdated))
            runs, first = counted(len(outdated), "run"), outdated[0].setup
            cause = f"A correction has changed {runs} of alcsviz {release}"
            if declaration_of(first.system):
                cause = f"The code of {system_named(first.system).title} has changed since it made {runs}"
            self._notify(
                f"{cause}, such as {first.name}. Those are made again, and the old results are kept in {copy.name}."
            )
        write_file(self.path / JOURNAL, b"".join(journal_line(job, outcome) for job, outcome in outcomes.items()))
        with suppress(OSError):  # it is missing, or in use and then checked for edits once it is free
            copy = set_aside(self.path / RUNS, "before-upgrade")
            self._notify(f"The columns or rows of {RUNS} may change, so the old table is kept as {copy.name}.")
