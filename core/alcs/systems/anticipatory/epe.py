"""BEACS's enhanced predictions through experience: whole effects, each with the number of times it came true."""

from alcs.systems.anticipatory.effects import anticipates_all, counted, effect_of, find_effect, main_effect
from alcs.systems.anticipatory.insertion import insert
from alcs.systems.anticipatory.layout import NONE, Population, Record, Step
from alcs.systems.anticipatory.patterns import NOTHING, change, overlay, places
from alcs.systems.anticipatory.population import action_set, listed, set_aside
from alcs.systems.anticipatory.reinforcement import inherit_rewards
from alcs.systems.anticipatory.rules import FIRST_QUALITY, draft_copy
from alcs.systems.compiled import inlined


@inlined
def count_occurrence(population: Population, rule: Record, step: Step) -> None:
    """Count the effect by which an enhanced rule is correct."""
    changes = change(step.p0, step.p1)
    counted(population.effects, rule, find_effect(population.effects, rule, changes)).occurrences += 1
    if rule.anticipates_change != (changes != NOTHING):
        rule.anticipates_change = main_effect(population, rule) != NOTHING


@inlined
def specialise(agent: Record, population: Population, child: Record, step: Step) -> bool:
    """Teach the copy of a wrong enhanced rule the new effect or, outside its aliased state, to keep to that state.

    Says whether it could.
    """
    if child.aliased_state == step.p0:
        if child.effect_count >= agent.max_effects:
            return False
        changes = change(step.p0, step.p1)
        _add_effect(population, child, changes, 1)
        child.condition = overlay(child.condition, step.p0, places(population.word, changes))
    else:
        child.condition = overlay(
            child.condition, child.aliased_state, places(population.word, child.aliased_state & ~step.p0)
        )
    return True


@inlined
def merge_enhanceable(agent: Record, population: Population, step: Step) -> None:
    """Merge each enhanceable rule of the action set with the first later one that suits it."""
    candidates = set_aside(population, action_set(population, step.here, step.actions), True)
    for index in candidates:
        if agent.by_reward and _has_enhanced(population, step):  # that one will take up the other outcomes
            break
        first = listed(population, index)
        if belongs_to(first, step.p0):
            for later in range(index + 1, candidates.stop):
                second = listed(population, later)
                if (
                    (first.mark == second.mark) & belongs_to(second, step.p0)
                    and not anticipates_all(population, first, second)
                    and not anticipates_all(population, second, first)
                ):
                    child = _merged(agent, population, first, second, step)
                    if child.effect_count <= agent.max_effects:
                        insert(agent, population, child, step.here)
                    break


@inlined
def _has_enhanced(population: Population, step: Step) -> bool:
    found = False
    for index in action_set(population, step.here, step.actions):
        found |= listed(population, index).effect_count > 1
    return found


@inlined
def belongs_to(rule: Record, p0: int) -> bool:
    """Whether a rule's aliased-state tag is empty or p0."""
    return bool((rule.aliased_state == NOTHING) | (rule.aliased_state == p0))


@inlined
def _merged(agent: Record, population: Population, first: Record, second: Record, step: Step) -> Record:
    child = draft_copy(agent, population, first, step.p1)
    child.condition &= second.condition
    child.aliased_state = step.p0
    child.quality = max(FIRST_QUALITY, (first.quality + second.quality) / 2)
    inherit_rewards(agent, child, first, second)
    if child.effect_count == 1:
        own = counted(population.effects, child, 0)
        own.changes, own.occurrences = child.effect, 1
    for index in range(second.effect_count):
        occurrences = counted(population.effects, second, index).occurrences if second.effect_count > 1 else 1
        _add_effect(population, child, effect_of(population, second, index), occurrences)
    child.anticipates_change = main_effect(population, child) != NOTHING
    return child


@inlined
def _add_effect(population: Population, child: Record, changes: int, occurrences: int) -> None:
    index = find_effect(population.effects, child, changes)
    if index == NONE:
        added = counted(population.effects, child, child.effect_count)
        added.changes, added.occurrences = changes, occurrences
        child.effect_count += 1
        child.outline |= changes
    else:
        counted(population.effects, child, index).occurrences += occurrences


@inlined
def agreed(population: Population, rule: Record) -> int:
    """The places where all of a rule's effects anticipate a change, or none does."""
    disputed = NOTHING
    for index in range(1, rule.effect_count):
        disputed |= places(population.word, effect_of(population, rule, index)) ^ places(population.word, rule.effect)
    return population.word.everywhere & ~disputed
