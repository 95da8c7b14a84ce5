"""Stolzmann's ACS with behavioural sequences: the family's marks and sequences, but no covering or generalisation.

Rules come only from specialising the most general one of each action, and the agent never tries to enter a wall.
"""

import numpy as np

from alcs.systems.anticipatory.census import take_census_if_due
from alcs.systems.anticipatory.forgetting import forget
from alcs.systems.anticipatory.insertion import equal
from alcs.systems.anticipatory.layout import NONE, Log, Population, Record, Step
from alcs.systems.anticipatory.marks import add_mark, detects_aliasing, difference, is_correctable, take_missed_changes
from alcs.systems.anticipatory.moving import DECISION_WORK, carry_out
from alcs.systems.anticipatory.patterns import foresees, is_sequence, length, overlay
from alcs.systems.anticipatory.population import (
    action_set,
    admit,
    can_go_on,
    delete,
    form_match_sets,
    listed,
    match_set,
    perception,
    release_slots,
    set_aside,
    starting_with,
)
from alcs.systems.anticipatory.reinforcement import max_rewards, reward_rate, start_level
from alcs.systems.anticipatory.rules import draft, draft_copy, is_founder, lower_quality, raise_quality
from alcs.systems.anticipatory.sensing import locate, look
from alcs.systems.anticipatory.sequences import can_lead, draft_sequence
from alcs.systems.chance import below, uniform
from alcs.systems.compiled import entry, inlined
from alcs.systems.stepping import Environment, draw_start
from alcs.world.world import SUCCESS


@entry
def run_trials(agent: Record, population: Population, world: Environment, log: Log, until: int, work: int) -> None:
    """Greedy and exploring trials in turn, and then only greedy ones."""
    form_match_sets(population)
    while agent.trial < until and can_go_on(population, work):
        exploring = agent.trial < agent.learning_trials and agent.trial % 2 == 1
        log.steps[agent.trial], log.fed[agent.trial] = _run_trial(agent, population, world, exploring)
        agent.trial += 1
        release_slots(population)
        take_census_if_due(agent, population, log)


@inlined
def _run_trial(agent: Record, population: Population, world: Environment, exploring: bool) -> tuple[int, bool]:
    state = draw_start(agent, world)
    steps = 0
    earlier = penultimate = NONE
    here = locate(population, world, state, look(agent, population, world, state), NONE, NONE)
    while True:
        at_random = exploring and uniform(agent) < agent.epsilon
        chosen = _choose(agent, population, here, at_random)
        state, p1, made, reward, end = carry_out(
            agent, population, world, state, here, chosen.actions, agent.max_steps - steps, False
        )
        steps += made
        there, fed = locate(population, world, state, p1, here, earlier), end == SUCCESS
        if steps == agent.max_steps and not end:
            return steps, False

        if exploring:
            agent.time += made
        if exploring and made == length(chosen.actions):
            p0 = perception(population, here)
            _learn_anticipations(agent, population, Step(here, p0, chosen.actions, p1, earlier, penultimate))
        payoff = _payoff(agent, population, there, made, reward, end != 0)
        members = action_set(population, here, chosen.actions)
        rate = reward_rate(agent, population, members)
        for index in members:
            rule = listed(population, index)
            if not (agent.by_reward and is_founder(population, rule)):  # its mean over all states would mislead
                rule.reward += rate * (payoff - agent.lowest_payoff - rule.reward)
        if exploring and agent.max_rules:
            forget(agent, population, True)

        population.tally.work += DECISION_WORK + len(match_set(population, here))
        if end or population.tally.overflow:
            return steps if fed else agent.max_steps, fed
        earlier, here, penultimate = here, there, chosen.slot


@inlined
def _payoff(agent: Record, population: Population, there: int, made: int, reward: float, ended: bool) -> float:
    if agent.by_reward:
        return reward if ended else reward + agent.gamma * max_rewards(agent, population, there, made)[0]
    payoff = reward if ended else reward + agent.gamma * (_max_payoff(population, there) + agent.lowest_payoff)
    for _ in range(made - 1):
        payoff *= agent.gamma
    return payoff


