"""XACS's two sorts of rule as elements."""

from collections.abc import Iterator
from typing import Any

from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules
from alcs.kinds.anticipatory.lookahead.rule import AnyRule, ForecastRule, StateValueRule
from alcs.kinds.anticipatory.rule import Effect
from alcs.wording import listing
from alcs.world.domain import NOTHING
from alcsviz.formats.run_xml.kinds.base import UNNUMBERED, KindXml
from alcsviz.formats.run_xml.values import Element, arguments, attributes

_NOT_PLAIN = "condition", "mark", "immediate_reward"
_OF_OTHER_SYSTEMS = "reward_a", "reward_b", "t_bseq", "enhanceable", "aliased_state", "pai_state"


class LookaheadXml(KindXml[LookaheadRules]):
    TAG, AIDE_TAG, KIND = "lookahead-rules", "value-rule", LookaheadRules
    SUMMARY = (
        "An effect names what a rule expects to change. For each action the agent takes the matching rule with the "
        "highest quality and, unless weighs-idle-moves is true, skips the action if that expects no change. The action "
        "is worth the rule's payoff, plus gamma times (1 - ending) times the value of the expected view. That is the "
        "mean payoff of the value rules that match it, weighted by their quality. The worthiest action is taken."
    )

    def method(self, knowledge: LookaheadRules) -> Iterator[str]:
        skip = " Skip the action too if that rule's `effect` is empty, which means that it expects no change."
        yield (
            "1. The agent has no memory. To decide, take each `rule` whose condition matches what it sees. For each "
            "`action`, keep that with the highest `quality`, the first on a tie. Skip an action that has none."
            + skip
            * (not knowledge.weighs_idle_moves)
        )
        yield (
            f"2. The rule expects a view: the present one, with the {self.words.attribute}s that its `effect` names "
            "changed. Take each `value-rule` whose condition matches that view. The view's value is the sum of their "
            "`payoff` × `quality`, divided by the sum of their `quality`, or 0 if that is 0."
        )
        yield f"3. The action is worth the rule's `payoff` + {knowledge.gamma:g} × (1 − its `ending`) × that value."
        order = listing(each.name for each in self.domain.actions)
        yield (
            f"4. The agent takes the action that is worth most, and on a tie the first of {order}. If every action was "
            "skipped, it takes one at random."
        )

    def terms(self, knowledge: LookaheadRules) -> Iterator[str]:
        yield (
            "A rule's `quality`, from 0 to 1, grew when its effect came true. Its `payoff` is what its action pays at "
            "once, and its `ending` the share of its actions that end the trial. A `mark` lists the "
            f"{self.words.value}s that were seen when it was wrong. Its `reward` plays no part."
        )
        yield (
            "A `value-rule` has no action, so it is never marked as used. Its `payoff` is the discounted reward that "
            "lies ahead where it matches, and its `quality` grew while its `error` was low. All other figures serve "
            "only learning."
        )

    def text(self, knowledge: LookaheadRules) -> Iterator[str]:
        yield from self.opening(knowledge, attributes(knowledge))
        yield from map(self._rule_text, self.all_rules(knowledge))
        yield f"  </{self.TAG}>\n"

    def _rule_text(self, rule: AnyRule) -> str:
        if isinstance(rule, StateValueRule):
            return self.rule_text(rule, attributes(rule, without=_NOT_PLAIN), tag=self.AIDE_TAG)
        rest = f"      <effect{self.pattern_text(rule.main_effect)}/>\n"
        rest += f"      <mark{self.pattern_text(rule.mark)}/>\n" * bool(rule.mark)
        given = {"number": "", "action": self.domain.action_names(rule.actions), "payoff": repr(float(rule.payoff))}
        figures = attributes(rule, without=(*_NOT_PLAIN, *_OF_OTHER_SYSTEMS))
        return self.rule_text(rule, given | {"ending": ""} | figures, rest)

    def read_rule(self, element: Element, parent: Element) -> AnyRule:
        fields: dict[str, Any] = {"number": UNNUMBERED, "condition": self.condition(element), "quality": 1.0}
        if element.tag == self.AIDE_TAG:
            return StateValueRule(**fields | arguments(StateValueRule, element))
        effect, mark = element.find("effect"), element.find("mark")
        return ForecastRule(
            actions=self.actions(element, "action"),
            effects=(Effect(NOTHING if effect is None else self.pattern(effect, is_single=True)),),
            mark=NOTHING if mark is None else self.pattern(mark),
            immediate_reward=float(element.get("payoff", 0)),
            **fields | arguments(ForecastRule, element),
        )

    def read(self, element: Element, rules: tuple[Any, ...]) -> LookaheadRules:
        return self.with_names(LookaheadRules(self.domain, rules, **arguments(self.KIND, element)), element)
