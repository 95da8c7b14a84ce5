"""Lines in a grid of panels, with one legend for all."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcsviz.diagrams import palette
from alcsviz.diagrams.plots import y_axis
from alcsviz.diagrams.plots.log_axis import log_ticks
from alcsviz.diagrams.plots.looks import line_look, tone
from alcsviz.diagrams.plots.phases import Span, name_phases, shade_phases
from alcsviz.diagrams.plots.room import LINE, Grid, PlotRoom, one_line, row_height, text_height

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

BAND_FLOOR = 0.5  # of the lowest mean: a band stops here, which keeps it on a logarithmic axis
LOWER_BOUND = "faint line: a lower bound, since trials fail"
SAMPLED = "whiskers: the 95% interval of a sampled score"
FAINT_ALPHA, FAINT_WIDTH = 0.65, 0.625  # of such a line, as shares of the usual
LEAST, _EASY = (9.0, 5.5), 15.0  # in ems, inside the axes: the least width and height, and a width that reads easily
X_AXIS = 4.0  # its height, with its numbers and its label
_MARKERS_A_LINE = 6


class Series(NamedTuple):
    label: str  # empty to stay out of the legend
    x: Sequence[float]
    y: Sequence[float]
    colour: int = 0  # a place in the palette
    spread: Sequence[float] = ()  # shaded above and below
    line: bool = True
    marker: str = ""  # as matplotlib names them
    note: str = ""  # written beside the panel, level with its end
    bounded: Sequence[bool] = ()  # where y is only a lower bound
    floor: float = 0  # the least value of any run, below which the shading would mislead
    ceiling: float = math.inf  # and the most
    margins: Sequence[float] = ()  # where y is sampled, half the width of its 95% interval

    @property
    def strokes(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """`y` where the line is firm, and where it is faint: on either side of a lower bound. NaN elsewhere."""
        y, bounded = np.array(self.y, float), np.array(self.bounded or [False] * len(self.y))
        near = bounded | np.r_[bounded[1:], False] | np.r_[False, bounded[:-1]]
        return np.where(bounded, np.nan, y), np.where(near, y, np.nan)


class Level(NamedTuple):
    """A horizontal line to compare with."""

    label: str
    y: float
    colour: int
    dashed: bool = True
    since: float = 0  # the x from which it holds, if it does not span the panel
    until: float = 0  # and that up to which it holds


class Panel(NamedTuple):
    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    levels: Sequence[Level] = ()
    x_ticks: Sequence[str] = ()  # the names of x = 0, 1, ...
    log_x: bool = False
    log_y: bool = False
    marks: Sequence[tuple[float, str]] = ()  # upright lines, each with a name for what begins there
    phases: Sequence[Span] = ()
    y_range: tuple[float, float] | None = None  # that the values can have; the axis shows all of it
    is_signed: bool = False  # so that `log_y` must run through 0, as asinh does

    @property
    def start(self) -> float:
        return min(each.x[0] for each in self.series)

    @property
    def end(self) -> float:
        return max(each.x[-1] for each in self.series)

    @property
    def remarks(self) -> list[str]:
        """The legend's entries that name no line."""
        is_bounded = any(any(each.bounded) for each in self.series)
        is_sampled = any(any(each.margins) for each in self.series)
        phases = dict.fromkeys(each.key for each in self.phases if each.key)
        return [*[LOWER_BOUND] * is_bounded, *[SAMPLED] * is_sampled, *phases]

    def reach(self, series: Series, spread: Sequence[float]) -> NDArray[np.float64]:
        """So far below and above the line, but only where its values can lie."""
        least = BAND_FLOOR * min((y for y in series.y if y > 0), default=0) if self.log_y else 0
        lowest, highest = self.y_range or (series.floor or least, series.ceiling)
        return np.asarray(np.clip([np.subtract(series.y, spread), np.add(series.y, spread)], lowest, highest))

    @property
    def notes(self) -> list[tuple[str, Series]]:
        """From the lowest up. A few take two lines each, which leaves more width to the curves."""
        noted = sorted((each for each in self.series if each.note), key=lambda each: each.y[-1])
        return [("\n".join(each.note.rsplit(" ", 1)) if len(noted) <= 3 else each.note, each) for each in noted]


