"""A simple policy with memory, whose steps bound the optimum where the search does not end."""

import numpy as np
from numpy.typing import NDArray

from alcs.world.hazards import Hazards, distances
from alcs.world.world import ARRIVED, World

NEAR, FAR = 1, -1
NEVER = 2**40  # in the place of a number of steps


def follow_leaders(
    world: World, hazards: Hazards, starts: NDArray[np.intp], sign: int, budget: int
) -> NDArray[np.int64]:
    """By cell, the steps if each group heads for food as if it were in one of its cells, with the fewest gambles.

    That leader is the group's nearest or farthest cell, and stays leader for as long as it is in the group.
    If the budget runs out, each cell is charged the longest path once for every leader that it may still follow,
    or counts as failed if a leader may have to gamble.
    """
    steps, moves = np.zeros(len(world.states), np.int64), world.onward[:, :, 0]
    distance, careful = distances(world), hazards.careful_distance
    distance[distance < 0] = NEVER
    cell, group, leads = starts, np.zeros(len(starts), np.int64), np.zeros(len(starts), np.bool_)
    while len(cell):
        keys = group * len(world.perceptions) + world.sees[cell]
        order = np.lexsort((sign * careful[cell], ~leads, keys))
        starts, cell = starts[order], cell[order]
        _, first, group, size = np.unique(keys[order], return_index=True, return_inverse=True, return_counts=True)
        if budget <= 0:
            longest = NEVER if hazards.are_hidden else world.distance.max()
            steps[starts] += (np.arange(len(cell)) - first[group] + 1) * longest
            break
        budget -= len(cell) + 200  # a round has a fixed cost too
        leader, alone = cell[first], size[group] == 1
        leads_on = hazards.weights[leader] + careful[moves[leader]] == careful[leader, None]
        move = np.where(leads_on, np.add.reduceat(distance[moves[cell]], first), np.inf).argmin(axis=1)
        steps[starts] += np.where(alone, distance[cell], 1)
        cell = moves[cell, move[group]]
        steps[starts[distance[cell] == NEVER]] = NEVER
        going = ~alone & (cell != ARRIVED) & (distance[cell] < NEVER)
        leads = np.arange(len(cell)) == first[group]
        starts, cell, group, leads = starts[going], cell[going], group[going], leads[going]
    return steps
