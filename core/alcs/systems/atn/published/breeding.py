"""The genetic operators (section 4.1.2). A genome is `codons[:length]`."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.automaton.genetic_code import CODON_BITS
from alcs.systems.atn.parameters import MAX_CODONS
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import inlined
from alcs.systems.compiled.blocks import copy

# `spares[n]` is the probability that n codons are all left alone, less a margin for rounding.
_RATE = np.dtype([("probability", np.float64), ("spares", np.float64, MAX_CODONS + 1)])
_MARGIN = 1e-9


def new_rate(probability: float) -> NDArray[np.void]:
    """Of a change to each codon."""
    return np.array([(probability, (1 - probability) ** np.arange(MAX_CODONS + 1) * (1 - _MARGIN))], _RATE)


@inlined
def randomise(genome: Any, length: int, rng: Any) -> None:
    genome.length = length
    for place in range(length):
        genome.codons[place] = below(rng, 1 << CODON_BITS)


@inlined
def cross(mother: Any, father: Any, child: Any, rng: Any) -> None:
    """The mother's codons, but the father's between two points."""
    shared = min(mother.length, father.length)
    one, other = below(rng, shared + 1), below(rng, shared + 1)
    child.length = mother.length
    begin, end = min(one, other), max(one, other)
    copy(mother.codons, 0, child.codons, 0, mother.length)
    copy(father.codons, begin, child.codons, begin, end - begin)


@inlined
def flip_bits(genome: Any, rate: Any, rng: Any) -> None:
    """Each codon, with probability `rate`, has one of its bits flipped."""
    place = _spared(rate, genome.length, rng)
    while place < genome.length:
        genome.codons[place] ^= 1 << below(rng, CODON_BITS)
        place += 1 + _spared(rate, genome.length - place - 1, rng)


@inlined
def insert_or_delete(genome: Any, rate: Any, rng: Any) -> None:
    """Each codon, with probability `rate`, is deleted or gets a random one in front of it, at even odds."""
    place = _spared(rate, genome.length, rng)
    while place < genome.length:
        if below(rng, 2):
            if genome.length < MAX_CODONS:
                copy(genome.codons, place, genome.codons, place + 1, genome.length - place)
                genome.codons[place] = below(rng, 1 << CODON_BITS)
                genome.length += 1
                place += 1
        elif genome.length > 1:
            genome.length -= 1
            copy(genome.codons, place + 1, genome.codons, place, genome.length - place)
            place -= 1
        place += 1 + _spared(rate, genome.length - place - 1, rng)


@inlined
def _spared(rate: Any, left: int, rng: Any) -> int:
    """How many codons come before the next one that chance picks: one draw, in place of one for each codon."""
    if rate.probability == 0:
        return left
    draw = 1 - uniform(rng)
    if draw < rate.spares[left]:  # no logarithm is needed to tell that none of those left is picked
        return left
    spared = math.log(draw) / math.log1p(-rate.probability)
    return math.floor(spared) if spared < left else left
