"""The first step of reading: finding a text's grid, and what the lines around it say."""

import re
import unicodedata

from alcs.errors import InputError
from alcs.maze.legend import symbol_name
from alcs.maze.senses import Tile
from alcs.maze.symbols import CONVENTIONS, MOVING_AI
from alcsviz.formats.mazes.draft import Draft
from alcsviz.formats.mazes.finding import find_grid
from alcsviz.formats.mazes.header import Header
from alcsviz.formats.mazes.legends import read_legend_line, speaks_of_walls
from alcsviz.formats.mazes.lines import PADDING, check_height, plain_lines, unquoted
from alcsviz.formats.mazes.lists import listed_lines
from alcsviz.formats.mazes.objects import read_object
from alcsviz.formats.mazes.thin_walls import find_thin_walls

MAX_BYTES = 2 * 2**20  # the largest maze takes 1.6 MB as numpy.savetxt writes it
_INVISIBLE = str.maketrans("", "", "\u200b\ufe0f")  # from web pages, and after emoji
_LONGEST_LEGEND = 500
_FENCE = re.compile(r"(?m)^ *```\w* *$")  # of Markdown
_WORD = re.compile(r"[^\W\d]{3}")
_HAS_ROW = re.compile(r"""[\[{(]\s*[\[{(]|[\[{]\s*(?:\S{1,4}[, ] *){3}|^\W*["'][^"' ]{3,}["'],? *#""")


def draft_of(text: str) -> Draft:
    if len(text) > MAX_BYTES:
        raise InputError(f"The text is larger than the limit of {MAX_BYTES // 2**20} MB for a maze.")
    if "\0" in text:
        raise InputError("This is not plain text. Save the maze as text or CSV, in UTF-8.")
    typed = text.splitlines()
    if draft := read_object("\n".join(typed)):
        return draft

    # NFKC turns full-width digits into plain ones, and … back into three paths.
    kept = _FENCE.sub("", unicodedata.normalize("NFKC", "\n".join(typed)).translate(_INVISIBLE)).split("\n")
    header, legend = Header(), dict[str, Tile]()
    words: dict[int, str] = {}
    unclear: dict[str, int] = {}
    wordy = [(number, line) for number, line in enumerate(kept, 1) if len(line) > 2 and _WORD.search(line)]
    check_height(len(wordy))
    for number, line in wordy:
        if header.takes(typed[number - 1], number):
            kept[number - 1] = ""
        elif len(line.strip(PADDING)) < _LONGEST_LEGEND and not _HAS_ROW.search(line):
            said = read_legend_line(line)
            for symbol, tile in said.meanings:
                if legend.setdefault(symbol, tile) is not tile:
                    raise InputError(f"Line {number} gives {symbol_name(symbol)} a second meaning. Keep one.")
            unclear |= dict.fromkeys(said.unclear, number)
            if said.meanings or said.unclear:
                words |= {} if said.is_whole else {number: unquoted(typed[number - 1])}
                kept[number - 1] = ""

    lines = None
    if not (found := find_thin_walls(kept)):
        lines = listed_lines("\n".join(kept))
        found = find_grid(lines or plain_lines("\n".join(kept)))
    if any("\ufffd" in cell for row in found.rows for cell in row):
        raise InputError("Some symbols of the grid are not in UTF-8. Save the file again, and choose UTF-8.")

    words |= {number: unquoted(typed[number - 1]) for number in found.prose}
    code = r"[=\[\](){}`]" if lines else r"=\W*$"
    notes = {at: each for at, each in words.items() if any(map(str.isalnum, each)) and not re.search(code, each)}
    return Draft(
        found.rows,
        header.settings,
        legend,
        header.marks,
        "\n".join(each for _, each in sorted((notes | header.notes).items())),
        found.remark,
        {} if found.is_moving_ai else words | {number: f"note: {each}" for number, each in header.notes.items()},
        unclear,
        {symbol: number for number, each in words.items() for symbol in speaks_of_walls(each[:_LONGEST_LEGEND])},
        [MOVING_AI] if found.is_moving_ai else CONVENTIONS,
    )
