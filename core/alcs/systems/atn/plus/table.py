"""The automaton while it learns: a decision for each *entry*, which is a perception met at a node.

Node 0, where trials begin, holds a habit for each perception. Any other node follows the habits, save where it holds an
exception. So a new node changes nothing until it is given one, and what is learnt about a perception serves all nodes.
"""

from typing import Any

import numpy as np

from alcs.systems.atn.arena import target_of
from alcs.systems.atn.parameters import MAX_NODES, MAX_PERCEPTIONS
from alcs.systems.compiled import outlined

HABIT = -1  # in `own`: no exception
ENTRIES = MAX_PERCEPTIONS * MAX_NODES
TABLE = np.dtype(
    [
        ("nodes", np.int64),  # how many it may use
        ("own", np.int16, ENTRIES),
        ("decisions", np.int16, ENTRIES),  # `own`, with the habits filled in
    ],
    align=True,
)


@outlined
def entry_of(perception: int, node: int) -> int:
    return perception * MAX_NODES + node


@outlined
def write(table: Any, entry: int, decision: int) -> None:
    """Set a habit or an exception. An exception that agrees with the habit is none."""
    node = entry % MAX_NODES
    habit = entry - node
    if node:
        table.own[entry] = HABIT if decision == table.own[habit] else decision
        table.decisions[entry] = table.own[habit] if decision == HABIT else decision
    else:
        table.own[habit] = decision
        for other in range(habit, habit + table.nodes):
            table.decisions[other] = decision if table.own[other] == HABIT else table.own[other]


@outlined
def intricacy(table: Any, entry: int) -> int:
    """What an entry adds to the automaton: one for being an exception, and one for leading to a memory."""
    own = table.own[entry]
    return 0 if own == HABIT else int(entry % MAX_NODES > 0) + int(target_of(own) > 0)
