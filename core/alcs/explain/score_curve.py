"""The frozen policy's exact score against the moves made in training, which means the same for every system."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from alcs.knowledge.frames import Frame
from alcs.knowledge.score import NEGLIGIBLE


class ScoreCurve(NamedTuple):
    """A point for each frame."""

    environment_steps: tuple[int, ...]
    steps: tuple[float, ...]  # a failed trial counts as the limit
    success: tuple[float, ...]

    @classmethod
    def of(cls, frames: Sequence[Frame]) -> "ScoreCurve":
        return cls(
            tuple(frame.environment_steps for frame in frames),
            tuple(float(frame.score.steps) for frame in frames),
            tuple(float(frame.score.success) for frame in frames),
        )

    @property
    def fails(self) -> list[bool]:
        """Where the steps are only a lower bound."""
        return [share < 1 - NEGLIGIBLE for share in self.success]


class MeanScores(NamedTuple):
    mean: ScoreCurve
    steps_sd: tuple[float, ...] = ()  # with n − 1; empty for a single run
    success_sd: tuple[float, ...] = ()
    runs: int = 1
    fewest_steps: float = 0  # of any of several runs, at any frame


def mean_scores(curves: Sequence[ScoreCurve]) -> MeanScores:
    """At each point, every run counts with its latest frame.

    So a run that has ended counts with its last agent. Leaving it out would bias the end of the line, since the runs
    that make the most moves are those that do worst.
    """
    if len(curves) == 1:
        return MeanScores(curves[0])
    moves = [np.array(curve.environment_steps) for curve in curves]
    begun = max(each[each > 0].min(initial=each[-1]) for each in moves)  # until then, some have no frame to show
    pooled = np.sort(np.concatenate(moves))[:: -len(curves)]  # about as many points as one run has
    x = np.unique([max(each[0] for each in moves), begun, *pooled[pooled > begun]])
    latest = [np.searchsorted(each, x, "right") - 1 for each in moves]
    values = np.array([np.array(curve[1:])[:, at] for curve, at in zip(curves, latest, strict=True)])
    mean, sd = (tuple(map(tuple, each.tolist())) for each in (values.mean(axis=0), values.std(axis=0, ddof=1)))
    return MeanScores(
        ScoreCurve(tuple(x.tolist()), *mean), sd[0], sd[1], len(curves), min(min(each.steps) for each in curves)
    )
