"""A maze's rows, from whatever a program holds them in."""

import re
import textwrap
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from alcs.errors import InputError
from alcs.maze.legend import GivenLegend, read_legend, symbol_of
from alcs.maze.senses import TILES
from alcs.maze.symbols import CONVENTIONS, FROZEN_LAKE, SymbolGrid, SymbolRows

MAX_SIDE = 256


class Rows(tuple[str, ...]):
    """Rows that are known to be in our notation, even if they look like FrozenLake's."""

    __slots__ = ()

    def __init__(self, _: Iterable[str]) -> None:
        check_shape(self)
        for number, row in enumerate(self):
            if unknown := set(row) - TILES.keys():
                column = min(map(row.index, unknown))
                raise InputError(
                    f"Unknown symbol {row[column]!r} at row {number}, column {column}. "
                    "Use # for a wall, . for a path and F for food."
                )


def check_size(height: int, width: int) -> None:
    if height > MAX_SIDE or width > MAX_SIDE:
        raise InputError(f"The maze has {height} rows and {width} columns; the limit is {MAX_SIDE} × {MAX_SIDE}.")


def check_shape(rows: SymbolRows) -> None:
    if not any(rows):
        raise InputError("The maze is empty.")
    check_size(len(rows), max(map(len, rows)))
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise InputError(
                f"The maze is ragged at row {number}, column {min(len(row), len(rows[0]))}: "
                f"that row has {len(row)} cells and row 0 has {len(rows[0])}."
            )


def read_rows(given: Any, legend: GivenLegend | None, wrap: bool) -> Rows:
    """The notations that wrap around need a legend here, since nothing would say that they do."""
    rows = symbol_rows(given)
    conventions = [each for each in CONVENTIONS if wrap or not each.wraps]
    if not any("G" in row or "g" in row for row in rows):  # a lake without its goal could be given none
        conventions.remove(FROZEN_LAKE)
    meaning = SymbolGrid(rows).interpret(read_legend(legend), wrap, conventions=conventions)
    if meaning.doubt:
        is_name = isinstance(given, str) and re.search("[a-z]{3}", given) and len(rows) == 1
        raise InputError("Maze takes rows. For a name or a file, use load_maze." if is_name else meaning.refusal)
    return Rows(meaning.translated(rows))


def symbol_rows(given: Any) -> SymbolRows:
    """From one string with line breaks, from strings, from nested lists or from an array."""
    if isinstance(given, str):
        given = [line for line in textwrap.dedent("\n".join(given.splitlines())).splitlines() if line]
    rows = [
        symbol_of(row).rstrip("\r\n") if isinstance(row, str | bytes) and row else _cells(row) for row in _parts(given)
    ]
    check_shape(rows)
    return rows


def _cells(row: Any) -> list[str]:
    cells = [cell.item() if isinstance(cell, np.generic) else cell for cell in _parts(row)]
    if not all(isinstance(cell, str | bytes | int | float) for cell in cells):
        raise InputError("Each cell of a maze is one symbol or number, and an array has two dimensions.")
    return list(map(symbol_of, cells))


def _parts(given: Any) -> list[Any]:
    if hasattr(given, "__array__"):
        check_size(*(*np.shape(given), 0, 0)[:2])
        given = np.asarray(given).tolist()
    if not isinstance(given, Iterable) or isinstance(given, Mapping | set):
        raise InputError(f"A maze needs rows, each a string or a list of cells, and not {repr(given)[:30]}.")
    return list(given)
