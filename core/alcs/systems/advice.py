"""Whether a task breaks a system's assumptions, or needs more memory than it has.

tests/benchmarks/memory_advice.py sets this against real runs.
"""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from alcs.systems.difficulty import Difficulty, difficulty_of
from alcs.systems.learner import Memory, System
from alcs.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from alcs.wording import listing
from alcs.world.world import World

# A system that learns what each perception is worth overrates a cell which looks like one much nearer to food.
# The agent then circles round that cell, even where a policy without memory would do.
_SAFE_SPREAD = {
    Memory.NONE: 3,
    Memory.SEQUENCES: 5,
    Memory.REGISTER: 5,
    Memory.CHAINS: 11,
    Memory.SUBGOALS: 11,
    Memory.HISTORY: 11,
}
# The aliased cells in a maze that needs memory.
_MOST_ALIASED = {Memory.SEQUENCES: 50, Memory.CHAINS: 50, Memory.SUBGOALS: 50, Memory.HISTORY: 50}


class Advice(NamedTuple):
    problem: str  # a sentence
    offer: System  # that suits, with its default parameters

    def __str__(self) -> str:
        return f"{self.problem} Try {self.offer.name} with its default parameters."


def may_fall_short(system: System, parameters: Mapping[str, object]) -> bool:
    """If not, there is no advice in any maze, and so no need to analyse one."""
    return bool(system.assumes) or system.memory_with(parameters) in _SAFE_SPREAD


def broken_in(world: World, systems: Iterable[System]) -> set[str]:
    """The words of those of their assumptions that do not hold, and are worth a warning."""
    return {each.words for system in systems for each in system.assumes if each.warns and not each.holds_in(world)}


def advise(system: System, parameters: Mapping[str, object], task: Difficulty, broken: Container[str]) -> Advice | None:
    """None if all is well."""
    name = system.published_title + system.removed_in(parameters)
    if unmet := [f"that {each.words}" for each in system.assumes if each.words in broken]:
        problem = f"This {task.terms.task} breaks what {name} assumes: {listing(unmet)}."
    else:
        problem = _lack_of_memory(system, system.memory_with(parameters), name, task)
    return Advice(problem, SYSTEMS[DEFAULT_SYSTEM]) if problem else None


def _lack_of_memory(system: System, memory: Memory, name: str, maze: Difficulty) -> str:
    terms, cells = maze.terms, f"{maze.terms.place}s"
    needs = f"This {terms.task} {'' if maze.is_certain else 'probably '}needs memory"
    if maze.needs_memory and memory is Memory.NONE:
        return f"{needs}, which {name} lacks."
    if maze.needs_memory and not system.masters_memory:
        return f"{needs}, and {name} often fails to make good use of its own."
    if maze.needs_memory and memory in _MOST_ALIASED and maze.aliased_cells > _MOST_ALIASED[memory]:
        means = memory.name.lower()
        return f"{maze.aliased_cells:,} {cells} look like others, which may be too many for the {means} of {name}."
    if system.learns_values and memory in _SAFE_SPREAD and maze.spread > _SAFE_SPREAD[memory]:
        return f"Some {cells} look like others that are much nearer to {terms.goal}, so {name} may get stuck."
    return ""


def advise_on(system: System, parameters: Mapping[str, object], world: World) -> Advice | None:
    if not may_fall_short(system, parameters):
        return None
    return advise(system, parameters, difficulty_of(world), broken_in(world, [system]))
