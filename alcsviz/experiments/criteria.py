"""What decides which of two runs is better: the steps in a maze, and the return in a task with its own rewards."""

from collections.abc import Mapping
from typing import NamedTuple

from alcs.explain.measures import FROZEN, MARGINS, RETURN


class Criterion(NamedTuple):
    measure: str
    sign: int  # times the measure, lower is better
    noun: str
    rule: str  # which way is better
    beats: str  # what a better run does, before "than"
    top: str  # the best of several figures
    optimum: str  # the most that an agent can attain
    bound: str  # before a figure that no agent can beat, and that may be out of reach

    def cost(self, measures: Mapping[str, float]) -> float:
        return self.sign * measures[self.measure]

    def margin(self, measures: Mapping[str, float]) -> float:
        """Half the width of the 95% interval of a sampled figure; 0 for an exact one."""
        return measures.get(MARGINS[self.measure], 0.0)


BY_STEPS = Criterion(FROZEN.steps, 1, "steps", "fewer steps are better", "needs fewer steps", "lowest", "optimum", "≥")
BY_RETURN = Criterion(RETURN, -1, "return", "a higher return is better", "earns more", "highest", "best return", "≤")
