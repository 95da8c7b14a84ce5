"""The log of a protocol in which only the problems that exploit count."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.systems.trial_log import TrialLog

MIN_WINDOW, MAX_WINDOW = 50, 1000


class Scores(TrialLog):
    def __init__(self, problems: int, test_problems: int) -> None:
        super().__init__(problems + test_problems, min(max(test_problems // 2, MIN_WINDOW), MAX_WINDOW))
        self._problems = problems

    def add_problems(self, first: int, outcomes: NDArray[Any]) -> None:
        numbers = first + np.arange(len(outcomes))
        self.add(first, outcomes, (numbers >= self._problems) | (numbers % 2 == 0))
