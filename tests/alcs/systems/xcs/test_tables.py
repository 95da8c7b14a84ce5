"""The three systems in tasks that are judged by their return, with defaults that follow the task."""

from dataclasses import asdict
from functools import cache

import pytest
from pytest import approx

from alcs.explain.measures import measure
from alcs.systems.recording import Frames
from alcs.systems.registry import system_named
from alcs.systems.training import Training
from alcs.task.table_task import TableTask
from alcs.task.task import MazeTask
from alcsviz.formats.gym import gym_tables
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.test_seeds import pin_of
from tests.alcs.task.tasks import move, task_of

FAMILY = "xcs", "xcsm", "xcsmh"


def gym(name, **noise):
    return TableTask(gym_tables(f"gym:{name}"), **noise)


def sized(system, task, **settings):
    return asdict(system_named(system).configure(settings).sized_for(task.world))


@cache
def trained_on(system, task, **settings):
    return Training(system, task, seed=1, settings=settings, frames=Frames.NONE).finish(checkpoint=False)


def earned(system, task):
    return measure(trained_on(system, task))["policy_return"]


@pytest.mark.parametrize(
    ("system", "name", "least"),
    [
        *((system, "CliffWalking-v1", -13) for system in FAMILY),
        ("xcs", "FrozenLake-v1", 0.73),
        pytest.param("xcsmh", "FrozenLake-v1", 0.73, marks=pytest.mark.slow),
        pytest.param("xcs", "FrozenLake8x8-v1", 0.8, marks=pytest.mark.slow),
        pytest.param("xcs", "Taxi-v4", 7.9, marks=pytest.mark.slow),
    ],
)
def test_the_defaults_come_near_the_best_return(system, name, least):
    assert earned(system, gym(name)) >= least - 1e-9


def test_the_predictions_are_the_discounted_costs():
    run = trained_on("xcs", gym("CliffWalking-v1"))
    values = [each.value for each in run.knowledge.ballots(run.world.perception(run.world.starts[0]), 0)]
    best = -sum(0.9**step for step in range(13))
    assert values == approx([best, -1 + 0.9 * best, -1 + 0.9 * best, -100 + 0.9 * best], abs=1e-3)


def test_a_dead_end_that_is_deeper_than_the_tasks_limit_does_not_lure_it():
    """Were its end never tried, it would keep the promise of a new rule, which is worth more than the gamble."""
    gamble = move("0", "a", "goal", 0.3), move("0", "a", "pit", 0.7)
    corridor = (move(str(at), action, str(at + 1)) for at in range(55) for action in "ab" if (at, action) != (0, "a"))
    task = task_of(*gamble, *corridor, "55 a pit", "55 b pit", actions="ab", limit=10)
    assert earned("xcs", task) == approx(0.3)


def test_the_discount_is_not_raised_towards_a_prize_that_lies_past_the_limit():
    ways = (move(str(at), action, str(at + 1)) for at in range(1, 8) for action in "ab")
    ends = move("0", "a", "goal"), move("0", "b", "1"), *(move("8", action, "goal", reward=5) for action in "ab")
    ways = (*ends, *ways)
    assert [earned("xcs", task_of(*ways, actions="ab", limit=limit)) for limit in (3, 20)] == [1, 5]


def test_accuracy_is_finer_than_the_gap_between_two_actions():
    task = task_of(move("s", "a", "goal", reward=100), move("s", "b", "goal", reward=99.9), actions="ab")
    assert trained_on("xcs", task).knowledge.epsilon_0 == approx(0.05)


@pytest.mark.parametrize("noise", ["slip", "sensor_noise", "reward_noise"])
def test_it_learns_more_slowly_and_for_longer_where_payoffs_are_random(noise):
    plain, noisy = sized("xcs", gym("CliffWalking-v1")), sized("xcs", gym("CliffWalking-v1", **{noise: 0.1}))
    assert (plain["beta"], noisy["beta"]) == (0.2, 0.02)
    assert noisy["problems"] >= 10 * plain["problems"]


@pytest.mark.slow
def test_but_not_so_slowly_that_its_first_predictions_would_outlast_the_run():
    assert [sized("xcs", gym("Taxi-v4", slip=0.1), gamma=gamma)["beta"] for gamma in (0.99, 0.999, 1)] == [
        0.02,
        0.19,
        0.2,
    ]


def test_it_generalises_only_if_asked_to_or_if_it_has_no_room_for_every_perception():
    taxi = gym("Taxi-v4")
    cases = sized("xcs", taxi), sized("xcs", taxi, mu=0.01), sized("xcs", gym("Taxi-v4", irrelevant=8))
    assert [(each["p_hash"], each["mu"], each["theta_ga"] < 10**6) for each in cases] == [
        (0, 0, False),
        (0, 0.01, True),
        (0.1, 0.002, True),
    ]


def test_traces_are_only_for_look_alikes_and_the_title_says_so():
    moves = "s a t", "s b pit", "t a pit", "t b goal"
    tasks = task_of(*moves, actions="ab"), task_of(*moves, actions="ab", looks={"t": "s"})
    assert [trained_on("xcsm", task).title for task in tasks] == ["XCSM", "XCSM with eligibility traces"]
    assert earned("xcsm", tasks[1]) == 1


@pytest.mark.parametrize("system", FAMILY)
def test_in_a_maze_only_xcs_changes_its_defaults_and_only_for_what_it_senses(system):
    usual = sized(system, MazeTask(maze := builtin_maze("Maze7")))
    assert sized(system, MazeTask(maze, slip=0.1, reward_noise=1)) == usual
    for noise in {"sensor_noise": 0.1}, {"irrelevant": 2}:
        assert (sized(system, MazeTask(maze, **noise)) != usual) == (system == "xcs")


def test_a_seed_gives_what_it_always_gave():
    noisy = MazeTask(builtin_maze("Woods101"), slip=0.1, sensor_noise=0.02, irrelevant=1, reward_noise=0.2)
    assert pin_of(trained_on("xcsmh", noisy, problems=1000, test_problems=200)) == {
        "size": 2983,
        "rules": "620b8d6bceef3be7",
        "curves": "6da238e3634fe64c",
        "steps": 20.9,
    }
    assert pin_of(trained_on("xcs", gym("FrozenLake-v1"))) == {
        "size": 44,
        "rules": "6f5a14e1e8d96c65",
        "curves": "0db6f929270bce9e",
        "steps": 55.514,
    }
