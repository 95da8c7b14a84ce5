"""A task's rewards on the scale of a maze's, where getting nowhere is worth 0 and the best reward is 1,000."""

from typing import NamedTuple

import numpy as np

from alcs.world.world import GOES_ON, World

BEST_REWARD = 1000.0


class Rewards(NamedTuple):
    """A reward counts as `scale` × (reward - offset). Every policy's discounted return is shifted alike."""

    step_offset: float
    end_offset: float  # of a reward that ends the trial
    scale: float

    @classmethod
    def of(cls, world: World, gamma: float) -> "Rewards":
        """The origin is the return of paying the usual cost of a step for ever, unless nothing is better than that."""
        rewards, ends = (each[world.reachable][world.possible[world.reachable]] for each in (world.reward, world.ends))
        goes_on, horizon = ends == GOES_ON, 1 / (1 - gamma) if gamma < 1 else world.score_limit
        cost = min(float(np.median(rewards[goes_on])), 0.0) if goes_on.any() else 0.0
        for origin in cost * horizon, world.payoff_range(gamma)[0]:
            step = origin / horizon * (gamma < 1)
            if (best := float((rewards - np.where(goes_on, step, origin)).max())) > 1e-9 * abs(origin):
                return cls(step, origin, BEST_REWARD / best)
        return cls(0.0, 0.0, 0.0)  # every policy earns the same
