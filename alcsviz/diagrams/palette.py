"""The one visual language of the diagrams, the window, the report and the plots.

No meaning rests on hue alone: tiles differ in lightness or carry a symbol, and aliased cells carry their letter.
The hues are those of Okabe and Ito, "Color Universal Design".
"""

from typing import NamedTuple

from alcs.explain.aliasing import MARKS, Verdict
from alcs.knowledge.parts import MIDDLE, Glyph
from alcs.maze.grid import Grid, Place
from alcs.maze.senses import SYMBOLS, Tile
from alcs.world.domain import Domain, Offset, Pattern

INK = "#1f2933"
MUTED = "#5f6b76"  # secondary text
FAINT = "#b4bcc4"  # grid lines, and what a selection leaves out
PAPER = "#ffffff"
PANEL = "#f4f6f8"
ACCENT = "#0072b2"  # what the agent does; what is picked
GOOD = "#007a59"
WARNING = "#b87400"  # missing
BAD = "#c43e00"  # wrong, looping
ACCENT_TINT = "#dcecf7"
STUCK = "#f9786b"  # a cell from which the agent can get stuck
ARROW = "#00426e"  # a move on a cell: ACCENT, but dark enough for every tint
ON_DARK = {  # what stands for each of these on a dark ground: the same hue, and as much contrast
    INK: "#e7ebef", MUTED: "#a3aeb9", FAINT: "#56616c", PAPER: "#1b2026", PANEL: "#262c33",
    ACCENT: "#6cbcf0", GOOD: "#4cc79a", WARNING: "#f0b03c", BAD: "#ff9a70", ACCENT_TINT: "#214560",
}  # fmt: skip

SERIES = (
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#1f2933", "#8c6d31",
    "#7b3fd4", "#b0123e", "#86b000", "#8a939c",
)  # fmt: skip
_HEAT = "#ffffff", "#4998d5"  # one hue that only darkens, and never so far that INK is hard to read on it
# Spread out in Oklab among the tints that are light enough for INK and far from food and STUCK. Greens come last.
_ALIAS_TINTS = {
    "A": "#fae6a0", "B": "#82d7ff", "C": "#ffbecd", "D": "#c8ffeb", "E": "#c3a5ff", "I": "#d2cd8c",
    "J": "#c8af96", "K": "#ffe6ff", "L": "#9bb4e1", "M": "#ffa0ff", "N": "#ffcd28", "O": "#64faff",
    "P": "#d7c3ff", "R": "#e1a0c8", "T": "#c8d2d2", "U": "#ffb487", "V": "#ffff69", "W": "#c8b400",
    "X": "#00c3eb", "Y": "#faa005", "Z": "#aaebb9",
}  # fmt: skip


class Swatch(NamedTuple):
    """How to paint one square."""

    fill: str
    ink: str = INK
    symbol: str = ""


TILE_SWATCHES = {
    Tile.PATH: Swatch(PAPER),
    Tile.WALL: Swatch("#3e4852", PAPER),
    Tile.FOOD: Swatch("#4cc79a", INK, "F"),
    Tile.SECOND_WALL: Swatch("#75685a", PAPER, "Q"),
    Tile.SECOND_FOOD: Swatch("#a5d65c", INK, "G"),
    Tile.PIT: Swatch("#b5477f", PAPER, "H"),
    Tile.START: Swatch(PAPER, ARROW, "S"),
}
THIN_WALL = TILE_SWATCHES[Tile.WALL].fill  # between two cells
_LABEL_TINTS = {"R": "#ffc9c2", "G": "#c4ecc9", "Y": "#fbeea0", "B": "#c3e0fa"}  # red, green, yellow and blue
ANY = Swatch("#dde2e7", "#7b8691", "?")  # in a condition
UNCHANGED = Swatch("#dde2e7", "#7b8691", "=")  # in an effect
IMPOSSIBLE = Swatch(PAPER, BAD, "×")  # in a condition that contradicts itself
AGENT = Swatch(PAPER, ACCENT, "●")  # the middle of a 3 × 3 glyph
_INITIALS = {**SYMBOLS, Tile.PATH: "p", Tile.WALLS: "w", Tile.FOODS: "f"}  # for a choice of tiles


def swatch(tiles: Tile, *, effect: bool = False) -> Swatch:
    """The square for one neighbour of a perception, a condition or an effect."""
    if not tiles:
        return UNCHANGED if effect else IMPOSSIBLE
    if tiles in TILE_SWATCHES:
        return TILE_SWATCHES[tiles]
    if tiles == Tile.ANY:
        return ANY
    if tiles in (Tile.WALLS, Tile.FOODS):
        return TILE_SWATCHES[tiles & (Tile.WALL | Tile.FOOD)]
    kinds = Tile.PATH, Tile.WALLS, Tile.FOODS, Tile.PIT
    return Swatch(ANY.fill, INK, "".join(_INITIALS.get(tiles & kind, "") for kind in kinds))


def cell_swatch(grid: Grid, place: Place) -> Swatch:
    """The square for a cell of any grid, with its label if it bears one."""
    return labelled(grid[place], grid.labels.get(place.cell, ""))


def labelled(tiles: Tile, label: str) -> Swatch:
    if label and tiles is Tile.PATH:
        return Swatch(_LABEL_TINTS.get(label, ACCENT_TINT), INK, label)
    paint = swatch(tiles, effect=True)
    return paint._replace(symbol=label or paint.symbol)


def around(domain: Domain, pattern: Pattern, *, effect: bool = False) -> dict[Offset, Swatch]:
    """A glyph's squares by their place, the agent's too. A neighbour that it does not sense has none."""
    glyph = Glyph(domain, pattern, effect=effect)
    squares = {place: swatch(tiles, effect=effect) for place, tiles in glyph.squares.items()}
    return {MIDDLE: AGENT._replace(symbol=glyph.agent), **squares}


def alias_colour(letters: str) -> str:
    """The tint of the cells that `World.aliases` labels with these letters. `INK` reads on all of them.

    A verdict's mark may follow. Then only a group that the agent found keeps its tint.
    """
    if letters.endswith((MARKS[Verdict.MISSED], MARKS[Verdict.FALSE_ALARM])):
        return PAPER
    letters = letters.removesuffix(MARKS[Verdict.FOUND])
    alphabet = "".join(_ALIAS_TINTS)  # longer labels take the same tints again, each round one further on
    return _ALIAS_TINTS[alphabet[(sum(alphabet.find(letter) + 1 for letter in letters) - 1) % len(alphabet)]]


def heat(share: float) -> str:
    """The shade of a value, by its share of the scale."""
    low, high = (bytes.fromhex(each[1:]) for each in _HEAT)
    return "#" + bytes(round(one + share * (other - one)) for one, other in zip(low, high, strict=True)).hex()


def grey(colour: str) -> str:
    """Of the same lightness (Rec. 601), as a printer without colour would show it."""
    red, green, blue = bytes.fromhex(colour[1:])
    return "#" + f"{round(0.299 * red + 0.587 * green + 0.114 * blue):02x}" * 3
