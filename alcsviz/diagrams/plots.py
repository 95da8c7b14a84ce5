"""Charts, drawn with matplotlib's object API: they need no display, and matplotlib loads with the first one."""

import io
import math
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from alcs.errors import InputError, pick
from alcs.explain.measures import MEASURES, TRAINED
from alcs.knowledge.run import Run
from alcs.knowledge.stages import Stage
from alcs.wording import percent
from alcsviz.diagrams import palette
from alcsviz.text import legible

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

FORMATS = ("svg", "png", "pdf")
_GROUPS_A_ROW = 24
_FEWEST_BARS = 5  # a plot has room for this many, or a lone bar would fill it
_LOG_RATIO = 8  # values that span more than this get a logarithmic axis, where one is allowed
_DASHES = ("--", ":", "-.")
_HATCHES = ("", "////", "....")
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # a $ in a name is a dollar
    "font.size": 9,
    "text.color": palette.INK,
    "axes.labelcolor": palette.INK,
    "axes.edgecolor": palette.FAINT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.titlesize": 10,
    "grid.color": palette.FAINT,
    "grid.alpha": 0.4,
    "hatch.color": palette.PAPER,
    "xtick.color": palette.MUTED,
    "ytick.color": palette.MUTED,
    "xtick.labelcolor": palette.INK,
    "legend.frameon": False,
    "figure.titlesize": 11,
    "figure.titleweight": "bold",
    "svg.hashsalt": "alcsviz",  # the same bytes every time
    "pdf.fonttype": 42,  # publishers refuse the default, Type 3
}
_UNDATED: dict[str, dict[str, None]] = {
    "svg": dict.fromkeys(("Date", "Creator", "Format", "Type")),
    "pdf": {"CreationDate": None},
    "png": {},
}
_STYLE_LOCK = threading.Lock()  # matplotlib's settings are global


class Series(NamedTuple):
    label: str  # empty to stay out of the legend
    x: Sequence[float]
    y: Sequence[float]
    colour: int = 0  # a place in the palette
    spread: Sequence[float] = ()  # shaded above and below
    line: bool = True
    marker: str = ""  # as matplotlib names them
    note: str = ""  # written at its end


class Level(NamedTuple):
    """A horizontal line to compare with."""

    label: str
    y: float
    colour: int
    dashed: bool = True
    since: float = 0  # the x from which it holds, if it does not span the panel


class Panel(NamedTuple):
    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    levels: Sequence[Level] = ()
    x_ticks: Sequence[str] = ()  # the names of x = 0, 1, ...
    log_x: bool = False
    wide_y: bool = False  # whether y may be logarithmic
    marks: Sequence[tuple[float, str]] = ()  # upright lines, each with a name for what begins there

    @property
    def end(self) -> float:
        return max(each.x[-1] for each in self.series)


class Bar(NamedTuple):
    group: str
    series: str
    mean: float
    sd: float | None = None
    part: float | None = None  # drawn solid, and the rest of the bar pale
    published: tuple[float, float] | None = None  # a mean and a deviation to set beside it
    note: str = ""  # written above it


def curves_plot(runs: Sequence[Run], name: str, format: str = "svg", heading: str = "") -> bytes:
    """One measure over the course of training: a line for each run that recorded it, a panel for each unit of time."""
    label = MEASURES[name].label if name in MEASURES else name.replace("_", " ").capitalize()
    by_unit: dict[str, list[Series]] = {}
    for colour, run in enumerate(runs):
        title = "" if len(runs) == 1 else run.name or f"{run.title} on {run.maze.title}, seed {run.seed}"
        for curve in run.curves:
            if curve.name == name and curve.x:
                series = Series(title, curve.x, curve.y, colour, marker="o" if len(curve.x) == 1 else "")
                by_unit.setdefault(run.progress.unit, []).append(series)
    if not by_unit:
        raise InputError(f"There is no curve of {name} to plot.")
    marks = stage_marks(runs[0].stages) if len(runs) == 1 else []
    title = _remark(runs[0], name) if len(runs) == 1 else ""
    panels = [
        Panel(title, f"{unit}s".capitalize(), label, each, wide_y=name == "steps", marks=marks)
        for unit, each in by_unit.items()
    ]
    return line_plot(heading, panels, format)


def _remark(run: Run, name: str) -> str:
    """What the curve alone would let a reader get wrong."""
    if run.is_altered:
        return "Before the agent was filtered or edited"
    score = TRAINED.score(run.measures)
    if name == TRAINED.steps and score and score.fails:
        return f"In the end {percent(score.success)} arrive; the rest count as {score.limit:,} steps"
    return ""


