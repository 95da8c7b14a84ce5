"""Agents for tasks that are given as tables, worked out by value iteration and not trained."""

from functools import cache

import numpy as np

from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.knowledge.run import Run
from alcs.task.building import build_task
from alcs.task.table_task import TableTask
from alcsviz.formats.gym import gym_tables

DISCOUNT = 0.99


@cache
def gym_task(name, **noise):
    return TableTask(gym_tables(f"gym:{name}"), **noise)


@cache
def river():
    """A task without a grid, which can end badly."""
    transitions = []
    for here, there, prize in ("bank", "island", 0), ("island", "shore", 20):
        for water, risk in ("low", 0.05), ("high", 0.5):
            transitions += [
                ((here, water), "wade", (there, water), 1 - risk, prize),
                ((here, water), "wade", ("river", water), risk, -20),
                ((here, water), "wait", (here, "low"), 0.3, -1),
                ((here, water), "wait", (here, "high"), 0.7, -1),
            ]
    tables = build_task(
        "River",
        attributes={"place": ["bank", "island", "shore", "river"], "water": ["low", "high"]},
        actions=["wade", "wait"],
        transitions=transitions,
        starts=[("bank", "low"), ("bank", "high")],
        goals=[("shore", "low"), ("shore", "high")],
        failures=[("river", "low"), ("river", "high")],
    )
    return TableTask(tables)


def action_values(world):
    values = np.zeros(len(world.states))
    for _ in range(1000):
        ahead = world.reward + DISCOUNT * (world.ends == 0) * values[world.next]
        by_action = (world.probability * ahead).sum(axis=2)
        values = by_action.max(axis=1)
    return by_action


def best_agent(task, changes=()):
    """A rule for each state, with its best action. `changes` has other actions, by the states' names."""
    world, changes = task.world, dict(changes)
    worth, rules = action_values(world), []
    for state in world.reachable.tolist():
        name = changes.get(str(world.states[state]))
        action = task.domain.action(name) if name else int(worth[state].argmax())
        condition = world.perception(state) | task.domain.coins
        rules.append(PayoffRule(len(rules) + 1, condition, action, prediction=float(worth[state].max()), fitness=1.0))
    return Run(None, task, PayoffRules(task.domain, tuple(rules)), parameters={"gamma": DISCOUNT})
