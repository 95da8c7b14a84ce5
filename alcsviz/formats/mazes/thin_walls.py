"""Mazes whose walls are lines between the cells. Each stretch of wall, each corner and each doorway becomes a cell."""

import re
import textwrap
from math import gcd

from alcs.errors import InputError
from alcs.maze.legend import BLANK, LINE
from alcs.maze.rows import check_size
from alcsviz.formats.mazes.finding import Found
from alcsviz.formats.mazes.lines import PADDING, UNQUOTE, check_height

_BOX_DRAWING = str.maketrans(
    {chr(code): "+" for code in range(0x2500, 0x2580)} | dict.fromkeys("─━═", "-") | dict.fromkeys("│┃║", "|")
)
_BEAM = re.compile(r" *\+(?:[-+| ]|(?<!\w)\w(?!\w))*[-+]")  # a line of corners, with doorways that may be marked
_ROOF = re.compile(r"[ ._]*_[ ._]*")
_MOST_LINES = 4  # for a row of cells


def find_thin_walls(typed: list[str]) -> Found | None:
    """None if the lines draw no such maze."""
    if "|" not in (text := "\n".join(typed).translate(_BOX_DRAWING | UNQUOTE)):
        return None
    check_height(len(typed) // _MOST_LINES)
    lines = [line.lstrip(",;\t").rstrip(PADDING) for line in text.split("\n")]
    if post := re.search(r"([o.*])--+\1", text):  # as Micromouse has them
        lines = [line.replace(post[1], "+") if set(line) <= set(f"- {post[1]}") else line for line in lines]
    beams = [at for at, line in enumerate(lines) if _BEAM.fullmatch(line)]
    floors = [at for at, line in enumerate(lines) if "|" in line and "_" in line]
    if len(beams) > 1:
        first, last = beams[0], beams[-1]
    elif floors and (roofs := [at for at, line in enumerate(lines[: floors[0]]) if _ROOF.fullmatch(line)]):
        first, last = roofs[-1], floors[-1]
    else:
        return None
    for at in (*range(first), *range(last + 1, len(lines))):
        if re.fullmatch(r" *\|.*\||[-+| ]*\+[-+| ]*", lines[at]):
            raise InputError(f"Line {at + 1} lies outside the outer wall: the maze may have been cut short.")
    numbers = [at + 1 for at in range(first, last + 1) if lines[at]]
    block = textwrap.dedent("\n".join(lines[number - 1] for number in numbers)).split("\n")
    width = max(map(len, block))
    block = [line.ljust(width) for line in block]
    rows = _between_beams(block, numbers) if len(beams) > 1 else _over_floors(block, numbers)
    prose = [at + 1 for at, line in enumerate(lines) if line and not first <= at <= last]
    return Found(rows, prose, "Thin walls became cells of their own.")


def _spans(posts: list[int], length: int) -> list[slice]:
    """The lines of wall and the rooms between them in turn, if the posts stand at equal distances; else nothing."""
    pitch = gcd(length - 1, *posts)
    if pitch < 2:
        return []
    return [each for at in range(0, length, pitch) for each in (slice(at, at + 1), slice(at + 1, at + pitch))][:-1]


def _between_beams(block: list[str], numbers: list[int]) -> list[list[str]]:
    across = _columns(block, "+|", numbers)
    down = _spans([at for at, line in enumerate(block) if "+" in line or "-" in line], len(block))
    if len(across) == len(down) == 3:  # a mere frame round a grid
        return [list(line[1:-1]) for line in block[1:-1]]
    if not down:
        raise InputError(f"From line {numbers[0]} on, the lines of wall are not all the same distance apart.")
    check_size(len(down), len(across))
    rows = [[_cell([line[part] for line in block[lines]], numbers[lines.start]) for part in across] for lines in down]
    walls = {cell for at, row in enumerate(rows) for cell in (row[::2] if at % 2 else row)}
    return [row[1::2] for row in rows[1::2]] if walls == {LINE} else rows  # with no doorway it is a ruled table


def _columns(block: list[str], posts: str, numbers: list[int]) -> list[slice]:
    by_line = [[at for at, symbol in enumerate(line) if symbol in posts] for line in block]
    if across := _spans([at for each in by_line for at in each], len(block[0])):
        return across
    pitch = max((gcd(*each) for each in by_line if len(each) > 2), default=0) or len(block[0])
    odd = numbers[next((line for line, each in enumerate(by_line) if any(at % pitch for at in each)), 0)]
    raise InputError(f"The walls on line {odd} do not line up with the others. Give every cell the same width.")


def _cell(parts: list[str], number: int) -> str:
    drawn = set("".join(parts)) - {BLANK}
    marks = drawn - set("+-|_")
    if len(marks) > 1:
        raise InputError(f"Line {number} has {''.join(parts).strip()[:20]!r} in one cell. Give each cell one symbol.")
    return marks.pop() if marks else LINE if drawn else BLANK


def _over_floors(block: list[str], numbers: list[int]) -> list[list[str]]:
    """Here a line holds a row of rooms and, as underscores, the walls below them."""
    block = [line.replace(".", BLANK) for line in block]
    across = _columns(block, "|", numbers)
    check_size(2 * len(block) - 1, len(across))
    rows = []
    for number, line in zip(numbers, block, strict=True):
        rows.append([_cell([line[part].replace("_", BLANK)], number) for part in across])
        rows.append([BLANK if at % 2 and "_" not in line[part] else LINE for at, part in enumerate(across)])
    return rows[1:]
