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

    def text(self, knowledge: Automaton) -> Iterator[str]:
        yield f'  <{self.TAG} nodes="{knowledge.nodes}">\n'
        for edge in knowledge.rules:
            given = {"number": str(edge.number), "from": node_name(edge.source), "to": node_name(edge.target)}
            yield self.rule_text(given | {"action": self.domain.action_names(edge.actions)}, edge.condition)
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
