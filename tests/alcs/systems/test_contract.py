"""What every system that learns promises. `atn/test_optimal.py` has the one that does not."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache

import pytest

import alcsviz
from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import MEASURES, evaluate, measure
from alcs.kinds.automaton.kind import Automaton
from alcs.maze.senses import Tile
from alcs.systems.parameters import spell
from alcs.systems.registry import LEARNERS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.processes import CONTEXT
from tests.alcs.systems.brief import brief
from tests.in_memory import run_from_xml, run_to_xml
from tests.own_mazes import PITS, PITS_WITH_HEADING, with_tile

MAZE = builtin_maze("Maze10")
TASK = MazeTask(MAZE, slip=0.1)

pytestmark = pytest.mark.parametrize("name", LEARNERS)


def short(name):
    """The slow systems get a tenth of their protocol."""
    parameters = LEARNERS[name].parameters
    default = getattr(parameters().sized_for(TASK.world), parameters.LENGTH)
    return {parameters.LENGTH: default // 10} if LEARNERS[name].knowledge is Automaton else {}


def begin(name, seed=3):
    return Training(name, TASK, seed=seed, settings=short(name))


@cache
def finished(name):
    return begin(name).finish()


def begin_briefly(name, moves=8, senses=8):
    return Training(name, maze4(moves, senses), seed=3, settings=brief(name))


@cache
def finished_briefly(name, moves=8, senses=8):
    return begin_briefly(name, moves, senses).finish()


def maze4(moves, senses):
    return MazeTask(replace(builtin_maze("Maze4"), moves=moves, senses=senses))


def advance_to(training, point):
    while training.progress.done < point:
        training.advance(point)


def assert_begins_from(training, knowledge):
    """Before it has trained. An automaton is rebuilt in the learner's own form, so it is known by how well it does."""
    begun, world = training.snapshot(checkpoint=False).knowledge, training.task.world
    if isinstance(knowledge, Automaton):
        blank = Training(training.system.name, training.task).snapshot(checkpoint=False).knowledge
        given, adopted, untaught = (Behaviour(each, world).score().steps for each in (knowledge, begun, blank))
        assert untaught > given + 5, "or this would prove nothing"
        assert adopted < given + 0.5
    else:
        assert len(knowledge.rules) > len(world.domain.actions)
        assert [(each.condition, each.actions, begun.strength(each)) for each in begun.rules] == [
            (each.condition, each.actions, knowledge.strength(each)) for each in knowledge.rules
        ]


def outcome(run):
    return replace(run, checkpoint=None)


def test_a_run_is_measured_and_stored_whole(name):
    run = finished(name)
    assert isinstance(run.knowledge, LEARNERS[name].knowledge)
    assert {"steps", "policy_steps", "population", "seconds"} <= measure(run).keys()
    assert {"steps"} <= {curve.name for curve in run.curves} <= MEASURES.keys()
    assert run.measures.keys() <= MEASURES.keys()
    assert run_from_xml(run_to_xml(run)) == run


@pytest.mark.slow
def test_another_seed_gives_another_run(name):
    assert begin(name, seed=4).finish().curves != finished(name).curves


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_an_edited_run_carries_on_from_its_rules_and_says_so(name):
    run, notices = finished(name), []
    edited = replace(run, knowledge=replace(run.knowledge, rules=run.knowledge.rules[:-1]))
    training = Training.resume(edited, more=10, notify=notices.append)
    assert_begins_from(training, edited.knowledge)
    assert training.finish().knowledge.rules
    assert "no checkpoint that fits" in notices[0]


def test_a_run_carries_on_in_another_maze(name):
    other, notices = builtin_maze("Woods2"), []
    moved = Training.resume(finished(name), more=10, task=MazeTask(other, slip=0.1), notify=notices.append).finish()
    assert moved.maze == other
    assert "maze has changed" in notices[0]
    twice = MazeTask(replace(MAZE, name="Twice", rows=MAZE.rows * 2), slip=0.1)  # where all that it learnt is of use
    assert_begins_from(Training.resume(finished(name), more=10, task=twice), finished(name).knowledge)


