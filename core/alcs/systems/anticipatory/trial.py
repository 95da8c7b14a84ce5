"""The trial loop and the protocol that ACS2, BACS, PEPACS and BEACS share."""

from alcs.systems.anticipatory.anticipation import learn_anticipations
from alcs.systems.anticipatory.census import take_census_if_due
from alcs.systems.anticipatory.choice import choose
from alcs.systems.anticipatory.compaction import compact
from alcs.systems.anticipatory.genetics import generalise
from alcs.systems.anticipatory.layout import NONE, Log, Population, Record, Step
from alcs.systems.anticipatory.moving import DECISION_WORK, carry_out
from alcs.systems.anticipatory.patterns import opening
from alcs.systems.anticipatory.population import can_go_on, form_match_sets, match_set, perception, release_slots
from alcs.systems.anticipatory.reinforcement import max_payoffs, reinforce
from alcs.systems.compiled import entry, inlined
from alcs.systems.stepping import Environment, draw_start, perceive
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
    while True:
        here = perceive(world, state)
        chosen, actions = choose(agent, population, here, epsilon)
        state, made, reward, end = carry_out(
            agent, population, world, state, actions, agent.max_steps - steps, penalises_loops
        )
        steps += made
        there, fed, cut = perceive(world, state), end == SUCCESS, steps == agent.max_steps

        is_terminal = end != 0 or (cut and agent.cut_is_terminal)
        max_p = (0.0, 0.0) if is_terminal else max_payoffs(agent, population, there)
        if exploring and agent.revised_sequences:
            actions = opening(actions, made)
        p0, p1 = perception(population, here), perception(population, there)
        step = Step(here, p0, actions, p1, earlier, penultimate)

        if exploring:
            agent.time += made
            learn_anticipations(agent, population, step)
        reinforce(agent, population, step, reward, end != 0, max_p)
        if exploring and agent.genetics:
            generalise(agent, population, step)

        population.tally.work += DECISION_WORK + len(match_set(population, here))
        if end and not fed:
            return agent.max_steps, agent.max_steps, False
        if fed or cut or population.tally.overflow:
            return steps, steps - (made > 1), fed
        earlier, penultimate = here, chosen
