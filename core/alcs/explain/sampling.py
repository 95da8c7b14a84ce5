"""Scores from a sample of trials, where too much can be sensed to work them out. One agent always gets one sample."""

import numpy as np
from numpy.typing import NDArray

from alcs.explain.chain import Chain
from alcs.explain.state_scores import StateScores
from alcs.explain.turns import STOPPED, Turns
from alcs.world.sensing import Sensors
from alcs.world.world import FAILURE, GOES_ON, SUCCESS, World

FEWEST_TRIALS, MOST_TRIALS = 400, 10_000
_WORK, _OVERHEAD = 2_000_000_000, 500  # trials × steps × rules; and a step's own cost, as a number of rules
_FEW_TRIALS = 12  # in one state of the memory, which are decided sooner one by one
_SEED = 0
_NORMAL, _UNSEEN = 1.96, 3.7  # at 95%: standard errors, and the trials that an outcome may be due in and never show


def trial_count(chain: Chain, limit: int, effort: float) -> int:
    affordable = min(_WORK // (limit * (len(chain.knowledge.rules) + _OVERHEAD)), MOST_TRIALS)
    return max(int(effort * affordable), FEWEST_TRIALS)


def sampled_scores(chain: Chain, states: NDArray[np.int64], limit: int, chance: np.random.Generator) -> StateScores:
    """A score for each row of `states`, from one trial for each of the chain's states in it."""
    world, flat = chain.world, states.ravel()
    trials = _play(chain.turns.copy(), world, chain.internal[flat], chain.world_state[flat], limit, chance)
    steps, ends, rewards = (each.reshape(states.shape) for each in trials)
    success, falls = (ends == SUCCESS).astype(np.float64), (ends == FAILURE).mean(axis=1)
    bounded = (steps, 1, limit), (success, 0, 1), (rewards, *world.return_range(limit))
    margins = np.stack([margins_of(*each) for each in bounded], axis=1)
    return StateScores(steps.mean(axis=1), success.mean(axis=1), limit, falls, rewards.mean(axis=1), world, margins)


def generator() -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(_SEED))


def margins_of(samples: NDArray[np.float64], low: float, high: float) -> NDArray[np.float64]:
    """For the mean of each row, half the width of a 95% interval.

    The scatter says nothing of an outcome that is too rare to show, such as a failure when every trial has succeeded.
    So there is a second term, for as many of the worst possible as may have been missed.
    """
    count, mean = samples.shape[1], samples.mean(axis=1)
    furthest = np.maximum(mean - low, high - mean)
    scatter = samples.std(axis=1) / np.sqrt(max(count - 1, 1))
    return np.asarray(np.minimum(_NORMAL * scatter + _UNSEEN * furthest / count, furthest))


def _play(
    turns: Turns,
    world: World,
    internal: NDArray[np.int64],
    here: NDArray[np.int64],
    limit: int,
    chance: np.random.Generator,
) -> tuple[NDArray[np.float64], ...]:
    """All the trials side by side. For each, its steps, which are the limit if it fails, its end and its return."""
    steps, (ends, rewards) = np.full(len(here), float(limit)), np.zeros((2, len(here)))
    sensors, going, actions = Sensors(world), np.arange(len(here)), len(world.domain.actions)
    up_to, last = world.probability.cumsum(axis=2), world.possible.sum(axis=2) - 1
    seen = sensors.sense(here, chance)
    for step in range(1, limit + 1):
        intended, if_changed, if_unchanged = _turns_on(turns, internal, seen).T
        slips, anyhow, luck = chance.random((3, len(here)))
        action = np.where((intended < 0) | (slips < world.slip), (anyhow * actions).astype(np.int64), intended)
        move = here, action, np.minimum((luck[:, None] >= up_to[here, action]).sum(axis=1), last[here, action])
        has_stopped = intended == STOPPED
        end = np.where(has_stopped, GOES_ON, world.ends[move])
        rewards[going] += np.where(has_stopped, 0.0, world.reward[move])
        ends[going], steps[going[end == SUCCESS]] = end, step
        if not len(on := np.flatnonzero((end == GOES_ON) & ~has_stopped)):
            break
        going, here, before = going[on], world.next[move][on].astype(np.int64), seen[on]
        seen = sensors.sense(here, chance)
        internal = np.where(seen == before, if_unchanged[on], if_changed[on])
    return steps, ends, rewards


def _turns_on(turns: Turns, internal: NDArray[np.int64], seen: NDArray[np.int64]) -> NDArray[np.int64]:
    taken = np.empty((len(seen), 3), np.int64)
    order = internal.argsort(kind="stable")
    states, firsts = np.unique(internal[order], return_index=True)
    for each, own in zip(states.tolist(), np.split(order, firsts[1:]), strict=True):
        if len(own) < _FEW_TRIALS:
            taken[own] = [turns.at(each, perception) for perception in seen[own].tolist()]
            continue
        perceptions, places = np.unique(seen[own], return_inverse=True)
        distinct, which = turns.among(each, perceptions)
        taken[own] = distinct[which[places]]
    return taken
