"""Behavioural sequences: a rule that enters an aliased state is joined to one that leaves it."""

from alcs.systems.anticipatory.effects import effect_of, main_effect
from alcs.systems.anticipatory.insertion import insert
from alcs.systems.anticipatory.layout import NONE, Population, Record, Step
from alcs.systems.anticipatory.patterns import NOTHING, chained, change, length, outcome, places, without_echoes
from alcs.systems.anticipatory.population import action_set, listed, set_aside
from alcs.systems.anticipatory.reinforcement import inherit_rewards, start_level
from alcs.systems.anticipatory.rules import FIRST_QUALITY, draft, set_effect
from alcs.systems.compiled import inlined


@inlined
def needs_bridging(agent: Record, population: Population, here: int) -> bool:
    """Of a perception in which a rule signals aliasing. Without PAI detection, the signal is enough."""
    return bool(population.match_sets[here].is_pai | (not agent.pai_detection))


@inlined
def can_lead(agent: Record, population: Population, step: Step) -> bool:
    """Whether the rule chosen one decision earlier can open a sequence that ends with this step's actions."""
    if step.penultimate == NONE:
        return False
    lead = population.rules[step.penultimate]
    fits = length(lead.actions) + length(step.actions) <= agent.bs_max
    return bool(fits and lead.mark == NOTHING and lead.anticipates_change)


@inlined
def draft_sequence(agent: Record, population: Population, lead: Record, step: Step) -> Record:
    """ACS and BACS: both action lists under the lead's condition, with this step's change laid over its effect."""
    child = draft(agent, population, chained(lead.actions, step.actions))
    child.condition, child.pai_state = lead.condition, step.p0 if agent.pai_detection else NOTHING
    child.quality = max(FIRST_QUALITY, lead.quality)
    both = outcome(population.word, main_effect(population, lead), change(step.p0, step.p1))
    set_effect(child, without_echoes(population.word, both, lead.condition))
    return child


@inlined
def bridge(agent: Record, population: Population, step: Step) -> None:
    """BEACS: build a sequence for each rule that has signalled aliasing."""
    if not can_lead(agent, population, step):
        return
    lead = population.rules[step.penultimate]
    for index in set_aside(population, action_set(population, step.here, step.actions), False):
        rule = listed(population, index)
        if rule.signals_aliasing and rule.anticipates_change:
            child = draft(agent, population, chained(lead.actions, rule.actions))
            child.condition, child.pai_state = lead.condition, step.p0
            changing = _changing(population, lead, step.p1) | _changing(population, rule, step.p1)
            set_effect(child, without_echoes(population.word, step.p1 & changing, lead.condition))
            inherit_rewards(agent, child, rule, rule)
            if agent.by_reward:
                start_level(agent, population, child, step.earlier, lead)
            insert(agent, population, child, step.earlier)


@inlined
def _changing(population: Population, rule: Record, p1: int) -> int:
    """Where a rule's oldest effect anticipates a change, or any of its effects anticipates p1's symbol."""
    changes = rule.effect
    for index in range(1, rule.effect_count):
        changes |= effect_of(population, rule, index) & p1
    return places(population.word, changes)
