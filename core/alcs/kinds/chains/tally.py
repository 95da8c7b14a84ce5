"""The vote for many perceptions at once. It falls exactly as `Voting` does."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.chains.rule import Chain, Voting, plan_of, turn_after
from alcs.knowledge.matching import Matcher
from alcs.world.domain import Domain

NO_HEAD = -1


class Tally:
    """Every state of the memory asks it about the same perceptions, so it keeps its answers."""

    def __init__(self, domain: Domain, chains: Sequence[Chain], voting: Voting) -> None:
        plans: dict[tuple[int, ...], int] = {}
        self._matcher, self._takes_mean = Matcher(domain, [chain[0].condition for chain in chains]), voting.takes_mean
        self._plans = np.array([plans.setdefault(plan_of(chain), len(plans)) for chain in chains], np.intp)
        self._added, self._say = np.array([voting.weigh(chain[0]) for chain in chains], np.float64).reshape(-1, 2).T
        self._plan_count = len(plans)
        choices: dict[tuple[int, int], int] = {}
        numbers = [choices.setdefault((chain[0].action, turn_after(chain)), len(choices)) for chain in chains]
        self._choices = np.array([*numbers, NO_HEAD])  # by chain
        self._known, self._answers = np.array([[-1], [NO_HEAD]])  # in order, after one that is no perception

    def choices(self, perceptions: NDArray[np.int64]) -> NDArray[np.int64]:
        """For each, a number for the move and the turn that follows, or NO_HEAD."""
        if len(new := np.unique(perceptions[self._known[self._places(perceptions)] != perceptions])):
            answers = np.concatenate([self._answers, *(self._elect(*batch) for batch in self._matcher.pairs(new))])
            self._known, order = np.unique(np.concatenate([self._known, new]), return_index=True)
            self._answers = answers[order]
        return np.asarray(self._choices[self._answers[self._places(perceptions)]])

    def _places(self, perceptions: NDArray[np.int64]) -> NDArray[np.intp]:
        return np.asarray(np.searchsorted(self._known, perceptions, "right") - 1)

    def _elect(self, size: int, rows: NDArray[np.intp], heads: NDArray[np.intp]) -> NDArray[np.int64]:
        """From each match of a perception and a head. `bincount` adds in their order."""
        sides = rows * self._plan_count + self._plans[heads]
        values = np.bincount(sides, self._added[heads])[sides].astype(np.float64)
        if self._takes_mean:
            weight = np.bincount(sides, self._say[heads])[sides]
            values = np.divide(values, weight, out=np.zeros(len(values)), where=weight != 0)
        won = np.isin(sides, sides[_first_best(size, rows, values)])
        rows, heads, acting = rows[won], heads[won], np.full(size, NO_HEAD)
        leading = _first_best(size, rows, self._say[heads])
        acting[rows[leading]] = heads[leading]
        return acting


def _first_best(size: int, rows: NDArray[np.intp], values: NDArray[np.float64]) -> NDArray[np.intp]:
    """For each row that occurs, the first place with its highest value."""
    best = np.full(size, -np.inf)
    np.maximum.at(best, rows, values)
    leading = np.flatnonzero(values == best[rows])
    return np.asarray(leading[np.diff(rows[leading], prepend=-1) > 0])
