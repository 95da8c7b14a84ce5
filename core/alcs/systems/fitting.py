"""Whether what was learnt under some parameters can go on under others. Kernels check no bounds, so this is asked."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from alcs.knowledge.kind import Knowledge
from alcs.knowledge.stages import Value
from alcs.wording import listing
from alcs.world.world import World


class Change(NamedTuple):
    """Every parameter, as it was and as it is to be. Another system has other parameters, and no system has none."""

    old: Mapping[str, Value]
    new: Mapping[str, Value]
    is_foreign: bool = False  # the knowledge was edited, or this system did not make it

    def alters(self, name: str) -> bool:
        return name in self.old and name in self.new and self.old[name] != self.new[name]

    def lowers(self, name: str) -> bool:
        """A switch is lowered by turning it off."""
        return self.alters(name) and float(self.new[name]) < float(self.old[name])


class Fitted(NamedTuple):
    knowledge: Knowledge
    cause: str = ""  # why the checkpoint cannot serve, as the start of a sentence; empty if it can
    notes: tuple[str, ...] = ()  # a sentence for each thing that is lost or converted
    reasons: Mapping[str, str] = {}  # by a rule's field, why the learner may yet change it; empty to say nothing
    keeps_rules: bool = True  # the learner hands the rules back one for one, so that `losses.changes` can check them
    without_checkpoint: tuple[str, ...] = ()  # further notes, for when the learner has only the knowledge to go by


Fit = Callable[[Any, Change, World], Fitted]

# What the checkpoint of a search depends on, beyond the best automaton that it hands out.
_SEARCH = {
    "individuals": "its population has the old size",
    "codons": "codons sets only the genomes of a first generation",
    "step_limit": "its scores were measured under the old step_limit",
}


def fit_search(knowledge: Knowledge, change: Change, world: World) -> Fitted:
    """For a system that searches for an automaton, and can begin a new search from its best one."""
    causes = [cause for name, cause in _SEARCH.items() if change.alters(name)]
    if change.lowers("max_nodes"):
        causes.append("it has room for more nodes than max_nodes now allows")
    cause = listing(causes)
    lost = "Only the best automaton is carried over" + ", as far as max_nodes has room" * change.lowers("max_nodes")
    return (
        Fitted(knowledge, f"The checkpoint cannot serve because {cause}", (f"{lost}.",))
        if causes
        else Fitted(knowledge)
    )
