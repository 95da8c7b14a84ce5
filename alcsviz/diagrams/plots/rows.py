"""Level bars, each beside its series' name, in a panel for each group: for more series than a legend can tell apart."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from alcsviz.diagrams import palette
from alcsviz.diagrams.plots.bars import Bar, axis_range
from alcsviz.diagrams.plots.looks import series_look, tone
from alcsviz.diagrams.plots.room import Grid, PlotRoom, row_height, text_height
from alcsviz.diagrams.plots.y_axis import plain_ticks

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_LEAST_WIDTH, _EASY_WIDTH, _LONGEST_NAME, _BETWEEN, _X_AXIS = 7.0, 14.0, 17.0, 2.0, 2.1  # in ems, as are the next
_LEAST_ROW, _USUAL_ROW = 1.25, 1.45
_MOST_COLUMNS = 4


class RowPlot(NamedTuple):
    title: str
    x_label: str
    bars: Sequence[Bar]
    series: Mapping[str, int]  # in the order of the rows, with each one's place in the palette
    log_x: bool = False
    is_apart: bool = False  # whether each group has a scale of its own

    @property
    def keys(self) -> list[str]:
        return []

    @property
    def _groups(self) -> list[str]:
        return list(dict.fromkeys(bar.group for bar in self.bars))

    @property
    def _usual_columns(self) -> int:
        count = len(self._groups)
        return math.ceil(count / math.ceil(count / _MOST_COLUMNS))

    @property
    def usual_width(self) -> float:
        return {1: 51.2, 2: 76.8, 3: 92}.get(self._usual_columns, 104)

    def _names(self, room: PlotRoom) -> list[str]:
        return [room.wrapped(name, min(_LONGEST_NAME, 0.42 * room.width), lines=3) for name in self.series]

    def _inner_width(self, room: PlotRoom, columns: int) -> float:
        return (room.width - room.length(*self._names(room)) - 1) / columns - _BETWEEN

    def _label(self, room: PlotRoom, columns: int) -> str:
        return room.wrapped(self.x_label + " (log scale)" * self.log_x, self._inner_width(room, columns) + 1, lines=3)

    def _titles(self, room: PlotRoom, columns: int) -> list[str]:
        return [room.wrapped(group, self._inner_width(room, columns) + 1) for group in self._groups]

    def _row_heights(self, room: PlotRoom, row: float) -> list[float]:
        return [max(row, text_height(name) + 0.1) for name in self._names(room)]

    def grid(self, room: PlotRoom) -> Grid | None:
        """The usual columns or, in less width, fewer; or more, if the rows would be too many."""
        notes, count = room.length(*(bar.note for bar in self.bars)), len(self._groups)
        possible = [n for n in range(1, count + 1) if self._inner_width(room, n) >= _LEAST_WIDTH + notes]
        easy = [n for n in possible[: self._usual_columns] if self._inner_width(room, n) >= _EASY_WIDTH]
        least, usual = (sum(self._row_heights(room, row)) for row in (_LEAST_ROW, _USUAL_ROW))
        for columns in possible[max(easy, default=1) - 1 :]:
            margin = _X_AXIS + text_height(self._label(room, columns)) + 1.2 * text_height(*self._titles(room, columns))
            if height := row_height(room, rows := math.ceil(count / columns), margin + least, margin + usual):
                return Grid(rows, columns, height)
        return None

    def draw(self, figure: "Figure", room: PlotRoom, grid: Grid) -> dict[str, Any]:
        cells, heights = figure.add_gridspec(grid.rows, grid.columns), self._row_heights(room, _USUAL_ROW)
        middles = {name: sum(heights[:at]) + heights[at] / 2 for at, name in enumerate(self.series)}
        for number, (group, title) in enumerate(zip(self._groups, self._titles(room, grid.columns), strict=True)):
            axes, own = figure.add_subplot(cells[number]), [bar for bar in self.bars if bar.group == group]
            axes.set_title(title)
            self._draw_bars(axes, own, [middles[bar.series] for bar in own], room.greyscale)
            axes.set_yticks(list(middles.values()), self._names(room))
            axes.tick_params("y", length=0, labelleft=not number % grid.columns)
            axes.set_ylim(sum(heights), 0)
            axes.set_xlabel(self._label(room, grid.columns))
            self._set_x_axis(axes, own if self.is_apart else self.bars, room, self._inner_width(room, grid.columns))
        return {}

    def _draw_bars(self, axes: "Axes", bars: Sequence[Bar], middles: list[float], greyscale: bool) -> None:
        colours = [tone(palette.MUTED, True) if greyscale else series_look(self.series[x.series])[0] for x in bars]
        means, ink = [bar.mean for bar in bars], tone(palette.INK, greyscale)
        if any(bar.part is not None for bar in bars):
            axes.barh(middles, means, 1, color=colours, alpha=0.4)
        axes.barh(middles, [bar.mean if bar.part is None else bar.part for bar in bars], 1, color=colours)
        thin = axes.spines["left"].get_linewidth()
        axes.errorbar(means, middles, xerr=[bar.sd or 0 for bar in bars], fmt="none", ecolor=ink, elinewidth=thin)
        for bar, middle in zip(bars, middles, strict=True):
            if bar.note:
                axes.annotate(bar.note, (bar.top, middle), (0.4, 0), textcoords="offset fontsize", va="center")

    def _set_x_axis(self, axes: "Axes", bars: Sequence[Bar], room: PlotRoom, width: float) -> None:
        low, high = axis_range(bars, self.log_x, room, width)
        if low < 0:
            axes.axvline(0, color=tone(palette.INK, room.greyscale), lw=axes.spines["left"].get_linewidth())
        axes.set_xscale("log" if self.log_x else "linear")
        axes.set_xlim(low, high)
        plain_ticks(axes.xaxis, width, room.length(*(f"{end:,.0f}" for end in axes.get_xlim()), "0.05") + 0.8)
        axes.grid(False, axis="y")
        axes.grid(True, axis="x")

    def annotate(self, figure: "Figure", room: PlotRoom) -> None:
        """The notes have their room already."""
