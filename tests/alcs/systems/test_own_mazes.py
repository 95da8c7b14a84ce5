"""Every system in mazes with starts, pits and a heading, and its rules on the way between such mazes."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from alcs.errors import InputError
from alcs.explain.measures import evaluate, left_out_words
from alcs.maze.grid import Maze
from alcs.maze.senses import HEADING, Tile
from alcs.systems.registry import LEARNERS
from alcs.systems.strings.bits import parse
from alcs.systems.strings.decoding import decoded
from alcs.systems.strings.encoding import Sensors
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.brief import brief
from tests.own_mazes import CLIFF, LAKE4, LAKE8, PITS, PITS_WITH_HEADING, corridors, far_start, with_tile

ANTICIPATORY = ["acs", "acs2", "bacs", "pepacs", "beacs"]
RULE_SYSTEMS = [*ANTICIPATORY, "xcs", "xcsm", "xcsmh"]
ALL_TILES = with_tile(with_tile(PITS, (2, 2), "Q"), (4, 1), "G")


@cache
def briefly(name, maze, slip=0.0):
    return Training(name, MazeTask(maze, slip=slip), seed=3, settings=brief(name)).finish()


def without_pits(maze):
    return replace(maze, rows=tuple(row.replace("H", ".") for row in maze.rows))


def assert_decides_alike(one, other, world):
    """In each perception of the world without a pit, by the rules' numbers."""
    compared, carried = 0, [one.FIRST_MEMORY] * 2
    for perception in world.perceptions:
        named = world.domain.named(perception)
        if ["pit"] not in named.values() and one.FIRST_MEMORY == ():  # each records the walk in its own domain's terms
            pairs = zip((one, other), carried, strict=True)
            first, second = (each.decide(each.domain.pattern(named), memory) for each, memory in pairs)
            assert first.actions == second.actions
            compared, carried = compared + bool(first.rules), [first.memory, second.memory]
        elif ["pit"] not in named.values():
            for memory in range(4):
                first, second = (each.decide(each.domain.pattern(named), memory) for each in (one, other))
                assert first[:2] == second[:2]
                assert [rule.number for rule in first.rules] == [rule.number for rule in second.rules]
                compared += bool(first.rules)
    assert compared


@pytest.mark.parametrize(("maze", "steps"), [(corridors(25, 1), 148), (far_start("Woods14"), 18), (CLIFF, 13)])
def test_the_default_system_finds_food_from_one_far_start(maze, steps):
    run = Training("atnosferes-plus", MazeTask(maze), settings={"rounds": 20}).finish()
    assert run.world.distance[run.world.starts].tolist() == [steps]
    assert evaluate(run).policy_steps == steps


@pytest.mark.slow
def test_the_default_system_finds_food_from_each_of_several_starts():
    maze = with_tile(with_tile(corridors(15, 1), (13, 1), "S"), (1, 13), "S")
    assert evaluate(Training("atnosferes-plus", MazeTask(maze)).finish()).policy_success == 1


@pytest.mark.parametrize("name", RULE_SYSTEMS)
def test_a_rule_system_learns_to_keep_out_of_pits(name):
    run = Training(name, MazeTask(LAKE4)).finish()
    assert (evaluate(run).policy_steps, run.measures["steps"], run.measures["success"]) == (6, 6, 1)
    assert (run.measures.get("knowledge", 100), run.measures.get("ep_error", 0)) == (100, 0)


@pytest.mark.parametrize("name", ["acs", "acs2", "xcs"])
def test_a_fall_counts_as_the_limit(name):
    """Half of the moves are random, so of eight steps one falls, five reach food and two hit the border."""
    run = Training(name, MazeTask(Maze(("HSF#",), moves=4), slip=0.5)).finish()
    success, limit = run.measures["success"], run.measures["trial_limit"]
    assert success == pytest.approx(5 / 6, abs=0.05)
    for steps in run.measures["steps"], run.measures.get("paper_steps", run.measures["steps"]):
        assert (steps - (1 - success) * limit) / success == pytest.approx(4 / 3, abs=0.1)


def test_the_defaults_follow_a_heading():
    plain, turning = (MazeTask(replace(PITS, moves=moves)).world for moves in (8, HEADING))
    for name, parameter, values in [
        ("acs", "gamma", [0.8, 0.95]),
        ("xcs", "gamma", [0.71, 0.9]),
        ("beacs", "explore_trials", [5000, 15_000]),
    ]:
        assert [getattr(LEARNERS[name].configure({}).sized_for(each), parameter) for each in (plain, turning)] == values
    assert LEARNERS["xcs"].configure({"gamma": "0.5"}).sized_for(turning).gamma == 0.5


@pytest.mark.parametrize(
    ("names", "maze", "message"),
    [
        (["atnosferes"], PITS, "32 conditions, .* room for 24. Use atnosferes-plus, or four senses."),
        (ANTICIPATORY, replace(ALL_TILES, moves=HEADING), "72 bits .* room for 64. Use atnosferes-plus, four senses"),
    ],
)
def test_a_refusal_says_what_would_work_and_that_does(names, maze, message):
    for name in names:
        with pytest.raises(InputError, match=message):
            Training(name, MazeTask(maze))
    assert briefly(names[-1], replace(maze, senses=4)).measures["success"] > 0
    assert briefly("atnosferes-plus", maze).measures["success"] == 1


