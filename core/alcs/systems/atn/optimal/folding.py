"""Folds the optimal policies into few nodes, by choosing among equally good moves those that need least memory.

An *entry* is a perception met at a node. It holds the groups in which the agent can come to it, and is given one move
and one next node for them all. Groups share an open entry only if they agree, so a new node always serves it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from alcs.systems.atn.optimal.best_moves import BestMoves, Groups
from alcs.systems.atn.plus.tidying import Decisions, Outcome

Entry = tuple[int, int]  # a node and a perception


class Folding:
    """One depth-first search. `chance` breaks the ties, and `work` counts what it has cost."""

    def __init__(self, best: BestMoves, chance: Random) -> None:
        self._best, self._chance, self.work = best, chance, 0
        self._held: dict[Entry, Groups] = {}
        self._open: dict[Entry, tuple[int, float]] = {}  # how many moves each may take, and a tie-break
        self._decided: dict[Entry, Outcome] = {}
        self._uses: Counter[tuple[int, Outcome]] = Counter()
        self._trail: list[tuple[Entry, Groups]] = []  # what entries held before, to take choices back
        self._send(0, best.first)

    def search(self, most_nodes: float, retries: float) -> Decisions | None:
        """None if it has taken back `retries` choices, or all. With nodes enough, it never takes one back."""
        path: list[tuple[Entry, Iterator[Outcome], int, int]] = []
        nodes = 1
        while self._open:
            entry = min(self._open, key=self._open.__getitem__)
            self.work += len(self._open) // 8
            path.append((entry, self._outcomes(entry, int(min(nodes + 1, most_nodes))), len(self._trail), nodes))
            while not (outcome := self._decide(*path[-1][:3])):
                path.pop()
                if not path or (retries := retries - 1) < 0:
                    return None
            nodes = max(path[-1][3], outcome.target + 1)
        decisions: Decisions = {node: {} for node in range(nodes)}
        for (node, perception), outcome in self._decided.items():
            decisions[node][perception] = outcome
        return decisions

    def _outcomes(self, entry: Entry, nodes: int) -> Iterator[Outcome]:
        """Early nodes come first, and then what the entry's node already does most, since that needs fewer edges."""
        node, moves = entry[0], sorted(self._best.shared(self._held[entry]))
        for target in range(nodes):
            outcomes = [Outcome(target, move) for move in moves]
            yield from sorted(outcomes, key=lambda each: -(1 + self._uses[node, each]) * self._chance.random())

    def _decide(self, entry: Entry, outcomes: Iterator[Outcome], mark: int) -> Outcome | None:
        """Give the entry, in place of any that it has, the next outcome that keeps the agent optimal."""
        self._take_back(entry, mark)
        for outcome in outcomes:
            self._decided[entry] = outcome
            self._uses[entry[0], outcome] += 1
            del self._open[entry]
            parts = [part for group in self._held[entry] for part in self._best.of(group)[outcome.action]]
            if self._send(outcome.target, parts):
                return outcome
            self._take_back(entry, mark)
        return None

    def _send(self, node: int, groups: Iterable[int]) -> bool:
        """Follow groups from a node as far as entries are decided. False if one of them would lose a step."""
        waiting, reached = [(node, group) for group in groups], {}
        while waiting:
            node, group = waiting.pop()
            held = self._held.get(entry := (node, self._best.sees[group]), frozenset())
            self.work += 1
            if group in held:
                continue
            self._trail.append((entry, held))
            self._held[entry] = held | {group}
            if (outcome := self._decided.get(entry)) is None:
                reached[entry] = True
            elif (parts := self._best.of(group).get(outcome.action)) is None:
                return False
            else:
                waiting += [(outcome.target, part) for part in parts]
        if not all(self._best.agree(self._held[entry]) for entry in reached):
            return False
        for entry in reached:
            self._rank(entry)
        return True

    def _take_back(self, entry: Entry, mark: int) -> None:
        if (outcome := self._decided.pop(entry, None)) is None:
            return
        self._uses[entry[0], outcome] -= 1
        changed = {entry: True}
        while len(self._trail) > mark:
            each, self._held[each] = self._trail.pop()
            changed[each] = True
        for each in changed:
            self._rank(each)

    def _rank(self, entry: Entry) -> None:
        if not self._held[entry]:
            self._open.pop(entry, None)
        elif entry not in self._decided:
            self.work += len(self._held[entry])
            self._open[entry] = len(self._best.shared(self._held[entry])), self._chance.random()