@inlined
def _usable(population: Population, here: int, action: int) -> range:
    """The matching rules that start with an action, or none if it is plainly in vain."""
    return range(0) if population.match_sets[here].blocked >> action & 1 else starting_with(population, here, action)


@inlined
def _fitness(rule: Record) -> float:
    return float(rule.quality * rule.reward * rule.anticipates_change)


@inlined
def _choose(agent: Record, population: Population, here: int, at_random: bool) -> Record:
    """The fittest usable rule, or any of them. There is always one, as the most general rules are never deleted."""
    best, highest, ties = NONE, -np.inf, 0
    for action in range(population.word.actions):
        for index in _usable(population, here, action):
            rule = listed(population, index)
            fitness = 0.0 if at_random else rule.reward if agent.by_reward else _fitness(rule)
            if fitness >= highest:
                ties = ties + 1 if fitness == highest else 1
                if below(agent, ties) == 0:
                    best, highest = index, fitness
    return listed(population, best)


@inlined
def _max_payoff(population: Population, here: int) -> float:
    highest = 0.0
    for action in range(population.word.actions):
        for index in _usable(population, here, action):
            highest = max(highest, _fitness(listed(population, index)))
    return highest


@inlined
def _learn_anticipations(agent: Record, population: Population, step: Step) -> None:
    members = set_aside(population, action_set(population, step.here, step.actions), False)
    has_room = len(members) <= agent.max_set
    for index in members:
        rule = listed(population, index)
        is_lasting = is_founder(population, rule)
        rule.experience += 1
        rule.t_alp = agent.time
        if agent.by_reward and is_lasting:
            _found(agent, population, step)
        elif step.p1 == step.p0 and (is_sequence(step.actions) or not agent.by_reward):
            lower_quality(agent, rule)
        elif foresees(population.word, rule.effect, step.p0, step.p1):
            _expected_case(agent, population, rule, step, has_room)
        else:
            _unexpected_case(agent, population, rule, step, has_room or is_lasting)
        if rule.quality < agent.theta_i and not is_lasting:
            delete(population, rule)


@inlined
def _found(agent: Record, population: Population, step: Step) -> None:
    """By reward, the most general rule only has copies: one for this whole perception and for what just happened."""
    child = draft(agent, population, step.actions)
    child.condition = step.p0
    take_missed_changes(population.word, child, step.p0, step.p1)
    for index in action_set(population, step.here, step.actions):
        if not is_founder(population, listed(population, index)):
            child.reward = listed(population, index).reward
    _admit_if_new(population, child)


@inlined
def _expected_case(agent: Record, population: Population, rule: Record, step: Step, has_room: bool) -> None:
    telling = difference(population.word, agent, rule.mark, step.p0)
    if telling and has_room:
        child = draft_copy(agent, population, rule, step.p1)
        child.condition = overlay(child.condition, step.p0, telling)
        _admit_if_new(population, child)
    elif not telling:
        raise_quality(agent, rule)
    if detects_aliasing(rule, step.p0) and can_lead(agent, population, step):
        lead = population.rules[step.penultimate]
        child = draft_sequence(agent, population, lead, step)
        child.reward = lead.reward
        if agent.by_reward:
            start_level(agent, population, child, step.earlier, lead)
        if child.anticipates_change and not lead.deleted:
            _admit_if_new(population, child)


@inlined
def _unexpected_case(agent: Record, population: Population, rule: Record, step: Step, has_room: bool) -> None:
    if has_room and is_correctable(population.word, rule, step.p0, step.p1):
        child = draft_copy(agent, population, rule, step.p1)
        take_missed_changes(population.word, child, step.p0, step.p1)
        _admit_if_new(population, child)
    lower_quality(agent, rule)
    add_mark(rule, step.p0)


@inlined
def _admit_if_new(population: Population, child: Record) -> None:
    if equal(population, child) == NONE:
        admit(population, child)
