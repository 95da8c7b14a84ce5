"""The states that a frozen policy can reach in a world, as a Markov chain."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from alcs.explain.turns import STOPPED, Numbered, Turns
from alcs.world.world import ARRIVED, FAILED, World

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Options = Sequence[tuple[Numbered, float]]  # the turns that the agent may take, with their probabilities


def taken_actions(world: World, intended: NDArray[np.int64]) -> NDArray[np.float64]:
    """With a further axis, the probability that each action is really taken."""
    count, action = len(world.domain.actions), intended[..., None]
    return np.where(action < 0, 1 / count, (1 - world.slip) * (action == np.arange(count)) + world.slip / count)


class Chain(ABC):
    """In state `s` the agent is in `world_state[s]` with `internal_states[internal[s]]`.

    What it senses there may vary, so with the probability `shares[s, b]` it means to take `intentions[s, b]`. For each
    such `b`, each action and each outcome there is a column `k`: it goes with `probability[s, k]` to
    `successor[s, k]`, which may be ARRIVED or FAILED, and means nothing where that probability is 0.
    """

    def __init__(self, turns: Turns, world: World) -> None:
        self.turns, self.world = turns, world
        self.knowledge, self.internal_states = turns.knowledge, turns.internal_states

    @abstractmethod
    def _options(self, internal: int, sights: list[int]) -> list[Options]:
        """For each of these noise-free perceptions, by its index."""

    @abstractmethod
    def _check_size(self, states: int, columns: int) -> None: ...

    def _explore(self, frontier: NDArray[np.int64]) -> None:
        """From these keys, which become the first states. A key is internal * the world's size + world state."""
        size = len(self.world.states)
        numbers = {key: number for number, key in enumerate(frontier.tolist())}
        layers, widest = [], 1
        while len(frontier):
            turns, shares, which = self._turns_in(frontier // size, frontier % size)
            widest = max(widest, shares.shape[1])
            self._check_size(len(numbers), widest * self.world.next[0].size)
            turns, shares = turns[which], shares[which]
            keys, probability = self._outcomes(turns, shares, frontier % size)
            onward = (probability > 0) & (keys >= 0)
            reached, which = np.unique(keys[onward], return_inverse=True)
            known = len(numbers)
            states = np.array([numbers.setdefault(key, len(numbers)) for key in reached.tolist()], np.int32)
            successor = np.where(keys == ARRIVED, ARRIVED, FAILED).astype(np.int32)
            successor[onward] = states[which]
            layers.append((turns[:, :, 0].copy(), shares, successor, probability))
            frontier = reached[states >= known]
        self.internal, self.world_state = np.divmod(np.fromiter(numbers, np.int64), size)
        intentions, self.shares, self.successor, self.probability = map(
            _stacked, zip(*layers, strict=True), (0, 0, FAILED, 0)
        )
        self.intentions = np.where(self.shares > 0, intentions, intentions[:, :1])  # a filler repeats the first

    def _turns_in(self, internal: NDArray[np.int64], here: NDArray[np.int64]) -> tuple[NDArray[Any], ...]:
        """A row of turns and one of shares for each distinct situation, and the row of each of the given ones."""
        count = len(self.world.perceptions)
        distinct, which = np.unique(internal * count + self.world.sees[here], return_inverse=True)
        sights: dict[int, list[int]] = {}
        for key in distinct.tolist():
            sights.setdefault(key // count, []).append(key % count)
        return *padded([row for each in sights.items() for row in self._options(*each)]), which

    def _outcomes(
        self, turns: NDArray[np.int64], shares: NDArray[np.float64], here: NDArray[np.int64]
    ) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        """For a row of turns in each of these world states, the keys that may follow, and their probabilities."""
        world = self.world
        action, if_changed, if_unchanged = turns.transpose(2, 0, 1)[..., None, None]
        target = np.where(action == STOPPED, here[:, None, None, None], world.onward[here, None])
        looks_alike = world.sees[world.next[here]] == world.sees[here, None, None]
        following = np.where(looks_alike[:, None], if_unchanged, if_changed)
        keys = np.where(target < 0, target, following * len(world.states) + target)
        taken = shares[:, :, None] * taken_actions(world, turns[:, :, 0])
        return keys.reshape(len(here), -1), (taken[..., None] * world.probability[here, None]).reshape(len(here), -1)

    @cached_property
    def transitions(self) -> "csr_array[np.float64, tuple[int, int]]":
        """From state to state, the probability of a step that does not end the trial."""
        from scipy.sparse import csr_array

        sources, moves = np.nonzero(self.successor >= 0)
        places = sources.astype(np.int32), self.successor[sources, moves]
        return csr_array((self.probability[sources, moves], places), shape=(len(self.world_state),) * 2)

    def ending_next(self, end: int) -> NDArray[np.float64]:
        return np.asarray(np.where(self.successor == end, self.probability, 0.0).sum(axis=1))

    def gains(self) -> NDArray[np.float64]:
        """By state, the mean reward of the next step."""
        return np.where(self.intentions[:, 0] == STOPPED, 0.0, self._mean_rewards(self.probability, self.world_state))

    def _mean_rewards(self, probability: NDArray[np.float64], here: NDArray[np.int64]) -> NDArray[np.float64]:
        rewards = self.world.reward[here].reshape(len(here), 1, -1)
        return np.asarray((probability.reshape(len(here), -1, rewards.shape[2]) * rewards).sum(axis=(1, 2)))

    def step_back(self, ahead: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(self.transitions @ ahead)

    def by_state(self, figures: NDArray[np.float64]) -> NDArray[np.float64]:
        return figures


def padded(rows: Sequence[Options]) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """The turns and their shares as tables. A short row is filled with its first turn, at no share."""
    widest = max(map(len, rows))
    cells = [cell for row in rows for cell in (*row, *[(row[0][0], 0.0)] * (widest - len(row)))]
    turns, shares = zip(*cells, strict=True)
    return np.array(turns).reshape(len(rows), widest, -1), np.array(shares).reshape(len(rows), widest)


def _stacked(layers: Sequence[NDArray[Any]], filler: int) -> NDArray[Any]:
    widest = max(each.shape[1] for each in layers)
    return np.concatenate(
        [
            np.pad(each, ((0, 0), (0, lack)), constant_values=filler) if (lack := widest - each.shape[1]) else each
            for each in layers
        ]
    )
