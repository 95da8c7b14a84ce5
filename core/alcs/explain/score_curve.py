"""The frozen policy's score against the moves made in training, which means the same for every system."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from alcs.knowledge.frames import Frame
from alcs.knowledge.score import NEGLIGIBLE, Margins


class ScoreCurve(NamedTuple):
    """A point for each frame."""

    environment_steps: tuple[int, ...]
    steps: tuple[float, ...]  # a failed trial counts as the limit
    success: tuple[float, ...]
    reward: tuple[float, ...] = ()  # the return, where the task is judged by it
    steps_margin: tuple[float, ...] = ()  # as in `Margins`; these three only if some frame is sampled
    success_margin: tuple[float, ...] = ()
    reward_margin: tuple[float, ...] = ()

    @classmethod
    def of(cls, frames: Sequence[Frame]) -> "ScoreCurve":
        scores = [frame.score for frame in frames]
        rewards = tuple(float(each.reward) for each in scores if each.reward is not None)
        margins = [each.margins or Margins(0, 0, 0) for each in scores] * any(each.margins for each in scores)
        return cls(
            tuple(frame.environment_steps for frame in frames),
            tuple(float(each.steps) for each in scores),
            tuple(float(each.success) for each in scores),
            rewards if len(rewards) == len(scores) else (),
            *(tuple(map(float, each)) for each in zip(*margins, strict=True)),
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
    reward_sd: tuple[float, ...] = ()


def mean_scores(curves: Sequence[ScoreCurve]) -> MeanScores:
    """At each point, every run counts with its latest frame.

    So a run that has ended counts with its last agent. Leaving it out would bias the end of the line, since the runs
    that make the most moves are those that do worst. The mean of the runs' margins is no less than that of their mean.
    """
    if len(curves) == 1:
        return MeanScores(curves[0])
    moves = [np.array(curve.environment_steps) for curve in curves]
    begun = max(each[each > 0].min(initial=each[-1]) for each in moves)  # until then, some have no frame to show
    pooled = np.sort(np.concatenate(moves))[:: -len(curves)]  # about as many points as one run has
    x = np.unique([max(each[0] for each in moves), begun, *pooled[pooled > begun]])
    latest = [np.searchsorted(each, x, "right") - 1 for each in moves]
    mean, sd = {}, {}
    for name in ScoreCurve._fields[1:]:
        if any(columns := [getattr(curve, name) for curve in curves]):
            values = np.array(
                [np.array(each)[at] if each else 0 * at for each, at in zip(columns, latest, strict=True)]
            )
            mean[name], sd[name] = tuple(values.mean(axis=0).tolist()), tuple(values.std(axis=0, ddof=1).tolist())
    fewest = min(min(each.steps) for each in curves)
    curve = ScoreCurve(tuple(x.tolist()), **mean)
    return MeanScores(curve, sd["steps"], sd["success"], len(curves), fewest, sd.get("reward", ()))
