"""What the symbols of a grid mean: by a legend, by a known notation, or not for certain."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from alcs.errors import InputError
from alcs.maze.legend import BLANK, LINE, Legend, legend_option
from alcs.maze.senses import DIRECTIONS, SYMBOLS, TILES, Tile
from alcs.wording import listing

SymbolRows: TypeAlias = Sequence[Sequence[str]]
MAX_SYMBOLS = 16
_LEAST_BORDER = 12  # cells: in a smaller grid, any shape looks like a corridor


class Convention(NamedTuple):
    """A notation for mazes: the usual meaning of some symbols."""

    words: str  # what follows "read"
    meanings: Legend
    wraps: bool = False
    moves: int | None = None
    is_loose: bool = False  # it lists alternatives, so two symbols for one tile cannot both mean that

    def explains(self, symbols: Iterable[str]) -> bool:
        tiles = [self.meanings.get(symbol) for symbol in {each.upper() for each in symbols}]
        return None not in tiles and not (self.is_loose and len(set(tiles)) < len(tiles))


def _meanings(**symbols: Iterable[str]) -> Legend:
    return {symbol: Tile[name.upper()] for name, each in symbols.items() for symbol in each}


_SURE_PATHS = f".·{BLANK}"  # nobody draws walls with these
_UNSURE_WALLS = "XW%@+"  # unless they close the maze in, these may be hazards
_DRAWN_WALLS = *"#█▓▒■⬛🧱", *_UNSURE_WALLS, LINE.upper()
_SECOND_KINDS = _meanings(second_wall="Q", second_food="G")
OURS = Convention("in our notation", TILES)
FROZEN_LAKE = Convention("in FrozenLake's notation", _meanings(path="F", food="G", start="S", pit="H"), moves=4)
MOVING_AI = Convention("as a Moving AI map", _meanings(wall="@OTW", path=".GS"))
_WOODS = [
    Convention("in the notation of XCS and ACS2", {**_meanings(wall=wall, path=".*", food="F"), **_SECOND_KINDS}, True)
    for wall in "OT"
]
_NUMBERS = Convention("as numbers", _meanings(wall="1", path="0", food="9FGE", start="S"), is_loose=True)
_DRAWING = Convention(
    "as a drawing",
    _meanings(wall=_DRAWN_WALLS, path=f"{_SURE_PATHS}_-░□⬜", food="FGE$", start="S", pit="H"),
    is_loose=True,
)
CONVENTIONS = FROZEN_LAKE, OURS, _NUMBERS, _DRAWING, *_WOODS
_LIKELY = {
    **_DRAWING.meanings,
    **_NUMBERS.meanings,
    **_meanings(start="AP@R2🐭🤖", food="B3🧀🚩💎"),
}  # only ever proposed


class Interpretation(NamedTuple):
    """A tile for each symbol. With a `doubt`, it is only a proposal."""

    legend: Legend
    convention: Convention | None = None  # if the grid is written in one
    doubt: str = ""  # a sentence
    usual: Legend | None = None  # the reading that the doubt speaks against

    def translated(self, rows: SymbolRows) -> tuple[str, ...]:
        ours = {symbol: SYMBOLS[tile] for symbol, tile in self.legend.items()}
        return tuple("".join(map(ours.__getitem__, row)) for row in rows)

    @property
    def refusal(self) -> str:
        usual = f"\nIf the usual reading is right after all, add {legend_option(self.usual)}" if self.usual else ""
        return (
            f"{self.doubt} Say what the symbols mean, with this option if it is right (in Python, legend=…):\n"
            f"{legend_option(self.legend)}{usual}"
        )


class SymbolGrid:
    """Equally long rows of symbols, which have no meaning yet."""

    def __init__(self, rows: SymbolRows) -> None:
        self.rows = rows
        self.counts = Counter(symbol for row in rows for symbol in row)
        if len(self.counts) > MAX_SYMBOLS:
            raise InputError(f"The grid has {len(self.counts):,} different symbols, and the limit is {MAX_SYMBOLS}.")

    def stated_in(self, legend: Legend) -> dict[str, Tile]:
        """Letter case counts only where the legend has both."""
        found = {symbol: legend.get(symbol) or legend.get(symbol.swapcase()) for symbol in self.counts}
        return {symbol: tile for symbol, tile in found.items() if tile}

    def interpret(
        self,
        legend: Legend,
        wrap: bool | None = None,
        open_symbols: Collection[str] = (),
        conventions: Sequence[Convention] = CONVENTIONS,
    ) -> Interpretation:
        """The symbols that the legend leaves out have their usual meaning, if that is plausible.

        `open_symbols` are those on which the file places food or a start, and which are therefore no walls.
        """
        stated = self.stated_in(legend)
        rest = [symbol for symbol in self.counts if symbol not in stated]
        conventions = [each for each in conventions if each is not FROZEN_LAKE or each.explains(self.counts)]
        fitting = (each for symbols in (self.counts, rest) for each in conventions if each.explains(symbols))
        if (convention := next(fitting, None)) is None:
            return Interpretation(self.proposal(stated), doubt=self._unknown(rest, conventions))
        usual = {symbol: stated.get(symbol) or convention.meanings[symbol.upper()] for symbol in self.counts}
        paths = {symbol for symbol, tile in usual.items() if tile is Tile.PATH}
        has_own_paths = paths == {each for each in usual if convention.meanings.get(each.upper()) is Tile.PATH}
        if rest and convention in (_NUMBERS, _DRAWING, *_WOODS):
            doubt = self._implausible(usual, rest, bool(wrap or convention.wraps), open_symbols)
            if doubt:
                proposal = self.proposal(stated, swapping=convention is _NUMBERS and "1" in rest and "0" in rest)
                is_other = usual != proposal and bool(paths)
                return Interpretation(proposal, None, doubt, usual if is_other else None)
        return Interpretation(usual, convention if has_own_paths else None)

    def _implausible(self, usual: Legend, rest: list[str], wraps: bool, open_symbols: Collection[str]) -> str:
        """What speaks against a reading, of which `rest` are the symbols that nobody explained."""
        walls, paths = ([each for each in usual if usual[each] & sort] for sort in (Tile.WALLS, Tile.PATHS))
        if BLANK in rest and sum(usual[each] is Tile.PATH for each in paths) > 1:
            return f"Empty cell {self._place_of(BLANK)}, though paths have a symbol."
        if not paths:
            return "Read as usual, this maze would have no path."
        if not walls:
            return "Read as usual, this maze would have no wall." * any(each in rest for each in paths)
        walled, length = sum(self._border[each] for each in walls), self._border.total()
        if walls[0] in rest and walls[0].upper() in _UNSURE_WALLS and walled < 0.75 * length:
            return f"{walls[0]} may be a wall or something else, since it does not close the maze in."
        floor = {symbol for symbol in paths if usual[symbol] is Tile.PATH}
        if any(each not in rest for each in (*walls, *floor)) or floor <= set(_SURE_PATHS):
            return ""
        if set(open_symbols) & set(walls):
            return "Read as usual, this maze would have a start or its food in a wall."
        if wraps or floor & set(open_symbols):
            return ""
        if not walled:
            return "Read as usual, this maze would have a border of paths, though it does not wrap around."
        if length < _LEAST_BORDER or not any(self._border[each] for each in floor):
            return ""
        joined, corners = self._joined(usual.keys() - floor, 4), {(0, 0), (len(self.rows) - 1, len(self.rows[0]) - 1)}
        if corners <= joined and walled < 0.75 * length and self._falls_apart(usual.keys() - walls, 4):
            return "Read as usual, this maze would have a wall from corner to corner, which looks like the way through."
        if not self._falls_apart(usual.keys() - floor, 4):
            if walled <= 2 and length >= 16:
                return "Read as usual, this maze would have a border of paths, and walls that look like corridors."
            if self._falls_apart(usual.keys() - walls, 8):
                return "Read as usual, this maze would fall apart, while its walls hang together like corridors."
        return ""

    @cached_property
    def _border(self) -> Counter[str]:
        last = len(self.rows) - 1
        return Counter(
            symbol for at, row in enumerate(self.rows) for symbol in (row if at in (0, last) else (row[0], row[-1]))
        )

    def _falls_apart(self, symbols: Collection[str], moves: int) -> bool:
        return len(self._joined(symbols, moves)) < sum(self.counts[each] for each in symbols)

    def _joined(self, symbols: Collection[str], moves: int) -> set[tuple[int, int]]:
        """Of the cells with these symbols, those that can be reached from the first."""
        left = {(at, across) for at, row in enumerate(self.rows) for across, each in enumerate(row) if each in symbols}
        queue, offsets = [min(left)], [each.offset for each in DIRECTIONS[moves]]
        left -= set(queue)
        for row, column in queue:
            beside = left.intersection((row + down, column + right) for down, right in offsets)
            left -= beside
            queue += beside
        return set(queue)

    def _unknown(self, rest: list[str], conventions: Sequence[Convention]) -> str:
        """It names the symbols that stand out, with the first place of one, which may be a slip of the hand."""
        nearest = max(conventions, key=lambda each: sum(self.counts[s] for s in rest if each.explains([s])))
        known: list[str] = []
        for symbol in sorted(rest, key=lambda each: -self.counts[each]):
            known += [symbol] * nearest.explains([*known, symbol])
        first, *others = (symbol for symbol in rest if symbol not in known)
        named = "Empty cell" if first == BLANK else f"Unknown symbol {first!r}"
        more = f" The meaning of {listing(map(repr, others))} is unknown too." * bool(others)
        return f"{named} {self._place_of(first)}.{more}"

    def _place_of(self, symbol: str) -> str:
        row = next(at for at, symbols in enumerate(self.rows) if symbol in symbols)
        return f"at row {row}, column {self.rows[row].index(symbol)}"

    def proposal(self, stated: Legend, *, swapping: bool = False) -> dict[str, Tile]:
        """The likeliest reading, for a person to confirm. With `swapping`, 0 is the wall."""
        legend = {**({"0": Tile.WALL, "1": Tile.PATH} if swapping else {}), **stated}

        def give(tile: Tile, *candidates: Iterable[str]) -> None:
            free = (symbol for each in candidates for symbol in each if symbol not in legend)
            if tile not in legend.values() and (symbol := next(free, None)):
                legend[symbol] = tile

        def likely(tile: Tile) -> list[str]:
            return [symbol for symbol in common if _LIKELY.get(symbol.upper()) is tile]

        common = [symbol for symbol, _ in self.counts.most_common()]
        rim, count = self._border.most_common(1)[0]
        give(Tile.WALL, [rim] * (count >= 0.75 * self._border.total() and rim not in _SURE_PATHS), likely(Tile.WALL))
        give(Tile.PATH, likely(Tile.PATH), common)
        give(Tile.FOOD, [each for each in common if each in "Gg"], likely(Tile.FOOD))
        give(Tile.START, [each for each in likely(Tile.START) if Tile.FOOD in legend.values() or not each.isdigit()])
        give(Tile.FOOD, (each for each in reversed(common) if each.upper() not in "#QHS"))
        give(Tile.WALL, (each for each in common if each.upper() not in TILES and each[0] != "-"))
        give(Tile.START, (each for each in common if self.counts[each] == 1 and each.upper() in "OEAP"))
        others = {**_DRAWING.meanings, **_meanings(wall="OT1", path="0"), **TILES, **_meanings(pit="XF")}
        return {symbol: legend.get(symbol) or others.get(symbol.upper(), Tile.PIT) for symbol in self.counts}
