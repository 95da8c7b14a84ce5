"""How hard a task is."""

from dataclasses import dataclass

import numpy as np

from alcs.world.optimum import DEFAULT_BUDGET, solve
from alcs.world.returns import best_return
from alcs.world.world import StateName, World


@dataclass(frozen=True)
class Analysis:
    """Perceptions are those that an agent can meet, and means are over the starts; steps are without slip."""

    cells: int  # all but those that are cut off, even if no start leads to them
    perceptions: int
    aliased_cells: int
    aliased_perceptions: int
    shortest_path: float  # for an agent that is told where it is
    optimum: float | None  # for an agent with perfect memory; None if the budget gave only the bounds
    lower_bound: float
    upper_bound: float
    unreachable: tuple[StateName, ...]
    starts: int
    failing: tuple[StateName, ...]  # starts that the optimum gives up to unseen pits, and counts as the scoring limit
    states: int
    best_return: float | None  # of a task that is judged by it: the most that any agent can expect within the limit


def analyze(world: World, budget: int = DEFAULT_BUDGET) -> Analysis:
    optimum = solve(world, budget)
    return Analysis(
        cells=len(world.places_of([*world.reachable.tolist(), *np.flatnonzero(world.distance > 0).tolist()])),
        perceptions=len(world.groups),
        aliased_cells=len(world.places_of(state for perception in world.aliases for state in world.groups[perception])),
        aliased_perceptions=len(world.aliases),
        shortest_path=int(world.distance[world.starts].sum()) / len(world.starts),
        optimum=optimum.upper if optimum.exact else None,
        lower_bound=optimum.lower,
        upper_bound=optimum.upper,
        unreachable=world.cut_off,
        starts=len(world.starts),
        failing=world.places_of(world.starts[optimum.failed].tolist() if optimum.exact else ()),
        states=len(world.states),
        best_return=best_return(world) if world.is_judged_by_return else None,
    )
