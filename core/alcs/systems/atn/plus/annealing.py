"""A round of learning: try a change, repeat the trials that it touches, and keep it as simulated annealing would."""

import math
from typing import Any, NamedTuple

from alcs.systems.atn.arena import Arena
from alcs.systems.atn.parameters import MAX_NODES
from alcs.systems.atn.plus.changes import propose, undo
from alcs.systems.atn.plus.routes import is_stranded, propose_route, serves
from alcs.systems.atn.plus.table import HABIT, write
from alcs.systems.atn.plus.trials import draw, is_tolerable, record_marked
from alcs.systems.chance import uniform
from alcs.systems.compiled import entry, outlined

_CHANGE_WORK = 15  # what thinking of a change costs, in steps


class Round(NamedTuple):
    """`temperature` and `parsimony` are in steps, summed over the panel."""

    trials: int
    horizon: int
    work: int  # in steps; with none, the trials are only run
    temperature: float
    parsimony: float  # what a unit of `intricacy` costs
    by_routes: bool = False  # which changes it tries


@entry
def anneal(tables: Any, panels: Any, changes: Any, arena: Arena, rngs: Any, plan: Round) -> None:
    table, panel, change, rng = tables[0], panels[0], changes[0], rngs[0]
    draw(panel, plan.trials, plan.horizon, table, arena, rng)
    if not plan.work:
        return
    _forget_unused(table, panel, arena)
    until = panel.work + plan.work
    while panel.work < until:
        _try_change(change, table, panel, arena, rng, plan)


@outlined
def _try_change(change: Any, table: Any, panel: Any, arena: Arena, rng: Any, plan: Round) -> None:
    panel.work += _CHANGE_WORK
    change.count = change.intricacy = trial = 0
    if plan.by_routes:
        trial = propose_route(change, table, panel, arena, rng)
    else:
        propose(change, table, panel, arena, rng)
    if not change.count:
        return
    # The entries that a stranded trial needs may all be taken, so its route may send others a long way round.
    temperature = float(plan.horizon) if plan.by_routes and is_stranded(panel, trial, arena) else plan.temperature
    tolerance = -temperature * math.log(1 - uniform(rng)) - plan.parsimony * change.intricacy
    is_promising = not plan.by_routes or serves(trial, tolerance, change, table, panel, arena)
    if is_promising and is_tolerable(tolerance, table, panel, arena, rng):
        record_marked(panel, table, arena)
    else:
        undo(change, table)


@outlined
def _forget_unused(table: Any, panel: Any, arena: Arena) -> None:
    for index in range(len(arena.false_conditions) * MAX_NODES):
        if index % MAX_NODES and not panel.visits[index] and table.own[index] != HABIT:
            write(table, index, HABIT)
