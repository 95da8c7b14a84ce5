"""The vote in arrays, for when only its winners are wanted. It falls exactly as `vote` does."""

from collections.abc import Sequence
from functools import cache
from typing import Generic

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.payoff.rule import Ballot, V
from alcs.knowledge.matching import Chooser, Matcher
from alcs.world.domain import NOTHING, Domain, Pattern


class Tally(Generic[V]):
    def __init__(self, rules: Sequence[V]) -> None:
        sides: dict[tuple[int, str], int] = {}
        self._rules = rules
        self._rejected = ~np.array([rule.condition for rule in rules], np.int64)
        self._sides = np.array([sides.setdefault((r.action, r.register_action), len(sides)) for r in rules], np.intp)
        self._moves = np.array([rule.action for rule in rules], np.intp)
        self._weights = np.array([rule.weight for rule in rules], np.float64)
        self._votes = np.array([rule.vote for rule in rules], np.float64)
        self._is_averaged = any(rule.IS_AVERAGED for rule in rules[:1])
        self._ones = np.array([_bits(rule.register_condition, "0") for rule in rules], np.int64)
        self._may_be_ones = np.array([_bits(rule.register_condition, "1") for rule in rules], np.int64)

    def voters(self, perception: Pattern, register: int) -> NDArray[np.intp]:
        """The places of the matching rules, in order."""
        fitting = np.flatnonzero(self._rejected & perception == 0)
        return np.compress((register | self._ones[fitting]) == (register & self._may_be_ones[fitting]), fitting)

    def winner(self, perception: Pattern, register: int) -> Ballot[V] | None:
        voters = self.voters(perception, register)
        return self._best(voters, self._values(voters, self._sides[voters])) if len(voters) else None

    def winners_by_move(self, perception: Pattern, register: int) -> list[Ballot[V]]:
        """For each move that has voters, its best side. The winner of all comes first."""
        voters, ballots = self.voters(perception, register), []
        values = self._values(voters, self._sides[voters])
        while len(voters):
            ballots.append(best := self._best(voters, values))
            others = self._moves[voters] != best.rules[0].action
            voters, values = voters[others], values[others]
        return ballots

    def chooser(self, domain: Domain, register: int) -> Chooser:
        """For many perceptions at once, the number of the winning side, or -1."""
        own, count = self.voters(NOTHING, register), int(self._sides.max(initial=0)) + 1
        matcher, sides = Matcher(domain, (~self._rejected[own]).tolist()), self._sides[own]

        def winners(size: int, rows: NDArray[np.intp], voters: NDArray[np.intp]) -> NDArray[np.int64]:
            places, won, best = rows * count + sides[voters], np.full(size, -1), np.full(size, -np.inf)
            values = self._values(own[voters], places)
            np.maximum.at(best, rows, values)
            leading = np.flatnonzero(values == best[rows])
            firsts = leading[np.diff(rows[leading], prepend=-1) > 0]
            won[rows[firsts]] = sides[voters[firsts]]
            return won

        return lambda perceptions: np.concatenate([winners(*batch) for batch in matcher.pairs(perceptions)])

    def _values(self, voters: NDArray[np.intp], sides: NDArray[np.intp]) -> NDArray[np.float64]:
        """For each voter, that of its side. `bincount` adds in rule order, so a near tie falls as in the kernels."""
        values = np.bincount(sides, self._votes[voters])
        if self._is_averaged:
            weight = np.bincount(sides, self._weights[voters])
            values = np.divide(values, weight, out=np.zeros(len(weight)), where=weight != 0)
        return np.asarray(values[sides], np.float64)

    def _best(self, voters: NDArray[np.intp], values: NDArray[np.float64]) -> Ballot[V]:
        first = values.argmax()
        side = (self._rules[at] for at in voters[self._sides[voters] == self._sides[voters[first]]].tolist())
        return Ballot(float(values[first]), tuple(sorted(side, key=lambda rule: -rule.weight)))


@cache
def _bits(symbols: str, either: str) -> int:
    return int("0" + symbols[::-1].replace("#", either), 2)
