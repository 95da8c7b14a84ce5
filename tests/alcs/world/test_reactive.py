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
from tests.alcs.maze import walking
from tests.alcs.maze.drawn import ALL_COUNTS, drawn_maze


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


class Grid:
    def __init__(self, maze):
        self.maze, self.starts, met = maze, walking.starts(maze), walking.met(maze)
        self.seen, self.reached = ({each: find(maze, each) for each in met} for find in (walking.seen, walking.reached))

    def ending(self, start, policy):
        """The steps to food, or else "falls" or "loops"."""
        way = [start]
        while (place := self.reached[way[-1]][policy[self.seen[way[-1]]]]) not in way:
            if place not in self.seen:
                return len(way) if walking.is_food(self.maze, place) else "falls"
            way.append(place)
        return "loops"

    def mean(self, policy):
        endings = [self.ending(start, policy) for start in self.starts]
        return sum(100 if isinstance(each, str) else each for each in endings) / len(endings)

    def best(self, policy):
        """Tries each move for a sight as it is first met, but one only of those that do the same in all its places."""
        try:
            return self.mean(policy)
        except KeyError as error:
            (sight,) = error.args
        moves = zip(*(self.reached[place] for place in self.seen if self.seen[place] == sight), strict=True)
        distinct = {targets: move for move, targets in enumerate(moves)}
        return min(self.best({**policy, sight: move}) for move in distinct.values())


@pytest.mark.parametrize(("moves", "senses"), ALL_COUNTS)
@pytest.mark.slow
def test_it_agrees_with_the_grid_from_any_starts_and_among_pits(moves, senses):
    width = 4 if moves == "heading" else 7
    grids = (Grid(drawn_maze(seed, moves, senses, 2, width, "...##H")) for seed in itertools.count())
    aliased = (grid for grid in grids if len(set(grid.seen.values())) < min(len(grid.seen), 14 - width))
    for grid in itertools.islice(aliased, 8):
        world, truth = world_of(grid.maze), grid.best({})
        found, hurried = best_reactive(world), best_reactive(world, 0)
        policy = {world.domain.spell(sight): move for sight, move in found.policy.items()}
        endings = {start: grid.ending(start, policy) for start in grid.starts}
        assert found.lower == found.upper == truth == grid.mean(policy)
        assert found.looping == tuple(start for start in grid.starts if endings[start] in ("falls", "loops"))
        assert found.falling == tuple(start for start in grid.starts if endings[start] == "falls")
        assert hurried.lower <= truth <= hurried.upper


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("...F...", MazeClass.HIGHLY_NON_MARKOV),
        ("S..F..S", MazeClass.HIGHLY_NON_MARKOV),
        ("S..F...", MazeClass.MARKOV),  # no trial gets past the food, to the cell that looks like (0,1)
        ("S....F.", MazeClass.NEARLY_MARKOV),
    ],
)
def test_the_class_goes_by_what_the_agent_can_meet(row, expected):
    assert best_reactive(world_of(Maze((row,)))).maze_class is expected


def test_a_maze_needs_no_memory_for_a_start_that_memory_would_not_save():
    found = best_reactive(world_of(Maze(("F#H#F", "#S#S#"), senses=4)))
    assert (found.maze_class, found.class_is_certain, len(found.falling)) == (MazeClass.NEARLY_MARKOV, True, 1)
