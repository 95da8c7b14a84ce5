"""Worked examples of the three ways to decide, and of the step counts that follow."""

from collections import Counter

import pytest

from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import evaluate
from alcs.explain.replay import replay
from alcs.explain.traps import trap_words, traps
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect, Fallback
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.maze.neighbours import neighbours
from alcs.maze.tables import world_of
from alcs.task.task import MazeTask
from alcs.world.domain import NOTHING
from tests.alcs.explain.agents import FAMILIES, random_runs, random_runs_with_pits, slipping
from tests.alcs.maze import walking
from tests.patterns import ANYTHING, EIGHT, SE, E, N, W, parse

CORRIDOR = parse("##.###.#")
CHANGE = (Effect(parse("--F-----")),)
IDLE = (Effect(NOTHING),)


def rule(number, actions, reward, effects=CHANGE, condition=ANYTHING):
    return AnticipatoryRule(number, condition, actions, effects, quality=1.0, reward=reward)


def behaviour(knowledge, row, slip=0.0):
    return Behaviour(knowledge, world_of(Maze((row,)), slip))


def test_the_fittest_rule_that_anticipates_change_decides_and_the_first_wins_a_tie():
    rules = (rule(1, (N,), 900, IDLE), rule(2, (W,), 5), rule(3, (E,), 7), rule(4, (W,), 7))
    assert AnticipatoryRules(EIGHT, rules).decide(CORRIDOR, 0).rules == (rules[2],)


@pytest.mark.parametrize(
    ("fallback", "actions"), [(Fallback.RANDOM, ()), (Fallback.FITTEST, (E,)), (Fallback.FIRST, (W,))]
)
def test_each_fallback(fallback, actions):
    knowledge = AnticipatoryRules(EIGHT, (rule(1, (W,), 1, IDLE), rule(2, (E,), 2, IDLE)), fallback)
    assert knowledge.decide(CORRIDOR, 0).actions == actions


def test_acs_ignores_a_move_into_a_wall():
    knowledge = AnticipatoryRules(EIGHT, (rule(1, (N,), 9), rule(2, (E,), 1)), avoids_walls=True)
    assert knowledge.decide(CORRIDOR, 0).actions == (E,)


def test_acs_cannot_ignore_a_move_into_a_wall_that_it_does_not_see():
    domain = neighbours(8, 4)
    rules = (
        rule(n, (move,), 9 - n, (Effect(parse("-F--", domain)),), domain.anything)
        for n, move in enumerate((N, SE, E), 1)
    )
    knowledge = AnticipatoryRules(domain, tuple(rules), avoids_walls=True)
    assert knowledge.decide(parse("#.#.", domain), 0).actions == (SE,)


def test_a_vote_weighs_predictions_by_fitness():
    east = (
        PayoffRule(1, ANYTHING, E, prediction=900, fitness=0.1),
        PayoffRule(2, ANYTHING, E, prediction=100, fitness=0.3),
    )
    ballots = PayoffRules(EIGHT, (*east, PayoffRule(3, ANYTHING, W, prediction=400))).ballots(CORRIDOR, 0)
    assert [(ballot.rules[0].action, ballot.value) for ballot in ballots] == [(W, 400), (E, pytest.approx(300))]


@pytest.mark.parametrize(("hierarchical", "steps"), [(False, 2), (True, 100)])
def test_xcsmh_does_not_write_its_register_when_nothing_changes(hierarchical, steps):
    rules = (PayoffRule(1, ANYTHING, N, "0", "1"), PayoffRule(2, ANYTHING, E, "1", "#"))
    assert behaviour(PayoffRules(EIGHT, rules, 1, hierarchical), ".F").steps().tolist() == [steps]


def test_a_sequence_runs_blindly_and_stops_on_food():
    at_the_end = parse("??????#?")
    knowledge = AnticipatoryRules(EIGHT, (rule(1, (E,) * 5, 9, condition=at_the_end), rule(2, (W,), 1)))
    assert behaviour(knowledge, "...F").steps().tolist() == [3, 4, 5]


def test_slip_and_random_moves_give_geometric_waits():
    east = AnticipatoryRules(EIGHT, (rule(1, (E,), 1),))
    assert behaviour(east, ".F", 0.25).steps() == pytest.approx([1 / (0.75 + 0.25 / 8)])
    assert behaviour(AnticipatoryRules(EIGHT, ()), ".F").steps() == pytest.approx([8 * (1 - (7 / 8) ** 100)])


def test_an_automaton_stops_at_end_and_the_trial_counts_in_full():
    once = behaviour(Automaton(EIGHT, (Edge(1, START, END, ANYTHING, E),)), "..F", 0.0)
    assert once.steps(20).tolist() == [20, 1]
    assert once.looping == ((0, 0),)


def test_looping_cells_are_named_even_where_slip_would_free_them():
    east = behaviour(AnticipatoryRules(EIGHT, (rule(1, (E,), 1),)), ".F..", 0.5)
    assert east.looping == ((0, 2), (0, 3))
    assert east.steps().max() < 100


