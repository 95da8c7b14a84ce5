"""The trial loop and the protocol that ACS2, BACS, PEPACS and BEACS share."""

from alcs.systems.anticipatory.anticipation import learn_anticipations
from alcs.systems.anticipatory.census import take_census_if_due
from alcs.systems.anticipatory.choice import choose
from alcs.systems.anticipatory.compaction import compact
from alcs.systems.anticipatory.forgetting import forget
from alcs.systems.anticipatory.genetics import generalise
from alcs.systems.anticipatory.layout import NONE, Log, Population, Record, Step
from alcs.systems.anticipatory.moving import DECISION_WORK, carry_out
from alcs.systems.anticipatory.patterns import opening
from alcs.systems.anticipatory.population import can_go_on, form_match_sets, match_set, perception, release_slots
from alcs.systems.anticipatory.reinforcement import max_payoffs, reinforce
from alcs.systems.anticipatory.sensing import locate, look
from alcs.systems.compiled import entry, inlined
from alcs.systems.stepping import Environment, draw_start
from alcs.world.world import SUCCESS


@entry
def run_trials(agent: Record, population: Population, world: Environment, log: Log, until: int, work: int) -> None:
    """Follow the protocol until that trial, until that much work is done, or until the tables need rebuilding."""
    form_match_sets(population)
    while agent.trial < until and can_go_on(population, work):
        exploring = agent.trial < agent.explore_trials
        bootstrapping = agent.trial < agent.explore_trials + agent.bootstrap_trials
        epsilon = agent.epsilon if exploring else agent.bootstrap_epsilon if bootstrapping else 0.0
        if agent.compaction and agent.trial == agent.explore_trials:
            compact(agent, population)
        outcome = run_trial(agent, population, world, epsilon, exploring)
        log.steps[agent.trial], log.paper_steps[agent.trial], log.fed[agent.trial] = outcome
        agent.trial += 1
        release_slots(population)
        take_census_if_due(agent, population, log)


@inlined
def run_trial(
    agent: Record, population: Population, world: Environment, epsilon: float, exploring: bool
) -> tuple[int, int, bool]:
    """From a random start. Gives the steps, the steps as the BEACS paper counts them, and whether it succeeded.

    A trial that fails counts in full.
    """
    state = draw_start(agent, world)
    penalises_loops = exploring and agent.loop_penalty
    steps = 0
    earlier = penultimate = NONE
    here = locate(population, world, state, look(agent, population, world, state), NONE, NONE)
    while True:
        chosen, actions = choose(agent, population, here, epsilon)
        state, p1, made, reward, end = carry_out(
            agent, population, world, state, here, actions, agent.max_steps - steps, penalises_loops
        )
        steps += made
        there = locate(population, world, state, p1, here, earlier)
        fed, cut = end == SUCCESS, steps == agent.max_steps

        is_terminal = end != 0 or (cut and agent.cut_is_terminal)
        max_p = (0.0, 0.0) if is_terminal else max_payoffs(agent, population, there, made)
        if exploring and agent.revised_sequences and not agent.by_reward:
            actions = opening(actions, made)
        step = Step(here, perception(population, here), actions, p1, earlier, penultimate)

        if exploring:
            agent.time += made
            learn_anticipations(agent, population, step)
        reinforce(agent, population, step, reward, end != 0, max_p)
        if exploring and agent.genetics:
            generalise(agent, population, step)
        if exploring and agent.max_rules:
            forget(agent, population, False)

        population.tally.work += DECISION_WORK + len(match_set(population, here))
        if end and not fed:
            return agent.max_steps, agent.max_steps, False
        if fed or cut or population.tally.overflow:
            return steps, steps - (made > 1), fed
        earlier, here, penultimate = here, there, chosen
