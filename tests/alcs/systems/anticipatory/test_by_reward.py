"""Tasks that are judged by their return."""

from dataclasses import replace

import pytest
from pytest import approx

from alcs.explain.behaviour import Behaviour
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.table_task import TableTask
from alcs.task.task import MazeTask
from alcs.world.returns import best_return
from alcsviz.formats.gym import gym_tables
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.anticipatory.test_storage import FAMILY, outcome
from tests.alcs.systems.test_seeds import pin_of
from tests.alcs.task.tasks import move, sight, task_of, train

# Waiting mostly changes nothing, but always wins in the end. Leaping has a surer outcome.
PATIENCE = task_of(
    *(move("s", "a", *each) for each in (("s", 0.8), ("goal", 0.2))),
    *(move("s", "b", *each) for each in (("pit", 0.3), ("goal", 0.7))),
    actions="ab",
)
# The two middle states look alike, and need different actions.
CORRIDOR = task_of(
    *(move(*each.split(), reward=-1) for each in ("w a x", "w b w", "x a goal", "x b w")),
    *(move(*each.split(), reward=-1) for each in ("e a e", "e b y", "y b goal", "y a e")),
    starts=["w", "e"],
    looks={"x": "middle", "y": "middle"},
    actions="ab",
)


def earned(run):
    return Behaviour(run.knowledge, run.world).expected_return()


def on_gym(system, name):
    return outcome(Training(system, TableTask(gym_tables(f"gym:{name}")), seed=1))


@pytest.mark.parametrize("system", FAMILY)
def test_a_move_that_seldom_changes_anything_can_be_the_best(system):
    run = train(system, PATIENCE, times=10, gamma=0.99)
    assert earned(run) == approx(1)
    expected = [each.payoff for each in run.knowledge.prospects(sight(PATIENCE, "s"), 0, -5.0)]
    assert expected == approx([0.2 / (1 - 0.8 * 0.99), 0.7], abs=0.1)
    assert len(run.knowledge.rules) <= 6  # for each action, one for each outcome and a general or enhanced one


@pytest.mark.parametrize("system", ["acs", "bacs", "beacs"])
def test_sequences_cross_look_alikes_and_each_of_their_moves_is_discounted(system):
    run = train(system, CORRIDOR, times=10, gamma=0.5)
    assert earned(run) == -2
    sequences = [rule for rule in run.knowledge.accepting(sight(CORRIDOR, "w")) if rule.actions == (0, 0)]
    assert [rule.reward for rule in sequences] == approx([-1.5], abs=0.01)


def test_a_trial_that_is_cut_has_not_ended():
    task = task_of(move("s", "a", "s", reward=-1), move("s", "b", "goal", reward=-50), actions="ab", limit=3)
    assert train("acs2", task, gamma=0.9).knowledge.decide(sight(task, "s"), 0).rules[0].reward == approx(-10, abs=0.01)


@pytest.mark.parametrize("system", FAMILY)
def test_on_a_maze_the_defaults_are_the_published_ones(system):
    sized = SYSTEMS[system].parameters().sized_for(MazeTask(builtin_maze("Maze4"), slip=0.25, reward_noise=1).world)
    assert (sized.by_reward, sized.max_rules, sized.beta, sized.epsilon) == (False, 0, 0.05, 0.8)


def test_the_length_goes_by_the_perceptions_that_can_be_reached():
    chain = [*(f"s{at} a s{at + 1}" for at in range(39)), "s39 a goal"]
    worlds = (task_of(*chain, starts=[start], slip=0.1).world for start in ("s0", "s10"))
    assert [SYSTEMS["acs2"].parameters().sized_for(each).explore_trials for each in worlds] == [40_000, 30_000]


def test_changing_the_way_of_choosing_keeps_what_the_agent_expects():
    run = train("beacs", CORRIDOR, gamma=0.5)
    other = Training.resume(run, more=1, settings={"by_reward": False}).snapshot()
    assert not other.knowledge.by_reward
    assert [rule.reward for rule in other.knowledge.rules] == approx([rule.reward + 3 for rule in run.knowledge.rules])
    back = Training.resume(other, more=1, settings={"by_reward": True}).snapshot()
    assert [rule.reward_a for rule in back.knowledge.rules] == approx([rule.reward_a for rule in run.knowledge.rules])


def test_another_system_takes_over_from_acs_without_its_most_general_rules():
    run = outcome(Training.resume(train("acs", PATIENCE), system="acs2", more=300))
    assert {rule.condition for rule in run.knowledge.rules} == {sight(PATIENCE, "s")}


def test_the_reasons_speak_of_reward_alone():
    knowledge = train("acs2", PATIENCE, times=10).knowledge
    wait = next(rule for rule in knowledge.rules if rule.actions == (0,) and not rule.anticipates_change)
    leap = next(rule for rule in knowledge.rules if rule.actions == (1,))
    rules = replace(leap, quality=0.1, reward=-2.0), replace(wait, quality=1.0, reward=-1.0)
    reasons = replace(knowledge, rules=rules).reasons(sight(PATIENCE, "s"), 0)
    assert reasons.decision.actions == (0,)
    assert "less reward (-2.00 against -1.00)" in reasons.grounds[-1] and "fit" not in " ".join(reasons.grounds)


@pytest.mark.parametrize("system, name", [("acs2", "CliffWalking-v1"), ("beacs", "Taxi-v4")])
def test_the_defaults_find_the_best_policy(system, name):
    run = on_gym(system, name)
    assert earned(run) == approx(best_return(run.world))


def test_a_seed_gives_what_it_always_gave():
    assert pin_of(on_gym("acs2", "FrozenLake-v1")) == {
        "size": 128,
        "rules": "674f2eb3e7c1052e",
        "curves": "7f2066fb0affb754",
        "steps": 52.42,
    }
