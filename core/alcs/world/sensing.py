"""All that an agent can sense under noise, with its probabilities, and many draws from that at once."""

from functools import lru_cache
from math import prod

import numpy as np
from numpy.typing import NDArray

from alcs.world.world import World


def _values(pattern: int) -> NDArray[np.int64]:
    return np.array([1 << at for at in range(pattern.bit_length()) if pattern >> at & 1], np.int64)


def sensable_count(world: World) -> int:
    if not world.sensor_noise:
        return len(world.perceptions) * len(world.domain.tosses)
    return prod((world.occurring & field).bit_count() for field in world.domain.fields)


@lru_cache(maxsize=1)
def sensable(world: World) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """So many perceptions, and the probability of each by the world's noise-free perception."""
    true, tosses = world.perception_bits, np.array(world.domain.tosses, np.int64)
    if not world.sensor_noise:
        shares = np.eye(len(true)).repeat(len(tosses), axis=1) / len(tosses)
        return (true[:, None] & ~world.domain.coins | tosses).ravel(), shares
    perceptions, odds = np.zeros(1, np.int64), np.ones((len(true), 1))
    for field, wrong in zip(world.domain.fields, world.misreading, strict=True):
        values = _values(world.occurring & field)
        own = np.where(true[:, None] & values, 1 - wrong, wrong / max(len(values) - 1, 1))
        perceptions = (perceptions[:, None] | values).ravel()
        odds = (odds[:, :, None] * own[:, None, :]).reshape(len(true), -1)
    return perceptions, odds


class Sensors:
    """`World.sense` for many states at once."""

    def __init__(self, world: World) -> None:
        self._true = world.perception_bits[world.sees]
        fields = zip(world.domain.fields, world.misreading, strict=True)
        self._noisy = [(field, wrong, _values(world.occurring & field)) for field, wrong in fields if wrong]

    def sense(self, states: NDArray[np.int64], chance: np.random.Generator) -> NDArray[np.int64]:
        seen = self._true[states]
        for field, wrong, values in self._noisy:
            draws = chance.random(len(seen))
            misread = np.flatnonzero(draws < wrong)
            further = 1 + (draws[misread] / wrong * (len(values) - 1)).astype(np.int64)
            shown = values[(values.searchsorted(seen[misread] & field) + further) % len(values)]
            seen[misread] = seen[misread] & ~field | shown
        return seen
