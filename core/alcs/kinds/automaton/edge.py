"""An edge of an augmented transition network, and its nodes."""

from dataclasses import dataclass

from alcs.world.domain import Pattern

START = 0
END = 1  # an agent that enters it makes that edge's move, then stops for good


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
