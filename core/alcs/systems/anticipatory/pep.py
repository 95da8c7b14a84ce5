"""PEPACS's probability-enhanced predictions: a distribution over values for each attribute."""

import numpy as np

from alcs.systems.anticipatory.insertion import insert
from alcs.systems.anticipatory.layout import NONE, Population, Record, Step
from alcs.systems.anticipatory.patterns import (
    count_values,
    distributions,
    foresees,
    outcome,
    pooled,
    value_at,
    values_at,
)
from alcs.systems.anticipatory.population import action_set, delete, listed, set_aside
from alcs.systems.anticipatory.reinforcement import inherit_rewards
from alcs.systems.anticipatory.rules import FIRST_QUALITY, draft, set_effect
from alcs.systems.chance import below
from alcs.systems.compiled import inlined, outlined


@inlined
def update_chances(agent: Record, population: Population, rule: Record, p1: int) -> None:
    """Move a correct rule's distributions towards p1. The rows of its other attributes mean nothing."""
    word, spread = population.word, distributions(population.word, rule.effect)
    chances, slot, rate = population.chances, np.uint64(rule.slot), agent.beta_pep
    for each in range(word.attributes if spread else 0):
        attribute, seen = np.uint64(each), np.uint64(value_at(word, p1, each))
        gain = rate * (1 - chances[slot, attribute, seen])
        scale = 1 / (1 + gain)
        raised = (chances[slot, attribute, seen] + gain) * scale
        for value in range(chances.shape[2]):
            chances[slot, attribute, np.uint64(value)] *= scale
        chances[slot, attribute, seen] = raised


@inlined
def merge_enhanceable(agent: Record, population: Population, step: Step) -> None:
    """Merge each enhanceable rule of the action set with a random other one that has the same mark."""
    candidates = set_aside(population, action_set(population, step.here, step.actions), True)
    for index in candidates:
        first = listed(population, index)
        partner = _draw_partner(agent, population, first, candidates)
        if partner != NONE:
            _merge(agent, population, first, listed(population, partner), step)


@inlined
def widen(agent: Record, population: Population, step: Step) -> None:
    """By reward no genetic step trims an action set. So it has one enhanced rule, which takes up each new outcome."""
    enhanced = right = wrong = NONE
    for index in action_set(population, step.here, step.actions):
        rule = listed(population, index)
        if distributions(population.word, rule.effect):
            enhanced = rule.slot
        elif foresees(population.word, rule.effect, step.p0, step.p1):
            right = rule.slot
        elif rule.enhanceable:
            wrong = rule.slot
    if enhanced != NONE:
        wrong = NONE if foresees(population.word, population.rules[enhanced].effect, step.p0, step.p1) else enhanced
    if wrong != NONE and right != NONE:
        _merge(agent, population, population.rules[wrong], population.rules[right], step)
        if enhanced != NONE:
            delete(population, population.rules[enhanced])


@outlined
def _merge(agent: Record, population: Population, first: Record, second: Record, step: Step) -> None:
    child = draft(agent, population, step.actions)
    child.condition = first.condition & second.condition
    set_effect(child, pooled(population.word, first.effect, second.effect, step.p0))
    child.quality = max(FIRST_QUALITY, (first.quality + second.quality) / 2)
    inherit_rewards(agent, child, first, second)
    if insert(agent, population, child, step.here):
        _pool_chances(population, child, first, second, step.p0)


@inlined
def _draw_partner(agent: Record, population: Population, rule: Record, candidates: range) -> int:
    guess = below(agent, len(candidates))  # mostly suits, and leaves every partner equally likely
    if _can_merge(rule, listed(population, guess)):
        return guess
    partners = 0
    for index in candidates:
        partners += _can_merge(rule, listed(population, index))
    if partners:
        left = below(agent, partners)
        for index in candidates:
            left -= _can_merge(rule, listed(population, index))
            if left < 0:
                return index
    return NONE


@inlined
def _can_merge(rule: Record, other: Record) -> bool:
    return bool((rule.mark == other.mark) & ((rule.condition != other.condition) | (rule.outline != other.outline)))


@inlined
def _pool_chances(population: Population, child: Record, first: Record, second: Record, p0: int) -> None:
    word = population.word
    for attribute in range(word.attributes):
        is_plain = not values_at(word, distributions(word, second.effect), attribute)
        weight = 1 / count_values(word, outcome(word, p0, first.effect), attribute) if is_plain else 1.0
        for value in range(population.chances.shape[2]):
            total = _chance(population, first, p0, attribute, value)
            total += weight * _chance(population, second, p0, attribute, value)
            population.chances[child.slot, attribute, value] = total / (1 + weight)


@inlined
def _chance(population: Population, rule: Record, p0: int, attribute: int, value: int) -> float:
    word = population.word
    if values_at(word, distributions(word, rule.effect), attribute):
        return float(population.chances[rule.slot, attribute, value])
    return 1.0 if value_at(word, outcome(word, p0, rule.effect), attribute) == value else 0.0
