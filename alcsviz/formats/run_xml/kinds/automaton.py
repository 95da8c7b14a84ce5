"""An automaton as elements."""

import textwrap
from collections.abc import Iterator
from typing import Any

from alcs.kinds.automaton.edge import END, START, Edge, node_name
from alcs.kinds.automaton.genetic_code import CODON_BITS
from alcs.kinds.automaton.kind import Automaton
from alcsviz.formats.run_xml.kinds.base import KindXml
from alcsviz.formats.run_xml.values import Element, fault


class AutomatonXml(KindXml[Automaton]):
    TAG, RULE_TAG, KIND = "automaton", "edge", Automaton
    SUMMARY = (
        "The agent is at a node, Start at first. The first edge from there that matches gives its move and its next "
        "node. With none, it moves at random and stays at its node. At End it stops for good."
    )

    def method(self, knowledge: Automaton) -> Iterator[str]:
        yield (
            "1. The agent is an automaton, whose rules are called edges. Its only memory is the node that it is at, "
            "which is Start when a trial starts. A node is no place in the maze."
        )
        yield (
            "2. Of the edges `from` that node whose condition matches what it sees, the first in the file decides. If "
            "none matches, the agent moves at random and stays at its node."
        )
        yield (
            "3. The agent makes the edge's `action`, which may be `random`, and is then at the node `to`, even if the "
            "move ran into a wall."
        )
        yield "4. At the node End it stops for good, so the trial fails unless that last move reached food."

    def terms(self, knowledge: Automaton) -> Iterator[str]:
        genome = " `genome` is the string of bits from which the edges were built; it plays no part in deciding."
        yield "`nodes` counts Start, End and the numbered nodes." + genome * bool(knowledge.genome)

    def text(self, knowledge: Automaton) -> Iterator[str]:
        yield self.opening({"nodes": str(knowledge.nodes)})
        for edge in knowledge.rules:
            given = {"number": str(edge.number), "from": node_name(edge.source), "to": node_name(edge.target)}
            yield self.rule_text(edge, given | {"action": self.domain.action_names(edge.actions)})
        if knowledge.genome:
            yield f"    <genome>{' '.join(textwrap.wrap(knowledge.genome, CODON_BITS))}</genome>\n"
        yield f"  </{self.TAG}>\n"

    def read_rule(self, element: Element, parent: Element) -> Edge:
        def node(attribute: str) -> int:
            name, nodes = element.attrib[attribute].strip(), int(parent.attrib["nodes"])
            number = END + int(name) if name.isdigit() else {"Start": START, "End": END}[name]
            if number >= nodes:
                raise fault(element, f"There is no node {name}: the automaton has {nodes}, with Start and End.")
            return number

        action = None if element.attrib["action"].strip() == "random" else self.actions(element, "action")[0]
        return Edge(int(element.attrib["number"]), node("from"), node("to"), self.condition(element), action)

    def read(self, element: Element, rules: tuple[Any, ...]) -> Automaton:
        genome = "".join(element.findtext("genome", "").split())
        return Automaton(self.domain, rules, int(element.attrib["nodes"]), genome)
