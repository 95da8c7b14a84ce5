"""What a task asks of any system that learns values: its trial limit, its discount, and room for its perceptions."""

from functools import lru_cache
from math import prod

import numpy as np

from alcs.world.returns import discounted_return, fitting_discount
from alcs.world.world import World

TIE = 1e-9  # values that differ by a smaller share are equal
_DISCOUNTS = 0.9, 0.95, 0.99, 0.999


@lru_cache(maxsize=8)
def table_limit(world: World) -> int:
    """The task's own, or twice the steps to its remotest state: a state that is never tried keeps its high promise."""
    reached, frontier, depth = np.zeros(len(world.states), np.bool_), world.starts, 0
    while len(frontier):
        reached[frontier], depth = True, depth + 1
        following = world.onward[frontier][world.possible[frontier]]
        following = following[following >= 0]
        frontier = np.unique(following[~reached[following]])
    return max(world.score_limit, 2 * depth)


@lru_cache(maxsize=8)
def table_discount(world: World, usual: float) -> float:
    """High enough for the best policy to show. Unless that earns less, it is higher, to keep far payoffs apart."""
    least = fitting_discount(world, usual)
    steps = int(world.distance[world.starts].max())
    far = next((each for each in _DISCOUNTS if each**steps >= 0.1), _DISCOUNTS[-1])
    if not world.is_deterministic:  # a trial may then be far longer than the shortest path
        far = max(far, 0.99)
    if far <= least:
        return least
    before, after = discounted_return(world, least), discounted_return(world, far)
    return far if after >= before - TIE * abs(before) else least


def perception_count(world: World) -> int:
    """With all that noise can show."""
    if world.sensor_noise:
        return prod(values.bit_count() for values in world.domain.split(world.occurring))
    return len(world.groups) * len(world.domain.tosses)
