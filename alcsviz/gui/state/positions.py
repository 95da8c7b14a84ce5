"""The positions of the slider over a training: one for each frame, and one for an agent that was altered since."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from alcs.explain.timeline import Timeline
from alcs.knowledge.frames import Frame


class Band(NamedTuple):
    """The positions after `start`, up to `end`, which lie in one phase of one stage."""

    start: int
    end: int
    name: str
    begins_stage: bool


@dataclass(frozen=True)
class Positions:
    timeline: Timeline

    @property
    def last(self) -> int:
        """That of the run's own agent."""
        return len(self.timeline.frames) - self.timeline.ends_in_the_agent

    def frame(self, position: int) -> Frame | None:
        return self.timeline.frames[position] if position < len(self.timeline.frames) else None

    @cached_property
    def events(self) -> dict[int, str]:
        """By position, in order, the sentences on what happened."""
        grouped = groupby(self.timeline.events, lambda event: event.at)
        return {self.timeline.index_at(at): " ".join(each.words for each in events) for at, events in grouped}

    @cached_property
    def bands(self) -> list[Band]:
        timeline, bands, stage = self.timeline, list[Band](), None
        places = [(frame.stage, timeline.phase_at(frame.at)) for frame in timeline.frames[1:]]
        for (place, phase), group in groupby(places):
            start = bands[-1].end if bands else 0
            frame, is_new = timeline.frames[start + 1], place != stage
            names = self._stage_name(frame) * is_new, phase.name if phase else ""
            name = ": ".join(filter(None, names)) or f"{timeline.stage_of(frame).unit}s"
            bands.append(Band(start, start + len(list(group)), name, is_new))
            stage = place
        return bands + [Band(self.last - 1, self.last, "altered", True)] * (not timeline.ends_in_the_agent)

    @cached_property
    def _stages(self) -> dict[int, Frame]:
        return {frame.stage: frame for frame in self.timeline.frames}

    def _stage_name(self, frame: Frame) -> str:
        """What tells its stage from the others, if there are any."""
        if len(self._stages) == 1:
            return ""
        stage, every = self.timeline.stage_of(frame), list(map(self.timeline.stage_of, self._stages.values()))
        system = stage.title * (len({each.title for each in every}) > 1)
        place = stage.place * (len({each.place for each in every}) > 1)
        return " on ".join(filter(None, (system, place))) or f"stage {list(self._stages).index(frame.stage) + 1}"

    def name(self, position: int) -> str:
        """For instance "trial 1,200 of 6,500 · exploration"."""
        timeline = self.timeline
        if not (frame := self.frame(position)):
            return "the agent as it is now"
        phase = timeline.phase_at(frame.at)
        parts = f"{timeline.words(frame.at)} of {timeline.frames[-1].at:,}", self._stage_name(frame)
        return " · ".join(filter(None, (*parts, phase.name if phase else "")))

    def meaning(self, position: int) -> str:
        """Of its phase. At either end, also what the timeline leaves out."""
        frame = self.frame(position)
        phase = self.timeline.phase_at(frame.at) if frame else None
        return f"{phase.meaning if phase else ''} {self.timeline.note * (position in (0, self.last))}".strip()
