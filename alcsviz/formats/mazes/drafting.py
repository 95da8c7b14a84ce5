"""The first step of reading: finding a text's grid, and what the lines around it say."""

import re
import unicodedata

from alcs.errors import InputError
from alcs.maze.symbols import CONVENTIONS, MOVING_AI, OURS
from alcsviz.formats.mazes.beside import LONGEST_WORDS, Beside
from alcsviz.formats.mazes.draft import Draft
from alcsviz.formats.mazes.finding import check_edges, find_grid
from alcsviz.formats.mazes.legends import hinted_at
from alcsviz.formats.mazes.lines import plain_lines, unquoted
from alcsviz.formats.mazes.lists import listed_lines
from alcsviz.formats.mazes.objects import read_object
from alcsviz.formats.mazes.thin_walls import find_thin_walls

MAX_BYTES = 2 * 2**20  # the largest maze takes 1.6 MB as numpy.savetxt writes it
_INVISIBLE = str.maketrans("", "", "\u200b\ufe0f")  # from web pages, and after emoji
_FENCE = re.compile(r"(?m)^ *```\w* *$")  # of Markdown


def draft_of(text: str) -> Draft:
    if len(text) > MAX_BYTES:
        raise InputError(f"The text is larger than the limit of {MAX_BYTES // 2**20} MB for a maze.")
    if "\0" in text:
        raise InputError("This is not plain text. Save the maze as text or CSV, in UTF-8.")
    typed = text.splitlines()
    if draft := read_object("\n".join(typed)):
        return draft

    # NFKC turns full-width digits into plain ones, and … back into three paths.
    plain = _FENCE.sub("", unicodedata.normalize("NFKC", "\n".join(typed)).translate(_INVISIBLE)).split("\n")
    beside, lines = Beside(), None
    kept = beside.take_from(plain, typed)
    if not (found := find_thin_walls(kept)):
        lines = listed_lines("\n".join(kept))
        found = find_grid(lines or plain_lines("\n".join(kept)))
        check_edges(found, kept)
    symbols = {cell for row in found.rows for cell in row}
    if any("\ufffd" in symbol for symbol in symbols):
        raise InputError("Some symbols of the grid are not in UTF-8. Save the file again, and choose UTF-8.")

    marked = beside.header.notes
    if not OURS.explains(symbols):  # the notes that we write may hold anything, but they stand beside our notation
        marked = {at: note for at, note in marked.items() if not beside.take_legend(note[:LONGEST_WORDS], at)[1]}
    words = {number: unquoted(typed[number - 1]) for number in found.prose} | beside.words
    code = r"[=\[\](){}`]" if lines else r"=\W*$"
    notes = {at: each for at, each in words.items() if any(map(str.isalnum, each)) and not re.search(code, each)}
    rows = {line.number for line in lines or () if line.listed}
    hints = {at: hinted_at(each[:LONGEST_WORDS]) for at, each in words.items() if at not in rows and "[" not in each}
    unused = (_left_out(number, typed) for number, marks in beside.positions.items() if not marks)
    return Draft(
        found.rows,
        beside.header.settings,
        beside.legend,
        [mark for marks in beside.positions.values() for mark in marks],
        "\n".join(each for _, each in sorted((notes | marked).items())),
        " ".join([found.remark, *unused]).strip(),
        words | {number: f"note: {each}" for number, each in marked.items()},
        beside.unclear,
        {symbol: number for number, symbols in hints.items() for symbol in symbols},
        [MOVING_AI] if found.is_moving_ai else CONVENTIONS,
    )


def _left_out(number: int, typed: list[str]) -> str:
    return f"Line {number}, {typed[number - 1].strip()[:40]!r}, places nothing: it is no sure (row,column) from 0."
