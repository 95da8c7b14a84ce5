"""A first automaton for a task that is judged by its return.

There the prize may lie behind many right actions, so that no small change seems better than another. So the agent
walks about, and counts what followed each perception and action. From these counts alone it works out its habits.
"""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.automaton.kind import Automaton
from alcs.systems.atn.conditions import false_in
from alcs.systems.atn.parameters import MAX_PERCEPTIONS
from alcs.systems.atn.planning import Model, best_policy
from alcs.systems.atn.plus.edgewise.trials import Ground
from alcs.systems.atn.plus.tidying import Outcome, automaton_of, sketch_of
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import entry
from alcs.systems.stepping import Environment, draw_start, sense, transition
from alcs.world.domain import Domain
from alcs.world.world import FAILED

_STEP = np.dtype([("seen", np.int64), ("action", np.int64), ("reward", np.float64), ("next", np.int64)])
_WALKS = 8  # the first is random; then it seeks what it has tried least, and the return, in turn
_LEAST_STEPS, _MOST_STEPS, _STEPS_PER_CHOICE = 100_000, 500_000, 20  # of a walk
_STRAYING = 0.15  # the share of random actions in the later walks
_DOUBTFUL = 0.2  # as a share of the commonest perception that followed
_PLANNING_WORK = 30_000_000
_RARE = 0.02  # a perception gets no habit if it is met less often than this in one trial from every start
_KINDS = MAX_PERCEPTIONS - FAILED  # of what can follow a step: a perception, or either end


@entry
def walk(steps: Any, known: Any, policy: Any, world: Environment, limit: int, rngs: Any) -> int:
    """Fill `steps`, of which `next` may be ARRIVED or FAILED. A trial's first step has its `seen` inverted."""
    rng, state, seen, left = rngs[0], 0, 0, 0
    for step in steps:
        is_first = not left
        if is_first:
            state, left = draw_start(rng, world), limit
            seen = sense(rng, world, state)
        low, high = 0, len(known)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if known[middle] <= seen else (low, middle)
        follows = high > low and known[low] == seen and uniform(rng) >= _STRAYING
        step.seen, step.action = ~seen if is_first else seen, policy[low] if follows else below(rng, world.actions)
        state, step.reward, end = transition(rng, world, state, step.action)
        step.next = seen = int(-np.int64(end)) if end else sense(rng, world, state)
        left = 0 if end else left - 1
    return len(steps)


class Survey:
    """Perceptions are numbered as they are met, the commonest of each walk first, up to `MAX_PERCEPTIONS`.

    A misreading looks like a leap to another state, and a plan would wait for a lucky one. So a survey that `doubts`
    leaves out what followed an action only rarely.
    """

    def __init__(self, domain: Domain, ground: Ground, limit: int, rngs: NDArray[np.void], doubts: bool) -> None:
        self._domain, self._ground, self._limit, self._rngs, self._doubts = domain, ground, limit, rngs, doubts
        self._known, self._begun = np.zeros(0, np.int64), np.zeros(MAX_PERCEPTIONS)
        # For each perception, action and what followed, as one number: how often, and the sum of the rewards.
        self._keys, self._counts, self._rewards = np.zeros(0, np.int64), np.zeros(0), np.zeros(0)
        self.moves = 0

    def automaton(self) -> Automaton:
        policy, world = np.zeros(0, np.intp), self._ground.world
        steps = min(max(_STEPS_PER_CHOICE * len(world.sees) * world.actions, _LEAST_STEPS), _MOST_STEPS)
        for number in range(1, _WALKS):
            self._note(self.walk(steps, policy))
            model = self._model(is_curious=number % 2 == 1 and number < _WALKS - 2)
            policy = replace(model, limit=min(model.limit, _PLANNING_WORK // len(self._keys))).first_actions()[0]
        self._note(self.walk(steps, policy))
        policy = best_policy(model := self._model(is_curious=False), _PLANNING_WORK)
        visits = sum(model.presence(policy), np.zeros(len(policy))) * len(world.starts)
        met = np.flatnonzero(visits >= min(_RARE, visits.max()))
        habits = {number: Outcome(0, action) for number, action in enumerate(policy[met].tolist())}
        false = false_in(self._domain, self._known[met]).tolist()
        return automaton_of(self._domain, sketch_of({0: habits}, false, len(self._ground.tests)))

    def walk(self, count: int, policy: NDArray[np.intp]) -> NDArray[np.void]:
        steps, order = np.zeros(count, _STEP), self._known.argsort()
        self.moves += walk(steps, self._known[order], policy[order], self._ground.world, self._limit, self._rngs)
        return steps

    def _note(self, steps: NDArray[np.void]) -> None:
        is_first, ends = steps["seen"] < 0, steps["next"] < 0
        seen = np.where(is_first, ~steps["seen"], steps["seen"])
        met, counts = np.unique(seen, return_counts=True)
        met = met[np.argsort(-counts, kind="stable")]
        self._known = np.append(self._known, met[~np.isin(met, self._known)])[:MAX_PERCEPTIONS]
        sources, following = self._numbers(seen), self._numbers(steps["next"])
        noted = (sources >= 0) & (ends | (following >= 0))
        self._begun += np.bincount(sources[is_first & (sources >= 0)], minlength=MAX_PERCEPTIONS)
        choices = sources * self._ground.world.actions + steps["action"]
        keys = choices * _KINDS + np.where(ends, steps["next"], following) - FAILED
        self._keys, which = np.unique(np.append(self._keys, keys[noted]), return_inverse=True)
        self._counts = np.bincount(which, np.append(self._counts, np.ones(noted.sum()))).astype(float)
        self._rewards = np.bincount(which, np.append(self._rewards, steps["reward"][noted])).astype(float)

    def _numbers(self, perceptions: NDArray[np.int64]) -> NDArray[np.intp]:
        """-1 for one that has none."""
        order = self._known.argsort()
        numbers = order[np.minimum(self._known[order].searchsorted(perceptions), len(order) - 1)]
        return np.where(self._known[numbers] == perceptions, numbers, -1)

    def _model(self, is_curious: bool) -> Model:
        """An action that was never tried seems as bad as can be. To the curious, one is worth more the less it was."""
        shape, worth = (len(self._known), self._ground.world.actions), self._ground.step_worth
        choices, following = self._keys // _KINDS, self._keys % _KINDS + FAILED
        commonest = np.zeros(shape[0] * shape[1])
        np.maximum.at(commonest, choices, self._counts * (following >= 0))
        trusted = (following < 0) | (self._counts >= self._doubts * _DOUBTFUL * commonest[choices])
        tries, rewards, failures = (
            np.bincount(choices, each * trusted, len(commonest)).astype(float).reshape(shape)
            for each in (self._counts, self._rewards, self._counts * (following == FAILED))
        )
        rewards, failures = rewards / np.maximum(tries, 1), failures / np.maximum(tries, 1)
        worst = self._limit * rewards.min(initial=0) - worth
        goes_on, begun = trusted & (following >= 0), self._begun[: shape[0]]
        return Model(
            rewards=worth / (1 + tries) ** 2 if is_curious else np.where(tries > 0, rewards, worst),
            failures=failures,
            choices=choices[goes_on],
            following=following[goes_on],
            probability=(self._counts / tries.flat[choices])[goes_on],
            starts=begun / max(begun.sum(), 1),
            limit=self._limit,
            step_worth=worth,
        )
