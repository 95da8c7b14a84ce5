"""Where two agents differ, and what that costs.

They differ in a cell that both come to if they choose different moves there after the same way from a start, or if
one makes a move there that the other never makes there. Slips are left aside, as in `Habits.moves`.
"""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import Behaviour
from alcs.explain.diff.habits import Habits, Visit, together
from alcs.knowledge.score import Score
from alcs.world.world import StateName

_SAME = 0.005  # in steps, or as a share of a return: a smaller gap would not show in a sentence


class Cost(StrEnum):
    HERE = "here"  # one does worse from here, and its move is the worse one, or no later difference accounts for that
    LATER = "later"  # one does worse from here, but its move is no worse, and it passes another difference
    NONE = "none"  # both do equally well from here


class Difference(NamedTuple):
    """Each pair has the first agent's value and then the second's."""

    cell: StateName
    moves: tuple[int, int]
    scores: tuple[Score, Score]  # from this move on, if none slips
    cost: Cost
    origins: tuple[StateName | None, StateName | None]  # the starts of the two trials; None if it takes a slip
    same_way: bool  # whether both came by the same way
    at_start: bool  # whether it is the first move of both trials
    visits: tuple[Visit, Visit]

    @property
    def gap(self) -> float:
        """In steps, a failed trial counting as the limit, or in return where the task is judged by that."""
        return abs(self.scores[0].rank - self.scores[1].rank)

    @property
    def loser(self) -> int | None:
        """0 or 1, for the one that does worse from here."""
        return None if self.cost is Cost.NONE else int(self.scores[1].rank > self.scores[0].rank)

    @property
    def by_slip(self) -> bool:
        return None in self.origins

    @property
    def rank(self) -> tuple[object, ...]:
        """The least is the one that matters most."""
        return (
            [*Cost].index(self.cost),
            self.by_slip,
            -round(self.gap, 2 if self.scores[0].reward is None else 9),
            not self.at_start,
        )


class _Meeting(NamedTuple):
    visits: tuple[Visit, Visit]
    same_way: bool


def differences(first: Habits, second: Habits) -> tuple[Difference, ...]:
    """One for each cell, the costly first. Where they differ in several ways, it is the one that matters most."""
    meetings = list(_meetings(first, second))
    if not meetings:
        return ()
    sides, world = (first.steady, second.steady), first.steady.world
    states = np.array([[visit.state for visit in each.visits] for each in meetings], np.int64).T
    scores = zip(*map(_scores, sides, states), strict=True)
    chosen: dict[StateName, Difference] = {}
    for ((one, other), same_way), cost, pair in zip(meetings, _costs(first, second, states), scores, strict=True):
        cell = world.states[sides[0].world_state[one.state]]
        moves = one.move, other.move
        began = [None if each.origin is None else world.states[each.origin] for each in (one, other)]
        at_start = max(one.state, other.state) < len(world.starts)
        found = Difference(cell, moves, pair, cost, (began[0], began[1]), same_way, at_start, (one, other))
        if cell not in chosen or found.rank < chosen[cell].rank:
            chosen[cell] = found
    return tuple(sorted(chosen.values(), key=lambda each: (each.rank, world.numbers[each.cell])))


def parting(first: Behaviour, second: Behaviour) -> list[tuple[Visit, Visit]]:
    """Where they choose different moves after the same way."""
    one, other = together(first, second)
    differ = np.flatnonzero(one.move != other.move)
    return list(zip(one.visits(differ), other.visits(differ), strict=True))


def _meetings(first: Habits, second: Habits) -> Iterator[_Meeting]:
    """Those after different ways count only in a cell that has no other, since they are not like for like."""
    parted = set()
    for visits in parting(first.steady, second.steady):
        parted.add(int(first.steady.world_state[visits[0].state]))
        yield _Meeting(visits, True)
    for place in sorted((first.moves.keys() & second.moves.keys()) - parted):
        own, theirs = first.moves[place], second.moves[place]
        usual, their_usual = next(iter(own.values())), next(iter(theirs.values()))
        yield from (_Meeting((visit, their_usual), False) for move, visit in own.items() if move not in theirs)
        yield from (_Meeting((usual, visit), False) for move, visit in theirs.items() if move not in own)


def _scores(behaviour: Behaviour, states: NDArray[np.int64]) -> Iterator[Score]:
    scores = behaviour.scores()
    return map(cache(scores.of), states.tolist())


def _costs(first: Habits, second: Habits, states: NDArray[np.int64]) -> list[Cost]:
    sides = list(zip((first.steady, second.steady), states, strict=True))
    steps = [side.scores().rank[own] for side, own in sides]
    left = [side.left_after_move()[own] for side, own in sides]
    same = _SAME * np.abs(steps).max(axis=0) + 1e-12 if first.steady.world.is_judged_by_return else _SAME
    doubt = sum(side.scores().rank_margin[own] for side, own in sides)
    costs = np.full(states.shape[1], [*Cost].index(Cost.NONE))
    for at, (side, own) in enumerate(sides):
        loses, strays = steps[at] > steps[1 - at] + same + doubt, left[at] > left[1 - at] + same
        is_later = ~strays & side.passing(own[loses & strays], own[loses])[own]
        costs[loses] = np.where(is_later, [*Cost].index(Cost.LATER), [*Cost].index(Cost.HERE))[loses]
    return list(map([*Cost].__getitem__, costs.tolist()))
