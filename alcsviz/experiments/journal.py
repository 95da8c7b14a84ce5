"""`journal.jsonl`: a line of JSON for each finished run. It is all that is read of an experiment's results."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from alcs.explain.measures import FROZEN, MARGINS, MEASURED_STEPS, RETURN, TRAINED
from alcs.explain.score_curve import ScoreCurve
from alcs.knowledge.run import Curve
from alcs.release import FIRST_RELEASE
from alcs.systems.registry import system_named
from alcsviz.experiments.description import Description, Record
from alcsviz.experiments.outputs import MAX_BYTES
from alcsviz.experiments.plan import Experiment, Job, Setup
from alcsviz.experiments.work import Outcome
from alcsviz.formats.files import read_file

JOURNAL = "journal.jsonl"
_SCORES, _SCORES_KEYS = "score_curve", ("environment_steps", FROZEN.steps, FROZEN.success, RETURN, *MARGINS.values())
_ALWAYS = 3  # of those keys


class Journal(NamedTuple):
    outcomes: dict[Job, Outcome]
    data: bytes  # the file
    sound: bytes  # its lines that are runs


def read_journal(folder: Path, description: Description, experiment: Experiment) -> Journal:
    """The runs of `experiment`. One counts only if the folder's description says what it was made with.

    Of two lines for one run, the later counts: it adds the score curve.
    """
    path, records = folder / JOURNAL, description.records
    data = read_file(path, MAX_BYTES) if path.exists() else b""
    jobs = {(job.setup.name, job.seed): job for job in experiment.jobs if job.setup.name in records}
    outcomes, sound = {}, []
    for line in data.splitlines():
        try:
            entry = json.loads(line)
            job = jobs[entry["setup"], entry["seed"]]
            outcome = _outcome(entry)
            job.setup.criterion.cost(outcome.measures)  # a run that cannot be ranked is none
            if outcome.release == FIRST_RELEASE:
                _migrate(outcome.measures, job.setup, records[job.setup.name])
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
            continue  # torn by a crash: its run is made again
        outcomes[job] = outcome
        sound.append(line + b"\n")
    return Journal(outcomes, data, b"".join(sound))


def journal_line(job: Job, outcome: Outcome) -> bytes:
    entry = {"setup": job.setup.name, "seed": job.seed, "release": outcome.release, "measures": outcome.measures}
    entry |= {"unit": outcome.unit, "x": outcome.x.tolist(), "steps": outcome.steps.tolist()}
    entry |= {MEASURED_STEPS: outcome.measured[1:]} if outcome.measured else {}
    if outcome.scores:
        columns = enumerate(zip(_SCORES_KEYS, outcome.scores, strict=True))
        entry[_SCORES] = {key: values for at, (key, values) in columns if values or at < _ALWAYS}
    return json.dumps(entry, separators=(",", ":")).encode() + b"\n"


def _outcome(entry: dict[str, Any]) -> Outcome:
    measures = {name: value + 0 for name, value in entry["measures"].items()}
    x, steps = np.array([entry["x"], entry["steps"]], np.float64)
    release, measured = entry.get("release", FIRST_RELEASE), _measured(entry.get(MEASURED_STEPS))
    return Outcome(measures, entry["unit"], x.astype(np.int64), steps, release, measured, _scores(entry.get(_SCORES)))


def _scores(stored: Any) -> ScoreCurve | None:
    """A damaged one is recorded again, and does not cost the run."""
    try:
        moves, steps, success = np.array([stored[key] for key in _SCORES_KEYS[:_ALWAYS]], np.float64)
        further = [np.array(stored.get(key, ()), np.float64) for key in _SCORES_KEYS[_ALWAYS:]]
        if not all(each.shape in ((0,), moves.shape) and np.isfinite(each).all() for each in further):
            return None
        is_sound = (np.diff(moves, prepend=0) >= 0) & (moves < 2**53) & (steps > 0) & (steps < 2**53)
        if moves.ndim == 1 and (is_sound & (success >= 0) & (success < 1 + 1e-6)).all():
            return ScoreCurve(tuple(map(int, moves)), *(tuple(each.tolist()) for each in (steps, success, *further)))
    except (ValueError, LookupError, TypeError, ArithmeticError):
        pass
    return None


def _measured(stored: list[list[float]] | None) -> Curve | None:
    if stored is None:
        return None
    x, y = np.array(stored, np.float64)
    return Curve(MEASURED_STEPS, tuple(map(int, x)), tuple(y.tolist()))


def _migrate(measures: dict[str, float], setup: Setup, record: Record) -> None:
    """The first release did not record the limits, and had other names for what BEACS found."""
    if record.holds_for(setup):
        measures.update(setup.limits)
    else:
        trial_limit = record.parameters[system_named(setup.system).parameters.LIMIT]
        measures.update({FROZEN.limit: record.score_limit, TRAINED.limit: int(trial_limit)})
    if "true_pai_states" in measures:
        found, false = measures.pop("true_pai_states"), measures.pop("false_pai_states")
        measures.update(pai_found=found, pai_missed=len(setup.task.world.aliases) - found, pai_false=false)
