"""A run's past, made by training it again. One seed gives one result, so the past need not be stored."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from math import isclose
from typing import Final, Literal

import numpy as np

from alcs.errors import InputError
from alcs.explain.timeline import Timeline
from alcs.knowledge.digest import agent_digest, past_digest
from alcs.knowledge.frames import Frame
from alcs.knowledge.run import Run
from alcs.knowledge.stages import TrainingStage
from alcs.release import RELEASE
from alcs.systems.phases import phases_of
from alcs.systems.recording import Frames, moments, needs_own_code
from alcs.systems.registry import has_changed, system_named
from alcs.systems.training import Training

BEST: Final = "best"
Moment = int | Literal["best"]
Report = Callable[[int, int], None]  # is given how much has been trained again, and how much is needed

_UNREPEATABLE = "There is no timeline, because the training cannot be repeated."
_MOST_REMEMBERED = 4
_remembered: dict[tuple[str, str], tuple[Frame, ...]] = {}  # the latest frames that were made, by their runs' digests


class NoTimeline(InputError):
    """The past cannot be rebuilt. The message says why, in sentences."""


def quietly(done: int, total: int) -> None:
    pass


def obstacle(run: Run) -> str:
    """Why the run has no timeline, as far as that is known without training; or else nothing."""
    if run.repeatable:
        return ""
    if not any(stage.learns for stage in run.trainings):
        how = "was worked out from the map" if run.trainings else "was made by hand"
        return f"This agent {how} and did not learn, so it has no timeline."
    earlier = run.stages[: max(at for at, stage in enumerate(run.stages) if isinstance(stage, TrainingStage))]
    causes = (stage for stage in reversed(earlier) if not (isinstance(stage, TrainingStage) and stage.learns))
    if not (cause := next(causes, None)):
        return "There is no timeline, because the history in the file has been changed."
    return (
        f"There is no timeline, because training went on from an agent that was {cause.description}, and the file "
        "does not hold that agent. A saved run holds it, but an exported rule set or a run of release 0.1.0 does not."
    )


def frame_moments(run: Run) -> list[int]:
    """Where its frames lie, counted over all its stages."""
    stages = run.repeatable
    return [_before(run, at) + done for at in stages for done in moments(_stage(run, at), at == stages[0])]


def timeline_of(run: Run, report: Report = quietly, *, with_rules: bool = False) -> Timeline:
    """It trains again as far as the run lacks frames. `with_rules` is needed for a rule's history."""
    if cause := obstacle(run):
        raise NoTimeline(cause)
    run = replace(run, frames=_remembered.get(key := (past_digest(run), agent_digest(run)), run.frames))
    known = {frame.at: frame for frame in run.frames if frame.rules is not None or not with_rules}
    wanted = frame_moments(run)
    if lacking := [at for at in wanted if at not in known]:
        replay = _Replay(run, report, lacking[-1], Frames.ALL, with_rules)
        replay.reach(lacking[-1])
        known |= {frame.at: frame for frame in replay.frames}
        replay.check()
        _remembered[key] = tuple(known[at] for at in wanted)
        for old in list(_remembered)[:-_MOST_REMEMBERED]:
            _remembered.pop(old, None)
    first = _before(run, run.repeatable[0])
    phases = (phase for phase in phases_of(run.stages) if phase.start >= first)
    return Timeline(tuple(known[at] for at in wanted), run.stages, tuple(phases))


def rewind(run: Run, moment: Moment, report: Report = quietly) -> Run:
    """The run as if it had been stopped after so many trials, problems, generations or rounds, in all its stages."""
    if cause := obstacle(run):
        raise NoTimeline(cause)
    if is_picked := moment == BEST:
        timeline = timeline_of(run, report)
        run, moment = replace(run, frames=timeline.frames), timeline.best.at
    first, end = _before(run, run.repeatable[0]), _before(run, run.repeatable[-1] + 1)
    if isinstance(moment, bool) or not isinstance(moment, int | np.integer) or not first <= moment <= end:
        unit = _stage(run, run.repeatable[-1]).unit
        raise InputError(f"The moment must be {BEST} or a number of {unit}s from {first:,} to {end:,}, not {moment}.")
    if (moment := int(moment)) == end and not run.is_altered:
        return run
    replay = _Replay(run, report, moment, Frames.NONE)
    then = (training := replay.reach(moment)).snapshot()
    frames = {frame.at: frame for frame in run.frames if frame.at <= moment}
    if needs_own_code(then.stages):
        with suppress(InputError):  # too large to evaluate
            frames.setdefault(moment, training.frame())
    replay.check()
    last = replace(then.trainings[-1], rewound=not then.progress.finished, picked=bool(is_picked and moment < end))
    stages = (*run.stages[: len(then.stages) - 1], last)
    return replace(then, name="", note="", stages=stages, frames=tuple(frames.values()))


