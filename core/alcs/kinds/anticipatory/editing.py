"""Changing anticipatory rules by hand."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.knowledge.editing import LARGEST_FIGURE, Editing, Form, Part, figure_part, gives_effect
from alcs.world.arrivals import arrivals
from alcs.world.domain import NOTHING, Pattern, change

if TYPE_CHECKING:
    from alcs.kinds.anticipatory.kind import AnticipatoryRules  # noqa: F401

LONGEST_SEQUENCE = 8
_MOST_TRIED = 200  # states, for the effect that really follows


class AnticipatoryEditing(Editing["AnticipatoryRules"]):
    @property
    def parts(self) -> tuple[Part, ...]:
        strength = f"Of the {self.knowledge.contenders}, the one with the highest quality × reward decides."
        effect = f"What the {self._noun}s turn into. A rule that expects no change gives way to all that expect one."
        if by_reward := self.knowledge.by_reward:
            strength = "The rule with the highest reward decides. Quality only settles ties."
            effect = f"What the {self._noun}s turn into. It makes no difference to the agent's choice."
        is_signed = by_reward or self.knowledge.step_cost is not None
        return (
            self._condition_part,
            self._action_part(1, LONGEST_SEQUENCE, lambda rule, actions: replace(rule, actions=actions)),
            Part(
                "effect",
                "It expects",
                effect,
                Form.EFFECT,
                lambda rule: self.domain.named(rule.main_effect),
                lambda rule, value: _expecting(rule, self._read_effect(value)),
            ),
            figure_part("quality", strength, 0, 1),
            figure_part("reward", strength, -LARGEST_FIGURE * is_signed, LARGEST_FIGURE, "reward_a", "reward_b"),
        )

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> Any:
        """It has the highest quality and reward, so that it is likely to decide."""
        rewards, now = self.task.world.reward, self.knowledge.time
        prize = float(rewards.max() - min(rewards.min(), 0))
        if self.task.world.is_judged_by_return:  # rewards may then add up over a trial
            prize += max([0.0, *(each.reward for each in self.knowledge.rules)])
        rule = AnticipatoryRule(number, self._first_condition(here), (self._first_action(here),), (Effect(NOTHING),))
        rule = replace(rule, quality=1.0, reward=prize, reward_a=prize, reward_b=prize, t_alp=now, t_ga=now, t_bseq=now)
        rule = super().changed(rule, values)
        return rule if gives_effect(values) else self._expecting_truth(rule, here)

    def changed(self, rule: AnticipatoryRule, values: Mapping[str, object]) -> Any:
        return self.refreshed(rule, super().changed(rule, values), values)

    def refreshed(self, rule: AnticipatoryRule, new: AnticipatoryRule, values: Mapping[str, object]) -> Any:
        """What a rule expected of its old actions says nothing of its new ones."""
        is_stale = new.actions != rule.actions or (new.condition != rule.condition and not new.anticipates_change)
        return self._expecting_truth(new) if is_stale and not gives_effect(values) else new

    def _expecting_truth(self, rule: AnticipatoryRule, here: int | None = None) -> AnticipatoryRule:
        """The commonest effect where it fits: a change if it needs one to decide, and else the one that it has."""
        world, changes = self.task.world.steady, Counter[Pattern]()
        fitting = world.fitting(rule.condition).tolist()
        for state in [here] if here is not None and here in fitting else fitting[:_MOST_TRIED]:
            for arrival in arrivals(world, state, rule.actions):
                changes[change(world.perception(state), world.perception(arrival.state))] += 1
        if not self.knowledge.by_reward:
            del changes[NOTHING]
        return _expecting(rule, changes.most_common(1)[0][0]) if changes else rule


def _expecting(rule: AnticipatoryRule, effect: Pattern) -> AnticipatoryRule:
    """What it had noted of its old expectation's failures goes too."""
    return replace(rule, effects=(Effect(effect),), chances=(), enhanceable=False, mark=NOTHING, aliased_state=NOTHING)
