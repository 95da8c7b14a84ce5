"""Two indexes, so that a new rule is compared neither with every perception nor with every rule of its action set."""

import numpy as np
from numpy.typing import NDArray

from alcs.systems.anticipatory.layout import Population, Record
from alcs.systems.anticipatory.patterns import hashed, lowest_bit, without_lowest_bit
from alcs.systems.compiled import inlined

_BLOCK = 64  # perceptions, a bit for each
_BYTES, _BYTE_VALUES = 8, 256
_TABLES = _BYTES * _BYTE_VALUES


def accepted_table(perceptions: NDArray[np.int64]) -> NDArray[np.int64]:
    """For each block of perceptions, each byte of a condition and each of its values: those that it does not reject."""
    padded = np.pad(perceptions, (0, -len(perceptions) % _BLOCK))
    parts = padded.astype("<i8").view(np.uint8).reshape(-1, _BLOCK, _BYTES).transpose(0, 2, 1)
    exists = (np.arange(len(padded)) < len(perceptions)).reshape(-1, 1, 1, _BLOCK)
    accepted = (parts[:, :, None] & ~np.arange(_BYTE_VALUES, dtype=np.uint8)[:, None] == 0) & exists
    return np.packbits(accepted.ravel(), bitorder="little").view("<i8").astype(np.int64)


@inlined
def find_matches(accepted: NDArray[np.int64], condition: int, found: NDArray[np.int64]) -> int:
    """List the perceptions that a condition matches, and give their number."""
    count = 0
    for block in range(len(accepted) // _TABLES):
        matched = -1
        for byte in range(_BYTES):
            matched &= accepted[np.uint64(block * _TABLES + byte * _BYTE_VALUES + (condition >> 8 * byte & 255))]
        while matched:
            found[np.uint64(count)] = block * _BLOCK + lowest_bit(matched)
            count, matched = count + 1, without_lowest_bit(matched)
    return count


@inlined
def bucket_of(buckets: NDArray[np.int32], rule: Record) -> np.uint64:
    """Equal rules share a bucket, which holds the newest one's slot. Each rule then names the next `older` one."""
    return np.uint64(hashed(rule.condition, rule.outline, rule.actions + rule.effect_count, len(buckets)))


@inlined
def enter_in_bucket(population: Population, rule: Record) -> None:
    bucket = bucket_of(population.buckets, rule)
    rule.older, population.buckets[bucket] = population.buckets[bucket], rule.slot


@inlined
def leave_bucket(population: Population, rule: Record) -> None:
    bucket = bucket_of(population.buckets, rule)
    if population.buckets[bucket] == rule.slot:
        population.buckets[bucket] = rule.older
    else:
        newer = population.rules[population.buckets[bucket]]
        while newer.older != rule.slot:
            newer = population.rules[newer.older]
        newer.older = rule.older
