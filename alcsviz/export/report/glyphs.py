"""Patterns as nine numbered swatches, which the page's style sheet paints, and lines for what those cannot show."""

from functools import cache, lru_cache
from itertools import product

from alcs.knowledge.parts import Glyph
from alcs.world.domain import Domain, Pattern
from alcsviz.diagrams.palette import Swatch, around

_UNSEEN = -1


@cache
def swatches(domain: Domain) -> dict[Swatch, int]:
    """All that a pattern of the domain can show, with their numbers."""
    sets = range(domain.attributes[0].every + 1) if domain.is_spatial else ()
    patterns = (domain.join([tiles] * len(domain.relevant) + [0] * domain.irrelevant) for tiles in sets)
    drawn = (around(domain, pattern, effect=effect) for pattern in patterns for effect in (False, True))
    paints = dict.fromkeys(paint for each in drawn for paint in each.values())
    return {paint: number for number, paint in enumerate(paints)}


@lru_cache(4096)
def glyph(domain: Domain, pattern: Pattern, effect: bool = False) -> list[int | str]:
    """Numbers of `swatches`, row by row, with the agent in the middle; then the lines."""
    paints, numbers = around(domain, pattern, effect=effect), swatches(domain)
    places = product((-1, 0, 1), repeat=2) if domain.is_spatial else ()
    squares = (numbers[paints[row, column]] if (row, column) in paints else _UNSEEN for row, column in places)
    return [*squares, *Glyph(domain, pattern, effect=effect).lines]
