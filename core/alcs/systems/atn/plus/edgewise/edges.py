"""The automaton while it learns: for each node, its edges in priority order.

Node 0, where trials begin, holds the habits, and its last edge asks nothing. Any other node follows the habits where
none of its own edges applies. A condition is kept as the values that it rejects, so no perception need be listed.
"""

from typing import Any

import numpy as np
from numpy import uint64 as at

from alcs.kinds.automaton.edge import END, START
from alcs.kinds.automaton.kind import Automaton
from alcs.systems.atn.arena import ACTION_BITS
from alcs.systems.atn.parameters import MAX_NODES, MAX_PERCEPTIONS
from alcs.systems.atn.plus.tidying import Option, Outcome, Sketch
from alcs.systems.compiled import inlined

MAX_EDGES = MAX_PERCEPTIONS  # that the search may give a node
ROOM = 2 * MAX_EDGES + 2  # for those and a copy of the habits
EDGES = np.dtype(
    [
        ("nodes", np.int64),  # how many a change may lead to
        ("counts", np.int64, MAX_NODES),
        ("rejected", np.int64, MAX_NODES * ROOM),  # by *place*, which is node × ROOM + rank
        ("decisions", np.int16, MAX_NODES * ROOM),
    ],
    align=True,
)
_BLANK = Option(0, Outcome(0, 0))  # always the first action


@inlined
def deciding(edges: Any, node: Any, seen: int) -> int:
    """The place of the edge that decides."""
    for place in range(node * ROOM, node * ROOM + edges.counts[at(node)]):
        if not edges.rejected[at(place)] & seen:
            return place
    place = 0
    while edges.rejected[at(place)] & seen:
        place += 1
    return place


def load(edges: Any, sketch: Sketch) -> None:
    """Here and below, a sketch's conditions are the values that they reject."""
    edges["counts"] = 0
    for node, options in enumerate([_closed(sketch[0], [_BLANK]), *sketch[1:]]):
        places = slice(node * ROOM, node * ROOM + len(options))
        edges["counts"][node] = len(options)
        edges["rejected"][places] = [each.conditions for each in options]
        edges["decisions"][places] = [target << ACTION_BITS | action for _, (target, action) in options]


def unload(edges: Any) -> Sketch:
    def options(places: slice) -> list[Option]:
        pairs = zip(edges["rejected"][places].tolist(), edges["decisions"][places].tolist(), strict=True)
        return [Option(rejected, Outcome(*divmod(decision, 1 << ACTION_BITS))) for rejected, decision in pairs]

    return [options(slice(node * ROOM, node * ROOM + count)) for node, count in enumerate(edges["counts"].tolist())]


def with_habits(sketch: Sketch) -> Sketch:
    """As an ordinary automaton, in which each node that can be entered has a copy of the habits that it follows."""
    entered = {0, *(each.outcome.target for options in sketch for each in options)}
    habits = _closed(sketch[0], [_BLANK])
    return [_closed(options[:MAX_EDGES], habits) if node in entered else [] for node, options in enumerate(sketch)]


def _closed(options: list[Option], further: list[Option]) -> list[Option]:
    """Both, up to the first edge that asks nothing."""
    both = [*options, *further]
    return both[: 1 + next(rank for rank, each in enumerate(both) if not each.conditions)]


def in_use(sketch: Sketch, uses: Any) -> Sketch:
    """Without the edges that no trial took; `uses` is by place. A node's last edge then need ask nothing."""
    used = [[each for rank, each in enumerate(own) if uses[node * ROOM + rank]] for node, own in enumerate(sketch)]
    return [[*own[:-1], own[-1]._replace(conditions=0)] if own else [] for own in used]


def sketch_from(automaton: Automaton, most_nodes: int) -> Sketch:
    """The edges that have an action, from as many nodes as there is room for."""
    others = sorted({edge.source for edge in automaton.rules} - {START, END})
    nodes = {node: index for index, node in enumerate([START, *others][:most_nodes])}
    sketch: Sketch = [[] for _ in range(MAX_NODES)]
    for edge in automaton.rules:
        if edge.source in nodes and edge.action is not None:
            rejected = automaton.domain.anything & ~edge.condition
            sketch[nodes[edge.source]].append(Option(rejected, Outcome(nodes.get(edge.target, 0), edge.action)))
    return [options[:MAX_EDGES] for options in sketch]
