"""The finding that training passed through a better agent than it ended with."""

from collections.abc import Iterator

from alcs.explain.timeline import Timeline
from alcs.systems.diagnosis.finding import Cause, Finding, Remedy
from alcs.systems.diagnosis.subject import Subject, learnt_by_trials


def better_earlier(subject: Subject, timeline: Timeline | None) -> Iterator[Finding]:
    """An agent that was changed afterwards is not the last frame, and has findings of its own."""
    if not (timeline and timeline.was_better and subject.is_as_trained):
        return
    best, moment = timeline.best, timeline.words(timeline.best.at)
    evidence = f"Frozen at {moment}, it {best.score.words}. At the end it {subject.score.words}."
    if learnt_by_trials(subject.run):
        evidence += " What it has learnt keeps changing, so training can end just when it prefers a wrong move."
    counsel = f"Take the agent as it was at {moment}.", Remedy(f"Go to {moment}", at=best.at)
    title = "It did better earlier in its training"
    yield subject.finding(Cause.BETTER_EARLIER, title, evidence, subject.trouble.states, counsel)
