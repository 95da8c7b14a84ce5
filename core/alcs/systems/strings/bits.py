"""Every bit trick of these systems, behind a name.

A *string* over 0, 1 and # is one word with two bits a symbol, the first symbol lowest: 01 for 0, 10 for 1, 00 for #.
A *situation* is a string with no #: the sensors, then the register. An *action* packs a move and an internal action.
"""

from typing import Any

import numpy as np

from alcs.systems.compiled import inlined, trailing_zeros

HASH, ZERO, ONE = 0, 1, 2
_SYMBOLS = "#01"
_LOW_BITS = 0x5555555555555555
QUARTETS = 16  # the ways to fill four symbols with 0 and 1
WORD = 64
_SCATTER = 0x61C8864680B583EB


def parse(text: str) -> int:
    word = sum(_SYMBOLS.index(symbol) << 2 * position for position, symbol in enumerate(text))
    return int.from_bytes(word.to_bytes(8), signed=True)


def spell(string: int, length: int) -> str:
    return "".join(_SYMBOLS[string >> 2 * position & 3] for position in range(length))


def split(string: Any, length: int) -> tuple[Any, Any]:
    """The first symbols and the rest, as `joined` takes them: of one string, or of an array."""
    return string & (1 << 2 * length) - 1, string >> 2 * length


def parse_action(move: int, internal: str) -> int:
    return int(move) | parse(internal) << 3


def spell_action(action: int, register_bits: int) -> tuple[int, str]:
    return action & 7, spell(action >> 3, register_bits)


_QUARTET_STRINGS = np.array([parse(f"{number:04b}"[::-1]) for number in range(QUARTETS)])
_QUARTET_NUMBERS = np.array([sum((byte >> 2 * i + 1 & 1) << i for i in range(4)) for byte in range(256)])


@inlined
def matches(condition: int, string: int) -> bool:
    """Whether the condition accepts a situation, or all that another condition does."""
    return condition & ~string == 0


@inlined
def symbol_at(string: int, position: int) -> int:
    return string >> 2 * position & 3


@inlined
def with_symbol(string: int, position: int, symbol: int) -> int:
    return string & ~(3 << 2 * position) | symbol << 2 * position


@inlined
def joined(head: int, length: int, tail: int) -> int:
    return head | tail << 2 * length


@inlined
def spliced(string: int, donor: int, start: int, stop: int) -> int:
    """The string with the donor's symbols from `start` up to, but not including, `stop`."""
    taken = 0
    for position in range(start, stop):
        taken |= 3 << 2 * position
    return string & ~taken | donor & taken


@inlined
def written(register: int, internal: int) -> int:
    """The register after an internal action, in which # leaves a bit as it is."""
    return register & ~(((internal | internal >> 1) & _LOW_BITS) * 3) | internal


@inlined
def packed(move: int, internal: int) -> int:
    return move | internal << 3


@inlined
def move_of(action: int) -> int:
    return action & 7


@inlined
def internal_of(action: int) -> int:
    return action >> 3


def action_count(register_bits: int) -> int:
    """One more than the highest packed action."""
    return 8 << 2 * register_bits


@inlined
def quartet_of(situation: int, group: int) -> int:
    """Which quartet fills the situation's symbols from 4 × `group` on."""
    return _QUARTET_NUMBERS[situation >> 8 * group & 255]  # type: ignore[no-any-return]


@inlined
def accepts_quartet(condition: int, group: int, quartet: int) -> bool:
    return matches(condition >> 8 * group & 255, _QUARTET_STRINGS[quartet])


@inlined
def with_member(members: int, bit: int, present: bool) -> int:
    """A set of up to 64 members, with one put in or taken out."""
    return members & ~(1 << bit) | np.int64(present) << bit  # type: ignore[return-value]


@inlined
def has_member(members: int, bit: int) -> bool:
    return members >> bit & 1 == 1


@inlined
def first_member(members: int) -> int:
    """Most processors count trailing zeros in one instruction, which is several times as fast as a table."""
    return trailing_zeros(members)  # type: ignore[no-any-return]


@inlined
def without_first(members: int) -> int:
    """Subtracting 1 flips the lowest 1 and the zeros under it, and nothing else."""
    return members & members - 1


@inlined
def scattered(situation: int, action: int, bits: int) -> int:
    """A hash of so many bits. The top of a product with a large odd number depends on all bits of the other factor."""
    return (situation * _SCATTER + action) * _SCATTER >> WORD - bits & (1 << bits) - 1
