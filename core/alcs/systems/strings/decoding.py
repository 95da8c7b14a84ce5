"""From packed strings back to the domain's patterns."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from alcs.systems.strings.bits import spell, split
from alcs.systems.strings.encoding import Sensors
from alcs.world.domain import Pattern


def decoded(sensors: Sensors, strings: NDArray[np.int64]) -> list[Pattern]:
    """What each packed string accepts. The register's symbols, which follow the sensors', are ignored."""
    patterns = np.zeros(len(strings), np.int64)
    for attribute, (start, stop) in enumerate(pairwise(sensors.bounds)):
        parts, which = np.unique(split(strings >> 2 * start, stop - start)[0], return_inverse=True)
        values = [sensors.accepted[attribute](spell(part, stop - start)) for part in parts.tolist()]
        patterns |= np.array(values, np.int64)[which] << sensors.domain.shifts[attribute]
    return list(patterns.tolist())
