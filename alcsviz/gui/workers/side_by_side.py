"""The jobs that set two runs side by side. What they send back is ready to show, and holds no rules."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from uuid import UUID, uuid4

from alcs.explain.diff import words
from alcs.explain.diff.cell import CellDiff, Trials
from alcs.explain.diff.pair import Diff
from alcs.task.task import Base
from alcs.world.world import StateName
from alcsviz.gui.state.questions import sign_of
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.maze_maps import CellMap, PolicyMap, map_cells, map_policy


@dataclass(frozen=True)
class Pair:
    """A worker knows it again by its token, since a snapshot that is sent twice may arrive as another."""

    snapshots: tuple[Snapshot, ...] = field(compare=False)
    names: tuple[str, ...] = field(compare=False)
    token: UUID = field(default_factory=uuid4)


class Overview(NamedTuple):
    base: Base
    cell_map: CellMap
    policies: tuple[PolicyMap, ...]
    scores: tuple[str, ...]
    setting: str  # on an agent that is not in its own task
    summary: str
    places: tuple[StateName, ...]  # where they differ, the costly first
    lines: list[str]  # one for each of those
    costly: frozenset[StateName]  # of those
    start: StateName


class Trial(NamedTuple):
    places: tuple[StateName, ...]
    stories: tuple[str, ...]  # for each of those: how the trial ends, and then each step
    signs: tuple[str, ...]  # for each of those, as in `sign_of`
    ends: bool


class Replay(NamedTuple):
    start: StateName
    trials: tuple[Trial, ...]
    has_luck: bool


class InCell(NamedTuple):
    place: StateName
    verdict: str
    reasons: tuple[str, ...]
    replays: tuple[Replay, ...]  # the most telling first


@lru_cache(maxsize=1)
def _diff(pair: Pair) -> Diff:
    first, second = pair.snapshots
    return Diff(first.run, second.run, names=pair.names)


def overview(pair: Pair) -> Overview:
    diff = _diff(pair)
    task = diff.task
    return Overview(
        task.base,
        map_cells(task),
        tuple(map_policy(task, run.knowledge)._replace(aliasing=None) for run in diff.runs),
        tuple(f"It {score.words}. {score.limit_words}".strip() for score in diff.scores),
        " ".join(diff.setting_sentences),
        " ".join((diff.summary, *diff.remarks)),
        diff.differing_cells,
        [
            f"{words.sign(each)} ({each.cell})  {words.loss_words(each)}{', after a slip' * each.by_slip}"
            for each in diff.differences
        ],
        frozenset(diff.costly_cells),
        diff.world.states[diff.world.starts[0]],
    )


def in_cell(pair: Pair, place: StateName, seed: int) -> InCell:
    found = CellDiff(_diff(pair), place, seed)
    reasons = ("\n".join((*found.reason(side), *found.sight)) for side in range(len(words.AGENTS)))
    replays = (_replay(found.trials(start)) for start in found.starts)
    return InCell(found.cell, " ".join(found.sentences), tuple(reasons), tuple(replays))


def _replay(both: Trials) -> Replay:
    trials = []
    for steps, ending in zip(both.steps, both.outcomes, strict=True):
        opening = f"Replay from ({both.start}): {ending} {both.note}".strip()
        stories = (f"Step {count:,} of {len(steps):,}. {step.sentence}" for count, step in enumerate(steps, 1))
        places, signs = (both.start, *(step.next_cell for step in steps)), ("", *map(sign_of, steps))
        trials.append(Trial(places, (opening, *stories), signs, any(step.end for step in steps)))
    return Replay(both.start, tuple(trials), both.has_luck)


def write_picture(pair: Pair, place: StateName, start: StateName, seed: int, path: Path) -> None:
    """A picture is drawn around the place, and an animation begins at the start."""
    from alcsviz.export.side_by_side import diff_format, export_diff

    diff = _diff.__wrapped__(pair)  # or the process that writes files would hold on to both runs
    cell = start if diff_format(path) == "gif" else place
    export_diff(diff, path, cell=cell, seed=seed, force=True)  # the file dialog has asked
