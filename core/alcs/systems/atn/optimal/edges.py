"""From a decision for each entry to edges, and from those to an automaton.

A *test* asks one thing of one attribute. A set of perceptions is a number with a bit for each.
"""

from functools import reduce
from operator import or_
from typing import NamedTuple

from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.genetic_code import genetic_code
from alcs.kinds.automaton.kind import Automaton
from alcs.systems.atn.plus.tidying import Decisions, Outcome, decision_list
from alcs.world.domain import MAX_VALUES
from alcs.world.world import World


class Option(NamedTuple):
    """An edge, without its source."""

    tests: tuple[int, ...]
    outcome: Outcome
    fits: int  # the perceptions that pass the tests


Sketch = list[list[Option]]  # by node, in priority order


def size_of(sketch: Sketch) -> tuple[int, int, int]:
    """Nodes, edges and tests, in the order in which they matter."""
    return sum(map(bool, sketch)), sum(map(len, sketch)), sum(len(each.tests) for node in sketch for each in node)


class Tests:
    """The `usual` ones are those of the genetic code. The others also tell two kinds of wall or of food apart."""

    def __init__(self, world: World) -> None:
        self._domain = domain = world.domain
        usual = [token.rejected for token in genetic_code(domain).conditions]
        values = (field & ~(1 << bit) for field in domain.fields for bit in range(MAX_VALUES) if field >> bit & 1)
        self._rejected, self.usual = [*usual, *values], range(len(usual))
        self.holds = [
            sum(1 << at for at, seen in enumerate(world.perceptions) if not seen & rejected)
            for rejected in self._rejected
        ]
        self.passed = [tuple(test for test in self.usual if not seen & usual[test]) for seen in world.perceptions]

    def option(self, tests: tuple[int, ...], outcome: Outcome) -> Option:
        fits = -1
        for test in tests:
            fits &= self.holds[test]
        return Option(tests, outcome, fits)

    def cover(self, decisions: Decisions) -> Sketch:
        """A node gets only usual tests, unless it decides differently where they all agree."""
        sketch = []
        for row in decisions.values():
            by_look = {self.passed[perception]: outcome for perception, outcome in row.items()}
            is_usual = all(by_look[self.passed[perception]] == outcome for perception, outcome in row.items())
            options = decision_list(row, self.holds[: len(self.usual)] if is_usual else self.holds)
            sketch.append([self.option(tuple(tests), outcome) for tests, outcome in options])
        return sketch

    def automaton(self, sketch: Sketch) -> Automaton:
        """With its nodes numbered as they are met. One without edges is never decided in, so Start stands for it."""
        nodes, order = {0: START}, [0]
        edges: list[Edge] = []
        for node in order:
            for tests, (target, action), _ in sketch[node]:
                if sketch[target] and target not in nodes:
                    nodes[target] = END + len(order)
                    order.append(target)
                condition = self._domain.anything & ~reduce(or_, (self._rejected[test] for test in tests), 0)
                edges.append(Edge(len(edges) + 1, nodes[node], nodes.get(target, START), condition, action))
        return Automaton(self._domain, tuple(edges), END + len(order))
