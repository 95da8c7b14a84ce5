"""A model, with which the agent plans, as elements."""

from collections.abc import Iterator
from typing import Any

from alcs.kinds.model.kind import ModelRules
from alcs.kinds.model.plan import SPARE_SWEEPS
from alcs.kinds.model.rule import Effects, ModelRule, Situation, Tried
from alcs.wording import counted
from alcs.world.domain import NOTHING, Pattern
from alcsviz.formats.run_xml.kinds.base import UNNUMBERED, KindXml
from alcsviz.formats.run_xml.values import Element, arguments, attributes, fault, text_of

_NOT_PLAIN = "condition", "effect", "action"


class ModelXml(KindXml[ModelRules]):
    TAG, KIND = "model-rules", ModelRules
    SUMMARY = (
        "A rule only says what the agent will see after an action. A whole effect names all that changes, and a "
        "partial one the next value of one attribute. Each situation is a perception that the agent has met, with the "
        "actions that it tried there and those that paid a reward or ended a trial. The agent plans over these with "
        "its rules, and takes the action that leads to the most reward, discounted by gamma for each step."
    )

    def method(self, knowledge: ModelRules) -> Iterator[str]:
        attribute = self.words.attribute
        yield (
            "1. The agent has no memory, and plans its moves. After the rules, each `situation` is a perception that "
            "it has met. Take each with each action, and the rules for that action whose condition matches."
        )
        if knowledge.is_partial:
            yield (
                f"2. Each `effect` names what one {attribute} will show. The action is foreseen if every {attribute} "
                "is named by some rule. Its successors are the situations of which some rule names each "
                f"{self.words.value}."
            )
        else:
            yield (
                f"2. Each `effect` names the {attribute}s that change, and the others stay as they were. The action is "
                "foreseen if any rule matches. Its successors are the situations that some rule's effect leads to."
            )
        yield (
            "3. The situation's `outcome` for the action gives its `reward`, and says if it `ends` the trial. Without "
            "one, an action that was `tried` pays 0. Any other pays the lowest reward, which is the least of 0 and all "
            "rewards that end no trial. The floor is that divided by 1 − `gamma`."
        )
        yield (
            "4. An action that is foreseen and ends the trial is worth its reward less the floor. Any other that is "
            "foreseen is worth its reward less the lowest, plus `gamma` × the highest value among its successors, if "
            "it has any. A situation's value is the highest worth of its foreseen actions, or 0 if it has none. Begin "
            "with values of 0, and work them all out anew from the last ones until none changes, at most "
            f"{SPARE_SWEEPS:,} times more than there are situations."
        )
        yield (
            "5. The agent takes the foreseen action that is worth most, and on a tie the first of its actions. It acts "
            "at random if what it sees is no situation, or if no action there has a worth other than 0."
        )

    def terms(self, knowledge: ModelRules) -> Iterator[str]:
        when = "since it was made" if knowledge.is_partial else f"in its last {counted(knowledge.theta, 'use')}"
        yield (
            "A rule counts as deciding where it foresees the move that the plan chooses. One that is not `used` may "
            f"still matter to the plan. `successes` and `failures` say how often a rule was right and wrong {when}, "
            f"and play no part in deciding. It is reliable if {knowledge.reliability} (`theta`)."
        )

    def text(self, knowledge: ModelRules) -> Iterator[str]:
        names = self.domain.action_names
        yield from self.opening(knowledge, {"effects": knowledge.effects.value, **attributes(knowledge)})
        for rule in self.all_rules(knowledge):
            given = {"number": "", "action": names(rule.actions), **attributes(rule, without=_NOT_PLAIN)}
            yield self.rule_text(rule, given, f"      <effect{self.pattern_text(rule.effect)}/>\n")
        for perception, tried in knowledge.situations:
            listed = {"tried": names([each.action for each in tried])} if tried else {}
            outcomes = (
                f"      <outcome{text_of(attributes(each) | {'action': names([each.action])})}/>\n"
                for each in tried
                if each.reward or each.ends
            )
            sees = f"      <sees{self.pattern_text(perception)}/>\n"
            yield f"    <situation{text_of(listed)}>\n{sees}{''.join(outcomes)}    </situation>\n"
        yield f"  </{self.TAG}>\n"

    def read_rule(self, element: Element, parent: Element) -> ModelRule:
        given = element.find("effect")
        effect = NOTHING if given is None else self.pattern(given, is_single=True)
        if _effects(parent) is Effects.PARTIAL and effect.bit_count() != 1:
            raise fault(element, f'With effects="partial", a rule\'s <effect> names just one {self.words.attribute}.')
        fields = {"number": UNNUMBERED, **arguments(ModelRule, element, without=_NOT_PLAIN)}
        action = self.actions(element, "action")[0]
        return ModelRule(condition=self.condition(element), action=action, effect=effect, **fields)

    def read(self, element: Element, rules: tuple[Any, ...]) -> ModelRules:
        situations: dict[Pattern, Situation] = {}
        for own in element.iterchildren("situation"):
            if (perception := self.perception(own[0])) in situations:
                raise fault(own, "An earlier situation sees just the same.")
            situations[perception] = Situation(perception, self._tried(own))
        fields = arguments(self.KIND, element)
        return ModelRules(self.domain, rules, tuple(situations.values()), _effects(element), **fields)

    def _tried(self, situation: Element) -> tuple[Tried, ...]:
        """An action with an outcome was tried, whether it is listed or not."""
        paid: dict[int, Tried] = {}
        for outcome in situation.iterchildren("outcome"):
            if (action := self.actions(outcome, "action")[0]) in paid:
                raise fault(outcome, "This situation has an outcome for that action already.")
            paid[action] = Tried(action, **arguments(Tried, outcome, without=("action",)))
        listed = self.actions(situation, "tried") if "tried" in situation.attrib else ()
        return tuple(paid.get(action, Tried(action)) for action in sorted({*listed, *paid}))


def _effects(element: Element) -> Effects:
    return Effects(element.get("effects", Effects.WHOLE).strip())
