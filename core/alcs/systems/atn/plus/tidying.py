"""From the decisions that trials used to a small automaton that makes the same ones."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import and_
from typing import NamedTuple

from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.systems.atn.conditions import condition_of
from alcs.world.domain import Domain, Pattern

_SEEDS = 32  # perceptions from which to grow a condition, for each edge


class Outcome(NamedTuple):
    target: int
    action: int


class Option(NamedTuple):
    """An edge, without its source."""

    conditions: int  # a bit for each of the genetic code's or, in the search among edges, for each rejected value
    outcome: Outcome


Decisions = dict[int, dict[int, Outcome]]  # by node and perception; node 0 begins, and what is missing does not matter
Sketch = list[list[Option]]  # by node, in priority order


def sketch_of(decisions: Decisions, false_conditions: list[int], conditions: int) -> Sketch:
    """Merge the nodes that can be, and cover each one's decisions with a few general edges."""
    decisions = _merge_nodes(decisions)
    numbers = {node: number for number, node in enumerate(decisions)}
    holds = [
        sum(1 << perception for perception, false in enumerate(false_conditions) if not false >> condition & 1)
        for condition in range(conditions)
    ]
    return [
        [
            Option(sum(1 << each for each in asked), Outcome(numbers[target], action))
            for asked, (target, action) in decision_list(row, holds)
        ]
        for row in decisions.values()
    ]


def automaton_of(domain: Domain, sketch: Sketch, reading: Callable[[Domain, int], Pattern] = condition_of) -> Automaton:
    """With its nodes numbered as they are met. One without edges is never decided in, so Start stands for it."""
    nodes, order = {0: START}, [0]
    edges: list[Edge] = []
    for node in order:
        for conditions, (target, action) in sketch[node]:
            if sketch[target] and target not in nodes:
                nodes[target] = END + len(order)
                order.append(target)
            condition = reading(domain, conditions)
            edges.append(Edge(len(edges) + 1, nodes[node], nodes.get(target, START), condition, action))
    return Automaton(domain, tuple(edges), END + len(order))


def _merge_nodes(decisions: Decisions) -> Decisions:
    """Fold each node into the first earlier one that never decides otherwise."""
    for node in sorted(decisions):
        for earlier in sorted(decisions):
            if earlier < node and node in decisions:
                decisions = _merged(decisions, earlier, node) or decisions
    return decisions


def _merged(decisions: Decisions, one: int, other: int) -> Decisions | None:
    """Two nodes as one, and so too the nodes that they lead to on the same perception. None if actions clash."""
    rows = {node: dict(row) for node, row in decisions.items()}
    names = {node: node for node in decisions}
    pairs = [(one, other)]
    while pairs:
        kept, gone = sorted(names[node] for node in pairs.pop())
        if kept == gone:
            continue
        names = {node: kept if name == gone else name for node, name in names.items()}
        for perception, outcome in rows.pop(gone).items():
            rival = rows[kept].setdefault(perception, outcome)
            if rival.action != outcome.action:
                return None
            pairs.append((rival.target, outcome.target))
    return {node: {p: Outcome(names[o.target], o.action) for p, o in row.items()} for node, row in rows.items()}


def decision_list(row: dict[int, Outcome], holds: list[int]) -> Iterator[tuple[list[int], Outcome]]:
    """A node's edges, each the one that settles most of the perceptions left. Sets of perceptions are bit masks."""
    alike: dict[Outcome, int] = {}
    for perception, outcome in row.items():
        alike[outcome] = alike.get(outcome, 0) | 1 << perception
    left, waiting = sum(alike.values()), sorted(row)
    while left:
        seeds = waiting[:: 1 + len(waiting) // _SEEDS]
        grown = {seed: _grow(seed, left & alike[row[seed]], left & ~alike[row[seed]], holds) for seed in seeds}
        settled = {seed: _meeting(conditions, left, holds) for seed, conditions in grown.items()}
        seed = max(seeds, key=lambda seed: (settled[seed].bit_count(), -len(grown[seed])))
        yield grown[seed], row[seed]
        left &= ~settled[seed]
        waiting = [perception for perception in waiting if left >> perception & 1]


def _grow(seed: int, wanted: int, unwanted: int, holds: list[int]) -> list[int]:
    """Few conditions that hold in the seed and many wanted perceptions, but in no unwanted one."""
    true = [condition for condition, where in enumerate(holds) if where >> seed & 1]
    conditions: list[int] = []
    while wrong := _meeting(conditions, unwanted, holds):
        right = _meeting(conditions, wanted, holds)
        useful = (each for each in true if wrong & ~holds[each])
        merits = {each: (right & holds[each]).bit_count() / (1 + (wrong & holds[each]).bit_count()) for each in useful}
        conditions.append(max(merits, key=merits.__getitem__))
    for condition in list(conditions):
        others = [each for each in conditions if each != condition]
        conditions = conditions if _meeting(others, unwanted, holds) else others
    return conditions


def _meeting(conditions: list[int], perceptions: int, holds: list[int]) -> int:
    return reduce(and_, (holds[condition] for condition in conditions), perceptions)
