"""The curves of a search that keeps its best automaton."""

import numpy as np
from numpy.typing import NDArray

from alcs.explain.measures import MEASURED_STEPS
from alcs.knowledge.run import Curve
from alcs.systems.learner import State

_MAX_POINTS = 200


class Record:
    """Each improvement, with the time at which it was made."""

    def __init__(self, points: NDArray[np.float64] | None = None) -> None:
        self.points = np.zeros((0, 2)) if points is None else points

    def add_if_lower(self, time: int, steps: float) -> None:
        if not len(self.points) or steps < self.points[-1, 1]:
            self.add(time, steps)

    def add_if_changed(self, time: int, steps: float) -> None:
        if not len(self.points) or steps != self.points[-1, 1]:
            self.add(time, steps)

    def add(self, time: int, steps: float) -> None:
        self.points = np.vstack([self.points[self.points[:, 0] < time], (time, steps)])
        if len(self.points) > _MAX_POINTS:  # the least of the improvements goes, never the first or the last
            gains = np.abs(np.diff(self.points[:-1, 1]))  # a higher return may take more steps
            self.points = np.delete(self.points, 1 + gains.argmin(), axis=0)

    def curve(self, now: int) -> Curve:
        """A staircase: each level is repeated just before the next, so that straight lines draw it truly."""
        times = self.points[:, 0].astype(int).tolist()
        levels: dict[int, float] = {}
        for time, end, steps in zip(times, [*times[1:], now + 1], self.points[:, 1].tolist(), strict=False):
            levels[time] = levels[max(time, end - 1)] = steps
        return Curve("steps", tuple(levels), tuple(levels.values()))


class Leaders:
    """What each generation's fittest measured: at intervals, and at every new low, so that first passes are exact."""

    def __init__(self, generations: int, state: State | None = None) -> None:
        self.interval = -(-generations // _MAX_POINTS)
        self._lows = Record(state["lows"] if state else None)
        self._samples: dict[int, float] = {int(at): y for at, y in state["samples"].tolist()} if state else {}

    def add(self, generation: int, steps: float) -> None:
        self._lows.add_if_lower(generation, steps)
        if generation % self.interval == 0:
            self._samples[generation] = steps

    def curve(self, now: int, steps: float) -> Curve:
        points = {int(at): y for at, y in self._lows.points.tolist()} | self._samples | ({now: steps} if now else {})
        return Curve(MEASURED_STEPS, tuple(times := sorted(points)), tuple(points[at] for at in times))

    def state(self) -> State:
        return {"lows": self._lows.points, "samples": np.array(list(self._samples.items())).reshape(-1, 2)}
