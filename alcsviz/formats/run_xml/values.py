"""Plain fields and patterns as attributes. The schema has checked whatever is read here."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, get_type_hints

from lxml.etree import _Element

from alcs.errors import InputError
from alcs.maze.senses import DIRECTIONS, Direction, Pattern, Tile
from alcsviz.text import storable

Element = _Element
Said = tuple[tuple[str, str], ...]  # an element's attributes
REMEMBERED = 4096  # patterns recur, so the latest are not worked out again
LAST_KEPT_LINE = 65_535

_TILES = {tile.words[0]: tile for tile in Tile}
_Codec = tuple[Callable[[Any], str], Callable[[str], Any]]
_CODECS: dict[Any, _Codec] = {
    int: (str, int),
    float: (lambda value: repr(float(value)), float),  # repr gives the shortest text that reads back the same
    bool: (lambda value: "true" if value else "false", lambda text: text.strip() in ("true", "1")),
    str: (storable, str),
    Tile: (lambda tile: tile.words[0], lambda text: _TILES[text.strip()]),
    Direction: (lambda direction: DIRECTIONS[direction].name, lambda text: Direction[text.strip()]),
    tuple[Direction, ...]: (
        lambda directions: " ".join(DIRECTIONS[direction].name for direction in directions),
        lambda text: tuple(Direction[name] for name in text.split()),
    ),
}


@cache
def _plain_fields(kind: type) -> list[tuple[str, str, _Codec]]:
    hints = get_type_hints(kind).items()
    return [(name, name.replace("_", "-"), _CODECS[hint]) for name, hint in hints if hint in _CODECS]


def attributes(value: Any, *, without: Collection[str] = ()) -> dict[str, str]:
    """An attribute for each plain field of a dataclass or named tuple."""
    fields = _plain_fields(type(value))  # type: ignore[arg-type]
    return {attribute: write(getattr(value, name)) for name, attribute, (write, _) in fields if name not in without}


def arguments(kind: type, element: Element) -> dict[str, Any]:
    """The reverse of `attributes`. A field with no attribute is left to its default."""
    given = dict(element.items())
    return {name: read(given[attribute]) for name, attribute, (_, read) in _plain_fields(kind) if attribute in given}


def text_of(given: Mapping[str, str]) -> str:
    """Attributes as they stand in a tag. Nothing is escaped, so this is for figures and our own words only."""
    return "".join([f' {name}="{text}"' for name, text in given.items()])


@lru_cache(maxsize=REMEMBERED)
def pattern_text(pattern: Pattern, unsaid: Tile = Tile.NONE) -> str:
    said = zip(DIRECTIONS, pattern, strict=True)
    return text_of({at.name: " ".join(tiles.words) for at, tiles in said if tiles != unsaid})


def read_pattern(element: Element, unsaid: Tile = Tile.NONE) -> Pattern:
    return pattern_of(tuple(element.items()), unsaid)


@lru_cache(maxsize=REMEMBERED)
def pattern_of(said: Said, unsaid: Tile) -> Pattern:
    tiles = [int(unsaid)] * len(DIRECTIONS)
    for at, words in said:
        tiles[Direction[at]] = sum({_TILES[word] for word in words.split()})
    return Pattern.of(tiles)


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
