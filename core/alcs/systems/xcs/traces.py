"""Eligibility traces, as in Watkins's Q(λ): a surprise also corrects the greedy steps that led up to it.

Without them, a rule is paid what the next situation usually brings. It then pays to write the register so that a bad
cell passes for a good one that looks the same, and the rule that does so is never blamed for the loop that follows.
"""

import numpy as np

from alcs.systems.compiled import outlined
from alcs.systems.xcs.index import find_action_set
from alcs.systems.xcs.records import Record, Xcs
from alcs.systems.xcs.reinforcement import total_fitness

REACH = 64  # steps
NEGLIGIBLE = 0.1  # as a share of ε0

# The steps since the problem began or the agent last explored, in a ring; and what the last one was expected to pay.
TRAIL = (
    ("trail_length", np.int64),
    ("situations", np.int64, REACH),
    ("actions", np.int64, REACH),
    ("expected", np.float64),
)


@outlined
def remember(agent: Record, situation: int, action: int, expected: float) -> None:
    agent.situations[agent.trail_length % REACH] = situation
    agent.actions[agent.trail_length % REACH] = action
    agent.expected = expected
    agent.trail_length += 1


@outlined
def recall(agent: Record, age: int) -> tuple[int, int]:
    """The situation and action of the last step, or of the one so many steps before it."""
    place = (agent.trail_length - 1 - age) % REACH
    return agent.situations[place], agent.actions[place]


@outlined
def pass_back(xcs: Xcs, agent: Record, payoff: float) -> None:
    """Correct the predictions of the steps before the one that earned this payoff."""
    settings = xcs.settings
    surprise = payoff - agent.expected
    for age in range(1, min(agent.trail_length, REACH)):
        surprise *= settings.gamma * settings.trace
        if abs(surprise) < NEGLIGIBLE * settings.epsilon_0:
            return
        situation, action = recall(agent, age)
        action_set = xcs.found[: find_action_set(xcs, situation, action)]
        fitness = total_fitness(xcs, action_set)
        for slot in action_set:
            rule = xcs.rules[slot]
            rate = settings.beta * rule.fitness / fitness if settings.gradient else settings.beta
            rule.prediction = min(max(rule.prediction + rate * surprise, settings.lowest), settings.highest)
