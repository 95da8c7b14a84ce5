"""Kernels get other code for these operations than Python does."""

from itertools import product

import numpy as np
import pytest

from alcs.systems.compiled import entry
from alcs.systems.compiled.blocks import BLOCK, copy, put_unless


@entry
def compiled_copy(source, begin, target, to, count):
    copy(source, begin, target, to, count)


@entry
def compiled_put_unless(sets, begin, target, to, members, value):
    put_unless(sets, begin, target, to, members, value)


@pytest.mark.parametrize("operation", [copy, compiled_copy])
@pytest.mark.parametrize("kind", [np.uint8, np.float64])
def test_a_copy_may_overlap_its_source(operation, kind):
    for begin, to, count in product([0, 3, 4], [0, 3, 4], [0, 1, BLOCK, 70]):
        operation(array := np.arange(80, dtype=kind), begin, array, to, count)
        assert array.tolist() == [*range(to), *range(begin, begin + count), *range(to + count, 80)]


@pytest.mark.parametrize("operation", [put_unless, compiled_put_unless])
@pytest.mark.parametrize("members", [0, 1, 6, -1])
def test_a_value_is_put_only_beside_sets_without_the_members(operation, members):
    operation(np.arange(40), 5, target := np.full(40, -1), 3, members, 2**40)
    assert target.tolist() == [2**40 if 3 <= at < 3 + BLOCK and not (at + 2) & members else -1 for at in range(40)]
