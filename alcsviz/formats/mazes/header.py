"""The lines beside a grid that set something: `moves 4`, `wrap` and notes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from alcs.errors import InputError
from alcs.maze.senses import COUNT_WORDS, HEADING, MoveSet

NEARLY_WRAP = re.compile(r"wrap|\b(?:warp|wrpa|rwap|wap|wrp|torus|toroidal)\b")
_NOTE = re.compile(r'[ \t]*(?:"note: ?(.*)"|note: ?(.*?))[,;\t]*', re.IGNORECASE)  # as a spreadsheet saves it too
_COUNTS: dict[str, MoveSet] = {text: count for count, word in COUNT_WORDS.items() for text in (str(count), word)}
_GAP = r"""[\s,;:="'-]*"""  # as people type it, and as spreadsheets save it
_NAMES = "moves", "senses"
_NEAR_NAMES = *_NAMES, "actions", "directions", "neighbours"
_NAME = r"(?:move|sense|sensor)s?"
_COUNT = rf"\d+|four|eight|{HEADING}"
_SETTING = re.compile(rf"({_NAME}){_GAP}({_COUNT})s?(?:[.,]0+)?|({'|'.join(_COUNTS)}){_GAP}({_NAME})")
_AMONG_WORDS = re.compile(rf"(?:^|[^\w\s]) *{_NAME}{_GAP}(?:{_COUNT})\b")  # but not in "the agent moves 4 times"
_WRAP = re.compile(r"(no|non|un)?(?:wrap(?:s|ped|ping)?(?:around)?|toroidal|periodic)")
_DENIALS = {"no", "not", "non", "never", "without", "false", "off", "0", "none", "disabled", "n"}
_IDLE = {"this", "the", "maze", "grid", "world", "it", "is", "does", "do", "around", "at", "its", "edges", "borders"}
_IDLE |= {"and", "with", "true", "yes", "on", "1", "enabled", "y", "boundaries"}
_FOUR_MOVES = re.compile(r"^\W*(?:no diagonals?(?: moves)?|(?:moves|actions)\W+(?:(?:up|down|left|right)\W*){4})\W*$")
_LONGEST = 2000  # a spreadsheet pads the line to the width of the grid
_REMARK = "If the line is only a remark, begin it with 'note:'."


@dataclass
class Header:
    settings: dict[str, Any] = field(default_factory=dict)  # of wrap, moves and senses
    notes: dict[int, str] = field(default_factory=dict)  # by line

    def takes(self, line: str, number: int) -> bool:
        """Whether the line is one of these, in which case it is noted."""
        if note := _NOTE.fullmatch(line):
            self.notes[number] = note[2] or (note[1] or "").replace('""', '"')
            return True
        if len(line) > _LONGEST:
            return False
        text = _FOUR_MOVES.sub("moves 4", line.lower())
        others = [word for word in _words(_SETTING.sub(" ", text)) if word != "and"]
        wrap = _wrap_in(others)
        if wrap is not None or (_SETTING.search(text) and not others):
            for found in _SETTING.finditer(text):
                name = "moves" if (found[1] or found[4])[0] == "m" else "senses"
                self._set(name, _count(name, found[2] or found[3], number), number)
            if wrap is not None:
                self._set("wrap", wrap, number)
            return True
        if _AMONG_WORDS.search(text) or _is_misspelt(text):
            raise InputError(
                f"Line {number}, {line.strip()[:40]!r}, leaves the moves or the senses open. "
                f"Put 'moves 4' or 'senses 4' on a line of its own above the grid. {_REMARK}"
            )
        return False

    def _set(self, name: str, value: object, number: int) -> None:
        if (before := self.settings.setdefault(name, value)) != value:
            if name == "wrap":
                raise InputError(f"Line {number} contradicts an earlier line on whether the maze wraps around.")
            raise InputError(f"Line {number} gives {value} {name}, but {before} were given before.")


def wrap_doubt(words: Mapping[int, str], usually: bool) -> str:
    """A sentence on the first of these lines that may speak against what the notation usually does, if any."""
    for number, text in words.items():
        if NEARLY_WRAP.search(text.lower()) and (not usually or _DENIALS & set(_words(text.lower()))):
            return f"Line {number}, {text[:40]!r}, leaves open whether the maze wraps around."
    return ""


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"n['’]?t\b", " not", text))


def _wrap_in(words: list[str]) -> bool | None:
    """From "wrap", "wrap: false", "it does not wrap around" and the like."""
    denials = sum(word in _DENIALS for word in words)
    match [word for word in words if word not in _IDLE | _DENIALS]:
        case [word] if found := _WRAP.fullmatch(word):
            return (denials + bool(found[1])) % 2 == 0
    return None


def _count(name: str, text: str, number: int) -> MoveSet:
    if (name, text) == ("moves", HEADING):
        return HEADING
    if text not in _COUNTS:
        allowed = "8 or 4" + f", or {HEADING}" * (name == "moves")
        raise InputError(f"Line {number} gives {text[:20]} as the number of {name}, which must be {allowed}. {_REMARK}")
    return _COUNTS[text]


def _is_misspelt(text: str) -> bool:
    """Such as "mvoes 4", "moves for", "actions 4" or "moves N E S W"."""
    match re.findall(r"\w+", text):
        case [name, count]:
            is_count = count in (*_COUNTS, HEADING)
            return name in _NAMES or (is_count and bool(get_close_matches(name, _NEAR_NAMES, cutoff=0.75)))
        case [name, *rest]:
            return name in _NAMES and all(len(word) < 3 for word in rest)
    return False
