"""A graph as a table of decisions, and the world as a table of moves, both in the words of `words.py`."""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64 as at
from numpy.typing import NDArray

from alcs.kinds.automaton.edge import END
from alcs.systems.atn.arena import AT_RANDOM, Arena
from alcs.systems.atn.parameters import MAX_CODONS, MAX_STATES
from alcs.systems.atn.published.building import ACTION
from alcs.systems.atn.published.words import ACTIONS, GROUP, decision, move
from alcs.systems.compiled import outlined
from alcs.systems.compiled.blocks import BLOCK, put_unless
from alcs.systems.stepping import Environment
from alcs.world.world import FAILURE, GOES_ON

_PAGE = (END + 1 + MAX_CODONS) * BLOCK  # the decisions of every node for a block of perceptions
_NO_NODE = END * BLOCK  # a place in End's row, which is free because no agent acts there
_CACHE_LINE = 8  # words


class Tables(NamedTuple):
    limit: int  # of a trial's steps
    false_conditions: NDArray[np.int64]  # by perception, in whole blocks
    decisions: NDArray[np.int64]  # by page, node and perception
    columns: NDArray[np.int64]  # by state: where the first node's decision is
    moves: NDArray[np.int64]  # by state and action, or empty
    starts: NDArray[np.int64]  # the agents as they begin
    agents: NDArray[np.int64]
    nobody: int  # an agent that fills up a group, and fails at once

    @classmethod
    def of(cls, arena: Arena) -> "Tables":
        sees, starts = arena.world.sees.astype(np.int64), arena.world.starts.astype(np.int64)
        false_conditions = np.pad(arena.false_conditions.astype(np.int64), (0, -len(arena.false_conditions) % BLOCK))
        columns = sees // BLOCK * _PAGE + sees % BLOCK
        room = np.zeros(len(false_conditions) // BLOCK * _PAGE + _CACHE_LINE, np.int64)
        return cls(
            limit=arena.limit,
            false_conditions=false_conditions,
            decisions=room[-(room.ctypes.data // room.itemsize) % _CACHE_LINE :],  # so that no block straddles a line
            columns=columns,
            moves=_moves(arena.world, columns),
            starts=move(starts, columns[starts], GOES_ON, False),
            agents=np.zeros(len(starts) + GROUP - 1, np.int64),
            nobody=move(len(sees), _NO_NODE, GOES_ON, False),
        )


def _moves(world: Environment, columns: NDArray[np.int64]) -> Any:
    """Empty if a step takes a draw of its own, or if no number is left for the state of `nobody`, which comes last."""
    if world.is_random or ACTIONS % world.actions or len(columns) == MAX_STATES:
        return np.zeros(0, np.int64)
    state, thrown = np.divmod(np.arange(len(columns) * ACTIONS), ACTIONS)
    outcome = state * world.actions + thrown % world.actions
    following = world.next[outcome].astype(np.int64)
    moves = move(following, columns[following], world.ends[outcome], following == state)
    return np.append(moves, move(0, 0, FAILURE, False))


@outlined
def tabulate(graph: Any, tables: Tables) -> None:
    """Find the first eligible edge for each node and perception. Without one: a random move, and the same node."""
    false_conditions, decisions = tables.false_conditions, tables.decisions
    for page in range(len(false_conditions) // BLOCK):
        for node in range(graph.nodes):
            put_unless(false_conditions, 0, decisions, page * _PAGE + node * BLOCK, 0, decision(node, node, AT_RANDOM))
        for rank in range(graph.count - 1, -1, -1):
            edge = graph.edges[at(rank)]
            source, target, label = np.int64(edge.source), np.int64(edge.target), np.int64(edge.label)
            taken = decision(source, target, label // ACTION)
            put_unless(false_conditions, page * BLOCK, decisions, page * _PAGE + source * BLOCK, label, taken)
    decisions[_NO_NODE] = 0
