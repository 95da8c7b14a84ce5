"""The pair of move and register action whose rules have the highest total strength decides."""

from dataclasses import dataclass

from alcs.kinds.payoff.editing import StrengthEditing
from alcs.kinds.payoff.rule import Ballot, StrengthRule
from alcs.kinds.payoff.voting import VotingRules
from alcs.kinds.payoff.words import action_noun, pays_only_food
from alcs.knowledge.columns import COUNTS, Column, figure_column
from alcs.knowledge.parts import Row, Text
from alcs.task.task import Task
from alcs.wording import counted, figure, sentence
from alcs.world.notation import Notation


@dataclass(frozen=True)
class StrengthRules(VotingRules[StrengthRule]):
    """It gives no prospects: tax and offspring take from a strength, and it is earned by moves drawn by roulette."""

    TRACED = "strength", "numerosity"
    STRONGEST = "strongest"

    @property
    def how_it_decides(self) -> str:
        return (
            f"All the rules that fit what the agent sees vote, and the {action_noun(self.domain.terms)} with the "
            f"highest total strength wins. A strength is {self._source}."
        )

    @property
    def _source(self) -> str:
        earned = "the food that it led to" if pays_only_food(self.domain.terms) else "the rewards that it led to"
        return f"a rule's share of {earned}"

    @property
    def what_it_expects(self) -> str:
        return "A strength only roughly follows that, as a rule loses some to its children and whenever a rival acts."

    def editing(self, task: Task) -> StrengthEditing:
        return StrengthEditing(self, task)

    @property
    def columns(self) -> tuple[Column, ...]:
        meaning = "Its share of the rewards, with all its copies, and what it adds to its side in the vote."
        return *self._register_columns, figure_column("strength", ".1f", meaning), *COUNTS

    def card(self, rule: StrengthRule) -> tuple[Row, ...]:
        return (*self._if_then(rule), Text(f"strength\n{figure(rule.strength)}")), *self._register_rows(rule)

    def spelt(self, rule: StrengthRule, notation: Notation) -> dict[str, str]:
        return super().spelt(rule, notation) | {"Strength": figure(rule.strength)}

    def rule_words(self, rule: StrengthRule) -> str:
        return sentence(f"{self._order_words(rule)}, with a strength of {figure(rule.strength)}")

    def worth_words(self, ballot: Ballot[StrengthRule]) -> str:
        worth = f"That choice is worth {figure(ballot.value)}: the total strength of its rules."
        return f"{worth} A strength is {self._source}."

    def share_words(self, rule: StrengthRule, share: str) -> str:
        return f"strength {figure(rule.strength)}, {share} of the total"

    @property
    def method(self) -> str:
        return (
            f"It has {counted(len(self.rules), 'rule')} of the form “if you see this, do that”, each with a strength. "
            f"Those that match what it sees hold a vote, and the highest total strength wins. {self.memory_premise}"
        ).strip()
