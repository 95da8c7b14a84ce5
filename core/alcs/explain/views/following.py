"""Where a step of a trial is in the picture of a state machine."""

from typing import NamedTuple

from alcs.explain.replay import Step
from alcs.explain.views.graph import Graph, NodeKind, Trigger
from alcs.knowledge.deciding import InternalState
from alcs.world.domain import matches


class Taken(NamedTuple):
    edge: str  # its id
    case: int  # the place among its rows


class Follower:
    """It keeps only what it needs of the graph. Any other view has no states, and then it finds nothing."""

    def __init__(self, graph: Graph) -> None:
        self._states = {node.state: node.id for node in graph.nodes if node.state}
        ends = {node.id: node.kind for node in graph.nodes if node.kind in (NodeKind.FOOD, NodeKind.PIT)}
        self._ends: dict[tuple[str, NodeKind], str] = {
            (edge.id, ends[edge.target]): edge.target for edge in graph.edges if edge.triggers and edge.target in ends
        }
        self._triggers = [
            (trigger, Taken(edge.id, case)) for edge in graph.edges for case, trigger in enumerate(edge.triggers)
        ]

    def __bool__(self) -> bool:
        return bool(self._states)

    def node_of(self, state: InternalState) -> str | None:
        return self._states.get(state)

    def state_of(self, node: str) -> InternalState | None:
        return next((state for state, own in self._states.items() if own == node), None)

    def rule_of(self, case: Taken) -> int | None:
        return next(trigger.rule for trigger, taken in self._triggers if taken == case)

    def taken(self, step: Step) -> Taken | None:
        """None if the picture leaves that case out."""
        return next((taken for trigger, taken in self._triggers if _fires(trigger, step)), None)

    def node_after(self, step: Step) -> str | None:
        taken = self.taken(step)
        end = NodeKind.FOOD if step.fed else NodeKind.PIT
        return (step.end and taken and self._ends.get((taken.edge, end))) or self.node_of(step.next_state)


def _fires(trigger: Trigger, step: Step) -> bool:
    if trigger.state != step.state:
        return False
    is_led = not step.knowledge.ranks_rules or trigger.rule == (
        step.rules[0].number if step.rules else None
    )  # votes and plans have no order
    return bool(step.state.pending) or (is_led and matches(trigger.condition, step.perception))
