"""Bars in groups, in as many rows as the width calls for."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from alcsviz.diagrams import palette
from alcsviz.diagrams.plots import y_axis
from alcsviz.diagrams.plots.looks import bar_look, tone
from alcsviz.diagrams.plots.room import LINE, Grid, PlotRoom, row_height

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_PUBLISHED = "published"
_FEWEST_BARS = 5  # a plot has room for this many, or a lone bar would fill it
_FILLED = 0.84  # the share of a group's width that its bars take
_SLANT = 45  # degrees
_NARROWEST_BAR, _LEAST_HEIGHT, _LONGEST_NAME, _LEAST_APART = 0.75, 6.0, 14.0, 9.0  # in ems


class Bar(NamedTuple):
    group: str
    series: str
    mean: float
    sd: float | None = None
    part: float | None = None  # drawn solid, and the rest of the bar pale
    published: tuple[float, float] | None = None  # a mean and a deviation to set beside it
    note: str = ""  # written above it

    @property
    def top(self) -> float:
        return max(self.mean + (self.sd or 0), sum(self.published or ()))


class BarPlot(NamedTuple):
    title: str
    y_label: str
    bars: Sequence[Bar]
    series: Sequence[str]  # a series' place here gives its look, so it may name some that have no bar
    log_y: bool = False
    is_apart: bool = False  # whether each group has an upright axis of its own

    @property
    def _groups(self) -> list[str]:
        return list(dict.fromkeys(bar.group for bar in self.bars))

    @property
    def _shown(self) -> list[str]:
        return [name for name in self.series if any(bar.series == name for bar in self.bars)]

    @property
    def keys(self) -> list[str]:
        return self._shown + [_PUBLISHED] * any(bar.published for bar in self.bars)

    @property
    def usual_width(self) -> float:
        wanted = 12 + len(self._groups) * (1.6 * (1 + len(self._shown)) + self.is_apart * (y_axis.WIDTH + _LEAST_APART))
        return max(51.2, min(100, wanted), 12 + 1.6 * len(self._shown))

    def _places(self, across: int) -> float:
        """The length of the level axis, in groups."""
        return max(across + 0.2, _FEWEST_BARS / len(self._shown))

    def _names(self, room: PlotRoom, across: int) -> tuple[list[str], bool, float]:
        """The groups' names, whether they slant, and the height that they take."""
        names = [room.shortened(group, _LONGEST_NAME) for group in self._groups]
        longest = room.length(*names)
        slanted = longest + 0.5 > (room.width - y_axis.WIDTH) / self._places(across)
        return names, slanted, 2.5 + slanted * longest * math.sin(math.radians(_SLANT))

    def grid(self, room: PlotRoom) -> Grid | None:
        notes, width = room.length(*(bar.note for bar in self.bars)), room.width - y_axis.WIDTH
        group = max(
            len(self._shown) * (1.05 if notes else _NARROWEST_BAR) / _FILLED, LINE / math.sin(math.radians(_SLANT))
        )
        if self.is_apart:
            width, group = room.width, max(group, _LEAST_APART) + y_axis.WIDTH
        if (most := int(width / group - 0.2 * (not self.is_apart))) < 1:
            return None
        rows = math.ceil(len(self._groups) / most)
        across = math.ceil(len(self._groups) / rows)
        margin, usual = self._names(room, across)[2], min(max(0.55 * width / rows**0.5, 9), 22)
        height = row_height(room, rows, margin + _LEAST_HEIGHT + notes, margin + max(usual, 9 + notes))
        return Grid(rows, across, height) if height else None

    def draw(self, figure: "Figure", room: PlotRoom, grid: Grid) -> dict[str, Any]:
        groups, series, across = self._groups, self._shown, grid.columns
        names, slanted, margin = self._names(room, across)
        slant: dict[str, Any] = {"rotation": _SLANT, "ha": "right", "rotation_mode": "anchor"} if slanted else {}
        shown: dict[str, Any] = {}
        cells = figure.add_gridspec(grid.rows, across if self.is_apart else 1)
        size = 1 if self.is_apart else across  # the groups that share their axes
        for number, first in enumerate(range(0, len(groups), size)):
            axes = figure.add_subplot(cells[number], sharey=figure.axes[0] if number and not self.is_apart else None)
            here = groups[first : first + size]
            for place, name in enumerate(series):
                if own := [bar for bar in self.bars if bar.series == name and bar.group in here]:
                    x = np.array([here.index(bar.group) for bar in own]) + _FILLED * ((place + 0.5) / len(series) - 0.5)
                    shown |= _draw_bars(axes, x, _FILLED / len(series), own, self.series.index(name), room.greyscale)
            axes.set_xticks(range(len(here)), names[first : first + size], **slant)
            spare = (self._places(size) - size + 1) / 2
            axes.set_xlim(-spare, size - 1 + spare)
            bars = [bar for bar in self.bars if bar.group in here or not self.is_apart]
            self._set_y_axis(axes, bars, room, grid.height - margin)
        y_axis.set_label(figure, room, self.y_label, self.log_y, grid.height * grid.rows - margin + 2)
        return shown

    def _set_y_axis(self, axes: "Axes", bars: Sequence[Bar], room: PlotRoom, height: float) -> None:
        low, high = axis_range(bars, self.log_y, room, height)
        if low < 0:
            axes.axhline(0, color=tone(palette.INK, room.greyscale), lw=axes.spines["left"].get_linewidth())
        axes.set_yscale("log" if self.log_y else "linear")
        axes.set_ylim(low, high)
        y_axis.set_ticks(axes, height)

    def annotate(self, figure: "Figure", room: PlotRoom) -> None:
        """The notes have their room already."""


