"""Several runs' curves as one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike


class MeanCurve(NamedTuple):
    x: list[int]
    mean: list[float]
    sd: list[float]  # with n − 1, and 0 where only one curve reaches


def mean_curve(curves: Sequence[tuple[ArrayLike, ArrayLike]]) -> MeanCurve:
    """It has a point wherever any curve has one, so a mean of staircases is a staircase. A curve counts to its end."""
    pairs = [(np.asarray(x), np.asarray(y)) for x, y in curves]
    everywhere = np.unique(np.concatenate([x for x, _ in pairs]))
    values = np.array([np.interp(everywhere, x, y, right=np.nan) for x, y in pairs])
    mean, reached = np.nanmean(values, axis=0), np.isfinite(values).sum(axis=0)
    sd = np.sqrt(np.nansum((values - mean) ** 2, axis=0) / np.maximum(reached - 1, 1))
    return MeanCurve(everywhere.tolist(), mean.tolist(), sd.tolist())
