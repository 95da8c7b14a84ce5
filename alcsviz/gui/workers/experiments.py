"""The jobs that run an experiment, read its folder, and give one of its runs whole."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from alcs.errors import InputError
from alcs.systems.registry import absence
from alcsviz.experiments.description import read_description
from alcsviz.experiments.findings import Findings, Table
from alcsviz.experiments.journal import JOURNAL
from alcsviz.experiments.kept import run_of
from alcsviz.experiments.outputs import PAGE
from alcsviz.experiments.plan import Experiment
from alcsviz.experiments.results import Results
from alcsviz.experiments.runner import run_experiment
from alcsviz.experiments.stored import holds_experiment, open_folder, study_of
from alcsviz.experiments.study import ANY_STUDY
from alcsviz.experiments.typed import Request
from alcsviz.gui.state.experiment_runs import RunKey, RunRows
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.child import report
from alcsviz.gui.workers.experiment_plots import PackedPlot

_MOST_ROWS = 200  # of a table, whose text is measured on the GUI thread


class Overview(NamedTuple):
    """All that the window shows of a folder."""

    folder: Path
    done: int
    total: int
    page: Path | None  # summary.html, unless it is missing or lacks some of the runs
    runs: RunRows
    answer: Sequence[str]
    tables: Sequence[Table]
    remarks: Sequence[str]
    plots: Sequence[PackedPlot]


class Opened(NamedTuple):
    overview: Overview
    request: Request
    is_exact: bool  # whether the request gives just the folder's runs
    keep: bool
    score_curves: bool


def open_experiment(folder: Path) -> Opened:
    stored = open_folder(folder)
    results, study = stored.results, stored.study
    overview = _overview(folder, results, study.summary(results) if results.outcomes else Findings("", [], [], [], []))
    request = Request.of(results.experiment)
    is_exact = request.gives(results.experiment) and not any(map(absence, request.systems))
    return Opened(overview, request, is_exact, stored.keep, stored.description.score_curves)


def run_request(request: Request, folder: Path, *, jobs: int, keep: bool, score_curves: bool = False) -> Overview:
    """Add it to what the folder holds, if anything. It reports sentences and each `Status`."""
    return _run(request.planned(report), folder, jobs, keep, score_curves)


def run_stored(least_runs: int, folder: Path, *, jobs: int, keep: bool, score_curves: bool = False) -> Overview:
    """Carry on with the folder's own set-ups, whether or not a request can give them. It reports the same."""
    experiment = read_description(folder).experiment
    setups = tuple(replace(setup, runs=max(setup.runs, least_runs)) for setup in experiment.setups)
    return _run(replace(experiment, setups=setups), folder, jobs, keep, score_curves)


def _run(experiment: Experiment, folder: Path, jobs: int, keep: bool, score_curves: bool) -> Overview:
    study = study_of(folder, read_description(folder)) if holds_experiment(folder) else ANY_STUDY
    made = run_experiment(
        experiment, folder, jobs=jobs, study=study, keep=keep, score_curves=score_curves, report=report, notify=report
    )
    return _overview(folder, *made)


def whole_run(folder: Path, key: RunKey, name: str) -> Snapshot:
    """It reports sentences, and how far it is `Underway` if it has to be trained again."""
    for job, outcome in open_folder(folder).results.outcomes.items():
        if (job.setup.name, job.seed) == key:
            return Snapshot.of(replace(run_of(folder, job, outcome, report), name=name))
    raise InputError(f"{folder} no longer has that run. Open the folder again.")


def _overview(folder: Path, results: Results, findings: Findings) -> Overview:
    done, total, page = len(results.outcomes), len(results.experiment.jobs), folder / PAGE
    is_current = done and page.is_file() and (done == total or _time(page) >= _time(folder / JOURNAL))
    return Overview(
        folder,
        done,
        total,
        page if is_current else None,
        RunRows.of(results),
        findings.answer,
        [table.cut(_MOST_ROWS) for table in findings.tables if table.brief],
        findings.sentences,
        list(map(PackedPlot.of, findings.plots)),
    )


def _time(path: Path) -> int:
    return path.stat().st_mtime_ns
