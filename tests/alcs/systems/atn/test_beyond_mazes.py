"""The automata on tasks that are judged by their return, and under noise."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest
from pytest import approx

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.irrelevance import coin_use
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.systems.recording import Frames
from alcs.systems.rewinding import rewind
from alcs.systems.training import Training
from alcs.task.table_task import TableTask
from alcs.task.task import MazeTask
from alcs.world.optimum import solve
from alcsviz.formats.gym import gym_tables
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.test_seeds import PINS, pin_of
from tests.alcs.task.tasks import AUTOMATA, agent, move, task_of, train
from tests.in_memory import run_from_xml, run_to_xml
from tests.own_mazes import PITS, far_start

PLUS, ALL = "atnosferes-plus", [*AUTOMATA, "optimal"]
SHORT = {"atnosferes": {"generations": 12}, PLUS: {"rounds": 6}}
slow = pytest.mark.slow


@cache
def gym(name, **noise):
    return TableTask(gym_tables(f"gym:{name}"), **noise)


def maze(name, senses=8, **noise):
    return MazeTask(replace(builtin_maze(name), senses=senses), **noise)


def learnt(task, system=PLUS, seed=1, **settings):
    return Training(system, task, seed=seed, settings=settings, frames=Frames.NONE).finish()


def earned(run):
    return Behaviour(run.knowledge, run.world).expected_return()


def detour(unit=1.0):
    """The quick way pays less. Of the two that pay more, one is a step longer."""
    return task_of(
        *(move("s", "a", "goal", reward=unit), "s b near", "s c far", "far a near", "far b s", "far c s"),
        *(move("near", "b", "goal", reward=2 * unit), "near a s", "near c s"),
    )


@pytest.mark.parametrize("unit", [1e-6, pytest.param(1e6, marks=slow)])
@pytest.mark.parametrize("system", ALL)
def test_it_seeks_the_highest_return_and_then_the_fewest_steps(system, unit):
    run = train(system, detour(unit))
    assert (earned(run), run.measures["steps"]) == approx((2 * unit, 2))


@pytest.mark.parametrize("system", ALL)
def test_it_ends_a_trial_badly_where_that_costs_least(system):
    task = task_of(move("s", "a", "goal", reward=-5), move("s", "b", "pit", reward=-1), move("s", "c", "s", reward=-1))
    assert earned(train(system, task)) == -1


@slow
@pytest.mark.parametrize("system", ALL)
def test_it_weighs_a_gamble_by_its_mean(system):
    def gamble(prize):
        sure = move("s", "b", "goal", reward=1)
        return task_of(move("s", "a", "goal", 0.3, prize), move("s", "a", "pit", 0.7), sure, actions="ab")

    assert [earned(train(system, gamble(prize))) for prize in (2, 6)] == approx([1, 1.8])


def signpost():
    """The sign shows which door pays, and the forks look alike."""
    doors = (move(f"fork-{side}", door, "goal", reward=5 if door == side else -5) for side, door in product("ab", "ab"))
    ways = (move(f"sign-{side}", door, f"fork-{side}", reward=-1) for side, door in product("ab", "ab"))
    looks = {"fork-a": "fork", "fork-b": "fork"}
    return task_of(*ways, *doors, starts=["sign-a", "sign-b"], looks=looks, actions="ab")


def test_plus_remembers_where_that_raises_the_return():
    assert earned(learnt(signpost(), rounds=3)) == 4


def test_optimal_refuses_look_alikes_unless_the_quickest_agent_earns_the_most():
    alike = task_of("s a one", "one b two", "two a goal", looks={"one": "s"}, actions="ab")
    assert earned(learnt(alike, "optimal")) == 1
    with pytest.raises(InputError, match=r"states look alike.* between -1 and 4"):
        learnt(signpost(), "optimal")
    lucky = task_of(move("s", "a", "one", 0.5), move("s", "a", "s", 0.5), "one b goal", looks={"one": "s"})
    with pytest.raises(InputError, match="look alike and the moves are random"):
        learnt(lucky, "optimal")


@pytest.mark.parametrize("seed", range(4))
def test_optimal_is_the_best_of_all_policies_that_ignore_the_time(seed):
    draw, states = Random(seed), ["s", "t", "u", "v"]
    moves = [
        move(state, action, following, 0.5, draw.randint(-3, 3))
        for state, action in product(states, "ab")
        for following in (states[(states.index(state) + 1) % 4], draw.choice([state, "goal", "pit"]))
    ]
    task = task_of(*moves, "v c goal", limit=5)
    policies = (agent(task, **dict(zip(states, each, strict=True))) for each in product("abc", repeat=4))
    assert earned(learnt(task, "optimal")) == approx(max(Behaviour(x, task.world).expected_return() for x in policies))


@slow
@pytest.mark.parametrize(
    ("name", "best_known", "most_edges"),
    [
        ("FrozenLake-v1", 0.7402, 8),
        ("FrozenLake8x8-v1", 0.8857, 25),
        ("CliffWalking-v1", -13, 3),
        ("CliffWalkingSlippery-v1", -63.0225, 6),
        ("Taxi-v4", 7.93, 60),
    ],
)
def test_on_gymnasiums_tasks_optimal_is_compact_and_plus_comes_close(name, best_known, most_edges):
    best, run = learnt(gym(name), "optimal"), learnt(gym(name), rounds=6)
    assert earned(best) >= best_known - 1e-4
    assert len(best.knowledge.rules) <= most_edges
    assert earned(run) >= best_known - 0.02 * abs(best_known)
    assert not (best.knowledge.remembers or run.knowledge.remembers)


def test_optimal_ignores_coins_and_reward_noise_and_refuses_sensor_noise():
    run = learnt(maze("Woods100", irrelevant=2, reward_noise=1), "optimal")
    assert (run.measures["steps"], coin_use(Behaviour(run.knowledge, run.world)).asking) == (approx(7 / 3), 0)
    with pytest.raises(InputError, match="no optimal agent with sensor noise"):
        learnt(maze("Woods100", sensor_noise=0.1), "optimal")


def test_atnosferes_says_what_to_use_when_coins_need_too_many_conditions():
    with pytest.raises(InputError, match=r"28 conditions.* Use atnosferes-plus, or four senses"):
        learnt(maze("Maze7", irrelevant=2), "atnosferes")


def test_atnosferes_counts_random_actions_after_end_as_the_score_does():
    task = task_of(move("s", "a", "s", reward=-1), move("s", "b", "goal", reward=-3), actions="ab", limit=20)
    stopping = Automaton(
        task.domain, (Edge(1, START, 2, task.domain.anything, 0), Edge(2, 2, END, task.domain.anything, 0)), 3
    )
    assert stopping.rule_words(stopping.rules[1]).endswith("act at random from then on.")
    assert earned(Training.resume(Run(None, task, stopping), system="atnosferes", more=20).finish()) == -3


@slow
@pytest.mark.parametrize("system", AUTOMATA)
def test_reward_noise_changes_nothing_in_a_maze(system):
    quiet, noisy = (train(system, maze("Woods100", reward_noise=noise)) for noise in (0, 2))
    assert (quiet.knowledge, quiet.curves) == (noisy.knowledge, noisy.curves)


@slow
@pytest.mark.parametrize("system", AUTOMATA)
def test_what_is_handed_out_does_under_noise_as_it_did_in_its_exam(system):
    task = maze("Woods101", 4, sensor_noise=0.2, irrelevant=1)
    run = learnt(task, system, **SHORT[system])
    assert run.curves[0].y[-1] == approx(run.measures["steps"], rel=0.03)
    assert run.measures["steps"] != approx(Behaviour(run.knowledge, task.world.steady).score(20).steps, rel=0.03)


@slow
@pytest.mark.parametrize("base", [builtin_maze("Woods101"), PITS, far_start("Maze7")], ids=lambda each: each.name)
def test_plus_learns_to_ignore_two_coins_beside_eight_neighbours(base):
    run = learnt(MazeTask(base, irrelevant=2), rounds=40)
    assert run.measures["steps"] == approx(solve(run.world).upper)
    assert coin_use(Behaviour(run.knowledge, run.world)).is_ignoring


@slow
@pytest.mark.parametrize("base", [builtin_maze("Woods101"), PITS], ids=lambda each: each.name)
def test_under_sensor_noise_plus_beats_the_agent_that_is_best_without(base):
    task = MazeTask(base, sensor_noise=0.1)
    trusting = Behaviour(learnt(MazeTask(base), "optimal").knowledge, task.world).score().steps
    assert learnt(task, rounds=40).measures["steps"] < trusting


def test_an_adopted_edge_for_a_misreading_is_kept():
    task = MazeTask(Maze(("..F",)), sensor_noise=0.01)
    domain, east = task.domain, task.domain.action("E")
    rare = domain.pattern({name: ["food"] for name in ("N", "S", "W")}, domain.anything)
    given = Automaton(domain, (Edge(1, START, START, rare, 0), Edge(2, START, START, domain.anything, east)))
    notices = []
    assert Training.resume(Run(None, task, given), notify=notices.append).snapshot().knowledge == given
    assert not any("leaves out" in each for each in notices)


NOISY = {
    "Woods101 noisy": lambda: maze("Woods101", 4, sensor_noise=0.05, irrelevant=1),
    "FrozenLake-v1": lambda: gym("FrozenLake-v1"),
}


@slow
@pytest.mark.parametrize("name", NOISY)
@pytest.mark.parametrize("system", AUTOMATA)
def test_a_seed_gives_what_it_always_gave_through_a_pause_and_a_rewinding(system, name):
    training, notices = Training(system, NOISY[name](), seed=1, settings=SHORT[system]), []
    while training.progress.done < 2:
        training.advance(2)
    stopped = run_from_xml(run_to_xml(training.snapshot()))
    whole, resumed = training.finish(), Training.resume(stopped, notify=notices.append).finish()
    assert (pin_of(whole), notices) == (PINS[f"{system} {name}"], [])
    assert (resumed.knowledge, resumed.curves, resumed.stages) == (whole.knowledge, whole.curves, whole.stages)
    assert rewind(whole, 2).knowledge == stopped.knowledge


@slow
@pytest.mark.parametrize("name", NOISY)
def test_plus_goes_on_from_an_automaton_without_a_checkpoint(name):
    run = replace(learnt(NOISY[name](), **SHORT[PLUS]), checkpoint=None)
    assert Training.resume(run, more=1).snapshot().knowledge == run.knowledge


def test_the_defaults_follow_the_task():
    def sized(system, task):
        parameters = Training(system, task).parameters
        return getattr(parameters, parameters.LENGTH), parameters.trial_limit

    noisy, long = maze("Maze7", 4, sensor_noise=0.1), task_of(*detour().tables.transitions, limit=5000)
    assert [sized(each, noisy) for each in AUTOMATA] == [(10_000, 20), (400, 100)]
    assert [sized(each, long) for each in AUTOMATA] == [(700, 5000), (120, 5000)]
