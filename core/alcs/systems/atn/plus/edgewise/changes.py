"""The changes that the search tries. Most begin at a step that the agent really took, and fit what it sensed there."""

from typing import Any

import numpy as np

from alcs.systems.atn.arena import action_of, decision, target_of
from alcs.systems.atn.parameters import MAX_NODES
from alcs.systems.atn.plus.edgewise.edges import MAX_EDGES, ROOM, deciding
from alcs.systems.atn.plus.edgewise.trials import TRY, Ground, play, step_of
from alcs.systems.atn.plus.trials import MAX_TRIALS
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import outlined

_EDIT = np.dtype([(name, np.int64) for name in ("place", "rejected", "decision", "was_added")])
CHANGE = np.dtype(
    [
        ("count", np.int64),
        ("intricacy", np.float64),
        ("edits", _EDIT, 3),  # each adds an edge or takes one out
        ("nodes", np.int64),  # a bit for each one that it touches
        ("unaffected", np.int64, MAX_NODES),  # for those, the values that all the edited edges reject
        ("firsts", np.int32, MAX_TRIALS),  # by trial, the step from which it goes another way, or -1
    ],
    align=True,
)
_TEST_PRICE, _MEMORY_PRICE = 0.25, 0.5  # beside 1 for an edge
_HABIT_PRICE = 0.5  # for each habit, of a new node: in the end it needs a copy of many of them
_DELETIONS, _REWORDINGS = 0.1, 0.3  # shares of all changes; the others decide otherwise
_CHAINS = 0.35  # the share of those that also give the next node an edge
_ANOTHER_TEST = 0.6  # the chance that a new edge gets one more


@outlined
def propose(change: Any, edges: Any, panel: Any, ground: Ground, rng: Any, is_closed: bool) -> None:
    """If `is_closed`, every node keeps a last edge that asks nothing, and so follows no habits."""
    change.count, change.intricacy, change.nodes = 0, 0.0, 0
    trial = below(rng, panel.size)
    number = below(rng, panel.made[trial])
    step = step_of(panel, trial, number)
    place, kind = deciding(edges, np.int64(step.node), step.seen), uniform(rng)
    if kind >= _DELETIONS + _REWORDINGS:
        _decide_otherwise(change, trial, number, place, edges, panel, ground, rng, is_closed)
        return
    node = place // ROOM
    movable = edges.counts[node] - (is_closed or not node)
    if kind < _DELETIONS or below(rng, 2):  # an edge that is seldom taken needs its turn too
        place = node * ROOM + below(rng, movable)
    if place - node * ROOM >= movable:
        return
    rejected, chosen = edges.rejected[place], np.int64(edges.decisions[place])
    _take_out(change, edges, place, ground)
    if kind >= _DELETIONS:
        how = below(rng, 4)
        if how == 0:
            place = node * ROOM + below(rng, movable)
        if how & 1:
            rejected &= ~ground.fields[below(rng, len(ground.fields))]
        if how & 2:
            rejected = _with_test(rejected, step.seen, ground, rng)
        _add(change, edges, place, rejected, chosen, ground)


@outlined
def _decide_otherwise(
    change: Any, trial: int, number: int, place: int, edges: Any, panel: Any, ground: Ground, rng: Any, is_closed: bool
) -> None:
    """By altering the edge that decided a step, or by putting a new one before it."""
    step = step_of(panel, trial, number)
    node, old = np.int64(step.node), np.int64(step.decision)
    is_chain, kind = uniform(rng) < _CHAINS and not is_closed, below(rng, 8)
    action = _any_action(step.seen, ground, rng) if kind < 5 else action_of(old)
    target = _any_node(change, edges, panel, rng, not is_closed) if kind >= 3 or is_chain else target_of(old)
    if decision(target, action) == old:
        return
    rejected = edges.rejected[place]
    if below(rng, 3):
        if node and place < ROOM and below(rng, 2):  # an exception, in place of a new habit
            place = node * ROOM + edges.counts[node]
        rejected = _any_tests(rejected if below(rng, 2) else 0, step.seen, ground, rng)
    else:
        _take_out(change, edges, place, ground)
    _add(change, edges, place, rejected, decision(target, action), ground)
    if is_chain and target:
        # Remembering pays only if it is acted on, so the node gets an edge for what the agent senses next.
        _, _, seen = play(panel, trial, number, number + 1, TRY, edges, ground)
        onward = 0 if below(rng, 2) else target if below(rng, 2) else _any_node(change, edges, panel, rng, False)
        rejected = _any_tests(0, seen, ground, rng) if below(rng, 4) else 0
        if seen:
            _add(change, edges, target * ROOM, rejected, decision(onward, _any_action(seen, ground, rng)), ground)