def _stage(run: Run, at: int) -> TrainingStage:
    stage = run.stages[at]
    assert isinstance(stage, TrainingStage)
    return stage


def _before(run: Run, at: int) -> int:
    return sum(stage.done for stage in run.stages[:at])


class _Replay:
    """Goes through the run's trainings again: to `goal`, and on to a point at which it can be checked."""

    def __init__(self, run: Run, report: Report, goal: int, which: Frames, with_rules: bool = False) -> None:
        self._run, self._report, self._which, self._with_rules = run, report, which, with_rules
        self._places: Iterator[int] = iter(run.repeatable)
        self._first, self._end = _before(run, run.repeatable[0]), _before(run, run.repeatable[-1] + 1)
        self._known = next((frame for frame in run.frames if frame.at >= max(goal, self._first + 1)), None)
        self._systems = [_stage(run, at).system for at in run.repeatable]
        self._changed = next(filter(has_changed, self._systems), None)
        if self._changed:  # other code may agree with a frame, and yet hand out other rules
            self._known = None
        self._last = self._known.at if self._known else self._end
        report(0, self._last - self._first)  # the learner may have to be compiled
        self._begin(run.beginning)

    def _begin(self, earlier: Run | None) -> None:
        self._place = next(self._places)
        self._earlier = _before(self._run, self._place)
        stage = _stage(self._run, self._place)
        try:
            self._training = Training.repeat(stage, earlier, self._which, self._with_rules)
            if not stage.done <= stage.total == self._training.progress.total:
                raise InputError("Its parameters do not fit its length.")
        except (InputError, ImportError) as error:  # a run can be read without its learner
            raise NoTimeline(f"{_UNREPEATABLE} {error}") from error

    @property
    def frames(self) -> tuple[Frame, ...]:
        return self._training.frames()

    def reach(self, at: int) -> Training:
        try:
            return self._reach(at)
        except InputError as error:
            if isinstance(error, NoTimeline) or self._training.system.is_compiled:
                raise
            raise NoTimeline(f"{_UNREPEATABLE} {error}") from error  # a user's own code may fail anywhere

    def _reach(self, at: int) -> Training:
        while True:
            until = min(at - self._earlier, _stage(self._run, self._place).done)
            while (done := self._training.progress.done) < until:
                self._training.advance(until)
                self._report(self._earlier + done - self._first, self._last - self._first)
            if self._earlier + done == at and (done or self._place == self._run.repeatable[0]):
                return self._training
            self._begin(self._training.snapshot())

    def check(self) -> None:
        """A rebuild must lead to what was stored: the next frame that is known, or else the end of training."""
        run, stage = self._run, _stage(self._run, self._run.repeatable[-1])
        self._which = Frames.NONE
        self._training.take_no_more_frames()
        training = self.reach(self._last)
        if self._known:
            frame = training.frame()
            is_same = frame.environment_steps == self._known.environment_steps
            is_same &= (
                isclose(frame.score.steps, self._known.score.steps) and frame.population == self._known.population
            )
        elif run.is_altered:
            end = training.snapshot(checkpoint=False)
            shared = end.measures.keys() & stage.measures.keys()
            is_same = all(isclose(end.measures[name], stage.measures[name]) for name in shared)
            is_same &= all(curve in end.curves for curve in run.curves)
        else:
            is_same = agent_digest(training.snapshot(checkpoint=False)) == agent_digest(run)
        if not is_same:
            releases = {_stage(run, at).release for at in run.repeatable} - {RELEASE}
            why = "Its history in the file may have been changed, or another build of alcsviz trained it."
            if releases:
                why = f"It was trained by release {min(releases)}, which did not train in quite the same way."
            if own := [each for each in self._systems if not system_named(each).is_compiled]:
                why = f"{system_named(own[0]).title} may depend on more than its seed, such as the order of a set."
            if self._changed:
                why = f"The code of {system_named(self._changed).title} has changed since."
            raise NoTimeline(f"There is no timeline, because training it again does not lead to this agent. {why}")
