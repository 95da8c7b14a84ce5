"""What `auto` stands for in a task that is judged by its return. docs/explanation/xcs.md gives the reasons."""

from collections.abc import Mapping

import numpy as np

from alcs.systems.sizes import TIE, perception_count, table_discount
from alcs.world.returns import discounted_values
from alcs.world.world import World

MAX_POPULATION = 100_000
MAX_DELAY = 10**9
PAPERS_PAYOFF = 1000.0  # ε0 and pI are given as if payoffs ran from 0 to this, and scaled to the task's range
LEAST_EPSILON_0 = 0.001
_SLOW_BETA, _SLOWDOWN = 0.02, 10  # where payoffs are random, it learns at this rate and so many times as long
_WEAR = 4  # learning has time to shrink the error of a first prediction by e to this power
_MOST_STEPS = 50_000_000  # of learning, if every problem were cut


def table_defaults(world: World, usual: Mapping[str, float], given: Mapping[str, float]) -> dict[str, float]:
    """`usual` is what `auto` would be in a maze. `given` has the other parameters, and always the step limit."""
    is_random = not world.is_deterministic or world.reward_noise or world.sensor_noise
    slowdown, bits = _SLOWDOWN if is_random else 1, usual.get("register_bits", 0)
    situations = perception_count(world) * max(bits, 1)
    choices = situations * len(world.domain.actions)
    generalising = {name: usual[name] * (choices > MAX_POPULATION) for name in ("p_hash", "mu")}
    can_breed = bits or any(given.get(name, value) for name, value in generalising.items())
    gamma = given["gamma"] if "gamma" in given else table_discount(world, usual["gamma"])
    most_problems = max(_MOST_STEPS // given["step_limit"], usual["problems"])
    problems = min(slowdown * max(200 * situations, usual["problems"]), most_problems)
    # An update wears only β × (1 - γ) off a first prediction, and a large task has few updates for each rule.
    least_beta = _WEAR * choices / (problems * given["step_limit"] * (1 - gamma) or 1)
    return generalising | {
        "problems": problems,
        "population_limit": min(max(20 * choices, usual["population_limit"]), MAX_POPULATION),
        "beta": min(max(round(least_beta, 2), _SLOW_BETA), usual["beta"]) if is_random else usual["beta"],
        "gamma": gamma,
        "trace": usual.get("trace", 0) * bool(world.aliases),
        "epsilon_0": min(max(_small_gap(world, gamma) / 2, LEAST_EPSILON_0), usual["epsilon_0"]),
        "initial_prediction": PAPERS_PAYOFF,
        "theta_ga": slowdown * max(4 * min(choices, MAX_POPULATION), usual["theta_ga"]) if can_breed else MAX_DELAY,
    }


def _small_gap(world: World, gamma: float) -> float:
    """By how much the best action beats the next in nine states of ten, at least, on the papers' scale."""
    lowest, highest = world.payoff_range(gamma)
    values = discounted_values(world, gamma)[world.reachable] / (highest - lowest or 1)
    losses = values.max(axis=1, keepdims=True) - values
    gaps = np.where(losses > TIE, losses, 1).min(axis=1)
    return float(f"{PAPERS_PAYOFF * np.quantile(gaps, 0.1, method='lower'):.2g}")
