"""The world as the kernels of this family see it, and an automaton as a table of decisions."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.automaton.genetic_code import ACTION_CODONS, genetic_code
from alcs.systems.atn.conditions import false_conditions
from alcs.systems.compiled import inlined
from alcs.systems.stepping import Environment
from alcs.world.world import World

ACTION_BITS = 4
AT_RANDOM = ACTION_CODONS  # as an action: one drawn from them all


class Arena(NamedTuple):
    """Its perceptions are those that the conditions tell apart, and `world` numbers them so."""

    world: Environment
    false_conditions: NDArray[Any]  # by perception
    blocked: NDArray[np.int64]  # by perception, as in the world
    firsts: NDArray[np.int64]  # as in the genetic code
    limit: int  # of a trial's steps

    @classmethod
    def of(cls, world: World, limit: int, word: type[np.integer]) -> "Arena":
        """`word` must have room for a set of conditions."""
        distinct, example, which = np.unique(false_conditions(world), return_index=True, return_inverse=True)
        sees, perceptions = which[world.sees].astype(np.uint32), world.perception_bits[example]
        environment = environment_of(world)._replace(sees=sees, perceptions=perceptions)
        firsts = np.array(genetic_code(world.domain).firsts, np.int64)
        return cls(environment, distinct.astype(word), world.blocked[example], firsts, limit)


def environment_of(world: World) -> Environment:
    """Where only the steps count, no search reads a reward, so none draws its noise."""
    environment = Environment.of(world)
    quiet = environment._replace(reward_noise=0.0, is_random=not world.is_deterministic)
    return environment if world.is_judged_by_return else quiet


@inlined
def decision(target: int, action: int) -> int:
    """An entry of the table (node, perception) -> the next node and the action."""
    return target << ACTION_BITS | action


@inlined
def target_of(decision: Any) -> Any:
    return decision >> ACTION_BITS & 0xFFF


@inlined
def action_of(decision: Any) -> Any:
    return decision & (1 << ACTION_BITS) - 1
