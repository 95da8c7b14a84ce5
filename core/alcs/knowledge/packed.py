"""A base for frozen rules, of which thousands pass between processes at each edit."""

from collections import deque
from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, Self


class Packed:
    """It pickles as its fields' values. A dataclass with slots would look its fields up anew for each rule."""

    __slots__ = ()

    @classmethod
    def from_columns(cls, count: int, *columns: Iterable[object]) -> list[Self]:
        """A column for each field. A frozen class's own constructor would take five times as long."""
        kind: Any = cls
        rules = [object.__new__(cls) for _ in range(count)]
        for field, column in zip(fields(kind), columns, strict=True):
            deque(map(getattr(cls, field.name).__set__, rules, column), 0)
        return rules

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        kind: Any = type(self)
        return kind, _values(kind)(self)


@cache
def _values(kind: Any) -> "attrgetter[Any]":
    return attrgetter(*(each.name for each in fields(kind)))
