"""Changing by hand the rules that rate a move."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import ceil
from typing import TYPE_CHECKING, Any, TypeVar

from alcs.errors import InputError
from alcs.kinds.payoff.registers import register_text
from alcs.kinds.payoff.rule import PayoffRule, StrengthRule, ValueRule, Voter
from alcs.knowledge.deciding import Memory
from alcs.knowledge.editing import LARGEST_FIGURE, Editing, Form, Part, figure_part
from alcs.world.world import World

if TYPE_CHECKING:
    from alcs.kinds.payoff.kind import PayoffRules  # noqa: F401
    from alcs.kinds.payoff.strengths import StrengthRules  # noqa: F401
    from alcs.kinds.payoff.table import ValueTable  # noqa: F401
    from alcs.kinds.payoff.voting import VotingRules

K = TypeVar("K", bound="VotingRules[Any]")

USUAL_STRENGTH = 1000.0  # what the rules of the last step to food share
_LEAST_FITNESS = 0.0001
_LONGEST_SUM = 1000  # rewards in one payoff, under a discount of 0.999


def _payoff_part(name: str, meaning: str, world: World) -> Part:
    largest = max(LARGEST_FIGURE, _LONGEST_SUM * float(abs(world.reward).max()))
    return figure_part(name, meaning, -largest, largest)


def _highest_payoff(world: World, learnt: Iterable[float]) -> float:
    """Where there are rewards on the way, they can add up to more than any one."""
    return max([float(world.reward.max()), *(learnt if world.is_judged_by_return else ())])


def _with_action(rule: Any, actions: tuple[int, ...]) -> Any:
    return replace(rule, action=actions[0])


class _VoterEditing(Editing[K]):
    @property
    def parts(self) -> tuple[Part, ...]:
        flags = (
            self._flags("flags", "register_condition", "What the memory must hold; # accepts either value."),
            self._flags("sets", "register_action", "What is written to the memory; # leaves a flag alone."),
        )
        action = self._action_part(1, 1, _with_action)
        return self._condition_part, action, *(flags if self.knowledge.register_bits else ())

    def _flags(self, name: str, field: str, meaning: str) -> Part:
        bits = self.knowledge.register_bits

        def put(rule: Voter, value: object) -> Voter:
            symbols: Any = "".join(str(value).split())
            if len(symbols) != bits or set(symbols) - set("01#"):
                raise InputError(f"Give 0, 1 or # for each flag: {bits} in all, such as {'#' * bits}.")
            return replace(rule, **{field: symbols})

        noun = field.replace("_", " ")
        return Part(name, name.capitalize(), meaning, Form.FLAGS, lambda rule: getattr(rule, field), put, noun=noun)

    def _first_parts(self, here: int | None) -> tuple[int, int, str, str]:
        """What a new rule says."""
        either = "#" * self.knowledge.register_bits
        return self._first_condition(here), self._first_action(here), either, either

    @property
    def states(self) -> dict[Memory, str]:
        bits = self.knowledge.register_bits
        return {register: register_text(register, bits) for register in range(2**bits if bits else 0)}

    def state(self, text: object) -> Memory:
        """Files hold a register with spaces between its flags."""
        bare = str(text).replace(" ", "")
        return super().state(bare if bare.isdigit() else text)


class PayoffEditing(_VoterEditing["PayoffRules"]):
    @property
    def parts(self) -> tuple[Part, ...]:
        return (
            *super().parts,
            _payoff_part("prediction", "The payoff that the rule predicts.", self.task.world),
            figure_part("fitness", "Its weight in the vote.", _LEAST_FITNESS, 1),
        )

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> Any:
        """It predicts the highest payoff with the most weight, so that it is likely to win."""
        prize = _highest_payoff(self.task.world, (rule.prediction for rule in self.knowledge.rules))
        rule = PayoffRule(number, *self._first_parts(here), prize, fitness=1.0, t_ga=self.knowledge.time)
        return self.changed(rule, values)


class StrengthEditing(_VoterEditing["StrengthRules"]):
    @property
    def parts(self) -> tuple[Part, ...]:
        return *super().parts, figure_part("strength", "What it adds to its side in the vote.", 0, LARGEST_FIGURE)

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> Any:
        """It is stronger than any side where it is made, so that it wins there."""
        rivals = () if here is None else self.knowledge.accepting(self.task.world.perception(here))
        strength = min(max(ceil(sum(rule.strength for rule in rivals)) + 1, USUAL_STRENGTH), LARGEST_FIGURE)
        return self.changed(StrengthRule(number, *self._first_parts(here), float(strength)), values)


class TableEditing(Editing["ValueTable"]):
    @property
    def parts(self) -> tuple[Part, ...]:
        value = _payoff_part("value", "The payoff that it expects. The highest decides.", self.task.world)
        return self._condition_part, self._action_part(1, 1, _with_action), value

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> Any:
        """It has the highest payoff as its value, so that it is likely to decide."""
        prize = _highest_payoff(self.task.world, (rule.value for rule in self.knowledge.rules))
        return self.changed(ValueRule(number, self._first_condition(here), self._first_action(here), prize), values)
