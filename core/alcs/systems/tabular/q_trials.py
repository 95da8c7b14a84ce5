"""The trials of Q-learning."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from alcs.systems.chance import below, uniform
from alcs.systems.compiled import entry
from alcs.systems.numbering import NO_ROOM, Numbering
from alcs.systems.stepping import Environment, draw_start, transition
from alcs.systems.tabular.table import Entries, Record, any_best, end_trial, highest, look, update
from alcs.world.world import GOES_ON


class QSettings(NamedTuple):
    trials: int
    step_limit: int
    gamma: float
    epsilon: float
    beta: float
    decay: float
    least_beta: float


@entry
def run_trials(
    settings: QSettings,
    world: Environment,
    numbering: Numbering,
    table: Entries,  # by row and action
    clock: Record,
    outcomes: NDArray[Any],
    effort: int,
) -> int:
    ended = 0
    while ended < len(outcomes) and clock.effort < effort:
        explores = clock.trial < settings.trials
        state, steps, end = draw_start(clock, world), 0, GOES_ON
        row = look(clock, world, numbering, state)
        while end == GOES_ON and steps < settings.step_limit:
            if explores and uniform(clock) < settings.epsilon:
                action = below(clock, world.actions)
            else:
                action = any_best(clock, table[row])
            tried = table[row, action]
            clock.population += not tried.known and row != NO_ROOM
            state, target, end = transition(clock, world, state, action)
            if end == GOES_ON:  # as it does for a trial that is about to be cut
                row = look(clock, world, numbering, state)
                target += settings.gamma * highest(table[row])
            update(tried, target, max(settings.beta / (1 + settings.decay * tried.updates), settings.least_beta))
            steps += 1
        end_trial(clock, outcomes[ended], steps, end, settings.step_limit)
        clock.effort += steps * world.actions
        ended += 1
    return ended
