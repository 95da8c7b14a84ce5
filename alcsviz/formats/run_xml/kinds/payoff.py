"""Rules that predict a payoff as elements."""

from collections.abc import Iterator
from typing import Any

from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.registers import spaced
from alcs.kinds.payoff.rule import PayoffRule
from alcsviz.formats.run_xml.kinds.base import KindXml
from alcsviz.formats.run_xml.values import Element, arguments, attributes, fault, text_of

_REGISTER_WORDS = {"register-condition": "any", "register-action": "keep"}  # for the papers' #


class PayoffXml(KindXml[PayoffRules]):
    TAG, KIND = "payoff-rules", PayoffRules

    def text(self, knowledge: PayoffRules) -> Iterator[str]:
        yield f"  <{self.TAG}{text_of(attributes(knowledge))}>\n"
        for rule in knowledge.rules:
            given = attributes(rule, without=("condition",)) | {"action": self.domain.action_names(rule.actions)}
            given |= {attribute: spaced(given[attribute], word) for attribute, word in _REGISTER_WORDS.items()}
            yield self.rule_text({attribute: text for attribute, text in given.items() if text}, rule.condition)
        yield f"  </{self.TAG}>\n"

    def read_rule(self, element: Element, parent: Element) -> PayoffRule:
        fields, bits = arguments(PayoffRule, element, without=("action",)), int(parent.attrib["register-bits"])
        for attribute, word in _REGISTER_WORDS.items():
            symbols = "".join(element.get(attribute, "").replace(word, "#").split())
            if len(symbols) != bits:
                raise fault(element, f"{attribute} has {len(symbols)} entries, but the register has {bits} bits.")
            fields[attribute.replace("-", "_")] = symbols
        return PayoffRule(condition=self.condition(element), action=self.actions(element, "action")[0], **fields)

    def read(self, element: Element, rules: tuple[Any, ...]) -> PayoffRules:
        return PayoffRules(self.domain, rules, **arguments(self.KIND, element))
