"""Matching, the roulettes over the whole population, and the ways in and out of it."""

from alcs.systems.chance import spin
from alcs.systems.compiled import inlined, outlined
from alcs.systems.parameters import MOST_ACTIONS
from alcs.systems.strings.bits import HASH, ONE, WORD, ZERO, first_member, symbol_at, with_member, without_first
from alcs.systems.zcs.records import BLOCK, BY_STRENGTH, BY_WEAKNESS, MAX_STRENGTH, MIN_STRENGTH, NOBODY, Chain, Zcs


@outlined
def match_heads(zcs: Zcs, situation: int) -> int:
    """Put the slots whose heads match in `zcs.found`, and count them. It tries 64 at a time."""
    for word in range(len(zcs.matching)):
        zcs.matching[word] = -1
    for position in range(len(zcs.accepting)):
        accepting = zcs.accepting[position, int(symbol_at(situation, position) == ONE)]
        for word in range(len(zcs.matching)):
            zcs.matching[word] &= accepting[word]
    count = 0
    for word in range(len(zcs.matching)):
        members = zcs.matching[word]
        while members:
            zcs.found[count] = word * WORD + first_member(members)
            members, count = without_first(members), count + 1
    zcs.state.effort += count + len(zcs.matching)
    return count


@inlined
def set_strength(zcs: Zcs, link: int, slot: int, strength: float) -> None:
    rule, strength = zcs.rules[link, slot], min(max(strength, MIN_STRENGTH), MAX_STRENGTH)
    zcs.state.strength += (strength - rule.strength) / zcs.lengths[slot]
    rule.strength = strength
    zcs.is_stale[slot // BLOCK] = True


@inlined
def mean_strength(zcs: Zcs) -> float:
    if zcs.state.chains == 0:
        return float(zcs.settings.initial_strength)
    return max(float(zcs.state.strength / zcs.state.chains), MIN_STRENGTH)


@outlined
def draw_chain(zcs: Zcs, wheel: int) -> int:
    """By roulette on the chains' mean strengths, or on their inverses: first a block, and then a slot in it."""
    total = zcs.state.strength = 0.0  # summed anew, so that rounding does not add up
    for block in range(len(zcs.is_stale)):
        if zcs.is_stale[block]:
            _weigh(zcs, block)
        zcs.state.strength += zcs.blocks[BY_STRENGTH, block, BLOCK - 1]
        zcs.running[block] = total = total + zcs.blocks[wheel, block, BLOCK - 1]
    zcs.state.effort += len(zcs.is_stale)
    block = spin(zcs.state, zcs.running[: len(zcs.is_stale)])
    return block * BLOCK + spin(zcs.state, zcs.blocks[wheel, block])


@inlined
def _weigh(zcs: Zcs, block: int) -> None:
    strength = weakness = 0.0
    for place in range(BLOCK):
        slot = block * BLOCK + place
        length, total = zcs.lengths[slot], 0.0
        for link in range(length):
            total += zcs.rules[link, slot].strength
        if length:
            strength += total / length
            weakness += length / total
        zcs.blocks[BY_STRENGTH, block, place], zcs.blocks[BY_WEAKNESS, block, place] = strength, weakness
    zcs.is_stale[block] = False
    zcs.state.effort += BLOCK


@outlined
def insert(zcs: Zcs, chain: Chain) -> None:
    """Weak chains are deleted until it fits."""
    while zcs.state.rules + len(chain) > zcs.settings.population_limit:
        _delete(zcs, draw_chain(zcs, BY_WEAKNESS))
    slot, plan = zcs.slots[zcs.state.chains], 0
    zcs.lengths[slot] = len(chain)
    zcs.state.chains += 1
    zcs.state.rules += len(chain)
    for link in range(len(chain) - 1, -1, -1):
        zcs.rules[link, slot] = chain[link]
        rule = zcs.rules[link, slot]
        rule.plan = plan = plan * (MOST_ACTIONS + 1) + rule.action + 1  # only a lone rule has an internal action
        rule.strength = 0.0
        set_strength(zcs, link, slot, chain[link].strength)
    _index(zcs, slot, True)


@inlined
def _delete(zcs: Zcs, slot: int) -> None:
    state = zcs.state
    for link in range(zcs.lengths[slot]):
        state.strength -= zcs.rules[link, slot].strength / zcs.lengths[slot]
    state.chains -= 1
    state.rules -= zcs.lengths[slot]
    zcs.slots[state.chains], zcs.lengths[slot], zcs.is_stale[slot // BLOCK] = slot, 0, True
    _index(zcs, slot, False)
    if state.actor == slot:
        state.actor = NOBODY
    for number in range(state.acted):
        if zcs.acted[number] == slot:
            state.acted -= 1
            zcs.acted[number] = zcs.acted[state.acted]
            break


@outlined
def _index(zcs: Zcs, slot: int, present: bool) -> None:
    word, bit = slot // WORD, slot % WORD
    for position in range(len(zcs.accepting)):
        symbol = symbol_at(zcs.rules[0, slot].condition, position)
        for value in range(2):
            accepts = present and (symbol == HASH or symbol == ZERO + value)
            zcs.accepting[position, value, word] = with_member(zcs.accepting[position, value, word], bit, accepts)
