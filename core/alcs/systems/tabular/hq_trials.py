"""The trials of HQ-learning. Nothing is learnt until a trial is over."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.systems.chance import below, uniform
from alcs.systems.compiled import entry, inlined, outlined
from alcs.systems.numbering import NO_ROOM, Numbering
from alcs.systems.stepping import Environment, draw_start, transition
from alcs.systems.tabular.table import NONE_KNOWN, Entries, Record, any_best, end_trial, highest, look, update
from alcs.world.world import GOES_ON

STEP = np.dtype(
    [("agent", np.int64), ("row", np.int64), ("action", np.int64), ("reward", np.float64), ("target", np.float64)],
    align=True,
)
_NO_SUBGOAL = -2  # no row has this number


class HqSettings(NamedTuple):
    trials: int
    step_limit: int
    gamma: float
    trace: float
    beta: float
    subgoal_beta: float
    epsilon: float
    subgoal_epsilon: float
    boltzmann: bool
    temperature: float
    cut_is_worthless: bool  # only success pays. Otherwise a cut would look like a way to escape further costs


class Hq(NamedTuple):
    settings: HqSettings
    numbering: Numbering
    actions: Entries  # by agent, row and action
    subgoals: Entries  # by agent and row, for all but the last agent
    has_subgoal: NDArray[np.bool_]  # by agent, whether any is known
    chosen: NDArray[np.int64]  # by agent, its subgoal in this trial
    trail: NDArray[Any]  # this trial's steps


@entry
def run_trials(hq: Hq, world: Environment, clock: Record, outcomes: NDArray[Any], effort: int) -> int:
    ended = 0
    while ended < len(outcomes) and clock.effort < effort:
        learns = clock.trial < hq.settings.trials
        steps, end, rest = _play(hq, world, clock, learns)
        if learns:
            _learn_actions(hq, clock, steps, rest)
            _learn_subgoals(hq, clock, steps, rest)
        end_trial(clock, outcomes[ended], steps, end, hq.settings.step_limit)
        clock.effort += 2 * steps * world.actions
        ended += 1
    return ended


@outlined
def _play(hq: Hq, world: Environment, clock: Record, learns: bool) -> tuple[int, int, float]:
    """The steps, what became of the trial, and what the rest of it would have been worth if it was cut."""
    state, agent, steps, end = draw_start(clock, world), 0, 0, GOES_ON
    row = look(clock, world, hq.numbering, state)
    hq.chosen[agent] = _choose_subgoal(hq, clock, agent, learns)
    while end == GOES_ON and steps < hq.settings.step_limit:
        if row == hq.chosen[agent]:
            agent += 1
            hq.chosen[agent] = _choose_subgoal(hq, clock, agent, learns)
        step = hq.trail[steps]
        step.agent, step.row, step.action = agent, row, _choose_action(hq, clock, agent, row, learns)
        state, step.reward, end = transition(clock, world, state, step.action)
        if end == GOES_ON:
            row = look(clock, world, hq.numbering, state)
        steps += 1
    has_rest = end == GOES_ON and not hq.settings.cut_is_worthless
    return steps, end, highest(hq.actions[agent, row]) if has_rest else 0.0


@inlined
def _explores(hq: Hq, clock: Record, at_first: float) -> bool:
    return bool(uniform(clock) < at_first * (1 - clock.trial / max(hq.settings.trials - 1, 1)))


@outlined
def _choose_subgoal(hq: Hq, clock: Record, agent: int, learns: bool) -> int:
    """Among the perceptions that it has met."""
    if agent == len(hq.chosen) - 1:
        return _NO_SUBGOAL
    entries = hq.subgoals[agent, : hq.numbering.used[0]]
    clock.effort += len(entries)
    if not learns:
        best = _best_known(entries)
        return _NO_SUBGOAL if best == NONE_KNOWN else best
    if _explores(hq, clock, hq.settings.subgoal_epsilon):
        return below(clock, len(entries))
    return any_best(clock, entries)


@inlined
def _choose_action(hq: Hq, clock: Record, agent: int, row: int, learns: bool) -> int:
    entries = hq.actions[agent, row]
    if not learns:
        best = NONE_KNOWN if row == NO_ROOM else _best_known(entries)
        return below(clock, len(entries)) if best == NONE_KNOWN else best
    if not _explores(hq, clock, hq.settings.epsilon):
        return any_best(clock, entries)
    if not hq.settings.boltzmann:
        return below(clock, len(entries))
    top, total, action = highest(entries), 0.0, 0
    for at in range(len(entries)):  # each displaces the earlier ones by its share of the weight so far
        weight = math.exp((entries[at].value - top) / hq.settings.temperature)
        total += weight
        if uniform(clock) * total < weight:
            action = at
    return action


@outlined
def _best_known(entries: Entries) -> int:
    """As in the automaton that is handed out, a tie goes to the first."""
    best = NONE_KNOWN
    for at in range(len(entries)):
        if entries[at].known and (best == NONE_KNOWN or entries[at].value > entries[best].value):
            best = at
    return best


@outlined
def _learn_actions(hq: Hq, clock: Record, steps: int, rest: float) -> None:
    settings, ahead = hq.settings, rest
    for at in range(steps - 1, -1, -1):
        step = hq.trail[at]
        step.target = step.reward + settings.gamma * ahead
        ahead = (1 - settings.trace) * highest(hq.actions[step.agent, step.row]) + settings.trace * step.target
    for at in range(steps):
        step = hq.trail[at]
        entries = hq.actions[step.agent, step.row]
        if not entries[step.action].known and step.row != NO_ROOM:
            clock.population += _best_known(entries) == NONE_KNOWN
        update(entries[step.action], step.target, settings.beta)


@outlined
def _learn_subgoals(hq: Hq, clock: Record, steps: int, rest: float) -> None:
    settings, at, ahead = hq.settings, steps - 1, rest
    last = hq.trail[at].agent
    for agent in range(last, -1, -1):
        while at >= 0 and hq.trail[at].agent == agent:
            ahead = hq.trail[at].reward + settings.gamma * ahead
            at -= 1
        if hq.chosen[agent] == _NO_SUBGOAL:
            continue
        target, entries = ahead, hq.subgoals[agent, : hq.numbering.used[0]]
        if 0 < agent < last:
            ahead = (1 - settings.trace) * highest(entries) + settings.trace * target
        update(entries[hq.chosen[agent]], target, settings.subgoal_beta)
        clock.population += not hq.has_subgoal[agent]
        hq.has_subgoal[agent] = True
