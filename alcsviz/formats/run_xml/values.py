"""Plain fields as attributes. The schema has checked whatever is read here."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from html import escape
from typing import Any, get_type_hints

from lxml.etree import _Element

from alcs.errors import InputError
from alcs.maze.senses import MoveSet, read_moves
from alcsviz.text import storable

Element = _Element
LAST_KEPT_LINE = 65_535


def is_true(text: str) -> bool:
    return text.strip() in ("true", "1")


_Codec = tuple[Callable[[Any], str], Callable[[str], Any]]
_CODECS: dict[Any, _Codec] = {
    int: (str, int),
    float: (lambda value: repr(float(value)), float),  # repr gives the shortest text that reads back the same
    bool: (lambda value: "true" if value else "false", is_true),
    str: (storable, str),
    MoveSet: (str, read_moves),
}


@cache
def _plain_fields(kind: type, without: tuple[str, ...]) -> list[tuple[str, str, _Codec]]:
    hints = ((name, hint) for name, hint in get_type_hints(kind).items() if name not in without)
    return [(name, name.replace("_", "-"), _CODECS[hint]) for name, hint in hints if hint in _CODECS]


def attributes(value: Any, *, without: tuple[str, ...] = ()) -> dict[str, str]:
    """An attribute for each plain field of a dataclass or named tuple."""
    fields = _plain_fields(type(value), without)  # type: ignore[arg-type]
    return {attribute: write(getattr(value, name)) for name, attribute, (write, _) in fields}


def arguments(kind: type, element: Element, *, without: tuple[str, ...] = ()) -> dict[str, Any]:
    """The reverse of `attributes`. A field with no attribute is left to its default."""
    given, fields = dict(element.items()), _plain_fields(kind, without)
    return {name: read(given[attribute]) for name, attribute, (_, read) in fields if attribute in given}


def text_of(given: Mapping[str, str]) -> str:
    """Attributes as they stand in a tag. Nothing is escaped, so this is for figures and our own words only."""
    return "".join([f' {name}="{text}"' for name, text in given.items()])


def escaped(text: str) -> str:
    """Users' text as an attribute's value."""
    return escape(storable(text), quote=False).translate({ord('"'): "&quot;", 9: "&#9;", 10: "&#10;", 13: "&#13;"})


@contextmanager
def blaming(element: Element) -> Iterator[None]:
    """Add the element's line to a complaint about it."""
    try:
        yield
    except InputError as error:
        raise fault(element, str(error)) from error


def fault(element: Element, message: str) -> InputError:
    line = element.sourceline or 0
    if line >= LAST_KEPT_LINE:  # from here on, libxml2 gives the line on which the next text ends
        line -= (element.text or element.tail or "").count("\n")
    return InputError(f"Line {line}: {message}")
