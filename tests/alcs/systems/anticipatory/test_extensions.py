"""Action planning, AACS2 and XACS, against ACS2, the true world and a plain second implementation."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from alcs.explain.behaviour import Behaviour
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.lookahead.outlook import mean_payoff
from alcs.systems.anticipatory import storage
from alcs.systems.anticipatory.extensions.layout import VALUE_RULE
from alcs.systems.anticipatory.extensions.learner import goals_of
from alcs.systems.anticipatory.extensions.planning import make_plan
from alcs.systems.anticipatory.extensions.values import learn_value, value_of
from alcs.systems.anticipatory.patterns import unpack
from alcs.systems.losses import Loss
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.returns import discounted_values
from alcsviz.formats.library import builtin_maze
from tests.alcs.task.tasks import move, task_of
from tests.own_mazes import PITS

pytestmark = pytest.mark.slow

MAZE5 = MazeTask(builtin_maze("Maze5"))
BRIEF = {"explore_trials": 200, "bootstrap_trials": 20, "settle_trials": 0, "test_trials": 20}
TOLLS = task_of(*(move(*way.split(), 1, -1) for way in ("s a t", "s b s", "t a goal", "t b s")), actions="ab")


@pytest.fixture(autouse=True)
def wrapping():
    """Some kernels run here as plain Python, and their bit tricks wrap around on purpose."""
    with np.errstate(over="ignore"):
        yield


@pytest.mark.parametrize(
    "task", [replace(MAZE5, slip=0.1), replace(MAZE5, sensor_noise=0.05, irrelevant=1), MazeTask(PITS), TOLLS]
)
def test_without_its_plans_the_planner_is_acs2_bit_for_bit(task):
    planner, plain = (Training(system, task, seed=2, settings=BRIEF) for system in ("acs2-planning", "acs2"))
    planner._learner._extension.settings["longest_plan"] = 0
    one, other = planner.finish(), plain.finish()
    assert (one.knowledge, one.curves) == (other.knowledge, other.curves)


def test_goals_are_the_views_beside_success_and_after_it():
    world = task_of("far a near", "near a far", "near b goal", "far b pit", actions="ab").world
    final, near = goals_of(world)
    view = {name: world.perception(state) for name, state in world.numbers.items()}
    assert near.tolist() == [view["near"]]
    assert (final[world.numbers["near"]], final[world.numbers["far"]]) == (view["goal"], 0)


def steps_between(world, origin, target):
    return next(steps for steps in range(len(world.states)) if origin in world.upstream(target, steps))


@pytest.mark.parametrize("longest", [12, 3])
def test_a_plan_is_a_shortest_true_way_to_the_goal(longest):
    training = Training("acs2-planning", MazeTask(builtin_maze("Woods14")), settings={"longest_plan": longest})
    world, learner = training.finish().world, training._learner
    extension, beside = learner._extension, int(np.flatnonzero(world.distance == 1)[0])
    for state in world.reachable.tolist():
        extension.state["planned"] = 0
        make_plan(learner._agent, learner._storage.population, extension, state, world.sees[state])
        places = extension.plan[: extension.state["planned"]][::-1]
        path = world.path(state, [unpack(actions)[0] for actions in extension.queue["actions"][places].tolist()])
        needed = steps_between(world, state, beside) or 1
        assert len(places) == (needed if needed <= longest else 0)
        assert not len(places) or world.distance[path[-1]] == (state != beside)


def test_planning_shortens_the_trials_of_exploration():
    steps = [Training(system, MAZE5).finish().trainings[0].environment_steps for system in ("acs2-planning", "acs2")]
    assert steps[0] < 0.8 * steps[1]


@pytest.mark.parametrize("version", [1, 2])
def test_aacs2_learns_as_a_plain_second_implementation_does(version):
    rewards, zeta, trials = (0, 2, 10), 0.05, 30
    names = "s0", "s1", "s2", "goal"
    chain = (move(names[at], "a", names[at + 1], 1, reward) for at, reward in enumerate(rewards))
    settings = {"explore_trials": trials, "bootstrap_trials": 0, "settle_trials": 0, "test_trials": 1}
    settings |= {"epsilon": 0, "beta": 1, "zeta": zeta, "rho_version": version}
    learnt = Training("aacs2", task_of(*chain, actions="a", starts=["s0"]), settings=settings).finish().knowledge

    rho, values = 0.0, [0.0] * 4
    for trial in range(trials + 1):
        for at, reward in enumerate(rewards):
            if trial < trials:
                rho += zeta * (reward + (values[at] - values[at + 1] if version == 2 else 0) - rho)
                rho = max(rho, 0)
            values[at] = reward - rho + values[at + 1]
    assert (learnt.average_reward, [rule.reward for rule in learnt.rules]) == (approx(rho), approx(values[:3]))
    assert rho == approx(4, abs=0.5)


def test_a_negative_average_is_not_paid_out():
    run = Training("aacs2", TOLLS, settings={"zeta": 0.01}).finish()
    assert run.knowledge.average_reward == approx(-1)
    assert Behaviour(run.knowledge, run.world).expected_return() == -2


def test_only_a_maze_without_chance_or_look_alikes_puts_reliable_rules_first():
    tasks = MAZE5, replace(MAZE5, slip=0.1), MazeTask(builtin_maze("Maze7")), TOLLS
    sized = (SYSTEMS["aacs2"].parameters().sized_for(task.world) for task in tasks)
    assert [each.reliable_first for each in sized] == [True, False, False, False]


def test_acs2_trains_on_from_aacs2_and_says_what_is_lost(trained):
    notices = []
    run = Training.resume(trained("aacs2", "Maze5"), system="acs2", notify=notices.append).finish()
    assert type(run.knowledge) is AnticipatoryRules
    assert ["forgets the average reward" in each for each in notices if isinstance(each, Loss)] == [True]


@pytest.mark.parametrize("task", [MAZE5, MazeTask(PITS), TOLLS], ids=["Maze5", "pits", "tolls"])
def test_xacs_learns_the_values_that_value_iteration_gives(task):
    run = Training("xacs", task).finish()
    world, knowledge = run.world, run.knowledge
    true = discounted_values(world, knowledge.gamma).max(axis=1)[world.reachable]
    learnt = [mean_payoff(knowledge.valuers_of(world.perception(state))) for state in world.reachable]
    assert learnt == approx(true, rel=0.01)


def test_a_value_rules_update_is_that_of_xcs_with_the_error_first():
    learner = Training("xacs", MAZE5)._learner
    seen, anything = learner._packing.pack([MAZE5.world.perception(0), MAZE5.domain.anything]).tolist()
    rules = [(seen, 500, 0, 0.5, 2, 30, 3, 0), (anything, 400, 25, 0.5, 2, 1, 1, 0)]
    learner._load_values(np.array(rules, VALUE_RULE))
    assert value_of(learner._extension, seen) == 450
    learn_value(learner._agent, learner._storage.population, learner._extension, seen, 510.0, False)
    sure, young = learner.knowledge().value_rules
    assert (sure.error, sure.payoff, sure.set_size) == approx((2, 502, 2.4))
    assert (young.error, young.payoff, young.set_size) == approx((67.5, 455, 3))  # its second test counts for half
    accuracy = 0.1 * (67.5 / 5) ** -5
    assert (sure.quality, young.quality) == approx([0.4 + 0.2 * each / (3 + accuracy) for each in (3, accuracy)])


@pytest.mark.parametrize("limit", [1, 70, 300])
def test_value_rules_keep_to_their_limit_and_their_index_stays_true(limit):
    settings = BRIEF | {"max_value_rules": limit, "value_theta_ga": 2, "value_mu": 0.2}
    training = Training("xacs", replace(MAZE5, sensor_noise=0.05), settings=settings)
    knowledge, learner = training.finish().knowledge, training._learner
    assert sum(rule.numerosity for rule in knowledge.value_rules) == limit
    assert len({rule.condition for rule in knowledge.value_rules}) == len(knowledge.value_rules)
    for seen in MAZE5.world.perceptions:
        assert value_of(learner._extension, int(learner._packing.pack(seen))) == mean_payoff(knowledge.valuers_of(seen))


@pytest.mark.parametrize(("limit", "loses_rules"), [(100, False), (10, True)])
def test_a_lower_limit_takes_copies_before_it_takes_value_rules(trained, limit, loses_rules):
    run, notices = trained("xacs", "Maze5"), []
    training = Training.resume(run, more=10, settings={"max_value_rules": limit}, notify=notices.append)
    kept = training.snapshot().knowledge.value_rules
    assert sum(rule.numerosity for rule in kept) == limit
    assert len(kept) == (limit if loses_rules else len(run.knowledge.value_rules))
    assert any(isinstance(each, Loss) for each in notices) == loses_rules


@pytest.mark.parametrize("system", ["acs2-planning", "aacs2", "xacs"])
def test_trials_that_overflow_the_tables_leave_no_trace(system, monkeypatch):
    task = replace(MAZE5, slip=0.25)
    roomy = Training(system, task, settings=BRIEF).finish()
    monkeypatch.setattr(storage, "SPARE", 4)
    cramped = Training(system, task, settings=BRIEF)
    assert cramped.finish().knowledge == roomy.knowledge
    assert cramped._learner._storage._spare > 4
