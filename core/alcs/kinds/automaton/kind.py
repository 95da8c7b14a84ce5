"""The first eligible edge from the current node decides."""

from dataclasses import dataclass, replace
from itertools import pairwise
from operator import attrgetter
from textwrap import fill
from typing import Self

from alcs.kinds.automaton.edge import END, START, Edge, node_name, stopping_words
from alcs.kinds.automaton.editing import AutomatonEditing
from alcs.knowledge.columns import Column
from alcs.knowledge.deciding import Memory, Reasons
from alcs.knowledge.details import Context, Details, Field, Section
from alcs.knowledge.kind import Kind
from alcs.knowledge.matching import Chooser, first_match
from alcs.knowledge.parts import Row, Text
from alcs.task.task import Task
from alcs.wording import counted, sentence
from alcs.world.domain import Passage, Pattern
from alcs.world.notation import Notation

_CARD_LINE = 14  # characters of a name

_LOWEST = "one with the lowest number"


@dataclass(frozen=True)
class Automaton(Kind[Edge]):
    """Its rules are the edges, and its memory is the node."""

    nodes: int = 2  # numbered from 0, START and END included
    genome: str = ""  # the bit string that built it, where there is one

    NOUN = "edge"
    LEARNS_IN_TRIALS = False
    STATE_MEANING = "A node. All that the agent remembers is which node it is at."
    HOW_IT_DECIDES = f"Of the edges from that node that fit what it sees, it follows the {_LOWEST}."

    def _passed(self, passage: Passage, rules: list[Edge]) -> Self:
        """The genome would build another automaton there, so it is left behind."""
        edges = (
            replace(edge, condition=passage.condition(edge.condition), action=next(iter(actions), None))
            for edge in rules
            for actions in [passage.actions(edge.actions)]
        )
        return replace(self, domain=passage.target, rules=tuple(edges), genome="")

    @property
    def how_it_decides(self) -> str:
        """In a file that was written by hand, the numbers need not follow the order."""
        is_numbered = all(one.number < other.number for one, other in pairwise(self.rules))
        return self.HOW_IT_DECIDES if is_numbered else self.HOW_IT_DECIDES.replace(_LOWEST, "first in its file")

    def editing(self, task: Task) -> AutomatonEditing:
        return AutomatonEditing(self, task)

    def ranking(self, perception: Pattern, memory: int) -> list[Edge]:
        return [edge for edge in self.accepting(perception) if edge.source == memory]

    def chooser(self, memory: int) -> Chooser:
        edges = (edge for edge in self.rules if edge.source == memory)
        return first_match(self.domain, [(edge.condition, (edge.action, edge.target)) for edge in edges])

    def remembered(self, rule: Edge, memory: int) -> int:
        return rule.target

    def has_stopped(self, memory: Memory) -> bool:
        return memory == END

    def ends_of(self, rule: Edge) -> tuple[int, int]:
        return rule.source, rule.target

    @property
    def fixed_states(self) -> range:
        return range(self.nodes)

    @property
    def columns(self) -> tuple[Column, ...]:
        def node(title: str, field: str, meaning: str) -> Column:
            number = attrgetter(field)
            column = Column(title.lower(), lambda edge: self.memory_name(number(edge)), title, meaning, order=number)
            return column._replace(is_condition=field == "source", graph_name=f"{column.name}_node")

        return (
            node("From", "source", "The node at which the edge applies."),
            node("To", "target", "The node that the agent is at afterwards."),
        )

    def card(self, rule: Edge) -> tuple[Row, ...]:
        source, target = (fill(self.memory_name(node), _CARD_LINE) for node in self.ends_of(rule))
        return ((Text(f"at node\n{source}"), *self._if_then(rule), Text(f"go to node\n{target}")),)

    def details(self, rule: Edge, context: Context) -> Details:
        rivals = [edge.number for edge in self.rules if edge.source == rule.source]
        place = rivals.index(rule.number) + 1
        meaning = "Its place among the edges from that node. The first whose condition holds decides."
        priority = Field("priority", place, "Priority", f"{place} of {len(rivals)}", meaning, Section.SAYS)
        return Details((*super().details(rule, context).fields, priority))

    def spelt(self, rule: Edge, notation: Notation) -> dict[str, str]:
        parts = super().spelt(rule, notation) | {"Condition": notation.tests(rule.condition)}
        return {"From": self.memory_name(rule.source), **parts, "To": self.memory_name(rule.target)}

    def spelling_key(self, notation: Notation) -> str:
        return notation.tests_key

    def rule_words(self, rule: Edge) -> str:
        return sentence(f"{self.memory_words(rule.source)}, {self._if_words(rule)}: {self.choice_words(rule)}")

    def choice_words(self, rule: Edge, memory: int | None = None) -> str:
        move = super().choice_words(rule)
        if rule.target == rule.source:
            return move
        then = stopping_words(self.domain) if rule.target == END else f"switch to {self._node_words(rule.target)}"
        return f"{move} and {then}"

    def reasons(self, perception: Pattern, memory: int) -> Reasons:
        decision, ranking = self.decide(perception, memory), tuple(self.ranking(perception, memory))
        if not ranking:
            verdict = f"No edge applies, so the agent {self.domain.acting_words(())} and keeps its node."
            return Reasons(decision, (), (), verdict)
        winner = ranking[0]
        edges = [edge for edge in self.rules if edge.source == memory]
        merit = "the first edge that matches" if len(edges) > 1 else "the node's only edge"
        grounds = [f"It reads: “{self.rule_words(winner)}”"]
        if earlier := edges.index(winner):
            before = f"The {counted(earlier, 'edge')} before it from {self._node_words(memory)}"
            grounds.append(f"{before} {'do' if earlier > 1 else 'does'} not match here.")
        rival = next((edge for edge in ranking if (edge.action, edge.target) != (winner.action, winner.target)), None)
        if rival:
            grounds.append(
                f"The runner-up, edge {rival.number}, matches too and would {self.choice_words(rival)}; "
                "it lost because it comes later."
            )
        elif len(edges) > 1:
            grounds.append("There is no runner-up: no other matching edge would do anything else.")
        verdict = f"Edge {winner.number} decides to {self.choice_words(winner)}, as {merit}."
        return Reasons(decision, ranking, (rival,) if rival else (), verdict, tuple(grounds))

    @property
    def method(self) -> str:
        return (
            f"It is a state machine with {counted(len(self.rules), 'edge')}. All that it remembers is the node that it "
            "is at. It follows the first edge from there whose condition matches what it sees, which gives its move "
            "and its next node."
        )

    @property
    def remembers(self) -> bool:
        return any(edge.source == START and edge.target not in (START, END) for edge in self.rules)

    @property
    def memory_premise(self) -> str:
        if not self.remembers:
            only = self.memory_words(START)
            return f"Its rules are the edges of an automaton that decides only {only}, so it has no memory."
        return "Its rules are the edges of an automaton, and it remembers only which node it is at."

    def memory_words(self, memory: int) -> str:
        return f"at {self._node_words(memory)}"

    def _node_words(self, node: int) -> str:
        return f"node “{name}”" if (name := self.given_name(node)) else f"node {node_name(node)}"

    def memory_name(self, memory: int) -> str:
        return self.given_name(memory) or node_name(memory)
