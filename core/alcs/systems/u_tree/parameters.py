"""U-Tree's parameters, and how their defaults follow the task."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from alcs.kinds.u_tree.questions import MOST_AGO
from alcs.systems.parameters import (
    DISCOUNT,
    MOST_ACTIONS,
    Need,
    Parameters,
    has_heading,
    limit_parameter,
    parameter,
    spell,
)
from alcs.systems.sizes import table_discount
from alcs.world.world import World

MAX_TRIALS = 10_000_000
MOST_LEAVES = 10_000
USUAL_HISTORY, USUAL_LEAVES, _STORED, _GAMMA = 3, 400, 50_000, 0.8
_SMALL = 60  # cells
_MOST_HISTORIES = 10_000  # the stored steps could not tell more apart, and the exact score would be slow


def _following(usual: float, symbol: str, meaning: str, low: float = 0, high: float = 1) -> Any:
    """A parameter that has one value in all small mazes."""
    words = spell(usual) if isinstance(usual, bool) else f"{usual:,}"
    return parameter(None, symbol, f"{meaning}; auto is {words} in a small maze", low, high, usual=usual)


@dataclass(frozen=True)
class UTreeParameters(Parameters):
    LENGTH, LIMIT, PUBLISHED_LIMIT, USUAL_LENGTH = "trials", "step_limit", 100, 2500
    PHASES = (
        ("trials", "growth", "After each batch it works out the values, and splits leaves."),
        ("settle_trials", "settling", "It still explores and works out the values, but splits no more."),
        ("test_trials", "test", "It makes no more random choices, and its steps are measured."),
    )
    EXPLORING_PHASES = 2

    trials: int | None = parameter(None, "", "Trials in which the tree grows", 1, MAX_TRIALS)
    settle_trials: int = parameter(500, "", "Trials after those, in which only its values change", 0, MAX_TRIALS)
    test_trials: int = parameter(500, "", "Last trials, in which nothing is learnt; they give the steps", 0, MAX_TRIALS)
    step_limit: int | None = limit_parameter(PUBLISHED_LIMIT)
    history: int | None = _following(USUAL_HISTORY, "H", "Most steps that a question looks back", 0, MOST_AGO)
    population_limit: int | None = _following(USUAL_LEAVES, "", "Most leaves", 1, MOST_LEAVES)
    stored_steps: int | None = _following(_STORED, "", "The latest steps, from which it learns", 100, 2_000_000)
    batch: int = parameter(100, "", "Trials after which it works out the values, and splits leaves", 1, MAX_TRIALS)
    sweeps: int = parameter(30, "", "Most rounds of value iteration at a time", 1, 1000)
    epsilon: float | None = _following(0.2, "ε", "Chance of a random move while it learns")
    gamma: float | None = parameter(None, "γ", f"{DISCOUNT}; auto is 0.8 in a maze, 0.9 with a heading", usual=_GAMMA)
    significance: float = parameter(0.0001, "", "A leaf splits if a test's p-value is under this", 1e-12, 1)
    least_steps: int = parameter(3, "", "Fewest steps on each side of a test", 1, 1_000_000)
    least_gap: float = parameter(
        0.1, "", "Least gap between the two sides' mean returns, as a share of what one step's discount takes", 0, 10
    )
    all_moves: bool | None = _following(False, "", "The returns of all moves are tested, and not only the best two")
    rare_returns: bool = parameter(True, "", "The test is a likelihood ratio, and not Kolmogorov and Smirnov's")

    def _needs(self, world: World) -> tuple[Need, ...]:
        return (Need("actions", len(world.domain.actions), MOST_ACTIONS),)

    def _sizes(self, world: World) -> dict[str, float]:
        states, usual = len(world.reachable), 0.9 if has_heading(world) else _GAMMA
        sizes: dict[str, float] = {
            "trials": min(max(25 * states, self.USUAL_LENGTH) // 100 * 100, 10_000),
            "history": _history(world),
            "population_limit": min(max(8 * states, USUAL_LEAVES), 2000),
            "stored_steps": min(max(400 * states, _STORED), 2 * _STORED),
            "gamma": table_discount(world, usual) if world.is_judged_by_return else usual,
            "all_moves": world.is_judged_by_return,  # what an action costs is then news, even if it is not the best
        }
        if world.is_judged_by_return or len(world.places_of(world.reachable.tolist())) > _SMALL:
            sizes["epsilon"] = 0.3  # few trials succeed by chance
        return sizes


def _history(world: World) -> int:
    """As long as the ways into the states, of that many steps, are few enough."""
    if (world.is_judged_by_return or world.sensor_noise) and not world.aliases:  # the past would only fill the tree
        return 0
    if world.is_deterministic:
        return USUAL_HISTORY
    targets = np.sort(np.where(world.possible, world.onward, -1)[world.reachable].reshape(len(world.reachable), -1))
    onward = ((np.diff(targets, prepend=-1) > 0) & (targets >= 0)).sum(axis=1).mean()
    return next((steps for steps in range(USUAL_HISTORY, 1, -1) if len(targets) * onward**steps <= _MOST_HISTORIES), 1)
