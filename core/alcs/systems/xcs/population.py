"""Adding and removing rules, which keeps the index, the deletion wheel and the population's sums up to date."""

from typing import Any

import numpy as np

from alcs.systems.compiled import outlined
from alcs.systems.xcs.deletion import note_change
from alcs.systems.xcs.index import enter, find_action_set, leave
from alcs.systems.xcs.records import Record, Xcs


@outlined
def insert(xcs: Xcs, newcomer: Record, situation: int) -> None:
    """Add a rule that matches the situation or, if it is there already, one more copy. Overwrites `xcs.found`."""
    action: Any = np.int64(newcomer.action)  # a narrower type would compile the search a second time
    for number in range(find_action_set(xcs, situation, action)):
        if xcs.rules[xcs.found[number]].condition == newcomer.condition:
            add_copies(xcs, xcs.found[number], 1)
            return
    append(xcs, newcomer)


@outlined
def append(xcs: Xcs, rule: Record) -> None:
    state = xcs.state
    slot = state.count
    state.count += 1
    state.numerosity += rule.numerosity
    state.fitness += rule.fitness
    state.error += rule.error * rule.numerosity
    xcs.rules[slot] = rule
    enter(xcs, slot)
    note_change(xcs, slot)


@outlined
def add_copies(xcs: Xcs, slot: int, copies: int) -> None:
    rule = xcs.rules[slot]
    rule.numerosity += copies
    xcs.state.numerosity += copies
    xcs.state.error += rule.error * copies
    note_change(xcs, slot)


@outlined
def remove_copy(xcs: Xcs, slot: int) -> None:
    """If it was the rule's only copy, the last rule takes its place."""
    rule = xcs.rules[slot]
    add_copies(xcs, slot, -1)
    if rule.numerosity == 0:
        xcs.state.fitness -= rule.fitness
        xcs.state.count = last = xcs.state.count - 1
        leave(xcs, last)
        note_change(xcs, last)
        if slot < last:
            leave(xcs, slot)
            xcs.rules[slot] = xcs.rules[last]
            enter(xcs, slot)
