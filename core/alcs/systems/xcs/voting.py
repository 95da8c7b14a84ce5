"""The prediction array, a tally for each action of the match set, and the choice among them.

`xcs.ballots` lists those actions in the order of their first rules. That order decides what the random draws choose.
"""

from typing import Any

import numpy as np

from alcs.systems.chance import below
from alcs.systems.compiled import outlined
from alcs.systems.parameters import MOST_ACTIONS
from alcs.systems.strings.bits import WORD, first_member, move_of, without_first
from alcs.systems.xcs.index import mark_matching
from alcs.systems.xcs.records import ANY_ACTION, Xcs

ANY_MOVE = MOST_ACTIONS
_ROUNDING, _UNDERFLOW = 1e-12, 1e-200  # a value that is lower by both stays lower, however it is rounded


@outlined
def hold_vote(xcs: Xcs, situation: int) -> int:
    """Tally the matching rules' predictions, weighted by fitness, and count the ballots. `close_vote` must follow."""
    count, voters, words = 0, 0, mark_matching(xcs, situation, ANY_ACTION)
    for word in range(words):
        members = xcs.matching[word]
        while members:
            rule = xcs.rules[np.uint64(word * WORD + first_member(members))]
            members = without_first(members)
            action, prediction, fitness = np.uint32(rule.action), rule.prediction, rule.fitness
            tally = xcs.tallies[action]
            is_new = tally.fitness == 0
            tally.weighted += prediction * fitness
            tally.fitness += fitness
            xcs.ballots[np.uint64(count)] = action
            count += is_new  # a branch here would double the vote's cost
            voters += 1
    xcs.state.effort += voters + words + xcs.settings.length
    return count


@outlined
def close_vote(xcs: Xcs, count: int) -> None:
    for number in range(count):
        tally = xcs.tallies[xcs.ballots[number]]
        tally.weighted = tally.fitness = 0.0


@outlined
def value_of(xcs: Xcs, action: int) -> float:
    tally = xcs.tallies[action]
    return float(tally.weighted / tally.fitness)


@outlined
def best_action(xcs: Xcs, count: int, move: int) -> Any:
    """The most valuable action with this move. Ties fall at random."""
    best, best_value, floor, ties = np.int64(0), -np.inf, -np.inf, 0
    for number in range(count):
        action = xcs.ballots[number]
        tally = xcs.tallies[action]
        if tally.weighted < floor * tally.fitness:  # spares nearly every division
            continue
        value = tally.weighted / tally.fitness
        if value >= best_value and (move == ANY_MOVE or move == move_of(action)):
            ties = ties + 1 if value == best_value else 1
            if ties == 1 or below(xcs.state, ties) == 0:
                best, best_value = np.int64(action), value
                floor = value - _ROUNDING * abs(value) - _UNDERFLOW
    return best


@outlined
def exploring_action(xcs: Xcs, count: int) -> Any:
    """Any action; but XCSMH explores only the move, and takes the best internal action that goes with it."""
    if xcs.settings.greedy_internal:
        return best_action(xcs, count, below(xcs.state, xcs.settings.moves))
    return np.int64(xcs.ballots[below(xcs.state, count)])
