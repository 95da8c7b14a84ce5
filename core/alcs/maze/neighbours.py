"""A maze's domain: the neighbours that the agent senses and moves to, and how people speak of them."""

from functools import cache, lru_cache

from alcs.maze.senses import COUNT_WORDS, DIRECTIONS, SYMBOLS, Tile
from alcs.wording import listing
from alcs.world.domain import Action, Attribute, Domain, Pattern

_TABLE_2 = ("N", "S", "W", "E", "NE", "SE", "NW", "SW")  # of Landau and Sigaud, whose conditions go in this order too:
_CATEGORIES = (Tile.PATH.value, Tile.FOODS.value, Tile.WALLS.value)
_NAMES = {  # in the order in which they are told; singular and plural
    Tile.FOODS: ("food", "food"),
    Tile.FOOD: ("food", "food"),
    Tile.SECOND_FOOD: ("food of kind G", "food of kind G"),
    Tile.PATH: ("a path", "paths"),
    Tile.WALLS: ("a wall", "walls"),
    Tile.WALL: ("a wall", "walls"),
    Tile.SECOND_WALL: ("a wall of kind Q", "walls of kind Q"),
}
_BROAD = {
    Tile.PATH | Tile.WALLS: "no food",
    Tile.PATH | Tile.FOODS: "no wall",
    Tile.WALLS | Tile.FOODS: "no path",
    Tile.ANY: "anything",
}
_SHORT = {Tile.ANY: "?", Tile.NONE: "-", **SYMBOLS}


class Neighbours(Domain):
    """Every neighbour has all five tiles as its values, so that a rule means the same in any maze."""

    def __reduce__(self) -> tuple[object, ...]:
        return neighbours, (len(self.actions), len(self.attributes))

    def spell(self, condition: Pattern) -> str:
        """Maze symbols, clockwise from north, with `?` for any tile and `-` for none."""
        sets = map(Tile, self.split(condition))
        return "".join(_SHORT.get(tiles) or f"[{''.join(SYMBOLS[tile] for tile in tiles)}]" for tiles in sets)

    def value_words(self, attribute: int, values: int) -> str:
        return _tiles_words(Tile(values), False)

    def place_words(self, attribute: int, values: str) -> str:
        return f"{values} to the {self.attributes[attribute].word}"

    def condition_words(self, condition: Pattern) -> str:
        return _condition_words(self, condition)

    def effect_words(self, effect: Pattern) -> str:
        return _effect_words(self, effect)

    @property
    def senses_words(self) -> str:
        return "the eight squares around it" if len(self.attributes) == 8 else "the four squares beside it"

    @property
    def moves_words(self) -> str:
        if len(self.actions) == len(self.attributes):
            return "moves to one of them"
        if len(self.actions) == 4:
            return f"moves {listing((each.word for each in self.actions), 'or')}"
        return f"moves to one of the {COUNT_WORDS[len(self.actions)]} squares around it"


@cache
def neighbours(moves: int, senses: int) -> Neighbours:
    tiles, sensed = tuple(tile.word for tile in Tile.ANY), DIRECTIONS[senses]
    walls = {each: Tile.WALLS.value << len(tiles) * at for at, each in enumerate(sensed)}
    return Neighbours(
        tuple(Attribute(each.name, tiles, each.word, _CATEGORIES, each.offset) for each in sensed),
        tuple(Action(each.name, each.word, each.arrow, each.offset, walls.get(each, 0)) for each in DIRECTIONS[moves]),
        _TABLE_2,
    )


@cache
def _tiles_words(tiles: Tile, plural: bool) -> str:
    """For instance "a wall", "no food" or "a path or a wall"."""
    if tiles in _BROAD:
        return _BROAD[tiles]
    names = []
    for some, forms in _NAMES.items():
        if some in tiles:
            names.append(forms[plural])
            tiles &= ~some
    return " or ".join(names)


def _grouped(domain: Domain, pattern: Pattern) -> dict[Tile, list[str]]:
    groups: dict[Tile, list[str]] = {}
    for attribute, tiles in zip(domain.attributes, domain.split(pattern), strict=True):
        groups.setdefault(Tile(tiles), []).append(attribute.word)
    return {tiles: groups[tiles] for tiles in (*_NAMES, *groups) if tiles in groups}


def _placed(groups: dict[Tile, list[str]], unsaid: Tile) -> list[str]:
    return [
        f"{_tiles_words(tiles, len(places) > 1)} " + ("all around" if len(places) == 8 else f"to the {listing(places)}")
        for tiles, places in groups.items()
        if tiles != unsaid
    ]


@lru_cache(4096)
def _condition_words(domain: Domain, condition: Pattern) -> str:
    groups = _grouped(domain, condition)
    if Tile.NONE in groups:
        return f"two different things to the {groups[Tile.NONE][0]} at once (which never happens)"
    commonest = max(groups, key=lambda tiles: len(groups[tiles]))
    # With four senses, "everywhere else" would claim the corners too.
    has_rest = len(groups) > 1 and len(domain.attributes) == 8
    if has_rest and len(groups[commonest]) >= 3 + 2 * len(groups.get(Tile.ANY, ())):
        rest = f"{_tiles_words(commonest, True)} {'anywhere' if commonest in _BROAD else 'everywhere'} else"
        return listing([*_placed(groups, commonest), rest])
    return listing(_placed(groups, Tile.ANY)) or "anything"


@lru_cache(4096)
def _effect_words(domain: Domain, effect: Pattern) -> str:
    return listing(_placed(_grouped(domain, effect), Tile.NONE)) or "no change"
