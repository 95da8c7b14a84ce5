"""Lanzi's Specify: where over-general rules keep an action set's error high, add a narrower copy of one."""

from alcs.systems.chance import spin, uniform
from alcs.systems.compiled import outlined
from alcs.systems.strings.bits import symbol_at, with_symbol
from alcs.systems.xcs.genetic import CHILD_FITNESS, conceive
from alcs.systems.xcs.population import insert
from alcs.systems.xcs.records import Slots, Xcs

MIN_EXPERIENCE = 20  # Nsp
P_SPECIFY = 0.5  # Psp


@outlined
def needs_specifying(xcs: Xcs, action_set: Slots) -> bool:
    """Whether the set is experienced, and its mean error at least twice the population's."""
    size, experience, error = 0, 0.0, 0.0
    for slot in action_set:
        rule = xcs.rules[slot]
        size += rule.numerosity
        experience += rule.experience * rule.numerosity
        error += rule.error * rule.numerosity
    usual_error = xcs.state.error / xcs.state.numerosity
    return bool(experience >= MIN_EXPERIENCE * size and error > 0 and error >= 2 * usual_error * size)


@outlined
def specify(xcs: Xcs, action_set: Slots, situation: int) -> None:
    error = 0.0
    for number, slot in enumerate(action_set):
        error += xcs.rules[slot].error * xcs.rules[slot].numerosity
        xcs.weights[number] = error
    conceive(xcs, 0, action_set[spin(xcs.state, xcs.weights[: len(action_set)])])
    child = xcs.newborn[0]
    child.fitness *= CHILD_FITNESS
    for position in range(xcs.settings.length):
        if uniform(xcs.state) < P_SPECIFY:
            child.condition = with_symbol(child.condition, position, symbol_at(situation, position))
    insert(xcs, child, situation)
