"""Where a frozen policy with true sensors loses its steps or, if a shortest way need not be the best, reward."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.explain.attainable import Attainable
from alcs.explain.behaviour import AT_RANDOM, Behaviour
from alcs.world.returns import best_returns, values_by_steps_left
from alcs.world.world import World

_AHEAD = 3  # steps: from so far, a cell that misleads the agent draws it in or turns it back
_MOST_VALUES = 5_000_000  # states × steps left. With more steps left, the values are taken to stay as they are


def counts_reward(world: World) -> bool:
    """Whether it is reward that is lost. If not, a move that loses steps is a bad one in every sense."""
    return world.is_judged_by_return and not world.pays_for_speed


def _lost_reward(behaviour: Behaviour) -> NDArray[np.float64]:
    """By state. Each move is set against the best one with as many steps left, so the sum is the gap to the best."""
    world, here = behaviour.world, behaviour.world_state
    values = values_by_steps_left(world, min(world.score_limit, _MOST_VALUES // len(world.states)))
    gains, backwards, (present, lost) = behaviour.gains(), behaviour.transitions.T.tocsr(), np.zeros((2, len(here)))
    present[: len(behaviour.starts)] = 1 / len(behaviour.starts)
    for left in range(world.score_limit, 0, -1):
        now, later = (values[min(left, len(values) - 1) - each][here] for each in (0, 1))
        lost += present * (now - gains - behaviour.step_back(later))
        present = np.asarray(backwards @ present)
    return np.where(lost > 1e-9 * np.abs(values[-1]).max(), lost, 0.0)


class Losses:
    """A move loses the steps by which it is worse than the best one, each time that it is made.

    Some of that is lost by any agent that is not told where it is. A share counts all of those against itself, so an
    unavoidable detour is never what makes it large.
    """

    def __init__(self, behaviour: Behaviour, best: Attainable) -> None:
        self._behaviour = behaviour = behaviour.with_true_sensors
        here, successor, world = behaviour.world_state, behaviour.successor, behaviour.world
        if counts_reward(world):
            self._informed, self._unavoidable = np.append(-best_returns(world), [np.inf, -np.inf]), 0.0
            lost = _lost_reward(behaviour)
        else:
            self._informed = informed = best.informed
            there = np.where(successor < 0, successor, here[np.maximum(successor, 0)])
            worse = 1 + (behaviour.probability * informed[there]).sum(axis=1) - informed[here]
            lost = behaviour.visits() * np.where(worse > 1e-4, worse, 0)
            least = informed[behaviour.starts].mean()
            self._unavoidable = min((best.steps.mean() - least) / max(behaviour.score().steps - least, 1e-9), 0.9)
        self._states = np.flatnonzero(lost)  # of the behaviour
        self._shares = lost[self._states] / (lost.sum() or 1)

    def _share(self, among: NDArray[np.bool_]) -> float:
        return float(max(self._shares[among].sum() - self._unavoidable, 0) / (1 - self._unavoidable))

    def near(self, states: Iterable[int]) -> float:
        """The share that is lost in these world states, or a few steps before them, on its own way or the best one."""
        return self._share(np.asarray(np.isin(self._ways, list(states)).any(axis=0)))

    def at(self, states: Iterable[int]) -> float:
        """The share that is lost in these very world states."""
        return self._share(np.asarray(np.isin(self._ways[0], list(states))))

    def within(self, states: Iterable[int]) -> float:
        """The share that is lost in these world states, or in the step that leads into one."""
        return self._share(np.asarray(np.isin(self._ways[:2], list(states)).any(axis=0)))

    @cached_property
    def by_sight(self) -> NDArray[np.float64]:
        """By perception, a weight for how much is lost in or on the way into its states."""
        world = self._behaviour.world
        weights = np.outer(0.5 ** np.r_[: _AHEAD + 1, 1 : _AHEAD + 1], self._shares)
        return np.asarray(np.bincount(world.sees[self._ways].ravel(), weights.ravel(), len(world.perceptions)), float)

    @cached_property
    def _ways(self) -> NDArray[Any]:
        """For each losing state, its world state, the likeliest ones to follow, and those of a shortest way to food."""
        behaviour, ways = self._behaviour, [self._states]
        for _ in range(_AHEAD):
            following = behaviour.successor[ways[-1], behaviour.probability[ways[-1]].argmax(axis=1)]
            ways.append(np.where(following < 0, ways[-1], following))
        own = behaviour.world_state[np.array(ways)]
        targets, best = behaviour.world.onward[:, :, 0], [own[0]]
        for _ in range(_AHEAD):
            following = targets[best[-1], self._informed[targets[best[-1]]].argmin(axis=1)]
            best.append(np.where(following < 0, best[-1], following))
        return np.vstack([own, *best[1:]])

    def places(self) -> list[int]:
        """The world states in which any step is lost, the worst first."""
        return self._in(np.ones(len(self._states), np.bool_))[1]

    def at_random(self) -> tuple[float, list[int]]:
        """The share that is lost in moves at random, and their world states, the worst first."""
        return self._in((self._behaviour.intentions[self._states] == AT_RANDOM).any(axis=1))

    def in_sequences(self) -> tuple[float, list[int]]:
        """The same for the moves of sequences."""
        behaviour = self._behaviour
        is_pending = np.array([bool(each.pending) for each in behaviour.internal_states])[behaviour.internal]
        successor = behaviour.successor[self._states]
        begins = (is_pending[np.maximum(successor, 0)] & (successor >= 0)).any(axis=1)
        return self._in(is_pending[self._states] | begins)

    def _in(self, among: NDArray[np.bool_]) -> tuple[float, list[int]]:
        shares = np.bincount(self._behaviour.world_state[self._states[among]], self._shares[among])
        return self._share(among), np.argsort(-shares, kind="stable")[: np.count_nonzero(shares)].tolist()
