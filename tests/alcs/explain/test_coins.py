"""What is said of an agent that sees coins, or whose sensors are noisy."""

from dataclasses import replace

import pytest

from alcs.explain.attainable import attainable
from alcs.explain.behaviour import Behaviour
from alcs.explain.consequences import consequence
from alcs.explain.decision import explain
from alcs.explain.diff.pair import Diff
from alcs.explain.elsewhere import moved
from alcs.explain.irrelevance import coin_use, noise_note
from alcs.explain.minimal import minimal_rules
from alcs.explain.replay import replay
from alcs.explain.whole_rule import whole_rule
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.systems.diagnosis import diagnose
from alcs.task.task import MazeTask
from alcs.world.least_steps import least_steps
from tests.alcs.explain.agents import FAMILIES
from tests.alcs.explain.test_noisy_scores import MAZE, Noise, agent

CORRIDOR = Maze(("..F",), moves=4, senses=4)
SQUARE = Maze(("..", ".F"), moves=4, senses=4)


def written(maze, *edges, **noise):
    """An edge is its action and what it asks for."""
    task = MazeTask(maze, **noise)
    domain = task.domain
    conditions = (
        domain.pattern({name: [value] for name, value in asked.items()}, domain.anything) for _, asked in edges
    )
    rules = (
        Edge(at, START, START, condition, domain.action(action))
        for at, (condition, (action, _)) in enumerate(zip(conditions, edges, strict=True), 1)
    )
    return Run(None, task, Automaton(domain, tuple(rules)))


def use(run):
    return coin_use(Behaviour(run.knowledge, run.world))


EAST, TAILS = ("E", {}), {"coin1": "tails"}
WAITS = written(CORRIDOR, ("N", TAILS), EAST, irrelevant=2)


def test_without_coins_there_is_nothing_to_tell():
    run = written(CORRIDOR, EAST)
    assert (use(run), noise_note(run.world)) == (None, "")


def test_an_agent_may_ignore_the_coins_though_its_rules_ask_about_them():
    plain, wordy = use(written(CORRIDOR, EAST, irrelevant=1)), use(written(CORRIDOR, ("E", TAILS), EAST, irrelevant=1))
    assert (plain.is_ignoring, plain.asking, wordy.is_ignoring, wordy.asking, wordy.deciding) == (True, 0, True, 1, 2)
    assert wordy.words.startswith(
        "It ignores the coin (its irrelevant attribute): no fall changes any of its decisions. "
        "Of the 2 edges that decide, 1"
    )


def test_the_cost_of_heeding_a_coin_is_set_against_always_taking_the_better_choice():
    found = use(WAITS)
    assert found.states == ((0, 0), (0, 1))
    assert "It reaches food in 3 steps on average." in found.words
    assert "an agent that reaches food in 1.5 steps on average." in found.words
    assert [each.cause for each in diagnose(WAITS)] == ["altered", "heeds-coins"]


def test_a_coin_that_picks_among_equally_good_moves_costs_nothing():
    edges = ("S", {"S": "food"}), ("E", {"E": "food"}), ("S", TAILS), EAST
    found = use(run := written(SQUARE, *edges, irrelevant=1))
    assert (found.states, "costs it nothing" in found.words) == (((0, 0),), True)
    assert diagnose(run) == []


def test_why_names_each_choice_with_its_fall_and_tells_no_route_past_a_coin():
    text = str(explain(WAITS, (0, 0)))
    assert "it decides to move east with heads on coin 1 and to move north with tails on coin 1." in text
    assert "On average it needs 4 steps" in text
    assert "→" not in text
    assert "However the coin falls, it decides the same" in str(explain(written(CORRIDOR, EAST, irrelevant=1), (0, 0)))


def test_a_loop_that_any_fall_can_end_is_none():
    assert (
        Behaviour((run := written(CORRIDOR, ("E", TAILS), ("N", {}), irrelevant=1)).knowledge, run.world).looping == ()
    )


def test_a_rule_that_decides_only_on_tails_is_in_use_and_an_edit_of_it_shows():
    assert whole_rule(WAITS, 1).deciding == ((0, 0), (0, 1))
    without = replace(WAITS, knowledge=WAITS.knowledge.keeping([2]))
    assert consequence(WAITS, without).words.endswith("(0,0) and (0,1). It saves 1.5 steps on average.")


def test_two_agents_are_compared_under_the_same_fall():
    other = written(CORRIDOR, ("N", {"coin2": "tails"}), EAST, irrelevant=2)
    assert Diff(WAITS, WAITS).differences == ()
    assert set(Diff(WAITS, other).differing_cells) == {(0, 0), (0, 1)}
    assert "That is with tails on coin 1" in Diff(WAITS, written(CORRIDOR, EAST, irrelevant=2)).explain((0, 1))


@pytest.mark.slow
@pytest.mark.parametrize("family", [*FAMILIES, "vote that compares"])
def test_a_minimal_set_scores_the_same_with_coins_and_no_agent_differs_from_it(family):
    for seed in range(3):
        run = agent(family, seed, MAZE, Noise(irrelevant=2))
        few = run.keeping(minimal_rules(run.knowledge, run.world), "")
        scores = [Behaviour(each.knowledge, run.world).score().steps for each in (run, few)]
        assert scores[0] == pytest.approx(scores[1])
        assert not few.knowledge.rules or Diff(run, few).differences == ()


MISLED = written(CORRIDOR, ("W", {"N": "path"}), ("W", {"S": "path"}), EAST, sensor_noise=0.4)


def test_replay_tells_each_wrong_sensor_that_a_decision_rests_on():
    steps = [step for seed in range(10) for step in replay(MISLED, (0, 0), seed)]
    true = [step.perception == MISLED.world.perception(MISLED.world.numbers[step.cell]) for step in steps]
    assert [" wrong: it senses " not in step.sentence for step in steps] == true
    assert {*true} == {True, False}
    assert all(step.decision == MISLED.knowledge.decide(step.perception, START) for step in steps)


def test_under_sensor_noise_each_claim_says_what_it_assumes():
    assert attainable(MISLED.world).words.startswith("Without sensor noise, the optimum is 1.5 steps")
    assert not least_steps(MISLED.world).is_exact
    assert "Without sensor noise it goes (0,0) → (0,1) → food." in str(explain(MISLED, (0, 0)))
    assert "This describes the perceptions without sensor noise." in whole_rule(MISLED, 3).places
    assert whole_rule(MISLED, 1).loss.steps < 0  # it never decides with true sensors, but it matters


def test_an_agent_that_is_tried_under_other_noise_says_which():
    [stage] = moved(MISLED, MISLED.task.with_noise(Noise(irrelevant=1))).stages
    assert " with no sensor noise and 1 irrelevant attribute" in stage.description
    assert " with sensor noise 0.4 and no irrelevant attributes" in stage.label


def test_sensor_noise_is_the_cause_if_the_agent_is_optimal_without_it():
    [found] = diagnose(MISLED)
    assert found.cause == "sensor-noise"
    assert found.evidence.startswith(
        "With true sensors it reaches food in 1.5 steps on average, which alone would give no finding."
    )
    assert diagnose(written(CORRIDOR, EAST, sensor_noise=0.4)) == []
