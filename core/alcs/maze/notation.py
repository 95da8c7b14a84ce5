"""A maze's patterns as the BEACS paper writes classifiers, and as the ATNoSFERES paper writes conditions."""

from alcs.maze.senses import Tile
from alcs.wording import listing
from alcs.world.notation import WILDCARDS, Notation

_SYMBOLS = {"path": "0", "wall": "1", "food": "9", "second-wall": "Q", "second-food": "G", "pit": "H"}
_SYMBOLS |= {"heads": "h", "tails": "t"}


class MazeNotation(Notation):
    @property
    def _tiles(self) -> Tile:
        return Tile(self.domain.split(self.values)[0])

    def joined(self, symbols: list[str]) -> str:
        return "".join(symbols)

    def symbol(self, attribute: int, value: str) -> str:
        return _SYMBOLS[value]

    @property
    def string_key(self) -> str:
        order = " ".join(each.name for each in self.domain.relevant)
        tiles = listing(f"{_SYMBOLS[tile.word]} is {tile.word.replace('second-', 'a second ')}" for tile in self._tiles)
        squares = (
            "clockwise from the one ahead, and then the agent's own cell" if self.domain.HAS_TURNS else "clockwise"
        )
        coins = " Then come the coins: h is heads and t is tails." * bool(self.domain.irrelevant)
        return f"A string gives the neighbours {squares} ({order}): {tiles}.{coins} {WILDCARDS}"

    def _test(self, name: str, values: list[str]) -> str:
        if values == [Tile.PATH.word]:
            return name
        is_blocked = values and values == [tile.word for tile in self._tiles & Tile.WALLS]
        return f"~{name}" if is_blocked else super()._test(name, values)

    @property
    def tests_key(self) -> str:
        first = self.domain.attributes[0]
        name, square = first.name, "square " * self.domain.HAS_TURNS + first.word
        others = f"~{name} that it is a wall", f"{name}=food that it is food", f"{name}=pit that it is a pit"
        *tests, last = f"{name} tests that the {square} is a free path", *others[: 2 + (Tile.PIT in self._tiles)]
        return f"{'The word ' * name.islower()}{', '.join(tests)}, and {last}."
