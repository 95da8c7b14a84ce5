"""XACS's look-ahead: an action is worth what it pays at once, and the value of what it is expected to lead to."""

import numpy as np

from alcs.systems.anticipatory.extensions.layout import Extension
from alcs.systems.anticipatory.extensions.values import value_of
from alcs.systems.anticipatory.layout import NONE, Population, Record, Step
from alcs.systems.anticipatory.patterns import outcome
from alcs.systems.anticipatory.population import action_set, listed, perception, starting_with
from alcs.systems.chance import below
from alcs.systems.compiled import inlined, outlined

_VALUE_WORK = 20  # in rules looked at, and one more for each four value rules


@outlined
def look_ahead(agent: Record, population: Population, extension: Extension, here: int) -> tuple[int, float]:
    """The index of the rule for the worthiest action, and its worth; or NONE and 0. Ties are broken at random."""
    best, highest, ties = NONE, 0.0, 0
    for action in range(population.word.actions):
        surest, quality = NONE, -np.inf
        for index in starting_with(population, here, action):
            if listed(population, index).quality > quality:
                surest, quality = index, listed(population, index).quality
        if surest == NONE or not (listed(population, surest).anticipates_change or agent.by_reward):
            continue
        rule = listed(population, surest)
        value = value_of(extension, outcome(population.word, perception(population, here), rule.effect))
        worth = rule.immediate_reward + agent.gamma * (1 - rule.reward_a) * value  # see `learn_ending`
        population.tally.work += _VALUE_WORK + extension.state.values // 4
        if best == NONE or worth >= highest:
            ties = ties + 1 if worth == highest else 1
            if ties == 1 or below(agent, ties) == 0:
                best, highest = surest, worth
    return best, highest


@inlined
def learn_ending(agent: Record, population: Population, step: Step, ended: bool) -> None:
    """A rule keeps the share of its moves that end the trial in `reward_a`, for which only BEACS has another use."""
    for index in action_set(population, step.here, step.actions):
        rule = listed(population, index)
        rule.reward_a += agent.beta * (ended - rule.reward_a)