@outlined
def _any_tests(rejected: int, seen: int, ground: Ground, rng: Any) -> int:
    """With one test more, or several."""
    for _ in range(2 * len(ground.fields)):
        rejected = _with_test(rejected, seen, ground, rng)
        if uniform(rng) >= _ANOTHER_TEST:
            break
    return rejected


@outlined
def _with_test(rejected: int, seen: int, ground: Ground, rng: Any) -> int:
    """It asks any one attribute to be as it was seen."""
    field = ground.fields[below(rng, len(ground.fields))]
    for test in ground.tests:
        if test & field and not test & seen:
            return int(rejected & ~field | test)
    return rejected


@outlined
def _any_action(seen: int, ground: Ground, rng: Any) -> int:
    """Seldom one that it perceives to be in vain."""
    action = 0
    for _ in range(16):
        action = below(rng, ground.world.actions)
        if not ground.blocked_by[action] & seen:
            break
    return action


@outlined
def _any_node(change: Any, edges: Any, panel: Any, rng: Any, may_be_new: bool) -> int:
    """Node 0, a new node or one in use. This is how the automaton grows."""
    kind, used = uniform(rng), 0
    if kind < 0.25:
        return 0
    for trial in range(panel.size):
        used |= panel.nodes[trial]
    panel.work += panel.size // 64
    if kind < 0.55 and may_be_new:
        for node in range(1, edges.nodes):
            if not used >> node & 1:
                edges.counts[node] = 0
                change.intricacy += _HABIT_PRICE * edges.counts[0]
                return node
    for _ in range(edges.nodes):
        node = below(rng, edges.nodes)
        if used >> node & 1:
            return node
    return 0


@outlined
def _add(change: Any, edges: Any, place: int, rejected: int, chosen: Any, ground: Ground) -> None:
    """A full node takes no further edge, but one that was taken out always goes back."""
    if edges.counts[place // ROOM] < MAX_EDGES or (change.count and not change.edits[change.count - 1].was_added):
        _note(change, place, rejected, chosen, 1, ground)
        _insert(edges, place, rejected, chosen)


@outlined
def _take_out(change: Any, edges: Any, place: int, ground: Ground) -> None:
    _note(change, place, edges.rejected[place], np.int64(edges.decisions[place]), 0, ground)
    _remove(edges, place)


@outlined
def _note(change: Any, place: int, rejected: int, chosen: Any, is_added: int, ground: Ground) -> None:
    edit, node = change.edits[change.count], place // ROOM
    edit.place, edit.rejected, edit.decision, edit.was_added = place, rejected, chosen, is_added
    change.count += 1
    change.unaffected[node] = rejected & (change.unaffected[node] if change.nodes >> node & 1 else -1)
    change.nodes |= 1 << node
    price = 1 + _MEMORY_PRICE * (target_of(chosen) > 0)
    for field in ground.fields:
        price += _TEST_PRICE * (rejected & field != 0)
    change.intricacy += price if is_added else -price


@outlined
def undo(change: Any, edges: Any) -> None:
    for index in range(change.count - 1, -1, -1):
        edit = change.edits[index]
        if edit.was_added:
            _remove(edges, edit.place)
        else:
            _insert(edges, edit.place, edit.rejected, edit.decision)


@outlined
def _insert(edges: Any, place: int, rejected: int, chosen: int) -> None:
    node = place // ROOM
    for later in range(node * ROOM + edges.counts[node], place, -1):
        edges.rejected[later], edges.decisions[later] = edges.rejected[later - 1], edges.decisions[later - 1]
    edges.rejected[place], edges.decisions[place] = rejected, chosen
    edges.counts[node] += 1


@outlined
def _remove(edges: Any, place: int) -> None:
    node = place // ROOM
    edges.counts[node] -= 1
    for later in range(place, node * ROOM + edges.counts[node]):
        edges.rejected[later], edges.decisions[later] = edges.rejected[later + 1], edges.decisions[later + 1]
