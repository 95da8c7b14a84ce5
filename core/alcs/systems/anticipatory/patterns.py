"""The bit tricks: patterns and action lists, each in one machine word, so that one operation serves all attributes.

Every attribute has a field of the same width, the first attribute lowest. For three values it looks like this:

    carry  spread  third  second  first

A value's bit is set if the pattern holds that value. In a PEPACS effect, the `spread` bit says that the field lists
the values of a distribution. The `carry` bit is always 0, so that a sum cannot spill into the next field. *Places* are
a choice of attributes: a mask that fills the chosen fields, but for their carry bits.
"""

import numpy as np

from alcs.systems.anticipatory.layout import Record
from alcs.systems.anticipatory.packing import Word
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import inlined

NOTHING = 0


@inlined
def _filled(word: Word, flags: int) -> int:
    """The places of the fields whose lowest bit is set. That bit times a full field is that field, full."""
    return (flags & word.each) * word.place


@inlined
def places(word: Word, pattern: int) -> int:
    """Where a pattern holds any value. Adding a full field sets the carry bit unless the field was 0."""
    carries = np.uint64(pattern) + np.uint64(word.everywhere)  # unsigned, as the last carry may be the sign's bit
    return _filled(word, np.int64(carries >> np.uint64(word.width - 1)))  # type: ignore[arg-type]


@inlined
def _ones(bits: int) -> int:
    """How many bits are set. Subtracting 1 clears the lowest of them, and LLVM turns the loop into one instruction."""
    found = 0
    while bits:
        bits &= bits - 1
        found += 1
    return found


@inlined
def lowest_bit(bits: int) -> int:
    """Which bit is the lowest that is set. Subtracting 1 sets those below it, and the complement keeps only them."""
    return _ones(~bits & bits - 1)


@inlined
def without_lowest_bit(bits: int) -> int:
    """Subtracting 1 clears that bit, and sets only those below it."""
    return bits & bits - 1


@inlined
def hashed(first: int, second: int, third: int, size: int) -> int:
    """A number below `size`. A large odd factor carries every bit into the top ones, and those are scaled down."""
    mixed = first * 0x5851F42D4C957F2D + second * 0x2545F4914F6CDD1D + third * 0x61C8864680B583EB
    return (mixed >> 32 & 0xFFFFFFFF) * size >> 32


@inlined
def count(word: Word, where: int) -> int:
    return _ones(where & word.each)


@inlined
def between(word: Word, first: int, stop: int) -> int:
    """The places from one attribute up to, but not including, a later one: as many as that, moved up to the first."""
    return word.everywhere >> word.width * (word.attributes - stop + first) << word.width * first


@inlined
def one_of(word: Word, rng: Record, where: int) -> int:
    """One of some places. A number and its negative share only their lowest set bit."""
    flags = where & word.each
    for _ in range(below(rng, _ones(flags))):
        flags &= flags - 1
    return _filled(word, flags & -flags)


@inlined
def some_of(word: Word, rng: Record, where: int, probability: float) -> int:
    flags = 0
    for _ in range(word.attributes):
        flags = flags << word.width | (uniform(rng) < probability)
    return _filled(word, flags) & where


@inlined
def overlay(base: int, top: int, where: int) -> int:
    return base & ~where | top & where


@inlined
def within(pattern: int, other: int) -> bool:
    """Whether the other pattern holds every value of this one."""
    return pattern & ~other == 0


@inlined
def matches(condition: int, perception: int) -> bool:
    """Whether a condition accepts a perception, or all that another condition does."""
    return within(perception, condition)


@inlined
def specified(word: Word, condition: int) -> int:
    """Where a condition rejects some value."""
    return places(word, condition ^ word.anything)


@inlined
def specificity(word: Word, condition: int) -> int:
    return count(word, specified(word, condition))


@inlined
def contradict(word: Word, first: int, second: int) -> bool:
    """Whether two conditions have no value in common for some attribute."""
    return places(word, first & second) != word.everywhere


@inlined
def change(p0: int, p1: int) -> int:
    """The plain effect that is correct when p0 is followed by p1: the values that are new."""
    return p1 & ~p0


@inlined
def outcome(word: Word, p0: int, effect: int) -> int:
    return overlay(p0, effect, places(word, effect))


@inlined
def without_echoes(word: Word, effect: int, condition: int) -> int:
    """An effect without the symbols that only repeat the condition's. A field's xor is 0 where the two agree."""
    return effect & places(word, effect ^ condition)


@inlined
def distributions(word: Word, effect: int) -> int:
    """Where a PEPACS effect holds a distribution: each spread bit, moved down to be its field's lowest."""
    return _filled(word, effect >> word.width - 2)


@inlined
def pooled(word: Word, first: int, second: int, p0: int) -> int:
    """The PEPACS effect with a distribution over both outcomes wherever either effect says something."""
    return (outcome(word, p0, first) | outcome(word, p0, second) | word.spread) & places(word, first | second)


@inlined
def collapsed(word: Word, effect: int, p1: int) -> int:
    """An effect with p1's symbol in the place of each distribution."""
    return overlay(effect, p1, distributions(word, effect))


@inlined
def foresees(word: Word, effect: int, p0: int, p1: int) -> bool:
    """Whether one effect is correct: it is the change where it is plain, and lists p1's value in a distribution."""
    spread = distributions(word, effect)
    return (effect ^ change(p0, p1)) & ~spread | p1 & spread & ~effect == 0


@inlined
def includes(word: Word, effect: int, other: int) -> bool:
    """Whether one effect anticipates all that another does: it has the other's values, and in no further place."""
    return other & ~effect | places(word, effect) & ~places(word, other) == 0


@inlined
def values_at(word: Word, pattern: int, attribute: int) -> int:
    """An attribute's field, without its two spare bits."""
    return pattern >> word.width * attribute & word.place >> 1


@inlined
def value_at(word: Word, pattern: int, attribute: int) -> int:
    """The rank of an attribute's one value. Subtracting 1 from its bit sets all those below it."""
    return _ones(values_at(word, pattern, attribute) - 1)


@inlined
def count_values(word: Word, pattern: int, attribute: int) -> int:
    return _ones(values_at(word, pattern, attribute))


# An action list has eight hexadecimal digits: each action plus 1, from the highest digit down, and then zeros. So
# lists sort by their first action, and a list comes just before those that continue it.
_FIRST = 28  # where the highest digit begins


@inlined
def single(action: int) -> int:
    return action + 1 << _FIRST


@inlined
def action_at(actions: int, index: int) -> int:
    return (actions >> _FIRST - 4 * index & 15) - 1


@inlined
def is_sequence(actions: int) -> bool:
    """Whether any digit below the highest is used."""
    return actions & (1 << _FIRST) - 1 != 0


@inlined
def length(actions: int) -> int:
    """The digits that are not 0. Two folds gather each digit's four bits in its lowest."""
    used = actions | actions >> 2
    return _ones((used | used >> 1) & 0x11111111)


@inlined
def chained(first: int, second: int) -> int:
    return first | second >> 4 * length(first)


@inlined
def opening(actions: int, made: int) -> int:
    """The first few actions of a list: the other digits are shifted out, and zeros back in."""
    rest = _FIRST + 4 - 4 * made
    return actions >> rest << rest


def pack(actions: tuple[int, ...]) -> int:
    return sum(action + 1 << _FIRST - 4 * index for index, action in enumerate(actions))


def unpack(actions: int) -> tuple[int, ...]:
    return tuple(int(digit) - 1 for digit in f"{actions:x}".rstrip("0"))
