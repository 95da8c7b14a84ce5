"""Fewer edges for an optimal automaton: a random walk among the sketches in which every move is still a best one."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from alcs.systems.atn.optimal.best_actions import BestActions
from alcs.systems.atn.optimal.best_moves import BestMoves
from alcs.systems.atn.optimal.edges import Option, Sketch, Tests, size_of
from alcs.systems.atn.plus.tidying import Outcome

_GROWTH = 0.03  # the chance that a change is kept which adds an edge
_FEW_EDGES = 64  # of a node, which add nothing to the work of a change


class _Use(NamedTuple):
    """What the agent meets at one node."""

    perceptions: list[int]
    seen: int  # the same as a set
    wrong: dict[int, int]  # by move, the perceptions in which it would lose a step


class Shrinking:
    """`work` counts what it has cost."""

    def __init__(self, best: BestMoves | BestActions, tests: Tests, sketch: Sketch, chance: Random) -> None:
        self._best, self._tests, self._chance, self.work = best, tests, chance, 0
        uses = self._walk(sketch)
        assert uses
        self._sketch, self._uses = sketch, uses
        self.smallest = sketch

    def run(self, most_work: int) -> None:
        while self.work < most_work:
            self.work += 10
            node = self._chance.randrange(len(self._sketch))
            if self._uses[node].seen and (options := self._changed(self._sketch[node], self._uses[node])):
                self._try(node, options, may_grow=self._chance.random() < _GROWTH)

    def tidied(self, most_work: int) -> Sketch:
        """The smallest, without each test that it can do without, as far as the work allows."""
        self._sketch, self._uses = self.smallest, self._walk(self.smallest) or []
        most_work, size = self.work + most_work, None
        while size != (size := size_of(self._sketch)):
            for node, options in enumerate(self._sketch):
                for rank, test in [(rank, test) for rank, each in enumerate(options) for test in each.tests]:
                    if self.work < most_work and rank < len(now := self._sketch[node]):
                        self._try(node, [*now[:rank], self._without(now[rank], test), *now[rank + 1 :]])
        return self.smallest

    def _without(self, option: Option, test: int) -> Option:
        return self._tests.option(tuple(each for each in option.tests if each != test), option.outcome)

    def _changed(self, options: list[Option], use: _Use) -> list[Option] | None:
        """With an edge removed, moved, widened, or made anew in place of one or besides them all."""
        chance, others = self._chance, list(options)
        dice = chance.random()
        old = others.pop(chance.randrange(len(others))) if dice < 0.7 else None
        rank = chance.randrange(len(others) + 1)
        new: Option | None
        if old and dice < 0.05:
            return others
        if old and dice < 0.25:
            new = self._without(old, chance.choice(old.tests)) if old.tests and dice < 0.15 else old
        else:
            left = use.seen
            for each in others[:rank]:
                left &= ~each.fits
            wanted = left & old.fits if old else left
            if not (seeds := [each for each in use.perceptions if wanted >> each & 1]):
                return None
            if not (new := self._grown(chance.choice(seeds), left, options, use)):
                return None
        return [*others[:rank], new, *others[rank:]]

    def _grown(self, seed: int, left: int, options: list[Option], use: _Use) -> Option | None:
        """An edge with a best move for one perception, and with tests that keep out those where that is wrong."""
        chance, holds = self._chance, self._tests.holds
        move = chance.choice([move for move, wrong in use.wrong.items() if not wrong >> seed & 1])
        target = next(each.outcome.target for each in options if each.fits >> seed & 1)
        target = chance.randrange(len(self._sketch)) if chance.random() < 0.2 else target
        tests, wrong = [], left & use.wrong[move]
        while wrong:
            if not (useful := [test for test in self._tests.passed[seed] if wrong & ~holds[test]]):
                return None
            tests.append(min(chance.choices(useful, k=2), key=lambda test: (wrong & holds[test]).bit_count()))
            wrong &= holds[tests[-1]]
        return self._tests.option(tuple(tests), Outcome(target, move))

    def _try(self, node: int, options: list[Option], may_grow: bool = False) -> None:
        use, old = self._uses[node], self._sketch[node]
        self.work += int(self._best.EDGE_WORK * max(len(old) - _FEW_EDGES, 0))
        options, outcomes = _deciding(options, use.seen)
        if sum(outcomes.values()) != use.seen or (len(options) > len(old) and not may_grow):
            return
        if any(where & use.wrong[outcome.action] for outcome, where in outcomes.items()):
            return
        sketch = [*self._sketch[:node], options, *self._sketch[node + 1 :]]
        if outcomes != _deciding(old, use.seen)[1]:
            if not (uses := self._walk(sketch)):
                return
            sketch = [_deciding(each, own.seen)[0] for each, own in zip(sketch, uses, strict=True)]
            self._uses = uses
        self._sketch = sketch
        self.smallest = min(self.smallest, sketch, key=size_of)

    def _walk(self, sketch: Sketch) -> list[_Use] | None:
        """By node, what the agent meets there. None if it ever makes a move that is not a best one."""
        best = self._best
        queue = [(0, group) for group in best.first]
        met, moves = set(queue), dict[tuple[int, int], set[int]]()
        for node, group in queue:
            self.work += 1 + len(sketch[node]) // 6
            seen, choices = best.sees[group], best.of(group)
            outcome = next((each.outcome for each in sketch[node] if each.fits >> seen & 1), None)
            if outcome is None or outcome.action not in choices:
                return None
            moves[node, seen] = choices.keys() & moves.get((node, seen), choices)
            for part in choices[outcome.action]:
                if (outcome.target, part) not in met:
                    met.add((outcome.target, part))
                    queue.append((outcome.target, part))
        perceptions: list[list[int]] = [[] for _ in sketch]
        right = [dict.fromkeys(best.moves, 0) for _ in sketch]
        for (node, seen), shared in moves.items():
            perceptions[node].append(seen)
            for move in shared:
                right[node][move] |= 1 << seen
        sets = [sum(1 << seen for seen in each) for each in perceptions]
        return [
            _Use(own, seen, {move: seen & ~where for move, where in good.items()})
            for own, seen, good in zip(perceptions, sets, right, strict=True)
        ]


def _deciding(options: list[Option], left: int) -> tuple[list[Option], dict[Outcome, int]]:
    """The edges that decide in some of these perceptions, and where each outcome follows."""
    deciding, outcomes = [], defaultdict[Outcome, int](int)
    for option in options:
        if where := left & option.fits:
            deciding.append(option)
            outcomes[option.outcome] |= where
            left &= ~where
    return deciding, outcomes
