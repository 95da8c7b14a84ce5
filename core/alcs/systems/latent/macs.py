"""One step of MACS's learning. An effect names the next value of one attribute."""

from typing import Any

from alcs.systems.compiled import inlined, outlined, trailing_zeros
from alcs.systems.latent.bits import has_several, lowest, matches, size
from alcs.systems.latent.covering import free_condition
from alcs.systems.latent.exploration import outlook_of
from alcs.systems.latent.population import (
    NO_ATTRIBUTE,
    add,
    approach,
    best_attribute,
    estimate,
    has_room,
    is_met,
    matching,
    outdate,
    remove,
)
from alcs.systems.latent.records import FIRST_ESTIMATE, Model, Record


@outlined
def learn_partial(model: Model, before: int, action: int, after: int) -> None:
    if model.settings.generalisation:
        _learn_from_near_misses(model, before, action, after)

    count, unforeseen = matching(model, action, before), after
    for slot in model.found[:count]:
        unforeseen &= ~model.rules[action, slot].effect
    while unforeseen and has_room(model, 1):
        effect = lowest(unforeseen)
        unforeseen ^= effect
        model.found[count] = add(model, action, free_condition(model, action, before, effect), effect)
        count += 1

    for slot in model.found[:count]:
        _judge(model, action, slot, before, after)

    for slot in model.found[:count]:
        rule = model.rules[action, slot]
        if rule.successes == 0 and rule.failures >= model.settings.theta:
            remove(model, action, rule)
        elif rule.successes > 0 and rule.failures > 0 and rule.successes + rule.failures > model.settings.theta:
            _split(model, action, slot)


@inlined
def _judge(model: Model, action: int, slot: int, before: int, after: int) -> None:
    rule = model.rules[action, slot]
    if rule.successes + rule.failures <= model.settings.theta:  # it is about to be less in doubt
        outdate(model, action, rule.condition)
    is_right = rule.effect & after != 0
    rule.successes += is_right
    rule.failures += not is_right
    estimate(model, action, slot, before, is_right)


@inlined
def _is_accurate(model: Model, rule: Record) -> Any:
    return rule.failures == 0 and rule.successes >= model.settings.theta


@outlined
def _learn_from_near_misses(model: Model, before: int, action: int, after: int) -> None:
    """A near miss is a rule that would match but for one attribute. If its effect holds, that one may not matter."""
    count, doubtful = 0, 0  # the near misses that were right, and the effects of those that are not accurate
    for slot in range(model.counts[action]):
        rule = model.rules[action, slot]
        missed = before & ~rule.condition
        if missed and not has_several(missed):
            is_right = rule.effect & after != 0
            approach(model, action, slot, model.attribute_of[trailing_zeros(missed)], is_right)
            if is_right:
                model.found[count] = slot
                count += 1
                doubtful |= 0 if _is_accurate(model, rule) else rule.effect
    model.work.effort += model.counts[action] + 10 * count
    for slot in model.found[:count]:
        if not (model.rules[action, slot].is_gone or model.rules[action, slot].effect & doubtful):
            _generalise(model, action, slot)


@outlined
def _generalise(model: Model, action: int, slot: int) -> None:
    rule = model.rules[action, slot]
    for attribute in range(len(model.fields)):
        score = model.estimates[action, slot, attribute]
        is_asked = not matches(rule.condition, model.fields[attribute])
        model.scores[attribute] = score if is_asked and score > FIRST_ESTIMATE else NO_ATTRIBUTE
    attribute = best_attribute(model)
    if attribute == NO_ATTRIBUTE or not has_room(model, 1):
        return
    wider, effect = rule.condition | model.fields[attribute], rule.effect
    if _is_contradicted(model, action, wider, effect):
        return
    for other in range(model.counts[action]):
        each = model.rules[action, other]
        if each.effect == effect and each.condition != wider and matches(wider, each.condition) and not each.is_gone:
            remove(model, action, each)
    if not _is_covered(model, action, wider, effect):
        add(model, action, wider, effect)


@inlined
def _is_contradicted(model: Model, action: int, condition: int, effect: int) -> bool:
    """Whether, in some situation that it matches, a rule predicts another value for that attribute."""
    others = model.fields[model.attribute_of[trailing_zeros(effect)]] ^ effect
    model.work.effort += model.situations.used[0]
    for situation in range(model.situations.used[0]):
        if (
            matches(condition, model.situations.patterns[situation])
            and outlook_of(model, situation, action).said & others
        ):
            return True
    return False


@outlined
def _is_covered(model: Model, action: int, condition: int, effect: int) -> bool:
    model.work.effort += model.counts[action]
    for slot in range(model.counts[action]):
        rule = model.rules[action, slot]
        if rule.effect == effect and matches(rule.condition, condition) and not rule.is_gone:
            return True
    return False


@outlined
def _split(model: Model, action: int, slot: int) -> None:
    parent = model.rules[action, slot]
    for attribute in range(len(model.fields)):
        is_open = has_several(parent.condition & model.fields[attribute])
        model.scores[attribute] = model.estimates[action, slot, attribute] if is_open else NO_ATTRIBUTE
    attribute = best_attribute(model)
    if attribute == NO_ATTRIBUTE or not has_room(model, size(parent.condition & model.fields[attribute])):
        return
    remove(model, action, parent)
    values = parent.condition & model.fields[attribute]
    while values:
        narrower = parent.condition & ~model.fields[attribute] | lowest(values)
        values ^= lowest(values)
        if is_met(model, narrower) and not _is_covered(model, action, narrower, parent.effect):
            child = model.rules[action, add(model, action, narrower, parent.effect)]
            if parent.last_success and matches(narrower, parent.last_success):  # or a rare outcome is lost for good
                child.successes, child.last_success = 1, parent.last_success
