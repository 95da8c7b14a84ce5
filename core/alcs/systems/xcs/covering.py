"""The match set, and covering: a new rule for each move that it lacks."""

from alcs.systems.chance import below, uniform
from alcs.systems.compiled import kernel
from alcs.systems.xcs.bits import HASH, ZERO, has_member, move_of, packed, with_member, with_symbol
from alcs.systems.xcs.population import ANY_MOVE, append, find_matching
from alcs.systems.xcs.records import Xcs

INITIAL_FITNESS = 0.01


@kernel
def form_match_set(xcs: Xcs, situation: int) -> int:
    """Put the match set in `xcs.found`, and count it. Deletion waits for the step's end, so one round is enough."""
    count = find_matching(xcs, situation, ANY_MOVE)
    proposed = 0
    for slot in xcs.found[:count]:
        proposed = with_member(proposed, move_of(xcs.rules[slot].action), True)
        if proposed == (1 << xcs.settings.moves) - 1:
            return count
    for move in range(xcs.settings.moves):
        if not has_member(proposed, move):
            xcs.found[count] = xcs.state.count
            count += 1
            _cover(xcs, situation, move)
    return count


@kernel
def _cover(xcs: Xcs, situation: int, move: int) -> None:
    settings, rng = xcs.settings, xcs.state
    condition, internal = situation, 0
    for position in range(settings.length):
        if uniform(rng) < (settings.p_hash if position < settings.sensor_bits else settings.p_hash_register):
            condition = with_symbol(condition, position, HASH)
    for position in range(settings.register_bits):
        if uniform(rng) >= settings.p_hash_internal:
            internal = with_symbol(internal, position, ZERO + below(rng, 2))

    rule = xcs.newborn[0]
    rule.condition = condition
    rule.action = packed(move, internal)
    rule.prediction = settings.initial_prediction
    rule.error = 0.0
    rule.fitness = INITIAL_FITNESS
    rule.action_set_size = 1.0
    rule.experience = 0
    rule.numerosity = 1
    rule.t_ga = xcs.state.time
    append(xcs, rule)
