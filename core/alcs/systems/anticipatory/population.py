"""Match sets and action sets, and how rules enter and leave them.

A match set is sorted by action list and then by age, so an action set is a stretch of it. Both are handed out as
ranges of `Population.entries`, which hold until a rule is admitted or deleted; one that is `set_aside` holds longer.
"""

import numpy as np

from alcs.systems.anticipatory.layout import GROUPS, NONE, UNMATCHED, Population, Record
from alcs.systems.anticipatory.lookup import enter_in_bucket, find_matches, leave_bucket
from alcs.systems.anticipatory.patterns import action_at, is_sequence, matches
from alcs.systems.compiled import inlined
from alcs.systems.compiled.blocks import copy

SLOT_BITS = 24  # an entry is an action list followed by a slot, so that a set can be searched by its actions
_CROWDED = 0.85
_ADMISSION_WORK = 100  # in rules looked at


@inlined
def listed(population: Population, index: int) -> Record:
    """The rule at an index of a set. An unsigned index spares the test for counting from the end."""
    return population.rules[population.entries[np.uint64(index)] & (1 << SLOT_BITS) - 1]


@inlined
def perception(population: Population, here: int) -> int:
    return int(population.match_sets[np.uint64(here)].perception)


@inlined
def extra_set(population: Population, extra: int) -> int:
    """The index of one of the match sets that follow those of the listed perceptions."""
    return len(population.match_sets) - 1 - UNMATCHED + extra


@inlined
def match_set(population: Population, here: int) -> range:
    bounds = population.match_sets[np.uint64(here)].bounds
    return range(bounds[0], bounds[GROUPS])


@inlined
def starting_with(population: Population, here: int, action: int) -> range:
    """The matching rules whose first action is this one."""
    bounds = population.match_sets[np.uint64(here)].bounds
    return range(bounds[2 * action], bounds[2 * action + 2])


@inlined
def action_set(population: Population, here: int, actions: int) -> range:
    bounds, group = population.match_sets[np.uint64(here)].bounds, _group(actions)
    start, stop = bounds[group], bounds[group + 1]
    if is_sequence(actions):
        start = _seek(population, start, stop, actions << SLOT_BITS)
        stop = _seek(population, start, stop, actions + 1 << SLOT_BITS)
    return range(start, stop)


@inlined
def _group(actions: int) -> int:
    return 2 * action_at(actions, 0) + is_sequence(actions)


@inlined
def _seek(population: Population, start: int, stop: int, key: int) -> int:
    """Where an entry is or belongs, by a bisection whose branches do not depend on the entries."""
    left = stop - start
    while left > 0:
        half = left + 1 >> 1
        start += half * (population.entries[np.uint64(start + half - 1)] < key)
        left >>= 1
    return start


@inlined
def set_aside(population: Population, members: range, only_enhanceable: bool) -> range:
    """A copy of a set, for going through it while rules come and go. There is one such copy at a time."""
    kept = 0
    for index in members:
        population.entries[np.uint64(kept)] = population.entries[np.uint64(index)]
        kept += listed(population, index).enhanceable if only_enhanceable else True
    return range(kept)


@inlined
def home(population: Population, condition: int, here: int) -> int:
    """A match set that holds every rule with this condition or a wider one: that of `here` if possible."""
    if matches(condition, perception(population, here)):
        return here
    _list_homes(population, condition)
    return int(population.homes[0])


@inlined
def _list_homes(population: Population, condition: int) -> range:
    """The match sets of a rule with this condition, as a range of `Population.homes`."""
    population.homes[0] = extra_set(population, UNMATCHED)
    count = max(find_matches(population.accepted, condition, population.homes), 1)
    if population.tally.has_every_rule:
        for index in range(extra_set(population, 0), extra_set(population, UNMATCHED)):
            population.homes[np.uint64(count)] = index
            count += matches(condition, perception(population, index))
    return range(count)


