"""What training cannot take as it is, found by setting what a learner hands back beside what it was given."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from math import isclose
from typing import Any

from alcs.knowledge.deciding import Rule
from alcs.knowledge.kind import Knowledge
from alcs.wording import short_listing
from alcs.world.world import World

_MOST_NAMED = 12
_NO_REASON = "the system cannot hold it as it is"


class Loss(str):
    """A notice that some of an agent is left out or changed. Whoever shows notices must not let it pass unseen."""

    __slots__ = ()


def numbered(knowledge: Knowledge, rules: Iterable[Rule]) -> str:
    """For instance "rule 3" or "edges 2, 5 and 9"."""
    numbers = sorted({rule.number for rule in rules})
    return f"{knowledge.NOUN}{'s' * (len(numbers) > 1)} {short_listing(numbers, most=_MOST_NAMED)}"


def told(fate: str, knowledge: Knowledge, rules: Iterable[Rule], reason: str) -> list[Loss]:
    """One notice, or none for no rules. `fate` follows "training", and has {} where the rules are named."""
    rules = list(rules)
    return [Loss(f"Training {fate.format(numbered(knowledge, rules))}, because {reason}.")] if rules else []


def switched_off(knowledge: Knowledge) -> list[Loss]:
    reason = "what is switched off takes no part. The new run will not have " + ("them" if knowledge.off[1:] else "it")
    return told("leaves out {}", knowledge, knowledge.off, reason)


def changes(given: Knowledge, held: Knowledge, world: World, reasons: Mapping[str, str]) -> Iterator[Loss]:
    """For a learner that keeps rules in their order, after any of its own. `reasons` are as in `Fitted`."""
    if (lacking := len(given.rules) - len(held.rules)) > 0:
        yield Loss(f"Training leaves out {lacking:,} of the {given.NOUN}s, because the system cannot hold them.")
        return
    pairs = list(zip(given.rules, held.rules[len(held.rules) - len(given.rules) :], strict=True))
    sorts = dict.fromkeys(map(type, given.rules))
    for name in dict.fromkeys(each.name for sort in sorts for each in fields(sort) if each.name != "number"):
        if not (reason := reasons.get(name, _NO_REASON)):
            continue
        unseen = ~world.occurring if name == "condition" else 0
        having = ((old, new) for old, new in pairs if hasattr(old, name))
        if changed := [(old, new) for old, new in having if _differ(getattr(old, name), getattr(new, name), unseen)]:
            fate = f"changes the {name.replace('_', ' ')} of {{}}"
            [loss] = told(fate, given, (old for old, _ in changed), reason)
            yield Loss(loss + _example(given, name, *changed[0]))


def _differ(old: object, new: object, unseen: int) -> bool:
    """Rounding does not count, nor does what a condition says of values that never occur."""
    if isinstance(old, float) and isinstance(new, float):
        return not isclose(old, new, rel_tol=1e-6, abs_tol=1e-9)
    if isinstance(old, int) and isinstance(new, int):
        return old | unseen != new | unseen
    return old != new


def _example(knowledge: Knowledge, name: str, old: Rule, new: Rule) -> str:
    before: Any = getattr(old, name)
    after: Any = getattr(new, name)
    rule = knowledge.rule_name(old)
    if name == "condition":
        return f" {rule.capitalize()} now applies if it sees {knowledge.domain.condition_words(after)}."
    return f" In {rule}, {before:,g} becomes {after:,g}." if isinstance(before, int | float) else ""
