"""A *plan* is the moves of a chain, packed as an action of XCS.

The later moves take the place of the internal action, as digits from 1 in base 9, so a plan of one move is that move.
"""

from collections.abc import Sequence

from alcs.systems.compiled import inlined
from alcs.systems.parameters import MOST_ACTIONS
from alcs.systems.strings.bits import internal_of, move_of, packed

_BASE = MOST_ACTIONS + 1
NO_MOVE = -1


def plan_count(chain_limit: int) -> int:
    """One more than the highest plan."""
    return packed(0, _BASE ** (chain_limit - 1))


def parse_plan(moves: Sequence[int]) -> int:
    return extended(moves[0], 1, parse_plan(moves[1:])) if moves[1:] else moves[0]


@inlined
def move_at(plan: int, place: int) -> int:
    """NO_MOVE past its end. It also takes an array of plans."""
    if place == 0:
        return move_of(plan)
    return internal_of(plan) // _BASE ** (place - 1) % _BASE - 1  # type: ignore[no-any-return]


@inlined
def length_of(plan: int) -> int:
    length, rest = 1, internal_of(plan)
    while rest:
        length, rest = length + 1, rest // _BASE
    return length


@inlined
def extended(plan: int, length: int, more: int) -> int:
    """A plan of this length, and then another."""
    return plan + packed(0, _BASE ** (length - 1) * (move_of(more) + 1 + _BASE * internal_of(more)))
