"""An edge of an augmented transition network, and its nodes."""

from dataclasses import dataclass

from alcs.world.domain import Domain, Pattern
from alcs.world.terms import MAZE_TERMS

START = 0
END = 1  # an agent that enters it makes that edge's move, and decides no more


@dataclass(frozen=True, slots=True)
class Edge:
    number: int
    source: int
    target: int
    condition: Pattern  # contradictory conditions leave an attribute that accepts no value
    action: int | None  # None: one drawn at random

    @property
    def actions(self) -> tuple[int, ...]:
        return () if self.action is None else (self.action,)


def node_name(node: int) -> str:
    return {START: "Start", END: "End"}.get(node, str(node - END))


def stopping_words(domain: Domain, ending: str = "") -> str:
    """What an agent does at End. Only in a maze can it stand still. `ending` is the verb's."""
    return f"stop{ending} for good" if domain.terms.task == MAZE_TERMS.task else f"act{ending} at random from then on"
