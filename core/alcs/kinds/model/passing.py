"""What becomes of the situations in a domain with other attributes or actions."""

from collections.abc import Sequence

from alcs.kinds.model.rule import Situation
from alcs.world.domain import Passage, Pattern


def passed_situations(situations: Sequence[Situation], passage: Passage) -> tuple[Situation, ...]:
    """One that lacks an attribute is lost, unless that is a coin. Of those that now look alike, the first stays."""
    source, target = passage.source, passage.target
    actions = {old: passage.actions([old])[0] for old in range(len(source.actions)) if _passes(passage, old)}
    new_coins = target.coins & ~target.places(passage.effect(source.coins))
    falls = list(dict.fromkeys(each & new_coins for each in target.tosses))
    passed: dict[Pattern, Situation] = {}
    for perception, tried in situations:
        if target.places(seen := passage.effect(perception)) | new_coins == target.anything:
            kept = tuple(sorted(each._replace(action=actions[each.action]) for each in tried if each.action in actions))
            for fall in falls:
                passed.setdefault(seen | fall, Situation(seen | fall, kept))
    return tuple(passed.values())


def _passes(passage: Passage, action: int) -> bool:
    return passage.lets_through(passage.source.anything, [action])
