"""Anticipatory rules as elements."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from alcs.errors import InputError
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect, Fallback
from alcs.world.domain import NOTHING
from alcsviz.formats.run_xml.kinds.base import REMEMBERED, UNNUMBERED, KindXml, Said
from alcsviz.formats.run_xml.values import Element, arguments, attributes, blaming, fault

_OPTIONAL_PATTERNS = {"mark": "mark", "aliased_state": "aliased-state", "pai_state": "pai-state"}
_OMITTED_IF_ZERO = ("reward_a", "reward_b", "t_bseq", "enhanceable")
_NOT_PLAIN = ("condition", *_OPTIONAL_PATTERNS)
_UNSAID: dict[str, Any] = {"number": UNNUMBERED, "quality": 1.0, "reward": 1000.0}
_FALLBACKS = {
    Fallback.RANDOM: "the agent moves at random",
    Fallback.FITTEST: "the fittest of the matching rules decides all the same",
    Fallback.FIRST: "the first of the matching rules decides",
}


class AnticipatoryXml(KindXml[AnticipatoryRules]):
    TAG = "anticipatory-rules"
    KIND: ClassVar[type[AnticipatoryRules]] = AnticipatoryRules
    SUMMARY = (
        "An effect names the neighbours that the rule expects to change, so an empty one means no change. Of the "
        "matching rules that expect a change, that with the highest quality times reward decides, the first on a tie, "
        "and the agent makes all its actions without looking. If there is none, fallback says what decides. With "
        "avoids-walls, rules whose first action leads into a wall in sight are left out."
    )
    TABLE_SUMMARY = (
        "An effect names the attributes that the rule expects to change, so an empty one means no change. With "
        "fallback by-reward, the matching rule with the highest reward decides, and quality settles a tie. Otherwise "
        "that with the highest quality times reward does, of those that expect a change, and fallback says what "
        "decides if there is none. The agent makes all the rule's actions without looking."
    )

    def method(self, knowledge: AnticipatoryRules) -> Iterator[str]:
        in_vain = "is forward while it sees a wall ahead" if self.domain.HAS_TURNS else "points at a wall that it sees"
        walls = f" Leave out those whose first action {in_vain}." * knowledge.avoids_walls
        yield f"1. The agent has no memory. To decide, take the rules whose condition matches what it sees.{walls}"
        if knowledge.by_reward:
            yield "2. Keep them all, whatever their `effect`, which names the attributes that they expect to change."
            yield (
                "3. The one with the highest `reward` decides. A tie goes to the highest `quality`, and then to the "
                "first in the file. If no rule matches, the agent acts at random."
            )
        else:
            yield from self._fittest(knowledge)
        despite, ending = "even after it bumps into a wall or slips", f"reaching food{' or a pit' * self.has_pits}"
        if not self.domain.is_spatial:
            despite, ending = "whatever its outcome", "the end of the trial"
        sequences = (
            " A rule with several is a sequence: the agent makes them all in turn without looking, each costing a "
            f"step, {despite}. Only {ending} cuts a sequence short."
        )
        yield (
            "4. The agent makes the rule's `actions`, and then decides again, whether or not the effect came true."
            + sequences * any(rule.is_sequence for rule in knowledge.rules)
        )

    def _fittest(self, knowledge: AnticipatoryRules) -> Iterator[str]:
        several = " Of several effects, only that with the most `occurrences` counts here, the first on a tie."
        yield (
            f"2. Keep those that expect a change. An `effect` names the {self.words.attribute}s that will look "
            "different after the rule's actions, so an empty one means no change."
            + several * any(len(rule.effects) > 1 for rule in knowledge.rules)
            + " A rule with a `chance` always expects a change." * any(rule.chances for rule in knowledge.rules)
        )
        yield from self._narrowing(knowledge)
        yield (
            "3. Of those, the fittest decides: the one with the highest `quality` × `reward`, and on a tie the first "
            f"in the file. If none expects a change, {_FALLBACKS[knowledge.fallback]}. If no rule matches, the agent "
            "moves at random."
        )

    def _narrowing(self, knowledge: Any) -> Iterator[str]:
        """Paragraphs on which further rules are left out."""
        return iter(())

    def terms(self, knowledge: AnticipatoryRules) -> Iterator[str]:
        rules, (attribute, value) = knowledge.rules, self.words
        reward = "higher the nearer its actions seemed to lead to food"
        if not self.domain.is_spatial:
            reward = "higher the more reward it expects from there on"
        chance = f" A `chance` is the probability that the {attribute} in `neighbour` shows the {value} in `tile` next."
        yield (
            f"`quality`, from 0 to 1, grew when the rule's effect came true, and `reward` is {reward}. A `mark` lists "
            f"the {value}s that were seen when the rule was wrong."
            + chance * any(each.chances for each in rules)
            + " `occurrences` counts how often an effect was seen." * any(len(each.effects) > 1 for each in rules)
            + " A `pai-state` or `aliased-state` is a view that the learner took to be shared by several cells."
            * any(knowledge.pai_states or each.aliased_state for each in rules)
            + " All other figures serve only learning."
        )
        if any(rule.is_sequence for rule in rules):
            yield (
                "A sequence gets the agent past cells that look alike, since it need not decide there. Each `bridges` "
                "names such `cells`, which it passes if it begins in those `from` and no move slips. For a sequence "
                "that is not used, that is what it would do wherever it matches. With no `bridges`, it passes none. "
                "The cells in which it begins and ends do not count, even if a move leaves it there."
            )

    @cached_property
    def _effect(self) -> Callable[[Said], Effect]:
        return lru_cache(REMEMBERED)(self._effect_of)

    def text(self, knowledge: AnticipatoryRules) -> Iterator[str]:
        yield from self.opening(knowledge, {"fallback": knowledge.fallback, **attributes(knowledge)})
        yield from (f"    <pai-state{self.pattern_text(perception)}/>\n" for perception in knowledge.pai_states)
        yield from map(self._rule_text, self.all_rules(knowledge))
        yield f"  </{self.TAG}>\n"

    def _rule_text(self, rule: AnticipatoryRule) -> str:
        spell, seen = self.pattern_text, self.domain.attributes
        if len(rule.effects) == 1 and rule.effects[0].occurrences == 1:
            lines = [f"      <effect{spell(rule.effects[0].changes)}/>\n"]
        else:
            lines = [f'      <effect{spell(changes)} occurrences="{count}"/>\n' for changes, count in rule.effects]
        lines += [
            f'      <chance neighbour="{seen[at].name}" tile="{seen[at].values[value]}" probability="{float(p)!r}"/>\n'
            for at, value, p in rule.chances
        ]
        for name, tag in _OPTIONAL_PATTERNS.items():
            if pattern := getattr(rule, name):
                lines.append(f"      <{tag}{spell(pattern)}/>\n")
        unused = (*_NOT_PLAIN, *[name for name in _OMITTED_IF_ZERO if not getattr(rule, name)])
        given = {"number": "", "actions": self.domain.action_names(rule.actions), **attributes(rule, without=unused)}
        return self.rule_text(rule, given, "".join(lines))

    def read_rule(self, element: Element, parent: Element) -> AnticipatoryRule:
        fields = _UNSAID | arguments(AnticipatoryRule, element)
        condition, effects, chances = self.domain.anything, [], []
        for child in element:
            match child.tag:
                case "condition":
                    condition = self.pattern(child, condition)
                case "effect":
                    try:
                        effects.append(self._effect(tuple(child.items())))
                    except InputError as error:
                        raise fault(child, str(error)) from error
                case "chance":
                    chances.append(self._chance(child))
                case "mark":
                    fields["mark"] = self.pattern(child)
                case tag:
                    fields[str(tag).replace("-", "_")] = self.perception(child)
        if chances and len(effects) > 1:
            raise fault(element, "A rule has either chances or several effects, not both.")
        if not (effects or chances) and parent.get("fallback", "").strip() == Fallback.RANDOM:
            raise fault(element, 'This rule needs an <effect>. With fallback="random", it could never decide without.')
        fields |= {"condition": condition, "actions": self.actions(element, "actions")}
        return AnticipatoryRule(effects=tuple(effects) or (Effect(NOTHING),), chances=tuple(chances), **fields)

    def _effect_of(self, said: Said) -> Effect:
        changes = dict(said)
        occurrences = int(changes.pop("occurrences", 1))
        return Effect(self.pattern_of(tuple(changes.items()), NOTHING, True), occurrences)

    def _chance(self, element: Element) -> Chance:
        with blaming(element):
            at = self.attribute(element.attrib["neighbour"].strip())
            value = self.value(at, element.attrib["tile"].strip())
        return Chance(at, value, float(element.attrib["probability"]))

    def read(self, element: Element, rules: tuple[Any, ...]) -> AnticipatoryRules:
        fallback = Fallback(element.get("fallback", "").strip() or _usual_fallback(rules))
        fields = arguments(self.KIND, element)
        fields["pai_states"] = tuple(map(self.perception, element.iterchildren("pai-state")))
        return self.with_names(self.KIND(self.domain, rules, fallback, **fields), element)


def _usual_fallback(rules: tuple[AnticipatoryRule, ...]) -> Fallback:
    """The fittest decides. Where all tie that is the first, which does not make the agent pass for one of BEACS."""
    differ = len({rule.fitness for rule in rules if not rule.anticipates_change}) > 1
    return Fallback.FITTEST if differ else Fallback.FIRST
