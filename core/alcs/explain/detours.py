"""How far the frozen policy strays from the shortest paths. Both functions take its behaviour without slips."""

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import Behaviour
from alcs.world.world import StateName


def detours(steady: Behaviour) -> NDArray[np.float64]:
    """For each start, the steps that the agent takes beyond the fewest possible. A fall counts as the limit."""
    return steady.steps() - steady.world.distance[steady.starts]


def worst_start(steady: Behaviour) -> StateName:
    """Where the agent strays most from the shortest path; of several, the furthest from food."""
    order = np.lexsort((steady.world.distance[steady.starts], detours(steady)))
    return steady.world.states[int(steady.starts[order[-1]])]
