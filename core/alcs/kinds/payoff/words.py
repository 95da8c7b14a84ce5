"""What a payoff means in the task at hand. In a maze only food pays, and elsewhere any step may pay or cost."""

from alcs.world.terms import MAZE_TERMS, Terms


def pays_only_food(terms: Terms) -> bool:
    return terms.task == MAZE_TERMS.task


def payoff_hint(terms: Terms) -> str:
    """For brackets after a payoff."""
    return "more when food is nearer" if pays_only_food(terms) else "the rewards ahead, with later ones counting less"


def action_noun(terms: Terms) -> str:
    return "move" if pays_only_food(terms) else "action"
