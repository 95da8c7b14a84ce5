import csv
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.world.analysis import analyze
from alcs.world.hazards import Hazards
from alcs.world.optimum import QUICK_BUDGET, longest_trial, optimal_branches, solve
from alcsviz.formats.library import builtin_maze, maze_names
from alcsviz_resources import FOLDER
from tests.alcs.explain.agents import COUNTS
from tests.alcs.maze import walking
from tests.alcs.maze.drawn import ALL_COUNTS, drawn_maze
from tests.alcs.world.plans import by_value_iteration

PUBLISHED = list(csv.DictReader((FOLDER / "published" / "mazes.csv").read_text().splitlines()))
# From an independent solver.
FOUR_MOVES = list(csv.DictReader(Path(__file__).with_name("four-moves.csv").read_text().splitlines()))


@pytest.mark.parametrize("row", PUBLISHED, ids=lambda row: row["maze"])
def test_the_literature_s_mazes_have_their_known_figures(row):
    analysis = analyze(world_of(builtin_maze(row["maze"])))
    for name in "cells", "perceptions", "aliased_cells", "aliased_perceptions", "shortest_path", "optimum":
        assert getattr(analysis, name) == pytest.approx(float(row[name]), abs=5e-5), name


@pytest.mark.parametrize("row", FOUR_MOVES, ids=lambda row: f"{row['maze']}-{row['senses']}")
def test_they_have_their_known_figures_with_four_moves_too(row):
    analysis = analyze(world_of(replace(builtin_maze(row["maze"]), moves=int(row["moves"]), senses=int(row["senses"]))))
    for name in "cells", "perceptions", "shortest_path", "optimum":
        assert getattr(analysis, name) == pytest.approx(float(row[name]), abs=5e-5), name


@pytest.mark.parametrize("budget", [0, 50, 2000])
def test_a_spent_budget_gives_bounds_and_no_optimum(budget):
    analysis = analyze(world_of(builtin_maze("MazeE3")), budget)
    assert analysis.optimum is None
    assert analysis.shortest_path <= analysis.lower_bound < 4.5375 < analysis.upper_bound


@pytest.mark.parametrize(("moves", "senses"), COUNTS)
@pytest.mark.parametrize("seed", range(25))
def test_random_mazes_agree_with_plain_value_iteration(seed, moves, senses):
    chance = random.Random(seed)
    symbols = ".F" + "".join(chance.choices(".#", (chance.uniform(1, 9), 1), k=40))
    height, width = (4, 5) if moves > senses else (6, 7)  # unseen walls make for far more groups
    rows = tuple(symbols[at : at + width] for at in range(0, height * width, width))
    maze = Maze(rows, wrap=seed % 2 == 1, moves=moves, senses=senses)
    world, truth = world_of(maze), by_value_iteration(maze)
    optimum = solve(world)
    assert optimum.lower == optimum.upper == truth == pytest.approx(optimum.steps.mean())
    for budget in 0, 300:
        hurried = solve(world, budget)
        assert hurried.lower <= truth <= hurried.upper


@pytest.mark.parametrize(("name", "optimum"), [("Maze10", 5.0556), ("MazeE1", 2.8182), ("MazeE2", 2.9792)])
def test_an_agent_that_follows_the_optimal_branches_takes_the_papers_optimal_steps(name, optimum):
    world, steps = world_of(builtin_maze(name)), 0
    for cells in world.groups.values():
        branches = optimal_branches(world, list(cells))
        for cell in cells:
            group = next(iter(branches))
            while not world.goals[cell := world.path(cell, [branches[group].move])[-1]]:
                (group,) = (part for part in branches[group].parts if world.sees[part[0]] == world.sees[cell])
                steps += 1
    assert 1 + steps / len(world.starts) == pytest.approx(optimum, abs=1e-4)


@pytest.mark.parametrize(
    ("name", "cells", "optimum", "from_any_heading"),
    [
        ("Maze228", 19, 6.0, 5.4474),
        ("Maze252", 21, 7.7143, 7.1905),
        ("Maze288", 24, 8.4583, 8.1667),
        ("Maze324", 27, 9.0741, 8.8148),
    ],
)
def test_the_mazes_of_macs_have_their_optima_and_the_transitions_that_name_them(name, cells, optimum, from_any_heading):
    world = world_of(builtin_maze(name))
    found = analyze(world)
    assert (found.cells, found.starts, found.perceptions, found.aliased_cells) == (cells, cells, 4 * cells, 0)
    assert f"Maze{world.next[world.reachable].size}" == name
    assert found.shortest_path == found.optimum == pytest.approx(optimum, abs=5e-5)
    assert solve(replace(world, starts=world.reachable)).upper == pytest.approx(from_any_heading, abs=5e-5)


@pytest.mark.parametrize("senses", [8, 4])
def test_every_built_in_maze_has_an_exact_optimum_with_a_heading(senses):
    for name in maze_names():
        assert solve(world_of(replace(builtin_maze(name), moves="heading", senses=senses)), QUICK_BUDGET).exact, name


@pytest.mark.parametrize(("moves", "senses"), ALL_COUNTS)
def test_with_starts_and_pits_every_figure_is_that_of_the_grid(moves, senses):
    for seed in range(12):
        maze = drawn_maze(seed, moves, senses)
        met, starts, distances = walking.met(maze), walking.starts(maze), walking.distances(maze)
        looks = Counter(walking.seen(maze, place) for place in met)
        found, cells = analyze(world_of(maze)), {place[:2] for place in distances}
        assert (found.cells, found.starts, found.perceptions) == (len(cells), len(starts), len(looks))
        assert len(found.unreachable) == sum(map("".join(maze.rows).count, ".S")) - len(cells)
        assert found.aliased_perceptions == sum(count > 1 for count in looks.values())
        assert found.aliased_cells == len({place[:2] for place in met if looks[walking.seen(maze, place)] > 1})
        assert found.shortest_path == sum(map(distances.get, starts)) / len(starts)
        assert found.optimum == by_value_iteration(maze, 100 if moves == 8 > senses else None)


@pytest.mark.parametrize("limit", [5, 100])
def test_unseen_pits_leave_the_optimum_exact_and_its_bounds_true(limit):
    """A low limit makes it worth giving up a start that could be saved."""
    given_up = 0
    for seed in range(60):
        maze = drawn_maze(seed, 8, 4, 5, 5, ".HH")
        world, truth = replace(world_of(maze), limit=limit), by_value_iteration(maze, limit)
        optimum = solve(world)
        if Hazards(world).are_hidden:
            assert optimum.lower == optimum.upper == truth == pytest.approx(optimum.steps.mean())
            assert all(solve(world, budget).lower <= truth <= solve(world, budget).upper for budget in (0, 100, 500))
            given_up += optimum.failed.any()
    assert given_up


def test_of_two_starts_that_cannot_be_told_apart_one_is_given_up():
    """Each sees only walls, and each diagonal move is either blocked or fatal for one of them."""
    world = world_of(Maze(("F#H#F", "#S#S#"), senses=4))
    found = analyze(world)
    assert (found.optimum, len(found.failing)) == ((1 + 100) / 2, 1)
    assert longest_trial(world) == 1


def test_the_bounds_in_a_large_maze_come_from_a_policy_that_keeps_out_of_unseen_pits():
    rows = ["".join("H" if row % 5 == column % 7 == 2 else "." for column in range(20)) for row in range(20)]
    optimum = solve(world_of(Maze((*rows, "F" + "." * 19), senses=4)), 30_000)
    assert not optimum.failed.any()
    assert optimum.lower < optimum.upper < 2 * optimum.lower
