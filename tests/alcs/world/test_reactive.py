import itertools
import math
import random

import numpy as np
import pytest

from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.world.reactive import MazeClass, best_reactive
from alcsviz.formats.library import builtin_maze
from tests.alcs.explain.agents import COUNTS


def walked(world, policy):
    """The steps from each start, or None where the policy goes round for ever."""

    def walk(cell):
        for steps in range(1, len(world.states) + 1):
            cell = world.next[cell, policy[world.perception(cell)], 0]
            if world.goals[cell]:
                return steps
        return None

    return [walk(start) for start in world.starts]


def mean_steps(world, policy):
    return sum(steps or 100 for steps in walked(world, policy)) / len(world.starts)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Maze5", MazeClass.MARKOV),
        ("MazeE1", MazeClass.NEARLY_MARKOV),
        ("MazeE2", MazeClass.HIGHLY_NON_MARKOV),
        ("Maze10", MazeClass.HIGHLY_NON_MARKOV),
    ],
)
def test_the_classes_are_those_of_section_5_1(name, expected):
    world = world_of(builtin_maze(name))
    found = best_reactive(world)
    assert (found.maze_class, found.class_is_certain, found.exact) == (expected, True, True)
    assert found.upper == pytest.approx(mean_steps(world, found.policy))
    looping = [start for start, steps in zip(world.starts, walked(world, found.policy), strict=True) if not steps]
    assert found.looping == tuple(world.states[start] for start in looping)


@pytest.mark.parametrize(("moves", "senses"), COUNTS)
def test_it_agrees_with_trying_every_policy(moves, senses):
    draw, tried = random.Random(0), 0
    while tried < 12:
        tiles = draw.choices(".#", k=16)
        tiles.insert(draw.randrange(8), "F.")
        text = "".join(tiles)
        world = world_of(Maze((text[:9], text[9:]), wrap=True, moves=moves, senses=senses))
        options = [np.flatnonzero((cells != world.next[cells, :, 0].T).any(axis=1)) for cells in world.groups.values()]
        if world.aliases and math.prod(map(len, options)) < 1500:
            policies = (dict(zip(world.groups, each, strict=True)) for each in itertools.product(*options))
            assert best_reactive(world).upper == pytest.approx(min(mean_steps(world, each) for each in policies))
            tried += 1


@pytest.mark.parametrize("budget", [0, 2_000, 20_000])
def test_a_small_budget_gives_true_bounds(budget):
    world = world_of(builtin_maze("MazeE1"))
    found = best_reactive(world, budget)
    assert not found.exact
    assert found.lower <= best_reactive(world).upper <= found.upper
    assert found.upper == pytest.approx(mean_steps(world, found.policy))
