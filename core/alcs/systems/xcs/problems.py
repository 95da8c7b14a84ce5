"""The one loop that XCS, XCSM and XCSMH share. A *problem* is the papers' word for a trial."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.systems.chance import uniform
from alcs.systems.compiled import entry, outlined
from alcs.systems.stepping import Environment, draw_start, transition
from alcs.systems.strings.bits import internal_of, joined, move_of, written
from alcs.systems.strings.sensing import Strings, read_sensors
from alcs.systems.xcs.covering import cover
from alcs.systems.xcs.deletion import draw_victim, update_wheel
from alcs.systems.xcs.genetic import breed, is_due
from alcs.systems.xcs.index import find_action_set
from alcs.systems.xcs.population import append, remove_copy
from alcs.systems.xcs.records import WHEREABOUTS, Record, Xcs
from alcs.systems.xcs.reinforcement import reinforce
from alcs.systems.xcs.specify import needs_specifying, specify
from alcs.systems.xcs.traces import TRAIL, pass_back, recall, remember
from alcs.systems.xcs.voting import ANY_MOVE, best_action, close_vote, exploring_action, hold_vote, value_of
from alcs.world.world import SUCCESS

Records = NDArray[Any]

AGENT = np.dtype(
    [
        *WHEREABOUTS,
        ("reward", np.float64),  # of the last step
        ("register", np.int64),
        *TRAIL,
    ],
    align=True,
)


@entry
def solve(
    xcs: Xcs,
    world: Environment,
    strings: Strings,
    agent: Record,
    given: Records,
    outcomes: Records,
    effort: int,
    grace: int,
) -> int:
    """Solve a problem for each outcome, or pause after visiting some `effort` rules. Returns how many were ended.

    A problem that is under way gets `grace` more.
    The `given` rules first join the population. An entry of their own would take a second to compile.
    """
    for number in range(len(given)):
        append(xcs, given[number])
    ended, pause = 0, xcs.state.effort + effort
    while ended < len(outcomes) and xcs.state.effort < pause + (agent.steps > 0) * grace:
        if agent.steps == 0:
            agent.state = draw_start(xcs.state, world)
            agent.sensed = read_sensors(xcs.state, world, strings, agent.state)
            agent.register = xcs.settings.blank_register
        learning = agent.problem < xcs.settings.problems + xcs.settings.condensation_problems
        exploring = learning and agent.problem % 2 == 1
        end = _step(xcs, world, strings, agent, exploring)
        while xcs.state.numerosity > xcs.settings.population_limit:
            remove_copy(xcs, draw_victim(xcs))
        if end or agent.steps == xcs.settings.step_limit:
            outcomes[ended].steps = agent.steps if end == SUCCESS else xcs.settings.step_limit
            outcomes[ended].fed = end == SUCCESS
            outcomes[ended].population = xcs.state.count
            ended += 1
            agent.problem += 1
            agent.steps = 0
    update_wheel(xcs)  # for the checkpoint
    return ended


@outlined
def _step(xcs: Xcs, world: Environment, strings: Strings, agent: Record, exploring: bool) -> int:
    """Gives what has become of the problem."""
    settings, rng = xcs.settings, xcs.state
    situation = joined(agent.sensed, settings.sensor_bits, agent.register)
    ballots = hold_vote(xcs, situation)
    if cover(xcs, situation, ballots):  # deletion waits for the step's end, so one round is enough
        close_vote(xcs, ballots)
        ballots = hold_vote(xcs, situation)
    best = chosen = best_action(xcs, ballots, ANY_MOVE)
    if exploring and uniform(rng) < settings.p_explore:
        chosen = exploring_action(xcs, ballots)
    best_value, expected = value_of(xcs, best), value_of(xcs, chosen)
    close_vote(xcs, ballots)

    if agent.steps > 0:
        _learn(xcs, agent, agent.reward + settings.gamma * best_value, exploring)
    if agent.steps == 0 or chosen != best:
        agent.trail_length = 0
    remember(agent, situation, chosen, expected)

    end = _act(xcs, world, strings, agent, chosen)
    if end:
        _learn(xcs, agent, agent.reward, exploring)
    xcs.state.time += exploring
    return end


@outlined
def _act(xcs: Xcs, world: Environment, strings: Strings, agent: Record, action: int) -> int:
    state, agent.reward, end = transition(xcs.state, world, agent.state, move_of(action))
    sensed = agent.sensed if end else read_sensors(xcs.state, world, strings, state)
    if not xcs.settings.write_on_change or sensed != agent.sensed:
        agent.register = written(agent.register, internal_of(action))
    agent.state, agent.sensed = state, sensed
    agent.steps += 1
    agent.lifetime += 1
    return end


@outlined
def _learn(xcs: Xcs, agent: Record, payoff: float, exploring: bool) -> None:
    """The action set of the step remembered last gets its payoff and, while exploring, may breed."""
    pass_back(xcs, agent, payoff)
    situation, action = recall(agent, 0)
    action_set = xcs.found[: find_action_set(xcs, situation, action)]
    reinforce(xcs, action_set, payoff)
    if exploring and len(action_set) > 0:
        condensing = agent.problem >= xcs.settings.problems
        if xcs.settings.specify and not condensing and needs_specifying(xcs, action_set):
            specify(xcs, action_set, situation)
            action_set = xcs.found[: find_action_set(xcs, situation, action)]
        if xcs.settings.genetics and is_due(xcs, action_set):
            breed(xcs, action_set, situation, condensing)
