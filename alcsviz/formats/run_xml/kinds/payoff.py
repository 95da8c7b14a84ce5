"""Rules that rate a move as elements: payoff rules, strength rules and a table of values."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar, TypeVar, cast

from alcs.errors import InputError
from alcs.kinds.payoff.editing import USUAL_STRENGTH
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.registers import register_text, spaced
from alcs.kinds.payoff.rule import PayoffRule, StrengthRule, ValueRule, Voter
from alcs.kinds.payoff.strengths import StrengthRules
from alcs.kinds.payoff.table import ValueTable
from alcs.kinds.payoff.voting import VotingRules
from alcs.knowledge.deciding import Memory
from alcs.wording import counted
from alcsviz.formats.run_xml.kinds.base import UNNUMBERED, KindXml
from alcsviz.formats.run_xml.values import Element, arguments, attributes, fault

K = TypeVar("K", bound=VotingRules[Any])

_REGISTER_WORDS = {"register-condition": "any", "register-action": "keep"}  # for the papers' #
_NAMES = " A `state` gives a `name` to one `memory`, and plays no part in deciding."


def _payoff_words(xml: KindXml[Any]) -> str:
    payoff = "food pays 1000, and less the more steps away it is"
    if not xml.domain.is_spatial:
        payoff = "the sum of the rewards ahead, in which later ones count less"
    return f"the payoff that a rule expects: {payoff}.{' A pit pays nothing.' * xml.has_pits}"


class _VotersXml(KindXml[K]):
    RULE: ClassVar[type[Voter]]
    UNSAID: ClassVar[dict[str, Any]]  # the figures of a rule that is written without any
    WORTH: ClassVar[str]  # of a side
    _bits: int | None = None  # of the register, once the element or a rule has told

    def method(self, knowledge: K) -> Iterator[str]:
        bits = knowledge.register_bits
        memory = (
            f"The agent's memory is a register of {counted(bits, 'flag')}, written flag 1 first, with 0 for off and 1 "
            "for on. All are off when a trial starts."
        )
        register = ", and whose `register-condition` equals the memory wherever it is not `any`" * bool(bits)
        yield (
            f"1. {memory if bits else 'The agent has no memory.'} To decide, take the rules whose condition matches "
            f"what it sees{register}."
        )
        yield (
            f"2. They vote. Rules with the same `action`{' and the very same `register-action`' * bool(bits)} form a "
            f"side. A side is worth {self.WORTH}."
        )
        yield (
            "3. The side that is worth most wins, and on a tie that whose first rule comes first in the file. The "
            "sums are taken in the file's order and in double precision, so of two sides that tie on paper, rounding "
            "can put either ahead in the last digit. Where that is so, `cells` names the winner. If no "
            f"rule matches, the agent moves at random{' and its memory stays as it is' * bool(bits)}."
        )
        writes = " It writes the side's `register-action` to its memory, where `keep` leaves a flag as it is."
        withheld = (
            " But it does so only if it sees something different after the move: after a move into a wall, or to a "
            f"cell that looks the same{', even by a turn' * self.domain.HAS_TURNS}, the memory stays as it was."
        )
        if not self.domain.is_spatial or self.domain.irrelevant:
            withheld = " But it does so only if it sees something different after the move, in any attribute."
        yield "4. The agent makes the winning move." + (writes + withheld * knowledge.needs_change_to_remember) * bool(
            bits
        )

    def text(self, knowledge: K) -> Iterator[str]:
        yield from self.opening(knowledge, attributes(knowledge))
        for rule in self.all_rules(knowledge):
            given = attributes(rule, without=("condition",)) | {"action": self.domain.action_names(rule.actions)}
            given |= {attribute: spaced(given[attribute], word) for attribute, word in _REGISTER_WORDS.items()}
            yield self.rule_text(rule, {attribute: text for attribute, text in given.items() if text})
        yield f"  </{self.TAG}>\n"

    def read_rule(self, element: Element, parent: Element) -> Voter:
        fields: dict[str, Any] = {"number": UNNUMBERED, **self.UNSAID}
        fields |= arguments(self.RULE, element, without=("action",))
        if self._bits is None and "register-bits" in parent.attrib:
            self._bits = int(parent.attrib["register-bits"])
        for attribute, word in _REGISTER_WORDS.items():
            symbols = "".join(element.get(attribute, "").replace(word, "#").split())
            if symbols and self._bits is None:
                self._bits = len(symbols)
            if symbols and len(symbols) != self._bits:
                has = counted(len(symbols), "value"), counted(self._bits or 0, "bit")
                raise fault(element, f"{attribute} has {has[0]}, but the register has {has[1]}.")
            fields[attribute.replace("-", "_")] = symbols
        return self.RULE(condition=self.condition(element), action=self.actions(element, "action")[0], **fields)

    def read(self, element: Element, rules: tuple[Any, ...]) -> K:
        fields = arguments(self.KIND, element)
        if unsaid := "#" * fields.setdefault("register_bits", self._bits or 0):
            rules = tuple(_filled(rule, unsaid) for rule in rules)
        return self.with_names(cast(K, self.KIND(self.domain, rules, **fields)), element)

    def memory_text(self, knowledge: K, memory: Any) -> str:
        return spaced(register_text(memory, knowledge.register_bits), "")

    def read_memory(self, knowledge: K, text: str) -> Memory:
        bits, symbols = knowledge.register_bits, "".join(text.split())
        if not bits:
            return super().read_memory(knowledge, text)
        if len(symbols) != bits or symbols.strip("01"):
            raise InputError(
                f"In <state>, memory must be 0 or 1 for each of {counted(bits, 'bit')}, not '{text[:50]}'."
            )
        return int(symbols[::-1], 2)


def _filled(rule: Voter, unsaid: str) -> Voter:
    reads, writes = rule.register_condition, rule.register_action
    return (
        rule
        if reads and writes
        else replace(rule, register_condition=reads or unsaid, register_action=writes or unsaid)
    )


class PayoffXml(_VotersXml[PayoffRules]):
    TAG, KIND, RULE = "payoff-rules", PayoffRules, PayoffRule
    UNSAID: ClassVar = {"prediction": 1000.0, "fitness": 1.0}
    WORTH = "the sum of its rules' `prediction` × `fitness`, divided by the sum of their `fitness`, or 0 if that is 0"
    SUMMARY = (
        "The rules that match, in their register-condition too, vote. Of the pairs of action and register-action, that "
        "with the highest mean prediction, weighted by fitness, wins. With no rule, the agent moves at random. The "
        "register is all 0 at first; if hierarchical is true, it is written only when the move changes what is seen."
    )

    def terms(self, knowledge: PayoffRules) -> Iterator[str]:
        yield (
            f"`prediction` is {_payoff_words(self)} "
            "`error` is how far off that has been, and `fitness` is higher the more accurate the rule is beside its "
            f"rivals. All other figures, `numerosity` among them, serve only learning.{_NAMES * bool(knowledge.names)}"
        )


class StrengthXml(_VotersXml[StrengthRules]):
    TAG, KIND, RULE = "strength-rules", StrengthRules, StrengthRule
    UNSAID: ClassVar = {"strength": USUAL_STRENGTH}
    WORTH = "the sum of its rules' `strength`"
    SUMMARY = (
        "The rules that match, in their register-condition too, vote. Of the pairs of action and register-action, that "
        "with the highest total strength wins. With no rule, the agent moves at random. The register is all 0 at first."
    )

    def terms(self, knowledge: StrengthRules) -> Iterator[str]:
        yield (
            "`strength` is a rule's share of the rewards that it led to, and no prediction of them. It is that of all "
            "the rule's copies together, so `numerosity`, which counts those, plays no part in deciding. Nor does "
            f"`experience`, which is how often the rule has acted.{_NAMES * bool(knowledge.names)}"
        )


class ValueTableXml(KindXml[ValueTable]):
    TAG, KIND = "value-table", ValueTable
    SUMMARY = (
        "Of the rules that match, that with the highest value decides, and on a tie the first. With no rule, the agent "
        "moves at random."
    )

    def method(self, knowledge: ValueTable) -> Iterator[str]:
        yield "1. The agent has no memory. To decide, take the rules whose condition matches what it sees."
        yield (
            "2. The agent makes the `action` of the one with the highest `value`, and on a tie of that which comes "
            "first in the file. If no rule matches, it moves at random."
        )

    def terms(self, knowledge: ValueTable) -> Iterator[str]:
        yield f"`value` is {_payoff_words(self)} `visits` is how often it was tried, and plays no part in deciding."

    def text(self, knowledge: ValueTable) -> Iterator[str]:
        yield from self.opening(knowledge, {})
        for rule in self.all_rules(knowledge):
            given = attributes(rule, without=("condition",)) | {"action": self.domain.action_names(rule.actions)}
            yield self.rule_text(rule, given)
        yield f"  </{self.TAG}>\n"

    def read_rule(self, element: Element, parent: Element) -> ValueRule:
        fields: dict[str, Any] = {"number": UNNUMBERED, "value": 1000.0}
        fields |= arguments(ValueRule, element, without=("action",))
        return ValueRule(condition=self.condition(element), action=self.actions(element, "action")[0], **fields)

    def read(self, element: Element, rules: tuple[Any, ...]) -> ValueTable:
        return ValueTable(self.domain, rules)
