"""Scores under sensor noise and coins, against a plain calculation and a plain simulation."""

from collections import defaultdict
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest

from alcs.explain.behaviour import Behaviour
from alcs.explain.measure_table import measure_rows
from alcs.explain.measures import evaluate, measure
from alcs.explain.sampling import margins_of
from alcs.knowledge.deciding import InternalState, Turn
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.task.table_task import task_of
from alcs.world.noise import Noise
from alcs.world.sensing import sensable
from alcs.world.world import FAILURE, SUCCESS
from tests.alcs.explain.agents import FAMILIES, random_knowledge
from tests.alcs.task import tasks

MAZE = Maze(("...F", ".#.."), moves=4, senses=4)
BRIDGE = tasks.task_of(
    *(tasks.move(f"s{at}", "a", "goal" if at == 2 else f"s{at + 1}", 0.7, 5.0 if at == 2 else -1.0) for at in range(3)),
    *(tasks.move(f"s{at}", "a", f"s{at}", 0.3, -2.0) for at in range(3)),
    *(tasks.move(f"s{at}", "b", f"s{at - 1}" if at else "pit", 1.0, -1.0) for at in range(3)),
    actions="ab",
    looks={"s1": "s0", "pit": "goal"},
    limit=6,
).tables
NOISES = Noise(sensor_noise=0.2), Noise(irrelevant=2), Noise(0.2, 0.1, 1, 0.5)


def agent(family, seed, base, noise):
    task = task_of(base, noise)
    knowledge = random_knowledge(family.removesuffix(" that compares"), Random(seed), task.world)
    if family.startswith("vote"):
        knowledge = replace(knowledge, hierarchical=family != "vote")
    return Run(None, task, knowledge)


def sensed(world, state):
    """Each perception with its probability, from the options' own definitions."""
    domain, choices = world.domain, []
    for at, (field, true) in enumerate(zip(domain.fields, domain.split(world.perception(state)), strict=True)):
        values = [1 << bit for bit in range(63) if (world.shown & field) >> bit & 1]
        wrong = 0.5 if at >= len(domain.relevant) else world.sensor_noise
        odds = {each: 1 - wrong if each == true << domain.shifts[at] else wrong / (len(values) - 1) for each in values}
        choices.append([each for each in odds.items() if each[1]])
    return [(sum(value for value, _ in each), np.prod([p for _, p in each])) for each in product(*choices)]


def plainly(run, limit):
    """It follows the probability of each state, internal state and perception. To stop is to act at random."""
    world, knowledge, count = run.world, run.knowledge, len(run.world.domain.actions)
    senses = [sensed(world, state) for state in range(len(world.states))]
    first = InternalState(knowledge.FIRST_MEMORY)
    now = {(here, first, seen): p / len(world.starts) for here in world.starts.tolist() for seen, p in senses[here]}
    steps, success, falls, reward = limit, 0, 0, 0
    for step in range(1, limit + 1):
        later = defaultdict(float)
        for (here, state, seen), p in now.items():
            turn = Turn(None, None, state, state) if knowledge.has_stopped(state.memory) else knowledge.act(state, seen)
            for action, outcome in zip(*np.nonzero(world.probability[here]), strict=True):
                taken = world.slip / count + (1 - world.slip) * (action == turn.action)
                q = p * (1 / count if turn.action is None else taken) * world.probability[here, action, outcome]
                end, there = world.ends[here, action, outcome], int(world.next[here, action, outcome])
                reward += q * world.reward[here, action, outcome]
                success, falls = success + q * (end == SUCCESS), falls + q * (end == FAILURE)
                steps -= q * (end == SUCCESS) * (limit - step)
                for after, r in senses[there] if q and not end else ():
                    later[there, turn.following(seen, after), after] += q * r
        now = later
    return steps, success, falls, reward


