"""Words as people type them: other spellings of a name, and what a misspelt one was meant to be."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from alcs.maze.senses import Direction

_COMPASS = {each.word.replace("-", ""): each.name.lower() for each in Direction}
_MEANT = {"up": "N", "down": "S", "left": "W", "right": "E", "yes": "true", "no": "false", "move": "action"}
_MEANT |= {"#": "wall", ".": "path", "f": "food", "free": "path", "empty": "path", "source": "from", "target": "to"}
_LEAST_LETTERS = 4  # in shorter words, such as NE and NW, one letter makes another word


def plain(word: str) -> str:
    """The same for all spellings of a neighbour, a move or a tile: "ne" for NE, North-East and northeast."""
    letters = word.lower().replace("-", "")
    return _COMPASS.get(letters, letters)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A question to end a message with, or nothing if no known name is near."""
    names, typed = {each.lower(): each for each in known}, word.strip().lower()[:100]
    names |= {long: names[short] for long, short in _COMPASS.items() if short in names}
    if typed not in names and _MEANT.get(typed) in names.values():
        return f" Did you mean {_MEANT[typed]}{f' or turn-{typed}' * (f'turn-{typed}' in names)}?"
    return "".join(f" Did you mean {names[each]}?" for each in get_close_matches(typed, names, n=1))


def is_slip_of(name: str, other: str) -> bool:
    """Whether two names differ just in letter case, in spacing, or by one slip of the finger in a longer word."""
    ones, others = (re.findall(r"[^\W\d_]+|\d+", each.casefold()) for each in (name, other))
    if ones and "".join(ones) == "".join(others):
        return True
    differing = [pair for pair in zip(ones, others, strict=False) if pair[0] != pair[1]]
    if len(ones) != len(others) or len(differing) != 1:
        return False
    short, long = sorted(differing[0], key=len)
    if len(long) < _LEAST_LETTERS or long.isdigit():
        return False
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    short, long = short[at:], long[at:]
    return long[1:] in (short, short[1:]) or short == long[1::-1] + long[2:]
