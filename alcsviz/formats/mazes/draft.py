"""The second step of reading: a grid of symbols becomes a maze, by what its file and the user say they mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze
from alcs.maze.legend import BLANK, LINE, Legend
from alcs.maze.rows import Rows
from alcs.maze.senses import TILES, USUAL_COUNT, MoveSet, Tile, count_words
from alcs.maze.symbols import CONVENTIONS, MOVING_AI, OURS, Convention, Interpretation, SymbolGrid, SymbolRows
from alcs.wording import cells_words, listing, sentence
from alcsviz.formats.mazes.header import wrap_doubt

OUR_NOTATION = "Read in our notation."
_TILE_WORDS = {Tile.FOOD: "food", Tile.SECOND_FOOD: "second food", Tile.SECOND_WALL: "a second wall"}


@dataclass(frozen=True)
class MazeOptions:
    """What the user says of a maze, which overrules its file."""

    wrap: bool | None = None
    moves: MoveSet | None = None
    senses: int | None = None
    legend: Legend = field(default_factory=dict)
    marks: Sequence[tuple[Cell, Tile]] = ()

    @property
    def settings(self) -> dict[str, Any]:
        given = {"wrap": self.wrap, "moves": self.moves, "senses": self.senses}
        return {name: value for name, value in given.items() if value is not None}


NO_OPTIONS = MazeOptions()


class Reading(NamedTuple):
    maze: Maze
    words: str  # how it was read


class DoubtError(InputError):
    """There is a grid, but only the user can say what it means."""


@dataclass(frozen=True)
class Draft:
    """A grid of symbols, with all that its file says about it."""

    rows: SymbolRows
    settings: Mapping[str, Any] = field(default_factory=dict)  # of wrap, moves and senses
    legend: Legend = field(default_factory=dict)
    marks: Sequence[tuple[Cell, Tile]] = ()
    note: str = ""
    remark: str = ""  # on how the grid was found
    prose: Mapping[int, str] = field(default_factory=dict)  # the lines of words that were not understood, by number
    unclear: Mapping[str, int] = field(default_factory=dict)  # the line that explains a symbol in unknown words
    hinted: Mapping[str, int] = field(default_factory=dict)  # the line that may be explaining a symbol
    conventions: Sequence[Convention] = CONVENTIONS

    def interpret(self, options: MazeOptions = NO_OPTIONS) -> Interpretation:
        grid = SymbolGrid(self.rows)
        stated = grid.stated_in(self.legend) | grid.stated_in(options.legend)
        marked = {self._symbol(cell) for cell, tile in self.marks if tile is not Tile.WALL}
        # A slip in an option must not settle a doubt, but it may raise one.
        marked |= {self._symbol(cell) for cell, _ in options.marks} & {"1"}
        wrap = self.settings.get("wrap") if options.wrap is None else options.wrap
        found = grid.interpret(stated, wrap, marked, self.conventions)
        if found.doubt or OURS.explains(grid.counts):
            return found
        for symbol in (each for each in grid.counts if each not in stated):
            is_path = found.legend[symbol] is Tile.PATH
            if number := self.unclear.get(symbol) or (is_path and self.hinted.get(symbol)):
                doubt = f"Line {number}, {self.prose[number][:60]!r}, leaves open what {_named(symbol)} means."
                return Interpretation(grid.proposal(stated), None, doubt)
        return found

    def _symbol(self, cell: Cell) -> str:
        is_inside = 0 <= cell.row < len(self.rows) and 0 <= cell.column < len(self.rows[0])
        return self.rows[cell.row][cell.column] if is_inside else ""

    def usual_settings(self, found: Interpretation) -> dict[str, Any]:
        """Those of the notation, unless the file gives others."""
        own = found.convention or OURS
        return {"wrap": own.wraps, **({"moves": own.moves} if own.moves else {}), **self.settings}

    def doubt(self, found: Interpretation) -> str:
        """A sentence on what only the user can say, about the symbols or else about the wrap."""
        is_open = "wrap" not in self.settings and found.convention is not MOVING_AI
        return found.doubt or (wrap_doubt(self.prose, self.usual_settings(found)["wrap"]) if is_open else "")

    def sure_reading(self, name: str) -> Reading | None:
        """None if the user has something to add: a meaning, or the food that another tool's maze lacks."""
        if self.doubt(self.interpret()):
            return None
        reading = self.read(name)
        return reading if reading.maze.has(Tile.FOODS) or reading.words == OUR_NOTATION else None

    def read(self, name: str, options: MazeOptions = NO_OPTIONS, like: Maze | None = None) -> Reading:
        """Where nothing gives the moves or the senses, they are those of `like`, or else eight."""
        found = self.interpret(options)
        if found.doubt:
            raise DoubtError(found.refusal)
        if options.wrap is None and (doubt := self.doubt(found)):
            raise DoubtError(f"{doubt} Put 'wrap' or 'no wrap' on a line of its own above the grid.")
        settings = {**self.usual_settings(found), **(like.counts if like else {}), **self.settings, **options.settings}
        marks = [*self.marks, *options.marks]
        maze = Maze(Rows(found.translated(self.rows)), name=name, note=self.note, **settings)
        words = self._words(found, maze, marks, options.legend)
        try:
            return Reading(maze.placing(marks), words)
        except InputError as error:
            raise InputError(f"{error} {words * (words != OUR_NOTATION)}".strip()) from None

    def _words(self, found: Interpretation, maze: Maze, marks: list[tuple[Cell, Tile]], given: Legend) -> str:
        absent = [_named(each) for each in given if not {each, each.swapcase()} & found.legend.keys()]
        unread = {at for each, at in self.unclear.items() if each in found.legend and each not in given}
        remarks = (
            self.remark,
            f"The grid has no {listing(absent, 'or')}." * bool(absent),
            *(f"Line {at}, {self.prose[at][:40]!r}, was not understood." for at in sorted(unread)),
        )
        is_ours = all(TILES.get(symbol.upper()) is tile for symbol, tile in found.legend.items())
        if is_ours and found.convention in (OURS, None) and not (any(remarks) or self.marks):
            return OUR_NOTATION
        by_tile = {tile: [_named(each) for each in found.legend if found.legend[each] is tile] for tile in Tile}
        told = (Tile.WALL, Tile.PATH, *(tile for tile in Tile if tile > Tile.WALL))
        meanings = (f"{listing(by_tile[tile], 'or')} is {_tile_words(tile)}" for tile in told if by_tile[tile])
        source = "by the legend" if found.convention in (OURS, None) and not is_ours else ""
        source = "by the file's legend" if self.legend else source or (found.convention or OURS).words
        placed = (
            f"{_tile_words(tile)} at {cells_words(cells, 4)}"
            for tile in told
            if (cells := [cell for cell, each in marks if each is tile])
        )
        sentences: tuple[str, ...] = (
            f"Read {source}: {listing(meanings)}.",
            *remarks,
            f"It has {listing(placed)}, each as (row,column)." * bool(marks),
            sentence(
                f"the maze {'wraps' if maze.wrap else 'does not wrap'} around"
                + f", and the agent has {count_words('moves', maze.moves)}" * (maze.moves != USUAL_COUNT)
            ),
        )
        return " ".join(each for each in sentences if each)


def _named(symbol: str) -> str:
    return {BLANK: "a space", LINE: "a line"}.get(symbol, f"'{symbol}'")


def _tile_words(tile: Tile) -> str:
    return _TILE_WORDS.get(tile, f"a {tile.word}")
