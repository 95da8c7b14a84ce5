"""The rules as a table. Each kind lists its columns once, for the window, the report, CSV and GraphML."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from alcs.knowledge.details import Field, Section
from alcs.knowledge.stages import Value


class Column(NamedTuple):
    """One of those that a kind adds to a rule's number, condition and actions."""

    name: str  # in files and in searches
    value: Callable[[Any], Value]  # as files hold it
    title: str = ""  # a column without one is only for files
    meaning: str = ""
    form: str = ""  # how a figure is rounded for people
    text: Callable[[Any], str] | None = None  # for people, where it is no figure
    order: Callable[[Any], float] | None = None  # to sort by, where it is no figure
    is_condition: bool = False  # it says when the rule applies
    graph_name: str = ""  # in GraphML, where `name` would be taken for an edge's own end
    tests_key: str = ""  # how to read it, if it is a list of tests such as "1:N=wall". A search can name each

    def shown(self, rule: Any) -> str:
        return self.text(rule) if self.text else format(self.value(rule), self.form)

    def key(self, rule: Any) -> float:
        return self.order(rule) if self.order else float(self.value(rule))

    def field(self, rule: Any) -> Field:
        section = Section.STANDING if self.form else Section.SAYS
        return Field(self.name, self.value(rule), self.title, self.shown(rule), self.meaning, section)


class Tag(NamedTuple):
    """A quality that some rules have."""

    title: str  # for all of them
    word: str  # for one
    applies: Callable[[Any], bool]


def stored(*names: str) -> tuple[Column, ...]:
    """Fields of the rule that only files hold."""
    return tuple(Column(name, attrgetter(name)) for name in names)


def figure_column(name: str, form: str, meaning: str) -> Column:
    return Column(name, attrgetter(name), name.capitalize(), meaning, form)


COUNTS = (
    figure_column("experience", ",d", "How often the rule was tried."),
    figure_column("numerosity", ",d", "How many copies of the rule the population holds."),
)
