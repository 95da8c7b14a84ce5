"""The fewest steps that an agent with perfect memory can average, without slip (Landau and Sigaud's optimum).

Where the agent sees every pit that it can step into, it succeeds from every start. Elsewhere a failed trial counts as
the scoring limit. With random outcomes the result is only bounded: by the shortest paths, and by that limit.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.world.giving_up import Choices, Conflicts
from alcs.world.hazards import Hazards
from alcs.world.leaders import FAR, NEAR, NEVER, follow_leaders
from alcs.world.search import Group, Search
from alcs.world.world import World

DEFAULT_BUDGET = 4_000_000  # cells moved and groups looked at: a few seconds at worst
QUICK_BUDGET = 300_000  # enough for the literature's mazes, and a fraction of a second where it is not


class Optimum(NamedTuple):
    lower: float
    upper: float  # what the best policy found averages
    steps: NDArray[np.int64]  # that policy's steps from each of the world's starts
    failed: NDArray[np.bool_]  # the starts that it gives up, whose steps are the scoring limit

    @property
    def exact(self) -> bool:
        return self.lower == self.upper


def solve(world: World, budget: int = DEFAULT_BUDGET) -> Optimum:
    """The optimum or, if the budget runs out, bounds on it."""
    count, limit = len(world.starts), world.score_limit
    if world.has_random_outcomes:
        shortest = float(world.distance[world.starts].mean())
        return Optimum(shortest, max(shortest, limit), np.full(count, limit, np.int64), np.zeros(count, np.bool_))
    return solve_with(world, Search(world, budget))[0]


def solve_with(world: World, search: Search) -> tuple[Optimum, list[Group] | None]:
    """For a world without random outcomes. Also the solved groups of starts, if the search itself met the bound."""
    count, limit, budget, hazards = len(world.starts), world.score_limit, search.budget, Hazards(world)
    groups = sorted(world.grouped(world.starts).values(), key=len)
    steps, bounds, solved = _searched(world, search, hazards, groups)
    most = limit if hazards.are_hidden else NEVER

    def total(attempt: NDArray[np.int64]) -> int:
        return int(np.minimum(attempt, most).sum())

    if unsolved := [cells for cells, bound in zip(groups, bounds, strict=True) if total(steps[cells]) > bound]:
        # Near leaders suit corridors. Far ones sweep open space, where the rounds are many and large.
        for sign, share in (NEAR, budget // 2), (FAR, 3 * budget):
            attempt = follow_leaders(world, hazards, np.concatenate(unsolved), sign, share)
            for cells in unsolved:
                steps[cells] = min(steps[cells], attempt[cells], key=total)
    steps = steps[world.starts]
    optimum = Optimum(sum(bounds) / count, total(steps) / count, np.minimum(steps, most), steps > most)
    return optimum, None if unsolved else solved


def _searched(
    world: World, search: Search, hazards: Hazards, groups: list[list[int]]
) -> tuple[NDArray[np.int64], list[int], list[Group]]:
    """By state, the steps of the policies found; by group, a lower bound on their sum; and the groups solved."""
    steps, bounds, solved = np.full(len(world.states), NEVER, np.int64), [], []

    def follow(group: Group) -> None:
        solved.append(group)
        steps[list(group.cells)] = [search.steps_from(cell, group) for cell in group.cells]

    if hazards.are_hidden:
        conflicts = Conflicts(world, hazards, search)
        for choices in [
            Choices(world, search, conflicts, cells) for cells in groups
        ]:  # each has a bound from the first
            if kept := choices.best():
                follow(kept)
            bounds.append(choices.bound)
        return steps, bounds, solved
    roots = list(map(search.group, groups))
    for root in roots:
        if search.solve(root):
            follow(root)
    return steps, [root.cost for root in roots], solved


class Branch(NamedTuple):
    """What the optimal agent does when it knows that it is in one of a group of states."""

    move: int
    parts: list[tuple[int, ...]]  # the groups that the next perception can leave; none if every state arrives


def optimal_branches(world: World, cells: list[int]) -> dict[tuple[int, ...], Branch]:
    """By group, the best policy that succeeds from all these look-alikes, which come first. Empty if none is found."""
    search = Search(world, DEFAULT_BUDGET)
    waiting = [search.group(cells)]
    branches: dict[tuple[int, ...], Branch] = {}
    while waiting and not world.has_random_outcomes and search.solve(group := waiting.pop(0)):
        if group.cells not in branches:
            move, parts = search.choice(group)
            branches[group.cells] = Branch(move, [part.cells for part in parts])
            waiting += parts
    return branches


@lru_cache(maxsize=8)
def longest_trial(world: World) -> int:
    """The most steps in which the optimal agent succeeds. If only bounds are found, the best agent found stands in."""
    optimum = solve(world, QUICK_BUDGET)
    if optimum.exact:
        return int(optimum.steps[~optimum.failed].max(initial=1))
    return min(int(optimum.steps.max()), world.score_limit)
