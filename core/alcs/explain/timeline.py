"""A run's training as a row of frames, with its phases and what happened on the way."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from alcs.explain.aliasing import PLAIN, Background, Detection, detection_among
from alcs.knowledge.frames import Frame
from alcs.knowledge.stages import Stage, TrainingStage
from alcs.task.task import Task
from alcs.wording import counted
from alcs.world.world import StateName

_CLEAR_GAIN = 0.01  # as a share of the steps, or of the return


class Phase(NamedTuple):
    """A part of a system's protocol. It holds the trials after `start`, up to `end`, counted as in `Frame.at`."""

    start: int
    end: int
    name: str  # such as "exploration"
    meaning: str  # a sentence
    after_exploration: bool


class Happening(StrEnum):
    PAI_STATE = "pai-state"
    BRIDGE = "bridge"
    NODE = "node"
    ALL_FED = "all-fed"
    LAST_CHANGE = "last-change"
    BEST = "best"


class Event(NamedTuple):
    at: int  # of the first frame that shows it
    happening: Happening
    words: str  # a sentence
    states: tuple[int, ...] = ()  # of the world, where it concerns some


@dataclass(frozen=True, eq=False)
class Timeline:
    frames: tuple[Frame, ...]  # in order, and never none. The last is the end of the last training
    stages: tuple[Stage, ...]  # the run's
    phases: tuple[Phase, ...]

    @property
    def ends_in_the_agent(self) -> bool:
        """If not, the agent was filtered, edited or moved after the last frame."""
        return self.frames[-1].stage == len(self.stages) - 1

    @property
    def note(self) -> str:
        """Sentences on the parts of the run's past that it does not show; often empty."""
        before, after = self.stages[: self.frames[0].stage], self.stages[self.frames[-1].stage + 1 :]
        told = (("It begins after the agent was", before), ("After its last frame, the agent was", after))
        return " ".join(f"{lead} {'; then '.join(each.description for each in some)}." for lead, some in told if some)

    @property
    def stage_ends(self) -> list[tuple[int, Stage]]:
        return list(zip(accumulate(stage.done for stage in self.stages), self.stages, strict=True))

    def stage_of(self, frame: Frame) -> TrainingStage:
        stage = self.stages[frame.stage]
        assert isinstance(stage, TrainingStage)
        return stage

    def task_of(self, frame: Frame) -> Task:
        return self.stage_of(frame).task

    def aliasing(self, frame: Frame, background: Background = PLAIN) -> Detection | None:
        """What the agent had found out about look-alike cells, if it looks for them and there is anything to tell."""
        found = detection_among(frame.aliases, self.task_of(frame).world, background)
        return found if found and found.verdicts else None

    def index_at(self, at: int) -> int:
        """Of the last frame that is not later, or else of the first."""
        return max(bisect_right([frame.at for frame in self.frames], at) - 1, 0)

    def phase_at(self, at: int) -> Phase | None:
        return next((phase for phase in self.phases if at <= phase.end and max(at, 1) > phase.start), None)

    @cached_property
    def unit(self) -> str:
        """What `Frame.at` counts, in the singular: "trial", or "generation or round" where stages differ."""
        return " or ".join(dict.fromkeys(filter(None, (getattr(stage, "unit", "") for stage in self.stages))))

    def words(self, at: int) -> str:
        """For instance "trial 1,200", which means after that many."""
        return f"{self.unit} {at:,}"

    def span_words(self, at: int) -> str:
        """When something happened that the frame at `at` is the first to show: "between trials 120 and 150"."""
        index = self.index_at(at)
        before = self.frames[index - 1].at if index else None
        if before is None:
            return "from the beginning" if not at else f"by {self.words(at)}"
        units = " or ".join(f"{unit}s" for unit in self.unit.split(" or "))
        return f"in {self.words(at)}" if at == before + 1 else f"between {units} {before:,} and {at:,}"

    def when(self, event: Event) -> str:
        """What is first seen in a frame may have come and gone before, so that is only said to happen "by" then."""
        if event.happening is Happening.BEST:
            return f"at {self.words(event.at)}"
        is_first = event.happening in (Happening.BRIDGE, Happening.ALL_FED)
        return f"by {self.words(event.at)}" if is_first and event.at else self.span_words(event.at)

    @cached_property
    def best(self) -> Frame:
        """Of the frames in the last task, the latest with the best score."""
        facts = self.task_of(self.frames[-1]).facts
        frames = [frame for frame in reversed(self.frames) if self.task_of(frame).facts == facts]
        ranks = [round(frame.score.rank, 9) for frame in frames]
        best: Frame = frames[ranks.index(min(ranks))]
        return best

    @property
    def was_better(self) -> bool:
        """Whether the best frame clearly beats the last."""
        last = self.frames[-1].score
        return last.is_worse_than(self.best.score, _CLEAR_GAIN * abs(last.rank))

    @cached_property
    def events(self) -> tuple[Event, ...]:
        """In order. A frame may have several."""
        found = (*self._aliasing_events(), *self._node_events(), *self._feeding_events(), *self._closing_events())
        return tuple(sorted(found, key=lambda event: event.at))

    def as_json(self) -> dict[str, object]:
        events = (
            {"at": each.at, "event": each.happening.value, "words": each.words, "cells": self._cells(each)}
            for each in self.events
        )
        return {
            "unit": self.unit,
            "note": self.note,
            "best": self.best.at,
            "stages": [{"end": end, "description": stage.description} for end, stage in self.stage_ends],
            "phases": [phase._asdict() for phase in self.phases],
            "events": list(events),
            "frames": [frame.as_json() for frame in self.frames],
        }

    def _cells(self, event: Event) -> tuple[StateName, ...]:
        return self.task_of(self.frames[self.index_at(event.at)]).world.places_of(event.states)

    def _aliasing_events(self) -> Iterator[Event]:
        first = self.frames[0]
        suspected = set(first.aliases or ())
        bridged = set(map(self.task_of(first).world.perception, np.flatnonzero(first.moves["is_blind"]).tolist()))
        for frame in self.frames:
            world = self.task_of(frame).world
            new = [each for each in frame.aliases or () if each not in suspected and each in world.groups]
            suspected.update(new)
            for perception in new:
                states = tuple(world.groups[perception])
                names = world.domain.states_words([world.states[state] for state in states], 3)
                words = f"It finds that {names} look alike." if len(states) > 1 else f"False alarm: {names}."
                words += " It takes that for several, although nothing else looks like it." * (len(states) == 1)
                yield Event(frame.at, Happening.PAI_STATE, words, states)
            for state in np.flatnonzero(frame.moves["is_blind"]).tolist() if frame.aliases else ():
                if (perception := world.perception(state)) in suspected - bridged and perception in world.aliases:
                    bridged.add(perception)
                    words = (
                        f"A sequence first carries it blindly through {world.domain.state_words(world.states[state])}."
                    )
                    yield Event(frame.at, Happening.BRIDGE, words, (state,))

    def _node_events(self) -> Iterator[Event]:
        for before, frame in pairwise(self.frames):
            if change := max(frame.nodes, 1) - max(before.nodes, 1):
                verb = "adds" if change > 0 else "stops using"
                nodes = "a node" if abs(change) == 1 else counted(abs(change), "node")
                yield Event(frame.at, Happening.NODE, f"It {verb} {nodes}, and now uses {frame.nodes:,}.")

    def _feeding_events(self) -> Iterator[Event]:
        """Once in each task, whatever its noise. One that was handed over may have done so before its first frame."""
        first = self.frames[0]
        fed = {self.task_of(first).base.layout} if first.stage and first.feeds_every_start else set()
        for frame in self.frames:
            if frame.feeds_every_start and (layout := self.task_of(frame).base.layout) not in fed:
                fed.add(layout)
                world = self.task_of(frame).world
                starts = "every start" if len(world.starts) > 1 else "its start"
                yield Event(frame.at, Happening.ALL_FED, f"It first reaches {world.domain.terms.goal} from {starts}.")

    def _closing_events(self) -> Iterator[Event]:
        changes = [frame for before, frame in pairwise(self.frames) if _differ(before, frame)]
        for frame in changes[-1:]:
            still = frame is self.frames[-1]
            words = (
                "Its policy is still changing at the end."
                if still
                else "Its policy makes the last change that a frame shows."
            )
            yield Event(frame.at, Happening.LAST_CHANGE, words)
        if self.was_better:
            yield Event(
                self.best.at,
                Happening.BEST,
                "Of all the frames this one scores best, and better than the end of training.",
            )


def _differ(one: Frame, other: Frame) -> bool:
    """In what the agent does. A change in when it uses its memory shows only in its score."""
    scores = [(each.score.steps, each.score.rank) for each in (one, other)]
    return not (np.array_equal(one.moves, other.moves) and np.allclose(scores[0], scores[1], 1e-9, 0))
