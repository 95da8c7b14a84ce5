"""What every registered system promises."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache

import pytest

import alcsviz
from alcs.errors import InputError
from alcs.explain.measures import MEASURES, evaluate, measure
from alcs.knowledge.automaton import Automaton
from alcs.maze.world import World
from alcs.systems.parameters import spell
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcsviz.formats.library import builtin_maze
from alcsviz.processes import CONTEXT
from tests.in_memory import run_from_xml, run_to_xml

MAZE = builtin_maze("Maze10")

pytestmark = pytest.mark.parametrize("name", SYSTEMS)


def short(name):
    """The slow systems get a tenth of their protocol."""
    parameters = SYSTEMS[name].parameters
    default = getattr(parameters().sized_for(World.of(MAZE)), parameters.LENGTH)
    return {parameters.LENGTH: default // 10} if SYSTEMS[name].knowledge is Automaton else {}


def begin(name, seed=3):
    return Training(name, MAZE, seed=seed, slip=0.1, settings=short(name))


@cache
def finished(name):
    return begin(name).finish()


def outcome(run):
    return replace(run, checkpoint=None)


def test_a_run_is_measured_and_stored_whole(name):
    run = finished(name)
    assert isinstance(run.knowledge, SYSTEMS[name].knowledge)
    assert {"steps", "policy_steps", "population", "seconds"} <= measure(run).keys()
    assert {"steps"} <= {curve.name for curve in run.curves} <= MEASURES.keys()
    assert run.measures.keys() <= MEASURES.keys()
    assert run_from_xml(run_to_xml(run)) == run


def test_another_seed_gives_another_run(name):
    assert begin(name, seed=4).finish().curves != finished(name).curves


def test_pausing_saving_and_evaluating_change_nothing(name):
    training, notices, pauses = begin(name), [], 0
    while not training.progress.finished:
        if pauses < 4:
            stopped = training.snapshot()
            evaluate(stopped)
            training = Training.resume(run_from_xml(run_to_xml(stopped)), notify=notices.append)
            pauses += 1
        training.advance()
    assert pauses > 1, "the protocol must come in batches"
    assert (outcome(training.snapshot()), notices) == (outcome(finished(name)), [])


@pytest.fixture(scope="module")
def elsewhere():
    with ProcessPoolExecutor(1, CONTEXT) as pool:
        yield pool


def test_another_process_gives_the_same_run(name, elsewhere):
    run = elsewhere.submit(alcsviz.train, name, MAZE, seed=3, slip=0.1, settings=short(name)).result()
    assert outcome(run) == outcome(finished(name))


def test_a_finished_run_learns_on(name):
    run, notices = finished(name), []
    with pytest.raises(InputError, match="has finished"):
        Training.resume(run)
    longer = Training.resume(run, more=10, notify=notices.append).finish()
    assert (longer.progress.earlier, notices) == (run.progress.done, [])
    before, after = run.curves[0], longer.curves[0]
    assert after.y[: len(before.y)] == before.y
    assert after.x[-1] > before.x[-1]


def test_an_edited_run_carries_on_from_its_rules_and_says_so(name):
    run, notices = finished(name), []
    edited = replace(run, knowledge=replace(run.knowledge, rules=run.knowledge.rules[1:]))
    assert Training.resume(edited, more=10, notify=notices.append).finish().knowledge.rules
    assert "no checkpoint that fits" in notices[0]


def test_a_run_carries_on_in_another_maze(name):
    other, notices = builtin_maze("Woods2"), []
    moved = Training.resume(finished(name), more=10, maze=other, notify=notices.append).finish()
    assert moved.maze == other
    assert "maze has changed" in notices[0]


def test_parameters_describe_and_check_themselves(name):
    system = SYSTEMS[name]
    for each in system.parameters.described():
        assert each.meaning
        assert each.read(spell(each.default)) == each.default
        with pytest.raises(InputError, match=each.name):
            system.configure({each.name: each.high + 1})
    for preset in system.presets:
        system.configure({}, preset)
