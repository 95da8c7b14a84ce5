"""Moving through the world."""

from alcs.systems.anticipatory.layout import Population, Record
from alcs.systems.anticipatory.patterns import action_at, length
from alcs.systems.anticipatory.population import action_set, listed
from alcs.systems.anticipatory.rules import lower_quality
from alcs.systems.compiled import inlined
from alcs.systems.stepping import Environment, perceive, transition

DECISION_WORK = 100  # what a decision costs besides its match set, in rules looked at


@inlined
def carry_out(
    agent: Record, population: Population, world: Environment, state: int, actions: int, left: int, penalises: bool
) -> tuple[int, int, float, int]:
    """Make the moves blindly, up to the steps that are `left`, and penalise a sequence that loops if asked to.

    Gives the state reached, the number of moves made, the sum of their rewards, and what has become of the trial.
    """
    here = perceive(world, state)
    if penalises:
        population.match_sets[here].met = agent.time
    made, rewards, end = 0, 0.0, 0
    while made < min(length(actions), left) and not end:
        state, reward, end = transition(agent, world, state, action_at(actions, made))
        made, rewards = made + 1, rewards + reward
        if penalises:
            passed = population.match_sets[perceive(world, state)]
            if made > 1 and passed.met == agent.time:
                for index in action_set(population, here, actions):
                    lower_quality(agent, listed(population, index))
            passed.met = agent.time
    agent.environment_steps += made
    return state, made, rewards, end
