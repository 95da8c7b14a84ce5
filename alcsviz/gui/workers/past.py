"""The jobs that train a run again, for its timeline and for the agent at one of its frames."""

import time
from dataclasses import replace
from typing import NamedTuple

from alcs.errors import InputError
from alcs.explain.aliasing import background_of
from alcs.explain.rule_history import RuleHistory, rule_history
from alcs.explain.timeline import Timeline
from alcs.knowledge.frames import Frame
from alcs.knowledge.run import Run
from alcs.systems.rewinding import Report, rewind, timeline_of
from alcs.task.task import Base
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers import child
from alcsviz.gui.workers.maze_maps import CellMap, PolicyMap, map_cells, map_moves, map_policy

_PROGRESS_SECONDS = 0.5


class FrameMap(NamedTuple):
    """All that the maze shows of one frame."""

    base: Base
    cell_map: CellMap
    policy: PolicyMap


class Past(NamedTuple):
    timeline: Timeline
    maps: tuple[FrameMap, ...]  # by frame, and then the run's own if it was altered since

    @property
    def has_rules(self) -> bool:
        return all(frame.rules is not None for frame in self.timeline.frames)


def _reporter() -> Report:
    """It reports the share that is done, but only of work that takes a while, and ends work that is cancelled."""
    due = time.monotonic() + _PROGRESS_SECONDS

    def report(done: int, total: int) -> None:
        nonlocal due
        if not child.carry_on():
            raise InputError("It was cancelled.")
        if (now := time.monotonic()) >= due:
            child.report(done / max(total, 1))
            due = now + _PROGRESS_SECONDS

    return report


def make_past(snapshot: Snapshot, known: tuple[Frame, ...], with_rules: bool) -> Past:
    """`known` are the frames of the same training, if another snapshot had them."""
    run = replace(snapshot.run, frames=known or snapshot.run.frames)
    timeline = timeline_of(run, _reporter(), with_rules=with_rules)
    _ = timeline.events  # they are kept with it, so that the window need not work them out
    places = dict.fromkeys(frame.stage for frame in timeline.frames)
    maps = [each for place in places for each in _maps_of_stage(run, timeline, place)]
    if not timeline.ends_in_the_agent:
        policy = map_policy(run.task, run.knowledge, background_of(run))
        maps.append(FrameMap(run.task.base, map_cells(run.task), policy))
    return Past(timeline, tuple(maps))


def _maps_of_stage(run: Run, timeline: Timeline, place: int) -> list[FrameMap]:
    frames = [frame for frame in timeline.frames if frame.stage == place]
    stage = timeline.stage_of(frames[0])
    task = stage.task
    background = background_of(replace(run, stages=run.stages[: place + 1], parameters=stage.parameters), task)
    policies = (map_moves(task, each.moves, each.score, timeline.aliasing(each, background)) for each in frames)
    cell_map = map_cells(task)
    return [FrameMap(task.base, cell_map, policy) for policy in policies]


def agent_at(snapshot: Snapshot, frames: tuple[Frame, ...], at: int) -> Snapshot:
    return Snapshot.of(rewind(replace(snapshot.run, frames=frames), at, _reporter()))


def history_of(shown: Snapshot, timeline: Timeline, number: int, until: int | None) -> RuleHistory:
    return rule_history(timeline, shown.run.knowledge, number, until)
