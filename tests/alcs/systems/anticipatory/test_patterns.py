"""The bit tricks against the same operations on lists of sets, for words of several shapes."""

import random
from types import SimpleNamespace

import numpy as np
import pytest

from alcs.systems.anticipatory import patterns
from alcs.systems.anticipatory.layout import AGENT
from alcs.systems.anticipatory.packing import Packing
from alcs.world.domain import Action, Attribute, Domain

SHAPES = pytest.mark.parametrize("sizes", [(5,) * 8, (6,) * 8, (3,) * 10, (5,) * 4, (4, 12)], ids=str)


@pytest.fixture(autouse=True)
def wrapping():
    with np.errstate(over="ignore"):
        yield


def packing_for(sizes, occurring=None):
    attributes = tuple(Attribute(f"a{at}", tuple(map(str, range(size)))) for at, size in enumerate(sizes))
    domain = Domain(attributes, (Action("go"),))
    return Packing(SimpleNamespace(domain=domain, occurring=domain.join(occurring) if occurring else domain.anything))


def as_word(sets, sizes):
    """The layout, spelt out: a field for each attribute, two bits wider than the most values."""
    return np.int64(sum(values << (max(sizes) + 2) * at for at, values in enumerate(sets)))


def draw(rng, sizes, usual=None, share=0.0):
    """A value for each attribute or, for that share of them, its usual set."""
    return [usual[at] if rng.random() < share else 1 << rng.randrange(size) for at, size in enumerate(sizes)]


@SHAPES
def test_patterns(sizes):
    rng, word, attributes = random.Random(0), packing_for(sizes).word, range(len(sizes))
    every, none, spread = [(1 << size) - 1 for size in sizes], [0] * len(sizes), 1 << max(sizes)

    def packed(sets):
        return as_word(sets, sizes)

    def places(flags):
        return packed((2 * spread - 1) * bool(flag) for flag in flags)

    for _ in range(300):
        before, anticipated = draw(rng, sizes), draw(rng, sizes, none, 0.7)
        after = draw(rng, sizes, before, rng.choice((0, 0.8)))
        one, other = (draw(rng, sizes, every, 0.7) for _ in range(2))
        changed = [new * (new != old) for old, new in zip(before, after, strict=True)]
        expected = [new or old for old, new in zip(before, anticipated, strict=True)]
        p0, p1, effect, change, first, second = map(packed, (before, after, anticipated, changed, one, other))

        assert patterns.change(p0, p1) == change
        assert patterns.foresees(word, change, p0, p1)
        assert patterns.foresees(word, effect, p0, p1) == (anticipated == changed)
        assert patterns.outcome(word, p0, change) == p1
        assert patterns.outcome(word, p0, effect) == packed(expected)
        assert patterns.places(word, effect) == places(anticipated)
        assert patterns.specified(word, first) == places(one[at] != every[at] for at in attributes)
        assert patterns.specificity(word, first) == sum(one[at] != every[at] for at in attributes)
        assert patterns.matches(first, p0) == all(one[at] & before[at] for at in attributes)
        assert patterns.contradict(word, first, second) == any(not one[at] & other[at] for at in attributes)
        assert patterns.without_echoes(word, effect, first) == packed(
            anticipated[at] * (anticipated[at] != one[at]) for at in attributes
        )
        for at in attributes:
            assert 1 << patterns.value_at(word, p0, at) == before[at]
            assert patterns.count_values(word, p0 | p1, at) == len({before[at], after[at]})

        both = patterns.pooled(word, change, effect, p0)
        said = [bool(changed[at] or anticipated[at]) for at in attributes]
        assert both == packed((after[at] | expected[at] | spread) * said[at] for at in attributes)
        assert patterns.distributions(word, both) == places(said)
        assert patterns.distributions(word, effect) == 0
        assert patterns.collapsed(word, both, p1) == packed(after[at] * said[at] for at in attributes)
        assert patterns.foresees(word, both, p0, p1)
        assert patterns.foresees(word, both, p0, packed(expected))
        assert patterns.includes(word, change, both) == (not any(said))
        assert patterns.includes(word, both, change) == all(changed[at] for at in attributes if said[at])

    for stop in range(len(sizes) + 1):
        for start in range(stop):
            assert patterns.between(word, start, stop) == places(start <= at < stop for at in attributes)


@SHAPES
def test_places_are_drawn_from_all_that_are_offered(sizes):
    word, rng = packing_for(sizes).word, np.zeros(1, AGENT)[0]
    offered = [patterns.between(word, at, at + 1) for at in range(len(sizes) - 1, -1, -2)]
    assert {patterns.one_of(word, rng, sum(offered)) for _ in range(100)} == set(offered)
    assert [patterns.some_of(word, rng, sum(offered), chance) for chance in (0.0, 1.0)] == [0, sum(offered)]
    assert len({patterns.some_of(word, rng, sum(offered), 0.5) for _ in range(300)}) == 2 ** len(offered)


@SHAPES
def test_packing_loses_nothing(sizes):
    rng, packing = random.Random(0), packing_for(sizes)
    assert packing.bits == len(sizes) * (max(sizes) + 2) <= 64
    sets = [[rng.getrandbits(size) for size in sizes] for _ in range(200)]
    given = list(map(packing.domain.join, sets))
    words = packing.pack(given)
    assert words.tolist() == [as_word(each, sizes) for each in sets]
    assert packing.unpack(words).tolist() == packing.unpack_conditions(words).tolist() == given


def test_a_word_that_is_too_narrow_for_the_domain_holds_the_values_that_occur():
    rng, occurring = random.Random(0), [0b10101, 0b00111, 0b11000, 0b01000] * 3
    packing = packing_for((5,) * 12, occurring)
    assert packing.bits == 12 * 5
    for _ in range(200):
        sets = [rng.getrandbits(5) for _ in occurring]
        kept = [values & shown for values, shown in zip(sets, occurring, strict=True)]
        ranks = [
            sum(1 << rank for rank, bit in enumerate(at for at in range(5) if shown >> at & 1) if values >> bit & 1)
            for values, shown in zip(sets, occurring, strict=True)
        ]
        words = packing.pack([packing.domain.join(sets)])
        assert words.tolist() == [as_word(ranks, (3,))]
        assert packing.domain.split(int(packing.unpack(words)[0])) == kept
        widened = [0b11111 if values == shown else values for values, shown in zip(kept, occurring, strict=True)]
        assert packing.domain.split(int(packing.unpack_conditions(words)[0])) == widened


def test_action_lists():
    rng = random.Random(0)
    for _ in range(300):
        actions = tuple(rng.choices(range(8), k=rng.randint(1, 8)))
        packed, cut = patterns.pack(actions), rng.randint(1, len(actions))
        assert patterns.unpack(packed) == actions
        assert tuple(patterns.action_at(packed, index) for index in range(patterns.length(packed))) == actions
        assert patterns.is_sequence(packed) == (len(actions) > 1)
        assert patterns.opening(packed, cut) == patterns.pack(actions[:cut])
        assert patterns.chained(patterns.pack(actions[:cut]), patterns.pack(actions[cut:])) == packed
