"""U-Tree's values and tests against plain Python and SciPy, and what it learns."""

from collections import defaultdict
from dataclasses import replace
from math import log
from statistics import fmean

import pytest
from scipy import stats

from alcs.explain.behaviour import Behaviour
from alcs.knowledge.changes import Change
from alcs.knowledge.edit import edit
from alcs.systems.training import Training
from alcs.systems.u_tree.growing import candidates
from alcs.systems.u_tree.learner import UTreeLearner
from alcs.systems.u_tree.parameters import UTreeParameters
from alcs.task.task import MazeTask
from alcs.world.noise import NO_NOISE
from alcsviz.formats.gym import gym_tables
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.tasks import task_of
from tests.alcs.kinds.u_tree.trees import CORRIDOR

pytestmark = pytest.mark.slow


def part_way(**settings):
    world = MazeTask(builtin_maze("Maze7"), slip=0.2).world
    learner = UTreeLearner(world, UTreeParameters(batch=30, least_steps=10, stored_steps=1500, **settings), seed=1)
    while learner.progress.done < 210:
        learner.advance(210)
    return world, learner, learner.steps[: learner.agent["stored"]].tolist()


def answer(question, steps, at):
    return steps[at][3] >= question.ago and question.holds(steps[at - question.ago][0], steps[at - question.ago][4])


def test_the_values_are_those_of_the_stored_steps():
    _, learner, steps = part_way(sweeps=300)
    tree = learner.knowledge()
    assert tree.remembers
    assert steps[0][3] == 0
    assert 1400 <= len(steps) <= 1500
    leaves = [
        next(leaf for leaf in tree.rules if all(answer(asked, steps, at) == yes for asked, yes in leaf.path))
        for at in range(len(steps))
    ]
    values = defaultdict(dict)
    for _ in range(80):
        returns = defaultdict(list)
        for at, (_, reward, _, _, move, ends) in enumerate(steps):
            if move >= 0:
                ahead = 0 if ends else max(values[leaves[at + 1].number].values(), default=0)
                returns[leaves[at].number, move].append(reward + 0.8 * ahead)
        for (number, move), own in returns.items():
            values[number][move] = fmean(own)
    for leaf in tree.rules:
        assert {move: leaf.values[move] for move in values[leaf.number]} == pytest.approx(values[leaf.number], rel=1e-4)


def by_scipy(one, other, rare_returns):
    if not rare_returns:
        gap = stats.ks_2samp(one, other, method="asymp").statistic
        return 2 * gap**2 * len(one) * len(other) / (len(one) + len(other))
    tables = (
        [[sum(each <= cut for each in side), sum(each > cut for each in side)] for side in (one, other)]
        for cut in sorted({*one, *other})[:-1]
    )
    return max(stats.chi2_contingency(each, correction=False, lambda_=0).statistic / 2 for each in tables)


@pytest.mark.parametrize("rare_returns", [False, True])
def test_a_leaf_is_split_by_its_most_significant_question_and_by_the_present_first(rare_returns):
    world, learner, _ = part_way(history=1, population_limit=3, significance=0.01, rare_returns=rare_returns)
    returns = learner.evaluate()
    splits, steps, questions = (
        learner.best_splits(returns),
        learner.steps[: len(returns)].tolist(),
        candidates(world, 1),
    )
    assert splits["z"].any()
    for node in {step[2] for step in steps}:
        own, best = [at for at, step in enumerate(steps) if step[2] == node and step[4] >= 0], {0: 0, 1: 0}
        for question in questions:
            sides = defaultdict(list)
            for at in own:
                sides[steps[at][4], answer(question, steps, at)].append(round(returns[at], 6))
            passing = [move for move in range(8) if sides[move, True]]
            rival = max(passing, key=lambda move: round(fmean(sides[move, True]), 6), default=0)
            for move in learner.tree.values[node].argmax(), rival:
                one, other = sides[move, True], sides[move, False]
                if min(len(one), len(other)) >= 10 and abs(fmean(one) - fmean(other)) > 0.02 * max(
                    map(fmean, (one, other))
                ):
                    best[question.ago] = max(best[question.ago], by_scipy(one, other, rare_returns))
        assert splits["z"][node] == pytest.approx(next((z for z in best.values() if z > log(2 / 0.01)), 0))


def steps_of(run):
    return Behaviour(run.knowledge, run.world).score().steps


def test_it_needs_its_history_only_where_cells_look_alike(trained):
    assert steps_of(trained("u-tree", "Maze7")) == pytest.approx(13 / 3)
    assert steps_of(trained("u-tree", "Woods101", history=0)) > 40
    markov = trained("u-tree", "Maze4")
    assert (steps_of(markov), markov.knowledge.remembers) == (pytest.approx(3.5), False)


def test_it_grows_where_few_trials_succeed_by_chance(trained):
    assert steps_of(trained("u-tree", "Sutton", seed=1)) < 8


def test_its_test_trials_are_those_of_the_frozen_policy(trained):
    run = trained("u-tree", "Maze7", slip=0.25, test_trials=10_000)
    assert run.measures["steps"] == pytest.approx(steps_of(run), rel=0.03)


def test_it_learns_from_costs():
    run = Training("u-tree", task_of(gym_tables("gym:CliffWalking-v1"), NO_NOISE), seed=1).finish()
    assert Behaviour(run.knowledge, run.world).expected_return() == -13


def test_it_begins_with_the_moves_that_were_set_by_hand():
    notices = []
    begun = Training.resume(edit(CORRIDOR, Change(1, action="W")), notify=notices.append).snapshot().knowledge
    assert [begun.domain.action_names(leaf.actions) for leaf in begun.rules] == ["W", "E", "E", "W"]
    assert begun.shape == CORRIDOR.knowledge.shape
    assert "Training raises the value of the move of rule 1, because it makes the move that it values most." in notices


@pytest.mark.parametrize("settings", [{"history": 0}, {"history": 1}, {"population_limit": 5}])
def test_a_tree_is_cut_to_lower_limits_with_a_notice(trained, settings):
    notices = []
    run = Training.resume(trained("u-tree", "Maze7"), more=200, settings=settings, notify=notices.append).finish()
    assert run.knowledge.depth <= run.parameters["history"]
    assert len(run.knowledge.rules) <= run.parameters["population_limit"]
    assert notices[1].startswith("Training merges rules")


@pytest.mark.parametrize(
    "settings",
    [
        {"stored_steps": 100, "step_limit": 5000, "epsilon": 0, "batch": 7},
        {"step_limit": 1, "history": 8, "batch": 1, "sweeps": 1, "gamma": 1},
        {"significance": 1, "least_steps": 1, "least_gap": 0, "history": 8, "batch": 2, "all_moves": True},
    ],
)
def test_extreme_parameters_give_one_result_however_it_is_paused(settings):
    task = MazeTask(replace(builtin_maze("Maze7"), moves=4), slip=0.1)
    settings = settings | {"trials": 60, "settle_trials": 9, "test_trials": 3}
    training = Training("u-tree", task, settings=settings)
    while not training.progress.finished:
        training = Training.resume(training.snapshot()) if training.progress.done % 13 == 5 else training
        training.advance(training.progress.done + 1)
    whole = Training("u-tree", task, settings=settings).finish()
    assert (training.snapshot().knowledge, training.curves()) == (whole.knowledge, whole.curves)
