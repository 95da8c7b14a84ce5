"""Counting the population as it learns, for the curves."""

from alcs.systems.anticipatory.effects import is_correct
from alcs.systems.anticipatory.layout import Log, Population, Record
from alcs.systems.anticipatory.population import action_set, listed, perception
from alcs.systems.anticipatory.rules import is_reliable
from alcs.systems.compiled import inlined


@inlined
def take_census_if_due(agent: Record, population: Population, log: Log) -> None:
    if agent.censuses == len(log.censuses) or log.censuses[agent.censuses].trial != agent.trial:
        return
    census = log.censuses[agent.censuses]
    agent.censuses += 1
    population.tally.work += population.tally.rules + 10 * len(log.true_moves)
    census.population = census.reliable = known = 0
    for slot in range(population.tally.rules):
        rule = population.rules[slot]
        census.population += not rule.deleted
        census.reliable += (not rule.deleted) & is_reliable(agent, rule)
    for move in range(len(log.true_moves)):
        here, actions, p1 = log.true_moves[move, 0], log.true_moves[move, 1], log.true_moves[move, 2]
        for index in action_set(population, here, actions):
            rule = listed(population, index)
            if is_reliable(agent, rule) and is_correct(population, rule, perception(population, here), p1):
                known += 1
                break
    census.knowledge = 100 * known / max(len(log.true_moves), 1)
