"""What becomes of a rule's patterns in a domain with other attributes or values."""

from dataclasses import replace

from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect
from alcs.world.domain import Passage, Pattern


def passed_rule(rule: AnticipatoryRule, passage: Passage) -> AnticipatoryRule:
    """Marks, tags and rarer effects are about whole perceptions, so they last only as far as the target shows those."""
    aliased_state = passage.whole(rule.aliased_state)
    has_several = passage.keeps_attributes and bool(aliased_state or not rule.aliased_state)
    main = _main_effect(rule, passage)
    effects = []
    for changes, count in rule.effects:
        passed = passage.effect(changes)
        if changes == rule.main_effect:
            effects.append(Effect(main, count if has_several else 1))
        elif has_several and passed != main and passed.bit_count() == changes.bit_count():
            effects.append(Effect(passed, count))
    return replace(
        rule,
        condition=passage.condition(rule.condition),
        effects=tuple(effects),
        chances=_chances(rule, passage),
        mark=passage.whole(rule.mark),
        aliased_state=aliased_state,
        pai_state=passage.whole(rule.pai_state),
    )


def _main_effect(rule: AnticipatoryRule, passage: Passage) -> Pattern:
    """Only a rule that expects a change may decide.

    So one that expected nothing but a value which is gone, such as a pit, now expects the attribute's first: a path.
    """
    if (passed := passage.effect(rule.main_effect)) or not passage.keeps_attributes:
        return passed
    named = passage.source.named(rule.main_effect)
    return passage.target.join(each.name in named for each in passage.target.attributes)


def _chances(rule: AnticipatoryRule, passage: Passage) -> tuple[Chance, ...]:
    """The probability of a value that is gone is shared among the attribute's others."""
    kept, lost = [], dict.fromkeys(range(len(passage.source.attributes)), 0.0)
    for chance in rule.chances:
        if pattern := passage.effect(chance.pattern(passage.source)):
            kept.append((chance, passage.target.split(pattern)))
        else:
            lost[chance.attribute] += chance.probability
    return tuple(
        Chance(at, values.bit_length() - 1, min(chance.probability / max(1 - lost[chance.attribute], 1e-12), 1.0))
        for chance, sets in kept
        for at, values in enumerate(sets)
        if values
    )
