"""Charts, drawn with matplotlib's object API: they need no display, and matplotlib loads with the first one."""

from alcsviz.diagrams.plots.bars import Bar, BarPlot
from alcsviz.diagrams.plots.curves import curves_caption, curves_plot, stage_marks, training_plot
from alcsviz.diagrams.plots.dots import DotPanel, DotPlot, Dots
from alcsviz.diagrams.plots.lines import Level, LinePlot, Panel, Series
from alcsviz.diagrams.plots.rendering import FORMATS, render_plot
from alcsviz.diagrams.plots.room import Plot
from alcsviz.diagrams.plots.rows import RowPlot
from alcsviz.diagrams.plots.scores import score_caption, score_plot
from alcsviz.diagrams.plots.y_axis import spans_widely

__all__ = [
    "FORMATS",
    "Bar",
    "BarPlot",
    "DotPanel",
    "DotPlot",
    "Dots",
    "Level",
    "LinePlot",
    "Panel",
    "Plot",
    "RowPlot",
    "Series",
    "curves_caption",
    "curves_plot",
    "render_plot",
    "score_caption",
    "score_plot",
    "spans_widely",
    "stage_marks",
    "training_plot",
]
