"""Anticipatory rules as a model of their task: which moves they know, and how well they know their chances."""

from collections.abc import Iterable, Iterator

import numpy as np

from alcs.explain.true_moves import true_moves as true_moves
from alcs.kinds.anticipatory.noise import value_odds
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.knowledge.deciding import Move
from alcs.world.domain import Domain, Pattern
from alcs.world.world import World


class Singles:
    """The single-action rules among those given, quick to look up and in the same order."""

    def __init__(self, domain: Domain, rules: Iterable[AnticipatoryRule]) -> None:
        self._domain = domain
        self._rules: list[list[AnticipatoryRule]] = [[] for _ in domain.actions]
        for rule in rules:
            if not rule.is_sequence:
                self._rules[rule.actions[0]].append(rule)
        self._rejected = [~np.array([rule.condition for rule in group], np.int64) for group in self._rules]

    def matching(self, perception: Pattern, action: int) -> Iterator[AnticipatoryRule]:
        indices = np.flatnonzero(self._rejected[action] & perception == 0)
        return (self._rules[action][index] for index in indices.tolist())

    def anticipating(self, move: Move) -> Iterator[AnticipatoryRule]:
        before, action, after = move
        return (rule for rule in self.matching(before, action) if rule.anticipates(self._domain, before, after))


def knowledge_percent(reliable: Singles, world: World) -> float:
    """The share of the true moves that some reliable rule anticipates."""
    moves = true_moves(world)
    return 100 * sum(any(reliable.anticipating(move)) for move in moves) / max(len(moves), 1)


def ep_error(best_first: Singles, world: World) -> float:
    """The BEACS paper's EP-accumulated error, in percent.

    For each perception, action and attribute it adds up how far the first matching rule's forecast is from the true
    probability of each value that can be sensed next, with all noise.
    """
    domain, shows = world.domain, value_odds(world)
    error = 0.0
    for before, states in world.groups.items():
        weighted = shows[world.sees[world.next[states]]] * world.probability[states][..., None]
        aimed = weighted.sum(axis=2).mean(axis=0)  # by action and value
        truth = (1 - world.slip) * aimed + world.slip * aimed.mean(axis=0)
        forecast = np.zeros_like(truth)
        for action, row in enumerate(forecast):
            if rule := next(best_first.matching(before, action), None):
                for shift, odds in zip(domain.shifts, rule.forecast(domain, before), strict=True):
                    for value, probability in odds.items():
                        row[shift + value] = probability
        error += float(np.abs(truth - forecast)[truth > 0].sum())
    return 100 * error / (len(world.groups) * len(domain.actions) * len(domain.attributes))
