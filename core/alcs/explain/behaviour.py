"""All that a frozen policy can do in a world, and the scores that follow from it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.explain.chain import Chain, Options
from alcs.explain.noisy_chains import noisy_chain
from alcs.explain.sampling import generator, sampled_scores, trial_count
from alcs.explain.state_scores import Solvable, StateScores, exact_scores
from alcs.explain.turns import AT_RANDOM as AT_RANDOM
from alcs.explain.turns import STOPPED as STOPPED
from alcs.explain.turns import Numbered, Turns
from alcs.knowledge.deciding import Decision, Memory
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.score import Score
from alcs.world.domain import Pattern
from alcs.world.world import FAILED, FAILURE, LEAST_SCORE_LIMIT, StateName, World

MAX_STATES = 2_000_000
_VISITS_WORK = 50_000_000  # states × steps


class Situation(NamedTuple):
    """What a decision depends on."""

    perception: Pattern
    memory: Memory


class Behaviour(Chain):
    """The states that the policy can reach if no sensor is wrong, with every fall of the coins.

    The starts come first, in the world's order. The scores are those under all of the world's noise, and `effort` is
    the share of the usual work that they may take.
    """

    def __init__(
        self, knowledge: Knowledge, world: World, starts: NDArray[np.int32] | None = None, *, effort: float = 1.0
    ) -> None:
        super().__init__(Turns(knowledge, world), world)
        self.starts = world.starts if starts is None else starts
        self._effort, self._tosses = effort, np.array(world.domain.tosses, np.int64)
        self._met: dict[tuple[int, Memory], None] = {}  # each perception's index and memory with which it decides
        self._scores: dict[int, StateScores] = {}
        self._samples: dict[int, StateScores] = {}
        self._explore(self._first_keys())

    def _first_keys(self) -> NDArray[np.int64]:
        """The states from which all others are found."""
        return self.starts.astype(np.int64)

    def _check_size(self, states: int, columns: int) -> None:
        if states > (most := MAX_STATES * self.world.next[0].size // columns):
            task = self.world.domain.terms.task
            raise InputError(f"The policy reaches over {most:,} states in this {task}: too many to evaluate.")

    def _options(self, internal: int, sights: list[int]) -> list[Options]:
        if self.turns.decides(internal):
            self._met.update(dict.fromkeys((sight, self.internal_states[internal].memory) for sight in sights))
        if not self.world.domain.coins:
            return [[(self.turns.at(internal, self.world.perceptions[sight]), 1.0)] for sight in sights]
        turns, which = self.turns.among(internal, self._tossed(sights).ravel())
        rows = which.reshape(len(sights), -1).tolist()
        return [self._with_coins([(tuple(turns[at].tolist()), n) for at, n in Counter(row).items()]) for row in rows]

    def _tossed(self, sights: list[int]) -> NDArray[np.int64]:
        return self.world.perception_bits[sights, None] & ~self.world.domain.coins | self._tosses

    def _with_coins(self, counts: Sequence[tuple[Numbered, int]]) -> Options:
        """From the number of falls that lead to each turn. A view stays the same only if the coins do too."""
        options, same = list[tuple[Numbered, float]](), 1 / len(self._tosses)
        for (action, changed, unchanged), count in counts:
            stays = 1.0 if changed == unchanged else same
            options.append(((action, changed, unchanged), count * same * stays))
            options += [((action, changed, changed), count * same * (1 - stays))] * (stays < 1)
        return options

    @property
    def intended(self) -> NDArray[np.int64]:
        """By state, the action that it means to take if every coin shows heads. `intentions` has the others too."""
        return self.intentions[:, 0]

    @cached_property
    def decisions(self) -> dict[Situation, Decision]:
        """In every situation that can be reached."""
        tossed = self._tossed([sight for sight, _ in self._met]).tolist()
        situations = (
            Situation(seen, memory) for (_, memory), row in zip(self._met, tossed, strict=True) for seen in row
        )
        return {each: self.knowledge.decide(*each) for each in situations}

    @cached_property
    def turn_by_toss(self) -> NDArray[np.int16]:
        """By state and fall of the coins, its turn's place in `intentions`: if they fall the same again, and if not."""
        places = np.zeros((len(self.internal), len(self._tosses), 2), np.int16)
        for internal in np.unique(self.internal).tolist() if len(self._tosses) > 1 else ():
            own = self.internal == internal
            sights, rows = np.unique(self.world.sees[self.world_state[own]], return_inverse=True)
            turns, which = self.turns.among(internal, self._tossed(sights.tolist()).ravel())
            widths, table = 1 + (turns[:, 1] != turns[:, 2]), []
            for row in which.reshape(len(sights), -1):
                order, firsts = list(dict.fromkeys(row.tolist())), np.zeros(len(turns), np.int64)
                firsts[order] = widths[order].cumsum() - widths[order]
                table.append(np.c_[firsts[row], firsts[row] + widths[row] - 1])
            places[own] = np.array(table)[rows]
        return places

    @property
    def heeds_coins(self) -> NDArray[np.bool_]:
        """By state, whether the fall of the coins changes the actions that it chooses there, or its next memory."""
        return np.asarray(self.turn_by_toss[:, :, 0].any(axis=1))

    def deciding(self, where: int | None = None) -> Iterator[tuple[int, int, Memory]]:
        """The states in which the agent decides, each with its world state and memory, the nearest to a start first."""
        decides = list(map(self.turns.decides, range(len(self.internal_states))))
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

    @property
    def forgets_a_toss(self) -> bool:
        """Whether its next state depends on how the coins fell before, so that this chain's odds are only close."""
        return self.knowledge.needs_change_to_remember and len(self._tosses) > 1

    @cached_property
    def _noisy(self) -> Solvable | None:
        return noisy_chain(self, self._effort)

    @property
    def _solvable(self) -> Solvable | None:
        return self._noisy if self.world.sensor_noise or self.forgets_a_toss else self

    @property
    def is_exact(self) -> bool:
        """If not, its scores come from a sample, and have margins."""
        return self._solvable is not None

    def score(self, limit: int | None = None) -> Score:
        """Over all the starts. Here and below, the limit is the world's unless another is given."""
        scores, starts = self._from_starts(limit or self.world.score_limit)
        return scores.of(starts)

    def expected_return(self) -> float:
        """The mean sum of a trial's rewards, up to the limit."""
        scores, starts = self._from_starts(self.world.score_limit)
        return float(scores.reward[starts].mean())

    def _from_starts(self, limit: int) -> tuple[StateScores, slice]:
        if self.is_exact:
            return self.scores(limit), slice(len(self.starts))
        if limit not in self._samples:
            chance = generator()
            starts = (chance.random((1, trial_count(self, limit, self._effort))) * len(self.starts)).astype(np.int64)
            self._samples[limit] = sampled_scores(self, starts, limit, chance)
        return self._samples[limit], slice(1)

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
        if self._solvable:
            return exact_scores(self._solvable, limit)
        each = -(-trial_count(self, limit, self._effort) // len(self.internal))
        return sampled_scores(self, np.arange(len(self.internal))[:, None].repeat(each, axis=1), limit, generator())

    def visits(self) -> NDArray[np.float64]:
        """How often a trial with true sensors is in each state. In the largest mazes, only its beginning counts."""
        backwards = self.transitions.T.tocsr()
        present, visits = np.zeros((2, len(self.world_state)))
        present[: len(self.starts)] = 1 / len(self.starts)
        for _ in range(min(self.world.score_limit, LEAST_SCORE_LIMIT + _VISITS_WORK // len(present))):
            visits += present
            present = np.asarray(backwards @ present)
        return np.asarray(visits)

    @cached_property
    def looping(self) -> tuple[StateName, ...]:
        """The starts from which the policy, unless a slip or a wrong sensor frees it, can go round for ever or stop."""
        if self.world.slip:
            return self.steady.looping
        ends = np.asarray(((self.successor < 0) & (self.probability > 0)).any(axis=1))
        return self._starts_leading_to(~self._leading_to(ends))

    @cached_property
    def falling(self) -> tuple[StateName, ...]:
        """The starts from which the policy, slips and wrong sensors aside, can fall into a pit."""
        if not (self.world.ends == FAILURE).any():
            return ()
        return self.steady.falling if self.world.slip else self._starts_leading_to(self.ending_next(FAILED) > 0)

    @property
    def steady(self) -> "Behaviour":
        """The same if no move slips and no sensor is wrong."""
        return self._steady if self.world.slip else self.with_true_sensors

    @cached_property
    def _steady(self) -> "Behaviour":
        return Behaviour(self.knowledge, self.world.steady, self.starts, effort=self._effort)

    @property
    def with_true_sensors(self) -> "Behaviour":
        """It has the same states, and other scores."""
        return self._with_true_sensors if self.world.sensor_noise else self

    @cached_property
    def _with_true_sensors(self) -> "Behaviour":
        return Behaviour(self.knowledge, self.world.with_true_sensors, self.starts, effort=self._effort)

    def _starts_leading_to(self, goals: NDArray[np.bool_]) -> tuple[StateName, ...]:
        return tuple(self.world.states[start] for start in self.starts[self._leading_to(goals)[: len(self.starts)]])

    def _leading_to(self, goals: NDArray[np.bool_]) -> NDArray[np.bool_]:
        from scipy.sparse import csgraph

        distance = csgraph.dijkstra(self.transitions.T, indices=np.flatnonzero(goals), min_only=True)
        return np.asarray(np.isfinite(distance))
