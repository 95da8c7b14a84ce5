"""Many conditions against many perceptions at once, as is needed to score an agent whose sensors are noisy."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from alcs.world.domain import Domain, Pattern

Chooser: TypeAlias = Callable[[NDArray[np.int64]], NDArray[np.int64]]  # see `Kind.chooser`

_BATCH = 4_000_000  # perceptions × conditions at a time, which bounds the memory


class Matcher:
    def __init__(self, domain: Domain, conditions: Sequence[Pattern]) -> None:
        self._fields, self._count = domain.fields, len(conditions)
        padded = np.array([*conditions, *[0] * (64 - len(conditions) % 64)], np.int64)
        values = np.arange(domain.anything.bit_length())[:, None]
        # By value, a bit for each condition that accepts it.
        self._accepting = np.packbits(padded >> values & 1, axis=1, bitorder="little").view("<u8")

    def _batches(self, perceptions: NDArray[np.int64]) -> Iterator[NDArray[np.uint64]]:
        """By perception, a bit for each condition that accepts it."""
        size = max(_BATCH // (self._count + 1), 1)
        for start in range(0, len(perceptions), size):
            some = perceptions[start : start + size]
            words = ~np.zeros((len(some), self._accepting.shape[1]), "<u8")
            for field in self._fields:
                words &= self._accepting[_place(some & field)]
            yield words

    def first(self, perceptions: NDArray[np.int64]) -> NDArray[np.int64]:
        """For each, the place of the first condition that accepts it, or -1."""
        found = []
        for words in self._batches(perceptions):
            at = (words != 0).argmax(axis=1)
            word = words[np.arange(len(words)), at]
            found.append(64 * at + _place(word & -word))  # that leaves only the lowest bit
        return np.concatenate(found)

    def pairs(self, perceptions: NDArray[np.int64]) -> Iterator[tuple[int, NDArray[np.intp], NDArray[np.intp]]]:
        """For each batch, its size, and for each match in order the places of the perception and the condition."""
        for words in self._batches(perceptions):
            bits = np.unpackbits(words.view(np.uint8), axis=1, bitorder="little").view(np.bool_)
            yield len(words), *np.divmod(np.flatnonzero(bits), bits.shape[1])


def _place(bit: NDArray[np.integer]) -> NDArray[np.intc]:
    """Of the one bit that each number has, or -1."""
    return np.frexp(bit.astype(np.float64))[1] - 1


def first_match(domain: Domain, cases: Sequence[tuple[Pattern, Hashable]]) -> Chooser:
    """For rules of which the first that matches decides. A case is a rule's condition, and what it chooses."""
    numbers: dict[Hashable, int] = {}
    choices = np.array([*(numbers.setdefault(choice, len(numbers)) for _, choice in cases), -1], np.int64)
    matcher = Matcher(domain, [condition for condition, _ in cases])
    return lambda perceptions: choices[matcher.first(perceptions)]
