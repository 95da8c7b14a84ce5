"""The frames of a timeline that are shown, each with what is said of it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from alcs.explain.timeline import Event, Happening, Phase, Timeline
from alcs.knowledge.frames import Frame
from alcs.knowledge.stages import TrainingStage
from alcs.wording import counted, sentence

_RARE = Happening.BEST, Happening.LAST_CHANGE, Happening.ALL_FED
_LONGEST_NAME, _LONGEST_NOTE = 80, 400
_UNCHANGED, _CHANGED, _FIRST, _LAST = 0.15, 0.35, 2.0, 4.0  # seconds


class _Pause(NamedTuple):
    """In seconds. Where there are many, they share the total."""

    least: float
    most: float
    total: float

    def among(self, count: int) -> float:
        return min(max(self.total / max(count, 1), self.least), self.most)


_EVENT, _NEW_PHASE = _Pause(1.5, 3.0, 36.0), _Pause(_CHANGED, 1.5, 15.0)


class Moment(NamedTuple):
    frame: Frame
    title: str  # such as "After trial 410"
    stage: str  # the system and the task, if there are several trainings
    phase: Phase | None
    score: str  # a sentence
    events: tuple[str, ...]  # a sentence for each kind of event that this frame is the first to show
    when: str  # they happened, such as "Between trials 120 and 150"
    states: frozenset[int]  # that the events concern
    seconds: float = 0.0  # for which it stays when the timeline plays

    @property
    def phase_words(self) -> str:
        return f"{self.phase.name.capitalize()} phase. {self.phase.meaning}" if self.phase else ""


class Stretch(NamedTuple):
    """The moments of one phase or, without phases, of one stage. It runs from the moment before its first."""

    start: int
    end: int
    name: str


def moments_of(timeline: Timeline, most: int) -> list[Moment]:
    events = defaultdict(list)
    for event in timeline.events:
        events[event.at].append(event)
    moments = [_moment(timeline, frame, events[frame.at]) for frame in _thinned(timeline, most)]
    turns = sum((before.stage, before.phase) != (after.stage, after.phase) for before, after in pairwise(moments))
    for_event = _EVENT.among(sum(bool(each.events) for each in moments))

    def seconds(before: Moment, moment: Moment) -> float:
        if moment.events:
            return for_event
        if (before.stage, before.phase) != (moment.stage, moment.phase):
            return _NEW_PHASE.among(turns)
        return _UNCHANGED if np.array_equal(before.frame.moves, moment.frame.moves) else _CHANGED

    times = [_FIRST, *(seconds(*pair) for pair in pairwise(moments))]
    return [moment._replace(seconds=time) for moment, time in zip(moments, [*times[:-1], _LAST], strict=True)]


def _thinned(timeline: Timeline, most: int) -> list[Frame]:
    """It keeps both ends, and gives up to half of the rest to events, the rare ones first."""
    frames = timeline.frames
    if len(frames) <= most:
        return list(frames)
    kept = {frames[0].at, frames[-1].at}
    rare = [event.at for event in timeline.events if event.happening in _RARE]
    for wanted, room in (
        (rare, most // 2),
        ([each.at for each in timeline.events], most // 2),
        ([each.at for each in frames], most),
    ):
        others = sorted(set(wanted) - kept)
        count = min(room - len(kept), len(others))
        kept.update(others[(2 * step + 1) * len(others) // (2 * count)] for step in range(count))
    return [frame for frame in frames if frame.at in kept]


def _moment(timeline: Timeline, frame: Frame, events: Sequence[Event]) -> Moment:
    has_stages = timeline.frames[0].stage != timeline.frames[-1].stage
    return Moment(
        frame,
        f"After {timeline.words(frame.at)}" if frame.at else "Before training",
        f"Stage {frame.stage + 1}: {training_words(timeline.stage_of(frame))}" * has_stages,
        timeline.phase_at(frame.at),
        sentence(f"the agent {frame.score.words}"),
        tuple(
            _told([each for each in events if each.happening is kind])
            for kind in dict.fromkeys(each.happening for each in events)
        ),
        _capitalised(_when(timeline, events)) if events else "",
        frozenset(state for event in events for state in event.states),
    )


def _when(timeline: Timeline, events: Sequence[Event]) -> str:
    times = set(map(timeline.when, events))
    return times.pop() if len(times) == 1 else f"by {timeline.words(events[0].at)}"


def _capitalised(words: str) -> str:
    return words[0].upper() + words[1:]


def _told(events: Sequence[Event]) -> str:
    """Of one kind, of which a large maze can have dozens in a frame."""
    return events[0].words + f" There {'is' if len(events) == 2 else 'are'} {len(events) - 1:,} more like this." * (
        len(events) > 1
    )


def stretches_of(moments: Sequence[Moment]) -> list[Stretch]:
    stretches: list[Stretch] = []
    for (stage, phase), group in groupby(range(len(moments)), lambda at: (moments[at].frame.stage, moments[at].phase)):
        places = list(group)
        name = phase.name if phase else f"stage {stage + 1}" * bool(moments[0].stage)
        stretches.append(Stretch(max(places[0] - 1, 0), places[-1], name))
    return stretches


def training_words(stage: TrainingStage) -> str:
    return f"{stage.title} on {clipped(stage.task.name)}{stage.task.options_words}"


def notes_on(timeline: Timeline, moments: Sequence[Moment]) -> list[str]:
    """What the moments leave out, and what their scores rest on."""
    limits = sorted({moment.frame.score.limit for moment in moments if moment.frame.score.is_cut})
    notes = ["Arrows and scores are those of the agent with learning switched off."]
    if limits:
        varying = f", depending on the {moments[-1].frame.score.terms.task}" * (len(limits) > 1)
        limit = f"{limits[0]:,}" + f" to {limits[-1]:,}" * (len(limits) > 1)
        notes.append(f"A trial fails after {limit} steps{varying}.")
    if len(moments) < len(timeline.frames):
        lost = len({event.at for event in timeline.events} - {moment.frame.at for moment in moments})
        without = f", and leaves out {lost:,} with an event" * bool(lost)
        notes.append(
            f"This shows {len(moments):,} of the timeline's {counted(len(timeline.frames), 'frame')}{without}."
        )
    return notes + [f"The timeline is not the agent's whole past. {clipped(timeline.note, _LONGEST_NOTE)}"] * bool(
        timeline.note
    )


def clipped(text: str, most: int = _LONGEST_NAME) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
