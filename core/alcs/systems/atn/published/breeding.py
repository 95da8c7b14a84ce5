"""The genetic operators (section 4.1.2). A genome is `codons[:length]`."""

import math
from typing import Any

from alcs.kinds.automaton.genetic_code import CODON_BITS
from alcs.systems.atn.parameters import MAX_CODONS
from alcs.systems.atn.published.blocks import copy
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import inlined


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
def flip_bits(genome: Any, rate: float, rng: Any) -> None:
    """Each codon, with probability `rate`, has one of its bits flipped."""
    place = _spared(rate, rng)
    while place < genome.length:
        genome.codons[place] ^= 1 << below(rng, CODON_BITS)
        place += 1 + _spared(rate, rng)


@inlined
def insert_or_delete(genome: Any, rate: float, rng: Any) -> None:
    """Each codon, with probability `rate`, is deleted or gets a random one in front of it, at even odds."""
    place = _spared(rate, rng)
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
        place += 1 + _spared(rate, rng)


@inlined
def _spared(rate: float, rng: Any) -> int:
    """How many codons come before the next one that chance picks: one draw, in place of one for each codon."""
    if rate == 0:
        return MAX_CODONS
    spared = math.log(1 - uniform(rng)) / math.log1p(-rate)
    return math.floor(spared) if spared < MAX_CODONS else MAX_CODONS
