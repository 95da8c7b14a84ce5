"""Graphviz's HTML labels as boxes of known size, so that a page can be composed before Graphviz sees it.

Every box is a table of fixed size. A font that is wider than expected spills a little but never shifts the page.
"""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from alcsviz.diagrams.ground import shade
from alcsviz.diagrams.palette import INK
from alcsviz.diagrams.typeface import TYPEFACE, Typeface
from alcsviz.text import legible

_ARROW_FONT = "DejaVu Sans,Segoe UI Symbol,Menlo"  # Arial lacks the diagonal ones
_SLACK = 1.06
# Graphviz sets a styled line on another baseline than a plain one, by a distance that depends on the font.
# This is a hair space, since Graphviz 2 chokes on one of no width.
_STYLED = "<B>&#8202;</B>"


class Box(NamedTuple):
    html: str
    width: int
    height: int

    @property
    def label(self) -> str:
        return f"<{self.html}>"


def escape(words: str) -> str:
    """Graphviz expands `\\N` and the like even in HTML, and its parser trips over a lone bracket."""
    return html.escape(words).replace("\\", "\\\\").replace("]", "&#93;")


def _width(words: str, size: float, bold: bool) -> int:
    return _width_in(TYPEFACE.get(), words, size, bold)


@lru_cache(8192)  # each way to lay out a page measures the same words
def _width_in(typeface: Typeface, words: str, size: float, bold: bool) -> int:
    return ceil(typeface.width(words, bold) * size * _SLACK) + 1


def _wrapped(paragraph: str, room: int, size: float, bold: bool) -> Iterator[str]:
    """Break at spaces and, in scripts and names that have none, anywhere."""
    line = ""
    for word in re.findall(r"\s*\S+", paragraph):
        for piece in [word] if _width(word, size, bold) <= room else word:
            if line and _width(line + piece, size, bold) > room:
                yield line
                line, piece = "", piece.lstrip()
            line += piece
    yield line


def font(words: str, size: float, colour: str, bold: bool = False) -> str:
    """Graphviz drops a whole label that holds an empty element, and any fraction of a point."""
    if not words.strip():
        return ""
    body = f"<B>{escape(words)}</B>" if bold else escape(words)
    face = f' FACE="{_ARROW_FONT}"' if all("←" <= character <= "↷" for character in words) else ""
    return f'<FONT POINT-SIZE="{int(size)}" COLOR="{colour}"{face}>{body}</FONT>'


def text(
    words: str,
    size: float = 10,
    colour: str = INK,
    *,
    bold: bool = False,
    beside_bold: bool = False,
    room: int = 10_000,
    align: str = "LEFT",
) -> Box:
    paragraphs = legible(words).splitlines()
    lines = [line for each in paragraphs if each.strip() for line in _wrapped(each, room, size, bold)]
    height = ceil(size * TYPEFACE.get().line_height)
    width = max((_width(line, size, bold) for line in lines), default=1)
    spans = [
        font(line, size, shade(colour), bold).replace("</FONT>", _STYLED * beside_bold + "</FONT>") for line in lines
    ]
    rows = [[cell(span, width, height, "", align)] for span in spans or [""]]
    return table(rows, width, height * len(rows))


def cell(content: str, width: int, height: int, fill: str = "", align: str = "CENTER") -> str:
    paint = f' BGCOLOR="{fill}"' if fill else ""
    size = f'FIXEDSIZE="TRUE" WIDTH="{width}" HEIGHT="{height}"'
    return f'<TD {size} ALIGN="{align}"{paint}>{content}</TD>'


def table(rows: Iterable[Iterable[str]], width: int, height: int, spacing: int = 0, fill: str = "") -> Box:
    """`fill` shows in the `spacing` around the cells, and behind those that have none of their own."""
    paint = f' BGCOLOR="{fill}"' if fill else ""
    body = "".join(f"<TR>{''.join(cells)}</TR>" for cells in rows)
    size = f'FIXEDSIZE="TRUE" WIDTH="{width}" HEIGHT="{height}"'
    return Box(f'<TABLE BORDER="0" CELLPADDING="0" CELLSPACING="{spacing}" {size}{paint}>{body}</TABLE>', width, height)


def block(width: int, height: int, fill: str = "") -> Box:
    return table([[cell("", width, height)]], width, height, fill=fill)


def _placed(box: Box, width: int, height: int, align: str, valign: str) -> str:
    """A cell with the box in it. A fixed table takes its place from its own attributes, not from its cell's."""
    return cell(box.html.replace("<TABLE", f'<TABLE ALIGN="{align}" VALIGN="{valign}"', 1), width, height)


def padded(box: Box, width: int, height: int, align: str = "CENTER", valign: str = "MIDDLE", fill: str = "") -> Box:
    return table([[_placed(box, width, height, align, valign)]], width, height, fill=fill)


def framed(width: int, height: int, fill: str, colour: str, thickness: int, *, rounded: bool) -> Box:
    style = f'BORDER="{thickness}" COLOR="{colour}"' + ' STYLE="ROUNDED"' * rounded
    inside = cell("", 1, 1).replace("<TD", '<TD BORDER="0"')
    return Box(table([[inside]], width, height, fill=fill).html.replace('BORDER="0"', style, 1), width, height)


def row(boxes: Sequence[Box], gap: int = 0, valign: str = "MIDDLE") -> Box:
    if len(boxes) < 2:
        return boxes[0] if boxes else block(1, 1)
    height = max(box.height for box in boxes)
    widths = [box.width + gap for box in boxes[:-1]] + [boxes[-1].width]
    cells = [_placed(box, width, height, "LEFT", valign) for box, width in zip(boxes, widths, strict=True)]
    return table([cells], sum(widths), height)


def column(boxes: Sequence[Box], gap: int = 0, align: str = "LEFT") -> Box:
    if len(boxes) < 2:
        return boxes[0] if boxes else block(1, 1)
    width = max(box.width for box in boxes)
    heights = [box.height + gap for box in boxes[:-1]] + [boxes[-1].height]
    rows = [[_placed(box, width, height, align, "TOP")] for box, height in zip(boxes, heights, strict=True)]
    return table(rows, width, sum(heights))


def lines_of(widths: Sequence[int], room: int, gap: int) -> list[range]:
    """Which of a series of things go on each line."""
    lines, first, used = [], 0, 0
    for index, width in enumerate(widths):
        if index > first and used + width > room:
            lines.append(range(first, index))
            first, used = index, 0
        used += width + gap
    return [*lines, range(first, len(widths))] if widths else []


def columns_of(heights: Sequence[int], most: int) -> list[list[int]]:
    """Which of a series of things go in each column, for columns of about equal height."""
    columns: dict[int, list[int]] = {}
    done, total = 0, sum(heights)
    for index, height in enumerate(heights):
        columns.setdefault((done + height // 2) * max(most, 1) // total, []).append(index)
        done += height
    return list(columns.values())


def flow(boxes: Sequence[Box], room: int, gap: int, line_gap: int) -> Box:
    lines = lines_of([box.width for box in boxes], room, gap)
    return column([row([boxes[index] for index in line], gap, "TOP") for line in lines], line_gap)
