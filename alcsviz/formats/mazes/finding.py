"""Finding a grid's rows among titles, notes, rulers and size lines, whatever its symbols."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from alcs.errors import InputError
from alcs.maze.legend import BLANK
from alcs.maze.rows import check_size
from alcs.maze.symbols import FROZEN_LAKE
from alcsviz.formats.mazes.lines import PADDING, Line, cut, halved, usual

_FAMILIES = "#.FQG", "#.$", "O*.FQG", "T*.FQG", "109"  # a line with other letters is words, unless many have them
_SYMBOLS = set("".join(_FAMILIES))
_TILES_ONLY = re.compile(r"[#.01SHEFGQ ]+|[#.01shefgq ]+")
_NO_GRID = "There is no grid in this text. Write a row a line, with # for a wall, . for a path and F for food."
_MOVING_AI_HEADER = re.compile(r"type \w+\n(?=(?:.*\n)?height (\d{1,9})\n)(?=(?:.*\n)?width (\d{1,9})\n).*\n.*\nmap")
_SIZE = re.compile(r"[0-9]{1,3}(?: [0-9]{1,3})?")
_LONGEST_SYMBOL = 5


class Found(NamedTuple):
    rows: list[list[str]]
    prose: list[int]  # the numbers of the lines of words around it
    remark: str = ""  # a sentence on anything that changed the grid's shape
    is_moving_ai: bool = False
    span: range = range(0)  # the numbers of the rows' lines, where a row could be left blank


def find_grid(lines: list[Line]) -> Found:
    if not lines:
        raise InputError("The maze is empty.")
    for at in range(len(lines)):
        if header := _MOVING_AI_HEADER.fullmatch("\n".join(line.text for line in lines[at : at + 4]).lower()):
            check_size(height := int(header[1]), width := int(header[2]))
            check_stated_size(rows := _rows(lines[at + 4 :]), [height, width])
            return Found(rows, [line.number for line in lines[:at]], is_moving_ai=True)
    grid, prose = _without_prose(lines)
    grid, sizes = _without_sizes(_without_rulers(grid))
    check_stated_size(rows := _rows(grid), sizes)
    narrower = halved(rows)
    remark = "Two characters make one cell." if narrower else "The numbers above the grid are its size." * bool(sizes)
    span = range(0) if grid[0].listed else range(grid[0].number, grid[-1].number + 1)
    return Found(narrower or rows, [line.number for line in prose], remark, span=span)


def check_edges(found: Found, lines: list[str]) -> None:
    """Where paths are blank, an empty row next to an open side may be part of the maze."""
    for row, number in (found.rows[0], found.span.start - 1), (found.rows[-1], found.span.stop):
        line = lines[number - 1] if found.span and 0 < number <= len(lines) else ""
        if row.count(BLANK) > 1 and len(line) >= len(row) - 1 and not line.strip(PADDING):
            raise _blank_row(number)


def _blank_row(number: int) -> InputError:
    return InputError(f"Line {number} is blank, and may be a row of paths. Remove it, or give the paths a symbol.")


def check_stated_size(rows: Sequence[Sequence[str]], sizes: list[int]) -> None:
    """People put the height first or the width, and give only one number for a square."""
    height, width = len(rows), len(rows[0])
    if sizes not in ([], [height], [height, width], [width, height]):
        raise InputError(
            f"The header gives the size as {' × '.join(map(str, sizes))}, but the grid has {height} rows and "
            f"{width} columns."
        )


def _without_prose(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The rows, and the prose above and below them. A line that might be a faulty row counts as a row."""
    symbols = _SYMBOLS | _recurring(lines)
    plain = [line for line in lines if not _has_words(line, symbols)]
    if not plain:
        raise InputError(_NO_GRID)
    counts = Counter(cell for line in plain for cell in line.cells if cell.upper() in symbols)
    used = {*counts, *max(_FAMILIES, key=lambda each: sum(n for cell, n in counts.items() if cell.upper() in each))}
    width, length = usual(len(line.cells) for line in plain), usual(len(line.typed.rstrip()) for line in plain)
    packed = len(plain[len(plain) // 2].fields) == 1

    def is_prose(line: Line) -> bool:
        is_drawn = len(line.typed.rstrip()) == length and "  " in line.typed.strip() and max(map(len, line.fields)) < 3
        return _has_words(line, symbols) and not is_drawn and not _resembles_row(line, used, width, packed)

    prose = list(map(is_prose, lines))
    rules = {at for at, line in enumerate(lines) if re.fullmatch(r"([-=~_])\1{2,}", line.text)}  # such as underlines
    drawn = {cell for at, line in enumerate(lines) if at not in rules and not prose[at] for cell in line.cells}
    prose = [prose[at] or (at in rules and line.text[0] not in drawn) for at, line in enumerate(lines)]
    if all(prose):
        raise InputError(_NO_GRID)
    first, last = prose.index(False), len(lines) - prose[::-1].index(False)
    for line, wordy in zip(lines[first:last], prose[first:last], strict=True):
        if wordy:
            raise InputError(
                f"Line {line.number}, {line.text[:40]!r}, is not a row but stands between two that seem to be, "
                f"from line {lines[first].number} to line {lines[last - 1].number}. "
                "Give one maze, with text only above or below it."
            )
    return lines[first:last], lines[:first] + lines[last:]


def _recurring(lines: list[Line]) -> set[str]:
    """The symbols that most of the equally wide lines have, if those few symbols make up most of them."""
    width = usual(len(line.cells) for line in lines)
    alike = [[cell.upper() for cell in line.cells] for line in lines if len(line.cells) == width]
    spread = Counter(cell for cells in alike for cell in set(cells) if len(cell) == 1)
    found = {cell for cell, count in spread.most_common(4) if count >= max(2, len(alike) / 2)}
    return found if 2 * sum(cell in found for cells in alike for cell in cells) > width * len(alike) else set()


def _has_words(line: Line, symbols: set[str]) -> bool:
    if line.listed or _TILES_ONLY.fullmatch(line.text):
        return False
    foreign = {letter for letter in set("".join(line.cells).upper()) - symbols if letter.isalnum()}
    return (len(foreign) > 1 and any(map(str.isalpha, foreign))) or line.text.endswith(("=", ":"))


def _resembles_row(line: Line, used: set[str], width: int, packed: bool) -> bool:
    """Whether a line has too much in common with rows of that width and those symbols to be passed over as prose."""
    cells = line.cells if packed or len(line.fields) > 1 else line.fields
    known = sum(len(cell) for cell in cells if used.issuperset(cell) and (packed or len(cell) == 1))
    letters = re.sub(r"[\s,;]", "", line.text)
    # Such as Woods101, whose o, 1 and 0 are symbols.
    is_name = len(line.fields) == 1 and letters[:4].isalpha() and len(set(letters[:5].upper()) - _SYMBOLS) > 2
    enough = width / 3 if len(cells) == width else max(2, width / 2)
    mostly_symbols = sum(letter in used for letter in letters) >= len(letters) / 2
    is_repetitive = (
        len(cells) == width > 3
        and all(len(cell) == 1 for cell in cells)
        and (len(line.fields) > 1 or 2 * len(set(cells)) <= width)
    )
    return mostly_symbols or is_repetitive or (known >= enough and not is_name)


def _without_rulers(grid: list[Line]) -> list[Line]:
    """Without the column numbers above the grid and the row numbers beside it, as pandas and R write them."""

    def counts_up(cells: list[str]) -> bool:
        return any(cells == [str(first + offset) for offset in range(len(cells))] for first in (0, 1))

    head, *rest = grid
    has_head = bool(rest) and len(head.cells) > 3 and counts_up(head.cells)
    rows = rest if has_head else grid
    numbers = [line.fields[0] if line.fields[1:] and not line.listed else "" for line in rows]
    if counts_up(numbers) and (len(rows[0].fields) != len(head.cells) if has_head else int(numbers[-1]) > 2):
        return [replace(line, typed=re.sub(r"^\W*\d+ *[,;\t|]?", "", line.typed)) for line in rows]
    return rows


def _without_sizes(grid: list[Line]) -> tuple[list[Line], list[int]]:
    """The size may stand first, on one line or, as early pyalcs had it, on two."""
    for count in 2, 1:
        head, rest = grid[:count], grid[count:]
        text = " ".join(line.text for line in head)
        if rest and _SIZE.fullmatch(text) and not any(line.listed for line in head):
            has_digits = any(cell.isdigit() for line in rest for cell in line.cells)
            if not (has_digits and usual(len(line.cells) for line in rest) in [len(line.cells) for line in head]):
                return rest, list(map(int, text.split()))
    return grid, []


def _rows(grid: list[Line]) -> list[list[str]]:
    if not grid:
        raise InputError("The maze is empty: no rows follow the header.")
    rows = cut(grid)
    width = usual(map(len, rows))
    check_size(len(rows), width)
    for row, (line, cells) in enumerate(zip(grid, rows, strict=True)):
        hint = " If that line is a title, remove it." * (row == 0 and len(cells) != width)
        for column, cell in enumerate(cells):
            if fault := len(cell) > 1 and _fault(cell, line):
                raise InputError(f"{fault} at row {row}, column {column} (line {line.number}).{hint}")
        if len(cells) != width:
            blanks = " A space is a cell here, also at a row's end." * (BLANK in cells and len(cells) < width)
            raise InputError(
                f"The maze is ragged at row {row}, column {min(len(cells), width)} (line {line.number}): "
                f"that row has {len(cells)} cells where others have {width}.{blanks}{hint}"
            )
    _check_gaps(grid, rows)
    return rows


def _fault(cell: str, line: Line) -> str:
    """Of a cell with several characters, which only a number or a short word may have."""
    if cell == "..." and line.listed:
        return "Cells were left out in printing"
    if set(cell.upper()) <= _SYMBOLS and not any(map(str.isdigit, cell)):
        return f"A space or separator breaks the row after {cell[:20]!r}"
    is_symbol = len(cell) <= _LONGEST_SYMBOL and re.fullmatch(r"-?[\w.]+", cell)
    return "" if is_symbol else f"Unknown symbol {cell[:20]!r}"


def _check_gaps(grid: list[Line], rows: list[list[str]]) -> None:
    """Blank lines mean nothing, unless they may be rows or part two mazes: a wider gap, with food on both sides."""
    gaps = [below.number - above.number for above, below in pairwise(grid)]
    food = set("G" if FROZEN_LAKE.explains({cell for row in rows for cell in row}) else "FGE$9")
    fed = [at for at, row in enumerate(rows) if not food.isdisjoint(map(str.upper, row))] or [0]
    is_open = all(any(row[side] == BLANK for row in rows) for side in (0, -1))
    for at in (at for at, gap in enumerate(gaps) if gap > min(gaps) and not grid[at].listed):
        blank = f"Line {grid[at].number + 1} is blank"
        if fed[0] <= at < fed[-1]:
            raise InputError(
                f"{blank}, with food above and below it. Remove it if this is one maze, or keep only one of the two."
            )
        if is_open:
            raise _blank_row(grid[at].number + 1)
