"""What a user asks of an export, and which formats and options go with what."""

from dataclasses import dataclass, field
from typing import NamedTuple

from alcs.explain.selection import Selection
from alcs.kinds.automaton.translation import can_translate
from alcs.kinds.views import question_of, views_for
from alcs.knowledge.run import Run
from alcs.systems.rewinding import Report, quietly
from alcsviz.diagrams.presentation import USUAL, Presentation

STYLES = ("illustrated", "plain")
PICTURES = ("svg", "pdf", "png")
_OF_EVERY_VIEW = (*PICTURES, "dot", "graphml", "xml", "xml.gz", "csv", "tex", "html")
TIMELINE = "timeline"
FORMATS = (*_OF_EVERY_VIEW, "gif")
DIFF_FORMATS = (*PICTURES, "gif")  # of two agents side by side
TRANSLATIONS = ("classifiers", "chains")  # of an automaton
TABLES = {  # what a request may name besides the views, with the question that each answers
    TIMELINE: "How did its policy change while it learnt?",
    "curves": "How did it do in the course of training?",
    "classifiers": "What is the automaton as classifiers with a register?",
    "chains": "What is the automaton as chains of classifiers?",
}


@dataclass(frozen=True)
class Request:
    view: str | None = None  # without one, a picture shows the chosen rules or else the policy
    selection: Selection = field(default_factory=Selection)
    style: str | None = None  # by default plain for DOT, and illustrated for pictures
    presentation: Presentation = USUAL
    seed: int = 0  # of a trial's slips and random moves
    latex_caption: bool = False  # with the characters that LaTeX would misread escaped
    report: Report = field(default=quietly, compare=False)  # the progress of training again, for its timeline


class Export(NamedTuple):
    content: bytes | Run  # for XML, the run that is to be written, since that may be too large to hold as text
    caption: str = ""  # of a figure


def choices_for(run: Run) -> dict[str, str]:
    """The views and tables that apply to the run, with the question that each answers."""
    tables = (
        [TIMELINE] * bool(run.has_learnt and run.task.grid)
        + ["curves"] * bool(run.curves)
        + [*TRANSLATIONS] * can_translate(run)
    )
    return {name: question_of(name, run.task.domain.terms) for name in views_for(run)} | {
        name: TABLES[name] for name in tables
    }


def formats_for(view: str) -> tuple[str, ...]:
    """The commonest first."""
    if view == TIMELINE:
        return ("gif",)
    if view in TABLES:
        return (*PICTURES, "csv") if view == "curves" else ("csv", "tex")
    return FORMATS if view == "trial" else _OF_EVERY_VIEW


def has_style(view: str | None, format: str) -> bool:
    return view not in TABLES and format in (*PICTURES, "dot")


def has_presentation(format: str) -> bool:
    return format in (*PICTURES, "dot", "gif")