class LinePlot(NamedTuple):
    """The panels have the same `y_label`. If only some have `log_y`, their titles say so."""

    title: str
    panels: Sequence[Panel]
    share_y: bool = False

    @property
    def keys(self) -> list[str]:
        series = (each.label for panel in self.panels for each in panel.series if each.label)
        remarks = (each for panel in self.panels for each in panel.remarks)
        return list(dict.fromkeys((*series, *self._levels, *remarks)))

    @property
    def _usual_columns(self) -> int:
        count = len(self.panels)
        return count if count <= 3 else 2 if count == 4 else 3 if count <= 9 else 4

    @property
    def usual_width(self) -> float:
        return {1: 51.2, 2: 76.8, 3: 92}.get(self._usual_columns, 104)

    def _inner_width(self, room: PlotRoom, columns: int) -> float:
        notes = room.length(*(note for panel in self.panels for note, _ in panel.notes))
        return (room.width - LINE) / columns - (y_axis.WIDTH - LINE) - notes

    def _titles(self, room: PlotRoom, columns: int) -> list[str]:
        titles = (panel.title + " (log scale)" * (panel.log_y and not self._is_log) for panel in self.panels)
        return [room.wrapped(title, self._inner_width(room, columns) + 1, lines=6) for title in titles]

    @property
    def _is_log(self) -> bool:
        return all(panel.log_y for panel in self.panels)

    def _margin(self, room: PlotRoom, columns: int) -> float:
        """What a row's height holds besides the inside of its axes."""
        return X_AXIS + 1.2 * text_height(*self._titles(room, columns)) + LINE * self._has_phases

    @property
    def _has_phases(self) -> bool:
        return any(panel.phases for panel in self.panels)

    def grid(self, room: PlotRoom) -> Grid | None:
        """The usual columns or, in less width, fewer; or more, if the rows would be too many."""
        possible = [n for n in range(1, len(self.panels) + 1) if self._inner_width(room, n) >= LEAST[0]]
        easy = [n for n in possible[: self._usual_columns] if self._inner_width(room, n) >= _EASY]
        notes = max(sum(text_height(note) for note, _ in panel.notes) for panel in self.panels)
        for columns in possible[max(easy, default=1) - 1 :]:
            rows, margin = math.ceil(len(self.panels) / columns), self._margin(room, columns)
            usual = min(max(0.55 * self._inner_width(room, columns), 10), 22)
            if height := row_height(room, rows, margin + max(LEAST[1], notes), margin + usual):
                return Grid(rows, columns, height)
        return None

    def draw(self, figure: "Figure", room: PlotRoom, grid: Grid) -> dict[str, Any]:
        width, height = self._inner_width(room, grid.columns), grid.height - self._margin(room, grid.columns)
        cells, first = figure.add_gridspec(grid.rows, grid.columns), self.panels[0]
        shown: dict[str, Any] = {}
        for number, (panel, title) in enumerate(zip(self.panels, self._titles(room, grid.columns), strict=True)):
            axes = figure.add_subplot(cells[number], sharey=figure.axes[0] if self.share_y and number else None)
            set_title(axes, title, self._has_phases)
            shown |= self.draw_lines(axes, panel, room.greyscale)
            set_x_axis(axes, panel, room, width)
        for axes, panel in zip(figure.axes, self.panels, strict=True):
            set_y_scale(axes, panel)
            y_axis.set_ticks(axes, height)
        y_axis.set_label(figure, room, first.y_label, self._is_log, height + 2 + grid.height * (grid.rows - 1))
        return shown

    def draw_lines(self, axes: "Axes", panel: Panel, greyscale: bool) -> dict[str, Any]:
        shown = shade_phases(axes, panel.phases, greyscale)
        named = {each.label for other in self.panels for each in other.series} - {""}
        has_others = bool(named) and len(named) + len(self._levels) > 1
        last = max((each.colour for other in self.panels for each in other.series), default=0)
        for each in panel.series:
            look = line_look(each.colour, greyscale)
            if each.marker and not (greyscale and each.line):
                look["marker"] = each.marker
            elif not each.marker:
                look["markevery"] = _spaced(each, panel.log_x) if has_others else []
            look |= {} if each.line else {"linestyle": "none"}
            look["zorder"], (firm, faint) = 2 + times_continued(each, panel.series) / 100, each.strokes
            (shown[each.label],) = axes.plot(each.x, firm, **look)
            if any(each.bounded):
                thin = {"alpha": FAINT_ALPHA, "lw": FAINT_WIDTH * shown[each.label].get_linewidth()}
                axes.plot(each.x, faint, **look | thin)
                (shown[LOWER_BOUND],) = axes.plot([], [], color=tone(palette.INK, greyscale), **thin)
            if len(each.spread):
                axes.fill_between(each.x, *panel.reach(each, each.spread), color=look["color"], alpha=0.15, lw=0)
            if any(each.margins):
                axes.vlines(each.x, *panel.reach(each, each.margins), color=look["color"], lw=0.7)
                (shown[SAMPLED],) = axes.plot([], [], "|", ms=9, color=tone(palette.INK, greyscale))
        if panel.y_range:
            spare = 0.05 * (panel.y_range[1] - panel.y_range[0])
            axes.set_ylim(panel.y_range[0] - spare, panel.y_range[1] + spare)
        for label, y, colour, dashed, since, until in panel.levels:
            look = line_look(last + 1 + self._levels.index(label) if greyscale else colour, greyscale)
            look |= {"lw": 1.3 * axes.spines["left"].get_linewidth(), "zorder": 1.5}
            look |= {} if greyscale else {"linestyle": "--" if dashed else "-"}
            if since or until:
                (shown[label],) = axes.plot([since or panel.start, until or panel.end], [y, y], **look)
            else:
                shown[label] = axes.axhline(y, clip_on=False, **look)
        for x, _ in panel.marks:
            axes.axvline(x, color=tone(palette.MUTED, greyscale), lw=0.7, linestyle=":")
        for note, each in panel.notes:
            place: dict[str, Any] = {"xytext": (0.6, 0), "textcoords": "offset fontsize", "va": "center"}
            place |= {"xycoords": ("axes fraction", "data"), "color": shown[each.label].get_color()}
            axes.annotate(note, (1, each.y[-1]), **place)
        return shown

    @property
    def _levels(self) -> list[str]:
        return list(dict.fromkeys(each.label for panel in self.panels for each in panel.levels))

    def annotate(self, figure: "Figure", room: PlotRoom) -> None:
        em = figure.bbox.width / room.width
        for axes, panel in zip(figure.axes, self.panels, strict=True):
            _part_notes(axes, em)
            _name_marks(axes, panel, room, em)
            name_phases(axes, panel.phases, room, em)


