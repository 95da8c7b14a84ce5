"""The three systems whole: what they learn, what they hand out, and what they survive."""

from dataclasses import replace
from math import inf, nan
from random import Random

import numpy as np
import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcs.maze.tables import world_of
from alcs.systems.registry import system_named
from alcs.systems.strings.bits import parse, spell_action
from alcs.systems.strings.decoding import decoded
from alcs.systems.strings.encoding import Sensors
from alcs.systems.training import Training
from alcs.systems.trial_log import OUTCOME
from alcs.systems.xcs import learner as learners
from alcs.systems.xcs.scores import Scores
from alcsviz.formats.library import builtin_maze
from tests import patterns
from tests.alcs.systems.xcs.bench import population, prediction_array
from tests.patterns import ANYTHING, EIGHT, MOVES, E, N


def builtin_world(name, slip=0.0):
    return world_of(builtin_maze(name), slip)


def begin(system, world, seed=0, **settings):
    return learners.XcsLearner(world, system_named(system).configure(settings), seed)


def finish(learner):
    while not learner.progress.finished:
        learner.advance(learner.progress.total)
    return learner


@pytest.mark.parametrize(
    ("system", "maze", "slip", "optimum"),
    [
        ("xcs", "Maze4", 0, 3.5),
        ("xcs", "Maze4", 0.25, 4.761),
        ("xcs", "Woods2", 0, 1.6875),
        ("xcsm", "Maze7", 0, 4.333),
        ("xcsmh", "Woods101.5", 0, 3.1),
    ],
)
def test_it_comes_near_the_optimum(trained, system, maze, slip, optimum):
    run = trained(system, maze, slip=slip)
    assert run.measures["steps"] == pytest.approx(optimum, rel=0.1)
    assert Behaviour(run.knowledge, run.world).score().steps == pytest.approx(optimum, rel=0.1)


def test_xcs_learns_the_discounted_reward(trained):
    run = trained("xcs", "Maze4")
    for cell in run.world.starts:
        best = run.knowledge.ballots(run.world.perception(cell), 0)[0]
        assert best.value == pytest.approx(1000 * 0.71 ** (run.world.distance[cell] - 1), rel=0.1)


@pytest.mark.parametrize("maze", ["Maze10", "Woods2"])
def test_the_snapshot_votes_exactly_as_the_kernels_do(maze):
    world = builtin_world(maze)
    learner = finish(begin("xcsm", world, problems=300, test_problems=0, register_bits=2, p_hash=0.4))
    xcs, vote, sensors = learner.xcs, learner.knowledge(), Sensors(world)
    for perception in world.groups:
        for memory, register in enumerate(["00", "10", "01", "11"]):
            ballots = prediction_array(xcs, sensors.encode(perception) + register).items()
            assert {spell_action(action, 2): value for action, value in ballots} == {
                (rules[0].action, rules[0].register_action): value for value, rules in vote.ballots(perception, memory)
            }


@pytest.mark.parametrize(("system", "steps"), [("xcsm", 2), ("xcsmh", 9)])
def test_xcsmh_does_not_write_the_register_on_a_blocked_move(system, steps):
    settings = {"register_bits": 1, "problems": 1, "test_problems": 0, "step_limit": 9, "initial_prediction": 0}
    learner = begin(system, world_of(Maze((".F",))), **settings)
    bump, eat = (N, "0", "1"), (E, "1", "#")
    learner.adopt(PayoffRules(EIGHT, tuple(PayoffRule(1, ANYTHING, *each, prediction=900) for each in (bump, eat)), 1))
    assert finish(learner).measures()["steps"] == steps


def test_sensors_use_the_papers_bits():
    two, three = Sensors(builtin_world("Maze4")), Sensors(builtin_world("Woods2"))
    assert two.encode(patterns.parse(".#F?....")) == "001011##00000000"
    assert three.encode(patterns.parse(".#QFG?..")) == "000010011110111###000000"
    assert EIGHT.split(decoded(two, np.array([parse("101##0#1" + "#" * 8)]))[0])[:5] == [
        Tile.WALLS,
        Tile.WALLS | Tile.FOODS,
        Tile.PATH | Tile.WALLS,
        Tile.FOODS,
        Tile.USUAL,
    ]
    assert two.encode(patterns.parse("Q???????")) is None


def test_pausing_in_mid_problem_changes_nothing(monkeypatch):
    world, settings = builtin_world("Woods101", 0.1), {"problems": 200, "test_problems": 50, "population_limit": 200}
    whole = finish(begin("xcsmh", world, **settings))
    monkeypatch.setattr(learners, "EFFORT", 500)
    paused, in_mid_problem = begin("xcsmh", world, **settings), set()
    while not paused.progress.finished:
        paused.advance(paused.progress.total)
        if paused.agent["steps"] and paused.progress.done not in in_mid_problem:  # a checkpoint begins it again
            in_mid_problem.add(paused.progress.done)
            state, paused = paused.state(), begin("xcsmh", world, seed=9, **settings)
            paused.restore(state)
    assert len(in_mid_problem) > 10
    assert (paused.knowledge(), paused.curves(), paused.measures()) == (
        whole.knowledge(),
        whole.curves(),
        whole.measures(),
    )


