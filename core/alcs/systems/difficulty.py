"""The facts about a task that decide which systems cope with it."""

from typing import NamedTuple

import numpy as np

from alcs.systems.parameters import has_heading
from alcs.world.noise import Noise
from alcs.world.reactive import MazeClass, best_reactive
from alcs.world.terms import Terms
from alcs.world.world import World

_BUDGET = 30_000  # of the search for a policy without memory: hundredths of a second on the literature's mazes


class Difficulty(NamedTuple):
    """What is known of memory rests on shortest ways. Where those need not be the best, the first four say nothing."""

    aliased_cells: int
    spread: int  # the most steps by which cells that look alike differ in their distance from food
    needs_memory: bool  # the maze is highly non-Markov
    is_certain: bool  # of that
    has_look_alikes: bool  # in any task
    has_chance: bool  # in its moves
    has_heading: bool
    is_tables: bool  # and so judged by its return
    states: int  # in which an agent can come to decide
    farthest: int  # the steps from the remotest of them to the goal
    noise: Noise
    terms: Terms

    @property
    def is_markov(self) -> bool:
        """What the agent senses always tells it where it is, and nothing else."""
        return not (self.has_look_alikes or self.noise.sensor_noise or self.noise.irrelevant)

    def is_maze_of(self, states: int, farthest: int) -> bool:
        """Whether it is a maze, and at most so large."""
        return not self.is_tables and self.states <= states and self.farthest <= farthest

    def has_no_noise_but(self, *kinds: str) -> bool:
        return self.noise.added.keys() <= set(kinds)


def difficulty_of(world: World) -> Difficulty:
    groups = [world.groups[perception] for perception in world.aliases if world.pays_for_speed]
    reactive = best_reactive(world.steady, _BUDGET) if groups else None
    return Difficulty(
        aliased_cells=len(world.places_of(state for states in groups for state in states)),
        spread=max((int(np.ptp(world.distance[cells])) for cells in groups), default=0),
        needs_memory=reactive is not None and reactive.maze_class is MazeClass.HIGHLY_NON_MARKOV,
        is_certain=reactive is None or reactive.class_is_certain,
        has_look_alikes=bool(world.aliases),
        has_chance=not world.is_deterministic,
        has_heading=has_heading(world),
        is_tables=world.is_judged_by_return,
        states=len(world.reachable),
        farthest=int(world.distance[world.reachable].max()),
        noise=world.noise,
        terms=world.domain.terms,
    )
