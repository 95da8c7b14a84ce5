"""What the exploiting problems showed: the measures `steps` and `success`, and the curves."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.knowledge.run import Curve

POINTS = 200
MIN_WINDOW, MAX_WINDOW = 50, 1000
_POINT = np.dtype([("end", np.int64), ("problems", np.int64), ("steps", np.int64), ("population", np.int64)])
_TRIAL = np.dtype([("steps", np.int32), ("fed", np.bool_)])


class Scores:
    def __init__(self, problems: int, test_problems: int) -> None:
        self._problems, self.total = problems, problems + test_problems
        self._stride = 2 * -(-self.total // (2 * POINTS))  # even, so each point has an exploit problem
        self.points = np.zeros(POINTS, _POINT)
        self.recent = np.zeros(min(max(test_problems // 2, MIN_WINDOW), MAX_WINDOW), _TRIAL)  # 0 until filled

    def add(self, first: int, outcomes: NDArray[Any]) -> None:
        """Note the outcomes of the problems from number `first` on."""
        numbers = first + np.arange(len(outcomes))
        exploiting = (numbers >= self._problems) | (numbers % 2 == 0)
        points, steps = numbers // self._stride, outcomes["steps"][exploiting]
        np.add.at(self.points["problems"], points[exploiting], 1)
        np.add.at(self.points["steps"], points[exploiting], steps)
        last = np.flatnonzero(np.diff(points, append=POINTS))
        self.points["end"][points[last]] = numbers[last] + 1
        self.points["population"][points[last]] = outcomes["population"][last]
        trials = outcomes[["steps", "fed"]][exploiting].astype(_TRIAL)
        self.recent[:] = np.concatenate([self.recent, trials])[-len(self.recent) :]

    def measures(self) -> dict[str, float]:
        trials = self.recent[self.recent["steps"] > 0]
        return {"steps": float(trials["steps"].mean()), "success": float(trials["fed"].mean())} if len(trials) else {}

    def curves(self) -> tuple[Curve, ...]:
        points = self.points[self.points["problems"] > 0]
        x = tuple(points["end"].tolist())
        return (
            Curve("steps", x, tuple((points["steps"] / points["problems"]).tolist())),
            Curve("population", x, tuple(points["population"].tolist())),
        )
