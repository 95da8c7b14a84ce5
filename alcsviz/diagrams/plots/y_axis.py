"""A plot's upright axis, and the numbers along an axis of either direction."""

import math
from collections.abc import Collection
from typing import TYPE_CHECKING

from alcsviz.diagrams.plots.log_axis import signed_ticks
from alcsviz.diagrams.plots.room import PlotRoom

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis
    from matplotlib.figure import Figure

WIDTH = 5.5  # in ems, with its numbers and its label
_LOG_RATIO = 8
_TICKS_APART = 1.4  # ems


def spans_widely(values: Collection[float]) -> bool:
    """Whether they call for a logarithmic axis."""
    return 0 < min(values, default=0) < max(values) / _LOG_RATIO


def returns_span_widely(returns: Collection[float]) -> bool:
    """Whether the worst would squeeze the best together."""
    return bool(returns) and -min(returns) > _LOG_RATIO * max(abs(max(returns)), 1)


def set_ticks(axes: "Axes", height: float) -> None:
    plain_ticks(axes.yaxis, height, _TICKS_APART)


def plain_ticks(axis: "Axis", length: float, apart: float) -> None:
    """Plain numbers, as many as the length has room for. The axis must have its limits."""
    from matplotlib.ticker import FixedLocator, MaxNLocator, NullLocator

    low, high = axis.get_view_interval()
    axis.set_major_formatter("{x:,.6g}")
    axis.set_minor_locator(NullLocator())
    axis.set_major_locator(MaxNLocator(max(2, min(8, int(length / (apart + 0.4)))), steps=[1, 2, 5, 10]))
    if axis.get_scale() == "asinh" and len(ticks := signed_ticks(low, high, length / apart)) > 2:
        axis.set_major_locator(FixedLocator(ticks))
    if axis.get_scale() == "log" and high > 6 * low:
        decade = length / math.log10(high / low)
        digits = (1, 2, 5) if 0.3 * decade > apart else (1, 3) if 0.47 * decade > apart else (1,)
        powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1, math.ceil(apart / decade))
        axis.set_major_locator(FixedLocator([digit * 10.0**power for power in powers for digit in digits]))


def set_label(figure: "Figure", room: PlotRoom, label: str, log: bool, height: float) -> None:
    """One for all the axes, which together are so high."""
    label = room.wrapped(label + " (log scale)" * log, height)
    if figure.axes[0].get_gridspec().nrows == 1:  # type: ignore[union-attr]
        figure.axes[0].set_ylabel(label)
    else:
        figure.supylabel(label, size="medium", ma="center")
