"""The look-ahead: what each action is worth in a perception."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.anticipatory.lookahead.rule import ForecastRule, StateValueRule
from alcs.knowledge.deciding import Contest, Demand
from alcs.knowledge.matching import Chooser, Matcher
from alcs.world.domain import Pattern
from alcs.world.world import World

if TYPE_CHECKING:
    from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules


class Option(NamedTuple):
    """An action, as the surest matching rule for it foresees it."""

    rule: ForecastRule
    after: Pattern
    valuers: tuple[StateValueRule, ...]  # those that match `after`
    value: float
    worth: float


def mean_payoff(rules: Iterable[StateValueRule]) -> float:
    """The terms are added one by one, as the format says. `sum` rounds otherwise, which could turn a near tie."""
    weighted = weight = 0.0
    for rule in rules:
        weighted += rule.payoff * rule.quality
        weight += rule.quality
    return weighted / weight if weight else 0.0


def surest_first(rules: Iterable[ForecastRule]) -> list[ForecastRule]:
    return sorted(rules, key=lambda rule: -rule.quality)


def speakers(rules: Iterable[ForecastRule]) -> list[ForecastRule]:
    """Of rules that come surest first, the first for each action, in the order of the actions."""
    first: dict[int, ForecastRule] = {}
    for rule in rules:
        first.setdefault(rule.actions[0], rule)
    return [first[action] for action in sorted(first)]


def options(
    knowledge: "LookaheadRules",
    perception: Pattern,
    rules: Iterable[ForecastRule],
    valuers_of: Callable[[Pattern], Iterable[StateValueRule]],
) -> list[Option]:
    """The worthiest first. `rules` are those that match, surest first."""
    found = []
    for rule in filter(knowledge.is_weighed, speakers(rules)):
        after = knowledge.domain.after(perception, rule.main_effect)
        value = mean_payoff(valuers := tuple(valuers_of(after)))
        found.append(Option(rule, after, valuers, value, rule.payoff + knowledge.gamma * (1 - rule.ending) * value))
    return sorted(found, key=lambda option: -option.worth)


class LookaheadContest(Contest):
    """To drop any rule can change an action's worth, so the look-ahead is made again with those that are kept."""

    def __init__(self, knowledge: "LookaheadRules", perception: Pattern, world: World) -> None:
        self._knowledge, self._perception = knowledge, perception
        self._matching, whole = knowledge.forecasts_in(perception), knowledge.options(perception)
        afters = [knowledge.domain.after(perception, rule.main_effect) for rule in self._matching]
        rivals: tuple[Any, ...] = (  # those that the decision rests on come first, and are enough to mend it
            *(rule for option in whole for rule in (option.rule, *option.valuers)),
            *speakers(self._matching),
            *self._matching,
            *(rule for after in dict.fromkeys(afters) for rule in knowledge.valuers_of(after)),
        )
        weighed = filter(knowledge.is_weighed, self._matching)
        right = knowledge.model.stand_ins(whole[0].rule, weighed, perception, world) if whole else []
        super().__init__(dict.fromkeys(rule.number for rule in rivals), right, right_by_default=not whole)

    def holds(self, kept: set[int]) -> bool:
        def valuers_of(after: Pattern) -> Iterator[StateValueRule]:
            return (rule for rule in self._knowledge.valuers_of(after) if rule.number in kept)

        rules = (rule for rule in self._matching if rule.number in kept)
        left = options(self._knowledge, self._perception, rules, valuers_of)
        return left[0].rule.number in self.right if left else self.right_by_default

    def demands(self, candidates: set[int]) -> Iterator[Demand]:
        """Only that a right rule is kept. Whatever else that needs is found by mending."""
        if not self.right_by_default:
            yield Demand(tuple(sorted(self.right & candidates)))


def chooser(knowledge: "LookaheadRules") -> Chooser:
    """The look-ahead in arrays. It gives the action, or -1."""
    domain, values = knowledge.domain, knowledge.value_rules
    valuing = Matcher(domain, [rule.condition for rule in values])
    weighted, weights = np.array([(rule.payoff * rule.quality, rule.quality) for rule in values]).reshape(-1, 2).T

    def value_of(perceptions: NDArray[np.int64]) -> NDArray[np.float64]:
        sums = [
            [np.bincount(rows, each[rules], size) for each in (weighted, weights)]
            for size, rows, rules in valuing.pairs(perceptions)
        ]
        above, below = np.concatenate(sums, axis=1)
        return np.asarray(np.divide(above, below, out=np.zeros(len(above)), where=below != 0))

    def worth_by(rules: Sequence[ForecastRule]) -> Callable[[NDArray[np.int64]], NDArray[np.float64]]:
        """One row more stands for no rule."""
        matcher = Matcher(domain, [rule.condition for rule in rules])
        effects = [*(rule.main_effect for rule in rules), 0]
        changes, places = np.array(effects, np.int64), np.array(list(map(domain.places, effects)), np.int64)
        payoffs = np.array([*(rule.payoff if knowledge.is_weighed(rule) else -np.inf for rule in rules), -np.inf])
        shares = np.array([*(knowledge.gamma * (1 - rule.ending) for rule in rules), 0.0])

        def worth(perceptions: NDArray[np.int64]) -> NDArray[np.float64]:
            at = matcher.first(perceptions)
            return np.asarray(payoffs[at] + shares[at] * value_of(perceptions & ~places[at] | changes[at]))

        return worth

    surest = surest_first(knowledge.forecast_rules)
    by_action = [worth_by([rule for rule in surest if rule.actions[0] == at]) for at in range(len(domain.actions))]

    def choose(perceptions: NDArray[np.int64]) -> NDArray[np.int64]:
        worths = np.array([worth(perceptions) for worth in by_action])
        return np.where(worths.max(axis=0) > -np.inf, worths.argmax(axis=0), -1)

    return choose
