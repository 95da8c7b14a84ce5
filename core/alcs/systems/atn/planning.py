"""One action for each state, whatever the time left, chosen for the highest return within a limit.

No quick method is sure to find the best such policy. This one takes the actions that are best with so many steps left,
for several numbers of steps, and improves the best of those policies by one action at a time.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Policy = NDArray[np.intp]  # by state
Values = NDArray[np.float64]

_TIE_BREAK = 1e-6  # what a whole trial's steps count for, as a share of the worth of one
_SHORTER = 0.7  # from one number of steps left to the next
_WORK, _SWEEP_WORK = 300_000_000, 2000  # in outcomes looked at; the second is what a sweep costs besides
_MOST_VALUES = 2_000_000  # steps × states, which improving has to keep
_TRIES = 8  # of the most promising changes


@dataclass(frozen=True)
class Model:
    """A *choice* is state × actions + action. Only the outcomes after which a trial goes on are listed."""

    rewards: Values  # by state and action, the mean
    failures: Values  # by state and action, the probability of ending badly
    choices: NDArray[np.intp]  # by outcome, as are the next two
    following: NDArray[np.intp]
    probability: Values
    starts: Values  # by state, the probability
    limit: int
    step_worth: float

    @property
    def step_price(self) -> float:
        """So small that it only breaks ties."""
        return _TIE_BREAK * self.step_worth / self.limit

    @cached_property
    def _gains(self) -> Values:
        return self.rewards - self.step_price * (1 + self.limit * self.failures)

    def action_values(self, values: Values) -> Values:
        """With one step more left than `values` are for."""
        ahead = np.bincount(self.choices, self.probability * values[self.following], self.rewards.size)
        return self._gains + ahead.reshape(self.rewards.shape)

    def values(self, policy: Policy) -> Iterator[Values]:
        """With 0 steps left, with 1, and so on to the limit."""
        sources, following, probability = self._under(policy)
        gains, values = self._gains[np.arange(len(policy)), policy], np.zeros(len(policy))
        yield values
        for _ in range(self.limit):
            yield (values := gains + np.bincount(sources, probability * values[following], len(policy)))

    def presence(self, policy: Policy) -> Iterator[Values]:
        """At each step of a trial, the probability of being in each state."""
        (sources, following, probability), present = self._under(policy), self.starts
        for _ in range(self.limit):
            yield present
            present = np.bincount(following, probability * present[sources], len(policy)).astype(float)

    def earned(self, policy: Policy) -> float:
        for values in self.values(policy):
            last = values
        return float(last @ self.starts)

    def _under(self, policy: Policy) -> tuple[NDArray[np.intp], NDArray[np.intp], Values]:
        sources, actions = np.divmod(self.choices, self.rewards.shape[1])
        taken = policy[sources] == actions
        return sources[taken], self.following[taken], self.probability[taken]

    def first_actions(self) -> list[Policy]:
        """The best with the whole limit left, and then those for ever fewer steps, without repeats."""
        lefts = {round(self.limit * _SHORTER**power) for power in range(self.limit.bit_length() * 2)}
        values, policies = np.zeros(len(self.starts)), []
        for left in range(1, self.limit + 1):
            by_action, before = self.action_values(values), values
            values = by_action.max(axis=1)
            is_settled = np.array_equal(values, before)
            if left in lefts or is_settled:
                policies.append((by_action >= values[:, None] - self.step_price / 4).argmax(axis=1))
            if is_settled:
                break
        return list({each.tobytes(): each for each in reversed(policies)}.values())


def best_policy(model: Model, work: int = _WORK) -> Policy:
    """It is bounded by work, not time, so a model always gives the same."""
    scorings = max(work // (model.limit * (len(model.choices) // model.rewards.shape[1] + _SWEEP_WORK)), 1)
    candidates = model.first_actions()[:scorings]
    policy, scorings = max(candidates, key=model.earned), scorings - len(candidates)
    while scorings > 0 and model.limit * len(policy) <= _MOST_VALUES:
        least = model.earned(policy) + model.step_price / 4
        better = next((each for each in _promising(model, policy) if model.earned(each) > least), None)
        if better is None:
            break
        policy, scorings = better, scorings - _TRIES
    return policy


def _promising(model: Model, policy: Policy) -> Iterator[Policy]:
    """With one action changed. A change promises what it would gain at each visit if it were made only that once."""
    promise, states = np.zeros(model.rewards.shape), np.arange(len(policy))
    for present, values in zip(model.presence(policy), reversed([*model.values(policy)][:-1]), strict=True):
        by_action = model.action_values(values)
        promise += present[:, None] * (by_action - by_action[states, policy, None])
    for choice in np.argsort(-promise, axis=None, kind="stable")[:_TRIES]:
        if promise.flat[choice] > model.step_price / 4:
            state, action = divmod(int(choice), model.rewards.shape[1])
            yield np.where(states == state, action, policy)


def equally_good(model: Model, policy: Policy) -> NDArray[np.bool_]:
    """By state and action, whether it is worth what the policy's is with any steps left, and so can stand in for it."""
    equal, states = np.ones(model.rewards.shape, np.bool_), np.arange(len(policy))
    for values, _ in zip(model.values(policy), range(model.limit), strict=False):
        by_action = model.action_values(values)
        equal &= np.abs(by_action - by_action[states, policy, None]) <= model.step_price / 4
    return equal
