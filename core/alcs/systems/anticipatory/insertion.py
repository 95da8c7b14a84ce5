"""Insertion with subsumption: a newcomer joins the population unless a rule already stands for it."""

import numpy as np

from alcs.systems.anticipatory.effects import anticipates_all, has_no_more_effects
from alcs.systems.anticipatory.layout import NONE, Population, Record
from alcs.systems.anticipatory.lookup import bucket_of
from alcs.systems.anticipatory.patterns import NOTHING, contradict, specificity, within
from alcs.systems.anticipatory.population import SLOT_BITS, action_set, admit, home, listed
from alcs.systems.anticipatory.rules import is_proven, raise_quality
from alcs.systems.compiled import inlined

_SEARCH_WORK = 20  # in rules looked at


@inlined
def stand_in(agent: Record, population: Population, child: Record, here: int) -> int:
    """The slot of the most general rule that subsumes the draft, else of one that equals it, else NONE."""
    population.tally.work += _SEARCH_WORK
    slot = _subsumer(agent, population, child, here) if agent.subsumption else NONE
    return equal(population, child) if slot == NONE else slot


@inlined
def equal(population: Population, child: Record) -> int:
    """The slot of the newest rule with the draft's condition, actions and effects, or NONE."""
    slot = int(population.buckets[bucket_of(population.buckets, child)])
    while slot != NONE:
        rule = population.rules[np.uint64(slot)]
        alike = (rule.condition == child.condition) & (rule.actions == child.actions) & has_no_more_effects(rule, child)
        if alike and anticipates_all(population, rule, child):
            break
        slot = rule.older
    return slot


@inlined
def _subsumer(agent: Record, population: Population, child: Record, here: int) -> int:
    tally, word = population.tally, population.word
    here = home(population, child.condition, here)
    if tally.shortlisted != child.actions << SLOT_BITS | here:
        _shortlist(agent, population, here, child.actions)
    for index in range(len(population.rules), len(population.rules) + tally.subsumers):
        rule = listed(population, index)
        if within(child.outline, rule.outline):
            if specificity(word, rule.condition) > specificity(word, child.condition):
                break
            is_trusted = (rule.mark == NOTHING) & is_proven(agent, rule) & (not rule.deleted)
            if is_trusted & (not contradict(word, rule.condition, child.condition)) and anticipates_all(
                population, rule, child
            ):
                return int(rule.slot)
    return NONE


@inlined
def _shortlist(agent: Record, population: Population, here: int, actions: int) -> None:
    """List an action set's rules that may subsume during this step: the most general first, and of those the newest.

    A mark is never lost, and experience grows by at most 1 in a step.
    """
    entries, start = population.entries, len(population.rules)
    stop = start
    for index in action_set(population, here, actions):
        rule = listed(population, index)
        entries[np.uint64(stop)] = entries[np.uint64(index)]
        stop += (rule.mark == NOTHING) & (rule.experience >= agent.theta_exp)
    for index in range(start, stop):  # an insertion sort, which puts the specificity in the place of the actions
        rule, at = listed(population, index), index
        rank = specificity(population.word, rule.condition) << SLOT_BITS
        while at > start and entries[np.uint64(at - 1)] >= rank:
            entries[np.uint64(at)] = entries[np.uint64(at - 1)]
            at -= 1
        entries[np.uint64(at)] = rank | rule.slot
    population.tally.shortlisted, population.tally.subsumers = actions << SLOT_BITS | here, stop - start


@inlined
def forget_subsumers(population: Population) -> None:
    population.tally.shortlisted = NONE


@inlined
def add_rule(agent: Record, population: Population, child: Record) -> None:
    """Admit a draft that has no stand-in."""
    admit(population, child)
    if child.experience >= agent.theta_exp:
        forget_subsumers(population)


@inlined
def insert(agent: Record, population: Population, child: Record, here: int) -> bool:
    """Admit a draft made by anticipatory learning, or credit its stand-in. Says whether it was admitted."""
    slot = stand_in(agent, population, child, here)
    if slot == NONE:
        add_rule(agent, population, child)
    else:
        raise_quality(agent, population.rules[slot])
    return slot == NONE
