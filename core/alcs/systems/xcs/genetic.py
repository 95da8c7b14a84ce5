"""The genetic step: two children from the accurate rules of an action set."""

from alcs.systems.chance import below, spin, uniform
from alcs.systems.compiled import outlined
from alcs.systems.strings.bits import HASH, internal_of, matches, move_of, packed, spliced, symbol_at, with_symbol
from alcs.systems.xcs.population import add_copies, insert
from alcs.systems.xcs.records import Record, Slots, Xcs

CHILD_FITNESS = 0.1  # the share of its parents' fitness that a child starts with


@outlined
def is_due(xcs: Xcs, action_set: Slots) -> bool:
    """Whether the set's mean time since its last genetic step exceeds θGA."""
    size, waited = 0, 0
    for slot in action_set:
        rule = xcs.rules[slot]
        size += rule.numerosity
        waited += (xcs.state.time - rule.t_ga) * rule.numerosity
    return bool(waited > xcs.settings.theta_ga * size)


@outlined
def breed(xcs: Xcs, action_set: Slots, situation: int, condensing: bool) -> None:
    mother, father = conceive_children(xcs, action_set, situation, condensing)
    for child in xcs.newborn:
        if _subsumes(xcs.settings, xcs.rules[mother], child):
            add_copies(xcs, mother, 1)
        elif _subsumes(xcs.settings, xcs.rules[father], child):
            add_copies(xcs, father, 1)
        else:
            insert(xcs, child, situation)


@outlined
def conceive_children(xcs: Xcs, action_set: Slots, situation: int, condensing: bool) -> tuple[int, int]:
    """Make the two of `xcs.newborn`, and give the parent of which each began as a copy.

    In condensation they stay plain copies, so no new rule arises and the fittest crowd out the rest.
    """
    fitness = 0.0
    for number, slot in enumerate(action_set):
        xcs.rules[slot].t_ga = xcs.state.time
        fitness += xcs.rules[slot].fitness
        xcs.weights[number] = fitness
    wheel = xcs.weights[: len(action_set)]
    mother, father = action_set[spin(xcs.state, wheel)], action_set[spin(xcs.state, wheel)]
    conceive(xcs, 0, mother)
    conceive(xcs, 1, father)
    if not condensing and uniform(xcs.state) < xcs.settings.chi:
        _cross(xcs, xcs.newborn[0], xcs.newborn[1])
    for child in xcs.newborn:
        child.fitness *= CHILD_FITNESS
        if not condensing:
            _mutate(xcs, child, situation)
    return mother, father


@outlined
def conceive(xcs: Xcs, number: int, parent: int) -> None:
    """Make `xcs.newborn[number]` a single, inexperienced copy of a rule."""
    xcs.newborn[number] = xcs.rules[parent]
    child = xcs.newborn[number]
    child.fitness /= child.numerosity
    child.numerosity = 1
    child.experience = 0
    child.t_ga = xcs.state.time


@outlined
def _cross(xcs: Xcs, first: Record, second: Record) -> None:
    one, other = below(xcs.state, xcs.settings.length + 1), below(xcs.state, xcs.settings.length + 1)
    start, stop = min(one, other), max(one, other)
    first.condition, second.condition = (
        spliced(first.condition, second.condition, start, stop),
        spliced(second.condition, first.condition, start, stop),
    )
    first.prediction = second.prediction = (first.prediction + second.prediction) / 2
    first.error = second.error = (first.error + second.error) / 2
    first.fitness = second.fitness = (first.fitness + second.fitness) / 2


@outlined
def _mutate(xcs: Xcs, child: Record, situation: int) -> None:
    """The child still matches the situation afterwards."""
    settings, rng = xcs.settings, xcs.state
    for position in range(settings.length):
        if uniform(rng) < settings.mu:
            symbol = symbol_at(situation, position) if symbol_at(child.condition, position) == HASH else HASH
            child.condition = with_symbol(child.condition, position, symbol)
    move, internal = move_of(child.action), internal_of(child.action)
    if uniform(rng) < settings.mu:
        move = (move + 1 + below(rng, settings.moves - 1)) % settings.moves
    for position in range(settings.register_bits):
        if uniform(rng) < settings.mu_internal:
            internal = with_symbol(internal, position, (symbol_at(internal, position) + 1 + below(rng, 2)) % 3)
    child.action = packed(move, internal)


@outlined
def _subsumes(settings: Record, parent: Record, child: Record) -> bool:
    reliable = settings.subsumption and parent.experience > settings.theta_sub and parent.error < settings.epsilon_0
    return bool(reliable and parent.action == child.action and matches(parent.condition, child.condition))
