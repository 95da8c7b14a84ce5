"""Moving through the world."""

from alcs.systems.anticipatory.layout import Population, Record
from alcs.systems.anticipatory.patterns import action_at, length
from alcs.systems.anticipatory.population import action_set, listed, perception
from alcs.systems.anticipatory.rules import lower_quality
from alcs.systems.anticipatory.sensing import look
from alcs.systems.compiled import inlined
from alcs.systems.stepping import Environment, transition

DECISION_WORK = 100  # what a decision costs besides its match set, in rules looked at


@inlined
def carry_out(
    agent: Record,
    population: Population,
    world: Environment,
    state: int,
    here: int,
    actions: int,
    left: int,
    penalises: bool,
) -> tuple[int, int, int, float, int]:
    """Make the moves blindly, up to the steps that are `left`, and penalise a sequence that loops if asked to.

    Gives the state reached, what is sensed there, the number of moves made, the sum of their rewards, and what has
    become of the trial. For an agent that chooses by reward, that sum is discounted.
    """
    seen, made, rewards, weight, end = perception(population, here), 0, 0.0, 1.0, 0
    while made < min(length(actions), left) and not end:
        agent.passed[made] = seen
        state, reward, end = transition(agent, world, state, action_at(actions, made))
        seen, made, rewards = look(agent, population, world, state), made + 1, rewards + weight * reward
        weight *= agent.gamma if agent.by_reward else 1.0
        if penalises and made > 1 and _has_passed(agent, seen, made):
            for index in action_set(population, here, actions):
                lower_quality(agent, listed(population, index))
    agent.environment_steps += made
    return state, seen, made, rewards, end


@inlined
def _has_passed(agent: Record, seen: int, made: int) -> bool:
    found = False
    for move in range(made):
        found |= agent.passed[move] == seen
    return found
