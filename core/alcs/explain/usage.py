"""Where each rule decides, where a decision leads, and which look-alike states a sequence passes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import Behaviour
from alcs.explain.replay import Step, walk
from alcs.knowledge.deciding import Memory, Rule
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run
from alcs.world.world import StateName, World


def sentence_in_task(run: Run, rule: Any) -> str:
    """The rule in words, with only the values that the task has."""
    narrowed = run.task.notation.narrowed(rule.condition)
    return run.knowledge.rule_words(rule if narrowed == rule.condition else replace(rule, condition=narrowed))


def decided_steps(knowledge: Knowledge, steady: World, here: int, memory: Memory) -> list[Step]:
    """Those of one decision, if nothing is left to chance, as in `walk`; none if the move is drawn at random."""
    count = len(knowledge.decide(steady.perception(here), memory).actions)
    return list(islice(walk(knowledge, steady, here, memory, None), count))


def unreached(world: World) -> NDArray[np.int32]:
    """The states from which food can be reached, but to which no start leads."""
    return np.setdiff1d(np.flatnonzero(world.distance > 0), world.reachable).astype(np.int32)


def places_left_out(world: World) -> list[StateName]:
    """Those, other than food and pits, to which no trial can come."""
    dead_ends = set(world.places_of(world.reachable.tolist())) if world.is_judged_by_return else ()
    return sorted(
        (*world.places_of(unreached(world).tolist()), *(each for each in world.cut_off if each not in dead_ends))
    )


class Usage:
    """By a rule's number, where it decides or votes on the winning side, for some fall of the coins."""

    def __init__(self, behaviour: Behaviour) -> None:
        situations: dict[tuple[int, Memory], list[int]] = {}
        sees = behaviour.world.sees.tolist()
        for _, here, memory in behaviour.deciding():
            situations.setdefault((sees[here], memory), []).append(here)
        self.counts = Counter[int]()  # of pairs of a state and a memory
        self._places: dict[int, list[tuple[Memory, list[int]]]] = {}
        for (sight, memory), states in situations.items():
            falls = behaviour.world.tossed(behaviour.world.perceptions[sight])
            decisions = (behaviour.knowledge.decide(seen, memory) for seen in falls)
            for number in dict.fromkeys(rule.number for decision in decisions for rule in decision.rules):
                self.counts[number] += len(states)
                self._places.setdefault(number, []).append((memory, states))

    def places(self, rule: Rule, most: int | None = None) -> dict[Memory, list[int]]:
        """The states by memory, up to so many in all."""
        pairs = ((memory, here) for memory, states in self._places.get(rule.number, ()) for here in states)
        places: dict[Memory, list[int]] = {}
        for memory, here in islice(pairs, most):
            places.setdefault(memory, []).append(here)
        return {memory: sorted(states) for memory, states in places.items()}


class Crossing(NamedTuple):
    """A sequence passes these states of one aliased group without looking, if it begins in those origins."""

    group: str
    states: list[int]
    origins: list[int]


def passed(path: Sequence[int]) -> list[int]:
    """The states that a way goes through. To bump into a wall in its first or its last is not to pass that one."""
    return [state for state in path if state not in (path[0], path[-1])]


def crossings(world: World, rule: Rule, origins: Sequence[int] = ()) -> list[Crossing]:
    """If no move slips. Without origins, it begins wherever its condition fits."""
    ways = [np.array(origins, np.int32) if origins else world.fitting(rule.condition)]
    ended = world.goals | world.pits
    for action in rule.actions:  # a way that has reached food or a pit stays there
        ways.append(np.where(ended[ways[-1]], ways[-1], world.next[ways[-1], action, 0]))
    found: dict[int, tuple[set[int], set[int]]] = {}
    for way in np.transpose(ways).tolist():
        for state in passed(way):
            if world.perception(state) in world.aliases:
                states, begun = found.setdefault(int(world.sees[state]), (set(), set()))
                states.add(state)
                begun.add(way[0])
    return [Crossing(world.aliases[world.perceptions[sight]], *map(sorted, found[sight])) for sight in sorted(found)]
