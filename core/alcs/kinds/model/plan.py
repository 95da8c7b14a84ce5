"""Dynamic programming over the situations that the agent has met, along the moves that its rules foresee.

A *pair* is a situation and an action. Worth is counted from the `floor`, which is what a situation is worth if no way
on is known: the lowest reward of a step, for ever. In a maze that is 0. So a gap in the model never looks like a gain.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.model.forecasts import Forecasts, Matches, Patterns, Places, within
from alcs.kinds.model.rule import Effects, Situation
from alcs.world.domain import Pattern

SPARE_SWEEPS = 1000  # beyond one for each situation. Only rewards in a loop need them
NOWHERE = AT_RANDOM = -1  # in the place of a situation, and of an action


class Planner:
    """All that a plan rests on, so that one can be made with any of the rules."""

    def __init__(self, forecasts: Forecasts, situations: Sequence[Situation], gamma: float) -> None:
        self.domain, self.gamma, self._effects = forecasts.domain, gamma, forecasts.effects
        self.perceptions = np.array([each.perception for each in situations], np.int64)
        self.actions, self._order = len(self.domain.actions), self.perceptions.argsort()
        pairs = np.arange(len(situations) * self.actions)
        self.matches = forecasts.matches(self.perceptions[pairs // self.actions], pairs % self.actions)

        tried = [(at * self.actions + a, r, e) for at, each in enumerate(situations) for a, r, e in each.tried]
        self.lowest = min([0.0, *(reward for _, reward, ends in tried if not ends)])
        self.floor = self.lowest / (1 - gamma)
        self.rewards, self.ends = np.full(len(pairs), self.lowest), np.zeros(len(pairs), np.bool_)
        for pair, reward, ends in tried:
            self.rewards[pair], self.ends[pair] = reward, ends

    def places(self, perceptions: Patterns) -> Places:
        """Of each one among the situations, or NOWHERE."""
        if not len(self._order):
            return np.full(len(perceptions), NOWHERE)
        at = self._order[self.perceptions.searchsorted(perceptions, sorter=self._order) % len(self._order)]
        return np.where(self.perceptions[at] == perceptions, at, NOWHERE)

    def links(self, matches: Matches, said: Patterns) -> tuple[NDArray[np.bool_], Places, Places, Places]:
        """By pair, whether the rules foresee anything and which *forecast* they make; then each forecast's situations.

        Under noise, thousands of pairs may foresee the same hundreds of situations, so those are listed only once.
        """
        if self._effects is Effects.WHOLE:
            there = self.places(matches.says)
            return said != 0, np.arange(len(said)), matches.question[there >= 0], there[there >= 0]
        is_foreseen = (said[:, None] & np.array(self.domain.fields) != 0).all(axis=1)
        distinct, forecast = np.unique(said * is_foreseen, return_inverse=True)
        found = [np.zeros((2, 0), np.intp), *map(np.stack, within(~distinct, self.perceptions))]
        source, there = np.concatenate(found, axis=1)
        return is_foreseen, forecast, source, there


class Plan:
    def __init__(self, planner: Planner, matches: Matches) -> None:
        """The matches are the planner's, or those of some of its rules."""
        self.planner, self.matches = planner, matches
        said = matches.said(len(planner.ends))
        self._is_foreseen, self._forecast, self._source, self._target = planner.links(matches, said)
        self.worth, self._values = self._sweep()
        best, worst = self.worth.max(axis=1), np.where(np.isinf(self.worth), 0, self.worth).min(axis=1)
        is_aimless = np.isinf(best) | ((best == 0) & (worst == 0))
        self.policy = np.where(is_aimless, AT_RANDOM, self.worth.argmax(axis=1))

    def _sweep(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """By situation and action the worth, which is minus infinity where nothing is foreseen, and by situation."""
        planner = self.planner
        gains = planner.rewards - np.where(planner.ends, planner.floor, planner.lowest)
        gains[~self._is_foreseen] = -np.inf
        sources, firsts = np.unique(self._source, return_index=True)
        discounts, ahead = planner.gamma * ~planner.ends, np.zeros(len(gains))
        values = np.zeros(len(planner.perceptions))
        for _ in range(len(values) + SPARE_SWEEPS):
            if len(sources):
                ahead[sources] = np.maximum.reduceat(values[self._target], firsts)
            worth = (gains + discounts * ahead[self._forecast]).reshape(-1, planner.actions)
            before, values = values, worth.max(axis=1)
            values[np.isinf(values)] = 0
            if np.array_equal(before, values):
                break
        return worth, values

    def actions_on(self, perceptions: Patterns) -> Places:
        return np.append(self.policy, AT_RANDOM)[self.planner.places(perceptions)]

    @cached_property
    def _places(self) -> dict[Pattern, int]:
        return {perception: at for at, perception in enumerate(self.planner.perceptions.tolist())}

    def place(self, perception: Pattern) -> int:
        return self._places.get(perception, NOWHERE)

    def payoffs(self, here: int) -> dict[int, float]:
        """Of the actions whose outcome it foresees, the best first."""
        worth = self.worth[here].tolist() if here != NOWHERE else []
        ranked = sorted(range(len(worth)), key=lambda action: -worth[action])
        return {action: worth[action] + self.planner.floor for action in ranked if worth[action] > -np.inf}

    def pair(self, here: int, action: int) -> int:
        return here * self.planner.actions + action

    def successors(self, pair: int) -> Places:
        """The situations that the rules foresee, or none if the pair ended a trial."""
        first, end = self._source.searchsorted([self._forecast[pair], self._forecast[pair] + 1])
        return np.unique(self._target[first : first if self.planner.ends[pair] else end])

    def successor(self, pair: int) -> int:
        """The one on which the plan counts: the first of those that are worth most."""
        successors = self.successors(pair)
        return int(successors[self._values[successors].argmax()]) if len(successors) else NOWHERE

    def route(self, here: int) -> Iterator[int]:
        """The pairs that it counts on, until a trial ends, it knows no way on, or a situation comes again."""
        met = {NOWHERE}
        while here not in met and self.policy[here] != AT_RANDOM:
            met.add(here)
            yield (pair := self.pair(here, int(self.policy[here])))
            here = self.successor(pair)

    def matching(self, pair: int) -> Matches:
        own = slice(*self.matches.question.searchsorted([pair, pair + 1]))
        return Matches(*(column[own] for column in self.matches))
