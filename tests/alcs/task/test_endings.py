"""A trial may end in failure, and rewards may be small, large or negative."""

import numpy as np
import pytest
from pytest import approx

from alcs.explain.behaviour import Behaviour
from alcs.systems.registry import LEARNERS
from alcs.systems.strings.bits import parse
from alcs.systems.xcs.problems import AGENT
from alcs.systems.xcs.records import new_record
from alcs.systems.xcs.voting import ANY_MOVE
from tests.alcs.systems.xcs import bench
from tests.alcs.systems.xcs.kernels import best_action, hold_vote, pass_back, remember
from tests.alcs.task.tasks import AUTOMATA, RULE_SYSTEMS, agent, measured, move, task_of, train

LEDGE = task_of("top a pit", "top b mid", "mid b pit", "mid c low", "low c pit", "low a goal")
# The toll is paid only after the choice, and the road that ends badly looks the cheaper at first.
TOLLS = task_of(
    move("fork", "a", "dear", reward=0),
    move("fork", "b", "cheap", reward=-1),
    *(move("dear", action, "goal", reward=-100) for action in "ab"),
    move("cheap", "a", "goal", reward=-100),
    move("cheap", "b", "goal", reward=-1),
    actions="ab",
)


def chain(prize, toll=0.0):
    moves = ("top", "b", "mid"), ("mid", "c", "low"), ("low", "b", "top"), ("mid", "a", "top")
    return task_of(*(move(*each, reward=toll) for each in moves), move("low", "a", "goal", reward=prize))


def test_a_failure_counts_as_the_limit_and_is_no_loop():
    falling = Behaviour(agent(LEDGE, top="b", mid="b"), LEDGE.world)
    assert (falling.score()[:4], falling.expected_return(), falling.looping) == ((100, 0, 100, 1), 0, ())
    assert falling.falling == ("top",)
    # At "mid" a third of the moves stay, so it leaves after 1.5 steps, and half of the time for the pit.
    guessing = Behaviour(agent(LEDGE, top="b", low="a"), LEDGE.world)
    assert (*guessing.score()[:4], guessing.expected_return()) == approx(((3.5 + 100) / 2, 0.5, 100, 0.5, 0.5))


@pytest.mark.parametrize("system", LEARNERS)
def test_agents_learn_to_avoid_a_failure(system):
    found = measured(system, LEDGE, times=3)
    assert [found[name] for name in ("steps", "success", "policy_steps", "policy_success")] == [3, 1, 3, 1]


@pytest.mark.parametrize("system", LEARNERS)
def test_a_systems_own_measures_count_a_failure_in_full(system):
    toss = task_of(
        *(move("s", action, end, p) for action in "ab" for end, p in (("goal", 0.7), ("pit", 0.3))), actions="ab"
    )
    run = train(system, toss, **{LEARNERS[system].parameters.LIMIT: 11})
    success = run.measures["success"]
    assert success == approx(0.7, abs=1e-9 if system in AUTOMATA else 0.15)  # the others' is of 100 trials
    assert run.measures["steps"] == approx(success + 11 * (1 - success))
    assert run.measures.get("paper_steps", run.measures["steps"]) == run.measures["steps"]
    assert np.mean(run.curves[0].y) == approx(4, abs=1)


def test_the_return_adds_up_every_reward_until_the_limit():
    assert Behaviour(agent(TOLLS, fork="b", cheap="b"), TOLLS.world).expected_return() == -2
    assert Behaviour(agent(TOLLS), TOLLS.world).expected_return() == approx(-100 / 2 - 101 / 4 - 2 / 4)
    task = task_of(move("s", "a", "s", reward=-1), move("s", "b", "goal", reward=20), actions="ab", limit=3)
    assert Behaviour(agent(task, s="a"), task.world).expected_return() == -3
    assert Behaviour(agent(task), task.world).expected_return() == approx(9.5 * (1 + 1 / 2 + 1 / 4))


def test_the_range_of_payoffs_allows_for_endless_tolls():
    assert chain(20, toll=-1).world.payoff_range(0.9) == approx((-10, 20))
    assert TOLLS.world.payoff_range(0.5) == (-102, 0)


@pytest.mark.parametrize("system", RULE_SYSTEMS)
def test_rule_systems_prefer_a_small_loss_to_a_great_one(system):
    assert [measured(system, TOLLS, seed=seed, times=3)["policy_return"] for seed in range(3)] == [-2] * 3


@pytest.mark.parametrize("prize", [0.001, 1e6])
@pytest.mark.parametrize("system", RULE_SYSTEMS)
def test_rule_systems_learn_from_a_prize_of_any_size(system, prize):
    found = measured(system, chain(prize), times=3)
    assert (found["policy_steps"], found["policy_return"]) == approx((3, prize))


@pytest.mark.parametrize("system", ["xcs", "xcsm", "xcsmh"])
@pytest.mark.parametrize("factor", [2.0**-20, 2.0**10])
def test_xcs_learns_the_same_in_any_unit_of_reward(system, factor):
    """Powers of two change no rounding."""
    usual, scaled = (train(system, chain(1000 * each, -50 * each)).knowledge for each in (1, factor))
    assert scaled.epsilon_0 == factor * usual.epsilon_0
    assert [(each.condition, each.fitness, each.prediction) for each in scaled.rules] == [
        (each.condition, each.fitness, factor * each.prediction) for each in usual.rules
    ]


def test_a_trace_carries_a_loss_back_as_far_as_the_lowest_payoff():
    situations = ["0001", "0010", "0100"]
    rules = (bench.rule(each, prediction=value) for each, value in zip(situations, (-101, -10, -10), strict=True))
    xcs, trail = bench.system(*rules, world=TOLLS.world, gamma=0.5, trace=1), new_record(AGENT)
    for situation in situations:
        remember(trail, parse(situation), 0, -10.0)
    pass_back(xcs, trail, -90.0)
    assert xcs.settings["epsilon_0"] == approx(1.02)
    assert bench.population(xcs)["prediction"] == approx([-102, -10 - 0.2 * 40, -10])


def test_the_vote_goes_to_the_least_loss():
    xcs = bench.system(*(bench.rule("####", move, prediction=value) for move, value in enumerate((-100, -2, -50))))
    assert best_action(xcs, hold_vote(xcs, parse("0000")), ANY_MOVE) == 1
