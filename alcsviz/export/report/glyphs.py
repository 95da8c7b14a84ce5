"""Patterns as nine numbered swatches, which the page's style sheet paints."""

from functools import lru_cache
from itertools import product

from alcs.maze.senses import Tile
from alcs.world.domain import Domain, Pattern
from alcsviz.diagrams.palette import AGENT, around, swatch

_SETS = map(Tile, range(Tile.ANY + 1))
SWATCHES = list(dict.fromkeys([AGENT, *(swatch(tiles, effect=effect) for tiles in _SETS for effect in (False, True))]))
_NUMBERS = {paint: number for number, paint in enumerate(SWATCHES)}
_UNSEEN = -1


@lru_cache(4096)
def glyph(domain: Domain, pattern: Pattern, effect: bool = False) -> list[int]:
    """Places in `SWATCHES`, row by row, with the agent in the middle."""
    paints = around(domain, pattern, effect=effect)
    return [
        _NUMBERS[paints[row, column]] if (row, column) in paints else _UNSEEN
        for row, column in product((-1, 0, 1), repeat=2)
    ]
