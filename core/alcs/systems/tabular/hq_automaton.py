"""HQ-learning's frozen policy as an automaton, with a node for each agent."""

from collections.abc import Sequence
from typing import NamedTuple

from alcs.kinds.automaton.edge import Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.automaton.subgoals import node_of
from alcs.world.domain import Domain, Pattern


class Agent(NamedTuple):
    subgoal: Pattern | None
    actions: dict[Pattern, int]  # where it has none, it acts at random


def automaton_of(domain: Domain, agents: Sequence[Agent]) -> Automaton:
    """At its subgoal an agent hands over at once, so that edge comes first and has the next agent's action."""
    edges: list[tuple[int, int, Pattern, int | None]] = []
    for at, (subgoal, actions) in enumerate(agents):
        if subgoal is not None:
            edges.append((node_of(at), node_of(at + 1), subgoal, agents[at + 1].actions.get(subgoal)))
        edges += ((node_of(at), node_of(at), *each) for each in actions.items())
    return Automaton(domain, tuple(Edge(number, *each) for number, each in enumerate(edges, 1)), len(agents) + 1)


def agents_of(automaton: Automaton) -> list[Agent]:
    """The reverse of `automaton_of`."""
    nodes = [node_of(at) for at in range(automaton.nodes - 1)]
    subgoals = {edge.source: edge.condition for edge in automaton.rules if edge.target != edge.source}
    agents = {node: Agent(subgoals.get(node), {}) for node in nodes}
    for edge in automaton.rules:
        if edge.target == edge.source and edge.action is not None:
            agents[edge.source].actions[edge.condition] = edge.action
    return list(agents.values())
