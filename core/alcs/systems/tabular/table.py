"""A table of values, and what both systems' kernels do with it. Its axes are the agent, the row and the column."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.systems.chance import RANDOM_STATE, below
from alcs.systems.compiled import inlined, outlined
from alcs.systems.numbering import Numbering, number_of
from alcs.systems.stepping import Environment, sense
from alcs.world.world import SUCCESS

Record = Any  # one element of a record array
Entries = NDArray[Any]

# An entry is known once it has been updated or given. Only those are handed out.
ENTRY = np.dtype([("value", np.float64), ("updates", np.int64), ("known", np.bool_)], align=True)
CLOCK = np.dtype(
    [
        RANDOM_STATE,
        ("trial", np.int64),  # how many are done
        ("steps", np.int64),  # in all of those
        ("effort", np.int64),  # roughly, entries read in this call
        ("population", np.int64),  # the rules or edges that would be handed out
    ],
    align=True,
)
NONE_KNOWN = -1


def new_table(agents: int, numbering: Numbering, columns: int, value: float) -> Entries:
    """All perceptions without a number share a further row, which NO_ROOM picks. That one is not handed out."""
    table = np.zeros((agents, len(numbering.patterns) + 1, columns), ENTRY)
    table["value"] = value
    return table


@outlined
def look(clock: Record, world: Environment, numbering: Numbering, state: Any) -> Any:
    """The row for what the agent senses. Noise is drawn anew, so call this once on coming to a state."""
    return number_of(numbering, sense(clock, world, state))


@inlined
def highest(entries: Entries) -> Any:
    value = entries[0].value
    for at in range(1, len(entries)):
        value = max(value, entries[at].value)
    return value


@outlined
def any_best(clock: Record, entries: Entries) -> int:
    """The place of the highest value. A tie is drawn at random."""
    value, ties = highest(entries), 0
    for at in range(len(entries)):
        ties += entries[at].value == value
    skip = below(clock, ties) if ties > 1 else 0
    for at in range(len(entries)):
        skip -= entries[at].value == value
        if skip < 0:
            return at
    return 0


@inlined
def update(entry: Record, target: float, rate: float) -> None:
    entry.value = (1 - rate) * entry.value + rate * target  # so that a rate of 1 gives just the target
    entry.updates += 1
    entry.known = True


@inlined
def end_trial(clock: Record, outcome: Record, steps: int, end: int, limit: int) -> None:
    outcome.fed = end == SUCCESS
    outcome.steps = steps if end == SUCCESS else limit
    outcome.population = clock.population
    clock.trial += 1
    clock.steps += steps
