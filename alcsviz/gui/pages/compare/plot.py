"""Live curves. They are drawn from the same `Panel`s as the exported picture."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPen, QResizeEvent
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsView, QWidget

from alcsviz.diagrams.plots import Panel, Series
from alcsviz.diagrams.plots.lines import BAND_FLOOR, times_continued
from alcsviz.gui.pages.compare.axis import Axis
from alcsviz.gui.pages.compare.keys import Legend, Line, curve_line, level_line
from alcsviz.gui.widgets.basic import column
from alcsviz.gui.widgets.theme import Look, look_of

_MOST_WIDE = 8  # curves
_PAINT_MS = 5  # after drawing: two short waits, not one long one
_MARKED_WIDTH = 1.6  # times the usual
_LONGEST_NAME = 110
_MARK_ROWS = 4  # neighbouring marks are labelled on different rows


class CurvePlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view = pg.GraphicsLayoutWidget()
        self.view.setAccessibleName("Learning curves")
        self.plots: list[Any] = []
        self.legend = Legend()
        self._axes: object = None
        self._drawn: dict[str, tuple[tuple[Series, QPen], list[Any]]] = {}  # most curves stay from one draw to the next
        self.setLayout(column(self.view, self.legend, spacing=0))

    def draw(self, panels: Sequence[Panel], current: int | None = None) -> None:
        """Among several curves, that of the colour `current` stands out."""
        self.view.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        QTimer.singleShot(_PAINT_MS, self, self._paint)
        look, ratio = look_of(self), self.devicePixelRatioF()
        axes = look, [(panel.x_label, panel.y_label, panel.log_y) for panel in panels]
        if axes != self._axes:  # otherwise the user's zoom stays
            self._axes, self._drawn = axes, {}
            self._lay_out(panels, look)
        heights = [y for panel in panels for series in panel.series for y in series.y if y > 0 or not panel.log_y]
        is_crowded = sum(len(panel.series) for panel in panels) > _MOST_WIDE
        keys = {series.label: curve_line(series.colour, look) for panel in panels for series in panel.series}
        pens = {name: line.hairline(ratio) if is_crowded else line.pen(ratio) for name, line in keys.items()}
        marked = next((each.label for panel in panels for each in panel.series if each.colour == current), "")
        if marked := marked * (len(keys) > 1):
            pens[marked] = keys[marked].pen(ratio * _MARKED_WIDTH)
        wanted = {series.label: (series, pens[series.label]) for panel in panels for series in panel.series}
        kept = self._drawn = {name: each for name, each in self._drawn.items() if each[0] == wanted.get(name)}
        level_keys: dict[str, Line] = {}
        ground = f"{look.base}d0"  # a curve shows faintly through a label
        for plot, panel in zip(self.plots, panels, strict=True):
            for item in [item for item in plot.items if not any(item in items for _, items in kept.values())]:
                plot.removeItem(item)
            scale = np.log10 if panel.log_y else np.asarray
            if heights:  # an unseen line over all the panels' values gives them one scale
                plot.addItem(
                    pg.PlotCurveItem([panel.series[0].x[0]] * 2, scale([min(heights), max(heights)]), pen=None)
                )
            for series in panel.series:
                if series.label not in kept:
                    kept[series.label] = wanted[series.label], _items_of(series, scale, pens[series.label])
                    for item in kept[series.label][1]:
                        plot.addItem(item)
                for item in kept[series.label][1]:
                    item.setZValue(times_continued(series, panel.series) + (series.label == marked) / 2)
            for level in panel.levels:
                level_keys[level.label] = level_line(level.colour, look)
                pen, y = level_keys[level.label].pen(ratio), float(scale(level.y))
                if level.since:
                    plot.addItem(pg.PlotCurveItem([level.since, panel.end], [y, y], pen=pen))
                else:
                    plot.addItem(pg.InfiniteLine(y, angle=0, pen=pen))
            for place, (x, name) in enumerate(sorted(panel.marks)):
                anchors = [(side, -(place % _MARK_ROWS)) for side in (0, 1)]  # it takes the side with more room
                placing = {"position": 0.98, "color": look.muted, "fill": ground, "anchors": anchors}
                text = _cut(name).replace("{", "{{").replace("}", "}}")  # pyqtgraph formats it
                mark = pg.InfiniteLine(x, pen=Line(look.disabled, (), 1).pen(ratio), label=text, labelOpts=placing)
                mark.setZValue(len(panel.series) + 1)
                plot.addItem(mark)
        self.legend.show_keys(list((keys | level_keys).items()), marked)

    def _paint(self) -> None:
        self.view.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.MinimalViewportUpdate)
        self.view.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.legend.fit()

    def _lay_out(self, panels: Sequence[Panel], look: Look) -> None:
        self.view.setBackground(look.base)
        while len(self.plots) > len(panels):
            self.view.removeItem(self.plots.pop())
        while len(self.plots) < len(panels):
            axes = {side: Axis(side) for side in ("left", "bottom")}
            self.plots.append(self.view.addPlot(0, len(self.plots), axisItems=axes, enableMenu=False))
        for plot, panel in zip(self.plots, panels, strict=True):
            for side, title, remark in (
                ("left", panel.y_label, " (log scale)" * panel.log_y),
                ("bottom", panel.x_label, ""),
            ):
                axis = plot.getAxis(side)
                axis.enableAutoSIPrefix(False)
                axis.setPen(look.disabled)
                axis.setTextPen(look.text)
                axis.set_title(title, remark, look.muted)
                axis.setStyle(maxTickLevel=1)
            plot.getAxis("left").setLogMode(panel.log_y)
            plot.getAxis("left").setGrid(60)
            plot.enableAutoRange()


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_NAME else f"{text[: _LONGEST_NAME - 1]}…"


def _items_of(series: Series, scale: Any, pen: QPen) -> list[Any]:
    x, y, items = np.array(series.x, float), np.array(series.y, float), []
    with np.errstate(divide="ignore", invalid="ignore"):  # a zero leaves a gap on a logarithmic axis
        middle = scale(y)
        if series.spread:
            low, high = scale(np.maximum(y - series.spread, y.min() * BAND_FLOOR)), scale(y + series.spread)
            outline = np.r_[x, x[::-1]], np.r_[low, high[::-1]]
            band = QGraphicsPathItem(pg.arrayToQPath(*outline))
            tint = pen.color()
            tint.setAlpha(45)
            band.setBrush(tint)
            band.setPen(Qt.PenStyle.NoPen)
            items.append(band)
    # Segments, because Qt takes far longer to stroke one wide, jagged path. But dashes would begin anew in each.
    curve = pg.PlotCurveItem(x, middle, pen=pen, antialias=True, connect="finite")
    curve.setSegmentedLineMode("on" if pen.widthF() > 1 and pen.style() == Qt.PenStyle.SolidLine else "off")
    items.append(curve)
    if series.marker:
        items.append(pg.ScatterPlotItem(x, middle, brush=pen.color(), pen=None))
    return items
