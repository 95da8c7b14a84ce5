"""MACS's active exploration: it heads for the pair that it has tested least, discounted by how far away that is."""

from typing import Any

from alcs.systems.chance import below
from alcs.systems.compiled import inlined, outlined, trailing_zeros
from alcs.systems.latent.bits import lowest, matches, size
from alcs.systems.latent.records import ENDED, WORD, Model, Record


@inlined
def outlook_of(model: Model, situation: int, action: int) -> Record:
    if not model.outlooks[situation, action].is_current:
        _work_out(model, situation, action)
    return model.outlooks[situation, action]


@outlined
def _work_out(model: Model, situation: int, action: int) -> None:
    seen, outlook, enough = (
        model.situations.patterns[situation],
        model.outlooks[situation, action],
        model.settings.theta + 1,
    )
    said, least = 0, enough
    for slot in range(model.counts[action]):
        rule = model.rules[action, slot]
        if matches(rule.condition, seen) and not rule.is_gone:
            said, least = said | rule.effect, min(least, rule.successes + rule.failures)
    for field in model.fields:
        if said & field == 0:
            least = 0
    if said != outlook.said:
        outlook.listed = 0
    outlook.is_current, outlook.said, outlook.doubt = True, said, 1 - least / enough
    model.work.effort += model.counts[action]


@inlined
def _gain(model: Model, situation: int, action: int) -> Any:
    doubt = outlook_of(model, situation, action).doubt
    return doubt if model.pairs[situation, action].visits else 1.0


@outlined
def curious_action(model: Model, here: int) -> Any:
    """Ties are drawn at random, so with nothing left to test it is any."""
    best = _worthiest(model, here) if model.settled[here] != model.work.changes else 0
    if best == 0:
        return below(model.state, len(model.counts))
    for _ in range(below(model.state, size(best))):
        best ^= lowest(best)
    return trailing_zeros(best)


@inlined
def _worthiest(model: Model, here: int) -> int:
    """A bit for each action, or 0. Breadth first, this finds what sweeps would, and can stop at the first good gain."""
    for word in range(len(model.nearer)):
        model.nearer[word] = 0
    model.queue[0], first, end = here, 0, 1
    best, highest, discount = 0, 0.0, 1.0
    while first < end:
        last = end
        for situation in model.queue[first:last]:
            model.nearer[situation // WORD] |= 1 << situation % WORD
            for action in range(len(model.counts)):
                worth = discount * _gain(model, situation, action)
                if worth >= highest and worth > 0:
                    ways = model.firsts[situation] if first else 1 << action
                    best, highest = best | ways if worth == highest else ways, worth
        discount *= model.settings.gamma
        for situation in model.queue[first : last if discount >= highest else first]:
            for action in range(len(model.counts)):
                if model.pairs[situation, action].fate != ENDED:
                    end = _go_on(model, situation, action, model.firsts[situation] if first else 1 << action, end)
        first = last
    for situation in model.queue[:end]:
        model.firsts[situation] = 0
    for situation in model.queue[: end if best == 0 and discount > 0 else 0]:
        model.settled[situation] = model.work.changes
    model.work.effort += 10 * end * len(model.counts)
    return best


@outlined
def _go_on(model: Model, situation: int, action: int, ways: int, end: int) -> int:
    """Queues the successors that no shorter way reaches, and gives the queue's new end."""
    outlook, met = model.outlooks[situation, action], model.situations.used[0]
    for other in range(outlook.listed, met):
        model.successors[situation, action, other // WORD] &= ~(1 << other % WORD)
        if matches(outlook.said, model.situations.patterns[other]):
            model.successors[situation, action, other // WORD] |= 1 << other % WORD
    model.work.effort += met - outlook.listed
    outlook.listed = met
    for word in range((met + WORD - 1) // WORD):
        further = model.successors[situation, action, word] & ~model.nearer[word]
        while further:
            other = word * WORD + trailing_zeros(further)
            further ^= lowest(further)
            if model.firsts[other] == 0:
                model.queue[end] = other
                end += 1
            model.firsts[other] |= ways
            model.work.effort += 2
    return end
