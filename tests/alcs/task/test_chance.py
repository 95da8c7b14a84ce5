"""Moves with several outcomes, and a number of actions that is no power of two."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from pytest import approx

from alcs.explain.behaviour import Behaviour
from alcs.kinds.automaton.edge import START
from alcs.systems.atn.arena import AT_RANDOM
from alcs.systems.atn.published.building import ACTION, GRAPH
from alcs.systems.atn.published.evolution import CLOCK
from alcs.systems.chance import below, uniform
from alcs.systems.registry import LEARNERS
from alcs.systems.stepping import Environment, transition
from alcs.world.analysis import analyze
from alcs.world.world import GOES_ON, SUCCESS
from tests.alcs.systems.atn.kernels import expected_steps, run_trials, tabulated
from tests.alcs.systems.brief import brief
from tests.alcs.task.tasks import AUTOMATA, ENDS, agent, measured, move, task_of, train

ODDS = {"goal": 0.5, "s": 0.3, "pit": 0.2}
DICE = (*(move("s", "a", state, p, reward=10 * p) for state, p in ODDS.items()), "s b left", "s c right")
# The gamble takes one step if it is lucky, but often fails; the walk always takes two.
GAMBLE = task_of(
    move("s", "a", "goal", 0.6), move("s", "a", "pit", 0.4), "s b path", "path b goal", "path a s", actions="ab"
)
# A lever that often sticks is still quicker than the way round.
LEVER = task_of(
    move("s", "a", "goal", 0.4), move("s", "a", "s", 0.6), "s b one", "one b two", "two b goal", actions="ab"
)


@pytest.fixture
def rng():
    return np.zeros(1, CLOCK).view(np.recarray)[0]


def always(action, task, limit):
    """ATNoSFERES's tables for an automaton of one edge."""
    graph = np.zeros(1, GRAPH)[0]
    graph["nodes"], graph["count"], graph["edges"][0] = 2, 1, (action * ACTION, START, START)
    return tabulated(graph, task.world, limit)


def exact_and_sampled(tables, world, rng):
    exact = expected_steps(tables, world, 2, np.zeros(4 * len(world.sees)))
    steps, by_chance = zip(*(run_trials(tables, world, rng, np.inf) for _ in range(4000)), strict=True)
    assert all(by_chance)
    return exact, np.mean(steps)


@pytest.mark.parametrize("slip", [0.0, 0.6])
def test_outcomes_and_slips_come_as_often_as_they_should(slip, rng):
    world, chance = task_of(*DICE, slip=slip).world, Random(0)
    environment = Environment.of(world)
    shares = {state: p * (1 - 2 * slip / 3) for state, p in ODDS.items()} | {"left": slip / 3, "right": slip / 3}
    expected = {(world.numbers[state], ENDS.get(state, GOES_ON)): 6000 * p for state, p in shares.items() if p}
    made = [transition(rng, environment, 0, 0) for _ in range(6000)]
    assert Counter((state, end) for state, _, end in made) == approx(expected, abs=120)
    assert all(reward == 10 * ODDS.get(world.states[state], 0) for state, reward, _ in made)
    assert Counter(world.draw(0, 0, chance)[1:] for _ in range(6000)) == approx(expected, abs=120)


@pytest.mark.parametrize("slip", [0.0, 0.5])
def test_the_slip_is_drawn_first_and_a_single_outcome_draws_nothing(slip, rng):
    world, twin = task_of(*DICE, slip=slip).world, np.zeros(1, CLOCK).view(np.recarray)[0]
    environment = Environment.of(world)
    for intended in [0, 1, 2] * 50:
        action = below(twin, 3) if slip and uniform(twin) < slip else intended
        if action == 0:
            draw = uniform(twin)
            expected = "goal" if draw < 0.5 else "s" if draw < 0.8 else "pit"
        else:
            expected = "left" if action == 1 else "right"
        assert world.states[transition(rng, environment, 0, intended)[0]] == expected
        assert rng["random_state"] == twin["random_state"]


