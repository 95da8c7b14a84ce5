"""Finding the grid among titles and headers, and telling which notation it is in."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from alcs.errors import InputError
from alcs.maze.grid import check_size
from alcsviz.formats.mazes.lines import Line, split_lines


class Notation(NamedTuple):
    theirs: str
    ours: str  # symbol for symbol
    wraps: bool
    legend: str


# Of those that explain a grid equally well the first is taken, so a grid with no telltale symbol is ours.
_NOTATIONS = (
    Notation("#.FQG", "#.FQG", False, "# for a wall, . for a path and F for food"),
    Notation("#.$", "#.F", False, "# for a wall, . for a path and $ for food"),
    Notation("O*.FQG", "#..FQG", True, "O for a wall, * or . for a path and F for food"),
    Notation("T*.FQG", "#..FQG", True, "T for a wall, . for a path and F for food"),
    Notation("109", "#.F", False, "1 for a wall, 0 for a path and 9 for food"),
)
_MOVING_AI = Notation("@OTW.GS", "####...", False, "@, O, T or W for a wall and ., G or S for a path")
_MOVING_AI_HEADER = re.compile(r"type \w+\n(?=(?:.*\n)?height (\d{1,9})\n)(?=(?:.*\n)?width (\d{1,9})\n).*\n.*\nmap")
_NO_GRID = f"There is no grid in this text. Write a row a line, with {_NOTATIONS[0].legend}."
_SYMBOLS = {symbol for notation in _NOTATIONS for symbol in notation.theirs}
_WRAP = re.compile(r"(?:# ?)?(no[ -]?)?wrap")
NEARLY_WRAP = re.compile(r"wrap|\b(?:warp|wrpa|rwap|wap|wrp|torus|toroidal)\b")
NOTE = re.compile(r'\ufeff?[ \t]*(?:"note: ?(.*)"|note: ?(.*?))[,;\t]*', re.IGNORECASE)  # as a spreadsheet saves it too


def read_grid(typed: list[str], wrap: bool | None) -> tuple[tuple[str, ...], bool, str]:
    """From the lines, the rows in our notation, whether they wrap around, and the text around them."""
    marked = {number: found for number, line in enumerate(typed, 1) if (found := NOTE.fullmatch(line))}
    notes = {number: found[2] or (found[1] or "").replace('""', '"') for number, found in marked.items()}
    lines = split_lines("\n".join("" if number in notes else line for number, line in enumerate(typed, 1)))
    rows, notation, prose = _read_lines(lines)
    if wrap is None:
        said = [*prose, *(Line(number, [f"note: {note}"]) for number, note in notes.items())]
        wrap = notation is not _MOVING_AI and _wraps(said, notation)
    code = r"[=\[\](){}`]" if any(line.listed for line in lines) else r"=\W*$|^```"
    for line in prose:
        text = typed[line.number - 1].strip("\ufeff,; \t")  # with its own commas and quotes
        if any(map(str.isalnum, text)) and not re.search(code, text) and not _WRAP.fullmatch(line.text.lower()):
            notes[line.number] = text[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', text) else text
    return rows, wrap, "\n".join(notes[number] for number in sorted(notes))


def _read_lines(lines: list[Line]) -> tuple[tuple[str, ...], Notation, list[Line]]:
    """The rows, their notation, and the prose."""
    if not lines:
        raise InputError("The maze is empty.")
    for at in range(len(lines)):
        if header := _MOVING_AI_HEADER.fullmatch("\n".join(line.text for line in lines[at : at + 4]).lower()):
            return _moving_ai(lines[at + 4 :], int(header[1]), int(header[2])), _MOVING_AI, lines[:at]

    grid, prose = _find_grid(lines)
    grid = _without_rulers(grid)
    notation = _likeliest_notation(grid)
    # pyalcs once put the width and the height first, a line each.
    sizes = [int(line.text) for line in grid[:2] if re.fullmatch(r"[0-9]{1,9}", line.text)]
    if len(sizes) == 2 and "0" not in notation.theirs:
        rows = _translate(grid[2:], notation)
        _check_stated_size(rows, height=sizes[1], width=sizes[0])
    else:
        rows = _translate(grid, notation)
    return rows, notation, prose


def _likeliest_notation(grid: list[Line]) -> Notation:
    counts = Counter(cell.upper() for line in grid for cell in line.cells)
    return max(_NOTATIONS, key=lambda notation: sum(counts[symbol] for symbol in notation.theirs))


def _moving_ai(grid: list[Line], height: int, width: int) -> tuple[str, ...]:
    check_size(height, width)
    rows = _translate(grid, _MOVING_AI)
    _check_stated_size(rows, height, width)
    return rows


def _check_stated_size(rows: tuple[str, ...], height: int, width: int) -> None:
    if (len(rows), len(rows[0])) != (height, width):
        raise InputError(
            f"The header promises {height} rows and {width} columns, but the grid has {len(rows)} and {len(rows[0])}."
        )


def _find_grid(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The rows, and the prose above and below them. A line that might be a faulty row counts as a row."""
    plain = [line for line in lines if not _has_words(line)]
    if not plain:
        raise InputError(_NO_GRID)
    width = _usual_width(plain)
    used = {cell for line in plain for cell in line.cells if cell.upper() in _SYMBOLS}
    used.update(_likeliest_notation(plain).theirs)
    packed = len(plain[len(plain) // 2].fields) == 1
    prose = [_has_words(line) and not _resembles_row(line, used, width, packed) for line in lines]
    for at, line in enumerate(lines[1:], 1):
        if prose[at - 1] and re.fullmatch(r"[-=~_]{3,}", line.text):  # a title's underline
            prose[at] = True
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


def _has_words(line: Line) -> bool:
    foreign = {letter for letter in set("".join(line.cells).upper()) - _SYMBOLS if letter.isalnum()}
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
    return line.listed or mostly_symbols or (known >= enough and not is_name)


def _usual_width(lines: list[Line]) -> int:
    return Counter(len(line.cells) for line in lines).most_common(1)[0][0]


def _without_rulers(grid: list[Line]) -> list[Line]:
    """Without the column numbers above the grid and the row numbers beside it, as pandas writes them."""

    def counts_up(cells: list[str]) -> bool:
        return any(cells == [str(first + offset) for offset in range(len(cells))] for first in (0, 1))

    head, *rest = grid
    if not (rest and len(head.cells) > 3 and counts_up(head.cells)):
        return grid
    if all(len(line.fields) == len(head.cells) + 1 for line in rest) and counts_up([line.fields[0] for line in rest]):
        return [replace(line, fields=line.fields[1:]) for line in rest]
    return rest


def _translate(grid: list[Line], notation: Notation) -> tuple[str, ...]:
    if not grid:
        raise InputError("The maze is empty: no rows follow the header.")
    width = _usual_width(grid)
    check_size(len(grid), width)
    meaning = dict(zip(notation.theirs + notation.theirs.lower(), notation.ours * 2, strict=True))
    rows = []
    for row, line in enumerate(grid):
        cells = line.cells
        hint = " If that line is a title, remove it." if row == 0 and len(cells) != width else ""
        for column, cell in enumerate(cells):
            if cell not in meaning:
                place = f"at row {row}, column {column} (line {line.number})"
                raise InputError(f"{_fault(cell, line)} {place}. Use {notation.legend}.{hint}")
        if len(cells) != width:
            raise InputError(
                f"The maze is ragged at row {row}, column {min(len(cells), width)} (line {line.number}): "
                f"that row has {len(cells)} cells where others have {width}.{_about_blanks(line, grid)}"
            )
        rows.append("".join(meaning[cell] for cell in cells))
    _check_gaps(grid, rows)
    return tuple(rows)


def _fault(cell: str, line: Line) -> str:
    if not cell:
        return "Empty cell"
    if cell == "..." and line.listed:
        return "Cells were left out in printing"
    if len(cell) > 1 and set(cell.upper()) <= _SYMBOLS and not any(map(str.isdigit, cell)):
        return f"A space or separator breaks the row after {cell[:20]!r}"
    return f"Unknown symbol {cell[:20]!r}"


def _about_blanks(line: Line, grid: list[Line]) -> str:
    spaced_among_packed = len(line.fields) > 1 and any(len(other.fields) == 1 for other in grid)
    return " A space is not a cell: give each path its symbol." if spaced_among_packed else ""


def _check_gaps(grid: list[Line], rows: list[str]) -> None:
    """Blank lines mean nothing, unless they may part two mazes: a wider gap than elsewhere, with food on both sides."""
    gaps = [below.number - above.number for above, below in pairwise(grid)]
    fed = [at for at, row in enumerate(rows) if "F" in row or "G" in row] or [0]
    for at in range(fed[0], fed[-1]):
        if gaps[at] > min(gaps) and not grid[at].listed:
            raise InputError(
                f"Line {grid[at].number + 1} is blank, with food above and below it. "
                "Remove it if this is one maze, or keep only one of the two."
            )


def _wraps(prose: list[Line], notation: Notation) -> bool:
    for line in prose:
        if said := _WRAP.fullmatch(line.text.lower()):
            return not said[1]
    for line in prose:
        if not notation.wraps and NEARLY_WRAP.search(line.text.lower()):
            raise InputError(
                f"Line {line.number}, {line.text[:40]!r}, leaves open whether the maze wraps around. "
                "Put 'wrap' or 'no wrap' on a line of its own above the grid."
            )
    return notation.wraps
