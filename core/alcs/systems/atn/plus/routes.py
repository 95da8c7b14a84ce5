"""The changes that the learner tries in a large maze: a new *route* for one trial, from one of its steps on.

There most steps lie on a few ways that many trials share. A change to those is slow to judge and seldom good, so a
route begins where few trials pass. It leads through entries that no trial uses, and so disturbs none, to one in use.
"""

from typing import Any

from alcs.systems.atn.arena import Arena, action_of, decision, target_of
from alcs.systems.atn.parameters import MAX_NODES
from alcs.systems.atn.plus.changes import MAX_WRITES, alter, any_action, mark_affected
from alcs.systems.atn.plus.table import entry_of
from alcs.systems.atn.plus.trials import clear_marks, entry_at, repeat
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import outlined

_LONGEST = MAX_WRITES // 2  # a step writes its action, and then its node
_ONWARD = 0.65  # the chance that a route grows by another step
_STAYING = 0.2  # the chance that a step keeps its node, as it must to follow a long corridor
_FOR_FAILURES = 0.3  # the share of routes that are kept for trials that failed
_EARLY, _FIRST_STEPS = 0.75, 8  # this share of routes begin within a trial's first steps
_FEW_VISITS = 5  # an entry with more is passed over, in proportion
_FEW_FAILURES = 0.1  # as a share of the trials
_DRAWS = 8  # of a node, in search of an entry that is used or unused


@outlined
def propose_route(change: Any, table: Any, panel: Any, arena: Arena, rng: Any) -> int:
    """Change the table, or leave it. Returns the trial for which the route is meant."""
    trial = below(rng, panel.size)
    if panel.failures and uniform(rng) < _FOR_FAILURES:
        trial = panel.failed[below(rng, panel.failures)]
    among = 1 + below(rng, _FIRST_STEPS) if uniform(rng) < _EARLY else panel.horizon
    first = below(rng, min(among, panel.made[trial]))
    entry = entry_at(panel, trial, first, arena)
    if uniform(rng) * panel.visits[entry] > _FEW_VISITS and not is_stranded(panel, trial, arena):
        return trial

    for step in range(first, first + _LONGEST):
        action = action_of(table.decisions[entry])
        if step > first or below(rng, 2):
            action = any_action(arena, entry // MAX_NODES, rng)
        alter(change, table, entry, decision(target_of(table.decisions[entry]), action))
        steps, perception = repeat(panel, trial, table, arena, step + 1)
        if steps <= step + 1:
            break
        goes_on = step + 1 < first + _LONGEST and uniform(rng) < _ONWARD
        node = entry % MAX_NODES if uniform(rng) < _STAYING else _node_for(perception, goes_on, table, panel, rng)
        alter(change, table, entry, decision(node, action))
        entry = entry_of(perception, node)
        if not goes_on or panel.visits[entry]:
            break
    return trial


@outlined
def serves(trial: int, tolerance: float, change: Any, table: Any, panel: Any, arena: Arena) -> bool:
    """Whether the route's own trial arrives, and soon enough. If so, mark all the trials that may go another way."""
    cut = min(panel.steps[trial] + int(max(tolerance, 0.0)), panel.horizon)
    steps, _ = repeat(panel, trial, table, arena, cut)
    if steps > cut:
        return False
    clear_marks(panel)
    for index in range(change.count):
        mark_affected(panel, table, change.entries[index])
    return True


@outlined
def is_stranded(panel: Any, trial: int, arena: Arena) -> bool:
    """Whether it is one of the last few trials that fail, and not by bad luck."""
    is_rare = panel.failures < _FEW_FAILURES * panel.size
    return bool(panel.steps[trial] > panel.horizon and is_rare and not arena.world.is_random)


@outlined
def _node_for(perception: int, unused: bool, table: Any, panel: Any, rng: Any) -> int:
    """A node at which trials meet this perception or, if `unused`, one at which none does. Any if none is found."""
    node = 0
    for _ in range(_DRAWS):
        node = below(rng, table.nodes)
        if (panel.visits[entry_of(perception, node)] == 0) == unused:
            break
    return node
