"""Grids that are written as lists in brackets, as Python, NumPy, JSON, Java and MATLAB write them."""

import re
from dataclasses import replace
from itertools import pairwise

from alcs.errors import InputError
from alcsviz.formats.mazes.lines import UNQUOTE, Line, as_code, cell_of, check_height, plain_lines

# An innermost pair of brackets, unless it follows a word as in "Sutton (1990)".
_LIST = re.compile(r"(?:^|(?<=[\[\](){},=:]))[ \t]*[\[({]([^\[\](){}]*)[\])}]", re.MULTILINE)
# These two look ahead at their first character, which passes over a large grid of numbers several times faster.
_CALL = re.compile(r"""(?=[ltb])\b(?:(?:list|tuple)\(\s*("[^"\n]*"|'[^'\n]*')\s*\)|b(?=['"][^'"\s]+['"]))""")
_CONSTRUCTORS = re.compile(
    r"(?m)(?=[^\d\s,;])"
    r"(?:\bvec!|\.toCharArray\(\)|\b(?:c|\w+\.append)(?=\()|(?<=[;,] )\.\.\.(?=[ ,;]*$)|(?<=\w)(?:\[\w+\])++)"
)
_BEGINS_WITH_CELL = re.compile(r"""\s*(?:["'](?![a-z][a-z]+["'])|[#.*$FGQOT019](?!\w))""")
_ONLY_CELLS = re.compile(r"\s*(?:(?:-?[\d.]+|True|False|[^\s,;])(?:[\s,;]+|$)){3,}+")
_STRING_OR_COMMENT = re.compile(r"""(?:#|//).*|"([^"\n]*)"|'([^'\n]*)'|([^\s,;"']+)""")
_LAST_COMMENT = re.compile(r"\A[ \t,;\])}]*(?:#|//).*")
_BETWEEN_LISTS = re.compile(r"(?:[\s,;\\]|\)[\s,;]*\(|(?:#|//).*)*+")


def listed_lines(text: str) -> list[Line] | None:
    """Each row of the list as a line, and the lines around it; None if the text has no list of cells."""
    if not (brackets := max(map(text.count, "[({"))):
        return None
    check_height(brackets)
    text = _CALL.sub(lambda call: call[1] or "", _CONSTRUCTORS.sub("", as_code(text)))
    found = [each for each in _LIST.finditer(text) if _holds_cells(each[1])]
    if not found:
        return None
    start, end = found[0].start(), found[-1].end()

    def line_at(position: int) -> int:
        return text.count("\n", 0, position) + 1

    lists = list(_LIST.finditer(text, start, end))
    for before, after in pairwise(lists):
        gap = _BETWEEN_LISTS.match(text, before.end(), after.start())
        if gap and gap.end() < after.start():
            raise InputError(
                f"Unexpected {text[gap.end() : after.start()].split()[0][:20]!r} between two rows, on line "
                f"{line_at(gap.end())}. Give one whole maze, with each row in its own brackets."
            )
    around = text[:start] + text[end:]
    if sum(map(around.count, "[({")) > sum(map(around.count, "])}")):
        raise InputError(f"The list is still open after line {line_at(end)}: the maze may have been cut short.")

    if len(lists) == 1 and not text[:start].rstrip().endswith(("[", "{")):
        rows = _flat_list(lists[0][1], line_at(start))
    else:
        rows = [_row(each[1], line_at(each.start(1))) for each in lists]
    head = plain_lines(_without_code(text[:start]))
    tail = plain_lines(_without_code(_LAST_COMMENT.sub("", text[end:])), line_at(end))
    return [*head, *(replace(row, listed=True) for row in rows), *tail]


def _holds_cells(content: str) -> bool:
    return bool(_BEGINS_WITH_CELL.match(content) or _ONLY_CELLS.fullmatch(content))


def _items(content: str) -> list[tuple[int, str]]:
    """Of a list with strings in it, each with the number of line breaks before it."""
    found = (each for each in _STRING_OR_COMMENT.finditer(content) if each.lastindex)
    items, breaks, position = [], 0, 0
    for each in found:
        breaks, position = breaks + content.count("\n", position, each.start()), each.start()
        items.append((breaks, each[each.lastindex or 0]))
    return items


def _row(content: str, number: int) -> Line:
    if content == content.translate(UNQUOTE) or not (items := [item for _, item in _items(content)]):
        return Line(number, " ".join(content.translate(UNQUOTE).split()))
    return Line(number, "".join(items), quoted=tuple(items[0] if len(items) == 1 else map(cell_of, items)))


def _flat_list(content: str, first: int) -> list[Line]:
    """One list for the whole grid: a string a row or, as in MATLAB, rows parted by semicolons or line breaks."""
    items = _items(content) if content.lstrip().startswith(("'", '"')) else []
    if any(len(cell_of(item)) > 1 for _, item in items):
        check_height(len(items))
        return [Line(first + breaks, item, quoted=tuple(item)) for breaks, item in items if item]
    check_height(content.count(";"))
    lines = plain_lines(content.replace(";", "\0"), first)
    return [row for line in lines for part in line.text.split("\0") if (row := Line(line.number, part)).fields]


def _without_code(text: str) -> str:
    return re.sub(r"(?m)^.*=.*|[\[\](){}]", " ", text)
