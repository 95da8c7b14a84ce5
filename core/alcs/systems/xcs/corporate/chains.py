"""Chains are found, made and deleted whole."""

from alcs.systems.compiled import outlined
from alcs.systems.strings.bits import matches
from alcs.systems.xcs.corporate.plans import extended, length_of
from alcs.systems.xcs.corporate.records import Tails, plan_in, rule_at, tail_slot
from alcs.systems.xcs.covering import INITIAL_FITNESS
from alcs.systems.xcs.genetic import CHILD_FITNESS, conceive_children
from alcs.systems.xcs.index import find_action_set
from alcs.systems.xcs.population import add_copies, append, remove_copy
from alcs.systems.xcs.records import Record, Slots, Xcs


@outlined
def find_turn(xcs: Xcs, tails: Tails, agent: Record, place: int) -> int:
    """Put in `xcs.found`, and count, the rules at a place of the chains with the acting plan that have matched so far.

    These are slots of `xcs.rules` for the heads, and of `tails.rules` for later rules.
    """
    count = find_action_set(xcs, agent.situations[0], agent.plan)
    for earlier in range(1, place + 1):
        kept = 0
        for number in range(count):
            if matches(rule_at(xcs, tails, xcs.found[number], earlier).condition, agent.situations[earlier]):
                xcs.found[kept] = xcs.found[number]
                kept += 1
        count = kept
    for number in range(count if place else 0):
        slot = xcs.found[number]
        xcs.found[number] = tail_slot(tails, slot, place)
        tails.rules[xcs.found[number]].numerosity = xcs.rules[slot].numerosity
    return count


@outlined
def couple(xcs: Xcs, tails: Tails, agent: Record, chosen: int) -> None:
    """Add a copy of the chain that has just ended, followed by a copy of the one whose head is in the slot `chosen`."""
    first, plan = agent.taken, plan_in(xcs, chosen)
    length, new = first + length_of(plan), xcs.state.count
    if length > tails.width + 1:
        return
    for place in range(length - 1, -1, -1):
        rule = rule_at(xcs, tails, new, place)
        if place >= first:
            copied = rule_at(xcs, tails, chosen, place - first)
            rule.condition, rule.prediction, rule.error = copied.condition, copied.prediction, copied.error
        else:
            following = rule_at(xcs, tails, new, place + 1)
            rule.condition, rule.error = agent.conditions[place], following.error
            rule.prediction = linked_payoff(tails, agent.rewards[place], following.prediction)
        rule.fitness, rule.action_set_size = INITIAL_FITNESS, 1.0
        rule.experience, rule.numerosity, rule.t_ga = 0, 1, xcs.state.time
    xcs.rules[new].action = extended(agent.plan, first, plan)
    _insert(xcs, tails, agent.situations[0])


@outlined
def linked_payoff(tails: Tails, reward: float, value: float) -> float:
    """The payoff of a rule that passes the turn on. It costs a little, so a chain wins only where it does better."""
    ahead = tails.settings.gamma * value
    return float(max(reward + ahead - tails.link_cost * abs(ahead), tails.settings.lowest))


@outlined
def breed_chains(xcs: Xcs, tails: Tails, heads: Slots, situation: int) -> None:
    """The genetic step of XCS works on the heads, and each child has a copy of the rest of its parent's chain."""
    mother, father = conceive_children(xcs, heads, situation, False)
    for number in range(2):
        parent, new = father if number else mother, xcs.state.count
        xcs.rules[new] = xcs.newborn[number]
        _copy_tail(tails, parent, new)
        for place in range(1, tails.width + 1):
            rule = rule_at(xcs, tails, new, place)
            rule.fitness *= CHILD_FITNESS / xcs.rules[parent].numerosity
            rule.experience = 0
        _insert(xcs, tails, situation)


@outlined
def _insert(xcs: Xcs, tails: Tails, situation: int) -> None:
    """Add the chain that lies just past the population or, if it is there already, one more copy."""
    new = xcs.state.count
    plan = plan_in(xcs, new)
    for number in range(find_action_set(xcs, situation, plan)):
        slot, is_same = xcs.found[number], True
        for place in range(length_of(plan)):
            is_same &= rule_at(xcs, tails, slot, place).condition == rule_at(xcs, tails, new, place).condition
        if is_same:
            add_copies(xcs, slot, 1)
            return
    append(xcs, xcs.rules[new])
    tails.size[0] += length_of(plan) - 1


@outlined
def remove_chain(xcs: Xcs, tails: Tails, slot: int) -> None:
    """One copy of it."""
    if xcs.rules[slot].numerosity == 1:
        tails.size[0] -= length_of(plan_in(xcs, slot)) - 1
        _copy_tail(tails, xcs.state.count - 1, slot)
    remove_copy(xcs, slot)


@outlined
def _copy_tail(tails: Tails, source: int, target: int) -> None:
    for place in range(1, tails.width + 1):
        tails.rules[tail_slot(tails, target, place)] = tails.rules[tail_slot(tails, source, place)]
