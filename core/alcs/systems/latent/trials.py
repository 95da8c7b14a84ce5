"""The one loop that YACS and MACS share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.model.plan import AT_RANDOM
from alcs.systems.chance import below
from alcs.systems.compiled import entry, inlined, outlined
from alcs.systems.latent.exploration import curious_action
from alcs.systems.latent.macs import learn_partial
from alcs.systems.latent.population import close_gaps
from alcs.systems.latent.records import ENDED, WENT_ON, Model
from alcs.systems.latent.yacs import learn_whole
from alcs.systems.numbering import NO_ROOM, number_of
from alcs.systems.stepping import Environment, draw_start, sense, transition
from alcs.world.world import SUCCESS

_STEP_EFFORT = 50


@entry
def run_trials(
    model: Model,
    world: Environment,
    given: NDArray[np.int64],
    policy: NDArray[np.int64],
    outcomes: NDArray[Any],
    effort: int,
    grace: int,
) -> int:
    """Run a trial for each outcome, or pause after so much effort. Returns how many were ended.

    A trial that is under way gets `grace` more. The `given` perceptions first become situations.
    The test follows the `policy`, by situation, and there must then be no room for more of those.
    """
    for seen in given:
        _situation(model, seen)
    agent, ended, pause = model.state, 0, model.work.effort + effort
    while ended < len(outcomes) and model.work.effort < pause + (agent.steps > 0) * grace:
        if agent.steps == 0:
            agent.state = draw_start(agent, world)
            agent.seen = sense(agent, world, agent.state)
        end = _step(model, world, policy)
        if end or agent.steps == model.settings.step_limit:
            outcomes[ended].steps = agent.steps if end == SUCCESS else model.settings.step_limit
            outcomes[ended].fed = end == SUCCESS
            outcomes[ended].population = agent.count
            ended += 1
            agent.trial += 1
            agent.steps = 0
    return ended


@outlined
def _step(model: Model, world: Environment, policy: NDArray[np.int64]) -> int:
    """Gives what has become of the trial. With no room for the situation, it acts at random and learns nothing."""
    agent, explores = model.state, model.state.trial < model.settings.trials
    before, here, action = agent.seen, _situation(model, agent.seen), AT_RANDOM
    if here != NO_ROOM:
        if not explores:
            action = policy[here]
        elif model.settings.active_exploration:
            action = curious_action(model, here)
    if action == AT_RANDOM:
        action = below(agent, world.actions)

    agent.state, reward, end = transition(agent, world, agent.state, action)
    agent.seen = sense(agent, world, agent.state)
    agent.steps += 1
    agent.lifetime += 1
    model.work.effort += _STEP_EFFORT

    if explores and here != NO_ROOM:
        if not end:
            _situation(model, agent.seen)
        _note(model, here, action, reward, ENDED if end else WENT_ON)
        if model.settings.is_partial:
            learn_partial(model, before, action, agent.seen)
        else:
            learn_whole(model, before, action, agent.seen)
        close_gaps(model, action)
    return end


@outlined
def _situation(model: Model, seen: int) -> Any:
    met = model.situations.used[0]
    number = number_of(model.situations, seen)
    model.work.changes += model.situations.used[0] - met
    return number


@inlined
def _note(model: Model, here: int, action: int, reward: float, fate: int) -> None:
    """The reward is the mean since the pair last had another fate."""
    pair = model.pairs[here, action]
    if pair.fate != fate or pair.visits == 0:
        pair.fate, pair.visits, pair.reward = fate, 0, 0.0
        model.work.changes += 1
    pair.visits += 1
    pair.reward += (reward - pair.reward) / pair.visits
