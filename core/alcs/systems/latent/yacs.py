"""One step of YACS's learning. An effect names all that changes."""

from typing import Any

from alcs.systems.compiled import inlined, outlined
from alcs.systems.latent.bits import has_several, lowest, size
from alcs.systems.latent.covering import free_condition
from alcs.systems.latent.population import (
    NO_ATTRIBUTE,
    add,
    best_attribute,
    estimate,
    has_room,
    is_met,
    matching,
    remove,
)
from alcs.systems.latent.records import Model, Record


@outlined
def learn_whole(model: Model, before: int, action: int, after: int) -> None:
    change, count, is_foreseen = after & ~before, matching(model, action, before), False
    for slot in model.found[:count]:
        is_right = model.rules[action, slot].effect == change
        _judge(model, action, slot, before, is_right)
        is_foreseen |= is_right

    if not is_foreseen and has_room(model, 1):
        shared = (
            model.rules[action, model.found[0]].condition if count else free_condition(model, action, before, change)
        )
        model.found[count] = add(model, action, shared, change)
        _judge(model, action, model.found[count], before, True)
        count += 1

    for slot in model.found[:count]:
        if model.rules[action, slot].failures == model.settings.theta:
            remove(model, action, model.rules[action, slot])

    for slot in model.found[:count]:  # they share one condition, unless they were edited
        rule = model.rules[action, slot]
        if not rule.is_gone and _oscillates(model, rule):
            _split_if_all_oscillate(model, action, rule.condition, count)


@inlined
def _judge(model: Model, action: int, slot: int, before: int, is_right: bool) -> None:
    rule, length = model.rules[action, slot], model.settings.theta
    rule.successes += is_right - (rule.trace >> length - 1)
    rule.trace = (rule.trace << 1 | is_right) & (1 << length) - 1
    rule.failures = min(rule.failures + (not is_right), length - rule.successes)
    estimate(model, action, slot, before, is_right)


@inlined
def _oscillates(model: Model, rule: Record) -> Any:
    return rule.successes > 0 and rule.failures > 0 and rule.successes + rule.failures == model.settings.theta


@outlined
def _split_if_all_oscillate(model: Model, action: int, condition: int, count: int) -> None:
    for attribute in range(len(model.fields)):
        model.scores[attribute] = 0 if has_several(condition & model.fields[attribute]) else NO_ATTRIBUTE
    parents = 0
    for slot in model.found[:count]:
        rule = model.rules[action, slot]
        if rule.condition == condition and not rule.is_gone:
            if not _oscillates(model, rule):
                return
            model.rivals[parents] = slot
            parents += 1
            for attribute in range(len(model.fields)):
                if model.scores[attribute] != NO_ATTRIBUTE:
                    model.scores[attribute] += model.estimates[action, slot, attribute]
    attribute = best_attribute(model)
    if attribute == NO_ATTRIBUTE or not has_room(model, parents * size(condition & model.fields[attribute])):
        return

    values = condition & model.fields[attribute]
    while values:
        value, first = lowest(values), model.counts[action]
        values ^= value
        narrower = condition & ~model.fields[attribute] | value
        for slot in model.rivals[: parents if is_met(model, narrower) else 0]:
            effect, is_new = model.rules[action, slot].effect & ~value, True
            for child in range(first, model.counts[action]):
                is_new &= model.rules[action, child].effect != effect
            if is_new:
                add(model, action, narrower, effect)
    for slot in model.rivals[:parents]:
        remove(model, action, model.rules[action, slot])