def test_a_long_way_to_food_is_no_loop():
    east = behaviour(AnticipatoryRules(EIGHT, (rule(1, (E,), 1),)), "." * 150 + "F")
    assert (east.steps(100)[0], east.looping) == (100, ())
    assert east.score(100)[:4] == (pytest.approx((5050 + 50 * 100) / 150), pytest.approx(2 / 3), 100, 0)
    assert east.score()[:4] == (75.5, 1, 600, 0)


def test_a_trial_that_arrives_on_its_last_step_has_not_failed():
    east = behaviour(AnticipatoryRules(EIGHT, (rule(1, (E,), 1),)), "...F")
    assert east.scores(2).success.tolist() == [0, 1, 1]


def test_the_chance_of_arriving_is_that_of_a_geometric_wait():
    score = behaviour(AnticipatoryRules(EIGHT, ()), ".F").score(5)
    chances = [(7 / 8) ** misses / 8 for misses in range(5)]
    assert score.success == pytest.approx(sum(chances))
    assert score.steps_when_fed == pytest.approx(sum(n * p for n, p in enumerate(chances, 1)) / sum(chances))


def on_the_grid(run, limit):
    """The mean steps and the chances of arriving and of falling, from a crowd of agents that walk the maze."""
    maze, knowledge, starts = run.maze, run.knowledge, walking.starts(run.maze)
    crowds, spared, success, falls = {(cell, 0, ()): 1 / len(starts) for cell in starts}, 0, 0, 0
    for time in range(1, limit + 1):
        before, crowds = crowds, Counter()
        for (cell, memory, actions), crowd in before.items():
            seen, written = walking.seen(maze, cell), memory
            if not actions:
                actions, written, _ = knowledge.decide(parse(seen, maze.domain), memory)
            astray = run.slip if actions else 1
            for move, there in enumerate(following := walking.reached(maze, cell)):
                share = crowd * (astray / len(following) + (1 - astray) * (move in actions[:1]))
                forgets = knowledge.needs_change_to_remember and walking.seen(maze, there) == seen
                if walking.is_food(maze, there):
                    spared, success = spared + share * (limit - time), success + share
                elif walking.is_pit(maze, there):
                    falls += share
                elif share and not knowledge.has_stopped(written):
                    crowds[there, memory if forgets else written, actions[1:]] += share
    return limit - spared, success, limit, falls


@pytest.mark.parametrize("family", FAMILIES)
def test_random_agents_score_as_they_do_on_the_grid(family):
    for run in random_runs(family, 15):
        assert Behaviour(run.knowledge, run.world).score(6)[:4] == pytest.approx(on_the_grid(run, 6))


@pytest.mark.parametrize("family", FAMILIES)
def test_they_do_so_with_starts_pits_and_a_heading_too(family):
    for run in random_runs_with_pits(family, 9):
        found, steady = Behaviour(run.knowledge, run.world), Behaviour(run.knowledge, run.world.steady)
        assert found.score(6)[:4] == pytest.approx(on_the_grid(run, 6))
        starts, scores = walking.starts(run.maze), steady.scores(100)
        assert list(found.falling) == [start for start, falls in zip(starts, scores.falls, strict=False) if falls]
        assert sorted(run.world.states[each] for trap in traps(steady) for each in trap.starts) == list(found.looping)


def always(maze, action, slip=0.0):
    edge = Edge(1, START, START, maze.domain.anything, maze.domain.action(action))
    return Run("atnosferes", MazeTask(maze, slip=slip), Automaton(maze.domain, (edge,)))


@pytest.mark.parametrize(("moves", "action"), [(4, "E"), ("heading", "forward")])
def test_trials_that_slip_end_as_often_in_each_way_as_was_worked_out(moves, action):
    run = always(Maze(("H.F", "S.H"), moves=moves), action, slip=0.6)
    trials, found = [replay(run, (1, 0), seed=seed) for seed in range(400)], evaluate(run)
    assert found.score[:4] == pytest.approx(on_the_grid(run, 100))
    assert sum(trial[-1].fed for trial in trials) / 400 == pytest.approx(found.policy_success, abs=0.07)
    assert sum(trial[-1].fell for trial in trials) / 400 == pytest.approx(found.policy_falls, abs=0.07)
    assert found.policy_return == pytest.approx(1000 * found.policy_success)


def test_a_start_either_feeds_or_falls_or_loops():
    run = always(Maze(("S.FSHFS",), moves=4), "E")
    found = evaluate(run)
    assert (found.falling, found.looping) == (((0, 3),), ((0, 6),))
    assert found.score[:4] == pytest.approx(((2 + 100 + 100) / 3, 1 / 3, 100, 1 / 3))
    assert evaluate(slipping(run, 0.5)).falling == found.falling
    assert Behaviour(run.knowledge, run.world).falls()[:3].tolist() == [0, 1, 0]


def test_an_agent_that_turns_for_ever_is_told_so():
    run = always(Maze(("SF.",), moves="heading"), "turn-left")
    turning = Behaviour(run.knowledge, run.world)
    (trap,) = traps(turning)
    assert "makes it turn left, to (0,0,W); in (0,0,W)" in trap_words(turning, trap)
