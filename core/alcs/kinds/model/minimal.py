"""The fewest rules with which the plan stays the same. One rule can change values far away, so each drop is tried."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.model.forecasts import Matches
from alcs.kinds.model.plan import AT_RANDOM, NOWHERE, Plan
from alcs.knowledge.deciding import Move
from alcs.world.domain import Domain, Pattern

if TYPE_CHECKING:
    from alcs.kinds.model.kind import ModelRules


def needed(model: "ModelRules", perceptions: Sequence[Pattern], known: Sequence[Move]) -> set[int]:
    plan, seen = model.plan, np.array(perceptions, np.int64)
    wanted, places = plan.actions_on(seen), plan.planner.places(seen)
    stored = places[places != NOWHERE]
    left = plan.matches

    def holds(kept: NDArray[np.bool_]) -> bool:
        """If so, the rules that it lacks are gone for good."""
        nonlocal left
        fewer = Plan(plan.planner, left.where(kept[left.rule]))
        is_same = np.array_equal(fewer.policy[stored], plan.policy[stored])
        left = fewer.matches if is_same else left
        return is_same

    knowing = model.knowing(known)
    used = _on_the_way(model, places.tolist())
    kept = np.array([rule.number in used for rule in model.rules], np.bool_)
    kept[knowing.rule] = True
    if not holds(kept):  # a rule off the way matters too, as when it shows that a move is worse than it seems
        kept[:] = True

    chosen = plan.matches.where(np.isin(plan.matches.question, (places * plan.planner.actions + wanted)[wanted >= 0]))
    duties = [_Duties(each, kept, model.domain) for each in (chosen, knowing)]
    narrowest_first = np.bincount(plan.matches.rule, minlength=len(kept)).argsort(kind="stable")
    size = None
    while size != (size := kept.sum()):  # dropping one rule can free another
        for rule in narrowest_first[kept[narrowest_first]].tolist():
            kept[rule] = False
            kept[rule] = not (all(each.can_spare(rule) for each in duties) and holds(kept))
    return {rule.number for rule, is_kept in zip(model.rules, kept, strict=True) if is_kept}


def _on_the_way(model: "ModelRules", places: Iterable[int]) -> set[int]:
    """The rules that foresee the moves on which it counts from these situations."""
    plan, numbers, met = model.plan, set[int](), {NOWHERE}
    for here in places:
        while here not in met and (action := int(plan.policy[here])) != AT_RANDOM:
            met.add(here)
            numbers.update(rule.number for rule in model.foreseers(here, action))
            here = plan.successor(plan.pair(here, action))
    return numbers


class _Duties:
    """Questions that must keep an answer for every attribute. That alone holds most rules, without a new plan."""

    def __init__(self, matches: Matches, kept: NDArray[np.bool_], domain: Domain) -> None:
        self._kept, self._questions, places = kept, dict[int, list[tuple[int, int]]](), cache(domain.places)
        self._answers: dict[int, list[tuple[int, int]]] = {}
        for question, rule, says in zip(*(each.tolist() for each in matches.where(kept[matches.rule])), strict=True):
            self._questions.setdefault(rule, []).append((question, places(says)))
            self._answers.setdefault(question, []).append((rule, places(says)))

    def can_spare(self, rule: int) -> bool:
        return all(
            any(self._kept[other] and also & says for other, also in self._answers[question])
            for question, says in self._questions.get(rule, ())
        )
