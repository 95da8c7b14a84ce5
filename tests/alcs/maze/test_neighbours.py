import re
from random import Random

import pytest

from alcs.maze.neighbours import neighbours
from alcs.maze.senses import Tile
from tests.patterns import ANYTHING, EIGHT, parse

P = parse


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (P("F#.#####"), "food to the north, a path to the east and walls everywhere else"),
        (P("........"), "paths all around"),
        (P("#?#?.???"), "a path to the south, and walls to the north and east"),
        (P("G.....?."), "food of kind G to the north, anything to the west and paths everywhere else"),
        (EIGHT.join([Tile.PATH | Tile.WALLS, *[Tile.USUAL] * 7]), "no food to the north"),
        (P("??-?????"), "two different things to the east at once (which never happens)"),
        (ANYTHING, "anything"),
    ],
)
def test_conditions(condition, words):
    assert EIGHT.condition_words(condition) == words


@pytest.mark.parametrize("senses", [8, 4])
def test_a_reader_can_redraw_any_condition_from_its_words(senses):
    domain = neighbours(8, senses)
    kinds = {"path": ".", "wall": "#", "food": "F", "anything": "?"}
    chance = Random(0)
    for _ in range(500):
        symbols = "".join(chance.choices(".#F?", [chance.random() ** 3 for _ in range(4)], k=senses))
        parts = re.split("(path|wall|food|anything)", domain.condition_words(P(symbols, domain)))[1:]
        told = {}
        for kind, where in zip(parts[::2], parts[1::2], strict=True):
            told |= dict.fromkeys(re.findall(r"[a-z-]+", where), kinds[kind])
        rest = told.get("else") or told.get("around") or "?"
        assert "".join(told.get(direction.word, rest) for direction in domain.attributes) == symbols


def test_four_senses_claim_nothing_of_the_corners():
    domain = neighbours(8, 4)
    assert domain.condition_words(P("F###", domain)) == "food to the north, and walls to the east, south and west"
    assert domain.condition_words(P("....", domain)) == "paths to the north, east, south and west"
