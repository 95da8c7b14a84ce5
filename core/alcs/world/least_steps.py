"""The fewest steps that any agent can average in a world, with its noise, or a bound on them."""

from typing import NamedTuple

import numpy as np

from alcs.world.optimum import QUICK_BUDGET, solve
from alcs.world.world import FAILURE, GOES_ON, World

_SETTLED = 1e-12


class LeastSteps(NamedTuple):
    steps: float  # a failed trial counts as the scoring limit
    is_exact: bool  # if not, no agent can do better, and perhaps none can do as well


def least_steps(world: World) -> LeastSteps:
    """Slip cannot help, since an agent could move at random by itself. Nor can it help not to know where one is."""
    optimum = solve(world.steady, QUICK_BUDGET)
    if world.is_deterministic:
        return LeastSteps(optimum.lower, optimum.exact and not world.sensor_noise)
    return LeastSteps(max(optimum.lower, informed_steps(world)), not (world.aliases or world.sensor_noise))


def informed_steps(world: World) -> float:
    """The best mean of an agent that is always told its state, by backward induction over the steps that are left."""
    goes_on = world.probability * (world.ends == GOES_ON)
    falls = (world.probability * (world.ends == FAILURE)).sum(axis=2)
    steps, can_fall = np.zeros(len(world.states)), falls.any()
    for left in range(world.score_limit):
        taken = 1 + (goes_on * steps[world.next]).sum(axis=2) + falls * left
        before, steps = steps, (1 - world.slip) * taken.min(axis=1) + world.slip * taken.mean(axis=1)
        if not can_fall and (steps - before)[world.reachable].max() < _SETTLED:
            break
    return float(steps[world.starts].mean())
