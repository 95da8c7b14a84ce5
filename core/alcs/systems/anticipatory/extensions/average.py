"""AACS2: nothing is discounted, and each step costs the average reward ρ."""

import numpy as np

from alcs.systems.anticipatory.extensions.layout import Extension
from alcs.systems.anticipatory.layout import Population, Record
from alcs.systems.anticipatory.population import listed, match_set
from alcs.systems.anticipatory.reinforcement import higher
from alcs.systems.compiled import inlined, outlined


@outlined
def max_payoff(agent: Record, population: Population, extension: Extension, here: int) -> float:
    """maxP, which only in AACS2 or by reward may be negative."""
    highest = -np.inf
    for index in match_set(population, here):
        rule = listed(population, index)
        if agent.by_reward:
            highest = higher(rule.reward, highest)
        elif rule.anticipates_change:
            highest = higher(rule.quality * rule.reward, highest)
    is_signed = agent.by_reward or extension.settings.rho_version != 0
    return highest if is_signed and highest > -np.inf else higher(highest, 0.0)


@inlined
def learn_average(extension: Extension, reward: float, max_p_before: float, max_p_after: float) -> None:
    """After a greedy choice. An average lies among the rewards, and holding it there keeps version 2 from diverging."""
    settings, state = extension.settings, extension.state
    target = reward + max_p_before - max_p_after if settings.rho_version == 2 else reward
    state.rho = higher(state.rho + settings.zeta * (target - state.rho), settings.lowest_reward)
    if state.rho > settings.highest_reward:
        state.rho = settings.highest_reward


@inlined
def step_cost(extension: Extension) -> float:
    """ρ, unless it is negative: the agent would then be paid for never ending a trial."""
    return higher(extension.state.rho, 0.0)
