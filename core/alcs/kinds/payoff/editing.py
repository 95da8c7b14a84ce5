"""Changing payoff rules by hand."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from alcs.errors import InputError
from alcs.kinds.payoff.registers import register_text
from alcs.kinds.payoff.rule import PayoffRule
from alcs.knowledge.deciding import Memory
from alcs.knowledge.editing import LARGEST_FIGURE, Editing, Form, Part, figure_part

if TYPE_CHECKING:
    from alcs.kinds.payoff.kind import PayoffRules  # noqa: F401

_LEAST_FITNESS = 0.0001
_LONGEST_SUM = 1000  # rewards in one payoff, under a discount of 0.999


class PayoffEditing(Editing["PayoffRules"]):
    @property
    def parts(self) -> tuple[Part, ...]:
        flags = (
            self._flags("flags", "register_condition", "What the memory must hold; # accepts either value."),
            self._flags("sets", "register_action", "What is written to the memory; # leaves a flag alone."),
        )
        largest = max(LARGEST_FIGURE, _LONGEST_SUM * float(abs(self.task.world.reward).max()))
        return (
            self._condition_part,
            self._action_part(1, 1, lambda rule, actions: replace(rule, action=actions[0])),
            *(flags if self.knowledge.register_bits else ()),
            figure_part("prediction", "The payoff that the rule predicts.", -largest, largest),
            figure_part("fitness", "Its weight in the vote.", _LEAST_FITNESS, 1),
        )

    def _flags(self, name: str, field: str, meaning: str) -> Part:
        bits = self.knowledge.register_bits

        def put(rule: PayoffRule, value: object) -> PayoffRule:
            symbols: Any = "".join(str(value).split())
            if len(symbols) != bits or set(symbols) - set("01#"):
                raise InputError(f"Give 0, 1 or # for each flag: {bits} in all, such as {'#' * bits}.")
            return replace(rule, **{field: symbols})

        noun = field.replace("_", " ")
        return Part(name, name.capitalize(), meaning, Form.FLAGS, lambda rule: getattr(rule, field), put, noun=noun)

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> Any:
        """It predicts the highest payoff with the most weight, so that it is likely to win."""
        either, prize = "#" * self.knowledge.register_bits, float(self.task.world.reward.max())
        if self.task.world.is_judged_by_return:  # rewards on the way can add up to more
            prize = max([prize, *(rule.prediction for rule in self.knowledge.rules)])
        rule = PayoffRule(number, self._first_condition(here), self._first_action(here), either, either, prize)
        return self.changed(replace(rule, fitness=1.0, t_ga=self.knowledge.time), values)

    @property
    def states(self) -> dict[Memory, str]:
        bits = self.knowledge.register_bits
        return {register: register_text(register, bits) for register in range(2**bits if bits else 0)}

    def state(self, text: object) -> Memory:
        """Files hold a register with spaces between its flags."""
        bare = str(text).replace(" ", "")
        return super().state(bare if bare.isdigit() else text)
