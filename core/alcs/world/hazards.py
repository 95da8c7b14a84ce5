"""Moves that are fatal: they lead into a pit, or to a state from which nobody can succeed."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from alcs.world.world import ARRIVED, World


def distances(world: World) -> NDArray[np.int64]:
    """The states' distances, and then those that FAILED and ARRIVED pick by counting from the end."""
    return np.append(world.distance, [-1, 0]).astype(np.int64)


class Hazards:
    """A move is a *gamble* in a state if it is harmless there, but fatal in another that looks the same."""

    def __init__(self, world: World) -> None:
        self._world, self._targets = world, world.onward[:, :, 0]
        self._fatal = distances(world)[self._targets] < 0
        alive = world.reachable[world.distance[world.reachable] > 0]
        feared = np.zeros((len(world.perceptions), len(world.domain.actions)), np.bool_)
        np.logical_or.at(feared, world.sees[alive], self._fatal[alive])
        gambles = feared[world.sees] & ~self._fatal
        self.are_hidden = bool(gambles[alive].any())
        # By state and move. One gamble weighs more than any way without one.
        self.weights = np.select([self._fatal, gambles], [np.inf, len(world.states)], 1)

    @cached_property
    def careful_distance(self) -> NDArray[np.float64]:
        """Like `distances`, but the least sum of `weights`, and infinite where there is no way."""
        if not self.are_hidden:
            plain = distances(self._world)
            return np.where(plain < 0, np.inf, plain)
        from scipy.sparse import csgraph, csr_array

        size, (sources, moves) = len(self._targets) + 2, np.nonzero(~self._fatal)
        weights, targets = self.weights[sources, moves], self._targets[sources, moves].astype(np.int64) % size
        order = weights.argsort()  # of two moves to one state, only the lighter may enter the matrix
        kept = order[np.unique((targets * size + sources)[order], return_index=True)[1]]
        places = targets[kept].astype(np.int32), sources[kept].astype(np.int32)
        backwards = csr_array((weights[kept], places), shape=(size, size))
        return csgraph.dijkstra(backwards, indices=[size + ARRIVED], min_only=True)

    @cached_property
    def must_gamble(self) -> NDArray[np.bool_]:
        """By state, whether every way to succeed has a gamble."""
        return self.careful_distance[:-2] >= len(self._targets)