def times_continued(series: Series, others: Sequence[Series]) -> int:
    """How many of the others begin with all its points and go on. It is drawn over them, or they would hide it."""
    count = len(series.y)
    return sum(len(other.y) > count and np.array_equal(other.y[:count], series.y) for other in others)


def _spaced(series: Series, log_x: bool) -> list[int]:
    """The points that get a marker in greyscale. Each series has them elsewhere, so that none hides another's."""
    x = np.log1p(series.x) if log_x else np.asarray(series.x)
    shares = (np.arange(_MARKERS_A_LINE) + (0.3 + 0.382 * series.colour) % 1) / _MARKERS_A_LINE
    return sorted(set(np.searchsorted(x, x[0] + shares * (x[-1] - x[0])).tolist()))


def set_y_scale(axes: "Axes", panel: Panel) -> None:
    if panel.log_y and panel.is_signed:
        axes.set_yscale("asinh")
        axes.autoscale(axis="y")
    elif panel.log_y:
        axes.set_yscale("log", nonpositive="mask")  # a zero leaves a gap


def set_title(axes: "Axes", title: str, has_phases: bool) -> None:
    """The names of phases get a line of their own under it."""
    size = float(axes.title.get_fontsize())
    axes.set_title(title, pad=(0.45 + LINE * has_phases) * size)
    if has_phases:  # the layout keeps room for this unseen marker, and the names are placed afterwards
        axes.plot([0.5], [1], "|", ms=2 * LINE * size, alpha=0, clip_on=False, transform=axes.transAxes)


