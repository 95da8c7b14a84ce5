"""What is really sensed, for setting a rule's expectations against it."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from alcs.world.domain import Domain, Pattern
from alcs.world.world import World


@lru_cache(4)
def value_odds(world: World) -> NDArray[np.float64]:
    """By perception and by a value's bit, the probability that the agent senses that value."""
    bits = np.arange(world.domain.anything.bit_length())
    odds = (world.perception_bits[:, None] >> bits & 1).astype(np.float64)
    for field, wrong in zip(world.domain.fields, world.misreading, strict=True):
        if wrong:
            shown = np.flatnonzero((field & world.shown) >> bits & 1)
            odds[:, shown] = np.where(odds[:, shown], 1 - wrong, wrong / (len(shown) - 1))
    return odds


def odds_of_sensing(world: World, state: int, values: Pattern) -> float:
    """That the agent senses all these values in the state."""
    if not world.has_noisy_perceptions:
        return float(not values & ~world.perception(state))
    odds = value_odds(world)[world.sees[state]]
    return float(odds[values >> np.arange(len(odds)) & 1 == 1].prod())


def on_heads(domain: Domain, perception: Pattern) -> Pattern:
    """As the world lists it."""
    return perception & ~domain.coins | domain.tosses[0]


def fall_for(world: World, condition: Pattern) -> Pattern:
    """The coins on heads, but for those that the condition wants on tails."""
    heads = world.domain.tosses[0]
    return heads & condition | (heads & ~condition) << 1


def seen_by(world: World, state: int, condition: Pattern) -> Pattern:
    """The state's perception without sensor noise, and with the coins as the condition wants them."""
    return world.perception(state) & ~world.domain.coins | fall_for(world, condition)
