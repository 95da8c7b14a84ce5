"""A maze as an object in JSON or a dict in Python: a grid, and keys such as "start" and "goal"."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from alcs.errors import InputError
from alcs.maze.grid import Cell
from alcs.maze.legend import meaning_of, read_legend, symbol_of
from alcs.maze.rows import check_size, symbol_rows
from alcs.maze.senses import Tile
from alcs.wording import short_listing
from alcsviz.formats.mazes.draft import Draft
from alcsviz.formats.mazes.finding import check_stated_size
from alcsviz.formats.mazes.header import Header
from alcsviz.formats.mazes.lines import as_code
from alcsviz.formats.mazes.positions import placed_by

_OPENING = re.compile(r"""\{\s*(?:["'][^"'\n]+["']|[a-z]\w+)\s*:""")
_BARE_KEY = re.compile(r"(?<=[{,])\s*+([a-zA-Z_]\w*+)(?=\s*:)")  # as in JavaScript
_HEIGHTS, _WIDTHS = ("height", "rows"), ("width", "columns", "cols")
_MOST_PYTHON = 400_000  # characters: enough for the largest maze, and parsed within a second
_TEXTS = "name", "title", "note", "description", "comment"


def read_object(text: str) -> Draft | None:
    """None if the text holds no object with a maze in it."""
    if "{" not in text or not (opening := _OPENING.search(text := re.sub(r"(?m)[;\t]$", "", as_code(text)))):
        return None
    stands_alone = not text[: opening.start()].strip()
    given = _parsed(text[opening.start() : text.rfind("}") + 1], stands_alone)
    entries = dict(_entries(given)) if isinstance(given, dict) else {}
    grids = [key for key, value in entries.items() if _is_grid(key, value)]
    if isinstance(size := entries.get("size"), list) and len(size) == 2:
        entries["rows"], entries["cols"] = entries.pop("size")
    sizes = [entries.pop(key) for key in (*_HEIGHTS, *_WIDTHS) if type(entries.get(key)) is int]
    if len(grids) > 1:
        raise InputError(f"The object holds several grids: {short_listing(grids)}. Keep one.")
    if grids:
        rows = symbol_rows(entries.pop(grids[0]))
        check_stated_size(rows, sizes if len(sizes) == 2 else [])
    elif len(sizes) == 2 and min(sizes) > 0:
        check_size(*sizes)
        rows = ["." * sizes[1]] * sizes[0]
    elif stands_alone:
        raise InputError("The object holds no grid. Give one as a list of rows, under a key such as 'maze'.")
    else:
        return None

    header, legend, notes, ignored = Header(), dict[str, Tile](), [], []
    marks: list[tuple[Cell, Tile]] = []
    for key, value in entries.items():
        tile = placed_by(key) or meaning_of(key.removesuffix("_value"))
        if key in ("legend", "key", "symbols") and isinstance(value, dict | str):
            legend |= read_legend(_by_symbol(value) if isinstance(value, dict) else value)
        elif tile and isinstance(value, int | str) and len(symbol_of(value)) <= 2:
            legend[symbol_of(value)] = tile
        elif tile and value is not None:
            marks += ((cell, tile) for cell in _cells(key, value))
        elif key in _TEXTS:
            notes.append(str(value))
        elif isinstance(value, list | dict) or not header.takes(f"{key} {value}", 1):
            ignored.append(key)
    unused = f" Left out: {short_listing([repr(key[:30]) for key in ignored])}." * bool(ignored)
    remark = f"The grid is part of an object with keys.{unused}"
    return Draft(rows, header.settings, legend, marks, "\n".join(notes), remark)


def _by_symbol(legend: dict[Any, Any]) -> dict[Any, Any]:
    is_by_meaning = all(meaning_of(str(key)) for key in legend)
    return {symbol_of(symbol): word for word, symbol in legend.items()} if is_by_meaning else legend


def _parsed(source: str, must_parse: bool) -> Any:
    try:
        return json.loads(source)
    except (ValueError, RecursionError) as error:
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            if len(source) < _MOST_PYTHON:
                return ast.literal_eval(_BARE_KEY.sub(r'"\1"', source))
        if must_parse:
            raise InputError(f"This is not valid JSON, or it was cut short: {error}.") from error
    return None


def _entries(given: dict[Any, Any]) -> Iterator[tuple[str, Any]]:
    """With those of an object that only wraps the maze."""
    for name, value in given.items():
        key = str(name).strip().lower()
        if isinstance(value, dict) and any(_is_grid(str(inner), each) for inner, each in value.items()):
            yield from ((str(inner).strip().lower(), each) for inner, each in value.items())
        else:
            yield key, value


def _is_grid(key: str, value: Any) -> bool:
    if isinstance(value, str):
        return "\n" in value.strip() and key not in _TEXTS
    if not (value and isinstance(value, list | tuple) and all(isinstance(row, list | tuple | str) for row in value)):
        return False
    are_words = all(isinstance(row, str) and (len(row) < 3 or re.search("[a-z]{2}", row)) for row in value)
    are_cells = all(len(row) == 2 or re.fullmatch(r"\d+, ?\d+", str(row)) for row in value)
    return not (are_words or (are_cells and key not in ("maze", "grid", "map")))


def _cells(key: str, value: Any) -> list[Cell]:
    match value:
        case {"y": row, "x": column} | {"row": row, "col": column} | {"row": row, "column": column}:
            return _cells(key, [row, column])
        case str() if len(numbers := re.findall(r"[-.\d]+", value)) == 2:
            return _cells(key, numbers)
        case [row, column] if all(re.fullmatch(r"-?\d{1,9}", symbol_of(each)) for each in value):
            return [Cell(int(symbol_of(row)), int(symbol_of(column)))]
        case [*several] if not any(isinstance(each, int | float) for each in several):
            return [cell for each in several for cell in _cells(key, each)]
    raise InputError(f"Give {key[:30]!r} as [row, column] or a list of those, not as {str(value)[:30]}.")