@pytest.mark.parametrize("maze", [PITS, ALL_TILES, PITS_WITH_HEADING, replace(ALL_TILES, moves=HEADING)])
def test_a_payoff_rule_accepts_just_the_perceptions_that_its_bits_match(maze):
    run = briefly("xcsm", maze)
    sensors = Sensors(run.world)
    seen = {perception: sensors.encode(perception) for perception in run.world.perceptions}
    assert len(set(seen.values())) == len(seen)
    for rule in run.knowledge.rules[:200]:
        symbols = sensors.encode(rule.condition)
        assert decoded(sensors, np.array([parse(symbols)])) == [rule.condition]
        for perception, bits in seen.items():
            fits = all(symbol in ("#", bit) for symbol, bit in zip(symbols, bits, strict=True))
            assert fits == (perception & ~rule.condition == 0)


@pytest.mark.parametrize("name", LEARNERS)
@pytest.mark.slow
def test_an_agent_loses_nothing_when_a_pit_is_added(name):
    maze = replace(builtin_maze("Maze10"), senses=4)
    run, task = briefly(name, maze, 0.1), MazeTask(with_tile(maze, (4, 1), "H"), slip=0.1)
    there = run.knowledge.within(task.domain)
    back = there.within(maze.domain)
    assert back == (replace(run.knowledge, genome="") if name == "atnosferes" else run.knowledge)
    for old, new in zip(run.knowledge.rules, there.rules, strict=True):
        asked = [Tile.ANY if each == Tile.USUAL else each for each in maze.domain.split(old.condition)]
        if hasattr(new, "path"):  # in a tree, a pit is one more tile that is answered no
            asked = [each | Tile.PIT & own for each, own in zip(asked, task.domain.split(new.condition), strict=True)]
        assert task.domain.split(new.condition) == asked
    assert_decides_alike(run.knowledge, there, task.world)
    assert Training.resume(run, more=3, task=task).finish().knowledge.domain == task.domain


@pytest.mark.parametrize("name", LEARNERS)
@pytest.mark.slow
def test_an_agent_acts_as_it_did_when_the_pits_are_removed(name):
    maze = replace(LAKE8, senses=4)
    run, task = briefly(name, maze, 0.1), MazeTask(without_pits(maze), slip=0.1)
    there = run.knowledge.within(task.domain)
    kept = [
        rule
        for rule in run.knowledge.rules
        if Tile.PIT not in maze.domain.split(rule.condition) or getattr(rule, "follows", 0)  # its head's plan needs it
    ]
    if run.knowledge.is_partial:  # such a rule says nothing but its effect
        kept = [rule for rule in kept if Tile.PIT not in maze.domain.split(rule.effect)]
    assert [rule.number for rule in there.rules] == [rule.number for rule in kept]
    assert "need a tile that it lacks" in left_out_words(2, run.knowledge, task)
    if hasattr(there, "situations"):  # its plan led through those beside a pit, which no longer occur
        assert 0 < len(there.situations) < len(run.knowledge.situations)
    else:
        assert_decides_alike(run.knowledge, there, task.world)
    assert Training.resume(run, more=3, task=task).finish().knowledge.domain == task.domain


@pytest.mark.parametrize("name", ["acs2", "pepacs", "beacs"])
def test_rules_about_what_a_full_word_has_no_room_for_are_left_out(name):
    run, notices = briefly(name, with_tile(PITS_WITH_HEADING, (2, 2), "Q"), 0.1), []
    Training.resume(run, more=3, task=MazeTask(PITS_WITH_HEADING, slip=0.1), notify=notices.append).finish()
    assert "about what is never seen here" in notices[-1]


@pytest.mark.parametrize("name", ["acs2", "xcs", "atnosferes-plus"])
@pytest.mark.parametrize(("old", "new"), [(PITS, PITS_WITH_HEADING), (PITS_WITH_HEADING, PITS)])
def test_nothing_passes_between_a_heading_and_compass_moves(name, old, new):
    run, task = briefly(name, old), MazeTask(new)
    with pytest.raises(InputError, match="None of its rules applies here"):
        evaluate(run, task)
    with pytest.raises(InputError, match="None of its rules applies here"):
        Training.resume(run, more=3, task=task)


@pytest.mark.parametrize("name", ["beacs", "xcsmh", "atnosferes-plus"])
def test_a_run_goes_on_from_another_start(name):
    maze = corridors(7, 1)
    run, task = briefly(name, maze), MazeTask(with_tile(with_tile(maze, (1, 1), "."), (1, 4), "S"))
    notices = []
    training = Training.resume(run, more=1, task=task, notify=notices.append)
    assert notices[0].startswith("The maze has changed")
    assert evaluate(training.snapshot()).policy_steps == evaluate(run, task).policy_steps
    assert training.finish().world.starts.tolist() == task.world.starts.tolist() != run.world.starts.tolist()
