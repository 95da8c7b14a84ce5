"""A decision, a move and an agent as one word each, laid out so that the agent after a step is decision plus move.

    bits     the decision gives                  the move gives
    0-2      its action, unless that is random
    3-7      1 if it keeps to its node           2 if it is sure to keep to its state
             1 more if its action is not random  4 more if it ends the trial
             4 more if it enters End
    10-12    ones, if its action is random
    16-31                                        the next state
    32-59    the next node's row in the table    the next perception's column
    60                                           1 if the trial succeeds

So bits 3 to 7 reach 4 just when the agent has finished, or would repeat that step for ever. The fields have room to
spare, so that `GROUP` agents can be added up and then asked about together.
"""

from typing import Any

import numpy as np

from alcs.kinds.automaton.edge import END
from alcs.kinds.automaton.genetic_code import ACTION_CODONS
from alcs.systems.atn.arena import AT_RANDOM
from alcs.systems.compiled import inlined
from alcs.systems.compiled.blocks import BLOCK
from alcs.world.world import GOES_ON, SUCCESS

ACTIONS = ACTION_CODONS
THROW_BITS = 3  # enough to choose one of `ACTIONS`
GROUP = 4
_STILL = 1 << 3
_STOP = 4 * _STILL
_RANDOM, _STATE, _PLACE, _ARRIVED = 10, 16, 32, 60
_DOING = np.array([*range(_STILL, _STILL + AT_RANDOM), ACTIONS - 1 << _RANDOM], np.int64)  # by action


@inlined
def decision(source: Any, target: Any, action: Any) -> Any:
    doing = _DOING[np.uint64(action)]
    return (target * BLOCK << _PLACE) + (target == END) * _STOP + (source == target) * _STILL + doing


@inlined
def move(state: Any, column: Any, end: Any, stays: Any) -> Any:
    stillness = (end != GOES_ON) * _STOP + stays * 2 * _STILL
    return (end == SUCCESS) * (1 << _ARRIVED) | column << _PLACE | state << _STATE | stillness


@inlined
def place_of(word: int) -> Any:
    """In the table of decisions."""
    return np.uint64(word) >> np.uint64(_PLACE)


@inlined
def state_of(agent: int) -> int:
    return agent >> _STATE & (1 << _PLACE - _STATE) - 1


@inlined
def action_of(decision: int, dice: Any) -> Any:
    """The ones of a random action let the dice's lowest throw through, and the action's own bits are then zero."""
    return (decision | dice & decision >> _RANDOM) & ACTIONS - 1


@inlined
def goes_on(agent: int) -> bool:
    return agent & 0xFF < _STOP


@inlined
def any_at_random(words: int) -> bool:
    return words & (1 << _STATE) - (1 << _RANDOM) != 0


@inlined
def arrivals(agents: int) -> int:
    return agents >> _ARRIVED
