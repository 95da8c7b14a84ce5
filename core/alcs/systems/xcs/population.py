"""Finding, adding and removing rules. Only this module keeps the index, which matches 64 rules at a time."""

from alcs.systems.compiled import kernel
from alcs.systems.xcs.bits import (
    QUARTETS,
    WORD,
    accepts_quartet,
    first_member,
    move_of,
    quartet_of,
    with_member,
    without_first,
)
from alcs.systems.xcs.deletion import weigh
from alcs.systems.xcs.parameters import MOST_MOVES
from alcs.systems.xcs.records import Record, Xcs

ANY_MOVE = MOST_MOVES


@kernel
def find_matching(xcs: Xcs, situation: int, move: int) -> int:
    """Put the matching rules with this move in `xcs.found`, in the population's order, and count them."""
    count, words = 0, (xcs.state.count + WORD - 1) // WORD
    for word in range(words):
        members = xcs.moving[move, word]
        for group in range(len(xcs.accepting)):
            members &= xcs.accepting[group, quartet_of(situation, group), word]
        while members:
            xcs.found[count] = word * WORD + first_member(members)
            members = without_first(members)
            count += 1
    xcs.state.effort += count + words + xcs.settings.length
    return count


@kernel
def find_action_set(xcs: Xcs, situation: int, action: int) -> int:
    """As `find_matching`, for a move and an internal action together."""
    count = 0
    for slot in xcs.found[: find_matching(xcs, situation, move_of(action))]:
        if xcs.rules[slot].action == action:
            xcs.found[count] = slot
            count += 1
    return count


@kernel
def insert(xcs: Xcs, newcomer: Record, situation: int) -> None:
    """Add a rule that matches the situation or, if it is there already, one more copy. Overwrites `xcs.found`."""
    for slot in xcs.found[: find_action_set(xcs, situation, newcomer.action)]:
        if xcs.rules[slot].condition == newcomer.condition:
            add_copies(xcs, slot, 1)
            return
    append(xcs, newcomer)


@kernel
def append(xcs: Xcs, rule: Record) -> None:
    xcs.state.count += 1
    _place(xcs, xcs.state.count - 1, rule)
    xcs.state.numerosity += rule.numerosity
    xcs.state.fitness += rule.fitness
    xcs.state.error += rule.error * rule.numerosity


@kernel
def add_copies(xcs: Xcs, slot: int, copies: int) -> None:
    rule = xcs.rules[slot]
    rule.numerosity += copies
    xcs.state.numerosity += copies
    xcs.state.error += rule.error * copies
    weigh(xcs, slot)


@kernel
def remove_copy(xcs: Xcs, slot: int) -> None:
    """If it was the rule's only copy, the last rule takes its place."""
    rule = xcs.rules[slot]
    add_copies(xcs, slot, -1)
    if rule.numerosity == 0:
        xcs.state.fitness -= rule.fitness
        xcs.state.count = last = xcs.state.count - 1
        _place(xcs, slot, xcs.rules[last])
        weigh(xcs, last)
        word, bit = divmod(last, WORD)
        for move in range(len(xcs.moving)):
            xcs.moving[move, word] = with_member(xcs.moving[move, word], bit, False)


@kernel
def _place(xcs: Xcs, slot: int, rule: Record) -> None:
    xcs.rules[slot] = rule
    weigh(xcs, slot)
    condition, own_move = rule.condition, move_of(rule.action)
    word, bit = divmod(slot, WORD)
    for move in range(len(xcs.moving)):
        xcs.moving[move, word] = with_member(xcs.moving[move, word], bit, move in (own_move, ANY_MOVE))
    for group in range(len(xcs.accepting)):
        for quartet in range(QUARTETS):
            accepts = accepts_quartet(condition, group, quartet)
            xcs.accepting[group, quartet, word] = with_member(xcs.accepting[group, quartet, word], bit, accepts)
