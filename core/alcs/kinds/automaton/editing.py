"""Changing an automaton's edges and states by hand."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from alcs.errors import InputError
from alcs.kinds.automaton.edge import END, START, Edge, node_name, stopping_words
from alcs.knowledge.deciding import Memory
from alcs.knowledge.editing import Editing, Form, Part
from alcs.world.domain import Pattern

if TYPE_CHECKING:
    from alcs.kinds.automaton.kind import Automaton


class AutomatonEditing(Editing["Automaton"]):
    """A genome would no longer build what comes of a change, so it is left behind."""

    IS_ORDERED = HAS_OWN_STATES = True

    @property
    def _stops(self) -> str:
        return stopping_words(self.domain, "s")

    @property
    def parts(self) -> tuple[Part, ...]:
        def end(name: str, form: Form, title: str, meaning: str) -> Part:
            def put(edge: Edge, value: object) -> Edge:
                node: Any = self.state(value)
                if form is Form.SOURCE and node == END:
                    raise InputError(f"The agent {self._stops} at End, so no edge can leave it.")
                return replace(edge, **{name: node})

            return Part(name, title, meaning, form, lambda edge: node_name(getattr(edge, name)), put)

        return (
            end("source", Form.SOURCE, "From", "The state in which the edge applies."),
            self._condition_part,
            self._action_part(0, 1, lambda edge, actions: replace(edge, action=next(iter(actions), None))),
            end("target", Form.TARGET, "To", f"The state that the agent is in afterwards. At End it {self._stops}."),
        )

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> Edge:
        edge: Edge = self.changed(Edge(number, START, -1, self._widened(self._first_condition(here)), None), values)
        return replace(edge, target=edge.source) if edge.target < 0 else edge

    def holding(self, rules: Iterable[Edge], off: Iterable[Edge]) -> "Automaton":
        new = super().holding(rules, off)
        return new if new.rules == self.knowledge.rules else replace(new, genome="")

    def rivals(self, rule: Edge) -> list[Edge]:
        return [edge for edge in self.knowledge.rules if edge.source == rule.source]

    def choices(self, attribute: int) -> list[int]:
        values = self.domain.split(self.task.notation.values)[attribute]
        sorts = (sort for sort in self.domain.attributes[attribute].categories if sort & values)
        return sorted(sorts, key=lambda sort: sort & -sort)  # by their first values, as for any other kind

    def _read_condition(self, value: object) -> Pattern:
        return self._widened(super()._read_condition(value))

    def _widened(self, condition: Pattern) -> Pattern:
        """To an automaton a second wall is a wall, so a value that the task lacks goes with the others of its sort."""
        domain = self.domain
        sets = zip(domain.attributes, domain.split(condition), domain.split(self.task.notation.values), strict=True)
        return domain.join(
            asked | sum(sort & ~present for sort in each.categories if sort & asked & present)
            for each, asked, present in sets
        )

    @property
    def states(self) -> dict[Memory, str]:
        return {node: node_name(node) for node in range(self.knowledge.nodes)}

    def named(self, memory: Memory, name: str) -> "Automaton":
        if memory == END:
            raise InputError(f"End, where the agent {self._stops}, keeps its name.")
        return super().named(memory, name)

    def with_state(self) -> tuple["Automaton", int]:
        old = self.knowledge
        return replace(old, nodes=old.nodes + 1, genome=""), old.nodes

    def without_state(self, memory: Any) -> "Automaton":
        if memory in (START, END):
            raise InputError("Every automaton has a first state and End, so neither can be deleted.")

        def moved(node: Any) -> int:
            return int(node - (node > memory))

        def kept(edges: tuple[Edge, ...]) -> tuple[Edge, ...]:
            others = (edge for edge in edges if memory not in (edge.source, edge.target))
            return tuple(replace(edge, source=moved(edge.source), target=moved(edge.target)) for edge in others)

        old = self.knowledge
        names = tuple((moved(node), name) for node, name in old.names if node != memory)
        return replace(old, rules=kept(old.rules), off=kept(old.off), names=names, nodes=old.nodes - 1, genome="")
