"""How a cell is drawn, in the window's manner, for Pillow and for the report's SVG alike.

A place is a complex number, from 0 at the cell's top left corner to 1 + 1j at the opposite one.
"""

from collections.abc import Iterator
from typing import NamedTuple

from alcs.explain.arrows import FACINGS
from alcs.maze.senses import Tile
from alcs.world.domain import Offset
from alcsviz.diagrams.palette import ACCENT, ARROW, FAINT, INK, MUTED, PAPER, STUCK, THIN_WALL, alias_colour, labelled
from alcsviz.diagrams.timeline.cells import CellLook

EVENT = "#f0a202"
INTO_PIT = "#8a0017"  # a red that shows on a red cell too
_MIDDLE = 0.5 + 0.5j
_CORNERS = 0j, 1 + 0j, 1 + 1j, 1j
_LETTER_WIDTH = 0.72  # as a share of the text's size, and rather too much


class Shape(NamedTuple):
    """A line if it has a width, words round one point if it has those, and otherwise a filled polygon."""

    points: tuple[complex, ...]
    colour: str
    width: float = 0.0  # of words, their size
    words: str = ""


def shapes_of(look: CellLook, text: float) -> list[Shape]:
    """`text` is the size of the letters, as a share of the cell's side."""
    fill, ink, symbol = labelled(look.tile, look.label)
    if not look.tile & Tile.PATHS:
        return [*_square(fill, fill if ink == PAPER else FAINT), *_words(symbol, _MIDDLE, ink, max(text, 0.45))]
    if look.is_cut_off:
        return [*_square(FAINT, FAINT), *_words("×", _MIDDLE, INK, max(text, 0.45))]
    name = look.names[0] if len(look.names) == 1 else ""
    is_failing, has_sides = look.is_stuck or look.is_falling, len(look.names) > 1
    shapes = [*_square(STUCK if is_failing else alias_colour(name) if name else fill, FAINT)]
    middle, side = _MIDDLE, 1.0  # of the square that is left for the arrows
    if has_sides:
        shapes += _sides(look.names, text)
        side = 1 - 2 * text
    if look.is_concerned:
        shapes.append(
            Shape(tuple(_MIDDLE + (side - 0.08) * (each - _MIDDLE) for each in (*_CORNERS, *_CORNERS[:2])), EVENT, 0.08)
        )
    if look.is_blind:
        shapes += _dashes(side)
    if name:
        size = min(text, (0.84 - 0.45 * text * is_failing) / (_LETTER_WIDTH * len(name)))
        shapes += _words(name, complex(0.1 + _LETTER_WIDTH * size * len(name) / 2, 0.09 + text / 2), INK, size)
        middle, side = _MIDDLE + 0.42j * text, 1 - 0.84 * text
    edge = 0.02 if has_sides else 0.09
    shapes += _words("!" * is_failing, complex(1 - edge - text / 4, edge + text / 2), INK, text)
    shapes += _words(symbol, complex(edge + text / 2.5, 1 - edge - text / 2), ARROW, text)
    for way in map(_direction, look.walls):
        shapes.append(
            Shape(tuple(_MIDDLE + way * each for each in (0.5 - 0.5j, 0.5 + 0.5j, 0.44 + 0.5j, 0.44 - 0.5j)), THIN_WALL)
        )
    return [*shapes, *_moves(look, middle, side)]


def _square(fill: str, outline: str) -> Iterator[Shape]:
    yield Shape(_CORNERS, fill)
    yield Shape((*_CORNERS, 0j), outline, 0.02)


def _words(words: str, middle: complex, ink: str, size: float) -> list[Shape]:
    return [Shape((middle,), ink, size, words)] * bool(words)


def _direction(offset: Offset) -> complex:
    return (way := complex(offset[1], offset[0])) / abs(way)


def _sides(names: tuple[str, ...], depth: float) -> Iterator[Shape]:
    """With a heading, a strip along each side at which the agent faces a look-alike sight."""
    for facing, name in zip(FACINGS, names, strict=True):
        if name:
            ahead, inner = _direction(facing.offset), 0.5 - depth
            corners = tuple(
                _MIDDLE + ahead * each for each in (0.5 - 0.5j, 0.5 + 0.5j, inner * (1 + 1j), inner * (1 - 1j))
            )
            yield from (Shape(corners, alias_colour(name)), Shape((*corners, corners[0]), FAINT, 0.015))
            middle, size = _MIDDLE + ahead * (0.5 - depth / 2), min(depth, (1.1 - 2 * depth) / len(name))
            for at, part in enumerate(name) if ahead.real else [((len(name) - 1) / 2, name)]:
                yield from _words(part, middle + 1j * size * (at - (len(name) - 1) / 2), INK, size)


def _moves(look: CellLook, middle: complex, side: float) -> Iterator[Shape]:
    """The first move is shorter where later ones need the room."""
    reach = (0.2 if look.first and look.later else 0.28 if side == 1 else 0.33) * side
    thin = (0.23 * side, 0.48 * side) if look.first or len(look.later) > 1 else (-reach, reach)
    for ways, tail, tip, width, ink in (
        (look.later, *thin, 0.034, INK if look.is_stuck or look.is_falling else MUTED),
        (look.first, -reach, reach, 0.03 + 0.04 * side, ARROW),
    ):
        for way in ways:
            ahead, colour = _direction(way), INTO_PIT if way in look.into_pit else ink
            head = min(max(3.2 * width, 0.15), 0.62 * (tip - tail))
            yield Shape((middle + ahead * tail, middle + ahead * (tip - 0.9 * head)), colour, width)
            yield Shape(tuple(middle + ahead * (tip - head * each) for each in (0, 1 + 0.62j, 1 - 0.62j)), colour)
    yield from _words(look.symbol, middle, INK, max(0.45 * side, 0.33))


def _dashes(side: float) -> Iterator[Shape]:
    for quarter in range(4):
        for start in -0.46, -0.2, 0.06, 0.32:
            ends = (_MIDDLE + side * 1j**quarter * complex(along, 0.46) for along in (start, start + 0.14))
            yield Shape(tuple(ends), ACCENT, 0.06 * side)
