"""The optimal agent takes exactly the optimum's steps, is small, and never passes for one that learnt."""

import subprocess
import sys
from dataclasses import replace

import pytest

import alcsviz
from alcs.errors import InputError
from alcs.explain.measures import evaluate
from alcs.maze.generator import generate
from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.systems.atn.optimal import automaton, best_moves
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.optimum import solve
from alcs.world.reactive import best_reactive
from alcsviz.formats.library import builtin_maze, maze_names
from tests.alcs.systems.test_seeds import PINS, pin_of
from tests.alcs.world.test_analysis import by_value_iteration, drawn_maze
from tests.in_memory import run_from_xml, run_to_xml
from tests.own_mazes import CLIFF, LAKE4, PITS, PITS_WITH_HEADING, far_start


@pytest.fixture
def hasty(monkeypatch):
    """Less effort on the size, on which the steps must not depend."""
    monkeypatch.setattr(automaton, "_WORK_PER_ENTRY", 100)
    monkeypatch.setattr(automaton, "_FOLDING_WORK", 1000)
    monkeypatch.setattr(automaton, "_COVERED_ENTRIES", 0)


def optimal(maze):
    return Training("optimal", MazeTask(maze)).finish()


def nodes(run):
    return len({edge.source for edge in run.knowledge.rules})


def assert_optimal(maze):
    run, best = optimal(maze), alcsviz.analyze(maze)
    assert evaluate(run).policy_steps == pytest.approx(best.optimum, abs=1e-9), maze
    return run


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("name", maze_names())
def test_it_scores_the_optimum_on_every_built_in_maze_with_memory_only_where_needed(name):
    run = assert_optimal(builtin_maze(name))
    reactive, best = best_reactive(run.world, 30_000), solve(run.world).upper
    if reactive.upper < best + 1e-9 or reactive.lower > best + 1e-9:
        assert (nodes(run) == 1) == (reactive.upper < best + 1e-9)


@pytest.mark.usefixtures("hasty")
@pytest.mark.slow
@pytest.mark.parametrize(("moves", "senses"), [(4, 8), (8, 4), (4, 4), ("heading", 8), ("heading", 4)])
@pytest.mark.parametrize("name", maze_names())
def test_so_it_does_with_other_moves_and_senses(name, moves, senses):
    maze = replace(builtin_maze(name), moves=moves, senses=senses)
    try:
        is_known = alcsviz.analyze(maze).optimum is not None
    except InputError:  # with four moves, no cell reaches the food
        is_known = False
    if is_known:
        assert_optimal(maze)
    else:
        with pytest.raises(InputError):
            optimal(maze)


@pytest.mark.usefixtures("hasty")
def test_so_it_does_with_starts_pits_and_generated_mazes():
    generated = [generate(9, 9, seed=seed, wrap=seed % 2 == 1, moves=8 if seed < 4 else 4).maze for seed in range(6)]
    for maze in CLIFF, LAKE4, PITS, PITS_WITH_HEADING, far_start("Maze10"), *generated:
        assert_optimal(maze)


@pytest.mark.usefixtures("hasty")
def test_so_it_does_where_it_must_give_up_starts_to_pits_that_it_cannot_see():
    assert evaluate(assert_optimal(Maze(("F#H#F", "#S#S#"), senses=4))).policy_success == 0.5
    for seed in range(20):
        maze = drawn_maze(seed, 8, 4, 5, 5, ".HH")
        assert evaluate(optimal(maze)).policy_steps == pytest.approx(by_value_iteration(maze, 100)), maze


def test_it_tells_two_kinds_of_wall_apart_where_that_saves_steps():
    mirrored = Maze(("#########", "F...#...F", "##Q######"), moves=4, senses=4)
    assert (
        evaluate(assert_optimal(mirrored)).policy_steps
        < alcsviz.analyze(replace(mirrored, rows=tuple(row.replace("Q", "#") for row in mirrored.rows))).optimum
    )


@pytest.mark.parametrize(
    ("name", "most_nodes", "most_edges"), [("Woods100", 2, 4), ("Woods101", 2, 8), ("Maze7", 2, 7), ("Maze5", 1, 5)]
)
@pytest.mark.slow
def test_it_is_no_larger_than_the_automaton_that_atnosferes_plus_learns(trained, name, most_nodes, most_edges):
    run = trained("optimal", name)
    assert evaluate(run).policy_steps == pytest.approx(alcsviz.analyze(name).optimum)
    assert nodes(run) <= most_nodes
    assert len(run.knowledge.rules) <= most_edges


def test_a_maze_always_gives_the_same_automaton_whatever_the_seed(trained):
    assert pin_of(trained("optimal", "Maze10")) == PINS["optimal Maze10 0"]
    assert trained("optimal", "Maze7", seed=5).knowledge == trained("optimal", "Maze7").knowledge


def test_it_says_that_it_did_not_learn_and_is_stored_whole(trained):
    run = run_from_xml(run_to_xml(trained("optimal", "Maze7")))
    assert run == trained("optimal", "Maze7")
    assert (
        run.history == "The agent was worked out from the map of Maze7, for moves that never slip, and did not learn."
    )
    assert (run.title, run.has_learnt, run.curves, run.checkpoint) == ("Optimal (given the map)", False, (), None)
    assert run.keeping(run.knowledge.rules[:2], "2 edges").title == "Altered from optimal (given the map)"


def test_it_is_refused_with_slip_and_where_the_optimum_is_only_bounded(monkeypatch):
    with pytest.raises(InputError, match="no optimal agent with slip"):
        alcsviz.train("optimal", "Maze7", slip=0.1)
    with pytest.raises(InputError, match="no parameters"):
        alcsviz.train("optimal", "Maze7", settings={"rounds": 1})
    monkeypatch.setattr(best_moves, "DEFAULT_BUDGET", 1000)
    bounds = solve(world_of(builtin_maze("MazeE3")), 1000)
    with pytest.raises(InputError, match=f"only bounded .* {bounds.lower:.2f} and {bounds.upper:.2f} steps"):
        alcsviz.train("optimal", "MazeE3")


@pytest.mark.usefixtures("hasty")
def test_it_is_found_where_a_simple_policy_proved_the_optimum_before_the_search_did(monkeypatch):
    monkeypatch.setattr(best_moves, "DEFAULT_BUDGET", 10_000)
    corridor = Maze(("F" + "." * 100,))
    assert best_moves.solve_with(world := world_of(corridor), best_moves.Search(world, 10_000))[1] is None
    assert evaluate(optimal(corridor)).policy_steps == pytest.approx(50.5)


@pytest.mark.slow
def test_it_loads_no_compiler():
    code = "import alcsviz, sys; alcsviz.train('optimal', 'Woods100'); sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
