"""The most general condition that matches a situation and overlaps no rival's."""

from alcs.systems.chance import below
from alcs.systems.compiled import inlined, outlined
from alcs.systems.latent.bits import lowest, size
from alcs.systems.latent.records import Model

_MOST_SEARCHED = 10  # attributes, of which every set is tried


@outlined
def free_condition(model: Model, action: int, seen: int, effect: int) -> int:
    """The rivals are the action's rules or, in MACS, those with this effect. None of them matches."""
    count = 0
    for slot in range(model.counts[action]):
        rule = model.rules[action, slot]
        if not rule.is_gone and (rule.effect == effect or not model.settings.is_partial):
            model.rivals[count] = seen & ~rule.condition
            count += 1
    model.work.effort += model.counts[action] + 100 * count
    asked = _fewest(model, seen, count) if len(model.fields) <= _MOST_SEARCHED else _few(model, seen, count)
    condition: int = model.settings.anything
    for field in model.fields:
        if asked & field:
            condition = condition & ~field | asked & field
    return condition


@inlined
def _parts_all(model: Model, asked: int, count: int) -> bool:
    """Whether each rival rejects one of these values."""
    for rival in range(count):  # noqa: SIM110 (kernels have no generators)
        if model.rivals[rival] & asked == 0:
            return False
    return True


@inlined
def _fewest(model: Model, seen: int, count: int) -> int:
    """Of the values seen, with ties at random."""
    best, fewest, ties, asked = seen, size(seen), 1, seen
    while asked:
        asked = asked - 1 & seen  # counts down through the subsets
        own = size(asked)
        if own <= fewest and _parts_all(model, asked, count):
            ties = ties + 1 if own == fewest else 1
            if ties == 1 or below(model.state, ties) == 0:
                best, fewest = asked, own
    return best


@inlined
def _few(model: Model, seen: int, count: int) -> int:
    """Values are dropped in random order, until none can be."""
    asked = untried = seen
    while untried:
        rest = untried
        for _ in range(below(model.state, size(untried))):
            rest ^= lowest(rest)
        untried ^= lowest(rest)
        if _parts_all(model, asked ^ lowest(rest), count):
            asked ^= lowest(rest)
    return asked
