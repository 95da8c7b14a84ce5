"""XACS's value rules: XCS without actions, over whole symbols. Payoff and quality are its prediction and fitness."""

import numpy as np

from alcs.systems.anticipatory.extensions.layout import BLOCK, Extension
from alcs.systems.anticipatory.genetics import two_point_cut
from alcs.systems.anticipatory.layout import Population, Record
from alcs.systems.anticipatory.packing import WORD_BITS
from alcs.systems.anticipatory.patterns import (
    NOTHING,
    lowest_bit,
    matches,
    overlay,
    some_of,
    specified,
    without_lowest_bit,
)
from alcs.systems.anticipatory.reinforcement import higher
from alcs.systems.anticipatory.rules import cubed
from alcs.systems.chance import spin, uniform
from alcs.systems.compiled import inlined, outlined

FIRST_QUALITY, LEAST_QUALITY = 0.01, 1e-20
_ALPHA = 0.1  # the accuracy of a rule whose error is just ε0
_CHILD_QUALITY = 0.1  # as a share of its parents'
_DELTA = 0.1  # the share of the mean quality under which an experienced rule is deleted sooner


@outlined
def _match(extension: Extension, seen: int) -> int:
    """List the value rules that match in `members`, and give their number."""
    count = 0
    for block in range((extension.state.values + BLOCK - 1) // BLOCK):
        matched, rest = -1, seen
        while rest:
            matched &= extension.accepting[np.uint64(block), np.uint64(lowest_bit(rest))]
            rest = without_lowest_bit(rest)
        while matched:
            extension.members[np.uint64(count)] = block * BLOCK + lowest_bit(matched)
            count, matched = count + 1, without_lowest_bit(matched)
    return count


@inlined
def _member(extension: Extension, index: int) -> Record:
    return extension.values[np.uint64(extension.members[np.uint64(index)])]


@inlined
def value_of(extension: Extension, seen: int) -> float:
    """The matching rules' payoffs, weighed by their quality; or 0."""
    weighted = weight = 0.0
    for index in range(_match(extension, seen)):
        rule = _member(extension, index)
        weighted += rule.payoff * rule.quality
        weight += rule.quality
    return weighted / weight if weight > 0 else 0.0


@outlined
def learn_value(
    agent: Record, population: Population, extension: Extension, seen: int, target: float, exploring: bool
) -> None:
    count = _match(extension, seen)
    has_grown = count == 0
    if has_grown:
        extension.members[0], count = extension.state.values, 1
        _add(agent, extension, seen, target, 0.0, FIRST_QUALITY, 1.0)
    overdue = _update(agent, extension, count, target)
    if exploring and agent.genetics and overdue > 0:
        _breed(agent, population, extension, count, seen)
        has_grown = True
    while has_grown:
        has_grown = _delete_if_full(agent, extension)
        population.tally.work += extension.state.values


@inlined
def _update(agent: Record, extension: Extension, count: int, target: float) -> int:
    """Gives the steps by which the set is overdue for its genetic step, summed over all copies."""
    settings, size, overdue, total = extension.settings, 0, 0, 0.0
    for index in range(count):
        size += _member(extension, index).numerosity
    for index in range(count):
        rule = _member(extension, index)
        rule.experience += 1
        rate = higher(settings.value_beta, 1 / rule.experience)
        miss = target - rule.payoff
        rule.error += rate * (higher(miss, -miss) - rule.error)
        rule.payoff += rate * miss
        rule.set_size += rate * (size - rule.set_size)
        ratio = settings.epsilon_0 / higher(rule.error, settings.epsilon_0)
        accuracy = 1.0 if rule.error < settings.epsilon_0 else _ALPHA * cubed(ratio) * ratio * ratio  # ν is 5
        extension.weights[index] = accuracy * rule.numerosity
        total += extension.weights[index]
        overdue += rule.numerosity * (agent.time - rule.t_ga - settings.value_theta_ga)
    for index in range(count):
        rule = _member(extension, index)
        share = extension.weights[index] / total
        rule.quality = higher(rule.quality + settings.value_beta * (share - rule.quality), LEAST_QUALITY)
    return overdue


@inlined
def _breed(agent: Record, population: Population, extension: Extension, count: int, seen: int) -> None:
    word, total = population.word, 0.0
    for index in range(count):
        _member(extension, index).t_ga = agent.time
        total += _member(extension, index).quality
        extension.weights[index] = total
    wheel = extension.weights[:count]
    parent, mate = _member(extension, spin(agent, wheel)), _member(extension, spin(agent, wheel))
    crossed = uniform(agent) < agent.chi
    swapped = two_point_cut(agent, population) if crossed else NOTHING
    for _ in range(2):
        condition = overlay(parent.condition, mate.condition, swapped)
        toggled = overlay(seen, word.anything, specified(word, condition))
        condition = overlay(condition, toggled, some_of(word, agent, word.everywhere, extension.settings.value_mu))
        if _subsumes(agent, extension, parent, condition):
            parent.numerosity += 1
        elif _subsumes(agent, extension, mate, condition):
            mate.numerosity += 1
        else:
            other = mate if crossed else parent
            payoff, error = (parent.payoff + other.payoff) / 2, (parent.error + other.error) / 2
            quality = _CHILD_QUALITY * (parent.quality / parent.numerosity + other.quality / other.numerosity) / 2
            _add(agent, extension, condition, payoff, error, quality, parent.set_size)
        parent, mate = mate, parent


@inlined
def is_accurate(agent: Record, extension: Extension, rule: Record) -> bool:
    return bool((rule.experience > agent.theta_exp) & (rule.error < extension.settings.epsilon_0))


@inlined
def _subsumes(agent: Record, extension: Extension, parent: Record, condition: int) -> bool:
    return bool(agent.subsumption & is_accurate(agent, extension, parent) & matches(parent.condition, condition))


@outlined
def _add(
    agent: Record, extension: Extension, condition: int, payoff: float, error: float, quality: float, size: float
) -> None:
    """A newcomer with the condition of an existing rule is only one more copy of that."""
    for slot in range(extension.state.values):
        if extension.values[slot].condition == condition:
            extension.values[slot].numerosity += 1
            return
    rule = extension.values[extension.state.values]
    rule.condition, rule.payoff, rule.error, rule.set_size = condition, payoff, error, size
    rule.quality, rule.experience, rule.numerosity, rule.t_ga = higher(quality, LEAST_QUALITY), 0, 1, agent.time
    _index(extension, extension.state.values, condition)
    extension.state.values += 1


@outlined
def _index(extension: Extension, slot: int, condition: int) -> None:
    """Make the slot's bit say, for each value, whether the condition accepts it."""
    block, own = slot // BLOCK, 1 << slot % BLOCK
    for bit in range(WORD_BITS):
        extension.accepting[block, bit] = extension.accepting[block, bit] & ~own | own * (condition >> bit & 1)


@inlined
def _delete_if_full(agent: Record, extension: Extension) -> bool:
    """One copy, drawn against crowded sets and unfit rules. Says whether there were too many."""
    rules, count, copies, quality, votes = extension.values, extension.state.values, 0, 0.0, 0.0
    for slot in range(count):
        copies += rules[slot].numerosity
        quality += rules[slot].quality
    if copies <= extension.settings.max_value_rules:
        return False
    for slot in range(count):
        rule = rules[slot]
        share = rule.quality / rule.numerosity / (quality / copies)
        is_unfit = rule.experience > agent.theta_exp and share < _DELTA
        votes += rule.set_size * rule.numerosity / (share if is_unfit else 1.0)
        extension.weights[slot] = votes
    slot = spin(agent, extension.weights[:count])
    rules[slot].numerosity -= 1
    if rules[slot].numerosity == 0:
        rules[slot] = rules[count - 1]
        _index(extension, slot, rules[slot].condition)
        _index(extension, count - 1, NOTHING)
        extension.state.values -= 1
    return True