def test_training_stops_exactly_where_it_is_told_to(name):
    training = begin_briefly(name)
    total = training.progress.total
    for point in sorted({0, 1, 2, total // 3, total // 2 + 1, total - 1, total}):
        advance_to(training, point)
        for again in point, 0:
            training.advance(again)
        assert training.snapshot(checkpoint=False).progress.done == point
    training.advance(total + 1)
    assert outcome(training.snapshot()) == outcome(finished_briefly(name))


@pytest.mark.parametrize(("moves", "senses"), [(4, 8), (8, 4)])
@pytest.mark.slow
def test_a_run_with_four_moves_or_senses_stops_and_resumes(name, moves, senses):
    training, whole, notices = begin_briefly(name, moves, senses), finished_briefly(name, moves, senses), []
    advance_to(training, training.progress.total // 3)
    resumed = Training.resume(run_from_xml(run_to_xml(training.snapshot())), notify=notices.append).finish()
    assert (outcome(resumed), notices) == (outcome(whole), [])
    assert (len(whole.knowledge.domain.actions), len(whole.knowledge.domain.attributes)) == (moves, senses)
    assert {action for rule in whole.knowledge.rules for action in rule.actions} <= set(range(moves))
    assert whole.measures["success"] > 0


@pytest.mark.parametrize("maze", [PITS, with_tile(PITS_WITH_HEADING, (3, 4), "S")], ids=["pits", "start and heading"])
@pytest.mark.slow
def test_a_run_with_starts_pits_or_a_heading_stops_and_resumes(name, maze):
    task, notices = MazeTask(replace(maze, senses=4) if name == "atnosferes" else maze, slip=0.1), []
    training = Training(name, task, seed=3, settings=brief(name))
    advance_to(training, training.progress.total // 3)
    resumed = Training.resume(run_from_xml(run_to_xml(training.snapshot())), notify=notices.append).finish()
    assert (outcome(resumed), notices) == (outcome(training.finish()), [])
    assert {action for rule in resumed.knowledge.rules for action in rule.actions} <= set(
        range(len(task.domain.actions))
    )
    assert resumed.measures["success"] > 0


def by_name(knowledge):
    """For each rule, the tiles that it accepts wherever it asks, and its moves."""
    domain = knowledge.domain
    return [
        (
            {
                each.name: tiles
                for each, tiles in zip(domain.attributes, domain.split(rule.condition), strict=True)
                if tiles != Tile.USUAL
            },
            [domain.actions[action].name for action in rule.actions],
        )
        for rule in knowledge.rules
    ]


@pytest.mark.parametrize(
    ("old", "new"), [((8, 8), (4, 8)), ((8, 8), (8, 4)), ((4, 8), (8, 8)), ((8, 4), (8, 8))], ids=str
)
@pytest.mark.slow
def test_a_run_passes_to_other_moves_and_senses_by_name(name, old, new):
    run, task, notices = finished_briefly(name, *old), maze4(*new), []
    moves, senses = ({"N", "E", "S", "W"} | ({"NE", "SE", "SW", "NW"} if count == 8 else set()) for count in new)
    rules = by_name(run.knowledge)
    fitting = [(asked, made) for asked, made in rules if asked.keys() <= senses and set(made) <= moves]
    if run.knowledge.is_partial:  # such a rule also needs the sense that it foresees
        foreseen = (run.task.domain.named(rule.effect).keys() for rule in run.knowledge.rules)
        able = (rule for rule, own in zip(rules, foreseen, strict=True) if own <= senses)
        fitting = [rule for rule in able if rule in fitting]
    lost = len(rules) - len(fitting)
    assert bool(lost) == (4 in new)
    assert by_name(run.knowledge.within(task.domain)) == fitting
    assert evaluate(run, task).left_out == lost

    training = Training.resume(run, more=3, task=task, notify=notices.append)
    is_split = name in ("q-learning", "hq") and old[1] < new[1]  # a table has a row for each perception
    if LEARNERS[name].knowledge is not Automaton and not is_split:
        begun = by_name(training.snapshot(checkpoint=False).knowledge)
        passed = run.knowledge.within(task.domain)
        if cut_off := {rule.number for rule in getattr(passed, "cut_off", ())}:  # from the heads of their chains
            fitting = [each for each, rule in zip(fitting, passed.rules, strict=True) if rule.number not in cut_off]
            notices.remove(next(each for each in notices if "earlier in the chain is missing" in each))
        if joined := [each for each in notices if "adds the strength of" in each]:  # chains that were cut alike
            assert {*map(repr, begun)} == {*map(repr, fitting)}
            fitting, notices = begun, [each for each in notices if each not in joined]
        assert begun[len(begun) - len(fitting) :] == fitting  # ACS first adds a rule for each new move
    assert training.finish().knowledge.domain == task.domain
    assert notices[0].startswith("The agent now has ")
    resized = "The register is cut to ", "The rules lose copies, ", "population_limit has room "  # `auto` follows
    others = [each for each in notices[1:] if not (name.startswith("xcs") and each.startswith(resized))]
    others = [each for each in others if "a genome has room for only" not in each]  # it is written anew, and longer
    assert is_split == any("a table cannot generalise" in each for each in others)
    tabled = "a table cannot generalise", "but not their values", "in one fixed order"
    others = [each for each in others if not any(words in each for words in tabled)]
    others = [each for each in others if not (old[1] < new[1] and each.startswith("It has no situations"))]
    assert [f"{lost:,} of the {len(rules):,} " in each and "left out" in each for each in others] == [True] * bool(lost)


def test_it_trains_on_from_an_agent_that_no_system_made(name):
    run = replace(finished_briefly(name), system=None, parameters={}, stages=())
    training = Training.resume(run, system=name, more=10)
    assert_begins_from(training, run.knowledge)
    assert (training.system.name, training.progress.unit) == (name, training.parameters.UNIT)


def test_parameters_describe_and_check_themselves(name):
    system = LEARNERS[name]
    for each in system.parameters.described():
        assert each.meaning
        assert each.read(spell(each.default)) == each.default
        with pytest.raises(InputError, match=each.name):
            system.configure({each.name: each.high + 1})
    for preset in system.presets:
        system.configure({}, preset)
