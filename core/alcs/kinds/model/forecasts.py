"""What many rules foresee of many perceptions at once.

For a perception, a rule *says* some values: all of the next perception's, or one. Rules *foresee* a perception if those
that say nothing against it say all of it.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.model.rule import Effects, ModelRule
from alcs.world.domain import Domain

Patterns = NDArray[np.int64]
Places = NDArray[np.intp]

_BATCH = 2_000_000  # pairs at a time, which bounds the memory


class Matches(NamedTuple):
    """For each rule that matches a question, in the order of the questions and then of the rules."""

    question: Places
    rule: Places
    says: Patterns

    def where(self, kept: NDArray[np.bool_]) -> "Matches":
        return Matches(self.question[kept], self.rule[kept], self.says[kept])

    def said(self, questions: int) -> Patterns:
        """By question, all that any of them says."""
        said = np.zeros(questions, np.int64)
        np.bitwise_or.at(said, self.question, self.says)
        return said

    def foreseeing(self, after: Patterns) -> "Matches":
        """Given a perception for each question, those that together foresee it."""
        right = self.where(self.says & ~after[self.question] == 0)
        return right.where((right.said(len(after)) == after)[right.question])


class Forecasts:
    def __init__(self, domain: Domain, effects: Effects, conditions: Any, actions: Any, values: Any) -> None:
        """The last three are by rule."""
        self.domain, self.effects = domain, effects
        self._rejected, self._values = ~np.asarray(conditions, np.int64), np.asarray(values, np.int64)
        self._by_action = [np.flatnonzero(np.equal(actions, each)) for each in range(len(domain.actions))]
        self._kept = np.zeros_like(self._values)  # of the perception before
        for field in domain.fields if effects is Effects.WHOLE else ():
            self._kept |= field * (self._values & field == 0)

    @classmethod
    def of(cls, domain: Domain, effects: Effects, rules: Sequence[ModelRule]) -> Self:
        columns = np.array([(each.condition, each.action, each.effect) for each in rules], np.int64).reshape(-1, 3)
        return cls(domain, effects, *columns.T)

    def matches(self, before: Patterns, actions: NDArray[np.integer]) -> Matches:
        """A question is a perception and an action."""
        found = [np.zeros((2, 0), np.intp)]
        for action, own in enumerate(self._by_action):
            asked = np.flatnonzero(actions == action)
            found += [np.stack([asked[at], own[rule]]) for at, rule in within(before[asked], self._rejected[own])]
        question, rule = (pairs := np.concatenate(found, axis=1))[:, pairs[0].argsort(kind="stable")]
        return Matches(question, rule, before[question] & self._kept[rule] | self._values[rule])

    def foreseeing(self, moves: Any) -> Matches:
        """The questions are moves."""
        before, actions, after = np.asarray(moves, np.int64).reshape(-1, 3).T
        return self.matches(before, actions).foreseeing(after)

    def percent_of(self, moves: Any) -> float:
        return 100 * len(np.unique(self.foreseeing(moves).question)) / max(len(moves), 1)


def within(some: Patterns, rejected: Patterns) -> Iterator[tuple[Places, Places]]:
    """In batches, the places of each pair that has no value in common."""
    size = max(_BATCH // max(len(rejected), 1), 1)
    for start in range(0, len(some), size):
        at, other = np.divmod(np.flatnonzero(some[start : start + size, None] & rejected == 0), max(len(rejected), 1))
        yield start + at, other
