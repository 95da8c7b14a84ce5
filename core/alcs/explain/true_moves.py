"""The moves by which any model of a task is measured."""

import numpy as np

from alcs.knowledge.deciding import Move
from alcs.world.world import World


def true_moves(world: World) -> tuple[Move, ...]:
    """The distinct moves that can take the agent to another state without slipping, in the states' order.

    They are seen without sensor noise, and with the coins on heads. To a learner, one fall is like any other.
    """
    here = world.reachable
    rows, actions, outcomes = np.nonzero(world.possible[here] & (world.next[here] != here[:, None, None]))
    before, after = (
        world.perception_bits[world.sees[at]] for at in (here[rows], world.next[here[rows], actions, outcomes])
    )
    return tuple(dict.fromkeys(map(Move, before.tolist(), actions.tolist(), after.tolist())))
