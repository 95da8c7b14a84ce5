"""Patterns as nine numbered swatches, which the page's style sheet paints."""

from functools import cache, lru_cache
from itertools import product

from alcs.world.domain import Domain, Pattern
from alcsviz.diagrams.palette import Swatch, around

_UNSEEN = -1


@cache
def swatches(domain: Domain) -> dict[Swatch, int]:
    """All that a pattern of the domain can show, with their numbers."""
    patterns = (domain.join([tiles] * len(domain.attributes)) for tiles in range(domain.attributes[0].every + 1))
    drawn = (around(domain, pattern, effect=effect) for pattern in patterns for effect in (False, True))
    paints = dict.fromkeys(paint for each in drawn for paint in each.values())
    return {paint: number for number, paint in enumerate(paints)}


@lru_cache(4096)
def glyph(domain: Domain, pattern: Pattern, effect: bool = False) -> list[int]:
    """Numbers of `swatches`, row by row, with the agent in the middle."""
    paints, numbers = around(domain, pattern, effect=effect), swatches(domain)
    return [
        numbers[paints[row, column]] if (row, column) in paints else _UNSEEN
        for row, column in product((-1, 0, 1), repeat=2)
    ]
