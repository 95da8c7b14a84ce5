"""Legends, which say what the symbols of a grid mean, as users write them."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from alcs.errors import InputError, pick
from alcs.maze.senses import Tile

Legend: TypeAlias = Mapping[str, Tile]
GivenLegend: TypeAlias = str | Mapping[Any, str]

BLANK = " "  # the symbol of a space, and of an empty cell in a table
LINE = "line"  # the symbol of a thin wall
MEANINGS = {
    tile.word: tile
    for tile in (Tile.WALL, Tile.PATH, Tile.FOOD, Tile.START, Tile.PIT, Tile.SECOND_WALL, Tile.SECOND_FOOD)
}
_OTHER_WORDS = {
    Tile.WALL: "obstacle barrier block blocked impassable solid rock",
    Tile.PATH: "free open empty floor corridor passage passageway pathway road walkable passable frozen safe",
    Tile.FOOD: "goal exit target finish end destination cheese treasure",
    Tile.START: "starting entrance entry agent player robot mouse",
    Tile.PIT: "hole trap fire flame lava cliff hazard danger",
}
WORDS = {**MEANINGS, **{word: tile for tile, words in _OTHER_WORDS.items() for word in words.split()}}
_ENTRY = re.compile(r"(.+?)=\s*([\w -]+?)\s*(?:[,;]|$)")


def meaning_of(word: str) -> Tile | None:
    """Of a word such as "wall", "Goals" or "second_food"."""
    word = re.sub("[ _]", "-", word.strip().lower())
    return WORDS.get(word) or WORDS.get(word.removesuffix("s"))


def symbol_of(value: object) -> str:
    """Of a cell in an array or a list, where 1, 1.0 and True are one symbol."""
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return f"{value:g}" if isinstance(value, int | float) and abs(value) < 1e9 else str(value) or BLANK


def symbol_name(symbol: str) -> str:
    return "space" if symbol == BLANK else symbol


def read_legend(given: GivenLegend | None) -> dict[str, Tile]:
    """From "X=wall,O=path", or from {"X": "wall", 0: "path"}."""
    if isinstance(given, str) and _ENTRY.sub("", given).strip():
        raise InputError(f"Write a legend as SYMBOL=MEANING, such as X=wall,O=path, not '{given[:50]}'.")
    if not isinstance(given, str | Mapping | None):
        raise InputError("A legend is text such as 'X=wall,O=path', or a dict such as {0: 'wall', 1: 'path'}.")
    legend: dict[str, Tile] = {}
    for key, word in _ENTRY.findall(given) if isinstance(given, str) else (given or {}).items():
        symbol = symbol_of(key).strip()
        symbol = BLANK if symbol.lower() in ("", "space") else symbol
        tile = meaning_of(str(word)) or MEANINGS[pick("meaning", str(word), MEANINGS)]
        if legend.setdefault(symbol, tile) is not tile:
            raise InputError(f"The legend gives {symbol_name(symbol)[:20]} two meanings.")
    return legend


def legend_text(legend: Legend) -> str:
    """The reverse of `read_legend`, with the walls first."""
    entries = ((symbol, word) for word, tile in MEANINGS.items() for symbol in legend if legend[symbol] is tile)
    return ",".join(f"{symbol_name(symbol)}={word}" for symbol, word in entries)


def legend_option(legend: Legend) -> str:
    """Ready to paste into a shell."""
    text = legend_text(legend)
    if re.fullmatch(r"[\w=,.-]+", text, re.ASCII):
        return f"--legend {text}"
    quote = "'" if re.search(r'[$`!"\\]', text) else '"'  # Windows knows only the second
    return f"--legend {quote}{text}{quote}"
