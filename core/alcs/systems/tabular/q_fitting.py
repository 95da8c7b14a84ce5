"""What becomes of rules that were edited, written by hand or learnt elsewhere, when Q-learning trains on."""

from dataclasses import replace
from math import inf, nextafter
from operator import attrgetter

from alcs.kinds.payoff.rule import ValueRule
from alcs.kinds.payoff.table import ValueTable
from alcs.systems.fitting import Change, Fitted
from alcs.systems.tabular.rows import rows_of
from alcs.world.world import World

_MOST_VISITS = 2**62  # so that counting on cannot overflow
_VALUE = attrgetter("value")


def fit(knowledge: ValueTable, change: Change, world: World) -> Fitted:
    """Each entry takes the highest value that a matching rule gives it, so the frozen agent decides as before."""
    rows, rules, kept = rows_of(knowledge, world), list[ValueRule](), set[ValueRule]()
    for perception, matching in rows.matching.items():
        ranking = sorted(matching, key=_VALUE, reverse=True)
        best = {rule.action: rule for rule in reversed(ranking)}
        kept.update(best.values())
        row = [best[action] for action in sorted(best)]
        loses_tie = max(row, key=_VALUE) is not ranking[0]  # which goes by the order of actions from now on
        for rule in row:
            value = nextafter(rule.value, inf) if loses_tie and rule is ranking[0] else rule.value
            rules.append(ValueRule(len(rules) + 1, perception, rule.action, value, min(rule.visits, _MOST_VISITS)))
    notes = rows.losses(kept, "a table has one value for each perception and action, and another rule gives that")
    return Fitted(replace(knowledge, rules=tuple(rules)), notes=tuple(notes))
