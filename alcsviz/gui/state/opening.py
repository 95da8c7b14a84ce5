"""Where in the maze a newcomer should look first."""

from cmath import phase
from typing import NamedTuple

import numpy as np

from alcs.explain.behaviour import Behaviour
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, Place, Pose
from alcs.maze.senses import Tile
from alcs.world.world import FAILED, StateName

_AIM = 0.3  # radians: well under half the angle between two moves


class Opening(NamedTuple):
    cell: StateName  # the agent decides there in some trial
    start: StateName  # of such a trial
    arrivals: dict[Cell, Place]  # with a heading, how the agent faces when it first comes to a cell


def opening_of(run: Run, steady: Behaviour, earlier: StateName = None) -> Opening:
    """From the behaviour without slips. An `earlier` cell stays if this agent decides there too."""
    world = run.world
    firsts: dict[StateName, int] = {}
    for state, here, _ in steady.deciding():
        firsts.setdefault(world.states[here], state)
    state = firsts[earlier] if earlier in firsts else _most_telling(run, steady, list(firsts.values()))
    cell, start = (world.states[steady.world_state[each]] for each in (state, _start_before(steady, state)))
    met = (world.states[here] for here in reversed(steady.world_state.tolist()))
    arrivals: dict[Cell, Place] = {place.cell: place for place in met if isinstance(place, Pose)}
    return Opening(cell, start, arrivals)


def _most_telling(run: Run, steady: Behaviour, states: list[int]) -> int:
    """Where it steps into a pit, gets stuck, or else meets a look-alike; of those a start, where it heads for food."""
    world, stuck, suspects = run.world, set(steady.looping), run.knowledge.suspected_aliases or ()
    grid, scores = run.task.grid, steady.scores()
    foods = np.argwhere(grid.tiles() & Tile.FOODS) if grid else ()
    falls = ((steady.successor == FAILED) & (steady.probability > 0)).any(axis=1)
    falls &= not world.has_random_outcomes  # on slippery ice even the best agent can fall

    def interest(state: int) -> tuple[int, ...]:
        here, action = int(steady.world_state[state]), int(steady.intended[state])
        place, seen, distance = world.states[here], world.perception(here), int(world.distance[here])
        is_start = state < len(steady.starts)
        is_stuck = place in stuck if is_start else not scores.success[state]
        if falls[state] or is_stuck:  # trouble is plainest nearest to the food
            return 1 + bool(falls[state]), seen in suspects, seen in world.aliases, -distance
        is_aimed = False
        if len(foods) and action >= 0 and (offset := world.domain.actions[action].offset):
            ways = np.subtract(foods, place.cell)
            is_aimed = abs(phase(complex(*ways[np.square(ways).sum(axis=1).argmin()]) / complex(*offset))) < _AIM
        is_alike, is_direct = seen in world.aliases, bool(scores.steps[state] < distance + 0.5)
        plainness = is_start, is_direct, is_aimed, distance if is_direct else -distance
        return 0, is_alike, is_alike and seen in suspects, *plainness

    return max(states, key=interest)


def _start_before(steady: Behaviour, state: int) -> int:
    """States are numbered as they were found, so the first that leads to one is a step nearer to a start."""
    sources, moves = np.nonzero((steady.successor >= 0) & (steady.probability > 0))
    targets, firsts = np.unique(steady.successor[sources, moves], return_index=True)
    while state >= len(steady.starts):
        state = int(sources[firsts[targets.searchsorted(state)]])
    return state
