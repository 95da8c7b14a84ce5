import csv
import random
from dataclasses import replace
from pathlib import Path

import pytest

from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.world.analysis import analyze
from alcs.world.optimum import optimal_branches, solve
from alcsviz.formats.library import builtin_maze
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
