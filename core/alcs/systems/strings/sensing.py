"""What the agent senses, as a string of the sensors' bits."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.systems.compiled import inlined
from alcs.systems.stepping import Environment, perceive, sense
from alcs.systems.strings.bits import first_member, parse, without_first
from alcs.systems.strings.encoding import Sensors
from alcs.world.world import World


class Strings(NamedTuple):
    """Noise can show millions of perceptions, so a noisy one is put together from its values."""

    of_perceptions: NDArray[np.int64]  # those without noise
    of_values: NDArray[np.int64]  # by their bits in a pattern

    @classmethod
    def of(cls, world: World, sensors: Sensors) -> "Strings":
        whole = [parse(sensors.encode(seen) or "") for seen in world.perceptions]
        return cls(np.array(whole, np.int64), np.array([*map(parse, sensors.placed)], np.int64))


@inlined
def read_sensors(rng: Any, world: Environment, strings: Strings, state: int) -> int:
    """Noise is drawn anew, so call this once on coming to a state."""
    if len(world.misreading) == 0:
        return strings.of_perceptions[perceive(world, state)]  # type: ignore[no-any-return]
    string, values = 0, sense(rng, world, state)
    while values:
        string |= strings.of_values[first_member(values)]
        values = without_first(values)
    return string
