"""The pair of move and register action with the highest fitness-weighted prediction decides."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import floor, isfinite, log10
from operator import attrgetter
from typing import Self

from alcs.kinds.payoff import registers
from alcs.kinds.payoff.editing import PayoffEditing
from alcs.kinds.payoff.reasons import reasons
from alcs.kinds.payoff.rule import Ballot, Election, PayoffRule, vote
from alcs.kinds.payoff.tally import Tally
from alcs.kinds.payoff.words import pays_only_food
from alcs.knowledge.columns import COUNTS, Column, Tag, figure_column, stored
from alcs.knowledge.deciding import Contest, Decision, Prospect, Reasons
from alcs.knowledge.details import Context, Details, counter, yes_or_no
from alcs.knowledge.kind import RELIABLE, Kind
from alcs.knowledge.matching import Chooser
from alcs.knowledge.names import Names
from alcs.knowledge.parts import Row, Text
from alcs.task.task import Task
from alcs.wording import counted, figure, sentence
from alcs.world.domain import Passage, Pattern
from alcs.world.notation import Notation
from alcs.world.world import World


@dataclass(frozen=True)
class PayoffRules(Kind[PayoffRule]):
    """Its memory is the register, as a number."""

    register_bits: int = 0
    hierarchical: bool = False  # XCSMH writes the register only when the move changes the perception
    epsilon_0: float = 10.0
    theta_sub: int = 20
    time: int = 0  # the clock that the rules' time stamps refer to

    VOTES = True
    TRACED = "fitness", "prediction"
    STRONGEST = "fittest"
    HOW_IT_DECIDES = (
        "All the rules that fit what the agent sees vote, and the move with the highest weighted mean payoff wins. The "
        "payoff (± its usual error) is higher the nearer the move leads to food; weight (fitness) goes to accurate "
        "rules."
    )
    WHAT_IT_EXPECTS = "What it expects of a move is the mean prediction of the rules that vote for it."

    @property
    def how_it_decides(self) -> str:
        if pays_only_food(self.domain.terms):
            return self.HOW_IT_DECIDES
        return (
            "All the rules that fit what the agent sees vote, and the action with the highest weighted mean payoff "
            "wins. The payoff (± its usual error) is the sum of the rewards ahead, in which later ones count less; "
            "weight (fitness) goes to accurate rules."
        )

    @cached_property
    def _decimals(self) -> int:
        """Of a payoff in a table. Beyond mazes, the largest has four digits."""
        if pays_only_food(self.domain.terms):
            return 1
        largest = max((abs(rule.prediction) for rule in self.rules if isfinite(rule.prediction)), default=0) or 1
        return min(max(3 - floor(log10(largest)), 1), 12)

    def is_reliable(self, rule: PayoffRule) -> bool:
        """Accurate and experienced, as a rule must be to subsume another."""
        return rule.error < self.epsilon_0 and rule.experience > self.theta_sub

    def _passed(self, passage: Passage, rules: list[PayoffRule]) -> Self:
        passed = (
            replace(rule, condition=passage.condition(rule.condition), action=passage.actions(rule.actions)[0])
            for rule in rules
        )
        return replace(self, domain=passage.target, rules=tuple(passed))

    def identity(self, rule: PayoffRule, names: Names) -> Hashable:
        register = rule.register_condition.rstrip("#"), rule.register_action.rstrip("#")  # it may grow
        return names.condition(rule.condition), names.actions(rule.actions), register

    def editing(self, task: Task) -> PayoffEditing:
        return PayoffEditing(self, task)

    def ballots(self, perception: Pattern, register: int) -> list[Ballot]:
        if (perception, register) not in self._ballots:
            voters = self._tally.voters(perception, register).tolist()
            self._ballots[perception, register] = vote(self.rules[at] for at in voters)
        return self._ballots[perception, register]

    @cached_property
    def _ballots(self) -> dict[tuple[Pattern, int], list[Ballot]]:
        return {}

    @cached_property
    def _tally(self) -> Tally:
        return Tally(self.rules)

    def ranking(self, perception: Pattern, memory: int) -> list[PayoffRule]:
        return [rule for ballot in self.ballots(perception, memory) for rule in ballot.rules]

    def _winners(self, perception: Pattern, memory: int) -> Sequence[PayoffRule]:
        return winner.rules if (winner := self._tally.winner(perception, memory)) else ()

    def chooser(self, memory: int) -> Chooser:
        return self._tally.chooser(self.domain, memory)

    def remembered(self, rule: PayoffRule, memory: int) -> int:
        return rule.write(memory)

    @property
    def needs_change_to_remember(self) -> bool:
        return self.hierarchical

    def prospects(self, perception: Pattern, memory: int, lowest: float) -> list[Prospect]:
        """The prediction array. Where a move can go with several register actions, the best one stands for it."""
        return [
            Prospect(Decision(rules[0].actions, rules[0].write(memory), rules), value)
            for value, rules in self._tally.winners_by_move(perception, memory)
        ]

    def contest(self, perception: Pattern, memory: int, world: World) -> Contest:
        return Election(self.ranking(perception, memory), super().contest(perception, memory, world).right, self._order)

    @cached_property
    def _order(self) -> dict[int, int]:
        return {rule.number: place for place, rule in enumerate(self.rules)}

    def strength(self, rule: PayoffRule) -> float:
        return rule.fitness

    @property
    def tags(self) -> tuple[Tag, ...]:
        return (Tag(RELIABLE, "reliable", self.is_reliable),)

    def measures(self, world: World) -> dict[str, float]:
        return self._reliability(list(filter(self.is_reliable, self.rules)))

    @property
    def columns(self) -> tuple[Column, ...]:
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
            Column("reliable", self.is_reliable),
            figure_column("prediction", f".{self._decimals}f", "The payoff that the rule predicts."),
            figure_column("error", f".{self._decimals}f", "How far off that prediction is, on average."),
            figure_column("fitness", ".3f", "Its accuracy beside its rivals, and its weight in the vote."),
            *stored("action_set_size"),
            *COUNTS,
            *stored("t_ga"),
        )

    def card(self, rule: PayoffRule) -> tuple[Row, ...]:
        reads = registers.register_condition_words(rule.register_condition)
        flags = (
            reads
            and f"{'' if reads.startswith('only') else 'only '}with {reads}{self._named(rule.register_condition)}",
            registers.register_action_words(rule.register_action) + self._leads_to(rule),
        )
        payoff = Text(f"payoff\n{figure(rule.prediction)} ± {figure(round(rule.error, max(self._decimals, 2)))}")
        weight = Text(f"weight {figure(rule.fitness)}", quiet=True)
        return (*self._if_then(rule), payoff), *((Text(words),) for words in flags if words), (weight,)

    def details(self, rule: PayoffRule, context: Context) -> Details:
        reliable = f"Whether its error is under {self.epsilon_0:g} and its experience over {self.theta_sub}."
        size = "How many rules, with their copies, usually act with it. Those of large sets are deleted sooner."
        stamp = "The step of exploration at which it was made or last present at a genetic step (t_ga)."
        fields = [*super().details(rule, context).fields, yes_or_no("reliable", self.is_reliable(rule), reliable)]
        if context.uses("beta"):
            fields.append(counter(rule, "action_set_size", "Action set size", size, ".1f"))
        if context.uses("theta_ga", "genetics"):
            fields.append(counter(rule, "t_ga", "Last genetic step", f"{stamp} The clock is now at {self.time:,}."))
        return Details(tuple(fields))

    def spelt(self, rule: PayoffRule, notation: Notation) -> dict[str, str]:
        condition, action = super().spelt(rule, notation).values()
        parts = {
            "Condition": condition,
            "Flags": rule.register_condition,
            "Action": action,
            "Sets": rule.register_action,
        }
        return {title: text for title, text in parts.items() if text} | {"Prediction": figure(rule.prediction)}

    def spelling_key(self, notation: Notation) -> str:
        flags = " Flags must be in the memory, flag 1 first, and Sets is written to it; # is either, or no change."
        return notation.string_key + flags * bool(self.register_bits)

    def rule_words(self, rule: PayoffRule) -> str:
        flags = registers.register_condition_words(rule.register_condition)
        case = self._if_words(rule) + (flags and f", with {flags}{self._named(rule.register_condition)}")
        return sentence(f"{case}: {self.choice_words(rule)}, for a payoff of about {figure(rule.prediction)}")

    def choice_words(self, rule: PayoffRule, memory: int | None = None) -> str:
        symbols = rule.register_action
        if memory is not None:
            now = registers.register_text(memory, len(symbols))
            symbols = "".join("#" if new == old else new for old, new in zip(now, symbols, strict=True))
        writes = registers.register_action_words(symbols)
        return super().choice_words(rule) + (writes and f" and {writes}{self._leads_to(rule, memory)}")

    def _leads_to(self, rule: PayoffRule, memory: int | None = None) -> str:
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

    @property
    def method(self) -> str:
        doing = "moving so" if pays_only_food(self.domain.terms) else "acting so"
        return (
            f"It has {counted(len(self.rules), 'rule')} of the form “if you see this, {doing} pays about that much”. "
            f"Those that match what it sees hold a vote, and the best-paying choice wins. {self.memory_premise}"
        ).strip()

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
