"""A first automaton for a world with few starts, in which each move has one outcome but for the slips.

From a far start hardly any automaton finds food, so no small change seems better than another. The agent therefore
wanders from the start until it comes upon food, and the way that it took, without its loops, becomes the automaton.
"""

from random import Random
from typing import NamedTuple

from alcs.systems.atn.arena import Arena
from alcs.systems.atn.plus.tidying import Outcome
from alcs.world.world import ARRIVED, FAILED, World

_ENOUGH, _MOST = 30_000, 1_000_000  # steps of wandering for all the starts: once food is found, and if it never is
_MOST_STARTS = 16

Entries = dict[tuple[int, int], Outcome]  # by perception and node


class Step(NamedTuple):
    perception: int
    action: int


class Scout:
    def __init__(self, world: World, arena: Arena, nodes: int, seed: int) -> None:
        self._onward: list[list[int]] = world.onward[:, :, 0].tolist()
        self._sees: list[int] = arena.world.sees.tolist()
        self.moves = 0  # that it has made
        self._limit, self._chance = arena.limit, Random(seed)
        self._starts = sorted(world.starts.tolist(), key=lambda _: self._chance.random())[:_MOST_STARTS]
        self._targets = range(len(self._starts) > 1 and nodes > 1, nodes)  # node 0 stays free for the other starts
        actions = world.domain.actions
        leading = {action.offset: number for number, action in enumerate(actions)}
        self._back = [leading.get((-each.offset[0], -each.offset[1])) if each.offset else None for each in actions]
        # By perception, the actions that neither are plainly in vain nor have led to a failure.
        self._open = [[each for each in range(len(actions)) if not bits >> each & 1] for bits in arena.blocked.tolist()]

    def entries(self) -> Entries:
        """Each start follows what is written so far, and the rest of its way is added as far as the nodes have room."""
        entries: Entries = {}
        for state in self._starts:
            node = 0
            for _ in range(self._limit):
                if (self._sees[state], node) not in entries:
                    self._write(entries, node, self._shortest_way(state))
                    break
                node, action = entries[self._sees[state], node]
                self.moves += 1
                if (state := self._onward[state][action]) < 0:
                    break
        return entries

    def _shortest_way(self, origin: int) -> list[Step]:
        """Of several random walks, which turn back only if they must; empty if none finds food.

        A loop is cut out by its states. That only saves time: repeating the trial without it would show the same.
        A way is noted by the moves that were really made, so slips make no difference to it.
        """
        shortest: list[Step] = []
        way: dict[int, int] = {}  # the action taken in each state, in order
        state, back = origin, None
        for step in range(_MOST // len(self._starts)):
            if shortest and step > _ENOUGH // len(self._starts):
                break
            while state in way:
                way.popitem()
            choices = self._open[self._sees[state]]
            ahead = [each for each in choices if each != back] or choices
            way[state] = action = ahead[int(self._chance.random() * len(ahead))]
            state, back = self._onward[state][action], self._back[action]
            self.moves += 1
            if state == FAILED and len(choices) > 1:
                choices.remove(action)
            if state == ARRIVED and (not shortest or len(way) < len(shortest)):
                shortest = [Step(self._sees[each], taken) for each, taken in way.items()]
            if state < 0:
                state, back = origin, None
        return shortest

    def _write(self, entries: Entries, node: int, way: list[Step]) -> None:
        """Each new entry leads to the node from which the entries so far follow the way furthest."""
        for at, (perception, action) in enumerate(way):
            if (perception, node) not in entries:
                reaches = {}
                for target in self._targets:
                    entries[perception, node] = Outcome(target, action)
                    reaches[target] = _reach(entries, target, way[at + 1 :])
                entries[perception, node] = Outcome(best := max(reaches, key=reaches.__getitem__), action)
                if reaches[best] < 0:
                    return
            node = entries[perception, node].target


def _reach(entries: Entries, node: int, way: list[Step]) -> int:
    """The steps of a way that the entries take before they say nothing; -1 if they leave the way."""
    for at, (perception, action) in enumerate(way):
        if (perception, node) not in entries:
            return at
        node, written = entries[perception, node]
        if written != action:
            return -1
    return len(way)