def set_x_axis(axes: "Axes", panel: Panel, room: PlotRoom, width: float) -> None:
    from matplotlib.ticker import MaxNLocator, NullLocator

    axes.set_xlabel(room.wrapped(panel.x_label + " (log scale)" * panel.log_x, width + 2, lines=2))
    if panel.x_ticks:
        names = [room.shortened(one_line(tick), width / 2) for tick in panel.x_ticks]
        every = math.ceil(len(names) * (room.length(*names) + 0.8) / width)
        axes.set_xticks(range(0, len(names), every), names[::every])
        return
    if panel.log_x:
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
        ticks = log_ticks(*axes.get_xlim(), width / (room.length("1,000") + 1.2))
        axes.set_xticks(list(ticks), list(ticks.values()))
        return
    most = min(6, int(width / (room.length(f"{panel.end:,.0f}") + 1.2)))
    axes.xaxis.set_major_locator(MaxNLocator(max(1, most), steps=[1, 2, 2.5, 5, 10], integer=True))
    axes.xaxis.set_major_formatter("{x:,.10g}")


def _part_notes(axes: "Axes", em: float) -> None:
    """Move those that would overlap upwards, then downwards from the top of the axes."""
    notes: list[Any] = list(axes.texts)
    step = text_height(*(note.get_text() for note in notes)) * em
    wanted = [axes.transData.transform(note.xy)[1] for note in notes]
    steps = step * np.arange(len(notes))
    lowest = np.maximum.accumulate(np.maximum(wanted - steps, axes.bbox.y0 + step / 2))
    for note, old, new in zip(
        notes, wanted, np.minimum(lowest, axes.bbox.y1 - step * (len(notes) - 0.5)) + steps, strict=True
    ):
        note.set_y((new - old) / em)


def _name_marks(axes: "Axes", panel: Panel, room: PlotRoom, em: float) -> None:
    """At the top or the bottom, whichever the curves leave free. A name that would overlap the next is left out."""
    places = [axes.transData.transform((x, 1))[0] for x, _ in panel.marks]
    ground = {"facecolor": tone(palette.PAPER, room.greyscale), "alpha": 0.8, "lw": 0, "pad": 0}
    look: dict[str, Any] = {"rotation": 90, "color": tone(palette.MUTED, room.greyscale), "bbox": ground}
    for (x, name), at, following in zip(panel.marks, places, [*places[1:], math.inf], strict=False):
        if following - at > LINE * em:
            curves = float(np.mean([np.interp(x, each.x, each.y) for each in panel.series]))
            is_high = axes.transData.transform((x, curves))[1] > axes.bbox.y0 + axes.bbox.height / 2
            shift = 0.3 if axes.bbox.x1 - at > 1.5 * em else -1.3, 0.2 if is_high else -0.2
            text, end = room.shortened(name, axes.bbox.height / em - 0.5), "bottom" if is_high else "top"
            axes.annotate(
                text, (x, 0 if is_high else 1), shift, ("data", "axes fraction"), "offset fontsize", va=end, **look
            )
