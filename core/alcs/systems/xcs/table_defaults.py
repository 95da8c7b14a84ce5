"""What `auto` stands for in a task that is judged by its return. docs/explanation/xcs.md gives the reasons."""

from collections.abc import Mapping
from functools import lru_cache
from math import prod

import numpy as np

from alcs.world.returns import discounted_return, discounted_values, fitting_discount
from alcs.world.world import World

MAX_POPULATION = 100_000
MAX_DELAY = 10**9
PAPERS_PAYOFF = 1000.0  # ε0 and pI are given as if payoffs ran from 0 to this, and scaled to the task's range
LEAST_EPSILON_0 = 0.001
_SLOW_BETA, _SLOWDOWN = 0.02, 10  # where payoffs are random, it learns at this rate and so many times as long
_WEAR = 4  # learning has time to shrink the error of a first prediction by e to this power
_DISCOUNTS = 0.9, 0.95, 0.99, 0.999
_MOST_STEPS = 50_000_000  # of learning, if every problem were cut
_TIE = 1e-9  # values that differ by a smaller share are equal


def table_defaults(world: World, usual: Mapping[str, float], given: Mapping[str, float]) -> dict[str, float]:
    """`usual` is what `auto` would be in a maze. `given` has the other parameters, and always the step limit."""
    is_random = not world.is_deterministic or world.reward_noise or world.sensor_noise
    slowdown, bits = _SLOWDOWN if is_random else 1, usual.get("register_bits", 0)
    situations = _perception_count(world) * max(bits, 1)
    choices = situations * len(world.domain.actions)
    generalising = {name: usual[name] * (choices > MAX_POPULATION) for name in ("p_hash", "mu")}
    can_breed = bits or any(given.get(name, value) for name, value in generalising.items())
    gamma = given["gamma"] if "gamma" in given else _discount(world, usual["gamma"])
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


@lru_cache(maxsize=8)
def table_limit(world: World) -> int:
    """The task's own, or twice the steps to its remotest state: a state that is never tried keeps its high promise."""
    reached, frontier, depth = np.zeros(len(world.states), np.bool_), world.starts, 0
    while len(frontier):
        reached[frontier], depth = True, depth + 1
        following = world.onward[frontier][world.possible[frontier]]
        following = following[following >= 0]
        frontier = np.unique(following[~reached[following]])
    return max(world.score_limit, 2 * depth)


@lru_cache(maxsize=8)
def _discount(world: World, usual: float) -> float:
    """High enough for the best policy to show. Unless that earns less, it is higher, to keep far payoffs apart."""
    least = fitting_discount(world, usual)
    steps = int(world.distance[world.starts].max())
    far = next((each for each in _DISCOUNTS if each**steps >= 0.1), _DISCOUNTS[-1])
    if not world.is_deterministic:  # a trial may then be far longer than the shortest path
        far = max(far, 0.99)
    if far <= least:
        return least
    before, after = discounted_return(world, least), discounted_return(world, far)
    return far if after >= before - _TIE * abs(before) else least


def _perception_count(world: World) -> int:
    """With all that noise can show."""
    if world.sensor_noise:
        return prod(values.bit_count() for values in world.domain.split(world.occurring))
    return len(world.groups) * len(world.domain.tosses)


def _small_gap(world: World, gamma: float) -> float:
    """By how much the best action beats the next in nine states of ten, at least, on the papers' scale."""
    lowest, highest = world.payoff_range(gamma)
    values = discounted_values(world, gamma)[world.reachable] / (highest - lowest or 1)
    losses = values.max(axis=1, keepdims=True) - values
    gaps = np.where(losses > _TIE, losses, 1).min(axis=1)
    return float(f"{PAPERS_PAYOFF * np.quantile(gaps, 0.1, method='lower'):.2g}")
