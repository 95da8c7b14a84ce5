"""All that the words beside a grid say, which are taken out so that only the grid is left to be found."""

import re
from collections import Counter
from dataclasses import dataclass, field

from alcs.errors import InputError
from alcs.maze.grid import Cell
from alcs.maze.legend import meaning_of, symbol_name
from alcs.maze.senses import SYMBOLS, Tile
from alcsviz.formats.mazes.header import Header
from alcsviz.formats.mazes.legends import read_legend_line
from alcsviz.formats.mazes.lines import PADDING, check_height, unquoted
from alcsviz.formats.mazes.positions import OTHER_COUNTING, read_positions, speaks_of_a_position

LONGEST_WORDS = 500
_WORDY = re.compile(r"[^\W\d]{3}|^ *[SG] *=|\d[^\x00-\u2e7f]{2}")
_SMALL_WORD = re.compile(r"[a-z]{3}")
_HAS_ROW = re.compile(
    r"""[\[{(]\s*[\[{(]\s*(?:[^\s\])]{1,4}[, ] *){2}|[\[{]\s*(?:[^\s\])]{1,4}[, ] *){2}\S|^\W*["'][^"' ]{3,}["'],? *#"""
)
_SEVERAL = re.compile(r"\s*(\w+(?: *[,;\t] *\w+)+) *= *(.*)")
_OPENING_QUOTES = re.compile(r"""^[\s"]*\w+ *= *r?["']{3,}+(?=[^\s\\])""")


@dataclass
class Beside:
    """The lines are known by their numbers."""

    header: Header = field(default_factory=Header)
    legend: dict[str, Tile] = field(default_factory=dict)
    unclear: dict[str, int] = field(default_factory=dict)  # the line that explains a symbol in unknown words
    words: dict[int, str] = field(default_factory=dict)  # what was taken out, though it was not wholly understood
    positions: dict[int, list[tuple[Cell, Tile]]] = field(default_factory=dict)  # none where they are in doubt

    def take_from(self, lines: list[str], typed: list[str]) -> list[str]:
        """What is left of the lines. `typed` are the same before any character was normalised."""
        wordy = {at: line for at, line in enumerate(lines) if len(line) > 2 and _WORDY.search(line)}
        check_height(len(wordy))
        left, length = list(lines), _row_length(lines, wordy)
        symbols = set("#.019SFGEH" + PADDING).union(*(line for at, line in enumerate(lines[:1000]) if at not in wordy))
        for at, line in wordy.items():
            row, side = line[:length], line[length:]
            if side[:1] in PADDING and _SMALL_WORD.search(side) and _is_row(row.strip(PADDING), symbols):
                left[at] = row
                if not self._takes(side := side.strip(PADDING), side, at + 1):
                    self.words[at + 1] = side
            elif self._takes(line, typed[at], at + 1):
                left[at] = ""
            else:
                left[at] = _in_symbols(_OPENING_QUOTES.sub("", line))
        if any(OTHER_COUNTING.search(line[:LONGEST_WORDS]) for line in wordy.values()):
            self.positions = {number: [] for number in self.positions}
        return left

    def _takes(self, line: str, typed: str, number: int) -> bool:
        if self.header.takes(typed, number):
            return True
        if len(line := line.strip(PADDING)) > LONGEST_WORDS or _HAS_ROW.search(line):
            return False
        line = _one_by_one(unquoted(line))
        marks = read_positions(line)
        is_legend, is_whole = (False, True) if marks else self.take_legend(line, number)
        if marks or (not is_legend and speaks_of_a_position(line)):
            self.positions[number] = marks
        elif not is_legend:
            return False
        if not is_whole:
            self.words[number] = unquoted(typed)
        return True

    def take_legend(self, line: str, number: int) -> tuple[bool, bool]:
        """Whether the line explains a symbol, and whether it does nothing else."""
        said = read_legend_line(line)
        for symbol, tile in said.meanings:
            if self.legend.setdefault(symbol, tile) is not tile:
                raise InputError(f"Line {number} gives {symbol_name(symbol)} a second meaning. Keep one.")
        self.unclear |= dict.fromkeys(said.unclear, number)
        return bool(said.meanings or said.unclear), said.is_whole


def _row_length(lines: list[str], wordy: dict[int, str]) -> int:
    """In characters, as most of the lines without small words have it, or else the first word of the others."""
    if any("[" in line or "{" in line for line in lines[:1000]):
        return 0
    bare = (line for line in lines[:1000] if line.strip(PADDING) and not _SMALL_WORD.search(line))
    lengths = Counter(len(line.rstrip(PADDING)) for line in bare)
    lengths = lengths or Counter(len(found[0]) for line in wordy.values() if (found := re.match(r" *\S+(?=  )", line)))
    return max(lengths, key=lengths.__getitem__, default=0)


def _is_row(text: str, symbols: set[str]) -> bool:
    known = sum(symbol in symbols for symbol in text)
    return len(text) > 2 and known >= 0.75 * len(text) and not re.search("[a-z]{2}|[=:]", text)


def _one_by_one(line: str) -> str:
    """From "WALL, PATH = 0, 1", "WALL = 0, PATH = 1"."""
    if several := _SEVERAL.fullmatch(line):
        names, values = re.findall(r"\w+", several[1]), re.findall(r"""\([^()]*\)|'.'|"."|[^\s,;]+""", several[2])
        if len(names) == len(values):
            return ", ".join(f"{name} = {value}" for name, value in zip(names, values, strict=True))
    return line


def _in_symbols(line: str) -> str:
    """A row whose cells are words such as "wall" and "goal" gets our symbols."""
    tiles = [meaning_of(word.strip('"')) for word in re.split(r"[,;\s]+", line[:5000].strip(PADDING))]
    is_row = len(tiles) > 2 and all(tiles)
    return ",".join(SYMBOLS[tile] for tile in tiles if tile) if is_row else line
