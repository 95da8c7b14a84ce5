"""What becomes of an automaton in HQ-learning, whose agents follow each other in one fixed order."""

from dataclasses import replace

from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.automaton.subgoals import node_of
from alcs.systems.fitting import Change, Fitted
from alcs.systems.losses import told
from alcs.systems.state_names import dropped_names
from alcs.systems.tabular.hq_automaton import Agent, automaton_of
from alcs.systems.tabular.rows import Rows, rows_of
from alcs.wording import counted
from alcs.world.domain import Pattern
from alcs.world.world import World

_NO_VALUES = (
    "An automaton holds the best subgoals and actions, but not their values. So HQ-learning begins by preferring "
    "those, and has to learn all values again."
)


def fit(knowledge: Automaton, change: Change, world: World) -> Fitted:
    rows, room = rows_of(knowledge, world), int(change.new["agents"])
    chain = _Chain(rows, room)
    outside = [edge for edge in knowledge.rules if edge.source not in chain.nodes]
    order = f"HQ-learning goes through its nodes in one fixed order, and has room for {counted(room, 'agent')}"
    numbers = {node: node_of(at) for at, node in enumerate(chain.nodes)}
    names = tuple((numbers[node], name) for node, name in knowledge.names if isinstance(node, int) and node in numbers)
    notes = (
        *told("leaves out {}", knowledge, outside, order),
        *rows.losses(chain.kept, "an earlier edge decides wherever such a one applies", outside),
        *told("lets the agent stay at its node after {}", knowledge, chain.astray, f"{order}, with one subgoal each"),
        *told("changes the action of {}", knowledge, chain.overruled, "at a subgoal it is the next agent that acts"),
        *dropped_names(knowledge.names, names, "no agent takes the place of such a node"),
    )
    fitted = replace(automaton_of(world.domain, chain.agents), names=names)
    return Fitted(fitted, notes=notes, keeps_rules=False, without_checkpoint=(_NO_VALUES,) * bool(fitted.rules))


class _Chain:
    """From Start on, the first edge that leads to a further node gives the subgoal, and that node the next agent."""

    def __init__(self, rows: Rows, room: int) -> None:
        self._rows, self._room = rows, room
        self._places = {edge: at for at, edge in enumerate(rows.knowledge.rules)}
        self.nodes, self.agents = [START], list[Agent]()
        self.kept, self.astray, self.overruled = set[Edge](), set[Edge](), set[Edge]()
        self._handover: tuple[Pattern, Edge] | None = None
        for node in self.nodes:  # it grows as it is read
            self._add(node)

    def _add(self, node: int) -> None:
        own = {seen: [edge for edge in edges if edge.source == node] for seen, edges in self._rows.matching.items()}
        deciding = {seen: edges[0] for seen, edges in own.items() if edges}
        onward = [seen for seen, edge in deciding.items() if edge.target not in (*self.nodes, END)]
        has_room = len(self.nodes) < self._room
        subgoal = min(onward, key=lambda seen: self._places[deciding[seen]]) if onward and has_room else None
        self.astray.update(edge for seen, edge in deciding.items() if edge.target != node and seen != subgoal)
        self.kept.update(deciding.values())
        arrival, self._handover = self._handover, None
        if subgoal is not None:
            self._handover = subgoal, deciding.pop(subgoal)
            self.nodes.append(self._handover[1].target)
            for hidden in own[subgoal][1:2]:  # it would decide if the subgoal were another
                self.kept.add(deciding.setdefault(subgoal, hidden))
        actions = {seen: edge.action for seen, edge in deciding.items() if edge.action is not None}
        if arrival:
            self._take_over(*arrival, actions, deciding if arrival[0] != subgoal else {})
        self.agents.append(Agent(subgoal, actions))

    def _take_over(self, seen: Pattern, edge: Edge, actions: dict[Pattern, int], deciding: dict[Pattern, Edge]) -> None:
        """The edge that leads here, and this node's own for that perception, share one entry."""
        if edge.action is None:
            self.overruled.update([edge] * (seen in actions))
            return
        if seen in deciding and deciding[seen].action != edge.action:
            self.overruled.add(deciding[seen])
        actions[seen] = edge.action
