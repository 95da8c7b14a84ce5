"""Choosing what to do. A choice is a rule's slot, or NONE for a bare action, and its action list."""

import numpy as np

from alcs.systems.anticipatory.layout import NONE, Population, Record
from alcs.systems.anticipatory.patterns import single
from alcs.systems.anticipatory.population import listed, match_set, starting_with
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import inlined

_END_OF_TIME = 2**62


@inlined
def choose(agent: Record, population: Population, here: int, epsilon: float) -> tuple[int, int]:
    draw = uniform(agent)
    if draw < epsilon / 4:
        return by_knowledge_array(agent, population, here)
    if draw < epsilon / 2:
        return by_action_delay(population, here)
    best = fittest(agent, population, here) if draw >= epsilon else NONE
    return at_random(agent, population, here) if best == NONE else _rule_at(population, best)


@inlined
def _rule_at(population: Population, index: int) -> tuple[int, int]:
    rule = listed(population, index)
    return rule.slot, rule.actions


@inlined
def fittest(agent: Record, population: Population, here: int) -> int:
    """The index of the fittest rule that anticipates change, or of the one with most reward, or NONE.

    Ties are broken at random.
    """
    best, highest, ties = NONE, -np.inf, 0
    for any_will_do in range(1 + agent.falls_back_on_fittest):
        for index in match_set(population, here):
            rule = listed(population, index)
            fitness = rule.reward if agent.by_reward else rule.quality * rule.reward
            if (fitness >= highest) & (rule.anticipates_change | any_will_do | agent.by_reward):
                ties = ties + 1 if fitness == highest else 1
                if ties == 1 or below(agent, ties) == 0:
                    best, highest = index, fitness
        if best != NONE:
            break
    return best


@inlined
def at_random(agent: Record, population: Population, here: int) -> tuple[int, int]:
    """One of the bare actions or, in a system with sequences, of those and the matching rules."""
    rules, bare = match_set(population, here), population.word.actions
    draw = below(agent, bare + len(rules) * agent.sequences)
    return (NONE, single(draw)) if draw < bare else _rule_at(population, rules.start + draw - bare)


@inlined
def by_action_delay(population: Population, here: int) -> tuple[int, int]:
    """An action that no rule starts with, or else the rule that has waited longest."""
    for action in range(population.word.actions):
        if len(starting_with(population, here, action)) == 0:
            return NONE, single(action)
    rules, earliest = match_set(population, here), _END_OF_TIME
    for index in rules:
        earliest = min(earliest, listed(population, index).t_alp)
    last = rules.stop - 1
    while listed(population, last).t_alp != earliest:
        last -= 1
    return _rule_at(population, last)


@inlined
def by_knowledge_array(agent: Record, population: Population, here: int) -> tuple[int, int]:
    """Any rule that starts with the action whose rules have the lowest mean quality."""
    start, size, lowest = 0, 0, np.inf
    for action in range(population.word.actions):
        rules = starting_with(population, here, action)
        if len(rules) == 0:
            return NONE, single(action)
        quality, numerosity = 0.0, 0
        for index in rules:
            rule = listed(population, index)
            quality += rule.quality * rule.numerosity
            numerosity += rule.numerosity
        if quality / numerosity < lowest:
            start, size, lowest = rules.start, len(rules), quality / numerosity
    return _rule_at(population, start + below(agent, size))
