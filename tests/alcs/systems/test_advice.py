"""The advice on memory, against what the papers and real runs say."""

from dataclasses import replace

import pytest

from alcs.explain.measures import evaluate
from alcs.maze.grid import Maze
from alcs.systems.advice import advise_on
from alcs.systems.assumptions import CERTAIN_MOVES, NO_LOOK_ALIKES
from alcs.systems.difficulty import difficulty_of
from alcs.systems.registry import SYSTEMS
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze

NO_MEMORY = [
    *(("acs2", {}), ("pepacs", {}), ("xcs", {})),
    *(("acs", {"bs_max": 1}), ("bacs", {"bs_max": 1}), ("beacs", {"bs_max": 1})),
    ("beacs", {"enhanced_predictions": False}),
    *(("xcsm", {"register_bits": 0}), ("xcsmh", {"register_bits": 0}), ("atnosferes-plus", {"max_nodes": 1})),
]
WITH_MEMORY = [
    *((name, {}) for name in ("acs", "bacs", "beacs", "xcsm", "xcsmh", "atnosferes-plus")),
    ("beacs", {"enhanced_predictions": False, "pai_detection": False}),
]


def advice(system, maze, slip=0.0, **settings):
    return advise_on(SYSTEMS[system], settings, MazeTask(builtin_maze(maze), slip=slip).world)


@pytest.mark.slow
@pytest.mark.parametrize(("system", "settings"), NO_MEMORY + WITH_MEMORY)
def test_in_woods100_just_the_agents_that_get_stuck_are_warned(trained, system, settings):
    is_stuck = evaluate(trained(system, "Woods100", **settings)).policy_success < 1
    assert is_stuck == ((system, settings) in NO_MEMORY) == bool(advice(system, "Woods100", **settings))


@pytest.mark.parametrize("maze", ["Maze4", "Woods14", "Woods2", "Cassandra4x4", "Littman89"])
def test_nothing_is_said_where_look_alike_cells_do_no_harm(maze):
    assert not any(advice(name, maze) for name, system in SYSTEMS.items() if not system.assumes)


def test_each_shortfall_has_its_words():
    assert str(advice("beacs", "Maze7", 0.25, bs_max=1)) == (
        "This maze needs memory, which BEACS without sequences lacks. Try atnosferes-plus with its default parameters."
    )
    assert advice("acs2", "Lab1").problem == "This maze probably needs memory, which ACS2 lacks."
    assert advice("beacs", "MazeE3").problem.startswith("68 cells look like others, which may be too many")
    assert advice("beacs", "MazeF8").problem.endswith("much nearer to food, so BEACS may get stuck.")
    weak = replace(SYSTEMS["xcsm"], masters_memory=False)
    assert "XCSM often fails" in advise_on(weak, {}, MazeTask(builtin_maze("Maze7")).world).problem
    assert not advice("atnosferes-plus", "MazeF8")
    assert not advice("atnosferes-plus", "Sutton", max_nodes=1)


def test_a_broken_assumption_is_named_and_one_that_holds_is_not():
    system = replace(SYSTEMS["atnosferes-plus"], assumes=(CERTAIN_MOVES, NO_LOOK_ALIKES))

    def problem(maze, slip):
        found = advise_on(system, {}, MazeTask(builtin_maze(maze), slip=slip).world)
        return found and found.problem

    assert problem("Maze4", 0) is None
    assert problem("Maze4", 0.1) == f"This maze breaks what ATNoSFERES+ assumes: that {CERTAIN_MOVES.words}."
    assert f"that {CERTAIN_MOVES.words} and that {NO_LOOK_ALIKES.words}." in problem("Maze7", 0.1)


def test_a_corridor_has_look_alikes_at_every_distance_but_needs_no_memory():
    assert difficulty_of(MazeTask(Maze(("F........",))).world)[:4] == (6, 5, False, True)


def test_the_advice_goes_by_the_starts_and_counts_cells_whichever_way_the_agent_faces():
    def difficulty(row, **options):
        return difficulty_of(MazeTask(Maze((row,), **options)).world)[:4]

    assert difficulty("S..F..S") == (2, 0, True, True)
    assert difficulty("S..F...") == (0, 0, False, True)
    assert difficulty("S..F", moves="heading") == (1, 2, False, True)  # the middle cell looks the same turned round


def test_many_starts_alone_bring_no_warning_for_subgoals():
    assert advice("hq", "Woods101") is None
    assert "no two places look alike" in advice("q-learning", "Woods101").problem
