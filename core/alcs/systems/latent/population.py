"""What YACS and MACS both do to their rules."""

from typing import Any

from alcs.systems.chance import below
from alcs.systems.compiled import inlined, outlined
from alcs.systems.latent.bits import has_several, matches
from alcs.systems.latent.records import FIRST_ESTIMATE, Model, Record
from alcs.world.domain import NOTHING

NO_ATTRIBUTE = -1  # also the score of one that cannot be chosen


@inlined
def has_room(model: Model, rules: int) -> Any:
    return model.state.count + rules <= model.settings.population_limit


@outlined
def add(model: Model, action: int, condition: int, effect: int) -> Any:
    """Gives the slot of the new rule, for which there must be room."""
    slot = model.counts[action]
    rule = model.rules[action, slot]
    rule.condition, rule.effect, rule.is_gone, rule.born = condition, effect, False, model.state.born
    rule.successes = rule.failures = rule.trace = 0
    rule.last_success = rule.last_failure = NOTHING
    for attribute in range(len(model.fields)):
        model.estimates[action, slot, attribute] = FIRST_ESTIMATE
    model.counts[action] += 1
    model.state.count += 1
    model.state.born += 1
    outdate(model, action, condition)
    return slot


@inlined
def remove(model: Model, action: int, rule: Record) -> None:
    rule.is_gone = True
    model.work.gone += 1
    outdate(model, action, rule.condition)


@outlined
def close_gaps(model: Model, action: int) -> None:
    """The last rule takes the slot of each that is gone."""
    slot = model.counts[action]
    while model.work.gone:
        slot -= 1
        if model.rules[action, slot].is_gone:
            model.work.gone -= 1
            model.state.count -= 1
            model.counts[action] -= 1
            last = model.counts[action]
            model.rules[action, slot] = model.rules[action, last]
            for attribute in range(len(model.fields)):
                model.estimates[action, slot, attribute] = model.estimates[action, last, attribute]


@outlined
def outdate(model: Model, action: int, condition: int) -> None:
    """The outlooks that a rule with this condition has a part in. YACS has no use for any."""
    if model.settings.is_partial:
        for situation in range(model.situations.used[0]):
            if matches(condition, model.situations.patterns[situation]):
                model.outlooks[situation, action].is_current = False
        model.work.changes += 1
        model.work.effort += model.situations.used[0]


@outlined
def matching(model: Model, action: int, seen: int) -> int:
    """Puts their slots in `found`, and gives their number."""
    count = 0
    for slot in range(model.counts[action]):
        rule = model.rules[action, slot]
        if matches(rule.condition, seen) and not rule.is_gone:
            model.found[count] = slot
            count += 1
    model.work.effort += model.counts[action] + 10 * count
    return count


@outlined
def is_met(model: Model, condition: int) -> bool:
    """Whether it matches any situation."""
    model.work.effort += model.situations.used[0]
    for situation in range(model.situations.used[0]):
        if matches(condition, model.situations.patterns[situation]):
            return True
    return False


@outlined
def estimate(model: Model, action: int, slot: int, seen: int, is_right: bool) -> None:
    """An attribute is worth splitting at if it differs between the rule's successes and its failures."""
    rule = model.rules[action, slot]
    opposite = rule.last_failure if is_right else rule.last_success
    for attribute in range(len(model.fields) if opposite else 0):
        field = model.fields[attribute]
        if has_several(rule.condition & field):
            differs = (seen ^ opposite) & field != 0
            approach(model, action, slot, attribute, differs)
    if is_right:
        rule.last_success = seen
    else:
        rule.last_failure = seen


@inlined
def approach(model: Model, action: int, slot: int, attribute: int, target: bool) -> None:
    old = model.estimates[action, slot, attribute]
    model.estimates[action, slot, attribute] = old + model.settings.beta * (target - old)


@outlined
def best_attribute(model: Model) -> int:
    """By `scores`, with ties at random, or NO_ATTRIBUTE."""
    best, highest, ties = NO_ATTRIBUTE, 0.0, 0
    for attribute in range(len(model.scores)):
        score = model.scores[attribute]
        if score >= highest:
            ties = ties + 1 if score == highest else 1
            if ties == 1 or below(model.state, ties) == 0:
                best, highest = attribute, score
    return best
