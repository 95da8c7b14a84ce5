"""A base for frozen rules, of which thousands pass between processes at each edit."""

from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any


class Packed:
    """It pickles as its fields' values. A dataclass with slots would look its fields up anew for each rule."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        kind: Any = type(self)
        return kind, _values(kind)(self)


@cache
def _values(kind: Any) -> "attrgetter[Any]":
    return attrgetter(*(each.name for each in fields(kind)))
