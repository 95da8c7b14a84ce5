"""What a rule anticipates: one effect or, in BEACS's enhanced rules, a set of them with a count each."""

import numpy as np
from numpy.typing import NDArray

from alcs.systems.anticipatory.layout import NONE, Population, Record
from alcs.systems.anticipatory.patterns import change, foresees, includes, within
from alcs.systems.compiled import inlined, outlined


@inlined
def counted(effects: NDArray[np.void], rule: Record, index: int) -> Record:
    """One of an enhanced rule's effects, with its count."""
    return effects[np.uint64(rule.effects_at + index)]


@inlined
def effect_of(population: Population, rule: Record, index: int) -> int:
    return int(counted(population.effects, rule, index).changes if rule.effect_count > 1 else rule.effect)


@inlined
def find_effect(effects: NDArray[np.void], rule: Record, changes: int) -> int:
    """Which of an enhanced rule's effects this is, or NONE."""
    found = NONE
    for index in range(rule.effect_count):
        if counted(effects, rule, index).changes == changes:
            found = index
    return found


@inlined
def main_effect(population: Population, rule: Record) -> int:
    """The most counted effect; the oldest of those that tie."""
    main = 0
    for index in range(1, rule.effect_count):
        if counted(population.effects, rule, index).occurrences > counted(population.effects, rule, main).occurrences:
            main = index
    return effect_of(population, rule, main)


@inlined
def is_correct(population: Population, rule: Record, p0: int, p1: int) -> bool:
    if rule.effect_count == 1:
        return foresees(population.word, rule.effect, p0, p1)
    return find_effect(population.effects, rule, change(p0, p1)) != NONE


@inlined
def anticipates_all(population: Population, rule: Record, other: Record) -> bool:
    """Whether a rule anticipates all that the other does."""
    if (rule.effect_count < other.effect_count) | (not within(other.outline, rule.outline)):
        return False
    if rule.effect_count == 1:
        return includes(population.word, rule.effect, other.effect)
    return _has_all(population.effects, rule, other)


@outlined
def _has_all(effects: NDArray[np.void], rule: Record, other: Record) -> bool:
    for index in range(other.effect_count):
        changes = counted(effects, other, index).changes if other.effect_count > 1 else other.effect
        # Relatives have their effects in the same order, which spares most searches.
        if changes != counted(effects, rule, index).changes and find_effect(effects, rule, changes) == NONE:
            return False
    return True


@inlined
def has_no_more_effects(rule: Record, other: Record) -> bool:
    """For a rule that anticipates all that the other does: whether their effects are equal."""
    return bool((rule.effect_count == other.effect_count) & (rule.outline == other.outline))
