"""Random numbers for kernels: SplitMix64, on a state that the learner owns and saves.

`rng` is any record with a `uint64` field `random_state`, such as an element of the learner's own state array.
A draw from NumPy's generator would cost some thirty times as much.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.systems.compiled import inlined, outlined

RANDOM_STATE = ("random_state", np.uint64)


def seeded(seed: int) -> np.uint64:
    """A first `random_state`; neighbouring seeds give unrelated streams."""
    return np.uint64(np.random.SeedSequence(seed).generate_state(1, np.uint64)[0])


@inlined
def bits(rng: Any) -> Any:
    """64 random bits, unsigned."""
    rng.random_state += np.uint64(0x9E3779B97F4A7C15)
    z = rng.random_state
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


@inlined
def uniform(rng: Any) -> float:
    """From 0 up to, but not including, 1."""
    return float(np.int64(bits(rng) >> np.uint64(11)) * 2.0**-53)


@inlined
def normal(rng: Any) -> float:
    """With mean 0 and standard deviation 1, by Box and Muller's method."""
    return math.sqrt(-2 * math.log(1 - uniform(rng))) * math.cos(2 * math.pi * uniform(rng))


@inlined
def below(rng: Any, count: int) -> int:
    """One of 0 to count - 1, for a count under 2³¹."""
    return int(np.int64(bits(rng) >> np.uint64(32)) * count >> 32)


@outlined
def spin(rng: Any, running_sums: NDArray[np.float64]) -> int:
    """The number of a weight, given their running sums. If all are 0 it is the last."""
    point = uniform(rng) * running_sums[-1]
    low, high = 0, len(running_sums) - 1
    while low < high:
        middle = (low + high) // 2
        if running_sums[middle] > point:
            high = middle
        else:
            low = middle + 1
    return low
