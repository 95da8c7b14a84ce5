"""An anticipatory rule set as a model of its maze: which moves it knows, and how well it knows their chances."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from alcs.knowledge.anticipatory import AnticipatoryRule, AnticipatoryRules
from alcs.knowledge.payoff import PayoffRules
from alcs.maze.senses import DIRECTIONS, Direction, Pattern, Tile
from alcs.maze.world import World

_KINDS = tuple(Tile.ANY)


class Move(NamedTuple):
    before: Pattern
    action: Direction
    after: Pattern


def true_moves(world: World) -> tuple[Move, ...]:
    """The distinct moves that take the agent from a start to another cell without slipping, in reading order."""
    sees = [world.perceptions[number] for number in world.sees.tolist()]
    moves = (
        Move(sees[cell], action, sees[target])
        for cell, targets in zip(world.starts.tolist(), world.moves[world.starts].tolist(), strict=True)
        for action, target in zip(DIRECTIONS, targets, strict=True)
        if target != cell
    )
    return tuple(dict.fromkeys(moves))


def knowers(knowledge: AnticipatoryRules, world: World) -> dict[Move, list[AnticipatoryRule]]:
    """For every true move, the reliable single-action rules that anticipate it, in rule order. There may be none."""
    reliable = Singles(filter(knowledge.is_reliable, knowledge.rules))
    return {move: list(reliable.anticipating(move)) for move in true_moves(world)}


def knowledge_percent(knowledge: AnticipatoryRules, world: World) -> float:
    """The share of the true moves that some reliable rule anticipates."""
    reliable = Singles(filter(knowledge.is_reliable, knowledge.rules))
    moves = true_moves(world)
    return 100 * sum(any(reliable.anticipating(move)) for move in moves) / len(moves)


def specificity(knowledge: AnticipatoryRules | PayoffRules) -> float:
    """The mean share of the neighbours that a reliable rule asks about; 0 if no rule is reliable."""
    asked = [rule.condition.specificity for rule in knowledge.rules if knowledge.is_reliable(rule)]  # type: ignore[arg-type]
    return sum(asked) / (len(DIRECTIONS) * len(asked)) if asked else 0.0


def ep_error(knowledge: AnticipatoryRules, world: World) -> float:
    """The BEACS paper's EP-accumulated error, in percent.

    For each perception, action and neighbour it adds up how far the best-tried rule's forecast is from the true
    probability of each tile that can follow.
    """
    best_first = Singles(
        sorted(knowledge.rules, key=lambda rule: (not knowledge.is_reliable(rule), -rule.experience * rule.quality**3))
    )
    shows = world.perception_bits.astype("<i8").view(np.uint8).reshape(-1, 8, 1) == _KINDS
    error = 0.0
    for before, cells in world.groups.items():
        aimed = shows[world.sees[world.moves[cells]]].mean(axis=0)  # action, neighbour, kind of tile
        truth = (1 - world.slip) * aimed + world.slip * aimed.mean(axis=0)
        forecast = np.zeros_like(truth)
        for action in DIRECTIONS:
            if rule := next(best_first.matching(before, action), None):
                forecast[action] = [[tiles.get(kind, 0.0) for kind in _KINDS] for tiles in rule.forecast(before)]
        error += float(np.abs(truth - forecast)[truth > 0].sum())
    return 100 * error / (len(world.groups) * len(DIRECTIONS) ** 2)


class Singles:
    """The single-action rules among those given, quick to look up and in the same order."""

    def __init__(self, rules: Iterable[AnticipatoryRule]) -> None:
        self._rules: list[list[AnticipatoryRule]] = [[] for _ in DIRECTIONS]
        for rule in rules:
            if not rule.is_sequence:
                self._rules[rule.actions[0]].append(rule)
        self._rejected = [~np.array([rule.condition for rule in group], np.int64) for group in self._rules]

    def matching(self, perception: Pattern, action: Direction) -> Iterator[AnticipatoryRule]:
        indices = np.flatnonzero(self._rejected[action] & int(perception) == 0)
        return (self._rules[action][index] for index in indices.tolist())

    def anticipating(self, move: Move) -> Iterator[AnticipatoryRule]:
        return (rule for rule in self.matching(move.before, move.action) if rule.anticipates(move.before, move.after))
