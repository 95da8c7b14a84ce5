"""What a worker does, in a process of this machine or on a cluster."""

import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.explain.measures import MEASURED_STEPS, measure
from alcs.explain.score_curve import ScoreCurve
from alcs.knowledge.run import Curve, Progress, Run
from alcs.release import RELEASE
from alcs.systems.recording import Frames
from alcs.systems.registry import has_changed, system_named
from alcs.systems.training import Training
from alcsviz.experiments.plan import Job
from alcsviz.formats.run_xml import run_pieces

T = TypeVar("T")

HEARTBEAT = 0.2  # seconds
_NEWS_SECONDS = 1.0


class Underway(NamedTuple):
    """News of a run that takes a while."""

    run: str  # its job's name
    share: float  # that is done
    seconds_left: float


Tell = Callable[[str | Underway], None]
Work = Callable[[Job, Tell], T]
Further = Callable[[Run], dict[str, float]]  # the measures that only a study needs


class Outcome(NamedTuple):
    measures: dict[str, float]
    unit: str  # of `x`
    x: NDArray[np.int64]
    steps: NDArray[np.float64]  # the learning curve
    release: str = RELEASE  # of alcsviz, which made the run
    measured: Curve | None = None  # the curve of `measured_steps`, where the system has one
    scores: ScoreCurve | None = None  # if it was asked for; without a point if the run can have none


class Whole(NamedTuple):
    outcome: Outcome
    xml: bytes


class Failure(NamedTuple):
    cause: str
    details: str = ""  # the traceback of an unforeseen error


class Workers(Protocol):
    def map(self, work: Work[T], jobs: Sequence[Job], beat: Callable[[], None]) -> Iterator[tuple[Job, T | Failure]]:
        """Each job with its result, as it ends. `beat` is called a few times a second, and may raise to stop."""


def prepare(job: Job, notify: Tell) -> None:
    """Compile the kernels of the job's system, unless they are in the cache."""
    training(job, notify)


def perform(job: Job, notify: Tell, further: Further | None = None) -> Outcome:
    return outcome_of(trained(job, notify), further)


def perform_whole(job: Job, notify: Tell, further: Further | None = None) -> Whole:
    run = whole_run(job, notify)
    return Whole(outcome_of(run, further), xml_of(run))


def perform_scoring(job: Job, notify: Tell, further: Further | None = None, *, keep: bool = False) -> Outcome | Whole:
    """With the score curve."""
    try:
        run = trained(job, notify, Frames.ALL, checkpoint=keep)
    except InputError:  # a policy on the way may be too large to score, which must not cost the run
        run = trained(job, notify, checkpoint=keep)
    outcome = outcome_of(run, further)._replace(scores=ScoreCurve.of(run.frames))
    return Whole(outcome, xml_of(run)) if keep else outcome


def xml_of(run: Run) -> bytes:
    return b"".join(run_pieces(run))


def whole_run(job: Job, notify: Tell) -> Run:
    return trained(job, notify, Frames.SPARE, checkpoint=True)


def trained(job: Job, notify: Tell, frames: Frames = Frames.NONE, *, checkpoint: bool = False) -> Run:
    own = training(job, notify, frames)
    due = time.monotonic() + _NEWS_SECONDS

    def report(progress: Progress) -> None:
        nonlocal due
        if time.monotonic() > due and (seconds := own.pace.seconds_left):
            notify(Underway(job.name, progress.done / progress.total, seconds))
            due = time.monotonic() + _NEWS_SECONDS

    return own.finish(report, checkpoint=checkpoint)


def outcome_of(run: Run, further: Further | None = None) -> Outcome:
    curves = {name: Curve(name, x, tuple(np.round(y, 4).tolist())) for name, x, y in run.curves}
    _, x, steps = curves.get("steps", Curve("steps", (), ()))
    measures = measure(run) | (further(run) if further else {})
    return Outcome(
        measures, run.progress.unit, np.array(x, np.int64), np.array(steps), RELEASE, curves.get(MEASURED_STEPS)
    )


def attempt(work: Work[Any], job: Job, notify: Tell) -> Any:
    """The work's result, or a `Failure`."""
    try:
        return work(job, notify)
    except InputError as error:
        return Failure(str(error))
    except Exception as error:
        return Failure(f"{type(error).__name__}: {error}", traceback.format_exc())


def training(job: Job, notify: Tell, frames: Frames = Frames.NONE) -> Training:
    setup = job.setup
    if has_changed(setup.system):
        raise InputError(
            f"The code of {system_named(setup.system).title} is not that which the experiment has recorded. "
            "Carry on with the experiment, in a newly started alcsviz, to make all its runs again with today's code."
        )
    return Training(
        setup.system,
        setup.task,
        seed=job.seed,
        settings=setup.settings,
        preset=setup.preset,
        notify=notify,
        frames=frames,
    )
