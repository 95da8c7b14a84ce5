"""The header lines that give a maze's moves and senses, such as `moves 4`."""

import re
from difflib import get_close_matches

from alcs.errors import InputError
from alcs.maze.senses import COUNT_WORDS
from alcsviz.formats.mazes.notations import NOTE

_COUNTS = {text: count for count, word in COUNT_WORDS.items() for text in (str(count), word)}
_GAP = r"""[\s,;:="'\ufeff-]*"""  # as people type it, and as spreadsheets save it
_NAMES = "moves", "senses"
_NEAR_NAMES = *_NAMES, "actions", "directions", "neighbours"
_NAME = r"(?:move|sense|sensor)s?"
_COUNT = r"\d+|four|eight|heading"
_SETTING = re.compile(rf"({_NAME}){_GAP}({_COUNT})(?:[.,]0+)?|({'|'.join(_COUNTS)}){_GAP}({_NAME})")
_WRAP = r"(?:no[ -]?)?wrap"
_FILLER = re.compile(rf"{_WRAP}|and|\W")
_AMONG_WORDS = re.compile(rf"(?:^|[^\w\s]) *{_NAME}{_GAP}(?:{_COUNT})\b")  # but not in "the agent moves 4 times"
_LONGEST = 2000  # a spreadsheet pads the line to the width of the grid
_REMARK = "If the line is only a remark, begin it with 'note:'."


def read_header(lines: list[str]) -> tuple[list[str], dict[str, int]]:
    """The lines without these settings, and what they say under the names `moves` and `senses`."""
    said: dict[str, int] = {}
    left = list(lines)
    for at, line in enumerate(lines):
        text = line.lower()
        if len(line) > _LONGEST or NOTE.fullmatch(line):
            continue
        if not _SETTING.search(text) or _FILLER.sub("", _SETTING.sub(" ", text)):
            if _AMONG_WORDS.search(text) or _is_misspelt(text):
                raise InputError(
                    f"Line {at + 1}, {line.strip()[:40]!r}, leaves the moves or the senses open. "
                    f"Put 'moves 4' or 'senses 4' on a line of its own above the grid. {_REMARK}"
                )
            continue
        for found in _SETTING.finditer(text):
            name, count = "moves" if (found[1] or found[4])[0] == "m" else "senses", found[2] or found[3]
            if count not in _COUNTS:
                raise InputError(
                    f"Line {at + 1} gives {count[:20]} as the number of {name}, which must be 8 or 4. {_REMARK}"
                )
            if said.setdefault(name, _COUNTS[count]) != _COUNTS[count]:
                raise InputError(f"Line {at + 1} gives {count} {name}, but {said[name]} were given before.")
        left[at] = "".join(re.findall(_WRAP, text)[:1])
    return left, said


def _is_misspelt(text: str) -> bool:
    """Such as "mvoes 4", "moves for", "actions 4" or "moves N E S W"."""
    match re.findall(r"\w+", text):
        case [name, count]:
            return name in _NAMES or (count in _COUNTS and bool(get_close_matches(name, _NEAR_NAMES, cutoff=0.75)))
        case [name, *rest]:
            return name in _NAMES and all(len(word) < 3 for word in rest)
    return False
