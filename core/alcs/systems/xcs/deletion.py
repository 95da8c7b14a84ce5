"""Deletion draws by roulette, against crowded action sets and unfit rules.

The wheel is a tree of sums, with node k over nodes 2k and 2k + 1, so that a draw need not visit the whole population.
A rule changes far more often than one is deleted, so its vote is only cast again before a draw.
"""

from alcs.systems.chance import uniform
from alcs.systems.compiled import outlined
from alcs.systems.strings.bits import WORD, first_member, with_member, without_first
from alcs.systems.xcs.records import MIN_FITNESS, Record, Xcs

TOLERANCE = 0.02  # how far the population's mean fitness may move before every vote is cast again


@outlined
def draw_victim(xcs: Xcs) -> int:
    wheel, state = xcs.wheel, xcs.state
    mean_fitness = max(state.fitness / state.numerosity, MIN_FITNESS)
    if abs(mean_fitness - state.wheel_fitness) > TOLERANCE * mean_fitness:
        state.wheel_fitness = mean_fitness
        state.effort += state.count
        for slot in range(state.count):
            note_change(xcs, slot)
    update_wheel(xcs)
    node, point = 1, uniform(state) * wheel[1]
    while node < len(xcs.rules):
        node *= 2
        if point >= wheel[node] and wheel[node + 1] > 0:  # rounding must not lead to an empty slot
            point -= wheel[node]
            node += 1
    return node - len(xcs.rules)


@outlined
def note_change(xcs: Xcs, slot: int) -> None:
    """A rule has changed, come or gone."""
    xcs.changed[slot // WORD] = with_member(xcs.changed[slot // WORD], slot % WORD, True)


@outlined
def update_wheel(xcs: Xcs) -> None:
    for word in range(len(xcs.changed)):
        members, xcs.changed[word] = xcs.changed[word], 0
        while members:
            _weigh(xcs, word * WORD + first_member(members))
            members = without_first(members)


@outlined
def _weigh(xcs: Xcs, slot: int) -> None:
    node = len(xcs.rules) + slot
    votes = _vote(xcs.settings, xcs.rules[slot], xcs.state.wheel_fitness) if slot < xcs.state.count else 0.0
    while node > 0:
        xcs.wheel[node] = votes
        votes += xcs.wheel[node - 1 if node % 2 else node + 1]
        node //= 2


@outlined
def _vote(settings: Record, rule: Record, mean_fitness: float) -> float:
    vote, fitness = rule.action_set_size * rule.numerosity, rule.fitness / rule.numerosity
    if rule.experience > settings.theta_del and fitness < settings.delta * mean_fitness:
        vote *= mean_fitness / fitness
    return float(vote)
