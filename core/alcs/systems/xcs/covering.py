"""Covering: a new rule for each move that the match set lacks."""

from alcs.systems.chance import below, uniform
from alcs.systems.compiled import outlined
from alcs.systems.strings.bits import HASH, ZERO, has_member, move_of, packed, with_member, with_symbol
from alcs.systems.xcs.population import append
from alcs.systems.xcs.records import Xcs

INITIAL_FITNESS = 0.01


@outlined
def cover(xcs: Xcs, situation: int, count: int) -> bool:
    """Add a rule for each move that none of the ballots has, and say whether there was one."""
    proposed = 0
    for number in range(count):
        proposed = with_member(proposed, move_of(xcs.ballots[number]), True)
        if proposed == (1 << xcs.settings.moves) - 1:
            return False
    for move in range(xcs.settings.moves):
        if not has_member(proposed, move):
            add_rule(xcs, situation, move)
    return True


@outlined
def add_rule(xcs: Xcs, situation: int, move: int) -> None:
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
