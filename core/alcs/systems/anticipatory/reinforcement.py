"""Reinforcement learning: Q-learning, and BEACS's double Q-learning, which favours short sequences."""

import numpy as np

from alcs.systems.anticipatory.layout import NONE, Population, Record, Step
from alcs.systems.anticipatory.patterns import is_sequence, length
from alcs.systems.anticipatory.population import action_set, listed, match_set
from alcs.systems.anticipatory.rules import is_founder
from alcs.systems.chance import below
from alcs.systems.compiled import inlined

_HALF_RATE = 20  # by reward, the tests of an action set after which it learns at the rate of a half
_HEAD_START = 200  # tests, for a sequence: those are many, and a few lucky tries must not make one the best


@inlined
def max_payoffs(agent: Record, population: Population, here: int, made: int) -> tuple[float, float]:
    """maxP for each of the two estimators, over the matching rules that anticipate change."""
    if agent.by_reward:
        return max_rewards(agent, population, here, made)
    rules = match_set(population, here)
    max_a = max_b = 0.0
    if agent.double_q:
        for index in rules:
            rule = listed(population, index)
            weight = rule.quality * rule.anticipates_change
            max_a, max_b = higher(weight * rule.reward_a, max_a), higher(weight * rule.reward_b, max_b)
        return max_a, max_b
    for index in rules:
        rule = listed(population, index)
        max_a = higher(rule.quality * rule.anticipates_change * rule.reward, max_a)
    return max_a, max_a


@inlined
def max_rewards(agent: Record, population: Population, here: int, made: int) -> tuple[float, float]:
    """In the place of maxP: the highest reward of any matching rule, discounted for all the moves made but one."""
    rules = match_set(population, here)
    max_a = max_b = -np.inf if len(rules) else 0.0
    for index in rules:
        rule = listed(population, index)
        max_a = higher(rule.reward_a if agent.double_q else rule.reward, max_a)
        max_b = higher(rule.reward_b, max_b)
    for _ in range(made - 1):
        max_a, max_b = agent.gamma * max_a, agent.gamma * max_b
    return max_a, max_b


@inlined
def reward_rate(agent: Record, population: Population, members: range) -> float:
    """β. By reward, an action set starts at about 1 and slows down to β, so that β can be low and even out luck."""
    if not agent.by_reward:
        return float(agent.beta)
    tests = 0
    for index in members:
        rule = listed(population, index)
        tests = max(
            tests, rule.experience * (not is_founder(population, rule)) + _HEAD_START * is_sequence(rule.actions)
        )
    return higher(agent.beta, _HALF_RATE / (_HALF_RATE + tests))


@inlined
def reinforce(
    agent: Record, population: Population, step: Step, reward: float, ended: bool, max_p: tuple[float, float]
) -> None:
    max_a, max_b = max_p
    share = _length_share(agent, step.actions)
    gain = reward - agent.lowest_payoff * (1.0 if ended else 1 - agent.gamma)  # maxP holds the rest of it
    members, heads = action_set(population, step.here, step.actions), NONE
    rate = reward_rate(agent, population, members)
    for index in members:
        rule = listed(population, index)
        rule.immediate_reward += agent.beta * (reward - rule.immediate_reward)
        if agent.double_q:
            if heads == NONE or not agent.by_reward:  # by reward, a set's rules stay equal, or the luckiest would win
                heads = below(agent, 2)  # a factor, because no processor can predict a branch on it
            rule.reward_a += heads * rate * (gain + agent.gamma * max_b - rule.reward_a)
            rule.reward_b += (1 - heads) * rate * (gain + agent.gamma * max_a - rule.reward_b)
            _blend(agent, rule, share)
        else:
            rule.reward += rate * (gain + agent.gamma * max_a - rule.reward)


@inlined
def inherit_rewards(agent: Record, child: Record, first: Record, second: Record) -> None:
    """Give a draft the mean rewards of two parents."""
    child.reward = (first.reward + second.reward) / 2
    child.reward_a = (first.reward_a + second.reward_a) / 2
    child.reward_b = (first.reward_b + second.reward_b) / 2
    if agent.double_q:
        _blend(agent, child, _length_share(agent, child.actions))


@inlined
def start_level(agent: Record, population: Population, child: Record, here: int, otherwise: Record) -> None:
    """By reward, a draft starts with the rewards of its action set or, as the first in it, with another rule's."""
    members = action_set(population, here, child.actions)
    model = listed(population, members.start) if len(members) else otherwise
    inherit_rewards(agent, child, model, model)


@inlined
def _blend(agent: Record, rule: Record, share: float) -> None:
    """The higher estimate for one action, down to just under the lower one for the longest sequence."""
    gap = abs(rule.reward_a - rule.reward_b) + agent.epsilon_r
    rule.reward = higher(rule.reward_a, rule.reward_b) - gap * share


@inlined
def _length_share(agent: Record, actions: int) -> float:
    return (length(actions) - 1) / max(agent.bs_max - 1, 1)


@inlined
def higher(first: float, second: float) -> float:
    """`max` in one instruction: it need not look out for NaN."""
    return first if first > second else second
