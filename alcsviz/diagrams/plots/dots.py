"""Each value as a point on its series' row, with the median and its interval, in a panel for each group."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from alcsviz.diagrams import palette
from alcsviz.diagrams.plots.looks import series_look, tone
from alcsviz.diagrams.plots.room import Grid, PlotRoom, row_height, text_height
from alcsviz.diagrams.plots.y_axis import plain_ticks, returns_span_widely, spans_widely

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_RUN, _FAILING, _MEDIAN = "a run", "a run in which trials fail", "median, with its 95% interval"
_LONE_MEDIAN, _LOG = "median", " (log scale)"
_OPTIMUM = {True: "optimum", False: "a bound that no agent can beat"}
_BEST_RETURN, _SAMPLED = "best return", "a sampled score, with its 95% interval"
_LEAST_WIDTH, _EASY_WIDTH, _LONGEST_NAME, _BETWEEN, _X_AXIS = 7.0, 17.0, 15.0, 2.0, 2.1  # in ems
_LEAST_ROW, _USUAL_ROW, _USUAL_PANEL = 1.4, 3.2, 40  # many rows share the last
_POINTS_AT, _POINTS_SPREAD, _MEDIAN_AT = -0.12, 0.36, 0.27  # in rows; the points lie above their median
_SCALES: dict[str, tuple[Callable[[float], float], Callable[[float], float]]] = {
    "linear": (float, float),
    "log": (math.log, math.exp),
    "asinh": (math.asinh, math.sinh),
}
_MOST_SHAPES = 3000  # more points become an image, which keeps an SVG small


class Dots(NamedTuple):
    series: str
    values: Sequence[float]
    failing: Sequence[bool]  # drawn hollow
    median: float
    interval: tuple[float, float] | None
    margins: Sequence[float] = ()  # where a value is sampled, half the width of its 95% interval


class DotPanel(NamedTuple):
    title: str
    rows: Sequence[Dots]
    optimum: float
    is_exact: bool  # if not, the optimum is only a bound
    x_label: str
    is_return: bool = False  # which may have either sign

    @property
    def optimum_key(self) -> str:
        return _BEST_RETURN if self.is_return and self.is_exact else _OPTIMUM[self.is_exact]


class DotPlot(NamedTuple):
    title: str
    panels: Sequence[DotPanel]
    series: Mapping[str, int]  # in the order of the rows, with each one's place in the palette

    @property
    def _rows(self) -> list[Dots]:
        return [row for panel in self.panels for row in panel.rows]

    @property
    def keys(self) -> list[str]:
        runs = [_FAILING if fails else _RUN for fails in sorted({x for row in self._rows for x in row.failing})]
        median = _MEDIAN if any(row.interval for row in self._rows) else _LONE_MEDIAN
        runs += [_SAMPLED] * any(any(row.margins) for row in self._rows)
        return [*runs, median, *dict.fromkeys(panel.optimum_key for panel in self.panels)]

    @property
    def _usual_columns(self) -> int:
        return 2 if len(self.panels) == 4 else min(len(self.panels), 3)

    @property
    def usual_width(self) -> float:
        return {1: 51.2, 2: 76.8}.get(self._usual_columns, 92)

    def _names(self, room: PlotRoom) -> list[str]:
        return [room.wrapped(name, min(_LONGEST_NAME, 0.42 * room.width), lines=3) for name in self.series]

    def _inner_width(self, room: PlotRoom, columns: int) -> float:
        return (room.width - room.length(*self._names(room)) - 1) / columns - _BETWEEN

    def _titles(self, room: PlotRoom, columns: int) -> list[str]:
        return [room.wrapped(panel.title, self._inner_width(room, columns) + 1) for panel in self.panels]

    def grid(self, room: PlotRoom) -> Grid | None:
        """The usual columns or, in less width, fewer; or more, if the rows would be too many."""
        possible = [n for n in range(1, len(self.panels) + 1) if self._inner_width(room, n) >= _LEAST_WIDTH]
        easy = [n for n in possible[: self._usual_columns] if self._inner_width(room, n) >= _EASY_WIDTH]
        name = text_height(*self._names(room)) + 0.15
        easy_row = min(_USUAL_ROW, _USUAL_PANEL / len(self.series))
        least, usual = (len(self.series) * max(row, name) for row in (_LEAST_ROW, easy_row))
        for columns in possible[max(easy, default=1) - 1 :]:
            rows = math.ceil(len(self.panels) / columns)
            longest = max((panel.x_label for panel in self.panels), key=len)
            label = room.wrapped(longest + _LOG, self._inner_width(room, columns) + 1, lines=2)
            margin = _X_AXIS + text_height(label) + 1.2 * text_height(*self._titles(room, columns))
            if height := row_height(room, rows, margin + least, margin + usual):
                return Grid(rows, columns, height)
        return None

    def draw(self, figure: "Figure", room: PlotRoom, grid: Grid) -> dict[str, Any]:
        cells, width = (
            figure.add_gridspec(grid.rows, grid.columns, wspace=0.04, hspace=0.05),
            self._inner_width(room, grid.columns),
        )
        is_dense = sum(len(row.values) for row in self._rows) > _MOST_SHAPES
        for number, (panel, title) in enumerate(zip(self.panels, self._titles(room, grid.columns), strict=True)):
            axes = figure.add_subplot(cells[number])
            axes.set_title(title)
            for row in panel.rows:
                colour = palette.MUTED if room.greyscale else series_look(self.series[row.series])[0]
                _draw_row(axes, row, list(self.series).index(row.series), colour, room.greyscale, is_dense)
            axes.axvline(panel.optimum, zorder=1.5, **_optimum_look(panel.is_exact, room.greyscale))
            axes.set_yticks(range(len(self.series)), self._names(room))
            axes.tick_params("y", length=0, labelleft=not number % grid.columns)
            axes.set_ylim(len(self.series) - 0.45, -0.55)
            self._set_x_axis(axes, panel, room, width)
        return _samples(room.greyscale)

    def _set_x_axis(self, axes: "Axes", panel: DotPanel, room: PlotRoom, width: float) -> None:
        values = [panel.optimum, *(value for row in panel.rows for value in row.values)]
        values += (
            x + side * margin
            for row in panel.rows
            for x, margin in zip(row.values, row.margins, strict=False)
            for side in (-1, 1)
        )
        is_log = returns_span_widely(values) if panel.is_return else spans_widely(values)
        scale = "linear" if not is_log else "asinh" if panel.is_return else "log"
        there, back = _SCALES[scale]
        low, high = there(min(values)), there(max(values))
        spare = 0.06 * (max(high - low, 0.05 * abs(high)) or 1)
        axes.set_xscale(scale)
        axes.set_xlim(back(low - spare), back(high + spare))
        longest = room.length(*(f"{end:,.{0 if is_log else 2}f}" for end in (min(values), max(values))))
        plain_ticks(axes.xaxis, width, longest + 0.8)
        axes.set_xlabel(room.wrapped(panel.x_label + _LOG * is_log, width + 1, lines=2))
        axes.grid(False, axis="y")
        axes.grid(True, axis="x")
        for between in range(1, len(self.series)):
            axes.axhline(between - 0.5, color=tone(palette.FAINT, room.greyscale), lw=0.4, alpha=0.6, zorder=1)

    def annotate(self, figure: "Figure", room: PlotRoom) -> None:
        """It has no such words."""


def _draw_row(axes: "Axes", row: Dots, place: int, colour: str, greyscale: bool, is_dense: bool) -> None:
    colour, ink = tone(colour, greyscale), tone(palette.INK, greyscale)
    order = np.argsort(row.values, kind="stable")
    values, failing = np.array(row.values)[order], np.array(row.failing)[order]
    heights = (
        place + _POINTS_AT + _POINTS_SPREAD * ((0.5 + 0.618 * np.arange(len(values))) % 1 - 0.5)
    )  # equal ones part
    for fails in set(row.failing):
        these = failing == fails
        axes.plot(values[these], heights[these], alpha=0.8, rasterized=is_dense, **_point_look(colour, fails))
    if any(row.margins):
        margins = np.array(row.margins)[order]
        axes.hlines(heights, values - margins, values + margins, colour, lw=0.7, rasterized=is_dense)
    if row.interval:
        axes.plot(row.interval, [place + _MEDIAN_AT] * 2, color=ink, solid_capstyle="butt")
    axes.plot([row.median], [place + _MEDIAN_AT], **_median_look(ink))


def _point_look(colour: str, fails: bool) -> dict[str, Any]:
    return {"linestyle": "none", "marker": "o", "color": colour, "mfc": "none" if fails else colour}


def _median_look(ink: str) -> dict[str, Any]:
    return {"marker": "d", "color": ink}


def _optimum_look(is_exact: bool, greyscale: bool) -> dict[str, Any]:
    return {"color": tone(palette.MUTED, greyscale), "linestyle": "--" if is_exact else ":"}


def _samples(greyscale: bool) -> dict[str, Any]:
    from matplotlib.lines import Line2D

    muted, median = tone(palette.MUTED, greyscale), _median_look(tone(palette.INK, greyscale))
    looks = {_RUN: _point_look(muted, False), _FAILING: _point_look(muted, True), _MEDIAN: median}
    looks[_LONE_MEDIAN] = median | {"linestyle": "none"}
    looks |= {key: _optimum_look(is_exact, greyscale) for is_exact, key in _OPTIMUM.items()}
    looks |= {_BEST_RETURN: looks[_OPTIMUM[True]], _SAMPLED: _point_look(muted, False) | {"linestyle": "-", "lw": 0.7}}
    return {key: Line2D([], [], **look) for key, look in looks.items()}