def simulated(run, trials):
    world, knowledge, chance, results = run.world, run.knowledge, Random(1), []
    for _ in range(trials):
        here, state, steps = int(chance.choice(world.starts)), InternalState(knowledge.FIRST_MEMORY), world.score_limit
        seen = world.sense(here, chance)
        for step in range(1, world.score_limit + 1):
            if knowledge.has_stopped(state.memory):
                break
            turn = knowledge.act(state, seen)
            _, here, end = world.draw(here, turn.action, chance)
            if end:
                steps = step if end == SUCCESS else steps
                break
            state, seen = turn.following(seen, after := world.sense(here, chance)), after
        results.append(steps)
    return np.mean(results), np.std(results) / trials**0.5


KINDS = (*FAMILIES, "vote that compares")


@pytest.mark.parametrize("family", KINDS)
@pytest.mark.parametrize("noise", NOISES)
def test_scores_under_noise_are_exact(family, noise):
    for seed in range(6):
        run = agent(family, seed, BRIDGE, noise)
        behaviour = Behaviour(run.knowledge, run.world)
        score = behaviour.score()
        assert behaviour.is_exact
        assert (score.steps, score.success, score.falls, score.reward) == pytest.approx(plainly(run, 6))
        assert score.margins is None


@pytest.mark.slow
@pytest.mark.parametrize("family", KINDS)
@pytest.mark.parametrize("noise", NOISES)
def test_in_a_maze_they_agree_with_a_plain_simulation_and_with_their_own_sample(family, noise):
    run = agent(family, 3, MAZE, noise)
    exact = Behaviour(run.knowledge, run.world).score()
    mean, error = simulated(run, 200)
    assert abs(mean - exact.steps) <= 4 * error + 1
    sampled = Behaviour(run.knowledge, run.world, effort=0).score()
    assert abs(sampled.steps - exact.steps) <= 1.5 * sampled.rank_margin + 1e-9


@pytest.mark.parametrize("family", KINDS)
def test_a_sample_has_the_exact_figures_in_its_intervals_and_is_always_the_same(family):
    run = agent(family, 3, BRIDGE, NOISES[2])
    exact, sampled, again = (Behaviour(run.knowledge, run.world, effort=effort) for effort in (1, 0, 0))
    assert not sampled.is_exact
    assert sampled.score() == again.score()
    for found, true in (sampled.score(), exact.score()), (sampled.scores().of(1), exact.scores().of(1)):
        gaps = np.abs([found.steps - true.steps, found.success - true.success, found.reward - true.reward])
        assert (gaps <= 1.5 * np.array(found.margins)).all()
        assert found.margins.success < 0.25


@pytest.mark.parametrize("share", [0, 0.001, 0.005, 0.02, 0.5, 0.995, 1])
def test_the_intervals_hold_the_truth_in_95_percent_of_samples_also_where_it_is_rare(share):
    samples = (np.random.default_rng(1).random((2000, 400)) < share).astype(float)
    margins = margins_of(samples, 0, 1)
    assert np.mean(np.abs(samples.mean(axis=1) - share) <= margins) >= 0.95
    assert 0.005 < margins.min() <= margins.max() < 0.06


@pytest.mark.parametrize("family", FAMILIES)
def test_many_perceptions_are_decided_as_each_is_alone(family):
    for seed in range(8):
        run = agent(family, seed, MAZE, Noise(sensor_noise=0.1))
        turns, perceptions = Behaviour(run.knowledge, run.world).turns, sensable(run.world)[0]
        for internal in range(len(turns.internal_states)):
            distinct, which = turns.among(internal, perceptions)
            assert distinct[which].tolist() == [[*turns.at(internal, each)] for each in perceptions.tolist()]


def test_with_over_a_million_perceptions_every_figure_comes_with_its_interval():
    run = agent("automaton", 5, Maze(("F.QG", "H.#.")), Noise(sensor_noise=0.002))
    values, result = measure(run), evaluate(run)
    assert values["policy_steps_margin"] == result.policy_steps_margin > 0
    assert "±" in result.score.words
    rows = measure_rows(values, run.world)
    assert [("±" in figure, "sampled" in meaning) for _, figure, meaning in rows[:3]] == [(True, True)] * 2 + [
        (False, False)
    ]
    assert "policy_steps_margin" not in measure(agent("automaton", 5, MAZE, NOISES[0]))
