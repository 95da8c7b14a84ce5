"""The one way in which an agent is changed by hand: the window, the API and undo all come through here."""

from dataclasses import replace
from typing import NamedTuple

from alcs.errors import InputError
from alcs.knowledge.changes import Applied, Edit
from alcs.knowledge.digest import agent_digest
from alcs.knowledge.run import Run
from alcs.knowledge.stages import EditStage


class Edited(NamedTuple):
    run: Run
    words: str  # on the last change
    rule: int | None  # the number of the rule that it concerned


def edit(run: Run, *changes: Edit) -> Run:
    """A new run with these changes, made in order. It is marked as edited unless only names have changed."""
    return edit_and_tell(run, *changes).run


def edit_and_tell(run: Run, *changes: Edit) -> Edited:
    last = Applied(run.knowledge, "")
    for change in changes:
        if not isinstance(change, Edit):
            raise InputError(f"A change is one of those in alcsviz.changes, such as SwitchOff(3), not {change!r:.40}.")
        last = change.apply(last.knowledge.editing(run.task))
    new = replace(run, knowledge=last.knowledge)
    if replace(new.knowledge, names=run.knowledge.names, off=run.knowledge.off) != run.knowledge:
        earlier = run.stages[:-1] if run.is_edited else run.stages
        new = replace(new, stages=(*earlier, EditStage(agent_digest(new))), checkpoint=None)
    return Edited(new, last.words, last.rule)
