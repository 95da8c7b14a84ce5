"""Rules that predict a payoff as elements."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from alcs.errors import InputError
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.registers import register_text, spaced
from alcs.kinds.payoff.rule import PayoffRule
from alcs.knowledge.deciding import Memory
from alcs.wording import counted
from alcsviz.formats.run_xml.kinds.base import UNNUMBERED, KindXml
from alcsviz.formats.run_xml.values import Element, arguments, attributes, fault

_REGISTER_WORDS = {"register-condition": "any", "register-action": "keep"}  # for the papers' #
_UNSAID: dict[str, Any] = {"number": UNNUMBERED, "prediction": 1000.0, "fitness": 1.0}


class PayoffXml(KindXml[PayoffRules]):
    TAG, KIND = "payoff-rules", PayoffRules
    SUMMARY = (
        "The rules that match, in their register-condition too, vote. Of the pairs of action and register-action, that "
        "with the highest mean prediction, weighted by fitness, wins. With no rule, the agent moves at random. The "
        "register is all 0 at first; if hierarchical is true, it is written only when the move changes what is seen."
    )
    _bits: int | None = None  # of the register, once the element or a rule has told

    def method(self, knowledge: PayoffRules) -> Iterator[str]:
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
            "side. A side is worth the sum of its rules' `prediction` × `fitness`, divided by the sum of their "
            "`fitness`, or 0 if that is 0."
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
        yield "4. The agent makes the winning move." + (writes + withheld * knowledge.hierarchical) * bool(bits)

    def terms(self, knowledge: PayoffRules) -> Iterator[str]:
        payoff = "food pays 1000, and less the more steps away it is"
        if not self.domain.is_spatial:
            payoff = "the sum of the rewards ahead, in which later ones count less"
        yield (
            f"`prediction` is the payoff that a rule expects: {payoff}. "
            f"{'A pit pays nothing. ' * self.has_pits}"
            "`error` is how far off that has been, and `fitness` is higher the more accurate the rule is beside its "
            "rivals. All other figures, `numerosity` among them, serve only learning."
            + " A `state` gives a `name` to one `memory`, and plays no part in deciding."
            * bool(knowledge.names)
        )

    def text(self, knowledge: PayoffRules) -> Iterator[str]:
        yield from self.opening(knowledge, attributes(knowledge))
        for rule in self.all_rules(knowledge):
            given = attributes(rule, without=("condition",)) | {"action": self.domain.action_names(rule.actions)}
            given |= {attribute: spaced(given[attribute], word) for attribute, word in _REGISTER_WORDS.items()}
            yield self.rule_text(rule, {attribute: text for attribute, text in given.items() if text})
        yield f"  </{self.TAG}>\n"

    def read_rule(self, element: Element, parent: Element) -> PayoffRule:
        fields = _UNSAID | arguments(PayoffRule, element, without=("action",))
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
        return PayoffRule(condition=self.condition(element), action=self.actions(element, "action")[0], **fields)

    def read(self, element: Element, rules: tuple[Any, ...]) -> PayoffRules:
        fields = arguments(self.KIND, element)
        if unsaid := "#" * fields.setdefault("register_bits", self._bits or 0):
            rules = tuple(_filled(rule, unsaid) for rule in rules)
        return self.with_names(PayoffRules(self.domain, rules, **fields), element)

    def memory_text(self, knowledge: PayoffRules, memory: Any) -> str:
        return spaced(register_text(memory, knowledge.register_bits), "")

    def read_memory(self, knowledge: PayoffRules, text: str) -> Memory:
        bits, symbols = knowledge.register_bits, "".join(text.split())
        if not bits:
            return super().read_memory(knowledge, text)
        if len(symbols) != bits or symbols.strip("01"):
            raise InputError(
                f"In <state>, memory must be 0 or 1 for each of {counted(bits, 'bit')}, not '{text[:50]}'."
            )
        return int(symbols[::-1], 2)


def _filled(rule: PayoffRule, unsaid: str) -> PayoffRule:
    reads, writes = rule.register_condition, rule.register_action
    return (
        rule
        if reads and writes
        else replace(rule, register_condition=reads or unsaid, register_action=writes or unsaid)
    )
