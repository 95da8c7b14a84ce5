"""The changes that the learner tries. Each begins at a step that it really took, in a trial drawn at random."""

from typing import Any

import numpy as np

from alcs.systems.atn.arena import Arena, action_of, decision, target_of
from alcs.systems.atn.parameters import MAX_NODES
from alcs.systems.atn.plus.table import HABIT, entry_of, intricacy, write
from alcs.systems.atn.plus.trials import clear_marks, entry_at, mark_users, repeat
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import outlined

MAX_WRITES = 12
CHANGE = np.dtype(
    [
        ("count", np.int64),
        ("intricacy", np.int64),
        ("entries", np.int64, MAX_WRITES),
        ("previous", np.int64, MAX_WRITES),
    ],
    align=True,
)
_CHAINS = 0.4  # the share of changes that write two entries


@outlined
def propose(change: Any, table: Any, panel: Any, arena: Arena, rng: Any) -> None:
    """Change the table, and mark the trials that may now go another way."""
    clear_marks(panel)
    trial = below(rng, panel.size)
    step = below(rng, panel.made[trial])
    entry = entry_at(panel, trial, step, arena)
    perception, node = divmod(entry, MAX_NODES)
    target, action = target_of(table.decisions[entry]), action_of(table.decisions[entry])
    if table.own[entry] == HABIT and below(rng, 2):
        entry -= node  # change the habit itself

    if uniform(rng) < _CHAINS:
        # Remembering pays only if it is acted on, so lead to a node and give it a use in one go.
        target = _any_node(table, panel, arena, rng)
        action = any_action(arena, perception, rng) if below(rng, 2) else action
        if target:
            _rewrite(change, table, panel, entry, decision(target, action))
            steps, perception = repeat(panel, trial, table, arena, step + 1)
            if steps > step + 1:
                onward = 0 if below(rng, 2) else target if below(rng, 2) else _any_node(table, panel, arena, rng)
                chosen = decision(onward, any_action(arena, perception, rng))
                _rewrite(change, table, panel, entry_of(perception, target), chosen)
        return

    kind = below(rng, 8)
    if kind < 5:
        action = any_action(arena, perception, rng)
    if kind >= 3:
        target = _any_node(table, panel, arena, rng)
    drops_exception = kind == 7 and entry % MAX_NODES > 0
    _rewrite(change, table, panel, entry, table.own[entry - node] if drops_exception else decision(target, action))


@outlined
def undo(change: Any, table: Any) -> None:
    for index in range(change.count - 1, -1, -1):
        entry, previous = change.entries[index], change.previous[index]
        write(table, entry, previous)
        table.own[entry] = previous


@outlined
def any_action(arena: Arena, perception: int, rng: Any) -> int:
    """Not one that it perceives to be in vain."""
    action = below(rng, arena.world.actions)
    for _ in range(32):
        if not arena.blocked[perception] >> action & 1:
            break
        action = below(rng, arena.world.actions)
    return action


@outlined
def _rewrite(change: Any, table: Any, panel: Any, entry: int, chosen: int) -> None:
    if chosen != table.decisions[entry]:
        alter(change, table, entry, chosen)
        mark_affected(panel, table, entry)


@outlined
def alter(change: Any, table: Any, entry: int, chosen: int) -> None:
    """Write a decision so that it can be undone."""
    change.entries[change.count], change.previous[change.count] = entry, table.own[entry]
    change.count += 1
    change.intricacy -= intricacy(table, entry)
    write(table, entry, chosen)
    change.intricacy += intricacy(table, entry)


@outlined
def mark_affected(panel: Any, table: Any, entry: int) -> None:
    mark_users(panel, entry)
    if entry % MAX_NODES == 0:
        for follower in range(entry + 1, entry + table.nodes):
            if table.own[follower] == HABIT:
                mark_users(panel, follower)


@outlined
def _any_node(table: Any, panel: Any, arena: Arena, rng: Any) -> int:
    """Node 0, a new node or one in use. This is how the automaton grows."""
    kind = uniform(rng)
    if kind < 0.25:
        return 0
    if kind < 0.55:
        for node in range(1, table.nodes):
            if not panel.node_visits[node]:
                for perception in range(len(arena.false_conditions)):
                    if table.own[entry_of(perception, node)] != HABIT:
                        write(table, entry_of(perception, node), HABIT)
                panel.work += len(arena.false_conditions) // 8
                return node
    for _ in range(4):
        node = below(rng, table.nodes)
        if panel.node_visits[node]:
            return node
    return 0
