"""Anticipatory rules as elements."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from alcs.errors import InputError
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect, Fallback
from alcs.world.domain import NOTHING, Domain
from alcsviz.formats.run_xml.kinds.base import REMEMBERED, KindXml, Said
from alcsviz.formats.run_xml.values import Element, arguments, attributes, blaming, fault, text_of

_OPTIONAL_PATTERNS = {"mark": "mark", "aliased_state": "aliased-state", "pai_state": "pai-state"}
_OMITTED_IF_ZERO = ("reward_a", "reward_b", "t_bseq", "enhanceable")
_NOT_PLAIN = ("condition", *_OPTIONAL_PATTERNS)


class AnticipatoryXml(KindXml[AnticipatoryRules]):
    TAG, KIND = "anticipatory-rules", AnticipatoryRules

    def __init__(self, domain: Domain) -> None:
        super().__init__(domain)
        self._effect = lru_cache(REMEMBERED)(self._effect_of)

    def text(self, knowledge: AnticipatoryRules) -> Iterator[str]:
        yield f"  <{self.TAG}{text_of({'fallback': knowledge.fallback, **attributes(knowledge)})}>\n"
        yield from (f"    <pai-state{self.pattern_text(perception)}/>\n" for perception in knowledge.pai_states)
        yield from map(self._rule_text, knowledge.rules)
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
        return self.rule_text(given, rule.condition, "".join(lines))

    def read_rule(self, element: Element, parent: Element) -> AnticipatoryRule:
        fields = arguments(AnticipatoryRule, element)
        effects, chances = [], []
        for child in element[1:]:
            match child.tag:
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
        fields |= {"condition": self.condition(element), "actions": self.actions(element, "actions")}
        return AnticipatoryRule(effects=tuple(effects), chances=tuple(chances), **fields)

    def _effect_of(self, said: Said) -> Effect:
        changes = dict(said)
        occurrences = int(changes.pop("occurrences", 1))
        return Effect(self.pattern_of(tuple(changes.items()), NOTHING), occurrences)

    def _chance(self, element: Element) -> Chance:
        with blaming(element):
            at = self.attribute(element.attrib["neighbour"].strip())
        value = self.domain.attributes[at].values.index(element.attrib["tile"].strip())
        return Chance(at, value, float(element.attrib["probability"]))

    def read(self, element: Element, rules: tuple[Any, ...]) -> AnticipatoryRules:
        fallback, pai_states = Fallback(element.attrib["fallback"].strip()), tuple(map(self.perception, element))
        return AnticipatoryRules(self.domain, rules, fallback, pai_states=pai_states, **arguments(self.KIND, element))
