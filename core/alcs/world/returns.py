"""The most reward that an agent can expect if it is always told its state, and the discount that leads to it."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from alcs.world.world import GOES_ON, World

_SETTLED = 1e-12
_DISCOUNTS = 0.9, 0.95, 0.99, 0.999
_NEAR = 0.05  # as a share of the way from acting at random to the best of those discounts
_MOST_SWEEPS = 5000


def best_return(world: World) -> float:
    """Within the scoring limit and with the slip, by backward induction. No agent can expect more."""
    return float(best_returns(world)[world.starts].mean())


@lru_cache(maxsize=8)
def best_returns(world: World) -> NDArray[np.float64]:
    """The same by state, for a trial that begins there."""
    return np.asarray(_best_values(world, 1.0, world.score_limit).max(axis=1))


@lru_cache(maxsize=8)
def random_return(world: World) -> float:
    """Of an agent that draws every action at random."""
    return _return_of(world, np.full(world.next.shape[:2], 1 / len(world.domain.actions)))


@lru_cache(maxsize=8)
def discounted_values(world: World, gamma: float) -> NDArray[np.float64]:
    """By state and action, what it pays under this discount if the best actions follow."""
    return _best_values(world, gamma, _MOST_SWEEPS)


def discounted_return(world: World, gamma: float) -> float:
    """What the policy that is best under this discount really earns within the scoring limit."""
    best = discounted_values(world, gamma).argmax(axis=1)
    return _return_of(world, np.eye(len(world.domain.actions))[best])


@lru_cache(maxsize=16)
def fitting_discount(world: World, usual: float) -> float:
    """The usual one, unless a task that is judged by its return needs a higher one for its best policy to show."""
    if not world.is_judged_by_return:
        return usual
    earned = {gamma: discounted_return(world, gamma) for gamma in (usual, *_DISCOUNTS) if gamma >= usual}
    best = max(earned.values())
    slack = _NEAR * min(max(best - random_return(world), 0), max(abs(best), _SETTLED))
    return next(gamma for gamma, each in earned.items() if each >= best - slack)


def _action_values(world: World, values: NDArray[np.float64]) -> NDArray[np.float64]:
    """By state and intended action, given what each next state is worth."""
    taken = (world.probability * (world.reward + (world.ends == GOES_ON) * values[world.next])).sum(axis=2)
    return np.asarray((1 - world.slip) * taken + world.slip * taken.mean(axis=1, keepdims=True))


def _best_values(world: World, gamma: float, sweeps: int) -> NDArray[np.float64]:
    values = np.zeros(len(world.states))
    for _ in range(sweeps):
        by_action = _action_values(world, gamma * values)
        before, values = values, by_action.max(axis=1)
        if np.abs(values - before)[world.reachable].max() <= _SETTLED * np.abs(values[world.reachable]).max():
            break
    return by_action


def values_by_steps_left(world: World, most: int) -> NDArray[np.float64]:
    """By the steps that are left, from 0 to `most`, and by state: the most reward that can be expected."""
    values = np.zeros((most + 1, len(world.states)))
    for left in range(most):
        values[left + 1] = _action_values(world, values[left]).max(axis=1)
    return values


def _return_of(world: World, policy: NDArray[np.float64]) -> float:
    values = np.zeros(len(world.states))
    for _ in range(world.score_limit):
        values = (policy * _action_values(world, values)).sum(axis=1)
    return float(values[world.starts].mean())