@inlined
def admit(population: Population, child: Record) -> None:
    """Turn the draft into a rule, as long as that leaves room for any next draft."""
    tally = population.tally
    effects = tally.effects + (child.effect_count if child.effect_count > 1 else 0)
    most_effects = max(tally.most_effects, child.effect_count)
    if tally.rules == len(population.rules) or effects + 2 * most_effects > len(population.effects):
        tally.overflow = True
    else:
        child.deleted, child.born = False, tally.births
        tally.births += 1
        tally.work += _ADMISSION_WORK
        tally.effects, tally.most_effects = effects, most_effects
        _enlist(population, child)
        if tally.vacant == NONE:
            tally.draft = tally.rules
            tally.rules += 1
            population.rules[np.uint64(tally.draft)].deleted = True
        else:
            tally.draft, tally.vacant = tally.vacant, population.rules[np.uint64(tally.vacant)].older


@inlined
def _enlist(population: Population, rule: Record) -> None:
    enter_in_bucket(population, rule)
    entries, entry, group = population.entries, rule.actions << SLOT_BITS | rule.slot, _group(rule.actions)
    for each in _list_homes(population, rule.condition):
        here = population.homes[np.uint64(each)]
        if not _has_room(population, population.match_sets[np.uint64(here)]):
            return
        bounds, index = population.match_sets[np.uint64(here)].bounds, action_set(population, here, rule.actions).stop
        copy(entries, index, entries, index + 1, bounds[GROUPS] - index)
        entries[np.uint64(index)] = entry
        for bound in range(1, GROUPS + 1):
            bounds[bound] += bound > group


@inlined
def withdraw(population: Population, rule: Record) -> None:
    """Take a rule out of the match sets."""
    leave_bucket(population, rule)
    if population.tally.overflow:  # it may not be in them
        return
    entries, entry, group = population.entries, rule.actions << SLOT_BITS | rule.slot, _group(rule.actions)
    for each in _list_homes(population, rule.condition):
        bounds = population.match_sets[np.uint64(population.homes[np.uint64(each)])].bounds
        index = bounds[group + 1] - 1
        while entries[np.uint64(index)] != entry:
            index -= 1
        copy(entries, index + 1, entries, index, bounds[GROUPS] - index - 1)
        for bound in range(1, GROUPS + 1):
            bounds[bound] -= bound > group


@inlined
def _has_room(population: Population, matching: Record) -> bool:
    """Whether a match set can take one more rule, once it has moved to a larger part of the entries if need be."""
    start, stop, tally = matching.bounds[0], matching.bounds[GROUPS], population.tally
    if stop < matching.end:
        return True
    end = tally.entries + 2 * (stop - start) + 16
    if end > len(population.entries):
        tally.overflow = True
        return False
    for index in range(stop - start):
        population.entries[tally.entries + index] = population.entries[start + index]
    for bound in range(GROUPS + 1):
        matching.bounds[bound] += tally.entries - start
    tally.entries = matching.end = end
    return True


@inlined
def delete(population: Population, rule: Record) -> None:
    rule.deleted = True
    withdraw(population, rule)
    rule.older, population.tally.vacated = population.tally.vacated, rule.slot


@inlined
def release_slots(population: Population) -> None:
    """Let new rules take the slots of the deleted ones. Until their trial ends, those may still be parents."""
    tally = population.tally
    while tally.vacated != NONE:
        rule = population.rules[np.uint64(tally.vacated)]
        tally.vacated, rule.older, tally.vacant = rule.older, tally.vacant, rule.slot


@inlined
def can_go_on(population: Population, work: int) -> bool:
    """Whether another trial should begin: there is work left to do, and room for it in the tables."""
    tally = population.tally
    tally.crowded = (
        tally.rules > _CROWDED * len(population.rules)
        or tally.effects > _CROWDED * len(population.effects)
        or tally.entries > _CROWDED * len(population.entries)
    )
    return tally.work < work and not tally.crowded and not tally.overflow


@inlined
def form_match_sets(population: Population) -> None:
    """In new tables, fill the empty match sets. That is quickest if the waiting rules are sorted."""
    for index in range(population.tally.waiting):
        _enlist(population, listed(population, index))
    population.tally.waiting = 0
