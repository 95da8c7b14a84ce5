"""The first eligible edge from the current node decides."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from operator import attrgetter
from textwrap import fill
from typing import Self

from alcs.kinds.automaton.edge import END, START, Edge, node_name, stopping_words
from alcs.kinds.automaton.editing import AutomatonEditing
from alcs.kinds.automaton.subgoals import MEANING, agent_at, subgoals_of
from alcs.knowledge.columns import Column
from alcs.knowledge.deciding import Memory, Reasons
from alcs.knowledge.details import Context, Details, Field, Section, yes_or_no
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

    @cached_property
    def _subgoals(self) -> dict[int, Edge]:
        return subgoals_of(self.domain, self.rules)

    def state_role(self, memory: int) -> str:
        return f"agent {agent_at(memory) + 1}" if self._subgoals and memory != END else ""

    def rule_role(self, rule: Edge) -> str:
        subgoal = self._subgoals.get(rule.source)
        return "subgoal" if subgoal and subgoal.number == rule.number else ""

    @property
    def roles_meaning(self) -> str:
        return MEANING if self._subgoals else ""

    def _with_role(self, node: int, words: str, gap: str = " ") -> str:
        return f"{words}{gap}({role})" if (role := self.state_role(node)) else words

    @property
    def columns(self) -> tuple[Column, ...]:
        def node(title: str, field: str, meaning: str) -> Column:
            number = attrgetter(field)
            column = Column(title.lower(), lambda edge: self.memory_name(number(edge)), title, meaning, order=number)
            return column._replace(
                text=lambda edge: self._with_role(number(edge), self.memory_name(number(edge))),
                is_condition=field == "source",
                graph_name=f"{column.name}_node",
            )

        return (
            node("From", "source", f"The node at which the edge applies. {self.roles_meaning}".strip()),
            node("To", "target", "The node that the agent is at afterwards."),
        )

    def card(self, rule: Edge) -> tuple[Row, ...]:
        source, target = (
            self._with_role(node, fill(self.memory_name(node), _CARD_LINE), "\n") for node in self.ends_of(rule)
        )
        go = "subgoal met:\n" * bool(self.rule_role(rule)) + "go to node"
        return ((Text(f"at node\n{source}"), *self._if_then(rule), Text(f"{go}\n{target}")),)

    def details(self, rule: Edge, context: Context) -> Details:
        rivals = [edge.number for edge in self.rules if edge.source == rule.source]
        place = rivals.index(rule.number) + 1
        meaning = "Its place among the edges from that node. The first whose condition holds decides."
        priority = Field("priority", place, "Priority", f"{place} of {len(rivals)}", meaning, Section.SAYS)
        hands_over = "Whether the edge hands control to the next agent."
        subgoal = [yes_or_no("subgoal", bool(self.rule_role(rule)), hands_over, Section.SAYS)] * bool(self._subgoals)
        return Details((*super().details(rule, context).fields, priority, *subgoal))

    def spelt(self, rule: Edge, notation: Notation) -> dict[str, str]:
        parts = super().spelt(rule, notation) | {"Condition": notation.tests(rule.condition)}
        return {"From": self.memory_name(rule.source), **parts, "To": self.memory_name(rule.target)}

    def spelling_key(self, notation: Notation) -> str:
        return notation.tests_key

    def rule_words(self, rule: Edge) -> str:
        seen = self._if_words(rule)
        if self.rule_role(rule):
            seen = f"if you see your subgoal ({self.domain.condition_words(rule.condition)})"
        return sentence(f"{self.memory_words(rule.source)}, {seen}: {self.choice_words(rule)}")

    def choice_words(self, rule: Edge, memory: int | None = None) -> str:
        move = super().choice_words(rule)
        return move if rule.target == rule.source else f"{move} and {self._target_words(rule)}"

    def _target_words(self, edge: Edge) -> str:
        if edge.target == END:
            return stopping_words(self.domain)
        return f"{'stay at' if edge.target == edge.source else 'switch to'} {self._node_words(edge.target)}"

    def reasons(self, perception: Pattern, memory: int) -> Reasons:
        decision, ranking = self.decide(perception, memory), tuple(self.ranking(perception, memory))
        if not ranking:
            verdict = f"No edge applies, so the agent {self.domain.acting_words(())} and keeps its node."
            return Reasons(decision, (), (), verdict, self._control_words(memory, None))
        winner = ranking[0]
        edges = [edge for edge in self.rules if edge.source == memory]
        merit = "the first edge that matches" if len(edges) > 1 else "the node's only edge"
        grounds = [f"It reads: “{self.rule_words(winner)}”", *self._control_words(memory, winner)]
        if earlier := edges.index(winner):
            before = f"The {counted(earlier, 'edge')} before it from {self._node_words(memory)}"
            grounds.append(f"{before} {'do' if earlier > 1 else 'does'} not match here.")
        rival = next((edge for edge in ranking if (edge.action, edge.target) != (winner.action, winner.target)), None)
        if rival:
            choice = self.choice_words(rival)
            if rival.action == winner.action:
                choice = f"{super().choice_words(rival)} as well, but {self._target_words(rival)}"
            grounds.append(
                f"The runner-up, edge {rival.number}, matches too and would {choice}; it lost because it comes later."
            )
        elif len(edges) > 1:
            grounds.append("There is no runner-up: no other matching edge would do anything else.")
        verdict = f"Edge {winner.number} decides to {self.choice_words(winner)}, as {merit}."
        return Reasons(decision, ranking, (rival,) if rival else (), verdict, tuple(grounds))

    def _control_words(self, node: int, winner: Edge | None) -> tuple[str, ...]:
        if not (agent := self.state_role(node)):
            return ()
        if not (subgoal := self._subgoals.get(node)):
            fate = "has no subgoal, so it keeps control"
        elif subgoal == winner:
            fate = f"sees its subgoal here, so it hands control to {self.state_role(subgoal.target)}"
        else:
            fate = f"keeps control until it sees its subgoal, which edge {subgoal.number} tests"
        return (f"Each node is one of several agents that take control in turn. {sentence(f'{agent} {fate}')}",)

    @property
    def method(self) -> str:
        return (
            f"It is a state machine with {counted(len(self.rules), 'edge')}. All that it remembers is the node that it "
            "is at. It follows the first edge from there whose condition matches what it sees, which gives its move "
            f"and its next node. {self.roles_meaning}"
        ).strip()

    @property
    def remembers(self) -> bool:
        return any(edge.source == START and edge.target not in (START, END) for edge in self.rules)

    @property
    def memory_premise(self) -> str:
        if not self.remembers:
            only = self.memory_words(START)
            return f"Its rules are the edges of an automaton that decides only {only}, so it has no memory."
        own = "Its rules are the edges of an automaton, and it remembers only which node it is at."
        return f"{own} {self.roles_meaning}".strip()

    def memory_words(self, memory: int) -> str:
        return f"at {self._node_words(memory)}"

    def _node_words(self, node: int) -> str:
        name = self.given_name(node)
        return self._with_role(node, f"node “{name}”" if name else f"node {node_name(node)}")

    def memory_name(self, memory: int) -> str:
        return self.given_name(memory) or node_name(memory)
