"""Whether a system has the memory that a maze needs. tests/benchmarks/memory_advice.py sets this against real runs."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from alcs.systems.learner import Memory, System
from alcs.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from alcs.world.reactive import MazeClass, best_reactive
from alcs.world.terms import MAZE_TERMS, Terms
from alcs.world.world import World

_BUDGET = 30_000  # of the search for a policy without memory: hundredths of a second on the literature's mazes

# A system that learns what each perception is worth overrates a cell which looks like one much nearer to food.
# The agent then circles round that cell, even where a policy without memory would do.
_SAFE_SPREAD = {Memory.NONE: 3, Memory.SEQUENCES: 5, Memory.CHAINS: 5, Memory.REGISTER: 5}
_MOST_ALIASED = 50  # cells, for sequences in a maze that needs memory


class Difficulty(NamedTuple):
    aliased_cells: int
    spread: int  # the most steps by which cells that look alike differ in their distance from food
    needs_memory: bool  # the maze is highly non-Markov
    is_certain: bool  # of that
    terms: Terms = MAZE_TERMS


class Advice(NamedTuple):
    problem: str  # a sentence
    offer: System  # that suits, with its default parameters

    def __str__(self) -> str:
        return f"{self.problem} Try {self.offer.name} with its default parameters."


def difficulty_of(world: World) -> Difficulty:
    """What is known of memory rests on shortest ways. Where those need not be the best, there is no advice."""
    groups = [world.groups[perception] for perception in world.aliases]
    if not (groups and world.pays_for_speed):
        return Difficulty(0, 0, needs_memory=False, is_certain=True)
    reactive = best_reactive(world.steady, _BUDGET)
    return Difficulty(
        aliased_cells=len(world.places_of(state for states in groups for state in states)),
        spread=max(int(np.ptp(world.distance[cells])) for cells in groups),
        needs_memory=reactive.maze_class is MazeClass.HIGHLY_NON_MARKOV,
        is_certain=reactive.class_is_certain,
        terms=world.domain.terms,
    )


def may_fall_short(system: System, parameters: Mapping[str, object]) -> bool:
    """If not, there is no advice in any maze, and so no need to analyse one."""
    return system.memory_with(parameters) in _SAFE_SPREAD


def advise(system: System, parameters: Mapping[str, object], maze: Difficulty) -> Advice | None:
    """None if all is well."""
    if not may_fall_short(system, parameters):
        return None
    memory, name = system.memory_with(parameters), system.published_title + system.removed_in(parameters)
    terms, cells = maze.terms, f"{maze.terms.place}s"
    if memory is Memory.NONE and maze.needs_memory:
        problem = f"This {terms.task} {'' if maze.is_certain else 'probably '}needs memory, which {name} lacks."
    elif memory is Memory.SEQUENCES and maze.needs_memory and maze.aliased_cells > _MOST_ALIASED:
        problem = f"{maze.aliased_cells:,} {cells} look like others, which may be too many for the sequences of {name}."
    elif system.learns_values and maze.spread > _SAFE_SPREAD[memory]:
        problem = f"Some {cells} look like others that are much nearer to {terms.goal}, so {name} may get stuck."
    else:
        return None
    return Advice(problem, SYSTEMS[DEFAULT_SYSTEM])


def advise_on(system: System, parameters: Mapping[str, object], world: World) -> Advice | None:
    return advise(system, parameters, difficulty_of(world)) if may_fall_short(system, parameters) else None
