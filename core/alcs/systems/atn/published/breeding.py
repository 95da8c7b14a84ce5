"""The genetic operators (section 4.1.2). A genome is `codons[:length]`."""

import math
from typing import Any

from alcs.kinds.automaton.genetic_code import CODON_BITS
from alcs.systems.atn.parameters import MAX_CODONS
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import kernel


@kernel
def randomise(genome: Any, length: int, rng: Any) -> None:
    genome.length = length
    for place in range(length):
        genome.codons[place] = below(rng, 1 << CODON_BITS)


@kernel
def cross(mother: Any, father: Any, child: Any, rng: Any) -> None:
    """The mother's codons, but the father's between two points."""
    shared = min(mother.length, father.length)
    one, other = below(rng, shared + 1), below(rng, shared + 1)
    child.length = mother.length
    copy_codons(mother, child, 0, mother.length)
    copy_codons(father, child, min(one, other), max(one, other))


@kernel
def copy_codons(source: Any, target: Any, begin: int, end: int) -> None:
    given, taken = source.codons[begin:end], target.codons[begin:end]
    for place in range(len(given)):
        taken[place] = given[place]


@kernel
def flip_bits(genome: Any, rate: float, rng: Any) -> None:
    """Flip each bit with probability `rate`, by drawing the gaps between flips."""
    if rate == 0:
        return
    length, scale = genome.length * CODON_BITS, 1 / math.log1p(-rate)
    bit = 0
    while True:
        gap = math.log(1 - uniform(rng)) * scale
        if not gap < length - bit:
            return
        bit += int(gap)
        genome.codons[bit // CODON_BITS] ^= 1 << bit % CODON_BITS
        bit += 1


@kernel
def insert_or_delete(genome: Any, rng: Any) -> None:
    """One codon, at a random place."""
    if below(rng, 2):
        if genome.length < MAX_CODONS:
            gap = below(rng, genome.length + 1)
            for place in range(genome.length, gap, -1):
                genome.codons[place] = genome.codons[place - 1]
            genome.codons[gap] = below(rng, 1 << CODON_BITS)
            genome.length += 1
    elif genome.length > 1:
        genome.length -= 1
        for place in range(below(rng, genome.length + 1), genome.length):
            genome.codons[place] = genome.codons[place + 1]
