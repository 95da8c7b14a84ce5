"""A world as an automaton's conditions see it. A set of conditions has a bit for each one of the genetic code."""

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.automaton.genetic_code import genetic_code
from alcs.world.domain import Domain, Pattern
from alcs.world.world import World


def false_conditions(world: World) -> NDArray[np.int64]:
    """For each perception, the conditions that do not hold. Those that differ only within a category get the same."""
    return false_in(world.domain, world.perception_bits)


def false_in(domain: Domain, perceptions: NDArray[np.int64]) -> NDArray[np.int64]:
    rejected = np.array([token.rejected for token in genetic_code(domain).conditions], np.int64)
    return np.asarray((perceptions[:, None] & rejected != 0) @ (1 << np.arange(len(rejected))))


def condition_of(domain: Domain, conditions: int) -> Pattern:
    """What holds where they all do."""
    condition = domain.anything
    for bit, token in enumerate(genetic_code(domain).conditions):
        condition &= ~token.rejected if conditions >> bit & 1 else -1
    return condition
