"""Action planning: the task names a goal, and the agent searches its reliable rules for a way there."""

import numpy as np

from alcs.systems.anticipatory.extensions.layout import Extension
from alcs.systems.anticipatory.layout import NONE, Population, Record
from alcs.systems.anticipatory.lookup import find_matches
from alcs.systems.anticipatory.patterns import NOTHING, outcome
from alcs.systems.anticipatory.population import listed, match_set, perception
from alcs.systems.anticipatory.rules import is_reliable
from alcs.systems.chance import below
from alcs.systems.compiled import inlined, outlined

_LOOKUP_WORK = 10  # in rules looked at


@outlined
def make_plan(agent: Record, population: Population, extension: Extension, state: int, here: int) -> None:
    """The goal is the one thing that a learner reads from the true state."""
    goal = extension.final_goals[np.uint64(state)]
    if goal == NOTHING:
        goal = extension.near_goals[np.uint64(below(agent, len(extension.near_goals)))]
    for index in range(len(extension.is_queued)):
        extension.is_queued[index] = index == here
    place = _search(agent, population, extension, here, goal)
    while place > 0:
        extension.plan[extension.state.planned] = place
        extension.state.planned += 1
        place = extension.queue[place].previous


@inlined
def _search(agent: Record, population: Population, extension: Extension, here: int, goal: int) -> int:
    """Breadth first, through the perceptions that have a match set. Gives the goal's place in the queue, or NONE."""
    queue, first, stop = extension.queue, 0, 1
    queue[0].here, queue[0].depth = here, 0
    while first < stop and queue[first].depth < extension.settings.longest_plan:
        origin, last = queue[first], NOTHING
        for index in match_set(population, origin.here):
            rule = listed(population, index)
            if not (is_reliable(agent, rule) & (rule.effect != last) & rule.anticipates_change):
                continue
            last, after = rule.effect, outcome(population.word, perception(population, origin.here), rule.effect)
            population.tally.work += _LOOKUP_WORK
            if find_matches(population.accepted, after, population.homes):
                arrival, there = queue[stop], population.homes[0]
                arrival.here, arrival.actions, arrival.previous = there, rule.actions, first
                arrival.depth = origin.depth + 1
                if (after ^ goal) & extension.settings.relevant == 0:
                    return stop
                stop += not extension.is_queued[there]
                extension.is_queued[there] = True
        population.tally.work += len(match_set(population, origin.here))
        first += 1
    return NONE


@inlined
def next_arrival(extension: Extension) -> Record:
    return extension.queue[extension.plan[extension.state.planned - 1]]


@inlined
def follow_plan(population: Population, extension: Extension, seen: int) -> bool:
    """After a planned step. A surprise ends the plan. Says whether the agent has come to its goal."""
    is_expected = (seen ^ perception(population, next_arrival(extension).here)) & extension.settings.relevant == 0
    extension.state.planned = extension.state.planned - 1 if is_expected else 0
    return bool(is_expected and extension.state.planned == 0)