def test_a_learner_that_is_set_back_forgets_the_action_sets_that_it_found_since():
    world, settings = builtin_world("Woods101"), {"problems": 40, "test_problems": 0, "population_limit": 200}
    for seed in range(5):
        saved, used = begin("xcs", world, seed, **settings), finish(begin("xcs", world, seed + 1, **settings))
        saved.advance(20)
        used.restore(saved.state())
        assert finish(used).knowledge() == finish(saved).knowledge()


def test_steps_and_curves_count_only_exploiting_problems():
    scores = Scores(4, 2)
    scores.add_problems(0, np.array([(9, 1, True), (50, 2, False), (7, 3, False)], OUTCOME))
    scores.add_problems(3, np.array([(50, 4, False), (3, 5, True), (1, 6, True)], OUTCOME))
    assert scores.curves() == (("steps", (2, 4, 6), (9, 7, 2)), ("population", (2, 4, 6), (2, 4, 6)))
    assert scores.measures() == {"steps": 5, "success": 0.75}


@pytest.mark.parametrize(("system", "maze"), [("xcs", "Woods2"), ("xcsm", "Maze7")])
def test_adopting_a_snapshot_keeps_it_whole(trained, system, maze):
    run = trained(system, maze)
    learner = begin(system, run.world)
    learner.adopt(run.knowledge)
    assert learner.knowledge() == run.knowledge


def test_a_wild_snapshot_is_tamed():
    random, wild = Random(0), [nan, inf, -inf, -1.0, 0.0, 1e300, 0.5]
    rules = tuple(
        PayoffRule(
            number,
            EIGHT.join(random.choices([Tile.USUAL, *range(32)], [100] + [1] * 32, k=8)),
            random.choice(MOVES),
            *("".join(random.choices("01##", k=32)) for _ in range(2)),
            *random.choices(wild, k=4),
            *random.choices([-5, 0, 3, 10**30], k=3),
        )
        for number in range(300)
    )
    learner = begin("xcsm", builtin_world("Maze7"), population_limit=100, problems=50, test_problems=0)
    learner.adopt(PayoffRules(EIGHT, rules, 32, time=10**30))
    assert len(learner.knowledge().rules) == 100
    assert_sound(finish(learner))


def test_another_kind_of_knowledge_is_refused(trained):
    run = replace(trained("xcsm", "Maze7"), knowledge=AnticipatoryRules(EIGHT, ()))
    with pytest.raises(InputError, match="XCSM cannot go on from this kind of knowledge"):
        Training.resume(run, more=1)


def assert_sound(learner):
    xcs, rules = learner.xcs, population(learner.xcs)
    assert 0 < rules["numerosity"].sum() == xcs.state["numerosity"] <= xcs.settings["population_limit"]
    assert rules["fitness"].sum() == pytest.approx(xcs.state["fitness"], abs=1e-6)
    assert (rules["fitness"] > 0).all()
    assert all(((rules[name] >= 0) & (rules[name] < 1000.001)).all() for name in ("prediction", "error"))
    assert np.isfinite(list(learner.measures().values())).all()


@pytest.mark.parametrize("seed", range(40))
def test_parameters_at_the_ends_of_their_ranges(seed):
    random = Random(seed)
    system = random.choice(["xcs", "xcsm", "xcsmh"])
    described = system_named(system).parameters.described()
    settings = {each.name: random.choice([each.low, each.high, each.default]) for each in described}
    settings |= {"problems": 30, "condensation_problems": 10, "test_problems": 5}
    settings["step_limit"] = random.choice([1, 80])
    settings["population_limit"] = random.choice([1, 7, 9, 64, 500])
    world = builtin_world(random.choice(["Woods2", "Maze10"]), random.choice([0, 1]))
    assert_sound(finish(begin(system, world, seed, **settings)))


def test_one_advance_ends_long_before_an_endless_problem():
    tiles = np.random.default_rng(0).choice(list("..#Q"), (256, 256))
    tiles[0, :3] = list("F.G")
    world = world_of(Maze(tuple(map("".join, tiles))))
    learner = begin("xcsmh", world, step_limit=100_000, population_limit=100_000, register_bits=8)
    learner.advance(learner.progress.total)
    assert 0 < learner.agent["lifetime"] < 50_000


def test_sizes_follow_the_layout_and_give_way_to_settings():
    defaults = system_named("xcsmh").configure({})
    bits = [defaults.sized_for(builtin_world(name)).register_bits for name in ("Maze4", "Maze7", "Woods101", "Maze10")]
    assert bits == [1, 3, 4, 5]
    sized = replace(defaults, register_bits=8, problems=7).sized_for(builtin_world("Woods102"))
    assert (sized.register_bits, sized.population_limit, sized.problems) == (8, 80 * 18 * 8, 7)
