"""A legend as people write it beside a grid: "1 = path, 0 = wall", "walls are X", "WALL = 1"."""

import re
from typing import NamedTuple

from alcs.maze.legend import BLANK, WORDS, meaning_of
from alcs.maze.senses import Tile
from alcsviz.formats.mazes.lines import unquoted

_NAMED = {"space": BLANK, "blank": BLANK, "dot": ".", "star": "*", "asterisk": "*", "hash": "#"}
_NAMED |= {"zero": "0", "one": "1", "two": "2", "nine": "9"}
_SYMBOL = (
    r"""(?:["'`“‘]+(?P<quoted>[^"'\n])["'`”’]+|(?<![\w.])(?P<number>-?\d{1,3})(?:['’]?s)?(?!\w|\.\d)"""
    rf"""|\b(?P<named>{"|".join(_NAMED)})(?:e?s)?\b|(?<![\w)\]])(?P<bare>[^\s,;:="'()\[\]])(?!\w))"""
)
_ARTICLE = r"(?:(?:an?|the) )?"
_NOUN = r"(?:cell|space|square|tile|point|position|location|state|area|surface)s?"
_WORD = rf"(?:(?:second[- _])?(?:{'|'.join(WORDS)}|reward)s?)"
_SECOND_WORD = rf" ?/ ?{_WORD}| or {_WORD}| {_WORD}(?! *[=:])"
_LEAD = rf"(?P<denial>not |no |non-|un)?{_ARTICLE}(?:\w+ \((?=\w+\))|on )?"  # as in "white (path)" and "on fire"
_MEANING = rf"""["']?\b{_LEAD}(?P<meaning>{_WORD}(?:{_SECOND_WORD})?)(?:[ _]{_NOUN})?\b["']?"""
_VERBS = r"is|are|means?|represents?|denotes?|marks?|indicates?|stands? for|for|as"
_LINK = rf"""(?:(?P<strong> *(?:==?|=>|-+>|→) *| +(?:{_VERBS}) +)|[ \t]*[-–—:,;(|][ \t]*|[ \t]+)"""
_STOP = r" *(?:$|[,;.)(|/}\t]|\*/|(?:and|or|while|with)\b)"
_END = rf"(?={_STOP}| +(?:\S{{1,3}}|\w+ *[=:].*|{_WORD} \S)(?:[\s=:]|$))"
_FORWARD = re.compile(f"{_SYMBOL}{_LINK}{_MEANING}{_END}", re.IGNORECASE)
_BACKWARD = re.compile(f"{_MEANING}{_LINK}{_SYMBOL}(?: +#.*)?{_END}", re.IGNORECASE)
_ANY_MEANING = re.compile(rf"{_SYMBOL} *= *(?=[^\W\d_]{{2}}[\w ]*(?:$|[,;)]))", re.IGNORECASE)
_ANY_SYMBOL = re.compile(_SYMBOL, re.IGNORECASE)
_WALKING = re.compile(r"walk|travers|\b(?:move|go|pass|open|free|cell)", re.IGNORECASE)
_OPPOSITES = {Tile.WALL: Tile.PATH, Tile.PATH: Tile.WALL}
_HEADING = re.compile(r"\b(?:legend|key|symbols|where|and|here|define|const|static|final|int|char)\b", re.IGNORECASE)


class LegendLine(NamedTuple):
    meanings: list[tuple[str, Tile]]
    unclear: set[str]  # the symbols that it explains in words which we do not know
    is_whole: bool  # it says nothing else


def read_legend_line(line: str) -> LegendLine:
    text = re.sub(r'"([^"]*[ =][^"]+|[^"]+[ =])"(?=[,;\t]|$)', r"\1", unquoted(line))  # a spreadsheet's cells
    readings = (_read(text, form) for form in (_FORWARD, _BACKWARD))
    meanings, is_whole = max(readings, key=lambda each: (len(each[0]), each[1]))
    unclear = set(map(_symbol, _ANY_MEANING.finditer(text))) - {symbol for symbol, _ in meanings}
    return LegendLine(meanings, unclear, is_whole and not unclear)


def hinted_at(line: str) -> set[str]:
    """The symbols that a line may be explaining: it names both 0 and 1, or it speaks of walls or of walking."""
    digits = set(re.findall(r"(?<![\w.])([01])(?:'?s)?\b(?!\.\d)", re.sub(r"^\W*\w+ 1\b", "", line), re.ASCII))
    has_walls = any(meaning_of(word) is Tile.WALL for word in re.findall(r"\w+", line))
    named = set(map(_symbol, _ANY_SYMBOL.finditer(line))) - set("#.-") if has_walls else set()
    return named | ({"0", "1"} if len(digits) == 2 or (digits and _WALKING.search(line)) else set())


def _read(text: str, form: re.Pattern[str]) -> tuple[list[tuple[str, Tile]], bool]:
    """Without "=" or a verb, a symbol and a word may well be part of a title, unless the line has no more or others."""
    pairs = [(found, tile) for found in form.finditer(text) if (tile := _tile(found))]
    is_whole = bool(pairs) and not re.search(r"\w", _HEADING.sub("", re.sub(r"\([^()]*\)", "", form.sub(" ", text))))
    if not (is_whole or len(pairs) > 1):
        pairs = [(found, tile) for found, tile in pairs if found["strong"]]
    # A comment may begin with any of these, as in "# start".
    kept = [(found, tile) for found, tile in pairs if found["strong"] or tile is Tile.WALL or not _opens_comment(found)]
    return [(_symbol(found), tile) for found, tile in kept], is_whole and len(kept) == len(pairs)


def _opens_comment(found: re.Match[str]) -> bool:
    return found.start() == 0 and bool(re.match(r"[#%*-] +\w", found[0])) and found.end() == len(found.string)


def _tile(found: re.Match[str]) -> Tile | None:
    words = re.findall(_WORD, found["meaning"], re.IGNORECASE)
    if found.re is _BACKWARD and "reward" in words[0].lower():
        return None  # "reward = 1" is an amount
    tiles = {meaning_of(word) or Tile.FOOD for word in words}
    if len(tiles) > 1:
        return None
    return _OPPOSITES.get(tiles.pop()) if found["denial"] else tiles.pop()


def _symbol(found: re.Match[str]) -> str:
    return found["quoted"] or found["number"] or found["bare"] or _NAMED[found["named"].lower()]
