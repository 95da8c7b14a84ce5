"""What a payoff means in the task at hand. In a maze only food pays, and elsewhere any step may pay or cost."""

from collections.abc import Iterable
from math import floor, isfinite, log10

from alcs.world.terms import MAZE_TERMS, Terms


def pays_only_food(terms: Terms) -> bool:
    return terms.task == MAZE_TERMS.task


def payoff_hint(terms: Terms) -> str:
    """For brackets after a payoff."""
    return "more when food is nearer" if pays_only_food(terms) else "the rewards ahead, with later ones counting less"


def decimals(terms: Terms, payoffs: Iterable[float]) -> int:
    """Of payoffs in a column. Beyond mazes, the largest has four digits."""
    if pays_only_food(terms):
        return 1
    largest = max(map(abs, filter(isfinite, payoffs)), default=0) or 1
    return min(max(3 - floor(log10(largest)), 1), 12)


def action_noun(terms: Terms) -> str:
    return "move" if pays_only_food(terms) else "action"
