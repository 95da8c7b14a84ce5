"""Which rows of a table an agent's rules fill. A row is for one perception, but a rule may have any condition."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from alcs.knowledge.kind import Knowledge
from alcs.systems.losses import Loss, told
from alcs.systems.sizes import perception_count
from alcs.systems.tabular.parameters import MOST_PERCEPTIONS
from alcs.world.domain import Pattern
from alcs.world.sensing import sensable
from alcs.world.world import World


class Rows(NamedTuple):
    knowledge: Knowledge
    matching: dict[Pattern, list[Any]]  # by perception, the rules in their order
    general: list[Any]  # the rules that had no one perception as their condition

    def losses(self, kept: Iterable[Any], why_not: str, told_already: Iterable[Any] = ()) -> list[Loss]:
        """`kept` are the rules that fill an entry, and `why_not` is the reason for any other that matches."""
        knowledge, filling, others = self.knowledge, set(kept), set(told_already)
        placed = {rule for rules in self.matching.values() for rule in rules}
        left = [rule for rule in knowledge.rules if rule not in filling and rule not in others]
        nowhere = f"a table has rows only for what can be seen here, and for {MOST_PERCEPTIONS:,} perceptions at most"
        split = f"replaces {{}} by one {knowledge.NOUN} for each perception that it covers here"
        return [
            *told("leaves out {}", knowledge, (rule for rule in left if rule not in placed), nowhere),
            *told("leaves out {}", knowledge, (rule for rule in left if rule in placed), why_not),
            *told(split, knowledge, filter(filling.__contains__, self.general), "a table cannot generalise"),
        ]


def rows_of(knowledge: Knowledge, world: World) -> Rows:
    """A row for a perception of another task is kept, as long as that leaves room for this task's."""
    domain, own = world.domain, _perceptions(world)
    listed, occurring = np.array(own, np.int64), world.occurring
    matching, general = dict[Pattern, list[Any]](), []

    def is_perception(pattern: Pattern) -> bool:
        return pattern.bit_count() == len(domain.attributes) and domain.places(pattern) == domain.anything

    for rule in knowledge.rules:
        if not (covered := [*filter(is_perception, (rule.condition, rule.condition & occurring))][:1]):
            covered = listed[listed & ~rule.condition == 0].tolist()
            general.append(rule)
        for perception in covered:
            matching.setdefault(perception, []).append(rule)
    usual = set(own) & matching.keys() if world.sensor_noise else set(own)  # any other row may then be of use too
    for perception in [each for each in matching if each not in usual][MOST_PERCEPTIONS - len(usual) :]:
        del matching[perception]
    return Rows(knowledge, matching, general)


def _perceptions(world: World) -> list[Pattern]:
    """With what wrong sensors can show, if a table has room for all that."""
    if world.sensor_noise and perception_count(world) <= MOST_PERCEPTIONS:
        return list(sensable(world)[0].tolist())
    return [seen for perception in world.groups for seen in world.tossed(perception)]
