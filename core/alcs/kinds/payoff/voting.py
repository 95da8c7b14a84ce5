"""What all rules that vote have in common: their sides, and the register that they read and write."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import Self

from alcs.kinds.payoff import registers
from alcs.kinds.payoff.reasons import reasons
from alcs.kinds.payoff.rule import Ballot, Election, V, vote
from alcs.kinds.payoff.tally import Tally
from alcs.knowledge.columns import Column
from alcs.knowledge.deciding import Contest, Reasons
from alcs.knowledge.kind import Kind
from alcs.knowledge.matching import Chooser
from alcs.knowledge.names import Names
from alcs.knowledge.parts import Row, Text
from alcs.wording import counted
from alcs.world.domain import Passage, Pattern
from alcs.world.notation import Notation
from alcs.world.world import World


@dataclass(frozen=True)
class VotingRules(Kind[V]):
    """Its memory is the register, as a number."""

    register_bits: int = 0

    VOTES = True

    def _passed(self, passage: Passage, rules: list[V]) -> Self:
        passed = (
            replace(rule, condition=passage.condition(rule.condition), action=passage.actions(rule.actions)[0])
            for rule in rules
        )
        return replace(self, domain=passage.target, rules=tuple(passed))

    def identity(self, rule: V, names: Names) -> Hashable:
        register = rule.register_condition.rstrip("#"), rule.register_action.rstrip("#")  # it may grow
        return names.condition(rule.condition), names.actions(rule.actions), register

    def ballots(self, perception: Pattern, register: int) -> list[Ballot[V]]:
        if (perception, register) not in self._ballots:
            voters = self._tally.voters(perception, register).tolist()
            self._ballots[perception, register] = vote(self.rules[at] for at in voters)
        return self._ballots[perception, register]

    @cached_property
    def _ballots(self) -> dict[tuple[Pattern, int], list[Ballot[V]]]:
        return {}

    @cached_property
    def _tally(self) -> Tally[V]:
        return Tally(self.rules)

    def ranking(self, perception: Pattern, memory: int) -> list[V]:
        return [rule for ballot in self.ballots(perception, memory) for rule in ballot.rules]

    def _winners(self, perception: Pattern, memory: int) -> Sequence[V]:
        return winner.rules if (winner := self._tally.winner(perception, memory)) else ()

    def chooser(self, memory: int) -> Chooser:
        return self._tally.chooser(self.domain, memory)

    def remembered(self, rule: V, memory: int) -> int:
        return rule.write(memory)

    def contest(self, perception: Pattern, memory: int, world: World) -> Contest:
        return Election(self.ranking(perception, memory), super().contest(perception, memory, world).right, self._order)

    @cached_property
    def _order(self) -> dict[int, int]:
        return {rule.number: place for place, rule in enumerate(self.rules)}

    def strength(self, rule: V) -> float:
        return rule.weight

    @property
    def _register_columns(self) -> tuple[Column, ...]:
        def register(name: str, either: str, title: str, meaning: str) -> Column:
            symbols = attrgetter(name)
            return Column(
                name,
                lambda rule: registers.spaced(symbols(rule), either),
                title if self.register_bits else "",
                meaning,
                text=lambda rule: symbols(rule) + self._named(symbols(rule)),
                order=lambda rule: int(symbols(rule).replace("#", "2"), 3),
                is_condition=either == "any",
            )

        return (
            register("register_condition", "any", "Flags", "What the memory must hold; # accepts either value."),
            register("register_action", "keep", "Sets", "What is written to the memory; # leaves a flag alone."),
        )

    def _register_rows(self, rule: V) -> tuple[Row, ...]:
        reads = registers.register_condition_words(rule.register_condition)
        flags = (
            reads
            and f"{'' if reads.startswith('only') else 'only '}with {reads}{self._named(rule.register_condition)}",
            registers.register_action_words(rule.register_action) + self._leads_to(rule),
        )
        return tuple((Text(words),) for words in flags if words)

    def spelt(self, rule: V, notation: Notation) -> dict[str, str]:
        condition, action = super().spelt(rule, notation).values()
        parts = {
            "Condition": condition,
            "Flags": rule.register_condition,
            "Action": action,
            "Sets": rule.register_action,
        }
        return {title: text for title, text in parts.items() if text}

    def spelling_key(self, notation: Notation) -> str:
        flags = " Flags must be in the memory, flag 1 first, and Sets is written to it; # is either, or no change."
        return notation.string_key + flags * bool(self.register_bits)

    def _order_words(self, rule: V) -> str:
        """When it applies and what it does, without its figures."""
        flags = registers.register_condition_words(rule.register_condition)
        case = self._if_words(rule) + (flags and f", with {flags}{self._named(rule.register_condition)}")
        return f"{case}: {self.choice_words(rule)}"

    def choice_words(self, rule: V, memory: int | None = None) -> str:
        symbols = rule.register_action
        if memory is not None:
            now = registers.register_text(memory, len(symbols))
            symbols = "".join("#" if new == old else new for old, new in zip(now, symbols, strict=True))
        writes = registers.register_action_words(symbols)
        return super().choice_words(rule) + (writes and f" and {writes}{self._leads_to(rule, memory)}")

    def _leads_to(self, rule: V, memory: int | None = None) -> str:
        """The name of the value that the rule leaves in the register, if it writes and that value is certain."""
        if not self.names or not rule.register_action.strip("#"):
            return ""
        before = rule.register_condition if memory is None else registers.register_text(memory, self.register_bits)
        after = (old if new == "#" else new for old, new in zip(before, rule.register_action, strict=True))
        return self._named("".join(after))

    def _named(self, symbols: str) -> str:
        """To follow flags that stand for one value only, if that has a name."""
        name = self.names and symbols and "#" not in symbols and self.given_name(int(symbols[::-1], 2))
        return f" (“{name}”)" if name else ""

    def reasons(self, perception: Pattern, memory: int) -> Reasons:
        return reasons(self, self.decide(perception, memory), self.ballots(perception, memory), memory)

    @abstractmethod
    def worth_words(self, ballot: Ballot[V]) -> str:
        """A sentence on what the winning side is worth, and what that figure is."""

    @abstractmethod
    def share_words(self, rule: V, share: str) -> str:
        """For brackets after a rule that has this share of its side's weight."""

    @property
    def memory_premise(self) -> str:
        flags = counted(self.register_bits, "flag")
        return f"Its memory is {flags}, off at first, which its rules turn on and off." if self.register_bits else ""

    def memory_words(self, memory: int) -> str:
        if not self.register_bits:
            return ""
        named = self._named(registers.register_text(memory, self.register_bits))
        return f"with {registers.register_words(memory, self.register_bits)}{named}"

    def memory_name(self, memory: int) -> str:
        if not self.register_bits:
            return ""
        return self.given_name(memory) or registers.register_words(memory, self.register_bits)

    def memory_text(self, memory: int) -> str:
        return registers.spaced(registers.register_text(memory, self.register_bits), "")
