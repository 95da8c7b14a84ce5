"""The arrays that CXCS has besides those of XCS."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.systems.compiled import inlined
from alcs.systems.strings.bits import WORD
from alcs.systems.xcs.corporate.parameters import MAX_CHAIN, CxcsParameters
from alcs.systems.xcs.records import RULE, STATE, WHEREABOUTS, Record, Xcs, new_record

AGENT = np.dtype(
    [
        *WHEREABOUTS,
        # The chain that acted last, which may since have been deleted, and what each of its rules met.
        ("plan", np.int64),
        ("taken", np.int64),  # how many of its rules have acted
        ("conditions", np.int64, MAX_CHAIN),
        ("situations", np.int64, MAX_CHAIN),
        ("rewards", np.float64, MAX_CHAIN),
    ],
    align=True,
)


class Tails(NamedTuple):
    """The rules after the heads. The first five fields are those by which `reinforce` knows a population."""

    settings: Record
    state: Record  # nothing reads these sums
    rules: NDArray[Any]  # `width` of them for each slot of the heads
    weights: NDArray[np.float64]
    changed: NDArray[np.int64]  # nor this
    size: NDArray[np.int64]  # one element: how many of the rules are in a chain
    width: int
    p_couple: float
    link_cost: float


def new_tails(xcs: Xcs, parameters: CxcsParameters) -> Tails:
    size = len(xcs.rules) * (width := parameters.chain_limit - 1)
    arrays = np.zeros(size, RULE), np.zeros(size), np.zeros(size // WORD + 1, np.int64), np.zeros(1, np.int64)
    return Tails(xcs.settings, new_record(STATE), *arrays, width, parameters.p_couple or 0.0, parameters.link_cost)


@inlined
def tail_slot(tails: Tails, slot: int, place: int) -> int:
    """Where `tails.rules` has the rule at a place, from 1, of the chain whose head is in this slot."""
    return slot * tails.width + place - 1


@inlined
def rule_at(xcs: Xcs, tails: Tails, slot: int, place: int) -> Record:
    return tails.rules[tail_slot(tails, slot, place)] if place else xcs.rules[slot]


@inlined
def plan_in(xcs: Xcs, slot: int) -> Any:
    """A narrower type would compile all that takes a plan a second time."""
    return np.int64(xcs.rules[slot].action)
