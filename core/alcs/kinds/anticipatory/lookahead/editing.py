"""Changing XACS's rules by hand."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from alcs.errors import InputError
from alcs.kinds.anticipatory.editing import AnticipatoryEditing
from alcs.kinds.anticipatory.lookahead.rule import AnyRule, ForecastRule, StateValueRule
from alcs.knowledge.editing import LARGEST_FIGURE, Editing, Part, figure_part

if TYPE_CHECKING:
    from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules  # noqa: F401

QUALITY = (
    "From 0 to 1. Of the rules for one move, that with the highest speaks for it. Among value rules it is the weight "
    "in their mean, which XCS calls fitness."
)
PAYOFF = "What the rule's move pays at once. For a value rule, the discounted reward that lies ahead of such a view."
ENDING = "The share of the rule's moves that end the trial, so that no value follows."


class LookaheadEditing(Editing["LookaheadRules"]):
    @cached_property
    def _model(self) -> AnticipatoryEditing:
        return self.knowledge.model.editing(self.task)

    @property
    def parts(self) -> tuple[Part, ...]:
        action = self._action_part(1, 1, lambda rule, actions: replace(rule, actions=actions))
        effect = next(each for each in self._model.parts if each.name == "effect")
        payoff = figure_part("payoff", PAYOFF, -LARGEST_FIGURE, LARGEST_FIGURE)

        def put_payoff(rule: AnyRule, value: object) -> AnyRule:
            checked: StateValueRule = payoff.put(
                rule if isinstance(rule, StateValueRule) else StateValueRule(0, 0, 0.0), value
            )
            return checked if isinstance(rule, StateValueRule) else replace(rule, immediate_reward=checked.payoff)

        return (
            self._condition_part,
            _of_forecasts(action),
            _of_forecasts(effect._replace(meaning="What the agent expects to see after the move, and then values.")),
            figure_part("quality", QUALITY, 0, 1),
            payoff._replace(put=put_payoff),
            _of_forecasts(figure_part("ending", ENDING, 0, 1)),
        )

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> AnyRule:
        """It has the highest quality and payoff, so that it is likely to decide. With no action it is a value rule."""
        rest = {name: value for name, value in values.items() if (name, value) != ("action", None)}
        shape = {name: rest.pop(name) for name in [*rest] if name.casefold() in ("condition", "action", "effect")}
        prize = max([float(self.task.world.reward.max()), *(rule.payoff for rule in self.knowledge.value_rules)])
        rule: AnyRule
        if len(shape) + len(rest) < len(values):
            rule, rest = (
                StateValueRule(number, self._first_condition(here), prize, t_ga=self.knowledge.time),
                shape | rest,
            )
        else:
            super().changed(ForecastRule.of(self._model.new_rule(number, here, {})), shape)  # refuses a sequence
            plain = self._model.new_rule(number, here, shape)
            rule = ForecastRule.of(plain, immediate_reward=prize, reward_a=0.0, reward_b=0.0, t_bseq=0)
        changed: AnyRule = super().changed(rule, rest)
        return changed

    def changed(self, rule: AnyRule, values: Mapping[str, object]) -> Any:
        new = super().changed(rule, values)
        return new if isinstance(rule, StateValueRule) else self._model.refreshed(rule, new, values)


def _of_forecasts(part: Part) -> Part:
    """A part that value rules lack."""

    def put(rule: AnyRule, value: object) -> Any:
        if isinstance(rule, StateValueRule):
            raise InputError(f"A value rule has no {part.name}. It only says what a view is worth.")
        return part.put(rule, value)

    return part._replace(value=lambda rule: None if isinstance(rule, StateValueRule) else part.value(rule), put=put)
