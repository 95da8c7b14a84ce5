"""The values that a task lacks. Conditions leave out one that they all treat like a value which it has."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from alcs.knowledge.run import Run
from alcs.task.task import Task
from alcsviz.formats.run_xml.values import Element

ATTRIBUTE = "counts-as"
CountsAs = Mapping[str, str]  # a condition that names the value accepts the key too


def lacking_values(task: Task) -> list[str]:
    """Only a maze has any, and they are the same for all its neighbours."""
    return next(iter(task.domain.named(task.domain.anything & ~task.notation.values).values()), [])


def counts_as(run: Run) -> CountsAs:
    """Only what holds for every condition, so that reading the file gives the very same rules."""
    domain, lacking = run.task.domain, lacking_values(run.task)
    rules, first = (*run.knowledge.rules, *run.knowledge.off), domain.attributes[0]
    conditions = np.array([rule.condition for rule in rules], np.int64)
    asked = conditions[:, None] & domain.fields != domain.fields

    def listing(value: str) -> NDArray[np.bool_]:
        """By rule and attribute."""
        everywhere = domain.pattern({each.name: [value] for each in domain.relevant})
        return np.asarray(asked & (conditions[:, None] & domain.fields & everywhere != 0))

    alike = {
        other: own
        for sort in map(first.names, reversed(first.categories))
        for other in sort
        for own in sort
        if other in lacking and own not in lacking and np.array_equal(listing(other), listing(own))
    }
    return alike if any(listing(other).any() for other in alike) else {}


def counts_as_attribute(alike: CountsAs) -> dict[str, str]:
    return {ATTRIBUTE: " ".join(f"{other}={own}" for other, own in alike.items())} if alike else {}


def read_counts_as(element: Element) -> CountsAs:
    return dict(pair.split("=") for pair in element.get(ATTRIBUTE, "").split())
