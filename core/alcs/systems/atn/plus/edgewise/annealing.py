"""A round of learning: try a change, repeat the trials that it touches, and keep it as simulated annealing would."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy import uint64 as at

from alcs.systems.atn.plus.edgewise.changes import propose, undo
from alcs.systems.atn.plus.edgewise.edges import deciding
from alcs.systems.atn.plus.edgewise.trials import EXAMINE, KEEP, TRY, Ground, draw, play
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import entry, outlined

TIE = 1e-9  # costs that differ by less are equal, but for rounding
_CHANGE_WORK = 10  # what thinking of a change costs, in steps
_LOOKS_PER_STEP = 10  # kept steps that take as long to look at as a step does
_PATIENCE = 4  # where trials are certain, a change is dropped once it is this many steps worse than it may be
_DEVIATIONS = 2  # elsewhere, once it is this many standard deviations worse


class Round(NamedTuple):
    """`temperature` and `parsimony` are in steps, summed over the panel."""

    trials: int
    horizon: int
    work: int = 0  # in steps; with none, it is an exam
    temperature: float = 0.0
    parsimony: float = 0.0  # what an edge costs
    caution: float = 0.0  # the standard deviations by which a change has to pass
    is_closed: bool = False  # no node follows the habits


@entry
def anneal(automata: Any, panels: Any, changes: Any, ground: Ground, rngs: Any, plan: Round) -> None:
    edges, panel, change, rng = automata[0], panels[0], changes[0], rngs[0]
    draw(panel, plan.trials, plan.horizon, KEEP if plan.work else EXAMINE, edges, ground, rng)
    until = panel.work + plan.work
    while panel.work < until:
        panel.work += _CHANGE_WORK
        propose(change, edges, panel, ground, rng, plan.is_closed)
        if not change.count:
            continue
        tolerance = -plan.temperature * math.log(1 - uniform(rng)) - plan.parsimony * change.intricacy
        if not _is_tolerable(tolerance, plan.caution, change, edges, panel, ground, rng):
            undo(change, edges)
            continue
        for trial in range(panel.size):
            if change.firsts[trial] >= 0:
                play(panel, trial, np.int64(change.firsts[trial]), panel.horizon, KEEP, edges, ground)


@outlined
def _is_tolerable(
    tolerance: float, caution: float, change: Any, edges: Any, panel: Any, ground: Ground, rng: Any
) -> bool:
    """Whether the trials now cost at most `tolerance` more or, at the same cost, take at most that many steps more.

    Most changes are bad, and soon given up.
    """
    loss, squares, delay, trial = 0.0, 0.0, 0, below(rng, panel.size)
    for seen in range(1, panel.size + 1):
        trial = trial + 1 if trial + 1 < panel.size else 0
        change.firsts[trial] = first = _first_difference(trial, change, edges, panel)
        if first < 0:
            continue
        cost, steps, _ = play(panel, trial, first, panel.horizon, TRY, edges, ground)
        loss += cost - panel.costs[trial]
        squares += (cost - panel.costs[trial]) ** 2
        delay += steps - panel.steps[trial]
        if ground.is_certain:
            if loss > max(tolerance, 0.0) + _PATIENCE:
                return False
        elif squares and loss - tolerance * seen / panel.size > _DEVIATIONS * math.sqrt(squares):
            return False
    return delay <= tolerance if abs(loss) < TIE else loss + caution * math.sqrt(squares) <= tolerance


@outlined
def _first_difference(trial: int, change: Any, edges: Any, panel: Any) -> int:
    """The first step at which the automaton now decides otherwise, or -1."""
    looks, first = 1, -1
    if panel.nodes[trial] & change.nodes:  # every trial is in node 0, whose habits all nodes may follow
        by_habit = change.unaffected[0] if change.nodes & 1 else -1
        for number in range(panel.made[trial]):
            step = panel.ways[at(trial * panel.horizon + number)]
            node, looks = np.int64(step.node), looks + 1
            if not step.seen & by_habit or (change.nodes >> node & 1 and not step.seen & change.unaffected[at(node)]):
                looks += 2 + edges.counts[at(node)] // 2
                if edges.decisions[at(deciding(edges, node, step.seen))] != step.decision:
                    first = number
                    break
    panel.looks += looks
    panel.work += panel.looks // _LOOKS_PER_STEP
    panel.looks %= _LOOKS_PER_STEP
    return first
