"""Fewer edges for the same steps.

Many automata are equally quick, and some need far fewer edges. A random walk among them, judged by trials like any
other change, deletes each edge that has become needless.
"""

from typing import Any

import numpy as np

from alcs.systems.atn.arena import Arena, action_of, decision, target_of
from alcs.systems.atn.plus.table import entry_of
from alcs.systems.atn.plus.trials import clear_marks, draw, is_tolerable, mark_users, record_marked
from alcs.systems.chance import below
from alcs.systems.compiled import entry, outlined

MAX_EDGES = 128
# A node's edges in priority order. The last is taken whatever its conditions, so that no move is left to chance.
NODE = np.dtype([("count", np.int64), ("conditions", np.int64, MAX_EDGES), ("decisions", np.int16, MAX_EDGES)])
_WORK = 30_000_000  # steps
_EDGE_WORTH = 0.001  # in a random world, the mean steps that one edge fewer may cost


@entry
def polish(nodes: Any, tables: Any, panels: Any, arena: Arena, rngs: Any, trials: int) -> None:
    """The last of `nodes` is spare room. The panel is left with the visits of the polished automaton."""
    table, panel, rng = tables[0], panels[0], rngs[0]
    for node in range(len(nodes) - 1):
        _enter(nodes[node], node, table, panel, arena)
    draw(panel, trials, arena.limit, table, arena, rng)
    while trials and panel.work < _WORK:
        _try_alteration(nodes, table, panel, arena, rng)


@outlined
def _try_alteration(nodes: Any, table: Any, panel: Any, arena: Arena, rng: Any) -> None:
    node, draft = below(rng, len(nodes) - 1), nodes[-1]
    _copy(nodes[node], draft)
    _alter(draft, len(nodes) - 1, panel.work < 0.9 * _WORK, arena, rng)
    clear_marks(panel)
    _enter(draft, node, table, panel, arena)
    tolerance = _EDGE_WORTH * panel.size if arena.world.is_random and draft.count < nodes[node].count else 0.0
    if is_tolerable(tolerance, table, panel, arena, rng):
        record_marked(panel, table, arena)
        _copy(draft, nodes[node])
    else:
        _enter(nodes[node], node, table, panel, arena)


@outlined
def _alter(edges: Any, nodes: int, may_add_conditions: bool, arena: Arena, rng: Any) -> None:
    rank, kind = below(rng, edges.count), below(rng, 16)
    target, action = target_of(edges.decisions[rank]), action_of(edges.decisions[rank])
    if kind < 1:
        _move(edges, rank, edges.count - 1)
        edges.count = max(edges.count - 1, 1)
    elif kind < 4:
        _move(edges, rank, below(rng, edges.count))
    elif kind < 6:
        edges.decisions[rank] = decision(target, below(rng, arena.world.actions))
    elif kind < 8:
        edges.decisions[rank] = decision(below(rng, nodes), action)
    else:
        attribute = below(rng, len(arena.firsts) - 1)
        first, count = arena.firsts[attribute], arena.firsts[attribute + 1] - arena.firsts[attribute]
        edges.conditions[rank] &= ~(~(-1 << count) << first)
        if may_add_conditions and kind < 12:
            edges.conditions[rank] |= 1 << first + below(rng, count)


@outlined
def _move(edges: Any, rank: int, to: int) -> None:
    while rank != to:
        other = rank + 1 if rank < to else rank - 1
        edges.conditions[rank], edges.conditions[other] = edges.conditions[other], edges.conditions[rank]
        edges.decisions[rank], edges.decisions[other] = edges.decisions[other], edges.decisions[rank]
        rank = other


@outlined
def _copy(source: Any, target: Any) -> None:
    target.count = source.count
    for rank in range(source.count):
        target.conditions[rank], target.decisions[rank] = source.conditions[rank], source.decisions[rank]


@outlined
def _enter(edges: Any, node: int, table: Any, panel: Any, arena: Arena) -> None:
    """Write a node's decisions into the table, and mark the trials that may now go another way."""
    for perception, false in enumerate(arena.false_conditions):
        rank = 0
        while rank < edges.count - 1 and edges.conditions[rank] & false:
            rank += 1
        panel.work += 2 + rank // 4
        if table.decisions[entry_of(perception, node)] != edges.decisions[rank]:
            table.decisions[entry_of(perception, node)] = edges.decisions[rank]
            mark_users(panel, entry_of(perception, node))
