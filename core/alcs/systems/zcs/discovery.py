"""Where new rules come from: chance, covering, coupling and the genetic step."""

from alcs.systems.chance import below, uniform
from alcs.systems.compiled import inlined, outlined
from alcs.systems.strings.bits import HASH, ZERO, internal_of, move_of, packed, spliced, symbol_at, with_symbol
from alcs.systems.zcs.population import draw_chain, insert, set_strength
from alcs.systems.zcs.records import BY_STRENGTH, Chain, Record, Zcs


@inlined
def add_random_rule(zcs: Zcs) -> None:
    cover(zcs, _random_string(zcs, zcs.settings.length, 0.0), zcs.settings.initial_strength)


@outlined
def cover(zcs: Zcs, situation: int, strength: float) -> None:
    """Add a rule that matches the situation, with a random action."""
    settings, rule = zcs.settings, zcs.newborn[0, 0]
    rule.condition = situation
    for position in range(settings.length):
        if uniform(zcs.state) < settings.p_hash:
            rule.condition = with_symbol(rule.condition, position, HASH)
    move = below(zcs.state, settings.moves)
    rule.action = packed(move, _random_string(zcs, settings.register_bits, settings.p_hash_internal))
    rule.strength, rule.experience, rule.has_matched = strength, 0, False
    insert(zcs, zcs.newborn[0, :1])


@outlined
def _random_string(zcs: Zcs, length: int, p_hash: float) -> int:
    string = 0
    for position in range(length):
        if uniform(zcs.state) >= p_hash:
            string = with_symbol(string, position, ZERO + below(zcs.state, 2))
    return string


@inlined
def couple(zcs: Zcs, first: int, second: int) -> None:
    """Add a copy of one chain followed by a copy of another, unless that is too long."""
    length = zcs.lengths[first] + zcs.lengths[second]
    if length <= min(zcs.settings.chain_limit, zcs.settings.population_limit):
        _copy(zcs, first, zcs.newborn[0])
        _copy(zcs, second, zcs.newborn[0, zcs.lengths[first] :])
        insert(zcs, zcs.newborn[0, :length])


@outlined
def _copy(zcs: Zcs, slot: int, chain: Chain) -> None:
    for link in range(zcs.lengths[slot]):
        chain[link] = zcs.rules[link, slot]
        chain[link].experience = 0


@outlined
def breed(zcs: Zcs) -> None:
    """Two parents, drawn from the whole population, each give half their strength to a child."""
    parents = draw_chain(zcs, BY_STRENGTH), draw_chain(zcs, BY_STRENGTH)
    lengths = zcs.lengths[parents[0]], zcs.lengths[parents[1]]
    for child in range(2):
        for link in range(lengths[child]):
            set_strength(zcs, link, parents[child], zcs.rules[link, parents[child]].strength / 2)
        _copy(zcs, parents[child], zcs.newborn[child])
    if uniform(zcs.state) < zcs.settings.chi:
        _cross(zcs, zcs.newborn[0, 0], zcs.newborn[1, 0])
    for child in range(2):
        for link in range(lengths[child]):
            _mutate(zcs, zcs.newborn[child, link])
        insert(zcs, zcs.newborn[child, : lengths[child]])


@inlined
def _cross(zcs: Zcs, one: Record, other: Record) -> None:
    point = 1 + below(zcs.state, max(zcs.settings.length - 1, 1))
    first, second = one.condition, other.condition
    _set_condition(one, spliced(first, second, 0, point))
    _set_condition(other, spliced(second, first, 0, point))
    one.strength = other.strength = (one.strength + other.strength) / 2


@inlined
def _set_condition(rule: Record, condition: int) -> None:
    rule.has_matched &= condition == rule.condition
    rule.condition = condition


@outlined
def _mutate(zcs: Zcs, rule: Record) -> None:
    settings, move = zcs.settings, move_of(rule.action)
    _set_condition(rule, _mutated(zcs, rule.condition, settings.length, settings.mu))
    for bit in range(settings.move_bits):
        if uniform(zcs.state) < settings.mu and move ^ 1 << bit < settings.moves:
            move ^= 1 << bit
    rule.action = packed(move, _mutated(zcs, internal_of(rule.action), settings.register_bits, settings.mu_internal))


@outlined
def _mutated(zcs: Zcs, string: int, length: int, chance: float) -> int:
    """Each symbol may become one of the other two."""
    for position in range(length):
        if uniform(zcs.state) < chance:
            string = with_symbol(string, position, (symbol_at(string, position) + 1 + below(zcs.state, 2)) % 3)
    return string
