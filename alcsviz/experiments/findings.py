"""Sentences, tables and plots: what the terminal, the window and `summary.html` each show of an experiment."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from alcs.errors import InputError
from alcs.explain.measures import LIMITS, STEP_MEASURES, TRIALS_OF
from alcs.explain.views.graph import Graph
from alcs.knowledge.score import Margins
from alcs.wording import counted, listing
from alcsviz.diagrams.fitting import TooSmall
from alcsviz.diagrams.plots import FORMATS, Plot, render_plot
from alcsviz.diagrams.plots.wording import differing_noise, figure_text
from alcsviz.diagrams.presentation import Frame, Presentation
from alcsviz.diagrams.rendering import render
from alcsviz.experiments.outputs import PAGE
from alcsviz.experiments.plan import Setup
from alcsviz.experiments.repeating import Repeat
from alcsviz.experiments.results import Sample, margin_of, means_of
from alcsviz.formats.latex_tables import LatexColumn, LatexTable

_PHONE = Presentation(frame=Frame("a phone", 270), font_size=8)  # 360 pixels


class Table(NamedTuple):
    """For people to read."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    labels: int = 1  # how many of the first columns hold words and not numbers
    brief: bool = True  # whether it also belongs in a terminal or the window

    def cut(self, most: int) -> "Table":
        if len(self.rows) <= most:
            return self
        return self._replace(rows=self.rows[:most], note=f"{PAGE} has {len(self.rows) - most:,} more rows. {self.note}")

    @property
    def for_latex(self) -> LatexTable:
        columns = [LatexColumn(title, is_figure=at >= self.labels) for at, title in enumerate(self.header)]
        rows = [[re.sub(r"(?<=\d) ± ", "±", text) for text in row] for row in self.rows]
        return LatexTable(f"{self.title}.", self.note, columns, rows)


class CsvTable(NamedTuple):
    """For programs to read: a CSV file."""

    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]

    def records(self) -> list[dict[str, object]]:
        return [{key: x for key, x in zip(self.header, row, strict=True) if x is not None} for row in self.rows]


class CaptionedPlot(NamedTuple):
    name: str
    caption: str
    plot: Plot

    def drawn(self, presentation: Presentation) -> dict[str, bytes]:
        return render_plot(self.plot, FORMATS, presentation)

    def beside(self, presentation: Presentation) -> "CaptionedPlot":
        """With the caption that its picture needs."""
        return self

    def narrow(self) -> bytes | None:
        """As an SVG for a phone, if it can be read in so little room."""
        try:
            return render_plot(self.plot, ["svg"], _PHONE)["svg"]
        except InputError:
            return None


class CaptionedDiagram(NamedTuple):
    name: str
    caption: str
    graph: Graph

    def drawn(self, presentation: Presentation) -> dict[str, bytes]:
        try:
            return {format: render(self.graph, format, presentation) for format in FORMATS}
        except TooSmall as error:
            raise InputError(f"{error} Give a larger width, or leave the width out.") from None

    def beside(self, presentation: Presentation) -> "CaptionedDiagram":
        """Unless it is a figure, the picture itself says all."""
        return self if presentation.figure else self._replace(caption=f"{self.graph.title}.")

    def narrow(self) -> None:
        """It keeps its layout, and scrolls."""


@dataclass(frozen=True)
class Findings:
    title: str
    sentences: list[str]
    tables: list[Table]
    csv_tables: list[CsvTable]
    plots: Sequence[CaptionedPlot | CaptionedDiagram]
    latex: Mapping[str, Sequence[Table]] = field(default_factory=dict)  # the tables for a paper, by their file
    stale: Sequence[str] = ()  # the folder's files that could not be brought up to date
    answer: Sequence[str] = ()  # a few sentences that lead: what was run, and which set-up did best
    leading_plot: str = ""  # the name of one that belongs beside the first table
    repeat: Repeat | None = None

    @property
    def captions(self) -> str:
        return "\n".join(f"{each.name}\n{each.caption}\n" for each in self.plots)


def figure(value: float | None) -> str:
    """A number with about three significant digits."""
    if value is None:
        return "–"
    return f"{value:,.{sum(0 < abs(value) < limit for limit in (1, 10, 100))}f}".replace("-", "−")


def mean_and_sd(sample: Sample | None) -> str:
    if sample is None or sample.sd is None:
        return figure(sample and sample.mean)
    mean = figure(sample.mean)
    return f"{mean} ± {sample.sd:,.{len(mean.partition('.')[2])}f}"


def cell(name: str, samples: Mapping[str, Sample]) -> str:
    """One of a set-up's measures, for a table that also has the share of trials that arrive."""
    spread = "" if name in LIMITS else mean_and_sd(samples.get(name))
    return figure_text(name, means_of(samples), spread, margin_of(name, samples)) or "–"


def arrivals(name: str, samples: Mapping[str, Sample]) -> str:
    """For steps that are only a lower bound, the share of their trials that arrive."""
    score = TRIALS_OF[name].score(means_of(samples)) if name in STEP_MEASURES else None
    if not (score and score.fails):
        return ""
    margin = margin_of(TRIALS_OF[name].success, samples)
    return score._replace(margins=Margins(0, margin, 0) if margin else None).success_text


def lone_cell(name: str, samples: Mapping[str, Sample]) -> str:
    """For a table that does not have that share."""
    return f"{share} arrive; {cell(name, samples)}" if (share := arrivals(name, samples)) else cell(name, samples)


def runs_words(samples: Mapping[Setup, Mapping[str, Sample]]) -> str:
    """A sentence on what the means are taken over, with the noise where the set-ups' titles do not give it."""
    counts = {sample.runs for each in samples.values() for sample in each.values()} or {0}
    noises = [setup.noise for setup in samples]
    shared = [
        words for noise in noises[:1] for words in noise.overridden(dict.fromkeys(differing_noise(noises), 0)).words
    ]
    runs = f"{min(counts):,} to " * (len(counts) > 1) + counted(max(counts), "run")
    return f"Each mean is over {runs}" + (f", with {listing(shared)}." if shared else ".")
