"""Changing chains by hand. To link two rules, say which one the second follows."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from alcs.errors import InputError
from alcs.kinds.chains.rule import FREE, HEAD, ChainRule
from alcs.knowledge.deciding import Memory
from alcs.knowledge.editing import Editing, Form, Part

if TYPE_CHECKING:
    from alcs.kinds.chains.kind import Chains


class ChainEditing(Editing["Chains[Any]"]):
    @property
    def _every_rule(self) -> tuple[ChainRule, ...]:
        return *self.knowledge.rules, *self.knowledge.off

    @property
    def parts(self) -> tuple[Part, ...]:
        follows = Part(
            "follows",
            "Follows",
            "The number of the rule that must have acted just before. With none, it is the head of a chain.",
            Form.RULE,
            lambda rule: rule.follows,
            self._following,
            high=max((max(rule.number, rule.follows) for rule in self._every_rule), default=HEAD),
            noun="place in a chain",
        )
        return (
            follows,
            self._condition_part,
            self._action_part(1, 1, lambda rule, actions: replace(rule, action=actions[0])),
            *self.knowledge.figure_parts(self.task.world),
        )

    def _following(self, rule: ChainRule, value: object) -> ChainRule:
        if value is None or value == HEAD:
            return replace(rule, follows=HEAD)
        before, others = self.rule(value), {each.number: each for each in self._every_rule}
        if taken := [each for each in others.values() if each.follows == before.number and each.number != rule.number]:
            raise InputError(f"Rule {taken[0].number} follows rule {before.number} already, and only one rule can.")
        earlier = before.number
        while earlier in others and earlier != rule.number:
            earlier = others.pop(earlier).follows
        if earlier == rule.number:
            raise InputError(f"Rule {rule.number} cannot follow itself, or a rule that comes after it in its chain.")
        return replace(rule, follows=before.number)

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> Any:
        if waiting := [rule for rule in self._every_rule if rule.follows == number]:
            raise InputError(
                f"The new rule would be number {number}, and rule {waiting[0].number} still follows a missing rule "
                f"with that number. Delete rule {waiting[0].number} first, or let it follow another or none."
            )
        rule = ChainRule(number, self._first_condition(here), self._first_action(here))
        return self.changed(self.knowledge.likely_winner(rule, self.task.world), values)

    def holding(self, rules: Iterable[Any], off: Iterable[Any]) -> "Chains[Any]":
        return super().holding(rules, off).with_lasting_names()

    @property
    def states(self) -> dict[Memory, str]:
        later: dict[Memory, str] = {rule.number: str(rule.number) for rule in self._every_rule if rule.follows != HEAD}
        return later and {FREE: "none", **later}
