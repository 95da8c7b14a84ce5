from random import Random

import pytest

from alcs.errors import InputError
from alcs.maze import generator
from alcs.maze.generator import generate
from alcs.maze.tables import world_of
from alcs.world.analysis import analyze
from tests.alcs.explain.agents import COUNTS


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(generator, "_SWAPS", 300)


@pytest.mark.parametrize(("moves", "senses"), [*COUNTS, ("heading", 8), ("heading", 4)])
@pytest.mark.slow
def test_any_maze_is_solvable_and_is_what_it_is_said_to_be(short_search, moves, senses):
    random = Random(0)
    for seed in range(60):
        height, width, walls = random.randint(3, 14), random.randint(3, 14), random.uniform(0, 0.75)
        aliasing, wrap = random.choice([None, random.random()]), random.random() < 0.5
        made = generate(height, width, walls=walls, aliasing=aliasing, seed=seed, wrap=wrap, moves=moves, senses=senses)
        found, symbols = analyze(world_of(made.maze), budget=100), "".join(made.maze.rows)
        assert (made.maze.height, made.maze.width, made.maze.wrap) == (height, width, wrap)
        assert (made.maze.moves, made.maze.senses) == (moves, senses)
        assert found.unreachable == ()
        assert symbols.count("#") == round(walls * height * width)
        assert made.walls == pytest.approx(symbols.count("#") / len(symbols))
        assert made.aliasing == found.aliased_cells / found.cells


@pytest.mark.parametrize("aliasing", [0, 0.25, 0.5, 0.75])
def test_it_reaches_the_aliasing_asked_for(aliasing):
    for seed in range(3):
        made = generate(9, 9, aliasing=aliasing, seed=seed)
        assert made.aliasing == pytest.approx(aliasing, abs=1 / 48)
        assert not made.missed


def test_it_says_when_it_cannot(short_search):
    made = generate(40, 40, aliasing=0)  # 959 path cells, and under 300 ways to look
    assert made.missed
    assert f"{made.aliasing:.0%} of the path cells are aliased. That is the nearest found" in made.summary


def test_one_seed_gives_one_maze():
    first, again, *others = (generate(8, 8, aliasing=0.3, seed=seed).maze.rows for seed in (1, 1, 2, -1))
    assert first == again
    assert first not in others


@pytest.mark.parametrize(
    ("size", "settings", "message"),
    [
        ((2, 9), {}, "at least 3"),
        ((9, 10**9), {}, "limit"),
        ((9, 9), {"walls": 30}, "from 0 to 1"),
        ((9, 9), {"aliasing": float("nan")}, "from 0 to 1"),
        ((9, 9), {"moves": 6}, "moves must be 8 or 4"),
        ((9, 9), {"senses": 6}, "senses must be 8 or 4"),
        ((3, 3), {"walls": 0.9}, "no room"),
    ],
)
def test_impossible_requests(size, settings, message):
    with pytest.raises(InputError, match=message):
        generate(*size, **settings)
