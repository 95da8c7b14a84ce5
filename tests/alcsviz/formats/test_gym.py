"""Gymnasium's tasks as tables, against Gymnasium itself and against returns that were worked out elsewhere."""

from functools import cache

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces

import alcsviz
from alcs.errors import InputError
from alcs.maze.grid import Cell, Spot
from alcs.task.table_task import TableTask
from alcs.world.returns import best_return, discounted_return, fitting_discount
from alcs.world.world import FAILURE, SUCCESS
from alcsviz.formats.gym import SHIPPED
from alcsviz.formats.tasks import chosen_base

REFERENCE = {  # states, actions, step limit, best return, and the best for a policy that ignores the time
    "FrozenLake-v1": (16, 4, 100, 0.7442, 0.7402),
    "FrozenLake8x8-v1": (64, 4, 200, 0.9132, 0.8857),
    "CliffWalking-v1": (48, 4, 100, -13.0, -13.0),
    "CliffWalkingSlippery-v1": (48, 4, 100, -63.0134, -63.0225),
    "Taxi-v4": (500, 6, 200, 7.93, 7.93),
}


@cache
def task(name):
    return TableTask(chosen_base(f"gym:{name}"))


class Walk(gymnasium.Env):
    """A row of states. Action 1 goes on, and action 0 gives up at a cost."""

    def __init__(self, length=12):
        self.observation_space, self.action_space = spaces.Discrete(length), spaces.Discrete(2)
        self.P = {
            at: {0: [(1.0, 0, -3, True)], 1: [(1.0, min(at + 1, length - 1), -1, at >= length - 2)]}
            for at in range(length)
        }

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.s = 1
        return self.s, {}

    def step(self, action):
        _, self.s, reward, is_last = self.P[self.s][action][0]
        return self.s, reward, is_last, False, {}


@pytest.mark.parametrize("name", SHIPPED)
def test_the_best_return_is_the_reference(name):
    states, actions, limit, best, _ = REFERENCE[name]
    world = task(name).world
    assert (len(world.states), len(world.domain.actions), world.score_limit) == (states, actions, limit)
    assert best_return(world) == pytest.approx(best, abs=5e-5)


def test_analyze_gives_it():
    found = alcsviz.analyze("gym:FrozenLake-v1")
    assert (found.states, round(found.best_return, 4)) == (16, 0.7442)
    assert alcsviz.analyze("Woods1").best_return is None


def test_the_discount_follows_the_task():
    world = task("FrozenLake8x8-v1").world
    assert [round(discounted_return(world, gamma), 2) for gamma in (0.95, 0.99)] == [0.74, 0.86]
    assert fitting_discount(world, 0.95) >= 0.99
    assert fitting_discount(task("CliffWalking-v1").world, 0.95) == 0.95


def test_taxis_attributes_are_what_gymnasium_decodes():
    taxi, own = gymnasium.make("Taxi-v4").unwrapped, task("Taxi-v4")
    for state in range(500):
        row, column, passenger, destination = taxi.decode(state)
        sees = {"row": row, "column": column, "passenger": [*"RGYB", "aboard"][passenger]}
        sees["destination"] = "RGYB"[destination]
        assert own.domain.named(own.world.perception(state)) == {name: [str(each)] for name, each in sees.items()}


@pytest.mark.parametrize("name", [*SHIPPED, "Taxi-v4?is_rainy=true", "FrozenLake-v1?success_rate=0.1"])
def test_the_first_outcome_is_where_the_actions_name_points(name):
    world, grid = task(name).world, task(name).grid
    for state in world.reachable:
        here = world.states[state].cell
        for number, action in enumerate(world.domain.actions):
            down, right = action.offset or (0, 0)
            there = Cell(here.row + down, here.column + right)
            if not grid.holds(there) or tuple(sorted((here, there))) in grid.thin_walls:
                there = here
            there = Cell(3, 0) if grid.labels.get(there) == "C" else there
            assert world.states[world.next[state, number, 0]].cell == there


def test_a_hole_is_a_failure_whatever_it_pays():
    world = task("FrozenLake-v1?reward_schedule=(0,5,-1)").world
    assert {world.states[each] for each in world.next[world.ends == SUCCESS]} == {(3, 3)}
    assert {world.states[each] for each in world.next[world.ends == FAILURE]} == {(1, 1), (1, 3), (2, 3), (3, 0)}


