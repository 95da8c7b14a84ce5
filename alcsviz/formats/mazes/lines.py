"""Cutting text into lines, and lines into cells, however they were typed or saved. What a symbol means comes later."""

import csv
import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from alcs.errors import InputError
from alcs.maze.legend import BLANK
from alcs.maze.rows import MAX_SIDE

PADDING = ",; \t"  # what a spreadsheet adds to a short line
UNQUOTE = str.maketrans("", "", "\"'`“”‘’")
_MOST_AROUND = 100  # lines of titles and notes beside the largest grid
_NUMBER = re.compile(r"(-?[0-9])(?:[.,]0*)?(?:[eE][+-]?0+)?")  # 1, 1., 1.0, 1,0 and 1.000e+00
_SEPARATORS = ";\t|,"  # the comma comes last because it is the decimal mark where one of the others separates


@dataclass(frozen=True)
class Line:
    number: int  # in the text, from 1
    typed: str  # without its quotes
    listed: bool = False  # it stood in brackets, so blank lines around it mean nothing
    quoted: tuple[str, ...] = ()  # its cells, if quotes showed just where they begin and end

    @cached_property
    def separator(self) -> str | None:
        inner = self.typed.strip(PADDING).replace(",\t", ",")
        return next((mark for mark in _SEPARATORS if mark in inner), None)

    @cached_property
    def fields(self) -> list[str]:
        """What the separators or the spaces part. A single field is a row written without any."""
        fields = self.typed.strip(PADDING).split(self.separator)
        width = len(fields[0]) if len(fields) == 1 else len(fields)
        if width > 4 * MAX_SIDE:
            raise InputError(f"A row has {width:,} cells; the limit is {MAX_SIDE} × {MAX_SIDE}.")
        return [field.strip() for field in fields]

    @cached_property
    def text(self) -> str:
        return " ".join(filter(None, self.fields))

    @cached_property
    def cells(self) -> list[str]:
        if self.quoted:
            return list(self.quoted)
        if len(self.fields) == 1 and not _NUMBER.fullmatch(self.fields[0]):
            return list(self.fields[0])
        return list(map(cell_of, self.fields))


@lru_cache(1024)
def cell_of(field: str) -> str:
    return number[1] if (number := _NUMBER.fullmatch(field := field.strip())) else field or BLANK


def plain_lines(text: str, first: int = 1) -> list[Line]:
    """The lines that hold anything."""
    bare = text.translate(UNQUOTE)
    check_height(len(re.findall(r"[^\s,;].*", bare)))
    numbered = enumerate(bare.split("\n"), first)
    return [line for number, typed in numbered if typed and (line := Line(number, typed)).fields]


def unquoted(line: str) -> str:
    """Of a line that a spreadsheet saved as one cell."""
    text = line.strip(PADDING)
    return text[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', text) else text


def as_code(text: str) -> str:
    """Text with brackets as it was before a spreadsheet cut it at the commas, quoted the parts and padded the lines."""
    if re.search(r"""(?m)^"(?:[^"\n]++""|[^"\n\[{]*+[\[{]|[^"\n']*+'[^"\n']++')""", text):
        with suppress(csv.Error):
            text = "\n".join(",".join(next(csv.reader([line]), [])) for line in text.split("\n"))
    return re.sub(r"(?m)([\[{(]|(?<![,;\t])[,;])[,;\t]++$", r"\1", text)


def check_height(lines: int) -> None:
    if lines > MAX_SIDE + _MOST_AROUND:
        raise InputError(f"The text has {lines:,} rows; the limit is {MAX_SIDE} × {MAX_SIDE}.")


def usual(lengths: Iterable[int]) -> int:
    """The commonest or, of those, the greatest."""
    counts = Counter(lengths)
    return max(counts, key=lambda length: (counts[length], length))


def cut(lines: Sequence[Line]) -> list[list[str]]:
    """The cells of a grid's rows. Only all the rows together show whether a space is a cell or stands between two."""
    if all(line.quoted for line in lines):
        return _unspaced([line.cells for line in lines])
    if separator := next((line.separator for line in lines if line.separator), None):
        table = [list(map(cell_of, line.typed.split(separator))) for line in lines]
        is_aligned = len(set(map(len, table))) == 1 and all(line.separator in (separator, None) for line in lines)
        return _trimmed(table) if is_aligned else [line.cells for line in lines]
    if all(len(line.fields) == 1 for line in lines) or any(line.listed for line in lines) or _are_spaced(lines):
        return [line.cells for line in lines]
    drawn = textwrap.dedent("\n".join(line.typed.strip(",;\t") for line in lines)).split("\n")
    rows = _unspaced([list(line.rstrip()) for line in drawn])
    # Editors drop the spaces that end a row. But a row that is one cell short has more likely lost a cell.
    is_whole = min(map(len, drawn)) >= max(len(line.rstrip()) for line in drawn)
    width = max(map(len, rows)) if is_whole else usual(map(len, rows))
    return [row + [BLANK] * (width - len(row)) * (is_whole or len(row) < width - 1) for row in rows]


def _are_spaced(lines: Sequence[Line]) -> bool:
    """Whether spaces stand between the cells: the paths have a symbol, or else the gaps are all alike."""
    fields = {field for line in lines for field in line.fields}
    if not all(_NUMBER.fullmatch(field) or re.fullmatch(r".|-?\w+|-?\d+\.\d+", field) for field in fields):
        return False
    gaps = {tuple(re.findall(" +", line.typed.strip(PADDING))) for line in lines}
    has_paths = any(field == "." or field[0].isdigit() for field in fields) or {"*", "O"} <= set(map(str.upper, fields))
    return has_paths or (len(gaps) == 1 and len({*gaps.pop()}) == 1)


def _trimmed(table: list[list[str]]) -> list[list[str]]:
    used = [at for at, column in enumerate(zip(*table, strict=True)) if set(column) != {BLANK}]
    for edge, is_cut in (used[0], used[0] > 0), (used[-1], used[-1] < len(table[0]) - 1):
        if is_cut and [row[edge] for row in table].count(BLANK) > 1:
            raise InputError("An empty column beside the grid may be paths. Remove it, or give the paths a symbol.")
    return [row[used[0] : used[-1] + 1] for row in table]


def _unspaced(rows: list[list[str]]) -> list[list[str]]:
    gaps = {cell for row in rows for cell in row[1::2]}
    return [row[::2] for row in rows] if gaps in ({BLANK}, {","}) and max(map(len, rows)) > 3 else rows


def halved(rows: list[list[str]]) -> list[list[str]] | None:
    """Of a drawing that makes its cells square by giving each two characters; None if this is no such drawing."""
    symbols = {cell for row in rows for cell in row}
    if len(rows[0]) % 2 or len(rows[0]) < 6 or (BLANK not in symbols and "".join(symbols).isascii()):
        return None
    pairs = [list(zip(row[::2], row[1::2], strict=True)) for row in rows]
    is_doubled = all(a == b or (BLANK in (a, b) and max(a, b).isalpha()) for row in pairs for a, b in row)
    return [list(map(max, row)) for row in pairs] if is_doubled and symbols != {rows[0][0]} else None
