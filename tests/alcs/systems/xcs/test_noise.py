"""The three systems under noisy sensors, coins and noisy rewards."""

from collections import Counter
from dataclasses import replace

import pytest
from pytest import approx

from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.maze.grid import Maze
from alcs.systems.xcs import learner as learners
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.xcs.test_learner import begin, finish
from tests.patterns import E, N

ONE_CELL = Maze((".F",))
EVERY_NOISE = {"slip": 0.1, "sensor_noise": 0.05, "irrelevant": 2, "reward_noise": 0.5}
BRIEF = {"problems": 60, "test_problems": 10, "population_limit": 200}


@pytest.mark.parametrize("rows", [("#H.F",), ("QG.F",)])
def test_rules_are_made_for_what_was_sensed_as_often_as_it_was(rows):
    world = MazeTask(Maze(rows), sensor_noise=0.2, irrelevant=2).world
    once = {"problems": 1, "test_problems": 0, "step_limit": 1, "p_hash": 0, "population_limit": 8}
    learner, seen = begin("xcs", world, **once), Counter()
    for seed in range(400):
        learner.adopt(PayoffRules(world.domain, ()))
        learner.xcs.state["random_state"] = seed
        (condition,) = {rule.condition & world.occurring for rule in finish(learner).knowledge().rules}
        assert condition.bit_count() == 10
        seen.update(enumerate(world.domain.split(condition & ~world.perception(world.starts[0]))))
    assert [1 - seen[at, 0] / 400 for at in range(10)] == approx([0.2] * 8 + [0.5] * 2, abs=0.08)
    assert len(seen) == 8 * (world.shown & world.domain.fields[0]).bit_count() + 2 * 2


def test_xcsmh_writes_the_register_when_a_coin_has_turned_though_the_move_was_blocked():
    """It bumps until the coin turns, which takes two tosses on average, and then steps to the food."""
    world = MazeTask(ONE_CELL, irrelevant=1).world
    settings = {"register_bits": 1, "problems": 1, "test_problems": 2000, "initial_prediction": 0, "beta": 0}
    learner = begin("xcsmh", world, **settings, p_explore=0, gradient=True)
    rules = (PayoffRule(1, world.domain.anything, *each, prediction=900) for each in ((N, "0", "1"), (E, "1", "#")))
    learner.adopt(PayoffRules(world.domain, tuple(rules), 1))
    assert finish(learner).measures()["steps"] == approx(3, abs=0.15)


def test_a_noisy_reward_is_predicted_by_its_mean_and_its_spread_is_the_error():
    world = MazeTask(ONE_CELL, reward_noise=0.3).world
    learner = finish(begin("xcs", world, beta=0.005, p_hash=0, genetics=False))
    (rule,) = learner.knowledge().decide(world.perception(world.starts[0]), 0).rules
    assert (rule.action, rule.prediction, rule.error) == (E, approx(1000, abs=45), approx(300 * 0.798, abs=30))


def test_a_prediction_that_noise_has_put_over_the_reward_is_adopted_as_it_is():
    world = MazeTask(builtin_maze("Woods101"), **EVERY_NOISE).world
    learnt = finish(begin("xcsmh", world, **BRIEF)).knowledge()
    learnt = replace(learnt, rules=(replace(learnt.rules[0], prediction=1400.0, error=1100.0), *learnt.rules[1:]))
    learner = begin("xcsmh", world, **BRIEF)
    learner.adopt(learnt)
    assert learner.knowledge() == learnt


def test_pauses_and_checkpoints_change_nothing(monkeypatch):
    world = MazeTask(builtin_maze("Woods101"), **EVERY_NOISE).world
    whole = finish(begin("xcsmh", world, **BRIEF))
    monkeypatch.setattr(learners, "EFFORT", 500)
    paused, in_mid_problem = begin("xcsmh", world, **BRIEF), set()
    while not paused.progress.finished:
        paused.advance(paused.progress.total)
        if paused.agent["steps"] and paused.progress.done not in in_mid_problem:
            in_mid_problem.add(paused.progress.done)
            state, paused = paused.state(), begin("xcsmh", world, seed=9, **BRIEF)
            paused.restore(state)
    assert len(in_mid_problem) > 10
    assert (paused.knowledge(), paused.curves()) == (whole.knowledge(), whole.curves())
