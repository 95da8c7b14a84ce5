"""The loop of CXCS. A step is *controlled* if a chain goes on, and otherwise *free*."""

from alcs.systems.chance import spin, uniform
from alcs.systems.compiled import entry, outlined
from alcs.systems.stepping import Environment, draw_start, transition
from alcs.systems.strings.bits import matches
from alcs.systems.strings.sensing import Strings, read_sensors
from alcs.systems.xcs.corporate.chains import breed_chains, couple, find_turn, linked_payoff, remove_chain
from alcs.systems.xcs.corporate.plans import length_of, move_at
from alcs.systems.xcs.corporate.records import Tails, rule_at
from alcs.systems.xcs.covering import add_rule
from alcs.systems.xcs.deletion import draw_victim, update_wheel
from alcs.systems.xcs.genetic import is_due
from alcs.systems.xcs.index import find_action_set
from alcs.systems.xcs.population import append
from alcs.systems.xcs.problems import Records
from alcs.systems.xcs.records import Record, Slots, Xcs
from alcs.systems.xcs.reinforcement import reinforce
from alcs.systems.xcs.voting import ANY_MOVE, best_action, close_vote, exploring_action, hold_vote, value_of
from alcs.world.world import SUCCESS


@entry
def solve(
    xcs: Xcs,
    tails: Tails,
    world: Environment,
    strings: Strings,
    agent: Record,
    given: Records,
    outcomes: Records,
    effort: int,
    grace: int,
) -> int:
    """As `solve` of XCS. The rest of each chain whose head is `given` must be in its place in `tails`."""
    for number in range(len(given)):
        append(xcs, given[number])
    ended, pause, settings = 0, xcs.state.effort + effort, xcs.settings
    while ended < len(outcomes) and xcs.state.effort < pause + (agent.steps > 0) * grace:
        if agent.steps == 0:
            agent.state = draw_start(xcs.state, world)
            agent.sensed = read_sensors(xcs.state, world, strings, agent.state)
        exploring = agent.problem < settings.problems and agent.problem % 2 == 1
        if not _controlled_step(xcs, tails, agent, exploring):
            _free_step(xcs, tails, agent, exploring)
        end = _act(xcs, tails, world, strings, agent, exploring)
        while xcs.state.numerosity > settings.population_limit:
            remove_chain(xcs, tails, draw_victim(xcs))
        if end or agent.steps == settings.step_limit:
            outcome = outcomes[ended]
            outcome.steps, outcome.fed = agent.steps if end == SUCCESS else settings.step_limit, end == SUCCESS
            outcome.population = xcs.state.count + tails.size[0]
            ended, agent.problem, agent.steps = ended + 1, agent.problem + 1, 0
    update_wheel(xcs)  # for the checkpoint
    return ended


@outlined
def _controlled_step(xcs: Xcs, tails: Tails, agent: Record, exploring: bool) -> bool:
    """Give the turn to the next rule of the acting chain, if there is one and it matches."""
    place = agent.taken
    if agent.steps == 0 or place == length_of(agent.plan) or not matches(agent.conditions[place], agent.sensed):
        return False
    agent.situations[place] = agent.sensed
    weighted = fitness = 0.0
    for slot in xcs.found[: find_turn(xcs, tails, agent, place)]:
        weighted += tails.rules[slot].prediction * tails.rules[slot].fitness
        fitness += tails.rules[slot].fitness
    if fitness == 0:  # the chain has been deleted, with all that are like it
        return False
    _learn(xcs, tails, agent, _payoff(tails, agent, weighted / fitness), exploring)
    return True


@outlined
def _free_step(xcs: Xcs, tails: Tails, agent: Record, exploring: bool) -> None:
    """The heads vote for their plans, and one of those with the chosen plan begins its chain."""
    rng, situation = xcs.state, agent.sensed
    ballots = hold_vote(xcs, situation)
    if _cover(xcs, situation):
        close_vote(xcs, ballots)
        ballots = hold_vote(xcs, situation)
    best = plan = best_action(xcs, ballots, ANY_MOVE)
    if exploring and uniform(rng) < xcs.settings.p_explore:
        plan = exploring_action(xcs, ballots)
    best_value = value_of(xcs, best)
    close_vote(xcs, ballots)
    chosen = _acting_head(xcs, xcs.found[: find_action_set(xcs, situation, plan)], exploring)

    if agent.steps > 0:
        _learn(xcs, tails, agent, _payoff(tails, agent, best_value), exploring)
        if exploring and agent.taken == length_of(agent.plan) and uniform(rng) < tails.p_couple:
            couple(xcs, tails, agent, chosen)
    agent.plan, agent.taken, agent.situations[0] = plan, 0, situation
    for place in range(length_of(plan)):
        agent.conditions[place] = rule_at(xcs, tails, chosen, place).condition


@outlined
def _cover(xcs: Xcs, situation: int) -> bool:
    """Add a chain of one rule for each move that has none in the vote, and say whether there was such a move."""
    count = xcs.state.count
    for move in range(xcs.settings.moves):
        if xcs.tallies[move].fitness == 0:
            add_rule(xcs, situation, move)
    return bool(xcs.state.count > count)


@outlined
def _acting_head(xcs: Xcs, heads: Slots, exploring: bool) -> int:
    """The fittest or, while exploring, one that is drawn by its fitness."""
    fittest, total = heads[0], 0.0
    for number, slot in enumerate(heads):
        if xcs.rules[slot].fitness > xcs.rules[fittest].fitness:
            fittest = slot
        total += xcs.rules[slot].fitness
        xcs.weights[number] = total
    return int(heads[spin(xcs.state, xcs.weights[: len(heads)])] if exploring else fittest)


@outlined
def _act(xcs: Xcs, tails: Tails, world: Environment, strings: Strings, agent: Record, exploring: bool) -> int:
    """Make the plan's next move, and give what has become of the problem."""
    agent.state, reward, end = transition(xcs.state, world, agent.state, move_at(agent.plan, agent.taken))
    agent.rewards[agent.taken] = reward
    agent.taken += 1
    agent.steps += 1
    agent.lifetime += 1
    if end:
        _learn(xcs, tails, agent, reward, exploring)
    else:
        agent.sensed = read_sensors(xcs.state, world, strings, agent.state)
    xcs.state.time += exploring
    return int(end)


@outlined
def _payoff(tails: Tails, agent: Record, value: float) -> float:
    """That of the rules which acted last, if what comes next has this value."""
    reward = agent.rewards[agent.taken - 1]
    if agent.taken < length_of(agent.plan):
        return linked_payoff(tails, reward, value)
    return float(reward + tails.settings.gamma * value)


@outlined
def _learn(xcs: Xcs, tails: Tails, agent: Record, payoff: float, exploring: bool) -> None:
    """The rules that acted last get their payoff. While exploring, heads may breed."""
    action_set = xcs.found[: find_turn(xcs, tails, agent, agent.taken - 1)]
    if agent.taken > 1:
        reinforce(tails, action_set, payoff)  # type: ignore[arg-type]
        return
    reinforce(xcs, action_set, payoff)
    if exploring and len(action_set) > 0 and xcs.settings.genetics and is_due(xcs, action_set):
        breed_chains(xcs, tails, action_set, agent.situations[0])
