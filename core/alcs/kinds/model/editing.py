"""Changing the rules of a model by hand. Its situations and rewards stay as it has met them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from alcs.errors import InputError
from alcs.kinds.model.rule import ModelRule
from alcs.knowledge.editing import Editing, Form, Part, gives_effect
from alcs.world.domain import NOTHING, Pattern, change

if TYPE_CHECKING:
    from alcs.kinds.model.kind import ModelRules  # noqa: F401


class ModelEditing(Editing["ModelRules"]):
    @property
    def parts(self) -> tuple[Part, ...]:
        noun, believed = self._noun, "The plan believes every rule."
        effect = Part(
            "effect",
            "It expects",
            f"What the {noun}s turn into. {believed}",
            Form.EFFECT,
            lambda rule: self.domain.named(rule.effect),
            self._with_effect,
        )
        if self.knowledge.is_partial:  # the rest may be anything, as in a condition
            effect = effect._replace(meaning=f"What one {noun} shows next. {believed}", form=Form.CONDITION)
        return self._condition_part, self._action_part(1, 1, lambda rule, own: replace(rule, action=own[0])), effect

    def _with_effect(self, rule: ModelRule, value: object) -> ModelRule:
        if not self.knowledge.is_partial:
            return replace(rule, effect=self._read_effect(value))
        effect = self._read_pattern(value, NOTHING)
        if effect != rule.effect == effect & self.domain.places(rule.effect):  # a click on another attribute
            effect &= ~rule.effect
        if effect.bit_count() != 1:
            raise InputError(f"The effect of this rule gives one value of one {self._noun}.")
        return replace(rule, effect=effect)

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> Any:
        rule = ModelRule(number, self._first_condition(here), self._first_action(here), NOTHING)
        rule = super().changed(rule, values)
        return rule if gives_effect(values) else self._expecting_truth(rule, self.domain.fields[0], here)

    def changed(self, rule: ModelRule, values: Mapping[str, object]) -> Any:
        """What a rule expected of its old action says nothing of its new one."""
        new = super().changed(rule, values)
        is_stale = new.action != rule.action and not gives_effect(values)
        return self._expecting_truth(new, self.domain.places(rule.effect)) if is_stale else new

    def _expecting_truth(self, rule: ModelRule, field: Pattern, here: int | None = None) -> ModelRule:
        """The commonest effect where it fits. A partial one is about the attribute of `field`."""
        world, effects = self.task.world, Counter[Pattern]()
        fitting = world.fitting(rule.condition).tolist()
        for state in [here] if here is not None and here in fitting else fitting or world.starts.tolist():
            before, after = world.perception(state), world.perception(world.next[state, rule.action, 0])
            effects[after & field if self.knowledge.is_partial else change(before, after)] += 1
        return replace(rule, effect=effects.most_common(1)[0][0])
