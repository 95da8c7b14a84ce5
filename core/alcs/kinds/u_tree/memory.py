"""What a tree must remember: of all that has happened, only the answers that it can still ask for.

A memory is the questions whose answer is yes, with `ago` counted from the coming decision. So it is empty when a trial
begins. A yes is dropped as soon as the other answers show that no later decision will come to its question.
"""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.u_tree.questions import ANY_MOVE, Question, Shape, questions_of
from alcs.world.domain import Domain, Pattern

Facts: TypeAlias = tuple[Question, ...]  # sorted
_Asked: TypeAlias = list[tuple[int, "_Asked", "_Asked"]]  # a question's bit, and those after a yes and after a no
_MOST_BITS = 40  # which leaves a machine word room for the number of a leaf


class Recall:
    """Inside, a memory is a number with a bit for each age and test. A *test* is a question, whatever its `ago`."""

    def __init__(self, shape: Shape) -> None:
        past = [each for each in questions_of(shape) if each.ago]
        self.depth = max((each.ago for each in past), default=0)
        self._tests = sorted({each._replace(ago=1) for each in past})
        self._facts = [each._replace(ago=ago) for ago in range(1, self.depth + 1) for each in self._tests]
        self._bits = {each: 1 << at for at, each in enumerate(self._facts)}
        self._asked = [each for ahead in range(self.depth) for each in self._answerable(shape, ahead)]
        self._fresh, self._older, self._kept = cache(self._of_step), cache(self._aged), cache(self._needed)
        self._named = cache(self._facts_in)

    def _answerable(self, shape: Shape, ahead: int) -> _Asked:
        """The questions of the decision so many steps after the coming one whose answers are known already."""
        if shape is None:
            return []
        question, yes, no = shape.question, self._answerable(shape.yes, ahead), self._answerable(shape.no, ahead)
        if question.ago <= ahead:
            return yes + no
        return [(self._bits[question._replace(ago=question.ago - ahead)], yes, no)]

    def after(self, memory: Facts, perception: Pattern, action: int | None) -> Facts:
        known = self._older(memory) | self._fresh(perception, action)
        return self._named(known & self._kept(known))

    def narrowed(self, domain: Domain, memory: Facts, perception: Pattern, action: int | None) -> Pattern:
        """A condition that the perception meets, and under which the next memory is the same."""
        asked, condition = self._kept(self._older(memory) | self._fresh(perception, action)), domain.anything
        for test in self._tests:
            if asked & self._bits[test] and test.move == ANY_MOVE:
                condition &= test.condition if test.holds(perception, action) else test.denied(domain)
        return condition

    def sights(self, perceptions: NDArray[np.int64]) -> NDArray[np.int64] | None:
        """For each, a number that is the same for all that leave the same in the memory; None for too many tests."""
        conditions = sorted({test.condition for test in self._tests})
        if len(conditions) > _MOST_BITS:
            return None
        return np.asarray(
            (perceptions[:, None] & ~np.array(conditions, np.int64) == 0) @ (1 << np.arange(len(conditions)))
        )

    def _of_step(self, perception: Pattern, action: int | None) -> int:
        return sum(self._bits[test] for test in self._tests if test.holds(perception, action))

    def _aged(self, memory: Facts) -> int:
        return sum(self._bits.get(fact, 0) for fact in memory if fact.ago < self.depth) << len(self._tests)

    def _needed(self, known: int) -> int:
        """The bits of the questions that can still be asked."""
        needed, waiting = 0, self._asked.copy()
        for bit, yes, no in waiting:  # the list grows as it is read
            needed |= bit
            waiting += yes if known & bit else no
        return needed

    def _facts_in(self, bits: int) -> Facts:
        return tuple(fact for fact, bit in self._bits.items() if bits & bit)
