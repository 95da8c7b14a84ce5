"""ACS2's protocol and trial, with the steps that planning, AACS2 and XACS add."""

from alcs.systems.anticipatory.census import take_census_if_due
from alcs.systems.anticipatory.choice import at_random, by_action_delay, by_knowledge_array, fittest
from alcs.systems.anticipatory.extensions.anticipation import learn_plain_anticipations
from alcs.systems.anticipatory.extensions.average import learn_average, max_payoff, step_cost
from alcs.systems.anticipatory.extensions.layout import Extension
from alcs.systems.anticipatory.extensions.lookahead import learn_ending, look_ahead
from alcs.systems.anticipatory.extensions.planning import follow_plan, make_plan, next_arrival
from alcs.systems.anticipatory.extensions.values import is_accurate, learn_value
from alcs.systems.anticipatory.forgetting import forget
from alcs.systems.anticipatory.genetics import generalise
from alcs.systems.anticipatory.layout import NONE, Log, Population, Record, Step
from alcs.systems.anticipatory.moving import DECISION_WORK
from alcs.systems.anticipatory.patterns import action_at
from alcs.systems.anticipatory.population import (
    can_go_on,
    form_match_sets,
    listed,
    match_set,
    perception,
    release_slots,
)
from alcs.systems.anticipatory.reinforcement import reinforce
from alcs.systems.anticipatory.sensing import locate, look
from alcs.systems.chance import uniform
from alcs.systems.compiled import entry, inlined
from alcs.systems.stepping import Environment, draw_start, transition
from alcs.world.world import SUCCESS


@entry
def run_trials(
    extension: Extension, agent: Record, population: Population, world: Environment, log: Log, until: int, work: int
) -> None:
    """Follow the protocol until that trial, until that much work is done, or until the tables need rebuilding."""
    form_match_sets(population)
    while agent.trial < until and can_go_on(population, work):
        exploring = agent.trial < agent.explore_trials
        bootstrapping = agent.trial < agent.explore_trials + agent.bootstrap_trials
        epsilon = agent.epsilon if exploring else agent.bootstrap_epsilon if bootstrapping else 0.0
        outcome = _run_trial(agent, population, extension, world, epsilon, exploring)
        log.steps[agent.trial], log.fed[agent.trial] = outcome
        agent.trial += 1
        release_slots(population)
        _take_census(agent, population, extension, log)


@inlined
def _run_trial(
    agent: Record, population: Population, extension: Extension, world: Environment, epsilon: float, exploring: bool
) -> tuple[int, bool]:
    """From a random start. Gives the steps, a failed trial counting in full, and whether it succeeded."""
    settings, state = extension.settings, draw_start(agent, world)
    plans = exploring & (settings.longest_plan > 0) & (len(extension.near_goals) > 0)
    steps = extension.state.planned = 0
    has_arrived = False
    here = locate(population, world, state, look(agent, population, world, state), NONE, NONE)
    while True:
        if plans and not extension.state.planned and (has_arrived or agent.time % settings.plan_interval == 0):
            make_plan(agent, population, extension, state, here)
        actions, is_greedy = _choose(agent, population, extension, here, epsilon)
        state, reward, end = transition(agent, world, state, action_at(actions, 0))
        p1 = look(agent, population, world, state)
        there = locate(population, world, state, p1, here, NONE)
        steps += 1
        agent.environment_steps += 1
        has_arrived = extension.state.planned > 0 and follow_plan(population, extension, p1)

        cut = steps == agent.max_steps
        is_terminal = end != 0 or (cut and agent.cut_is_terminal)
        max_p = 0.0 if is_terminal else max_payoff(agent, population, extension, there)
        if exploring and is_greedy and settings.rho_version:
            learn_average(extension, reward, max_payoff(agent, population, extension, here), max_p)
        step = Step(here, perception(population, here), actions, p1, NONE, NONE)
        _learn(agent, population, extension, step, reward, end != 0, max_p - step_cost(extension), exploring)

        population.tally.work += DECISION_WORK + len(match_set(population, here))
        if end or cut or population.tally.overflow:
            return steps if end == SUCCESS else agent.max_steps, end == SUCCESS
        here = there


@inlined
def _choose(agent: Record, population: Population, extension: Extension, here: int, epsilon: float) -> tuple[int, bool]:
    """The plan's next action or, as in ACS2, one that explores or the best. Says too whether the choice was greedy."""
    if extension.state.planned:
        return next_arrival(extension).actions, False
    draw, best = uniform(agent), NONE
    if draw < epsilon / 4:
        return by_knowledge_array(agent, population, here)[1], False
    if draw < epsilon / 2:
        return by_action_delay(population, here)[1], False
    if draw >= epsilon and extension.settings.max_value_rules:
        best = look_ahead(agent, population, extension, here)[0]
    elif draw >= epsilon:
        best = fittest(agent, population, here)
    return at_random(agent, population, here)[1] if best == NONE else listed(population, best).actions, draw >= epsilon


@inlined
def _learn(
    agent: Record,
    population: Population,
    extension: Extension,
    step: Step,
    reward: float,
    ended: bool,
    max_p: float,
    exploring: bool,
) -> None:
    if exploring:
        agent.time += 1
        learn_plain_anticipations(agent, population, step)
    reinforce(agent, population, step, reward, ended, (max_p, max_p))
    if extension.settings.max_value_rules:
        learn_ending(agent, population, step, ended)
        worth = look_ahead(agent, population, extension, step.here)[1]
        learn_value(agent, population, extension, step.p0, worth, exploring)
    if exploring and agent.genetics:
        generalise(agent, population, step)
    if exploring and agent.max_rules:
        forget(agent, population, False)


@inlined
def _take_census(agent: Record, population: Population, extension: Extension, log: Log) -> None:
    """The value rules count too."""
    taken = agent.censuses
    take_census_if_due(agent, population, log)
    for slot in range(extension.state.values if agent.censuses > taken else 0):
        log.censuses[taken].population += 1
        log.censuses[taken].reliable += is_accurate(agent, extension, extension.values[slot])
