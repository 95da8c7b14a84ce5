"""How long a walk at random must go on to test every move of a task."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from alcs.world.world import World

_USES = 100  # of each action in the state that is visited least
_FEW_STEPS, _MOST_STEPS = 1_000_000, 4_000_000  # in all trials
_MOST_TRIALS, _LONGEST_TRIAL = 200_000, 6400
_WORK = 10_000_000  # moves × steps that are followed here


class Wandering(NamedTuple):
    trials: int
    step_limit: int


@lru_cache(maxsize=8)
def wandering(world: World, step_limit: int) -> Wandering:
    """The limit is doubled while that makes a long walk much shorter. No length mends a model that cannot be right."""
    if not world.is_deterministic or world.aliases or world.sensor_noise:
        return Wandering(0, step_limit)
    onward, actions = world.onward[:, :, 0], len(world.domain.actions)
    sources, targets = np.nonzero(onward >= 0)[0], onward[onward >= 0]
    present, visits = np.zeros((2, len(world.states)))
    present[world.starts] = 1 / len(world.starts)
    best, least, limit = Wandering(0, step_limit), np.inf, step_limit
    for step in range(1, min(max(_LONGEST_TRIAL, step_limit), _WORK // onward.size) + 1):
        visits += present
        present = np.bincount(targets, present[sources], len(present)) / actions
        if step == limit:
            trials = _USES * actions / max(visits[world.reachable].min(), 1e-100)
            if (steps := trials * visits.sum()) > 0.9 * least:
                break
            best = Wandering(ceil(min(trials, _MOST_STEPS / visits.sum(), _MOST_TRIALS) / 500) * 500, limit)
            if steps <= _FEW_STEPS:
                break
            least, limit = steps, 2 * limit
    return best
