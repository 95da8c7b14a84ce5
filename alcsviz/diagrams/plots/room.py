"""The room that a plot has, and how much of it text takes. Lengths are in ems of the plot's smallest text."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from alcsviz.text import legible

if TYPE_CHECKING:
    from matplotlib.figure import Figure

LINE = 1.25  # the height of a line of text


class PlotRoom(NamedTuple):
    fonts: tuple[str, ...]  # a later one supplies the characters that the earlier ones lack
    width: float
    height: float = math.inf  # the most
    is_filled: bool = False
    greyscale: bool = False

    def length(self, *texts: str) -> float:
        """Of the longest line."""
        return max((_length(line, self.fonts) for text in texts for line in text.split("\n")), default=0.0)

    def shortened(self, text: str, most: float) -> str:
        """On one line, and without its middle if it is too long."""
        short = text = one_line(text)
        kept = min(len(text) // 2, int(2 * most))
        while kept > 1 and (len(short) > 4 * most or self.length(short) > most):
            kept -= 1
            short = f"{text[:kept]}…{text[-kept:]}"
        return short

    def wrapped(self, text: str, most: float, lines: int = 4) -> str:
        done: list[str] = []
        for word in one_line(text).split():
            if done and (len(done) == lines or self.length(f"{done[-1]} {word}") <= most):
                done[-1] += f" {word}"
            else:
                done.append(word)
        return "\n".join(self.shortened(line, most) for line in done)


class Grid(NamedTuple):
    """Of the axes, each with its labels."""

    rows: int
    columns: int
    height: float  # of a row


class Plot(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def keys(self) -> Sequence[str]:
        """The legend's labels."""

    @property
    def usual_width(self) -> float: ...

    def grid(self, room: PlotRoom) -> Grid | None:
        """None if it cannot be read in so little room."""

    def draw(self, figure: "Figure", room: PlotRoom, grid: Grid) -> Mapping[str, Any]:
        """Returns what the legend shows for each key."""

    def annotate(self, figure: "Figure", room: PlotRoom) -> None:
        """Place the words that go by the final size of the axes."""


def row_height(room: PlotRoom, rows: int, least: float, usual: float) -> float | None:
    most = room.height / rows
    return None if most < least else most if room.is_filled else min(most, max(least, usual))


def text_height(*texts: str) -> float:
    """Of the tallest."""
    return LINE * max((len(text.splitlines()) for text in texts), default=0)


def one_line(text: str) -> str:
    """Without the control characters that would spoil an SVG."""
    return legible(text).replace("\n", " ")


@lru_cache(4096)
def _length(line: str, fonts: tuple[str, ...]) -> float:
    from matplotlib.font_manager import FontProperties
    from matplotlib.textpath import text_to_path

    return float(text_to_path.get_text_width_height_descent(line, FontProperties(family=fonts, size=1), False)[0])
