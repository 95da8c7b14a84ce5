"""What a learner's trials showed: the measures `steps` and `success`, and the curves."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.knowledge.run import Curve

POINTS = 200
# What a kernel notes of each trial. One that fails counts as the limit.
OUTCOME = np.dtype([("steps", np.int32), ("population", np.int32), ("fed", np.bool_)], align=True)
_POINT = np.dtype([("end", np.int64), ("trials", np.int64), ("steps", np.int64), ("population", np.int64)])
_TRIAL = np.dtype([("steps", np.int32), ("fed", np.bool_)])


class TrialLog:
    """Its size does not grow with the trials. `points` and `recent` are all of its state."""

    def __init__(self, total: int, window: int) -> None:
        """The measures are means over the last `window` trials that count."""
        self.total = total
        self._stride = 2 * -(-total // (2 * POINTS))  # even, so each point has a trial if every other one counts
        self.points = np.zeros(POINTS, _POINT)
        self.recent = np.zeros(window, _TRIAL)  # 0 until filled

    def add(self, first: int, outcomes: NDArray[Any], counting: NDArray[np.bool_] | slice = slice(None)) -> None:
        """Note the outcomes of the trials from number `first` on. Only the steps of those `counting` are reported."""
        numbers = first + np.arange(len(outcomes))
        points, steps = numbers // self._stride, outcomes["steps"][counting]
        np.add.at(self.points["trials"], points[counting], 1)
        np.add.at(self.points["steps"], points[counting], steps)
        last = np.flatnonzero(np.diff(points, append=POINTS))
        self.points["end"][points[last]] = numbers[last] + 1
        self.points["population"][points[last]] = outcomes["population"][last]
        trials = outcomes[["steps", "fed"]][counting].astype(_TRIAL)
        self.recent[:] = np.concatenate([self.recent, trials])[-len(self.recent) :]

    def measures(self) -> dict[str, float]:
        trials = self.recent[self.recent["steps"] > 0]
        return {"steps": float(trials["steps"].mean()), "success": float(trials["fed"].mean())} if len(trials) else {}

    def curves(self) -> tuple[Curve, ...]:
        points = self.points[self.points["trials"] > 0]
        x = tuple(points["end"].tolist())
        return (
            Curve("steps", x, tuple((points["steps"] / points["trials"]).tolist())),
            Curve("population", x, tuple(points["population"].tolist())),
        )