@pytest.mark.parametrize("slip", [0.0, 0.3])
def test_exact_scores_agree_with_a_simulation(slip):
    task = task_of(
        *DICE, move("left", "a", "s", 0.5, -1), move("left", "a", "right", 0.5, -2), "right c goal", slip=slip, limit=6
    )
    policy, chance, trials = {"s": "a", "right": "c"}, Random(0), []
    for _ in range(6000):
        state, steps, total, end = "s", 0, 0.0, GOES_ON
        while steps < 6 and end == GOES_ON:
            action = policy[state] if state in policy and chance.random() >= slip else chance.choice("abc")
            outcomes = [each for each in task.tables.transitions if each[:2] == (state, action)]
            outcomes = outcomes or [move(state, action, state)]
            *_, state, _, reward, end = chance.choices(outcomes, [each.probability for each in outcomes])[0]
            steps, total = steps + 1, total + reward
        trials.append((steps if end == SUCCESS else 6, end == SUCCESS, total))
    behaviour = Behaviour(agent(task, **policy), task.world)
    exact = *behaviour.score()[:2], behaviour.expected_return()
    assert (abs(np.mean(trials, axis=0) - exact) < 4 * np.std(trials, axis=0) / 6000**0.5).all()


def test_the_optimum_of_a_random_task_is_only_bounded():
    found = analyze(LEVER.world)
    assert not LEVER.world.is_deterministic
    assert found.optimum is None
    assert found.lower_bound <= 2.5 <= found.upper_bound


@pytest.mark.parametrize(
    ("task", "steps"), [(GAMBLE, 0.6 + 0.4 * 8), (LEVER, (1 - 0.6**8) / 0.4)], ids=["gamble", "lever"]
)
def test_atnosferes_samples_and_expects_random_outcomes(task, steps, rng):
    exact, sampled = exact_and_sampled(*always(0, task, 8), rng)
    assert (exact, sampled) == (approx(steps), approx(steps, rel=0.05))


@pytest.mark.parametrize(("task", "steps"), [(GAMBLE, 2), (LEVER, 2.5)], ids=["gamble", "lever"])
@pytest.mark.parametrize("system", AUTOMATA)
@pytest.mark.slow
def test_an_automaton_does_not_take_one_trial_for_the_truth(system, task, steps):
    for seed in range(2):
        run = train(system, task, seed)
        assert run.measures["steps"] == approx(steps)
        assert run.curves[0].y[-1] == approx(steps, rel=0.03)


@pytest.mark.parametrize("right", "abc")
def test_a_random_move_is_each_of_three_as_often(right, rng):
    task = task_of(*(move("s", action, "goal" if action == right else "pit") for action in "abc"))
    assert Behaviour(agent(task), task.world).score().success == approx(1 / 3)
    assert exact_and_sampled(*always(AT_RANDOM, task, 4), rng) == (approx(3), approx(3, abs=0.08))
    chance = Random(0)
    assert sum(task.world.draw(0, None, chance)[2] == SUCCESS for _ in range(3000)) == approx(1000, abs=80)


@pytest.mark.parametrize("system", LEARNERS)
@pytest.mark.slow
def test_every_system_learns_a_task_with_three_actions(system):
    lock = task_of(
        "one c two", "two a three", "three b goal", "two b one", "three c one", starts=["one", "two", "three"]
    )
    run = train(system, lock, times=100 if system == "atnosferes" else 3)  # its whole protocol: a short one needs luck
    assert Behaviour(run.knowledge, run.world).score()[:2] == (2, 1)
    assert {action for rule in run.knowledge.rules for action in rule.actions} == {0, 1, 2}


@pytest.mark.parametrize("system", LEARNERS)
def test_every_system_slips_to_each_of_three_actions(system):
    task = task_of("s a pit", "s b pit", "s c goal", slip=1.0)
    tests = dict.fromkeys({"test_trials", "test_problems"} & brief(system).keys(), 2000)
    longer = dict.fromkeys({"trials"} & brief(system).keys(), 10_000)  # without a test, its last tenth counts
    found = measured(system, task, **tests or longer)
    assert (found["policy_success"], found["success"]) == (approx(1 / 3), approx(1 / 3, abs=0.045))
