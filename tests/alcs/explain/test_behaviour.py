"""Worked examples of the three ways to decide, and of the step counts that follow."""

import pytest

from alcs.explain.behaviour import Behaviour
from alcs.explain.policy import policy_of
from alcs.knowledge.anticipatory import AnticipatoryRule, AnticipatoryRules, Effect, Fallback
from alcs.knowledge.automaton import END, START, Automaton, Edge
from alcs.knowledge.payoff import PayoffRule, PayoffRules
from alcs.maze.grid import Maze
from alcs.maze.senses import ANYTHING, NOTHING, Direction, Pattern
from alcs.maze.world import World

N, E, W = Direction.N, Direction.E, Direction.W
CORRIDOR = Pattern.parse("##.###.#")
CHANGE = (Effect(Pattern.parse("--F-----")),)
IDLE = (Effect(NOTHING),)


def rule(number, actions, reward, effects=CHANGE, condition=ANYTHING):
    return AnticipatoryRule(number, condition, actions, effects, quality=1.0, reward=reward)


def behaviour(knowledge, row, slip=0.0):
    return Behaviour(knowledge, World.of(Maze((row,)), slip))


def test_the_fittest_rule_that_anticipates_change_decides_and_the_first_wins_a_tie():
    rules = (rule(1, (N,), 900, IDLE), rule(2, (W,), 5), rule(3, (E,), 7), rule(4, (W,), 7))
    assert policy_of(AnticipatoryRules(rules)).decide(CORRIDOR).rules == (rules[2],)


@pytest.mark.parametrize(
    ("fallback", "actions"), [(Fallback.RANDOM, ()), (Fallback.FITTEST, (E,)), (Fallback.FIRST, (W,))]
)
def test_each_fallback(fallback, actions):
    knowledge = AnticipatoryRules((rule(1, (W,), 1, IDLE), rule(2, (E,), 2, IDLE)), fallback)
    assert policy_of(knowledge).decide(CORRIDOR).actions == actions


def test_acs_ignores_a_move_into_a_wall():
    knowledge = AnticipatoryRules((rule(1, (N,), 9), rule(2, (E,), 1)), avoids_walls=True)
    assert policy_of(knowledge).decide(CORRIDOR).actions == (E,)


def test_a_vote_weighs_predictions_by_fitness():
    east = (
        PayoffRule(1, ANYTHING, E, prediction=900, fitness=0.1),
        PayoffRule(2, ANYTHING, E, prediction=100, fitness=0.3),
    )
    ballots = policy_of(PayoffRules((*east, PayoffRule(3, ANYTHING, W, prediction=400)))).ballots(CORRIDOR)
    assert [(ballot.rules[0].action, ballot.value) for ballot in ballots] == [(W, 400), (E, pytest.approx(300))]


@pytest.mark.parametrize(("hierarchical", "steps"), [(False, 2), (True, 100)])
def test_xcsmh_does_not_write_its_register_when_nothing_changes(hierarchical, steps):
    rules = (PayoffRule(1, ANYTHING, N, "0", "1"), PayoffRule(2, ANYTHING, E, "1", "#"))
    assert behaviour(PayoffRules(rules, 1, hierarchical), ".F").steps().tolist() == [steps]


def test_a_sequence_runs_blindly_and_stops_on_food():
    at_the_end = Pattern.parse("??????#?")
    knowledge = AnticipatoryRules((rule(1, (E,) * 5, 9, condition=at_the_end), rule(2, (W,), 1)))
    assert behaviour(knowledge, "...F").steps().tolist() == [3, 4, 5]


def test_slip_and_random_moves_give_geometric_waits():
    east = AnticipatoryRules((rule(1, (E,), 1),))
    assert behaviour(east, ".F", 0.25).steps() == pytest.approx([1 / (0.75 + 0.25 / 8)])
    assert behaviour(AnticipatoryRules(()), ".F").steps() == pytest.approx([8 * (1 - (7 / 8) ** 100)])


def test_an_automaton_stops_at_end_and_the_trial_counts_in_full():
    once = behaviour(Automaton((Edge(1, START, END, ANYTHING, E),)), "..F", 0.0)
    assert once.steps(20).tolist() == [20, 1]
    assert once.looping == ((0, 0),)


def test_looping_cells_are_named_even_where_slip_would_free_them():
    east = behaviour(AnticipatoryRules((rule(1, (E,), 1),)), ".F..", 0.5)
    assert east.looping == ((0, 2), (0, 3))
    assert east.steps().max() < 100


def test_a_long_way_to_food_is_no_loop():
    east = behaviour(AnticipatoryRules((rule(1, (E,), 1),)), "." * 150 + "F")
    assert (east.steps(100)[0], east.looping) == (100, ())
    assert east.score(100) == (pytest.approx((5050 + 50 * 100) / 150), pytest.approx(2 / 3), 100)
    assert east.score() == (75.5, 1, 600)


def test_a_trial_that_arrives_on_its_last_step_has_not_failed():
    east = behaviour(AnticipatoryRules((rule(1, (E,), 1),)), "...F")
    assert east.scores(2).success.tolist() == [0, 1, 1]


def test_the_chance_of_arriving_is_that_of_a_geometric_wait():
    score = behaviour(AnticipatoryRules(()), ".F").score(5)
    chances = [(7 / 8) ** misses / 8 for misses in range(5)]
    assert score.success == pytest.approx(sum(chances))
    assert score.steps_when_fed == pytest.approx(sum(n * p for n, p in enumerate(chances, 1)) / sum(chances))
