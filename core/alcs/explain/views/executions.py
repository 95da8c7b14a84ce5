"""One decision of the frozen policy, carried out."""

from typing import NamedTuple

import numpy as np

from alcs.knowledge.deciding import Decision, InternalState, Memory
from alcs.knowledge.kind import Knowledge
from alcs.world.world import GOES_ON, World


class DecisionPoint(NamedTuple):
    """A cell, by its number, in which the agent decides, and what it remembers then."""

    cell: int
    memory: Memory


class Execution(NamedTuple):
    """One decision, carried out without a slip."""

    decision: Decision
    path: tuple[int, ...]  # from the cell of the decision; no further if the move is random
    end: DecisionPoint
    ending: int = GOES_ON  # what becomes of the trial


def executions_of(knowledge: Knowledge, world: World, point: DecisionPoint, most: int | None) -> list[Execution]:
    """One for each state in which the decision can leave the agent, by up to `most` outcomes of each move."""
    before = world.perception(point.cell)
    turn = knowledge.act(InternalState(point.memory), before)
    assert turn.decision
    paths: dict[tuple[int, int], tuple[int, ...]] = {(point.cell, GOES_ON): (point.cell,)}
    for action in turn.decision.actions:
        earlier, paths = paths, {}
        for (here, ending), path in earlier.items():
            if ending:
                paths.setdefault((here, ending), path)
                continue
            for outcome in np.flatnonzero(world.possible[here, action, :most]).tolist():
                there = int(world.next[here, action, outcome])
                paths.setdefault((there, int(world.ends[here, action, outcome])), (*path, there))
    return [
        Execution(turn.decision, path, DecisionPoint(end, turn.following(before, world.perception(end)).memory), ending)
        for (end, ending), path in paths.items()
    ]
