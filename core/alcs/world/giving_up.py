"""Which starts the best agent gives up, where it cannot see a pit that it may step into.

A failed trial costs the scoring limit, whenever it fails. So the best policy for a group of starts gives up some of
them, at the limit each, and is the quickest that succeeds from all the others. This tries such choices, best first.
"""

import heapq
from itertools import combinations
from typing import NamedTuple

from alcs.world.hazards import Hazards, distances
from alcs.world.search import Group, Search
from alcs.world.world import ARRIVED, World

Pair = tuple[int, int]


class Conflicts:
    """Pairs of look-alike states from both of which no agent succeeds: they can never be told apart in safety."""

    def __init__(self, world: World, hazards: Hazards, search: Search) -> None:
        self._search = search
        self._targets: list[list[int]] = world.onward[:, :, 0].tolist()
        self._sees: list[int] = world.sees.tolist()
        self._distance: list[int] = distances(world).tolist()
        self._must_gamble: list[bool] = hazards.must_gamble.tolist()
        self._known: dict[Pair, bool] = {}

    def among(self, cells: tuple[int, ...]) -> list[Pair]:
        """Some that share no state. There is one if any exists, unless the budget runs out."""
        free, pairs = {cell for cell in cells if self._must_gamble[cell]}, []
        for pair in combinations(sorted(free), 2):
            self._search.budget -= 1
            if self._search.budget <= 0:
                break
            if free.issuperset(pair) and self._is_conflict(pair):
                pairs.append(pair)
                free.difference_update(pair)
        return pairs

    def _is_conflict(self, pair: Pair) -> bool:
        if pair not in self._known:
            self._known[pair] = not self._can_part(pair)
        return self._known[pair]

    def _can_part(self, pair: Pair) -> bool:
        """Whether moves that harm neither can lead to one's success, to the same state or to different sights."""
        queue, met = [pair], {pair}
        for first, second in queue:
            self._search.budget -= len(self._targets[first])
            for one, other in zip(self._targets[first], self._targets[second], strict=True):
                if min(self._distance[one], self._distance[other]) < 0 or (one, other) in met:
                    continue
                if ARRIVED in (one, other) or one == other or self._sees[one] != self._sees[other]:
                    return True
                queue.append((one, other))
                met.add((one, other))
            if self._search.budget <= 0:
                return True
        return False


class _Choice(NamedTuple):
    bound: int  # on the summed steps of all the starts
    kept: tuple[int, ...]
    one_of: tuple[int, ...]  # if there are any, this stands for all the choices that also give up one of these


class Choices:
    """For one group of look-alike starts."""

    def __init__(self, world: World, search: Search, conflicts: Conflicts, starts: list[int]) -> None:
        self._search, self._conflicts, self._count, self._limit = search, conflicts, len(starts), world.score_limit
        self._loss = {start: self._limit - int(world.distance[start]) for start in starts}  # the least, if given up
        self._waiting: list[_Choice] = []
        self._offered: set[tuple[int, ...]] = set()
        self._solved: list[tuple[int, tuple[int, ...]]] = []
        self._offer(tuple(sorted(start for start in starts if self._loss[start] >= 0)))

    @property
    def bound(self) -> int:
        return min([each.bound for each in self._waiting[:1]] + [steps for steps, _ in self._solved[:1]])

    def best(self) -> Group | None:
        """The solved group of the starts that are kept, in the best choice found within the budget."""
        while self._waiting and self._search.budget > 0:
            if self._solved and self._solved[0][0] <= self._waiting[0].bound:
                break
            choice = heapq.heappop(self._waiting)
            self._search.budget -= len(choice.kept)
            if choice.one_of:
                self._give_up_one(choice)
            else:
                self._try(choice.kept)
        return self._search.group(list(self._solved[0][1])) if self._solved and self._solved[0][1] else None

    def _give_up_one(self, choice: _Choice) -> None:
        for start in choice.one_of:
            if self._search.budget <= 0:
                heapq.heappush(self._waiting, choice)
                return
            self._search.budget -= len(choice.kept)
            self._offer(tuple(cell for cell in choice.kept if cell != start))

    def _offer(self, kept: tuple[int, ...]) -> None:
        if kept in self._offered:
            return
        self._offered.add(kept)
        shortest = self._count * self._limit - sum(self._loss[cell] for cell in kept)
        if pairs := self._conflicts.among(kept):
            heapq.heappush(self._waiting, _Choice(shortest + sum(map(self._least_loss, pairs)), kept, pairs[0]))
        elif len(set(kept)) <= 1:
            heapq.heappush(self._solved, (shortest, kept))
        else:
            heapq.heappush(self._waiting, _Choice(shortest, kept, ()))
            heapq.heappush(self._waiting, _Choice(shortest + self._least_loss(kept), kept, kept))

    def _least_loss(self, cells: tuple[int, ...]) -> int:
        return min(self._loss[cell] for cell in cells)

    def _try(self, kept: tuple[int, ...]) -> None:
        """Only for as long as no other choice looks better."""
        group, given_up = self._search.group(list(kept)), (self._count - len(kept)) * self._limit
        if self._search.solve(group, self.bound - given_up):
            heapq.heappush(self._solved, (given_up + group.cost, kept))
        else:
            heapq.heappush(self._waiting, _Choice(given_up + group.cost, kept, ()))
