"""The index, which matches 64 rules at a time, and the action sets that it found lately.

Each row of the index is a set of slots. Actions share `ACTION_ROWS` rows, as a long register has too many for one each.
"""

from alcs.systems.compiled import outlined
from alcs.systems.strings.bits import (
    QUARTETS,
    WORD,
    accepts_quartet,
    first_member,
    quartet_of,
    scattered,
    with_member,
    without_first,
)
from alcs.systems.xcs.records import ACTION_ROWS, ANY_ACTION, RECENT_BITS, RECENT_SIZE, Xcs


@outlined
def mark_matching(xcs: Xcs, situation: int, row: int) -> int:
    """Make `xcs.matching` the set of those rules in a row of `xcs.acting` that match, and count its words."""
    words: int = (xcs.state.count + WORD - 1) // WORD
    for word in range(words):
        xcs.matching[word] = xcs.acting[row, word]
    for group in range(len(xcs.accepting)):
        quartet = quartet_of(situation, group)
        for word in range(words):
            xcs.matching[word] &= xcs.accepting[group, quartet, word]
    return words


@outlined
def find_action_set(xcs: Xcs, situation: int, action: int) -> int:
    """Put the matching rules with this action in `xcs.found`, in the population's order, and count them.

    A trace asks for the same sets at every step. Each holds until a rule in its action's row comes, goes or moves.
    """
    count, row, recent = 0, action % ACTION_ROWS, xcs.recent[scattered(situation, action, RECENT_BITS)]
    if recent.situation == situation and recent.action == action and recent.edits == xcs.edits[row]:
        count += recent.count
        for number in range(count):
            xcs.found[number] = recent.slots[number]
    else:
        for word in range(mark_matching(xcs, situation, row)):
            members = xcs.matching[word]
            while members:
                xcs.found[count] = slot = word * WORD + first_member(members)
                members = without_first(members)
                count += xcs.rules[slot].action == action
        if count <= RECENT_SIZE:
            recent.situation, recent.action, recent.edits, recent.count = situation, action, xcs.edits[row], count
            for number in range(count):
                recent.slots[number] = xcs.found[number]
    xcs.state.effort += count
    return count


@outlined
def enter(xcs: Xcs, slot: int) -> None:
    _set_acting(xcs, slot, True)
    condition, word, bit = xcs.rules[slot].condition, slot // WORD, slot % WORD
    for group in range(len(xcs.accepting)):
        for quartet in range(QUARTETS):
            accepts = accepts_quartet(condition, group, quartet)
            xcs.accepting[group, quartet, word] = with_member(xcs.accepting[group, quartet, word], bit, accepts)


@outlined
def leave(xcs: Xcs, slot: int) -> None:
    _set_acting(xcs, slot, False)


@outlined
def _set_acting(xcs: Xcs, slot: int, present: bool) -> None:
    row, word, bit = xcs.rules[slot].action % ACTION_ROWS, slot // WORD, slot % WORD
    xcs.acting[row, word] = with_member(xcs.acting[row, word], bit, present)
    xcs.acting[ANY_ACTION, word] = with_member(xcs.acting[ANY_ACTION, word], bit, present)
    xcs.edits[row] += 1
