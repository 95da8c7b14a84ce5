"""The finding that training passed through a better agent than it ended with."""

from collections.abc import Iterator

import numpy as np

from alcs.explain.timeline import Timeline
from alcs.systems.diagnosis.finding import Cause, Finding, Remedy
from alcs.systems.diagnosis.subject import Subject, learnt_by_trials


def better_earlier(subject: Subject, timeline: Timeline | None) -> Iterator[Finding]:
    """An agent that was changed afterwards is not the last frame, and has findings of its own."""
    if not (timeline and timeline.was_better and subject.is_as_trained):
        return
    best, moment = timeline.best, timeline.words(timeline.best.at)
    evidence = f"Frozen at {moment}, it {best.score.words}. At the end it {subject.score.words}."
    if states := _changed(subject, timeline):
        evidence += f" Its moves have changed in {subject.names(states)}."
    if learnt_by_trials(subject.run):
        evidence += " What it has learnt keeps changing, so training can end just when it prefers a wrong move."
    counsel = f"Take the agent as it was at {moment}.", Remedy(f"Go to {moment}", at=best.at)
    title = "It did better earlier in its training"
    yield subject.finding(Cause.BETTER_EARLIER, title, evidence, states, counsel)


def was_near_the_best(subject: Subject, timeline: Timeline | None) -> bool:
    """Then its system can master the task, whatever it assumes."""
    if not (timeline and timeline.was_better and subject.is_as_trained):
        return False
    return not subject.best.is_missed_by(timeline.best.score)


def _changed(subject: Subject, timeline: Timeline) -> list[int]:
    """The states in which both agents act, and differently. As far as possible, only those that make the last worse."""
    then, now = timeline.best.moves, timeline.frames[-1].moves
    differs = (then["first"] != now["first"]) | (then["every"] != now["every"])
    changed = differs & (then["every"] != 0) & (now["every"] != 0)
    if (telling := changed & ~(then["is_stuck"] & now["is_stuck"])).any():
        changed = telling
    return [state for state in subject.losses.places() if changed[state]] or np.flatnonzero(changed).tolist()
