"""Compaction: between exploration and exploitation, the rules that others make needless leave the population."""

from alcs.systems.anticipatory.effects import anticipates_all, has_no_more_effects
from alcs.systems.anticipatory.layout import Population, Record
from alcs.systems.anticipatory.patterns import NOTHING, is_sequence, matches
from alcs.systems.anticipatory.population import action_set, home, listed, withdraw
from alcs.systems.anticipatory.rules import is_proven, is_reliable
from alcs.systems.compiled import inlined


@inlined
def compact(agent: Record, population: Population) -> None:
    """Every rule is judged against the whole population before any leaves, so their order does not matter."""
    for slot in range(population.tally.rules):
        rule = population.rules[slot]
        rule.compacted = not rule.deleted and (_is_idle_sequence(agent, rule) or _is_covered(agent, population, rule))
    for slot in range(population.tally.rules):
        if population.rules[slot].compacted:
            withdraw(population, population.rules[slot])


@inlined
def _is_idle_sequence(agent: Record, rule: Record) -> bool:
    anticipates_nothing = rule.effect_count == 1 and rule.effect == NOTHING
    return is_sequence(rule.actions) and (anticipates_nothing or not is_proven(agent, rule))


@inlined
def _is_covered(agent: Record, population: Population, rule: Record) -> bool:
    """Whether the rule has an older duplicate, or a trusted rule says all that it does."""
    for index in action_set(population, home(population, rule.condition, 0), rule.actions):
        other = listed(population, index)
        if matches(other.condition, rule.condition) and anticipates_all(population, other, rule):
            is_duplicate = other.condition == rule.condition and has_no_more_effects(other, rule)
            is_better = is_reliable(agent, other) or other.quality > rule.quality
            if other.born < rule.born if is_duplicate else is_better and other.mark in (NOTHING, rule.mark):
                return True
    return False
