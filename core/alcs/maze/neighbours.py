"""A maze's domain: the neighbours that the agent senses and moves to, and how people speak of them."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from alcs.maze.senses import COUNT_WORDS, DIRECTIONS, HEADING, SYMBOLS, MoveSet, Tile
from alcs.wording import listing
from alcs.world.domain import Action, Attribute, Domain, Pattern, coins
from alcs.world.terms import MAZE_TERMS

if TYPE_CHECKING:
    from alcs.maze.grid import Pose

HERE = "here"  # the attribute for the agent's own cell, which it senses only with a heading
_TABLE_2 = ("N", "S", "W", "E", "NE", "SE", "NW", "SW")  # of Landau and Sigaud, whose conditions go in this order too:
_CATEGORIES = (Tile.PATH, Tile.FOODS, Tile.WALLS, Tile.PIT)
_BEARINGS = {  # clockwise, like the directions; each with the words that place a tile there
    "ahead": "ahead",
    "ahead-right": "ahead-right",
    "right": "to the right",
    "behind-right": "behind-right",
    "behind": "behind",
    "behind-left": "behind-left",
    "left": "to the left",
    "ahead-left": "ahead-left",
}
_NAMES = {  # in the order in which they are told; singular and plural
    Tile.FOODS: ("food", "food"),
    Tile.FOOD: ("food", "food"),
    Tile.SECOND_FOOD: ("food of kind G", "food of kind G"),
    Tile.PIT: ("a pit", "pits"),
    Tile.PATH: ("a path", "paths"),
    Tile.WALLS: ("a wall", "walls"),
    Tile.WALL: ("a wall", "walls"),
    Tile.SECOND_WALL: ("a wall of kind Q", "walls of kind Q"),
}
_LACKING = {
    Tile.FOODS: "no food",
    Tile.WALLS: "no wall",
    Tile.PATH: "no path",
    Tile.PIT: "no pit",
    Tile.NONE: "anything",
}
_SHORT = {Tile.ANY: "?", Tile.NONE: "-", **SYMBOLS}


class Neighbours(Domain):
    """Each relevant attribute has the five usual tiles as its values, and the pit too if the maze has one."""

    moves: MoveSet
    senses: int

    def __reduce__(self) -> tuple[object, ...]:
        return neighbours, (self.moves, self.senses, Tile.PIT in self.tiles, self.irrelevant)

    def with_coins(self, count: int) -> "Neighbours":
        return neighbours(self.moves, self.senses, Tile.PIT in self.tiles, count)

    @property
    def tiles(self) -> Tile:
        """The values of each attribute."""
        return Tile(self.attributes[0].every)

    def spell(self, condition: Pattern) -> str:
        """Maze symbols, in the order of the attributes, with `?` for any tile and `-` for none."""
        sets = tile_sets(self, condition)
        around = (_SHORT.get(tiles) or f"[{''.join(SYMBOLS[tile] for tile in tiles)}]" for tiles in sets)
        return "".join((*around, *("-ht?"[sides] for sides in self.split(condition)[len(sets) :])))

    def value_words(self, attribute: int, values: int) -> str:
        if attribute >= len(self.relevant):
            return super().value_words(attribute, values)
        return _tiles_words(Tile(values), False, self.tiles)

    def place_words(self, attribute: int, values: str) -> str:
        if attribute >= len(self.relevant):
            return super().place_words(attribute, values)
        return f"{values} {self.where([self.attributes[attribute].word])}"

    def where(self, words: list[str]) -> str:
        """From the words of some attributes, for instance "to the north and east"."""
        return f"to the {listing(words)}"

    def condition_words(self, condition: Pattern) -> str:
        return self._and_coins(_condition_words(self, condition), "anything", condition, self.anything)

    def effect_words(self, effect: Pattern) -> str:
        return self._and_coins(_effect_words(self, effect), "no change", effect, 0)

    def _and_coins(self, around: str, nothing: str, pattern: Pattern, unsaid: Pattern) -> str:
        if not (pattern ^ unsaid) & self.coins:
            return around
        tossed = self._words(pattern & self.coins, unsaid & self.coins)
        return tossed if around == nothing else f"{around}, with {tossed}"

    @property
    def senses_words(self) -> str:
        return "the eight squares around it" if self.senses == 8 else "the four squares beside it"

    @property
    def moves_words(self) -> str:
        if self.moves == self.senses:
            return "moves to one of them"
        if self.moves == 4:
            return f"moves {listing((each.word for each in self.actions), 'or')}"
        return f"moves to one of the {COUNT_WORDS[len(self.actions)]} squares around it"


class Bearings(Neighbours):
    """Of an agent with a heading (Gérard, Meyer and Sigaud's MACS). The offsets are those of one that faces north."""

    HAS_TURNS = True

    def cell_words(self, state: "Pose") -> str:
        return f"({state.cell})"

    def facing_words(self, state: "Pose") -> str:
        return state.direction.word

    def where(self, words: list[str]) -> str:
        return listing(_BEARINGS.get(word, "underfoot") for word in words)

    @property
    def senses_words(self) -> str:
        return f"its own square and {super().senses_words}"

    @property
    def moves_words(self) -> str:
        return "moves forward, turns left or turns right"


def neighbours(moves: MoveSet, senses: int, pits: bool = False, irrelevant: int = 0) -> Neighbours:
    return _neighbours(moves, senses, pits, irrelevant)


@cache
def _neighbours(moves: MoveSet, senses: int, pits: bool, irrelevant: int) -> Neighbours:
    every, sensed = Tile.ANY if pits else Tile.USUAL, DIRECTIONS[senses]
    tiles, sorts = tuple(tile.word for tile in every), tuple(sort.value for sort in _CATEGORIES if sort & every)
    walls = {each: Tile.WALLS.value << len(tiles) * at for at, each in enumerate(sensed)}
    domain: Neighbours
    if moves == HEADING:
        around = (Attribute([*_BEARINGS][each], tiles, "", sorts, each.offset) for each in sensed)
        domain = Bearings(
            (*around, Attribute(HERE, tiles, "", (), (0, 0)), *coins(irrelevant)),  # it decides only on paths
            (
                Action("forward", "forward", "↑", blocked_by=walls[sensed[0]]),
                Action("turn-left", "left", "↶", verb="turn"),
                Action("turn-right", "right", "↷", verb="turn"),
            ),
            terms=MAZE_TERMS._replace(state="pose"),
            irrelevant=irrelevant,
        )
    else:
        steps = DIRECTIONS[moves]
        domain = Neighbours(
            (*(Attribute(each.name, tiles, each.word, sorts, each.offset) for each in sensed), *coins(irrelevant)),
            tuple(Action(each.name, each.word, each.arrow, each.offset, walls.get(each, 0)) for each in steps),
            _TABLE_2,
            MAZE_TERMS,
            irrelevant,
        )
    domain.moves, domain.senses = moves, senses
    return domain


def tile_sets(domain: Domain, pattern: Pattern) -> list[Tile]:
    """For each relevant attribute. One that has all its values is `Tile.ANY`, with pits or without."""
    sets = zip(domain.relevant, domain.split(pattern), strict=False)
    return [Tile.ANY if tiles == each.every else Tile(tiles) for each, tiles in sets]


@cache
def _tiles_words(tiles: Tile, plural: bool, every: Tile) -> str:
    """For instance "a wall", "no food" or "a path or a wall"."""
    if every & ~tiles in _LACKING:
        return _LACKING[every & ~tiles]
    names = []
    for some, forms in _NAMES.items():
        if some in tiles:
            names.append(forms[plural])
            tiles &= ~some
    return " or ".join(names)


def _grouped(domain: Neighbours, pattern: Pattern) -> dict[Tile, list[str]]:
    groups: dict[Tile, list[str]] = {}
    for attribute, tiles in zip(domain.relevant, tile_sets(domain, pattern), strict=True):
        groups.setdefault(tiles, []).append(attribute.word)
    return {tiles: groups[tiles] for tiles in (*_NAMES, *groups) if tiles in groups}


def _placed(domain: Neighbours, groups: dict[Tile, list[str]], unsaid: Tile) -> list[str]:
    return [
        f"{_tiles_words(tiles, len(places) > 1, domain.tiles)} "
        + ("all around" if len(places) == 8 and HERE not in places else domain.where(places))
        for tiles, places in groups.items()
        if tiles != unsaid
    ]


@lru_cache(4096)
def _condition_words(domain: Neighbours, condition: Pattern) -> str:
    groups = _grouped(domain, condition)
    if Tile.NONE in groups:
        return f"two different things {domain.where(groups[Tile.NONE][:1])} at once (which never happens)"
    # The agent stands on a path wherever it decides, so that goes without saying.
    groups = {
        tiles: places
        for tiles, named in groups.items()
        if (places := [each for each in named if each != HERE or Tile.PATH not in tiles])
    }
    commonest = max(groups, key=lambda tiles: len(groups[tiles]))
    # With four senses, "everywhere else" would claim the corners too.
    has_rest = len(groups) > 1 and domain.senses == 8
    if has_rest and len(groups[commonest]) >= 3 + 2 * len(groups.get(Tile.ANY, ())):
        is_broad = domain.tiles & ~commonest in _LACKING
        rest = f"{_tiles_words(commonest, True, domain.tiles)} {'anywhere' if is_broad else 'everywhere'} else"
        return listing([*_placed(domain, groups, commonest), rest])
    return listing(_placed(domain, groups, Tile.ANY)) or "anything"


@lru_cache(4096)
def _effect_words(domain: Neighbours, effect: Pattern) -> str:
    return listing(_placed(domain, _grouped(domain, effect), Tile.NONE)) or "no change"
