"""Live curves. They are drawn from the same `Panel`s as the exported picture."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPen, QResizeEvent
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsView, QWidget

from alcsviz.diagrams.plots import Panel, Series
from alcsviz.diagrams.plots.lines import LOWER_BOUND, SAMPLED, times_continued
from alcsviz.diagrams.plots.scores import NEUTRAL
from alcsviz.gui.pages.compare.axis import Axis, LevelAxis, PhaseAxis
from alcsviz.gui.pages.compare.keys import Legend, Line, curve_line, faint, level_line, shading
from alcsviz.gui.widgets.basic import column
from alcsviz.gui.widgets.theme import Look, look_of

_MOST_WIDE = 8  # curves
_PAINT_MS = 5  # after drawing: two short waits, not one long one
_MOST_AT_ONCE = 10  # new curves. The rest follow after the same wait
_MARKED_WIDTH = 1.6  # times the usual
_LONGEST_NAME = 110
_MARK_ROWS = 4  # neighbouring marks are labelled on different rows
Pens = tuple[QPen, ...]  # for the firm and the faint parts of a line


class CurvePlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view = pg.GraphicsLayoutWidget()
        self.view.setAccessibleName("Learning curves")
        self.plots: list[Any] = []
        self.legend = Legend()
        self._axes: object = None
        self._drawn: dict[tuple[int, str], tuple[tuple[Series, Pens], list[Any]]] = {}  # most stay between draws
        self._unfinished: tuple[Sequence[Panel], int | None] | None = None
        self._soon = QTimer(self, singleShot=True, interval=_PAINT_MS)
        self._soon.timeout.connect(self._go_on)
        self.setLayout(column(self.view, self.legend, spacing=0))

    def draw(self, panels: Sequence[Panel], current: int | None = None) -> None:
        """Among several curves, that of the colour `current` stands out."""
        self.view.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        look, ratio = look_of(self), self.devicePixelRatioF()
        axes = look, [(panel.x_label, panel.y_label, panel.log_x, panel.log_y, panel.is_signed) for panel in panels]
        if axes != self._axes:  # otherwise the user's zoom stays
            self._axes, self._drawn = axes, {}
            self._lay_out(panels, look)
        heights = [y for panel in panels for series in panel.series for y in series.y if y > 0 or _has_zero(panel)]
        heights += panels[0].y_range or ()
        heights += (level.y for panel in panels if panel.is_signed for level in panel.levels)
        keys = {series.label: curve_line(series.colour, look) for panel in panels for series in panel.series}
        marked = [each.label for panel in panels for each in panel.series if each.colour == current]
        marked *= len(marked) < len(keys)
        is_crowded = sum(len(panel.series) for panel in panels) > _MOST_WIDE

        def pens(label: str) -> Pens:
            both = keys[label], faint(keys[label])
            if label in marked:
                return tuple(line.pen(ratio * _MARKED_WIDTH) for line in both)
            return tuple(line.hairline(ratio) if is_crowded else line.pen(ratio) for line in both)

        wanted = {
            (place, series.label): (series, pens(series.label))
            for place, panel in enumerate(panels)
            for series in panel.series
        }
        kept = self._drawn = {key: each for key, each in self._drawn.items() if each[0] == wanted.get(key)}
        further: dict[str, Line] = {}
        room = len(kept) + _MOST_AT_ONCE
        for place, (plot, panel) in enumerate(zip(self.plots, panels, strict=True)):
            for item in [item for item in plot.items if not any(item in items for _, items in kept.values())]:
                plot.removeItem(item)
            if heights:  # an unseen line over all the panels' values gives them one scale
                span = _heights([min(heights), max(heights)], panel)
                plot.addItem(pg.PlotCurveItem(_scaled([panel.start] * 2, panel.log_x), span, pen=None))
            for series in panel.series:
                if (key := (place, series.label)) not in kept:
                    if len(kept) >= room:
                        continue
                    kept[key] = wanted[key], _items_of(series, panel, wanted[key][1])
                    for item in kept[key][1]:
                        plot.addItem(item)
                for item in kept[key][1]:
                    item.setZValue(times_continued(series, panel.series) + (series.label in marked) / 2)
            further |= _add_levels(plot, panel, look, ratio) | _add_phases(plot, panel, look)
            _add_marks(plot, panel, look, ratio)
            plot.getAxis("top").show_phases(panel.phases, has_row=any(each.phases for each in panels))
        if any(LOWER_BOUND in panel.remarks for panel in panels):
            further[LOWER_BOUND] = faint(curve_line(NEUTRAL, look))
        if any(SAMPLED in panel.remarks for panel in panels):
            further[SAMPLED] = curve_line(NEUTRAL, look)._replace(dashes=(0.2, 1.2), width=5)
        self.legend.show_keys(list((keys | further).items()), next(iter(marked), ""))
        self._unfinished = (panels, current) if len(kept) < len(wanted) else None
        self._soon.start()

    def _go_on(self) -> None:
        if self._unfinished:
            self.draw(*self._unfinished)
            return
        self.view.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.MinimalViewportUpdate)
        self.view.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.legend.fit()

    def _lay_out(self, panels: Sequence[Panel], look: Look) -> None:
        self.view.setBackground(look.base)
        while len(self.plots) > len(panels):
            self.view.removeItem(self.plots.pop())
        while len(self.plots) < len(panels):
            axes = {"left": Axis("left"), "bottom": LevelAxis(), "top": PhaseAxis()}
            self.plots.append(self.view.addPlot(0, len(self.plots), axisItems=axes, enableMenu=False))
        for plot, panel in zip(self.plots, panels, strict=True):
            plot.setRange(xRange=(0, 1), yRange=(0, 1))  # the old one could overflow as powers of ten
            for side, title, remark in (
                ("left", panel.y_label, " (log scale)" * panel.log_y),
                ("bottom", panel.x_label, " (log scale)" * panel.log_x),
            ):
                axis = plot.getAxis(side)
                axis.enableAutoSIPrefix(False)
                axis.setPen(look.disabled)
                axis.setTextPen(look.text)
                axis.set_title(title, remark, look.muted)
                axis.setStyle(maxTickLevel=1)
            plot.getAxis("left").setLogMode(not _has_zero(panel))
            plot.getAxis("left").is_signed = panel.log_y and panel.is_signed
            plot.getAxis("bottom").setLogMode(panel.log_x)
            plot.getAxis("top").setTextPen(look.muted)
            plot.getAxis("left").setGrid(60)
            plot.enableAutoRange()


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_NAME else f"{text[: _LONGEST_NAME - 1]}…"


def _scaled(values: ArrayLike, is_log: bool) -> NDArray[np.float64]:
    numbers = np.array(values, float)
    with np.errstate(divide="ignore", invalid="ignore"):  # a zero leaves a gap on a logarithmic axis
        return np.log10(numbers) if is_log else numbers


def _has_zero(panel: Panel) -> bool:
    """On its upright axis."""
    return panel.is_signed or not panel.log_y


def _heights(values: ArrayLike, panel: Panel) -> NDArray[np.float64]:
    return np.arcsinh(np.array(values, float)) if panel.log_y and panel.is_signed else _scaled(values, panel.log_y)


def _add_levels(plot: Any, panel: Panel, look: Look, ratio: float) -> dict[str, Line]:
    """Returns their keys."""
    keys = {level.label: level_line(level.colour, look) for level in panel.levels}
    for level in panel.levels:
        pen, y = keys[level.label].pen(ratio), float(_heights(level.y, panel))
        if level.since:
            plot.addItem(pg.PlotCurveItem(_scaled([level.since, panel.end], panel.log_x), [y, y], pen=pen))
        else:
            plot.addItem(pg.InfiniteLine(y, angle=0, pen=pen))
    return keys


def _add_phases(plot: Any, panel: Panel, look: Look) -> dict[str, Line]:
    """Returns their keys."""
    shaded = [phase for phase in panel.phases if phase.key]
    for start, end, *_ in shaded:
        region = pg.LinearRegionItem((start, end), brush=shading(look).pen(1).color(), pen=look.base, movable=False)
        region.setZValue(-1)
        plot.addItem(region, ignoreBounds=True)
    return {phase.key: shading(look) for phase in shaded}


def _add_marks(plot: Any, panel: Panel, look: Look, ratio: float) -> None:
    ground, pen = f"{look.base}d0", Line(look.disabled, (), 1).pen(ratio)  # a curve shows faintly through a label
    for place, (x, name) in enumerate(sorted(panel.marks)):
        anchors = [(side, -(place % _MARK_ROWS)) for side in (0, 1)]  # it takes the side with more room
        placing = {"position": 0.98, "color": look.muted, "fill": ground, "anchors": anchors}
        text = _cut(name).replace("{", "{{").replace("}", "}}")  # pyqtgraph formats it
        mark = pg.InfiniteLine(float(_scaled(x, panel.log_x)), pen=pen, label=text, labelOpts=placing)
        mark.setZValue(len(panel.series) + 1)
        plot.addItem(mark)


def _items_of(series: Series, panel: Panel, pens: Pens) -> list[Any]:
    x, y, items = _scaled(series.x, panel.log_x), np.array(series.y, float), []
    if series.spread:
        low, high = _heights(panel.reach(series, series.spread), panel)
        band = QGraphicsPathItem(pg.arrayToQPath(np.r_[x, x[::-1]], np.r_[low, high[::-1]]))
        tint = pens[0].color()
        tint.setAlpha(45)
        band.setBrush(tint)
        band.setPen(Qt.PenStyle.NoPen)
        items.append(band)
    if any(series.margins):
        ends = _heights(panel.reach(series, series.margins), panel).T.ravel()
        items.append(pg.PlotCurveItem(x.repeat(2), ends, pen=pg.mkPen(pens[0].color()), connect="pairs"))
    for stroke, pen in zip(series.strokes, pens, strict=True):
        if not np.isnan(stroke).all():
            curve = pg.PlotCurveItem(x, _heights(stroke, panel), pen=pen, antialias=True, connect="finite")
            # Segments, because Qt is far slower to stroke one wide, jagged path. But dashes would begin anew in each.
            curve.setSegmentedLineMode("on" if pen.widthF() > 1 and pen.style() == Qt.PenStyle.SolidLine else "off")
            items.append(curve)
    if series.marker:
        items.append(pg.ScatterPlotItem(x, _heights(y, panel), brush=pens[0].color(), pen=None))
    return items
