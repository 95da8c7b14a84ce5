"""A frozen policy's turns as numbers: the action, and the next internal state if the perception changes and if not."""

import numpy as np
from numpy.typing import NDArray

from alcs.knowledge.deciding import InternalState, Turn
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.matching import Chooser
from alcs.world.domain import Pattern
from alcs.world.world import World

AT_RANDOM, STOPPED = -1, -2  # in the place of an action

Numbered = tuple[int, int, int]


class Turns:
    """Internal states are numbered as they are met.

    Where the return counts, an agent must not gain by giving up. So there one that has stopped acts at random.
    """

    def __init__(self, knowledge: Knowledge, world: World) -> None:
        self.knowledge, self._world = knowledge, world
        self.internal_states = [InternalState(knowledge.FIRST_MEMORY)]
        self._numbers = {self.internal_states[0]: 0}
        self._choosers: dict[int, tuple[Chooser, dict[int, Numbered]]] = {}

    def copy(self) -> "Turns":
        """With the same numbers so far. The states that it goes on to meet are its own."""
        other = Turns(self.knowledge, self._world)
        other.internal_states, other._numbers = self.internal_states.copy(), self._numbers.copy()
        return other

    def decides(self, internal: int) -> bool:
        memory, pending = self.internal_states[internal]
        return not (pending or self.knowledge.has_stopped(memory))

    def at(self, internal: int, perception: Pattern) -> Numbered:
        state = self.internal_states[internal]
        if self.knowledge.has_stopped(state.memory):
            return AT_RANDOM if self._world.is_judged_by_return else STOPPED, internal, internal
        return self.numbered(self.knowledge.act(state, perception))

    def numbered(self, turn: Turn) -> Numbered:
        _, action, *following = turn
        for each in following:
            if self._numbers.setdefault(each, len(self.internal_states)) == len(self.internal_states):
                self.internal_states.append(each)
        changed, unchanged = map(self._numbers.__getitem__, following)
        return AT_RANDOM if action is None else action, changed, unchanged

    def among(self, internal: int, perceptions: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The distinct turns on these perceptions, and the place among them of each one's."""
        if not self.decides(internal):
            return np.array([self.at(internal, int(perceptions[0]))]), np.zeros(len(perceptions), np.int64)
        if internal not in self._choosers:
            self._choosers[internal] = self.knowledge.chooser(self.internal_states[internal].memory), {}
        chooser, known = self._choosers[internal]
        choices, firsts, which = np.unique(chooser(perceptions), return_index=True, return_inverse=True)
        distinct: dict[Numbered, int] = {}
        places = []
        for choice, perception in zip(choices.tolist(), perceptions[firsts].tolist(), strict=True):
            if choice not in known:
                known[choice] = self.at(internal, perception)
            places.append(distinct.setdefault(known[choice], len(distinct)))
        return np.array(list(distinct)), np.array(places)[which]
