"""Drawing in proportion to weight."""

import numpy as np
from numpy.typing import NDArray

from alcs.systems.chance import uniform
from alcs.systems.compiled import outlined
from alcs.systems.xcs.records import Record


@outlined
def spin(rng: Record, running_sums: NDArray[np.float64]) -> int:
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