def axis_range(bars: Sequence[Bar], is_log: bool, room: PlotRoom, length: float) -> tuple[float, float]:
    """It reaches as far as the notes do, and below 0 only for a bar that does."""
    scale, back = (np.log, np.exp) if is_log else (float, float)
    least = min(bar.mean for bar in bars)
    low = scale(min(1, least / 2)) if is_log else 0
    if least < 0:
        low = 1.05 * min(bar.mean - (bar.sd or 0) for bar in bars)
    span = max((scale(max(bar.top, 0)) - low) / (1 - (room.length(bar.note) + 0.7) / length) for bar in bars)
    return back(low), back(low + (span or 1))


def _draw_bars(axes: "Axes", x: Any, width: float, bars: Sequence[Bar], place: int, greyscale: bool) -> dict[str, Any]:
    look, means, ink = bar_look(place, greyscale), [bar.mean for bar in bars], tone(palette.INK, greyscale)
    thin, paper = axes.spines["left"].get_linewidth(), tone(palette.PAPER, greyscale)
    if any(bar.part is not None for bar in bars):
        axes.bar(
            x,
            means,
            width,
            **look
            | ({"color": palette.PAPER, "edgecolor": palette.grey(palette.FAINT)} if greyscale else {"alpha": 0.4}),
        )
    shown = {bars[0].series: axes.bar(x, [bar.mean if bar.part is None else bar.part for bar in bars], width, **look)}
    beside = [(at, *bar.published) for at, bar in zip(x, bars, strict=True) if bar.published]
    shift = width / 5 if beside else 0
    axes.errorbar(x - shift, means, [bar.sd or 0 for bar in bars], fmt="none", ecolor=ink, elinewidth=thin)
    for at, bar in zip(x, bars, strict=True):
        if bar.note:
            above: dict[str, Any] = {"xytext": (0, 0.4), "textcoords": "offset fontsize", "va": "bottom"}
            axes.annotate(bar.note, (at, bar.top), rotation=90, ha="center", **above)
    if not beside:
        return shown
    at, mean, sd = np.transpose(beside)
    marks = axes.errorbar(at + shift, mean, sd, fmt="D", ms=4 * thin, mfc=paper, c=ink, elinewidth=0.6 * thin)
    return {**shown, _PUBLISHED: marks}
