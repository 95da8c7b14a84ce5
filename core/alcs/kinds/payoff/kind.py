"""The pair of move and register action with the highest fitness-weighted prediction decides."""

from dataclasses import dataclass
from functools import cached_property

from alcs.kinds.payoff.editing import PayoffEditing
from alcs.kinds.payoff.rule import Ballot, PayoffRule
from alcs.kinds.payoff.voting import VotingRules
from alcs.kinds.payoff.words import decimals, payoff_hint, pays_only_food
from alcs.knowledge.columns import COUNTS, Column, Tag, figure_column, stored
from alcs.knowledge.deciding import Decision, Prospect
from alcs.knowledge.details import Context, Details, counter, yes_or_no
from alcs.knowledge.kind import RELIABLE
from alcs.knowledge.parts import Row, Text
from alcs.task.task import Task
from alcs.wording import counted, figure, sentence
from alcs.world.domain import Pattern
from alcs.world.notation import Notation
from alcs.world.world import World


@dataclass(frozen=True)
class PayoffRules(VotingRules[PayoffRule]):
    hierarchical: bool = False  # XCSMH writes the register only when the move changes the perception
    epsilon_0: float = 10.0
    theta_sub: int = 20
    time: int = 0  # the clock that the rules' time stamps refer to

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
        return decimals(self.domain.terms, (rule.prediction for rule in self.rules))

    def is_reliable(self, rule: PayoffRule) -> bool:
        """Accurate and experienced, as a rule must be to subsume another."""
        return rule.error < self.epsilon_0 and rule.experience > self.theta_sub

    def editing(self, task: Task) -> PayoffEditing:
        return PayoffEditing(self, task)

    @property
    def needs_change_to_remember(self) -> bool:
        return self.hierarchical

    def prospects(self, perception: Pattern, memory: int, lowest: float) -> list[Prospect]:
        """The prediction array. Where a move can go with several register actions, the best one stands for it."""
        return [
            Prospect(Decision(rules[0].actions, rules[0].write(memory), rules), value)
            for value, rules in self._tally.winners_by_move(perception, memory)
        ]

    @property
    def tags(self) -> tuple[Tag, ...]:
        return (Tag(RELIABLE, "reliable", self.is_reliable),)

    def measures(self, world: World) -> dict[str, float]:
        return self._reliability(list(filter(self.is_reliable, self.rules)))

    @property
    def columns(self) -> tuple[Column, ...]:
        return (
            *self._register_columns,
            Column("reliable", self.is_reliable),
            figure_column("prediction", f".{self._decimals}f", "The payoff that the rule predicts."),
            figure_column("error", f".{self._decimals}f", "How far off that prediction is, on average."),
            figure_column("fitness", ".3f", "Its accuracy beside its rivals, and its weight in the vote."),
            *stored("action_set_size"),
            *COUNTS,
            *stored("t_ga"),
        )

    def card(self, rule: PayoffRule) -> tuple[Row, ...]:
        payoff = Text(f"payoff\n{figure(rule.prediction)} ± {figure(round(rule.error, max(self._decimals, 2)))}")
        weight = Text(f"weight {figure(rule.fitness)}", quiet=True)
        return (*self._if_then(rule), payoff), *self._register_rows(rule), (weight,)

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
        return super().spelt(rule, notation) | {"Prediction": figure(rule.prediction)}

    def rule_words(self, rule: PayoffRule) -> str:
        return sentence(f"{self._order_words(rule)}, for a payoff of about {figure(rule.prediction)}")

    def worth_words(self, ballot: Ballot[PayoffRule]) -> str:
        return (
            f"That choice is worth {figure(ballot.value)}: the mean payoff that its rules predict "
            f"({payoff_hint(self.domain.terms)}), in which a fitter, more accurate rule weighs more."
        )

    def share_words(self, rule: PayoffRule, share: str) -> str:
        return f"{share} of the weight, predicting {figure(rule.prediction)}"

    @property
    def method(self) -> str:
        doing = "moving so" if pays_only_food(self.domain.terms) else "acting so"
        return (
            f"It has {counted(len(self.rules), 'rule')} of the form “if you see this, {doing} pays about that much”. "
            f"Those that match what it sees hold a vote, and the best-paying choice wins. {self.memory_premise}"
        ).strip()
