"""Numbers for perceptions, in the order in which a kernel meets them. Noise can show too many to list beforehand."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.systems.compiled import inlined

NO_ROOM = -1
_SCATTER = 0x9E3779B97F4A7C15


class Numbering(NamedTuple):
    patterns: NDArray[np.int64]  # by number
    slots: NDArray[np.int32]  # a hash table, at most half full, of numbers plus one
    used: NDArray[np.int64]  # one element: how many have a number

    @classmethod
    def empty(cls, room: int) -> "Numbering":
        return cls(np.zeros(room, np.int64), np.zeros(2 << room.bit_length(), np.int32), np.zeros(1, np.int64))


@inlined
def number_of(numbering: Numbering, pattern: Any) -> Any:
    """A new pattern gets the next number, or NO_ROOM."""
    mask = len(numbering.slots) - 1
    at = np.int64(np.uint64(pattern) * np.uint64(_SCATTER) >> np.uint64(32)) & mask
    while numbering.slots[at]:
        if numbering.patterns[numbering.slots[at] - 1] == pattern:
            return np.int64(numbering.slots[at] - 1)
        at = at + 1 & mask
    number = numbering.used[0]
    if number == len(numbering.patterns):
        return np.int64(NO_ROOM)
    numbering.patterns[number], numbering.slots[at], numbering.used[0] = pattern, number + 1, number + 1
    return number
