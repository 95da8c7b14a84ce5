"""The vote in arrays, for when only its winners are wanted. It falls exactly as `vote` does."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.payoff.rule import Ballot, PayoffRule
from alcs.knowledge.matching import Chooser, Matcher
from alcs.world.domain import NOTHING, Domain, Pattern


class Tally:
    """A *side* is the rules that share a move and a register action."""

    def __init__(self, rules: Sequence[PayoffRule]) -> None:
        sides: dict[tuple[int, str], int] = {}
        self._rules = rules
        self._rejected = ~np.array([rule.condition for rule in rules], np.int64)
        self._sides = np.array([sides.setdefault((r.action, r.register_action), len(sides)) for r in rules], np.intp)
        self._moves = np.array([rule.action for rule in rules], np.intp)
        self._fitness = np.array([rule.fitness for rule in rules], np.float64)
        self._weighted = np.array([rule.prediction * rule.fitness for rule in rules], np.float64)
        self._ones = np.array([_bits(rule.register_condition, "0") for rule in rules], np.int64)
        self._may_be_ones = np.array([_bits(rule.register_condition, "1") for rule in rules], np.int64)

    def voters(self, perception: Pattern, register: int) -> NDArray[np.intp]:
        """The places of the matching rules, in order."""
        fitting = np.flatnonzero(self._rejected & perception == 0)
        return np.compress((register | self._ones[fitting]) == (register & self._may_be_ones[fitting]), fitting)

    def winner(self, perception: Pattern, register: int) -> Ballot | None:
        voters = self.voters(perception, register)
        return self._best(voters, self._values(voters)) if len(voters) else None

    def winners_by_move(self, perception: Pattern, register: int) -> list[Ballot]:
        """For each move that has voters, its best side. The winner of all comes first."""
        voters, ballots = self.voters(perception, register), []
        values = self._values(voters)
        while len(voters):
            ballots.append(best := self._best(voters, values))
            others = self._moves[voters] != best.rules[0].action
            voters, values = voters[others], values[others]
        return ballots

    def chooser(self, domain: Domain, register: int) -> Chooser:
        """For many perceptions at once, the number of the winning side, or -1."""
        own, count = self.voters(NOTHING, register), int(self._sides.max(initial=0)) + 1
        matcher, sides = Matcher(domain, (~self._rejected[own]).tolist()), self._sides[own]
        figures = self._weighted[own], self._fitness[own]

        def winners(size: int, rows: NDArray[np.intp], voters: NDArray[np.intp]) -> NDArray[np.int64]:
            places, won, best = rows * count + sides[voters], np.full(size, -1), np.full(size, -np.inf)
            weighted, weight = (np.bincount(places, each[voters], size * count) for each in figures)
            values = np.divide(weighted, weight, out=np.zeros(len(weight)), where=weight != 0)[places]
            np.maximum.at(best, rows, values)
            leading = np.flatnonzero(values == best[rows])
            firsts = leading[np.diff(rows[leading], prepend=-1) > 0]
            won[rows[firsts]] = sides[voters[firsts]]
            return won

        return lambda perceptions: np.concatenate([winners(*batch) for batch in matcher.pairs(perceptions)])

    def _values(self, voters: NDArray[np.intp]) -> NDArray[np.float64]:
        """For each voter, that of its side. `bincount` adds in rule order, so a near tie falls as in the kernels."""
        sides = self._sides[voters]
        weighted, weight = (np.bincount(sides, each[voters])[sides] for each in (self._weighted, self._fitness))
        return np.asarray(np.divide(weighted, weight, out=np.zeros(len(voters)), where=weight != 0))

    def _best(self, voters: NDArray[np.intp], values: NDArray[np.float64]) -> Ballot:
        first = values.argmax()
        side = (self._rules[at] for at in voters[self._sides[voters] == self._sides[voters[first]]].tolist())
        return Ballot(float(values[first]), tuple(sorted(side, key=lambda rule: -rule.fitness)))


@cache
def _bits(symbols: str, either: str) -> int:
    return int("0" + symbols[::-1].replace("#", either), 2)
