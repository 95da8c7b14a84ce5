"""From what the agent senses to its match set.

Noise can show millions of perceptions, so only the task's own are *listed*, each with a lasting match set. Any other
borrows one of three sets, which is filled from the set of all rules. So a new rule costs the same however many are met.
"""

import numpy as np

from alcs.systems.anticipatory.layout import BORROWED, EVERY_RULE, GROUPS, Population, Record
from alcs.systems.anticipatory.lookup import find_matches
from alcs.systems.anticipatory.patterns import lowest_bit, matches, without_lowest_bit
from alcs.systems.anticipatory.population import extra_set, listed, match_set, perception
from alcs.systems.compiled import inlined, outlined
from alcs.systems.stepping import Environment, perceive, sense


@inlined
def look(agent: Record, population: Population, world: Environment, state: int) -> int:
    """What the agent senses on coming to a state, packed."""
    if not population.tally.is_noisy:
        return perception(population, perceive(world, state))
    packed, seen = 0, sense(agent, world, state)
    while seen:
        packed |= population.packed_values[np.uint64(lowest_bit(seen))]
        seen = without_lowest_bit(seen)
    return packed


@inlined
def locate(population: Population, world: Environment, state: int, seen: int, here: int, earlier: int) -> int:
    """The index of the match set for what was sensed in the state. The sets `here` and `earlier` stay as they are."""
    if not population.tally.is_noisy:
        return int(perceive(world, state))
    return _find_or_borrow(population, seen, here, earlier)


@outlined
def _find_or_borrow(population: Population, seen: int, here: int, earlier: int) -> int:
    if find_matches(population.accepted, seen, population.homes):
        return int(population.homes[0])
    free = 0
    for extra in range(BORROWED):
        index = extra_set(population, extra)
        if perception(population, index) == seen:
            return index
        if index != here and index != earlier:
            free = index
    _fill(population, population.match_sets[free], seen)
    return free


@inlined
def _fill(population: Population, borrowed: Record, seen: int) -> None:
    every_rule, entries = extra_set(population, EVERY_RULE), population.entries
    bounds, stop = population.match_sets[every_rule].bounds, borrowed.bounds[0]
    for group in range(GROUPS):
        for index in range(bounds[group], bounds[group + 1]):
            entries[np.uint64(stop)] = entries[np.uint64(index)]
            stop += matches(listed(population, index).condition, seen)
        borrowed.bounds[group + 1] = stop
    population.tally.work += len(match_set(population, every_rule)) // 2
    borrowed.perception, borrowed.tested, borrowed.is_pai, borrowed.blocked = seen, 0, False, 0
    for index in range(population.tally.pai_states):
        borrowed.is_pai |= population.pai_states[index] == seen
    for action in range(population.word.actions):
        borrowed.blocked |= (population.blocked_by[action] & seen != 0) << action
    if borrowed.blocked == (1 << population.word.actions) - 1:  # as in the world
        borrowed.blocked = 0
