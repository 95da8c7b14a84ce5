"""The chains that give exact scores where what the agent senses is drawn anew at each step."""

import numpy as np
from numpy.typing import NDArray

from alcs.explain.chain import Chain, Options, taken_actions
from alcs.explain.state_scores import Solvable
from alcs.explain.turns import STOPPED
from alcs.world.sensing import sensable, sensable_count
from alcs.world.world import GOES_ON, World

# Each of these takes a few seconds at most.
_MOST_ODDS = 10_000_000  # perceptions that can be sensed × those without noise
_MOST_MATCHES = 2_000_000_000  # perceptions × rules × states of the memory
_MOST_TURNS = 50_000  # states of the memory × the turns that one of them can take
_MOST_CELLS = 20_000_000  # of a chain's table
_MOST_FOLLOWED = 250_000_000  # figures × steps, where the chain holds the perception too
_FEW_TURNS = 100  # a state has more only if the memory records what is sensed
_OVERHEAD = 500  # of a decision, as a number of rules


class _TooLarge(Exception):
    pass


def noisy_chain(chain: Chain, effort: float) -> Solvable | None:
    """For the states of a chain without sensor noise. None if that would take more than this share of the limits."""
    world = chain.world
    if sensable_count(world) * len(world.perceptions) > effort * _MOST_ODDS:
        return None
    try:
        return (_Comparing if chain.knowledge.needs_change_to_remember else _Summing)(chain, _Choices(chain, effort))
    except _TooLarge:
        return None


class _Choices:
    """The turn that the agent takes on each perception that it can sense."""

    def __init__(self, chain: Chain, effort: float) -> None:
        self.turns, self.effort = chain.turns.copy(), effort
        self.perceptions, self.odds = sensable(chain.world)
        self._left = effort * _MOST_MATCHES

    def of(self, internal: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """As `Turns.among`."""
        if self.turns.decides(internal):
            self._left -= len(self.perceptions) * (len(self.turns.knowledge.rules) + _OVERHEAD)
            if self._left < 0:
                raise _TooLarge
        turns, which = self.turns.among(internal, self.perceptions)
        if len(turns) > _FEW_TURNS and len(turns) * len(self.turns.internal_states) > self.effort * _MOST_TURNS:
            raise _TooLarge
        return turns, which


class _Summing(Chain):
    """A perception matters only for the turn that is taken on it, so the chain sums over them."""

    def __init__(self, wanted: Chain, choices: _Choices) -> None:
        super().__init__(choices.turns, wanted.world)
        self._choices, self._count = choices, len(wanted.internal)
        self._known: dict[int, list[Options]] = {}
        self._explore(wanted.internal * len(self.world.states) + wanted.world_state)

    def _options(self, internal: int, sights: list[int]) -> list[Options]:
        if not self.turns.decides(internal):
            return [[(self.turns.at(internal, self.world.perceptions[0]), 1.0)]] * len(sights)
        if internal not in self._known:
            turns, which = self._choices.of(internal)
            distinct = list(map(tuple, turns.tolist()))
            shares = (np.bincount(which, odds).tolist() for odds in self._choices.odds)
            self._known[internal] = [list(zip(distinct, each, strict=True)) for each in shares]
        return [self._known[internal][sight] for sight in sights]

    def _check_size(self, states: int, columns: int) -> None:
        if states * columns > self._choices.effort * _MOST_CELLS:
            raise _TooLarge

    def by_state(self, figures: NDArray[np.float64]) -> NDArray[np.float64]:
        return figures[: self._count]


class _Comparing:
    """For an agent whose memory changes only if the next perception is not this one.

    That ties each decision to the one before, so a figure has a row for each internal state and sensed perception,
    and a column for each state of the world.
    """

    def __init__(self, wanted: Chain, choices: _Choices) -> None:
        self.world, self._wanted = wanted.world, (wanted.internal, wanted.world_state)
        world, count, size = self.world, len(choices.perceptions), len(self.world.states)
        work, rows = count * size * (1 + size / 50) * world.score_limit, list[NDArray[np.int64]]()
        while len(rows) < len(choices.turns.internal_states):
            if work * len(choices.turns.internal_states) > choices.effort * _MOST_FOLLOWED:
                raise _TooLarge
            turns, which = choices.of(len(rows))
            rows.append(turns[which])
        self._odds = np.ascontiguousarray(choices.odds[world.sees].T)
        actions, self._changed, unchanged = np.concatenate(rows).T
        self._writes = np.flatnonzero(self._changed != unchanged)
        sensed = self._writes % count
        self._repeating = self._odds[sensed]
        self._kept, self._written = (each[self._writes] * count + sensed for each in (unchanged, self._changed))
        self._actions, self._action_of = np.unique(actions, return_inverse=True)
        self._taking = [np.flatnonzero(actions == each) for each in self._actions]
        self._onward = [_moves(world, action).T for action in self._actions.tolist()]

    def _next_step(self, table: NDArray[np.float64]) -> NDArray[np.float64]:
        means = taken_actions(self.world, self._actions) @ (self.world.probability * table).sum(axis=2).T
        return np.asarray(np.where(self._actions[:, None] == STOPPED, 0.0, means)[self._action_of])

    def ending_next(self, end: int) -> NDArray[np.float64]:
        return self._next_step((self.world.onward == end).astype(np.float64))

    def gains(self) -> NDArray[np.float64]:
        return self._next_step(self.world.reward)

    def _before_sensing(self, figures: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(np.einsum("ips,ps->is", figures.reshape(-1, *self._odds.shape), self._odds))

    def step_back(self, ahead: NDArray[np.float64]) -> NDArray[np.float64]:
        """As if the perception always changed, and then put right for the one case in which it does not."""
        figures = self._before_sensing(ahead)[self._changed]
        figures[self._writes] += self._repeating * (ahead[self._kept] - ahead[self._written])
        for rows, onward in zip(self._taking, self._onward, strict=True):
            figures[rows] = figures[rows] @ onward
        return np.asarray(figures)

    def by_state(self, figures: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(self._before_sensing(figures)[self._wanted])


def _moves(world: World, action: int) -> NDArray[np.float64]:
    """From state to state of the world, the probability of a step that does not end the trial."""
    moves = np.eye(len(world.states)) * (action == STOPPED)
    if action != STOPPED:
        odds = taken_actions(world, np.array(action))[:, None] * world.probability * (world.ends == GOES_ON)
        np.add.at(moves, (np.arange(len(moves))[:, None, None], world.next), odds)
    return moves
