"""A frozen policy's score from each of its states, and how that is worked out exactly."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from alcs.knowledge.score import Margins, Score
from alcs.world.world import ARRIVED, FAILED, World

_PRECISION = 1e-13  # of an expected number of steps
_TINY = 1e-250  # smaller chances would become subnormal numbers, which are slow


class StateScores(NamedTuple):
    """A `Score` for each state, as if a trial began there."""

    steps: NDArray[np.float64]
    success: NDArray[np.float64]
    limit: int
    falls: NDArray[np.float64]
    reward: NDArray[np.float64]
    world: World
    margins: NDArray[np.float64] | None = None  # a row of `Margins` for each state, where they were sampled

    @property
    def rank(self) -> NDArray[np.float64]:
        """As `Score.rank`."""
        return -self.reward if self.world.is_judged_by_return else self.steps

    @property
    def rank_margin(self) -> NDArray[np.float64]:
        if self.margins is None:
            return np.zeros(len(self.steps))
        return self.margins[:, Margins._fields.index("reward" if self.world.is_judged_by_return else "steps")]

    def of(self, states: int | slice) -> Score:
        steps, success, falls = (float(each[states].mean()) for each in (self.steps, self.success, self.falls))
        reward = float(self.reward[states].mean()) if self.world.is_judged_by_return else None
        margins = None if self.margins is None else Margins(*self.margins[states].reshape(-1, 3).mean(axis=0).tolist())
        return Score(steps, success, self.limit, falls, self.world.domain.terms, reward, margins)


class Solvable(Protocol):
    """A Markov chain. Its own states may be finer than those whose scores are wanted."""

    world: World

    def ending_next(self, end: int) -> NDArray[np.float64]:
        """The probability that the next step ends the trial as ARRIVED or FAILED."""

    def gains(self) -> NDArray[np.float64]:
        """The mean reward of the next step."""

    def step_back(self, ahead: NDArray[np.float64]) -> NDArray[np.float64]:
        """The mean of these figures after one more step, which are 0 if that ends the trial."""

    def by_state(self, figures: NDArray[np.float64]) -> NDArray[np.float64]:
        """From its own states to those that are wanted."""


def exact_scores(chain: Solvable, limit: int) -> StateScores:
    success, spared = _within(chain, chain.ending_next(ARRIVED), limit)
    success, falls = (each.clip(0, 1) for each in (success, _within(chain, chain.ending_next(FAILED), limit)[0]))
    if (prize := chain.world.prize) is not None:
        reward = prize * success
    else:
        scale = float(np.abs(gains := chain.gains()).max()) or 1.0
        reward = scale * _within(chain, gains / scale, limit)[0]
    return StateScores(limit - spared, success, limit, falls, reward, chain.world)


def _within(chain: Solvable, figures: NDArray[np.float64], limit: int) -> tuple[NDArray[np.float64], ...]:
    """Given a figure of the next step, its sum over a trial, and the same with each weighted by the steps left."""
    total, weighted = np.zeros((2, len(chain.by_state(figures))))
    sizes = np.abs(figures)
    for left in reversed(range(limit)):
        total += (own := chain.by_state(figures))
        weighted += left * own
        if sizes.max() * left**2 < _PRECISION:  # the largest never grows
            break
        sizes = np.abs(figures := chain.step_back(figures))
        figures[sizes < _TINY] = 0
    return total, weighted
