"""The phases of a protocol on a plot: what follows exploration is shaded, and names stand above the axes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from alcs.explain.timeline import Phase
from alcs.wording import listing
from alcsviz.diagrams import palette
from alcsviz.diagrams.plots.looks import tone
from alcsviz.diagrams.plots.room import PlotRoom

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SHADE = 0.3  # the opacity of the shading
_NAMES_APART = 0.5  # ems


class Span(NamedTuple):
    start: float
    end: float
    name: str
    key: str = ""  # in the legend. Only a phase that has one is shaded


def spans_of(phases: Sequence[Phase], whose: str = "") -> list[Span]:
    """Nothing if training only explores. The legend names the shaded phases, since some are too short for a name."""
    closing = list(dict.fromkeys(phase.name for phase in phases if phase.after_exploration))
    key = f"after exploration{whose and ', for '}{whose}: {listing(closing)}" if closing else ""
    return [Span(each.start, each.end, each.name, key * each.after_exploration) for each in phases if closing]


def phases_words(spans: Sequence[Span]) -> str:
    """A sentence for a caption, or nothing."""
    names = listing(dict.fromkeys(span.name for span in spans if span.key)) if spans else ""
    return names and (
        f"Shading marks what follows exploration: {names}. A drop where it begins need not mean that more was learnt."
    )


def shade_phases(axes: "Axes", spans: Sequence[Span], greyscale: bool) -> dict[str, Any]:
    """Returns what the legend shows for each key."""
    look: dict[str, Any] = {"color": tone(palette.FAINT, greyscale), "alpha": SHADE, "lw": 0, "zorder": 0.3}
    for span, following in pairwise(spans):
        if span.key and following.key:
            axes.axvline(span.end, color=tone(palette.PAPER, greyscale), lw=0.8, zorder=0.4)
    return {span.key: axes.axvspan(span.start, span.end, **look) for span in spans if span.key}


def name_phases(axes: "Axes", spans: Sequence[Span], room: PlotRoom, em: float) -> None:
    """Each that is wide enough for its name."""
    look: dict[str, Any] = {"ha": "center", "va": "baseline", "color": tone(palette.MUTED, room.greyscale)}
    for start, end, name, _ in spans:
        left, right = axes.transData.transform([(start, 1), (end, 1)])[:, 0]
        if (right - left) / em >= room.length(name) + _NAMES_APART:
            axes.annotate(name, ((start + end) / 2, 1), (0, 0.4), ("data", "axes fraction"), "offset fontsize", **look)
