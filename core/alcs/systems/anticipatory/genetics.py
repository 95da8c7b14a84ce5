"""Genetic generalisation: good rules breed more general ones, and the action set is kept to its size."""

import numpy as np

from alcs.systems.anticipatory import epe
from alcs.systems.anticipatory.effects import anticipates_all, has_no_more_effects
from alcs.systems.anticipatory.insertion import add_rule, stand_in
from alcs.systems.anticipatory.layout import NONE, Population, Record, Step
from alcs.systems.anticipatory.patterns import (
    NOTHING,
    between,
    change,
    collapsed,
    is_sequence,
    overlay,
    some_of,
    specified,
)
from alcs.systems.anticipatory.population import action_set, delete, listed
from alcs.systems.anticipatory.reinforcement import inherit_rewards
from alcs.systems.anticipatory.rules import cubed, draft_copy, set_effect
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import inlined

# Each micro-rule enters the contest for deletion with probability 0.3. By numerosity, the chance that any does:
_ENTRY_CHANCES = 1 - 0.7 ** np.arange(128)
_CLEAR_GAP = 0.1  # in quality, which decides that contest alone


@inlined
def _is_due(agent: Record, population: Population, members: range) -> bool:
    """Whether the set's rules have waited longer than θga on average."""
    overdue = 0
    for index in members:
        rule = listed(population, index)
        overdue += rule.numerosity * (agent.time - rule.t_ga - agent.theta_ga)
    return overdue > 0


@inlined
def generalise(agent: Record, population: Population, step: Step) -> None:
    """Breed two children from the action set, if that is due. Only the revised genetics breed sequences."""
    members = action_set(population, step.here, step.actions)
    if (not agent.revised_genetics and is_sequence(step.actions)) or not _is_due(agent, population, members):
        return
    for index in members:
        listed(population, index).t_ga = agent.time
    mother, father = _draw_parents(agent, population, members)

    first, second = _mutated(agent, population, mother, father), _mutated(agent, population, father, mother)
    alike = _pass_on_same_effects(agent, population, mother, father, step)
    crossed = alike and uniform(agent) < agent.chi
    if crossed:
        swapped = two_point_cut(agent, population)
        first, second = overlay(first, second, swapped), overlay(second, first, swapped)
    if alike and first == second:
        second = population.word.anything  # a child that matches anything is dropped

    _make_room(
        agent, population, members, int(first != population.word.anything) + int(second != population.word.anything)
    )
    for condition, parent, mate in ((first, mother, father), (second, father, mother)):
        if condition != population.word.anything:
            _bear(agent, population, condition, parent, mate if crossed else parent, step)


@inlined
def _draw_parents(agent: Record, population: Population, members: range) -> tuple[Record, Record]:
    """Two spins of one roulette wheel."""
    total = 0.0
    for index in members:
        total += _vigour(agent, listed(population, index))
    first_spin, second_spin = uniform(agent) * total, uniform(agent) * total
    first = second = members.start
    passed = 0.0
    for index in range(members.start, members.stop - 1):
        passed += _vigour(agent, listed(population, index))
        first += passed <= first_spin
        second += passed <= second_spin
    return listed(population, first), listed(population, second)


@inlined
def _vigour(agent: Record, rule: Record) -> float:
    return float(cubed(rule.quality) * (1 if agent.revised_genetics else rule.numerosity))


@inlined
def _mutated(agent: Record, population: Population, parent: Record, mate: Record) -> int:
    """A parent's condition with some symbols turned to #."""
    mutable = specified(population.word, parent.condition)
    if agent.revised_genetics:
        mutable &= epe.agreed(population, parent)
        if is_sequence(parent.actions):
            mutable &= ~specified(population.word, mate.condition)
    return overlay(parent.condition, population.word.anything, some_of(population.word, agent, mutable, agent.mu))


@inlined
def _pass_on_same_effects(agent: Record, population: Population, mother: Record, father: Record, step: Step) -> bool:
    if not agent.revised_genetics or mother.effect_count == father.effect_count == 1:
        return _plain_effect(population, mother, step) == _plain_effect(population, father, step)
    return has_no_more_effects(mother, father) and anticipates_all(population, mother, father)


@inlined
def _plain_effect(population: Population, parent: Record, step: Step) -> int:
    """As in PEPACS, what has just happened takes the place of an enhanced prediction."""
    return change(step.p0, step.p1) if parent.effect_count > 1 else collapsed(population.word, parent.effect, step.p1)


@inlined
def two_point_cut(agent: Record, population: Population) -> int:
    left, right = below(agent, population.word.attributes + 1), below(agent, population.word.attributes)
    right += right >= left
    return between(population.word, min(left, right), max(left, right))


@inlined
def _make_room(agent: Record, population: Population, members: range, children: int) -> None:
    numerosity = 0
    for index in members:
        numerosity += listed(population, index).numerosity
    while numerosity + children > agent.theta_as and not population.tally.overflow:
        loser = _least_wanted(agent, population, members, numerosity)
        population.tally.work += numerosity
        numerosity -= 1
        if loser.numerosity > 1:
            loser.numerosity -= 1
        else:
            delete(population, loser)
            members = range(members.start, members.stop - 1)


@inlined
def _least_wanted(agent: Record, population: Population, members: range, numerosity: int) -> Record:
    """The outcome of a contest that each micro-rule may enter, oldest first."""
    holder = _micro_rule(population, members, below(agent, numerosity)) if agent.revised_genetics else NONE
    while True:
        # All draw before any is compared, which spares a branch on each draw.
        entrants = 0
        for index in members:
            population.entries[np.uint64(entrants)] = population.entries[np.uint64(index)]
            chance = _ENTRY_CHANCES[np.uint64(min(listed(population, index).numerosity, len(_ENTRY_CHANCES) - 1))]
            entrants += uniform(agent) < chance
        if holder != NONE or entrants:
            break
    holder = max(holder, 0)
    for index in range(entrants):
        holder += (index - holder) * _is_worse(listed(population, index), listed(population, holder))
    return listed(population, holder)


@inlined
def _micro_rule(population: Population, members: range, number: int) -> int:
    found = members.start
    for index in members:
        number -= listed(population, index).numerosity
        found += number >= 0
    return found


@inlined
def _is_worse(rule: Record, holder: Record) -> bool:
    gap = holder.quality - rule.quality
    is_marked, holder_is_marked = rule.mark != NOTHING, holder.mark != NOTHING
    loses_tie = (is_marked > holder_is_marked) | ((is_marked == holder_is_marked) & (rule.t_av > holder.t_av))
    return bool((gap > _CLEAR_GAP) | ((gap >= -_CLEAR_GAP) & loses_tie))


@inlined
def _bear(agent: Record, population: Population, condition: int, parent: Record, mate: Record, step: Step) -> None:
    child = draft_copy(agent, population, parent, step.p1)
    child.condition = condition
    if child.effect_count > 1 and not agent.revised_genetics:
        child.effect_count, child.aliased_state = 1, NOTHING
        set_effect(child, _plain_effect(population, parent, step))
    child.quality = (parent.quality + mate.quality) / 4  # half their mean
    inherit_rewards(agent, child, parent, mate)
    slot = stand_in(agent, population, child, step.here)
    if slot == NONE:
        add_rule(agent, population, child)
    elif population.rules[slot].mark == NOTHING:
        population.rules[slot].numerosity += 1
