"""An automaton as HQ-learning's row of agents. It is read from the edges alone, so no edit can make it untrue."""

from collections.abc import Iterable

from alcs.kinds.automaton.edge import END, START, Edge
from alcs.world.domain import Domain, Pattern

MEANING = (
    "As in HQ-learning, each node is one of several agents that take control in turn. An agent hands over on seeing "
    "its subgoal, which is the condition of the edge that leads on to the next node."
)


def node_of(agent: int) -> int:
    """Agents are counted from 0 here, and from 1 for people."""
    return END + agent if agent else START


def agent_at(node: int) -> int:
    return node - END if node != START else 0


def subgoals_of(domain: Domain, edges: Iterable[Edge]) -> dict[int, Edge]:
    """By node. None unless each edge to another node is its own node's first, tests one sight and leads to the next."""
    subgoals, met = {}, set()
    for edge in edges:
        if edge.target != edge.source:
            is_onward = edge.target == node_of(agent_at(edge.source) + 1)
            if edge.source in met or not is_onward or not _is_one_sight(domain, edge.condition):
                return {}
            subgoals[edge.source] = edge
        met.add(edge.source)
    return subgoals


def _is_one_sight(domain: Domain, condition: Pattern) -> bool:
    """To an automaton a second wall is a wall, so a whole sort of values counts as one."""
    sets = zip(domain.attributes, domain.split(condition), strict=True)
    return all(values.bit_count() == 1 or values in each.categories for each, values in sets)
