"""All that a frozen policy can do in a world, as a Markov chain, and what follows from it exactly."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.explain.policy import Decision, Policy, policy_of
from alcs.explain.score import Score
from alcs.knowledge.run import Knowledge
from alcs.maze.grid import Cell
from alcs.maze.senses import Direction, Pattern
from alcs.maze.world import LEAST_SCORE_LIMIT, World

if TYPE_CHECKING:
    from scipy.sparse import csr_array

MAX_STATES = 2_000_000
FED = -1  # as a successor: the move enters food
_AT_RANDOM = -1
_STOPPED = -2
_PRECISION = 1e-13  # of an expected number of steps
_TINY = 1e-250  # smaller chances would become subnormal numbers, which are slow
_VISITS_WORK = 50_000_000  # states × steps


class Mind(NamedTuple):
    """All that the agent carries from one step to the next."""

    memory: int = 0
    pending: tuple[Direction, ...] = ()  # the rest of a behavioural sequence


class Situation(NamedTuple):
    """What a decision depends on."""

    perception: Pattern
    memory: int


class StateScores(NamedTuple):
    """A `Score` for each state, as if a trial began there."""

    steps: NDArray[np.float64]
    success: NDArray[np.float64]
    limit: int

    def of(self, states: int | slice) -> Score:
        return Score(float(self.steps[states].mean()), float(self.success[states].mean()), self.limit)


class Behaviour:
    """The states (a mind in a cell) that the policy can reach. The first ones are the starts, in the world's order.

    State `s` has `minds[mind[s]]` in `cell[s]`. It makes move `d` with `probability[s, d]` and is then in state
    `successor[s, d]`, which means nothing where that probability is 0.
    """

    def __init__(self, knowledge: Knowledge, world: World, starts: NDArray[np.int32] | None = None) -> None:
        self.policy: Policy = policy_of(knowledge)
        self.world = world
        self.starts = world.starts if starts is None else starts
        self.minds = [Mind()]
        self.decisions: dict[Situation, Decision] = {}  # every situation that can be reached
        self._mind_numbers = {Mind(): 0}
        self._scores: dict[int, StateScores] = {}

        size = len(world.cells)
        numbers = {key: number for number, key in enumerate(self.starts.tolist())}  # by mind * size + cell
        frontier = self.starts.astype(np.int64)
        successors, probabilities = [], []
        while len(frontier):
            keys, probability = self._step(frontier // size, frontier % size)
            onward = (probability > 0) & ~world.food[keys % size]
            reached, which = np.unique(keys[onward], return_inverse=True)
            known = len(numbers)
            states = np.array([numbers.setdefault(key, len(numbers)) for key in reached.tolist()], np.int32)
            if len(numbers) > MAX_STATES:
                raise InputError(f"The policy reaches over {MAX_STATES:,} states in this maze: too many to evaluate.")
            successor = np.full(keys.shape, FED, np.int32)
            successor[onward] = states[which]
            successors.append(successor)
            probabilities.append(probability)
            frontier = reached[states >= known]
        self.mind, self.cell = np.divmod(np.fromiter(numbers, np.int64), size)
        self.successor = np.concatenate(successors)
        self.probability = np.concatenate(probabilities)

    def _step(self, mind: NDArray[np.int64], cell: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        world = self.world
        kinds = len(world.perceptions)
        distinct, which = np.unique(mind * kinds + world.sees[cell], return_inverse=True)
        plans = np.array([self._plan(self.minds[k // kinds], world.perceptions[k % kinds]) for k in distinct.tolist()])
        move, if_changed, if_unchanged = plans[which].T[:, :, None]
        target = np.where(move == _STOPPED, cell[:, None], world.moves[cell])
        next_mind = np.where(world.sees[target] == world.sees[cell, None], if_unchanged, if_changed)
        probability = np.where(move < 0, 1 / 8, (1 - world.slip) * (move == np.arange(8)) + world.slip / 8)
        return next_mind * len(world.cells) + target, probability

    def _plan(self, mind: Mind, perception: Pattern) -> tuple[int, int, int]:
        """The intended move, and the next mind if the perception changes and if it does not."""
        if self.policy.has_stopped(mind.memory):
            return _STOPPED, self._number(mind), self._number(mind)
        actions, memory = mind.pending, mind.memory
        if not actions:
            decision = self.policy.decide(perception, mind.memory)
            self.decisions[Situation(perception, mind.memory)] = decision
            actions, memory = decision.actions, decision.memory
        changed = Mind(memory, actions[1:])
        unchanged = Mind(mind.memory, actions[1:]) if self.policy.needs_change_to_remember else changed
        return actions[0] if actions else _AT_RANDOM, self._number(changed), self._number(unchanged)

    def _number(self, mind: Mind) -> int:
        if mind not in self._mind_numbers:
            self._mind_numbers[mind] = len(self.minds)
            self.minds.append(mind)
        return self._mind_numbers[mind]

    def score(self, limit: int | None = None) -> Score:
        """Over all the starts. Here and below, the limit is the world's unless another is given."""
        return self.scores(limit).of(slice(len(self.starts)))

    def steps(self, limit: int | None = None) -> NDArray[np.float64]:
        """For each start, the expected number of steps, a failed trial counting as the limit."""
        return self.scores(limit).steps[: len(self.starts)]

    def scores(self, limit: int | None = None) -> StateScores:
        limit = limit or self.world.score_limit
        if limit not in self._scores:
            self._scores[limit] = self._work_out(limit)
        return self._scores[limit]

    def _work_out(self, limit: int) -> StateScores:
        onward = self._transitions
        arriving = np.where(self.successor == FED, self.probability, 0.0).sum(axis=1)  # at exactly this step
        success, spared = np.zeros((2, len(arriving)))
        for left in reversed(range(limit)):
            success += arriving
            spared += left * arriving
            if arriving.max() * left**2 < _PRECISION:  # the largest never grows
                break
            arriving = onward @ arriving
            arriving[arriving < _TINY] = 0
        return StateScores(limit - spared, np.minimum(success, 1.0), limit)

    def visits(self) -> NDArray[np.float64]:
        """How often a trial is in each state, on average. In the very largest mazes, only its beginning is counted."""
        backwards = self._transitions.T.tocsr()
        present, visits = np.zeros((2, len(self.cell)))
        present[: len(self.starts)] = 1 / len(self.starts)
        for _ in range(min(self.world.score_limit, LEAST_SCORE_LIMIT + _VISITS_WORK // len(present))):
            visits += present
            present = np.asarray(backwards @ present)
        return np.asarray(visits)

    @cached_property
    def _transitions(self) -> "csr_array[np.float64, tuple[int, int]]":
        """From state to state, the probability of a step that does not end the trial."""
        from scipy.sparse import csr_array

        sources, moves = np.nonzero(self.successor != FED)
        places = sources.astype(np.int32), self.successor[sources, moves]
        return csr_array((self.probability[sources, moves], places), shape=(len(self.cell),) * 2)

    @cached_property
    def looping(self) -> tuple[Cell, ...]:
        """The starts from which the policy, unless a slip frees it, can go round for ever or stop short of food."""
        if self.world.slip:
            return Behaviour(self.policy.knowledge, replace(self.world, slip=0.0), self.starts).looping
        feeds = ((self.successor == FED) & (self.probability > 0)).any(axis=1)
        trapped = self._leading_to(~self._leading_to(feeds))
        return tuple(self.world.cells[cell] for cell in self.starts[trapped[: len(self.starts)]])

    def _leading_to(self, goals: NDArray[np.bool_]) -> NDArray[np.bool_]:
        from scipy.sparse import csgraph

        distance = csgraph.dijkstra(self._transitions.T, indices=np.flatnonzero(goals), min_only=True)
        return np.asarray(np.isfinite(distance))


def policy_steps(knowledge: Knowledge, world: World) -> float:
    """The frozen policy's expected number of steps over all start cells, a failed trial counting in full."""
    return Behaviour(knowledge, world).score().steps