@pytest.mark.parametrize(
    "typed",
    [
        "gym:FrozenLake-v1?is_slippery=false",
        " GYM:frozenlake ? is_slippery = False &",
        "gym:frozenlake-V1?is_slippery=FALSE",
    ],
)
def test_a_name_and_its_arguments_may_be_typed_loosely(typed):
    tables = chosen_base(typed)
    assert (tables.source, TableTask(tables).world.is_deterministic) == ("gym:FrozenLake-v1?is_slippery=false", True)


def test_an_environment_gives_the_same_as_its_name():
    assert chosen_base(gymnasium.make("FrozenLake-v1")).layout == task("FrozenLake-v1").tables.layout


def test_an_unknown_task_is_seen_by_its_digits_and_its_best_end_is_the_goal():
    own = TableTask(chosen_base(Walk()))
    assert [(each.name, len(each.values)) for each in own.domain.attributes] == [("tens", 2), ("ones", 10)]
    assert own.domain.condition_words(own.world.perception(10)) == "tens 1 and ones 0"
    assert (own.grid, own.world.starts.tolist(), own.world.distance[1], best_return(own.world)) == (None, [1], 10, -3)


def test_a_state_of_taxi_is_named_by_its_cell_and_its_layer():
    taxi = task("Taxi-v4")
    assert taxi.world.states[taxi.state_number("1,2,y,b")] == Spot(1, 2, "Y,B")
    assert taxi.named_state((1, 2), [("Destination", "r")]) == Spot(1, 2, "G,R")
    assert taxi.world.states[taxi.state_number((1, 2))] == Spot(1, 2, "R,G")
    with pytest.raises(InputError, match="never has to decide with passenger R and destination R"):
        taxi.state_number((1, 2, "R", "R"))
    with pytest.raises(InputError, match="never decides in 1,1, which is a hole"):
        task("FrozenLake-v1").state_number((1, 1))


def changed(**fields):
    walk = Walk()
    vars(walk).update(fields)
    return walk


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("gym:CartPole-v1", "has continuous values"),
        ("gym:Blackjack-v1", "has no table P"),
        ("gym:Taxi-v3", r"Did you mean Taxi-v4\?"),
        ("gym:FrozenLak-v1", r"Did you mean FrozenLake-v1\?"),
        ("gym:Taxi-v4?fickle_passenger=true", "table P does not show"),
        ("gym:FrozenLake-v1?slippery=false", "unexpected keyword argument 'slippery'"),
        ("gym:FrozenLake-v1?is_slippery=nope", "must be true or false"),
        ("gym:FrozenLake-v1?is_slippery", "Write each"),
        ('gym:FrozenLake-v1?desc=["SH","HG"]', "a way to succeed"),
        (f'gym:FrozenLake-v1?desc=["S{"F" * 70}G"]', "73 in all, and the limit is 63"),
        (changed(observation_space=spaces.Discrete(10_001)), "10,001 states, and the limit is 10,000"),
        (changed(observation_space=spaces.MultiDiscrete([2, 6])), "needs numbers from 0"),
        (changed(initial_state_distrib=np.r_[0, 0.7, 0.3, [0] * 9]), "not all equally likely"),
        (changed(P={}), r"P\[1\]\[0\] must be a list"),
        (
            changed(P={at: {0: [(0.5, 0, -3, True), (0.5, 0, -4, True)], 1: row[1]} for at, row in Walk().P.items()}),
            "0.5 there came about in 100%",
        ),
        (gymnasium.wrappers.TransformReward(Walk(), lambda reward: 2 * reward), "does not follow its table P"),
    ],
    ids=lambda each: each[:40] if isinstance(each, str) else "",
)
def test_what_cannot_be_scored_exactly_is_refused_with_the_reason(given, reason):
    with pytest.raises(InputError, match=reason):
        chosen_base(given)


def test_a_mazes_options_are_refused():
    with pytest.raises(InputError, match="is no maze, so moves cannot be given"):
        alcsviz.analyze(task("FrozenLake-v1").tables, moves=4)
