"""The moves that one agent makes in each state of the world, and the ways that two agents go together."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.explain.behaviour import AT_RANDOM, MAX_STATES, STOPPED, Behaviour
from alcs.explain.chain import Chain, taken_actions
from alcs.knowledge.kind import Knowledge
from alcs.world.returns import best_returns
from alcs.world.world import ARRIVED, FAILED, World


class Unslipped(Behaviour):
    """All the states of a behaviour, those that only a slip leads to included, if from then on no move slips."""

    def __init__(self, real: Behaviour) -> None:
        Chain.__init__(self, real.turns, real.world.steady)
        self.starts, self._effort, self._tosses, self._met = real.starts, real._effort, real._tosses, real._met
        self._scores, self._samples = {}, {}
        self.internal, self.world_state = real.internal, real.world_state
        self.intentions, self.shares = real.intentions, real.shares
        taken = self.shares[:, :, None] * taken_actions(self.world, self.intentions)
        outcomes = self.world.probability[self.world_state, None]
        self.probability = (taken[..., None] * outcomes).reshape(real.probability.shape)
        self.successor = np.where(self.probability > 0, real.successor, FAILED)

    def left_after_move(self) -> NDArray[np.float64]:
        """By state, the mean length of the shortest path after the move. A move that must fail leaves the limit.

        Where the task is judged by its return, it is the negative of the most that any agent can earn with the move.
        """
        there = self.world_state[self.successor.clip(0)]
        if self.world.is_judged_by_return:
            ahead = self.probability * (self.successor >= 0) * best_returns(self.world)[there]
            return np.asarray(-self.gains() - ahead.sum(axis=1))
        limit, distance = self.world.score_limit, self.world.distance[there]
        left = np.where(self.successor == ARRIVED, 0, np.where((self.successor < 0) | (distance < 0), limit, distance))
        return np.where(self.intended == STOPPED, limit, (self.probability * left).sum(axis=1))

    def passing(self, anywhere: NDArray[np.int64], later: NDArray[np.int64]) -> NDArray[np.bool_]:
        """By state, whether it can lead to one of `anywhere`, or to one of `later` that does not lead back to it."""
        from scipy.sparse import csgraph

        goals, ahead = np.zeros((2, len(self.intended)), np.bool_)
        goals[anywhere] = ahead[later] = True
        loop = csgraph.connected_components(self.transitions, connection="strong")[1]
        sources, targets = self.transitions.nonzero()
        goals[sources[(loop[sources] != loop[targets]) & self._leading_to(ahead)[targets]]] = True
        return self._leading_to(goals)


class Visit(NamedTuple):
    state: int  # of the behaviour
    decided: int  # the state in which the move was chosen, which is an earlier one in the middle of a sequence
    origin: int | None  # the start of a trial that comes to it; None if that takes a slip
    move: int
    toss: int  # the place in `Domain.tosses` of a fall with which it was chosen


class Ways(NamedTuple):
    """Visits as arrays, the nearest to a start first."""

    state: NDArray[np.int64]
    decided: NDArray[np.int64]
    origin: NDArray[np.int64]
    move: NDArray[np.int64]
    toss: NDArray[np.int64]

    def visits(self, which: NDArray[np.int64]) -> list[Visit]:
        return list(map(Visit, *(each[which].tolist() for each in self)))


def together(first: Behaviour, second: Behaviour) -> tuple[Ways, Ways]:
    """The pairs of states that they reach by the same way, up to the one in which they choose different moves.

    Both see the same coins. A pair comes once for each pair of turns that the coins can lead to.
    """
    size, starts, sides = len(second.intended), np.arange(len(first.starts)), (first, second)
    is_blind = [np.array([bool(at.pending) for at in each.internal_states])[each.internal] for each in sides]
    successors = [each.successor.reshape(*each.shares.shape, -1) for each in sides]
    keys, origin = starts * size + starts, first.starts.astype(np.int64)
    decided, tossed = np.array([starts, starts]), np.zeros((2, len(starts)), np.int64)
    met, layers = set(keys.tolist()), []
    while len(keys):
        rows, toss, turns = _pairs_of_turns(first, second, *np.divmod(keys, size))
        (one, other), origin = np.divmod(keys[rows], size), origin[rows]
        blind, moves = (
            [is_blind[0][one], is_blind[1][other]],
            (first.intentions[one, turns[0]], second.intentions[other, turns[1]]),
        )
        decided, tossed = np.where(blind, decided[:, rows], [one, other]), np.where(blind, tossed[:, rows], toss)
        layers.append(
            np.array([one, decided[0], origin, moves[0], tossed[0], other, decided[1], origin, moves[1], tossed[1]])
        )
        own, theirs = successors[0][one, turns[0]], successors[1][other, turns[1]]
        rows, columns = np.nonzero((moves[0] == moves[1])[:, None] & (own >= 0))
        keys, earliest = np.unique(
            own[rows, columns].astype(np.int64) * size + theirs[rows, columns], return_index=True
        )
        is_new = np.array([key not in met for key in keys.tolist()], np.bool_)
        keys, before = keys[is_new], rows[earliest[is_new]]
        decided, tossed, origin = decided[:, before], tossed[:, before], origin[before]
        met.update(keys.tolist())
        if len(met) > MAX_STATES:
            raise InputError(f"Together, the two agents reach over {MAX_STATES:,} states: too many to compare.")
    table = np.concatenate(layers, axis=1)
    return Ways(*table[:5]), Ways(*table[5:])


def _pairs_of_turns(
    first: Behaviour, second: Behaviour, one: NDArray[np.int64], other: NDArray[np.int64]
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
    """For each pair of turns in these pairs of states: the place of the states, a fall, and the two turns."""
    turns = np.array([first.turn_by_toss[one], second.turn_by_toss[other]], np.int64)
    codes = (np.arange(len(one))[:, None, None] * first.shares.shape[1] + turns[0]) * second.shares.shape[1] + turns[1]
    rows, toss, again = np.unravel_index(np.sort(np.unique(codes, return_index=True)[1]), codes.shape)
    return rows, toss, turns[:, rows, toss, again]


class Habits:
    """A move is an action, `AT_RANDOM` or `STOPPED`. It counts alike whether it is chosen or part of a sequence."""

    def __init__(self, knowledge: Knowledge, world: World) -> None:
        self.behaviour = Behaviour(knowledge, world)
        self.steady = Unslipped(self.behaviour)

    @cached_property
    def moves(self) -> dict[int, dict[int, Visit]]:
        """By world state, each move that it makes there, with the earliest visit on which it does, the earliest first.

        Slips are left aside, except in the states that it comes to in no other way.
        """
        moves = _moves(self.steady)
        if self.behaviour.world.slip:
            for place, made in _moves(self.behaviour).items():
                if place not in moves:
                    moves[place] = {move: visit._replace(origin=None) for move, visit in made.items()}
        return moves


def _moves(behaviour: Behaviour) -> dict[int, dict[int, Visit]]:
    ways, _ = together(behaviour, behaviour)
    places, intended = behaviour.world_state[ways.state], ways.move
    kinds = len(behaviour.world.domain.actions) + len((AT_RANDOM, STOPPED))
    earliest = np.sort(np.unique(places * kinds + intended, return_index=True)[1])
    moves: dict[int, dict[int, Visit]] = {}
    for place, move, visit in zip(
        places[earliest].tolist(), intended[earliest].tolist(), ways.visits(earliest), strict=True
    ):
        moves.setdefault(place, {})[move] = visit
    return moves