def stage_marks(stages: Sequence[Stage]) -> list[tuple[float, str]]:
    """Where each stretch of training begins, if there are several."""
    marks, at = [], 0
    for stage in stages:
        if stage.place:
            marks.append((float(at), stage.place))
            at += stage.done
    return marks if len(marks) > 1 else []


def line_plot(title: str, panels: Sequence[Panel], format: str = "png") -> bytes:
    """Panels in a grid, with one legend for all."""
    columns = len(panels) if len(panels) <= 3 else 2 if len(panels) == 4 else 3 if len(panels) <= 9 else 4
    rows = math.ceil(len(panels) / columns)
    width, height = {1: (6.4, 3.2), 2: (9.6, 3.4)}.get(columns, (11.5, 2.7))
    with _figure(width, height * rows + 0.5) as figure:
        legend: dict[str, Any] = {}
        for number, panel in enumerate(panels, 1):
            legend |= _draw_panel(figure.add_subplot(rows, columns, number), panel)
        return _finish(figure, title, legend, format)


def bar_plot(
    title: str, y_label: str, bars: Sequence[Bar], series: Sequence[str], format: str = "png", *, wide_y: bool = False
) -> bytes:
    """Bars in groups. A series' colour is its place in `series`, which may name some that have no bar here."""
    groups = list(dict.fromkeys(bar.group for bar in bars))
    shown = [name for name in series if any(bar.series == name for bar in bars)]
    rows = math.ceil(len(groups) / max(1, min(_GROUPS_A_ROW, 3 * _GROUPS_A_ROW // len(shown))))
    across = math.ceil(len(groups) / rows)
    width = min(12.5, max(6.4, 1.5 + across * (0.2 + 0.2 * len(shown))))
    with _figure(width, 3.3 * rows + 0.9) as figure:
        legend: dict[str, Any] = {}
        for row, (axes,) in enumerate(figure.subplots(rows, sharey=True, squeeze=False)):
            here = groups[row * across : (row + 1) * across]
            for place, name in enumerate(shown):
                own = [bar for bar in bars if bar.series == name and bar.group in here]
                x = np.array([here.index(bar.group) for bar in own]) + 0.84 * ((place + 0.5) / len(shown) - 0.5)
                legend |= _draw_bars(axes, x, 0.84 / len(shown), own, series.index(name))
            labels = [_plain(group, 32) for group in here]
            slanted = max(map(len, labels)) * 0.075 > (width - 1) / across
            slant = {"rotation": 40, "ha": "right", "rotation_mode": "anchor"} if slanted else {}
            axes.set_xticks(range(len(here)), labels, **slant)
            margin = max(0.6, (_FEWEST_BARS / len(shown) - across + 1) / 2)
            axes.set_xlim(-margin, across - 1 + margin)
            _label_y(axes, y_label, [bar.mean for bar in bars] if wide_y else [])
        if any(bar.note for bar in bars):
            axes.margins(y=0.35)
        if axes.get_yscale() == "log":
            axes.set_ylim(bottom=min(1, min(bar.mean for bar in bars) / 2))
        else:
            axes.set_ylim(bottom=0)
        return _finish(figure, title, dict(sorted(legend.items(), key=lambda each: each[0] not in shown)), format)


def _draw_bars(axes: "Axes", x: Any, width: float, bars: Sequence[Bar], colour: int) -> dict[str, Any]:
    if not bars:
        return {}
    style: dict[str, Any] = {"color": _colour(colour), "hatch": _HATCHES[colour // len(palette.SERIES) % len(_HATCHES)]}
    means = [bar.mean for bar in bars]
    if any(bar.part is not None for bar in bars):
        axes.bar(x, means, width, alpha=0.4, **style)
    legend = {bars[0].series: axes.bar(x, [bar.mean if bar.part is None else bar.part for bar in bars], width, **style)}
    beside = [(at, *bar.published) for at, bar in zip(x, bars, strict=True) if bar.published]
    shift = width / 5 if beside else 0
    axes.errorbar(x - shift, means, [bar.sd or 0 for bar in bars], fmt="none", ecolor=palette.INK, elinewidth=0.8)
    for at, bar in zip(x, bars, strict=True):
        if bar.note:
            place = {"xytext": (0, 4), "textcoords": "offset points", "ha": "center", "va": "bottom"}
            top = max(bar.mean + (bar.sd or 0), sum(bar.published or ()))
            axes.annotate(bar.note, (at, top), rotation=90, size=7, **place)  # type: ignore[arg-type]
    if not beside:
        return legend
    at, mean, sd = np.transpose(beside)
    marks = axes.errorbar(at + shift, mean, sd, fmt="D", ms=3.2, mfc=palette.PAPER, color=palette.INK, elinewidth=0.5)
    return {**legend, "published": marks}


def _draw_panel(axes: "Axes", panel: Panel) -> dict[str, Any]:
    legend: dict[str, Any] = {}
    for each in panel.series:
        dashes = ("-", *_DASHES)[each.colour // len(palette.SERIES) % (len(_DASHES) + 1)] if each.line else "none"
        style: dict[str, Any] = {"color": _colour(each.colour), "marker": each.marker, "ms": 4.5, "lw": 1.4}
        (legend[each.label],) = axes.plot(each.x, each.y, linestyle=dashes, **style)
        if each.note:
            text = each.note.replace(" ", "\n")
            place: dict[str, Any] = {"xytext": (5, 0), "textcoords": "offset points", "va": "center"}
            axes.annotate(text, (each.x[-1], each.y[-1]), color=style["color"], size=8, **place)
        if len(each.spread):
            low = np.maximum(np.subtract(each.y, each.spread), 0)
            axes.fill_between(each.x, low, np.add(each.y, each.spread), color=style["color"], alpha=0.15, lw=0)
    for label, y, colour, dashed, since in panel.levels:
        style = {"color": _colour(colour), "lw": 1.1, "linestyle": "--" if dashed else "-", "zorder": 1.5}
        legend[label] = axes.plot([since, panel.end], [y, y], **style)[0] if since else axes.axhline(y, **style)
    for x, name in panel.marks:
        axes.axvline(x, color=palette.MUTED, lw=0.7, linestyle=":")
        place = {"xycoords": ("data", "axes fraction"), "xytext": (3, -2), "textcoords": "offset points", "va": "top"}
        axes.annotate(_plain(name, 36), (x, 1), rotation=90, color=palette.MUTED, size=8, **place)
    axes.set_title(_plain(panel.title, 60))
    axes.set_xlabel(_plain(panel.x_label))
    if panel.log_x:
        axes.set_xscale("log")
        axes.xaxis.set_minor_formatter("")
    if panel.x_ticks:
        every = math.ceil(sum(len(tick) + 2 for tick in panel.x_ticks) / 40)
        axes.set_xticks(range(0, len(panel.x_ticks), every), panel.x_ticks[::every])
    else:
        axes.xaxis.set_major_formatter("{x:,.10g}")
        if not panel.log_x:
            axes.locator_params("x", nbins=5, integer=True)
    _label_y(axes, panel.y_label, [y for each in panel.series for y in each.y] if panel.wide_y else [])
    legend.pop("", None)
    return legend


def _label_y(axes: "Axes", label: str, values: Sequence[float]) -> None:
    from matplotlib.ticker import LogLocator

    if values and 0 < min(values) < max(values) / _LOG_RATIO:
        axes.set_yscale("log")
        axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axes.yaxis.set_minor_formatter("")
        label += " (log scale)"
    axes.yaxis.set_major_formatter("{x:,.6g}")
    axes.set_ylabel(_plain(label))


def _colour(place: int) -> str:
    return palette.SERIES[place % len(palette.SERIES)]


def _plain(text: str, most: int = 110) -> str:
    """On one line, short enough to fit, and without the control characters that would spoil an SVG."""
    text = legible(text).replace("\n", " ")
    return text if len(text) <= most else f"{text[: most // 2]}…{text[1 - most // 2 :]}"


@contextmanager
def _figure(width: float, height: float) -> Iterator["Figure"]:
    from matplotlib import style
    from matplotlib.figure import Figure

    with _STYLE_LOCK, style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        yield Figure((width, height), layout="constrained")


def _finish(figure: "Figure", title: str, legend: dict[str, Any], format: str) -> bytes:
    format = pick("format of a plot", format, FORMATS)
    width, height = figure.get_size_inches()
    if title:
        figure.suptitle(_plain(title), wrap=True)
    if legend:
        labels = [_plain(label, 90) for label in legend]
        columns = max(1, min(len(labels), int(width / (0.7 + 0.068 * max(map(len, labels))))))
        figure.set_figheight(height + 0.2 * (math.ceil(len(labels) / columns) - 1))
        box = figure.legend(legend.values(), ["."] * len(labels), loc="outside lower center", ncols=columns)
        for text, label in zip(box.get_texts(), labels, strict=True):
            text.set_text(label)  # only now, or matplotlib would drop one that begins with _
    data = io.BytesIO()
    figure.savefig(data, format=format, dpi=130, metadata=_UNDATED[format])
    return data.getvalue()
