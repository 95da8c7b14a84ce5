"""Jobs that edit a run, and what is kept so that edits can be undone."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from alcs.errors import InputError
from alcs.explain.consequences import Consequence, consequence
from alcs.kinds.empty import empty_agent
from alcs.knowledge.changes import Edit
from alcs.knowledge.edit import edit, edit_and_tell
from alcs.knowledge.run import Run
from alcs.task.task import Task
from alcs.world.world import StateName
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.snapshot import Snapshot


class Outcome(NamedTuple):
    snapshot: Snapshot
    words: str  # on what has changed
    rule: int | None  # the one to go on with
    cells: tuple[StateName, ...]  # in which the agent now acts otherwise


class Done(NamedTuple):
    change: Edit
    rule: int | None  # the one that was being edited before


@dataclass
class History:
    """Of one run. To undo a change, the others are made again, which keeps no copies of a large agent."""

    base: Snapshot
    latest: Snapshot
    origin: Entry | None = None  # the run that this one was made from, by the first change
    done: list[Done] = field(default_factory=list)
    undone: list[Done] = field(default_factory=list)

    def leads_to(self, snapshot: Snapshot) -> bool:
        """A run that was only renamed keeps its history, and one that has trained on loses it."""
        own, other = self.latest.run, snapshot.run
        return self.latest.digest == snapshot.digest and len(own.stages) == len(other.stages)


def make_change(shown: Snapshot, change: Edit, selected: int | None) -> Outcome:
    run, words, rule = edit_and_tell(shown.run, change)
    kept = (each.number for each in (*run.knowledge.rules, *run.knowledge.off) if each.number == selected)
    return _outcome(shown, run, words, rule or next(kept, None))


def take_back(shown: Snapshot, base: Snapshot, kept: Sequence[Edit], rule: int | None) -> Outcome:
    """The run and its mazes keep the names that they have now."""
    now, earlier = shown.run, edit(base.run, *kept)
    stages = (*now.stages[: len(now.stages) - now.is_edited], *(earlier.stages[-1:] if earlier.is_edited else ()))
    run = replace(now, knowledge=earlier.knowledge, stages=stages, checkpoint=earlier.checkpoint)
    return _outcome(shown, run, "The last change is undone.", rule)


def _outcome(shown: Snapshot, run: Run, words: str, rule: int | None) -> Outcome:
    try:
        cells, effect = consequence(shown.run, run) if run.knowledge.rules != shown.run.knowledge.rules else ((), "")
    except InputError as error:  # the policy is too large to follow
        cells, effect = Consequence((), str(error))
    return Outcome(Snapshot.of(run, shown), f"{words} {effect}".strip(), rule, cells)


def new_agent(task: Task, kind: str) -> Snapshot:
    return Snapshot.of(empty_agent(task, kind))
