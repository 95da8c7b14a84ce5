"""What can be written on a card or in a table's cell. It says what things mean, never how they look."""

from typing import NamedTuple, Self

from alcs.maze.neighbours import tile_sets
from alcs.maze.senses import Tile
from alcs.world.domain import NOTHING, Action, Domain, Offset, Pattern

MIDDLE: Offset = (0, 0)  # of a glyph
_SURE = 1 - 1e-9


class Text(NamedTuple):
    words: str
    strong: bool = False
    quiet: bool = False


class Glyph(NamedTuple):
    """A pattern: a picture of the agent's neighbours where the attributes are such, and a short list elsewhere."""

    domain: Domain
    pattern: Pattern
    caption: str = ""
    effect: bool = False
    alias: str = ""  # the letters of an aliased perception
    chances: tuple[tuple[int, float], ...] = ()  # for the attributes whose value is only the likeliest
    partial: bool = False  # an expectation that is drawn as a condition is: what it leaves open is not foreseen

    @property
    def is_turned(self) -> bool:
        """Whether its top is ahead of the agent, and not north. Only an agent with a heading senses its own cell."""
        return any(each.offset == MIDDLE for each in self.domain.attributes)

    @property
    def squares(self) -> dict[Offset, Tile]:
        """By place. The middle is there only if it says something, and the agent stands on a path as a rule."""
        if not self.domain.is_spatial:
            return {}
        sets = zip(self.domain.relevant, tile_sets(self.domain, self.pattern), strict=True)
        squares = {each.offset: tiles for each, tiles in sets if each.offset}
        own = squares.get(MIDDLE, Tile.PATH)
        if Tile.PATH in own or (self.effect and not own):
            squares.pop(MIDDLE, None)
        return squares

    @property
    def lines(self) -> tuple[str, ...]:
        """All that the squares do not show, such as "row 0 to 2" or "coin 1 heads". A list is never empty."""
        domain, chances = self.domain, dict(self.chances)
        unsaid = domain.split(NOTHING if self.effect else domain.anything)
        lines = tuple(
            f"{each.word} {domain.value_words(at, values)}"
            + (f" ({min(round(100 * chances[at]), 99)}%)" if chances.get(at, 1) < _SURE else "")
            for at, (each, values) in enumerate(zip(domain.attributes, domain.split(self.pattern), strict=True))
            if values != unsaid[at] and not (domain.is_spatial and each.offset)
        )
        return lines if lines or domain.is_spatial else ("no change" if self.effect else "anything",)

    @property
    def agent(self) -> str:
        """The sign for the agent, in the middle."""
        return "▲" if self.is_turned else "●"

    @property
    def top_words(self) -> str:
        return "what lies ahead of it at the top" if self.is_turned else "north at the top"


class Moves(NamedTuple):
    """Actions taken one after the other; none stands for one drawn at random."""

    actions: tuple[Action, ...]
    caption: str = ""


class Badge(NamedTuple):
    """A tag that ties a card to a place in the maze: an alias's letters, or a number."""

    tag: str
    pointer: str = ""  # the way that an agent with a heading faces there


class Expectation(NamedTuple):
    """One outcome that a rule expects."""

    glyph: Glyph
    probability: float | None = None  # None if it expects no other


Part = Text | Glyph | Moves | Badge
Row = tuple[Part, ...]


class TableRow(tuple[Part, ...]):
    """A row whose parts line up with those of the next ones. It ends in so many figures; a heading begins a table."""

    figures: int
    is_heading: bool

    def __new__(cls, parts: Row, figures: int = 0, is_heading: bool = False) -> Self:
        made = super().__new__(cls, parts)
        made.figures, made.is_heading = figures, is_heading
        return made
