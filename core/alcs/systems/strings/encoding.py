"""The sensors: from a domain's values to bits, and back."""

from functools import cache, partial
from itertools import accumulate

from alcs.world.domain import Attribute, Pattern
from alcs.world.world import World

# Wilson's codes, for Woods1 and for Woods2. A pit takes one that they leave free.
_TWO_BITS = {"path": "00", "wall": "10", "second-wall": "10", "food": "11", "second-food": "11", "pit": "01"}
_THREE_BITS = {"path": "000", "wall": "010", "second-wall": "011", "food": "110", "second-food": "111", "pit": "100"}
_SECOND_KINDS = "second-wall", "second-food"


class Sensors:
    """An attribute has the papers' shortest code that tells apart all that occurs, or else its values' numbers."""

    def __init__(self, world: World) -> None:
        self.domain = world.domain
        occurring = {name for names in self.domain.named(world.occurring).values() for name in names} & _TWO_BITS.keys()
        papers = _TWO_BITS if occurring <= {"path", "wall", "food", "pit"} else _THREE_BITS
        codes = [_codes(each, papers) for each in self.domain.attributes]
        self.bounds = list(accumulate((len(each[0]) for each in codes), initial=0))
        self.length = self.bounds[-1]
        # For each bit of a pattern, the symbols of its value in their place.
        self.placed = ["#" * start + code for start, own in zip(self.bounds, codes, strict=False) for code in own]
        self.accepted = [cache(partial(_accepted, each)) for each in codes]  # by attribute, from symbols to values
        self._symbols = [cache(partial(_symbols, *each)) for each in zip(self.domain.attributes, codes, strict=True)]

    def encode(self, pattern: Pattern) -> str | None:
        """The narrowest string that accepts all that the pattern does; None if that is nothing in this world."""
        text = "".join(spell(values) for spell, values in zip(self._symbols, self.domain.split(pattern), strict=True))
        return text if len(text) == self.length else None


def _codes(attribute: Attribute, papers: dict[str, str]) -> list[str]:
    if set(attribute.values) <= papers.keys():
        return [papers[name] for name in attribute.values]
    width = (len(attribute.values) - 1).bit_length()
    return [f"{number:0{width}b}" for number in range(len(attribute.values))]


def _accepted(codes: list[str], symbols: str) -> int:
    fits = (all(symbol in ("#", bit) for symbol, bit in zip(symbols, code, strict=True)) for code in codes)
    return sum(each << at for at, each in enumerate(fits))


def _symbols(attribute: Attribute, codes: list[str], values: int) -> str:
    """A second kind shares the first's code only where it does not occur, so a rule for it alone must match nothing."""
    asked = ((name, codes[at]) for at, name in enumerate(attribute.values) if values >> at & 1)
    chosen = (code for name, code in asked if name not in _SECOND_KINDS or codes.count(code) == 1)
    return "".join(bits[0] if len(set(bits)) == 1 else "#" for bits in zip(*chosen, strict=True))
