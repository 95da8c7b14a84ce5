"""One rule: what it is good for, and how a new one is drafted.

A draft sits in a free slot and counts as deleted. It is overwritten by the next one unless it is admitted.
"""

import numpy as np

from alcs.systems.anticipatory.effects import counted
from alcs.systems.anticipatory.layout import Population, Record
from alcs.systems.anticipatory.patterns import NOTHING, collapsed, is_sequence
from alcs.systems.compiled import inlined

FIRST_QUALITY = 0.5


@inlined
def is_reliable(agent: Record, rule: Record) -> bool:
    return bool(rule.quality > agent.theta_r)


@inlined
def is_proven(agent: Record, rule: Record) -> bool:
    """Reliable and experienced."""
    return bool(is_reliable(agent, rule) & (rule.experience > agent.theta_exp))


@inlined
def is_founder(population: Population, rule: Record) -> bool:
    """Whether it is one of the most general rules, with which ACS begins."""
    return bool(rule.condition == population.word.anything and rule.effect == NOTHING and not is_sequence(rule.actions))


@inlined
def cubed(quality: float) -> float:
    """`**` would compile to a call."""
    return quality * quality * quality


@inlined
def raise_quality(agent: Record, rule: Record) -> None:
    rule.quality += agent.beta * (1 - rule.quality)


@inlined
def lower_quality(agent: Record, rule: Record) -> None:
    rule.quality -= agent.beta * rule.quality


@inlined
def set_effect(rule: Record, effect: int) -> None:
    rule.effect = rule.outline = effect
    rule.anticipates_change = effect != NOTHING


@inlined
def the_draft(population: Population) -> Record:
    return population.rules[np.uint64(population.tally.draft)]


@inlined
def draft(agent: Record, population: Population, actions: int) -> Record:
    """A rule that matches anything and anticipates no change."""
    child = the_draft(population)
    child.slot = population.tally.draft
    child.condition, child.actions = population.word.anything, actions
    child.effect = child.outline = child.mark = child.aliased_state = child.pai_state = NOTHING
    child.effect_count, child.effects_at = 1, population.tally.effects
    child.quality = FIRST_QUALITY
    child.reward = 0.0 if agent.double_q else agent.first_reward
    child.reward_a = child.reward_b = child.immediate_reward = child.t_av = 0.0
    child.experience = child.numerosity = 1
    child.t_alp = child.t_ga = child.t_bseq = agent.time
    child.anticipates_change = child.enhanceable = child.signals_aliasing = child.compacted = False
    return child


@inlined
def draft_copy(agent: Record, population: Population, parent: Record, p1: int) -> Record:
    """An unmarked and inexperienced copy, with p1's symbols in the place of PEPACS's distributions."""
    child = draft(agent, population, parent.actions)
    child.condition = parent.condition
    set_effect(child, collapsed(population.word, parent.effect, p1))
    child.quality = max(FIRST_QUALITY, parent.quality)
    child.reward, child.reward_a, child.reward_b = parent.reward, parent.reward_a, parent.reward_b
    child.immediate_reward, child.t_av = parent.immediate_reward, parent.t_av
    child.aliased_state, child.pai_state = parent.aliased_state, parent.pai_state
    if parent.effect_count > 1:
        child.effect_count, child.outline = parent.effect_count, parent.outline
        child.anticipates_change = parent.anticipates_change
        for index in range(parent.effect_count):
            copy, effect = counted(population.effects, child, index), counted(population.effects, parent, index)
            copy.changes, copy.occurrences = effect.changes, effect.occurrences
    return child
