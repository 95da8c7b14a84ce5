"""Operations on neighbouring elements of contiguous arrays, for kernels. From Python they run as they are written.

A loop of a few turns costs several times as much: the processor cannot predict its end, and the compiler surrounds it
with tests. So kernels get LLVM's own operations instead, which it translates for any processor.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

BLOCK = 16  # elements
_PLACES = (types.Array, types.int64, types.Array, types.int64)  # how the arguments of both begin


def copy(source: Any, begin: int, target: Any, to: int, count: int) -> None:
    """The arrays have one type, and may overlap. A `count` of `BLOCK` bytes takes two instructions."""
    target[to : to + count] = source[begin : begin + count]


def put_unless(sets: Any, begin: int, target: Any, to: Any, members: Any, value: Any) -> None:
    """Write `value` in a block of `target`, except where the block of `sets` has one of `members`. All are int64."""
    np.putmask(target[to : to + BLOCK], sets[begin : begin + BLOCK] & members == 0, value)


def _type_copy(source: Any, begin: Any, target: Any, to: Any, count: Any) -> Any:
    return types.void(source, types.int64, target, types.int64, types.int64)


def _type_put_unless(sets: Any, begin: Any, target: Any, to: Any, members: Any, value: Any) -> Any:
    return types.void(sets, types.int64, target, types.int64, types.int64, types.int64)


def _addresses(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    arrays = {at: context.make_array(signature.args[at])(context, builder, arguments[at]) for at in (0, 2)}
    return [builder.gep(array.data, [arguments[at + 1]]) for at, array in arrays.items()]


def _lower_copy(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    source, target = _addresses(context, builder, signature, arguments)
    size = context.get_abi_sizeof(context.get_data_type(signature.args[0].dtype))
    cgutils.raw_memmove(builder, target, source, arguments[4], size)
    return context.get_dummy_value()


def _lower_put_unless(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    block, index = ir.VectorType(ir.IntType(64), BLOCK), ir.IntType(32)
    zeros, all_first = block(None), ir.VectorType(index, BLOCK)(None)
    addresses = _addresses(context, builder, signature, arguments)
    sets, target = (builder.bitcast(address, block.as_pointer()) for address in addresses)
    members, value = (
        builder.shuffle_vector(builder.insert_element(zeros, number, index(0)), zeros, all_first)
        for number in arguments[4:]
    )
    has_none = builder.icmp_unsigned("==", builder.and_(builder.load(sets, align=8), members), zeros)
    builder.store(builder.select(has_none, value, builder.load(target, align=8)), target, align=8)
    return context.get_dummy_value()


type_callable(copy)(lambda _: _type_copy)
lower_builtin(copy, *_PLACES, types.int64)(_lower_copy)
type_callable(put_unless)(lambda _: _type_put_unless)
lower_builtin(put_unless, *_PLACES, types.int64, types.int64)(_lower_put_unless)
