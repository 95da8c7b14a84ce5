"""Patterns and other sets, as the bits of a number."""

from typing import Any

from alcs.systems.compiled import inlined


@inlined
def matches(condition: Any, other: Any) -> Any:
    """Whether a condition accepts a perception, or all that another condition does."""
    return other & ~condition == 0


@inlined
def lowest(members: Any) -> Any:
    """Only that bit is the same in a number and in its negative."""
    return members & -members


@inlined
def has_several(members: Any) -> Any:
    return members != lowest(members)


@inlined
def size(members: Any) -> int:
    count = 0
    while members:
        count, members = count + 1, members ^ lowest(members)
    return count
