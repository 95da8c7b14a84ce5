"""How far the frozen policy strays from the best ways. Both functions take its steady behaviour."""

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import Behaviour
from alcs.world.returns import best_returns
from alcs.world.world import StateName


def detours(steady: Behaviour) -> NDArray[np.float64]:
    """For each start, the steps that the agent takes beyond the fewest possible. A fall counts as the limit.

    Where the task is judged by its return, it is the reward that the agent loses instead.
    """
    if steady.world.is_judged_by_return:
        return best_returns(steady.world)[steady.starts] - steady.scores().reward[: len(steady.starts)]
    return steady.steps() - steady.world.distance[steady.starts]


def worst_start(steady: Behaviour) -> StateName:
    """Where the agent strays most; of several, the furthest from food."""
    order = np.lexsort((steady.world.distance[steady.starts], detours(steady).round(9)))
    return steady.world.states[int(steady.starts[order[-1]])]
