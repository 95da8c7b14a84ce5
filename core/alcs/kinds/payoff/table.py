"""A table of values, as Q-learning keeps it. The matching rule with the highest value decides."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from alcs.kinds.payoff.editing import TableEditing
from alcs.kinds.payoff.reasons import defeat
from alcs.kinds.payoff.rule import ValueRule
from alcs.kinds.payoff.words import action_noun, decimals, payoff_hint
from alcs.knowledge.columns import Column, figure_column
from alcs.knowledge.deciding import Decision, Memory, Prospect, Reasons
from alcs.knowledge.kind import Kind
from alcs.knowledge.matching import Chooser, first_match
from alcs.knowledge.parts import Row, Text
from alcs.task.task import Task
from alcs.wording import counted, figure, sentence
from alcs.world.domain import NOTHING, Passage, Pattern
from alcs.world.notation import Notation


@dataclass(frozen=True)
class ValueTable(Kind[ValueRule]):
    """As it is learnt, it has a rule for each perception and action. By hand, a rule can be given any condition."""

    TRACED = "value", "visits"
    STRONGEST = "highest in value"
    WHAT_IT_EXPECTS = "What it expects of a move is the value that its table holds for it."

    @property
    def how_it_decides(self) -> str:
        return (
            "Of the rules that fit what the agent sees, the one with the highest value decides. A value is the payoff "
            f"that it expects ({payoff_hint(self.domain.terms)})."
        )

    def _passed(self, passage: Passage, rules: list[ValueRule]) -> Self:
        passed = (
            replace(rule, condition=passage.condition(rule.condition), action=passage.actions(rule.actions)[0])
            for rule in rules
        )
        return replace(self, domain=passage.target, rules=tuple(passed))

    def editing(self, task: Task) -> TableEditing:
        return TableEditing(self, task)

    def ranking(self, perception: Pattern, memory: Memory) -> list[ValueRule]:
        return sorted(self.accepting(perception), key=lambda rule: -rule.value)

    def chooser(self, memory: Memory) -> Chooser:
        """Every condition accepts NOTHING, so its ranking has all the rules."""
        return first_match(self.domain, [(rule.condition, rule.action) for rule in self.ranking(NOTHING, memory)])

    def prospects(self, perception: Pattern, memory: Memory, lowest: float) -> list[Prospect]:
        best: dict[int, ValueRule] = {}
        for rule in self.ranking(perception, memory):
            best.setdefault(rule.action, rule)
        return [Prospect(Decision(rule.actions, memory, (rule,)), rule.value) for rule in best.values()]

    def strength(self, rule: ValueRule) -> float:
        return rule.value

    @cached_property
    def _decimals(self) -> int:
        return decimals(self.domain.terms, (rule.value for rule in self.rules))

    @property
    def columns(self) -> tuple[Column, ...]:
        noun = action_noun(self.domain.terms)
        return (
            figure_column("value", f".{self._decimals}f", f"The payoff that the agent expects of this {noun}."),
            figure_column("visits", ",d", f"How often it has tried this {noun} on seeing this."),
        )

    def card(self, rule: ValueRule) -> tuple[Row, ...]:
        visits = Text(counted(rule.visits, "visit"), quiet=True)
        return (*self._if_then(rule), Text(f"value\n{figure(rule.value)}")), (visits,)

    def spelt(self, rule: ValueRule, notation: Notation) -> dict[str, str]:
        return super().spelt(rule, notation) | {"Value": figure(rule.value)}

    def rule_words(self, rule: ValueRule) -> str:
        return sentence(f"{self._if_words(rule)}: {self.choice_words(rule)}, which has the value {figure(rule.value)}")

    def reasons(self, perception: Pattern, memory: Memory) -> Reasons:
        decision, ranking = self.decide(perception, memory), tuple(self.ranking(perception, memory))
        if not ranking:
            return Reasons(decision, (), (), f"No rule applies, so the agent {self.domain.acting_words(())}.")
        best = ranking[0]
        rival = next((rule for rule in ranking if rule.action != best.action), None)
        which, runner_up = "the only one that applies", "There is no runner-up: every matching rule would do the same."
        if ranking[1:]:
            which = f"whose value is the highest of the {len(ranking):,} that apply"
        if rival:
            lost = defeat(best.value, rival.value, "it")
            runner_up = f"The runner-up, to {self.choice_words(rival)} (rule {rival.number}), {lost}."
        meaning = f"A value is the payoff that the agent expects ({payoff_hint(self.domain.terms)})."
        grounds = f"It reads: “{self.rule_words(best)}”", meaning, runner_up
        verdict = f"Rule {best.number}, {which}, decides to {self.choice_words(best)}."
        return Reasons(decision, ranking, (rival,) if rival else (), verdict, grounds)

    @property
    def method(self) -> str:
        noun = action_noun(self.domain.terms)
        return (
            f"It has a table of {counted(len(self.rules), 'rule')} of the form “if you see this, that {noun} has this "
            f"value”. It looks up what it sees, and chooses the {noun} with the highest value."
        )
