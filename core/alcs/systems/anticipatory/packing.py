"""From a domain's patterns to the kernels' words, and back. `patterns.py` explains the layout."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from alcs.world.world import World

WORD_BITS = 64
MOST_ACTIONS = 8
MAX_SEQUENCE = 8  # actions
_SPARE_BITS = 2


class Word(NamedTuple):
    """How a task fills a machine word: a field of `width` bits for each attribute."""

    attributes: int
    actions: int
    width: int
    each: int  # the lowest bit of every field
    place: int  # the first field, but for its top bit
    everywhere: int  # the same of every field
    spread: int  # the bit below the top one, in every field
    anything: int  # every value


class Packing:
    """All the domain's values get a bit if they fit, so that rules from elsewhere stay whole; else those that occur."""

    def __init__(self, world: World) -> None:
        self.domain = domain = world.domain
        for self.kept in domain.anything, world.occurring:
            self.values = [
                [at for at in range(each.bit_length()) if each >> at & 1] for each in domain.split(self.kept)
            ]
            self.width = max(map(len, self.values)) + _SPARE_BITS
            if self.bits <= WORD_BITS:
                break
        self._shifted: dict[int, int] = {}  # by how far they move, the values
        for attribute, values in enumerate(self.values):
            for rank, value in enumerate(values):
                bit = domain.shifts[attribute] + value
                distance = attribute * self.width + rank - bit
                self._shifted[distance] = self._shifted.get(distance, 0) | 1 << bit

    @property
    def bits(self) -> int:
        return self.width * len(self.values)

    @property
    def word(self) -> Word:
        count, width = len(self.values), self.width
        each, place = sum(1 << width * at for at in range(count)), (1 << width - 1) - 1
        anything = int(self.pack(self.kept))
        return Word(count, len(self.domain.actions), width, each, place, each * place, each << width - 2, anything)

    def pack(self, patterns: ArrayLike) -> NDArray[np.int64]:
        given = np.asarray(patterns, np.int64)
        return np.asarray(sum(_shift(given & values, distance) for distance, values in self._shifted.items()))

    def unpack(self, words: NDArray[np.int64]) -> NDArray[np.int64]:
        return np.asarray(sum(_shift(words, -distance) & values for distance, values in self._shifted.items()))

    def unpack_conditions(self, words: NDArray[np.int64]) -> NDArray[np.int64]:
        """One that accepts all of an attribute's values that occur accepts the others too."""
        conditions = self.unpack(words)
        for field in self.domain.fields:
            conditions[~conditions & field & self.kept == 0] |= field
        return conditions


def _shift(numbers: NDArray[np.int64], distance: int) -> NDArray[np.int64]:
    return numbers << distance if distance >= 0 else numbers >> -distance
