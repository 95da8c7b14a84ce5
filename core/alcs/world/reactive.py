"""How well an agent without memory can do, and so what class a maze is in (Landau and Sigaud, section 5.1).

A reactive policy gives each perception one move. Finding the best is NP-hard, so this is a branch and bound: the
perceptions that have no move yet leave each of their cells free to take its own, which gives a lower bound. Only the
states on the shortest ways that this leaves from the starts have to agree on a move.
Slip is ignored, as in the optimum.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.world.domain import Pattern
from alcs.world.optimum import solve
from alcs.world.world import ARRIVED, FAILED, StateName, World

DEFAULT_BUDGET = 300_000  # cells visited: a few tenths of a second
NEARLY_MARKOV = 1.25  # the most that doing without memory may multiply the steps by
_OVERHEAD = 50  # of a branch, as a number of cells


class MazeClass(StrEnum):
    MARKOV = "Markov"  # no two cells look alike
    NEARLY_MARKOV = "nearly Markov"  # a reactive policy feeds as often as the optimum, within `NEARLY_MARKOV` of it
    HIGHLY_NON_MARKOV = "highly non-Markov"


class Reactive(NamedTuple):
    """Mean steps over the starts. One that never reaches food counts as `limit`."""

    lower: float
    upper: float  # what `policy` averages
    policy: dict[Pattern, int]
    looping: tuple[StateName, ...]  # the starts from which `policy` never reaches food
    falling: tuple[StateName, ...]  # those of them from which it falls into a pit
    limit: int  # the scoring limit, or the number of states if that is more, so that no way to food is cut
    maze_class: MazeClass  # going by the best policies found, with memory and without
    class_is_certain: bool  # whether it holds for all values within the bounds

    @property
    def exact(self) -> bool:
        return self.lower == self.upper


def best_reactive(world: World, budget: int = DEFAULT_BUDGET) -> Reactive:
    """The best deterministic policy without memory or, if the budget runs out, the best found and a bound."""
    if world.has_random_outcomes:
        raise InputError("The best policy without memory is found only where moves are certain.")
    search = _Search(world, budget)
    lower, best = search.run()
    count = len(world.starts)
    unfed = np.sort(world.starts[best.steps[world.starts] > search.failure]).tolist()
    falls = search.steps_to(FAILED, best.moves)[0]
    looping = tuple(world.states[start] for start in unfed)
    falling = tuple(world.states[start] for start in unfed if falls[start] <= search.failure)
    maze_class, is_certain = MazeClass.MARKOV, True
    if world.aliases:
        optimum = solve(world, budget)
        # Trials that fail even with memory are left out on both sides, or their steps would swamp the others'.
        lost = int(optimum.failed.sum()) * optimum.exact
        least, most = ((steps - lost * search.failure) / count for steps in (lower, best.bound))
        low, high = (NEARLY_MARKOV * (steps - lost * world.score_limit / count) for steps in optimum[:2])
        if len(looping) <= lost and most <= high:
            maze_class, is_certain = MazeClass.NEARLY_MARKOV, most <= low
        else:
            maze_class, is_certain = MazeClass.HIGHLY_NON_MARKOV, lower == best.bound or least > high
        is_certain = is_certain and (optimum.exact or not optimum.failed.any())
    policy = {world.perceptions[perception]: move for perception, move in sorted(best.moves.items())}
    return Reactive(lower / count, best.bound / count, policy, looping, falling, search.failure, maze_class, is_certain)


class _Branch(NamedTuple):
    """The policies that share the moves of some perceptions."""

    moves: dict[int, int]  # by perception's index
    steps: NDArray[np.int64]  # from each state, if the cells of the other perceptions move as they please
    order: list[int]  # the states that can reach food, the nearest first
    costs: NDArray[np.int64]  # perception, move -> its starts' steps, summed, if they all begin with that move
    bound: int  # on the steps summed over all starts; exact once every perception has its move


class _Search:
    def __init__(self, world: World, budget: int) -> None:
        self.failure = max(world.score_limit, len(world.reachable))
        self._budget = budget
        self._sees: list[int] = world.sees.tolist()
        self._perceptions, self._sizes = np.unique(world.sees[world.reachable], return_counts=True)
        self._states = world.reachable[np.argsort(world.sees[world.reachable], kind="stable")]  # by perception
        self._starts = np.bincount(world.starts, minlength=len(world.states))  # by state
        self._targets = world.onward[self._states, :, 0]
        self._sources: list[list[tuple[int, int]]] = [[] for _ in range(len(world.states) + 2)]  # FAILED, ARRIVED too
        for source, targets in zip(self._states.tolist(), self._targets.tolist(), strict=True):
            for move, target in enumerate(targets):
                self._sources[target].append((source, move))

    def run(self) -> tuple[int, _Branch]:
        """Depth first, the most promising move first. Returns a lower bound and the best whole policy."""
        waiting = [self._branch({})]
        best = self._completed(waiting[0], self._met(waiting[0]))
        while waiting and self._budget > self._targets.size:
            branch = waiting.pop()
            if branch.bound < best.bound:
                met = self._met(branch)
                best = min(best, self._completed(branch, met), key=lambda each: each.bound)
                waiting += sorted(self._children(branch, met, best.bound), key=lambda child: -child.bound)
        return min(branch.bound for branch in (best, *waiting)), best

    def _met(self, branch: _Branch) -> NDArray[np.int64]:
        """By state, 1 for the starts and for all that lies on a shortest way from one."""
        met, steps = (self._starts > 0).tolist(), branch.steps.tolist()
        for state in reversed(branch.order):
            met[state] = met[state] or any(
                met[source] and steps[source] > steps[state] and branch.moves.get(self._sees[source], move) == move
                for source, move in self._sources[state]
            )
        return np.array(met, np.int64)

    def _children(self, branch: _Branch, met: NDArray[np.int64], to_beat: int) -> Iterator[_Branch]:
        """Split on the perception whose cells lose most by having to agree."""
        alone = self._by_perception(met[self._states] * np.minimum(branch.steps[self._states], self.failure))
        loss = self._costs(branch.moves, branch.steps, met).min(axis=1) - alone
        disputed = int(loss.argmax())
        if loss[disputed] and branch.bound < to_beat:
            costs = branch.costs[disputed]
            for move in np.flatnonzero(branch.bound - costs.min() + costs < to_beat).tolist():
                yield self._branch({**branch.moves, int(self._perceptions[disputed]): move})

    def _completed(self, branch: _Branch, met: NDArray[np.int64]) -> _Branch:
        """Each open perception takes the move that suits the states which are met and, of those, all its states."""
        for_met, for_all = (self._costs(branch.moves, branch.steps, each) for each in (met, np.ones_like(met)))
        cheapest = zip(self._perceptions.tolist(), np.lexsort((for_all, for_met))[:, 0].tolist(), strict=True)
        return self._branch({**dict(cheapest), **branch.moves})

    def _branch(self, moves: dict[int, int]) -> _Branch:
        self._budget -= len(self._states) + _OVERHEAD
        steps, order = self.steps_to(ARRIVED, moves)
        costs = self._costs(moves, steps, self._starts)
        return _Branch(moves, steps, order, costs, int(costs.min(axis=1).sum()))

    def _costs(self, moves: dict[int, int], steps: NDArray[np.int64], weights: NDArray[np.int64]) -> NDArray[np.int64]:
        costs = self._by_perception(weights[self._states, None] * np.minimum(1 + steps[self._targets], self.failure))
        rows = np.searchsorted(self._perceptions, list(moves))
        costs[rows] = costs[rows, list(moves.values()), None] if moves else 0
        return costs

    def _by_perception(self, values: NDArray[np.int64]) -> NDArray[np.int64]:
        return np.add.reduceat(values, self._sizes.cumsum() - self._sizes)

    def steps_to(self, end: int, moves: dict[int, int]) -> tuple[NDArray[np.int64], list[int]]:
        """By state, breadth first and backwards from ARRIVED or FAILED; and the states in the order of their steps."""
        unreached = self.failure + 1
        queue, steps = [end], [unreached] * len(self._sources)
        steps[end] = 0
        for state in queue:
            for source, move in self._sources[state]:
                if steps[source] == unreached and moves.get(self._sees[source], move) == move:
                    steps[source] = steps[state] + 1
                    queue.append(source)
        return np.array(steps), queue[1:]
