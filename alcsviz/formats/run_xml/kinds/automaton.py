"""An automaton as elements."""

import textwrap
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from alcs.kinds.automaton.edge import Edge, node_name
from alcs.kinds.automaton.genetic_code import CODON_BITS
from alcs.kinds.automaton.kind import Automaton
from alcs.maze.senses import Tile
from alcs.task.task import Task
from alcsviz.formats.run_xml.kinds.base import REMEMBERED, UNNUMBERED, KindXml
from alcsviz.formats.run_xml.kinds.nodes import Nodes, label_of, usual_node
from alcsviz.formats.run_xml.lacking import ATTRIBUTE, CountsAs, lacking_values
from alcsviz.formats.run_xml.values import Element, escaped

_ALIKE = {Tile.SECOND_WALL: Tile.WALL, Tile.SECOND_FOOD: Tile.FOOD}


class AutomatonXml(KindXml[Automaton]):
    TAG, RULE_TAG, KIND = "automaton", "edge", Automaton
    SUMMARY = (
        "The agent is at a node, Start at first. The first edge from there that matches gives its move and its next "
        "node. With none, it moves at random and stays at its node. At End it stops for good."
    )
    TABLE_SUMMARY = SUMMARY.replace("stops for good", "moves at random until the trial ends")

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self._ends: list[tuple[str, str]] = []  # of each edge that was read
        self._left: dict[str, Element] = {}
        self._entered: dict[str, Element] = {}

    @classmethod
    def counts_as_in(cls, element: Element, task: Task) -> CountsAs:
        """To an automaton a second wall is a wall. A saved one, which gives its nodes, says so itself."""
        if "nodes" in element.attrib or ATTRIBUTE in element.attrib:
            return super().counts_as_in(element, task)
        return {other.word: own.word for other, own in _ALIKE.items() if other.word in lacking_values(task)}

    def method(self, knowledge: Automaton) -> Iterator[str]:
        yield (
            "1. The agent is an automaton, whose rules are called edges. Its only memory is the node that it is at, "
            f"which is Start when a trial starts. A node is no place in the {self.domain.terms.task}."
            + " Each `state` gives a node, its `memory`, a `name`, which the edges use in its place."
            * bool(knowledge.names)
            + f" {knowledge.roles_meaning}".rstrip()
        )
        yield (
            "2. Of the edges `from` that node whose condition matches what it sees, the first in the file decides. If "
            "none matches, the agent moves at random and stays at its node."
        )
        yield (
            "3. The agent makes the edge's `action`, which may be `random`, and is then at the node `to`, even if the "
            f"move {'ran into a wall' if self.domain.is_spatial else 'changed nothing'}."
        )
        if self.domain.is_spatial:
            yield "4. At the node End it stops for good, so the trial fails unless that last move reached food."
        else:
            yield "4. Once it is at the node End, it moves at random until the trial ends."

    def terms(self, knowledge: Automaton) -> Iterator[str]:
        genome = " `genome` is the string of bits from which the edges were built; it plays no part in deciding."
        yield "`nodes` counts Start, End and the numbered nodes." + genome * bool(knowledge.genome)

    def text(self, knowledge: Automaton) -> Iterator[str]:
        def label(node: int) -> str:
            return escaped(knowledge.given_name(node)) or node_name(node)

        yield from self.opening(knowledge, {"nodes": str(knowledge.nodes)})
        for edge in self.all_rules(knowledge):
            given = {"number": str(edge.number), "from": label(edge.source), "to": label(edge.target)}
            yield self.rule_text(edge, given | {"action": self.domain.action_names(edge.actions)})
        if knowledge.genome:
            yield f"    <genome>{' '.join(textwrap.wrap(knowledge.genome, CODON_BITS))}</genome>\n"
        yield f"  </{self.TAG}>\n"

    def memory_text(self, knowledge: Automaton, memory: Any) -> str:
        return node_name(memory)

    def read_rule(self, element: Element, parent: Element) -> Edge:
        """Its nodes are known only once all edges are, so `read` may put them right."""
        given = dict(element.items())
        (left, source), (entered, target) = _node(given["from"]), _node(given["to"])
        self._left.setdefault(left, element)
        self._entered.setdefault(entered, element)
        self._ends.append((left, entered))
        action = None if given["action"].strip().lower() == "random" else self.actions(element, "action")[0]
        return Edge(int(given.get("number", UNNUMBERED)), source, target, self.condition(element), action)

    def read(self, element: Element, rules: tuple[Any, ...]) -> Automaton:
        nodes, genome = Nodes(element, self._left, self._entered), "".join(element.findtext("genome", "").split())
        if nodes.names:
            rules = tuple(
                Edge(edge.number, nodes.numbers[left], nodes.numbers[entered], edge.condition, edge.action)
                for edge, (left, entered) in zip(rules, self._ends, strict=True)
            )
        return Automaton(self.domain, rules, nodes.count, genome, names=tuple(nodes.names.items()))


@lru_cache(REMEMBERED)
def _node(text: str) -> tuple[str, int]:
    return (label := label_of(text)), usual_node(label)
