"""Panels of lines one above the other, each with its own upright axis."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from alcsviz.diagrams.plots import y_axis
from alcsviz.diagrams.plots.lines import LEAST, X_AXIS, LinePlot, Panel, set_title, set_x_axis, set_y_scale
from alcsviz.diagrams.plots.room import LINE, Grid, PlotRoom, row_height, text_height

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_BETWEEN = 1.0  # ems, under a panel that leaves its level axis to the next
_LEAST_HEIGHT = 7.0  # ems, of a panel of size 1


class StackedPlot(NamedTuple):
    """Neighbours with the same `x_label` share that axis."""

    title: str
    panels: Sequence[Panel]
    sizes: Sequence[float]  # of their heights

    @property
    def _lines(self) -> LinePlot:
        return LinePlot(self.title, self.panels)

    @property
    def keys(self) -> list[str]:
        return self._lines.keys

    @property
    def usual_width(self) -> float:
        return LinePlot("", self.panels[:1]).usual_width

    @property
    def _has_axis(self) -> list[bool]:
        return [*(one.x_label != below.x_label for one, below in pairwise(self.panels)), True]

    def _inner_width(self, room: PlotRoom) -> float:
        notes = room.length(*(note for panel in self.panels for note, _ in panel.notes))
        return room.width - y_axis.WIDTH - LINE - notes

    def _titles(self, room: PlotRoom) -> list[str]:
        return [room.wrapped(panel.title, self._inner_width(room) + 1) for panel in self.panels]

    def _margin(self, room: PlotRoom) -> float:
        below = sum(X_AXIS if has_axis else _BETWEEN for has_axis in self._has_axis)
        above = sum(1.2 * text_height(title) for title in self._titles(room))
        return below + above + LINE * sum(bool(panel.phases) for panel in self.panels)

    def grid(self, room: PlotRoom) -> Grid | None:
        """All the panels make one row of the grid."""
        width, margin, size = self._inner_width(room), self._margin(room), sum(self.sizes)
        height = row_height(room, 1, margin + size * _LEAST_HEIGHT, margin + size * min(max(0.35 * width, 10), 16))
        return Grid(1, 1, height) if height and width >= LEAST[0] else None

    def draw(self, figure: "Figure", room: PlotRoom, grid: Grid) -> dict[str, Any]:
        cells = figure.add_gridspec(len(self.panels), height_ratios=self.sizes)
        whole = (grid.height - self._margin(room)) / sum(self.sizes)
        shown: dict[str, Any] = {}
        for number, (panel, title) in enumerate(zip(self.panels, self._titles(room), strict=True)):
            is_shared = number and not self._has_axis[number - 1]
            axes = figure.add_subplot(cells[number], sharex=figure.axes[-1] if is_shared else None)
            set_title(axes, title, bool(panel.phases))
            shown |= self._lines.draw_lines(axes, panel, room.greyscale)
            if self._has_axis[number]:
                set_x_axis(axes, panel, room, self._inner_width(room))
            else:
                axes.tick_params("x", labelbottom=False)
            set_y_scale(axes, panel)
            y_axis.set_ticks(axes, height := whole * self.sizes[number])
            axes.set_ylabel(room.wrapped(panel.y_label + " (log scale)" * panel.log_y, height + 1.5))
        figure.align_ylabels()
        return shown

    def annotate(self, figure: "Figure", room: PlotRoom) -> None:
        self._lines.annotate(figure, room)
