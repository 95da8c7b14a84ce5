"""All that a frozen policy can do in a world, as a Markov chain, and what follows from it exactly."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.knowledge.deciding import Decision, InternalState, Memory, Turn
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.score import Score
from alcs.world.domain import Pattern
from alcs.world.world import ARRIVED, FAILED, FAILURE, LEAST_SCORE_LIMIT, SUCCESS, StateName, World

if TYPE_CHECKING:
    from scipy.sparse import csr_array

MAX_STATES = 2_000_000
AT_RANDOM, STOPPED = -1, -2  # in the place of an action
_PRECISION = 1e-13  # of an expected number of steps
_TINY = 1e-250  # smaller chances would become subnormal numbers, which are slow
_VISITS_WORK = 50_000_000  # states × steps


class Situation(NamedTuple):
    """What a decision depends on."""

    perception: Pattern
    memory: Memory


class StateScores(NamedTuple):
    """A `Score` for each state, as if a trial began there."""

    steps: NDArray[np.float64]
    success: NDArray[np.float64]
    limit: int
    falls: NDArray[np.float64]

    def of(self, states: int | slice) -> Score:
        steps, success, falls = (float(each[states].mean()) for each in (self.steps, self.success, self.falls))
        return Score(steps, success, self.limit, falls)


class Behaviour:
    """The states that the policy can reach, the starts first and in the world's order.

    In state `s` the agent is in `world_state[s]` with `internal_states[internal[s]]`, and means to take `intended[s]`.
    For each action and outcome `k`, it goes with `probability[s, k]` to `successor[s, k]`, which may be ARRIVED or
    FAILED, and means nothing where that probability is 0.
    """

    def __init__(self, knowledge: Knowledge, world: World, starts: NDArray[np.int32] | None = None) -> None:
        self.knowledge, self.world = knowledge, world
        self.starts = world.starts if starts is None else starts
        self.internal_states = [InternalState(knowledge.FIRST_MEMORY)]
        self.decisions: dict[Situation, Decision] = {}  # every situation that can be reached
        self._internal_numbers = {self.internal_states[0]: 0}
        self._scores: dict[int, StateScores] = {}
        self._explore(self._first_keys())

    def _first_keys(self) -> NDArray[np.int64]:
        """The states from which all others are found. A key is internal * the world's size + world state."""
        return self.starts.astype(np.int64)

    def _explore(self, frontier: NDArray[np.int64]) -> None:
        size = len(self.world.states)
        numbers = {key: number for number, key in enumerate(frontier.tolist())}
        layers = []
        while len(frontier):
            intended, keys, probability = self._step(frontier // size, frontier % size)
            onward = (probability > 0) & (keys >= 0)
            reached, which = np.unique(keys[onward], return_inverse=True)
            known = len(numbers)
            states = np.array([numbers.setdefault(key, len(numbers)) for key in reached.tolist()], np.int32)
            if len(numbers) > MAX_STATES:
                raise InputError(f"The policy reaches over {MAX_STATES:,} states in this maze: too many to evaluate.")
            successor = np.where(keys == ARRIVED, ARRIVED, FAILED).astype(np.int32)
            successor[onward] = states[which]
            layers.append((intended, successor, probability))
            frontier = reached[states >= known]
        self.internal, self.world_state = np.divmod(np.fromiter(numbers, np.int64), size)
        self.intended, self.successor, self.probability = map(np.concatenate, zip(*layers, strict=True))

    def _step(self, internal: NDArray[np.int64], here: NDArray[np.int64]) -> tuple[NDArray[Any], ...]:
        world, sights = self.world, len(self.world.perceptions)
        distinct, which = np.unique(internal * sights + world.sees[here], return_inverse=True)
        turns = np.array([self._turn(key // sights, world.perceptions[key % sights]) for key in distinct.tolist()])
        return self._outcomes(turns[which], here)

    def _outcomes(self, turns: NDArray[np.int64], here: NDArray[np.int64]) -> tuple[NDArray[Any], ...]:
        """For each numbered turn, the action, and the keys that may follow with their probabilities."""
        world, count = self.world, len(self.world.domain.actions)
        action, if_changed, if_unchanged = turns.T[:, :, None, None]
        target = np.where(action == STOPPED, here[:, None, None], world.onward[here])
        following = np.where(world.sees[world.next[here]] == world.sees[here, None, None], if_unchanged, if_changed)
        keys = np.where(target < 0, target, following * len(world.states) + target)
        taken = np.where(action < 0, 1 / count, (1 - world.slip) * (action == np.c_[:count]) + world.slip / count)
        return action.ravel(), keys.reshape(len(here), -1), (taken * world.probability[here]).reshape(len(here), -1)

    def _turn(self, internal: int, perception: Pattern) -> tuple[int, int, int]:
        state = self.internal_states[internal]
        if self.knowledge.has_stopped(state.memory):
            return STOPPED, internal, internal
        turn = self.knowledge.act(state, perception)
        if turn.decision:
            self.decisions[Situation(perception, state.memory)] = turn.decision
        return self._numbered(turn)

    def _numbered(self, turn: Turn) -> tuple[int, int, int]:
        _, action, *following = turn
        for each in following:
            if self._internal_numbers.setdefault(each, len(self.internal_states)) == len(self.internal_states):
                self.internal_states.append(each)
        changed, unchanged = map(self._internal_numbers.__getitem__, following)
        return AT_RANDOM if action is None else action, changed, unchanged

    def deciding(self, where: int | None = None) -> Iterator[tuple[int, int, Memory]]:
        """The states in which the agent decides, each with its world state and memory, the nearest to a start first."""
        decides = [not (pending or self.knowledge.has_stopped(memory)) for memory, pending in self.internal_states]
        states = np.flatnonzero(np.array(decides)[self.internal] & (where is None or self.world_state == where))
        memories = (self.internal_states[internal].memory for internal in self.internal[states].tolist())
        return zip(states.tolist(), self.world_state[states].tolist(), memories, strict=True)

    @cached_property
    def memories(self) -> dict[int, list[Memory]]:
        """By world state, those with which the agent decides there."""
        memories: dict[int, list[Memory]] = {}
        for _, here, memory in self.deciding():
            memories.setdefault(here, []).append(memory)
        return memories

    def score(self, limit: int | None = None) -> Score:
        """Over all the starts. Here and below, the limit is the world's unless another is given."""
        return self.scores(limit).of(slice(len(self.starts)))

    def steps(self, limit: int | None = None) -> NDArray[np.float64]:
        """For each start, the expected number of steps, a failed trial counting as the limit."""
        return self.scores(limit).steps[: len(self.starts)]

    def falls(self, limit: int | None = None) -> NDArray[np.float64]:
        """By state, the starts first, the probability that a trial from there ends in a pit."""
        return self.scores(limit).falls

    def scores(self, limit: int | None = None) -> StateScores:
        limit = limit or self.world.score_limit
        if limit not in self._scores:
            self._scores[limit] = self._work_out(limit)
        return self._scores[limit]

    def _work_out(self, limit: int) -> StateScores:
        success, spared = self._ending_within(ARRIVED, limit)
        return StateScores(limit - spared, success, limit, self._ending_within(FAILED, limit)[0])

    def _ending_within(self, end: int, limit: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """By state, the probability that a trial ends in this way, and the expected steps that it then has left."""
        ending = self._ending_next(end)  # at exactly this step
        ended, spared = np.zeros((2, len(ending)))
        for left in reversed(range(limit)):
            ended += ending
            spared += left * ending
            if ending.max() * left**2 < _PRECISION:  # the largest never grows
                break
            ending = np.asarray(self._transitions @ ending)
            ending[ending < _TINY] = 0
        return np.minimum(ended, 1.0), spared

    def _ending_next(self, end: int) -> NDArray[np.float64]:
        return np.asarray(np.where(self.successor == end, self.probability, 0.0).sum(axis=1))

    def expected_return(self) -> float:
        """The mean sum of a trial's rewards, up to the limit."""
        world, prize = self.world, float(self.world.reward.max())
        if np.array_equal(world.reward, prize * (world.ends == SUCCESS)):  # as in a maze, where this is far quicker
            return prize * self.score().success
        rewards = world.reward[self.world_state].reshape(self.probability.shape)
        gains = (self.probability * rewards).sum(axis=1) * (self.intended != STOPPED)
        total = gains
        for _ in range(world.score_limit - 1):
            total = gains + self._transitions @ total
        return float(total[: len(self.starts)].mean())

    def visits(self) -> NDArray[np.float64]:
        """How often a trial is in each state, on average. In the very largest mazes, only its beginning is counted."""
        backwards = self._transitions.T.tocsr()
        present, visits = np.zeros((2, len(self.world_state)))
        present[: len(self.starts)] = 1 / len(self.starts)
        for _ in range(min(self.world.score_limit, LEAST_SCORE_LIMIT + _VISITS_WORK // len(present))):
            visits += present
            present = np.asarray(backwards @ present)
        return np.asarray(visits)

    @cached_property
    def _transitions(self) -> "csr_array[np.float64, tuple[int, int]]":
        """From state to state, the probability of a step that does not end the trial."""
        from scipy.sparse import csr_array

        sources, moves = np.nonzero(self.successor >= 0)
        places = sources.astype(np.int32), self.successor[sources, moves]
        return csr_array((self.probability[sources, moves], places), shape=(len(self.world_state),) * 2)

    @cached_property
    def looping(self) -> tuple[StateName, ...]:
        """The starts from which the policy, unless a slip frees it, can go round for ever or stop for good."""
        if self.world.slip:
            return self.steady.looping
        ends = np.asarray(((self.successor < 0) & (self.probability > 0)).any(axis=1))
        return self._starts_leading_to(~self._leading_to(ends))

    @cached_property
    def falling(self) -> tuple[StateName, ...]:
        """The starts from which the policy, slips aside, can fall into a pit."""
        if not (self.world.ends == FAILURE).any():
            return ()
        return self.steady.falling if self.world.slip else self._starts_leading_to(self._ending_next(FAILED) > 0)

    @property
    def steady(self) -> "Behaviour":
        """The same if no move slips."""
        return self._steady if self.world.slip else self

    @cached_property
    def _steady(self) -> "Behaviour":
        return Behaviour(self.knowledge, self.world.steady, self.starts)

    def _starts_leading_to(self, goals: NDArray[np.bool_]) -> tuple[StateName, ...]:
        return tuple(self.world.states[start] for start in self.starts[self._leading_to(goals)[: len(self.starts)]])

    def _leading_to(self, goals: NDArray[np.bool_]) -> NDArray[np.bool_]:
        from scipy.sparse import csgraph

        distance = csgraph.dijkstra(self._transitions.T, indices=np.flatnonzero(goals), min_only=True)
        return np.asarray(np.isfinite(distance))
