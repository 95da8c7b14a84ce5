"""Learning from what is sensed, where that is not what is there."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.maze.grid import Maze
from alcs.systems.anticipatory import learner, storage
from alcs.systems.anticipatory.layout import UNMATCHED
from alcs.systems.anticipatory.population import listed, match_set
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.anticipatory.test_storage import FAMILY, outcome
from tests.alcs.systems.brief import brief
from tests.alcs.systems.test_seeds import pin_of
from tests.alcs.task.tasks import task_of

NOISY = MazeTask(builtin_maze("Woods101"), slip=0.1, sensor_noise=0.02, irrelevant=1, reward_noise=0.5)
EVERY_TILE = Maze(("..Q..", ".H.#.", "F...G"))


def begin(system, task=NOISY, **settings):
    return Training(system, task, seed=1, settings=brief(system) | {"max_rules": 400} | settings)


@pytest.mark.parametrize("system", FAMILY)
def test_match_sets_hold_exactly_the_matching_rules_and_the_population_keeps_its_limit(system):
    training = begin(system, MazeTask(EVERY_TILE, sensor_noise=0.1))
    assert 300 < len(outcome(training).knowledge.rules) <= 400
    population = training._learner._storage.population
    rules, extra = population.rules[: population.tally.rules], population.match_sets["perception"][-1 - UNMATCHED :]
    assert (extra != -1).sum() == UNMATCHED  # all were borrowed
    for here, perception in enumerate(population.match_sets["perception"][:-1].tolist()):
        matching = rules[~rules["deleted"] & (~rules["condition"] & perception == 0)]
        expected = matching["slot"][np.lexsort((matching["born"], matching["actions"]))]
        assert [listed(population, index).slot for index in match_set(population, here)] == expected.tolist()


@pytest.mark.parametrize("system", FAMILY)
def test_a_run_is_the_same_across_checkpoints_and_cramped_tables_and_can_be_adopted(system, monkeypatch):
    whole = outcome(begin(system))
    monkeypatch.setattr(storage, "SPARE", 4)
    monkeypatch.setattr(learner, "WORK", 300_000)
    training = begin(system)
    while training.progress.done < 150:
        training.advance(150)
    assert outcome(Training.resume(training.snapshot())).knowledge == whole.knowledge
    assert Training.resume(whole, more=1).snapshot().knowledge == whole.knowledge


@pytest.mark.parametrize("system", FAMILY)
@pytest.mark.slow
def test_no_index_is_out_of_bounds(system):
    experienced = outcome(begin(system, max_steps=20))
    closing = dict.fromkeys(brief(system).keys() & {"bootstrap_trials", "settle_trials", "test_trials"}, 1)
    compiled, interpreted = (Training.resume(experienced, more=4, settings=closing) for _ in range(2))
    interpreted._learner._run_trials = interpreted._learner._run_trials.py_func
    with np.errstate(over="ignore"):
        assert outcome(interpreted).knowledge == outcome(compiled).knowledge


def test_what_follows_one_move_is_what_the_next_decision_sees():
    """Each rule of the second step is for the fall of the coin that a rule of the first step saw coming."""
    task = replace(task_of("a a b", "b a goal", actions="a"), irrelevant=1)
    for seed in range(8):
        training = Training("acs2", task, seed=seed, settings={"explore_trials": 1})
        training.advance(1)
        first, second = training.snapshot(checkpoint=False).knowledge.rules
        assert task.domain.after(first.condition, first.main_effect) == second.condition


def test_beacs_counts_the_outcomes_as_often_as_they_are_sensed():
    task = replace(task_of("a a goal", actions="a"), sensor_noise=0.2, irrelevant=1)
    knowledge = outcome(Training("beacs", task, settings={"explore_trials": 8000})).knowledge
    [rule] = [each for each in knowledge.accepting(task.world.perceptions[0]) if each.is_enhanced]
    assert [share for _, share in rule.shares] == approx([0.4, 0.4, 0.1, 0.1], abs=0.03)
    assert knowledge.measures(task.world)["ep_error"] < 4


def test_the_error_is_measured_against_what_is_sensed():
    task = task_of("a a goal", actions="a")
    rule = AnticipatoryRule(1, task.domain.anything, (0,), (Effect(task.world.perceptions[1]),), quality=1)
    agent = AnticipatoryRules(task.domain, (rule,))
    errors = [agent.measures(replace(task, sensor_noise=p).world)["ep_error"] for p in (0, 0.2)]
    assert errors == approx([0, 40])


def test_an_enhanced_rule_has_a_limit_to_its_outcomes(monkeypatch):
    monkeypatch.setattr(learner, "MOST_NOISY_EFFECTS", 3)
    sizes = Counter(len(rule.effects) for rule in outcome(begin("beacs", max_rules=3000)).knowledge.rules)
    assert max(sizes) == 3


def test_an_action_set_does_not_run_away():
    """Without its limit, one of these action sets doubles at each step until it is the whole population."""
    training = Training("beacs", MazeTask(builtin_maze("Maze7"), sensor_noise=0.1), seed=10, settings={"max_rules": 0})
    for trial in range(1, 26):
        training.advance(trial)
    assert training._learner._storage.population.tally.births < 25_000


def test_a_lower_limit_is_announced():
    notices = []
    run = outcome(Training.resume(outcome(begin("acs")), more=10, settings={"max_rules": 50}, notify=notices.append))
    assert len(run.knowledge.rules) <= 50 and "beyond max_rules=50" in " ".join(notices)
    assert sum(rule.condition == NOISY.domain.anything and not rule.main_effect for rule in run.knowledge.rules) == 8


def test_a_seed_gives_what_it_always_gave():
    assert pin_of(outcome(begin("beacs"))) == {
        "size": 400,
        "rules": "8be99c89b21b182d",
        "curves": "d8121ec481a840bc",
        "steps": 49.84,
    }
