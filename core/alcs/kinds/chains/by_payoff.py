"""The chains of CXCS: the plan with the highest fitness-weighted prediction wins."""

from dataclasses import asdict, dataclass
from functools import cached_property
from math import floor, isfinite, log10

from alcs.kinds.chains.kind import Chains
from alcs.kinds.chains.rule import ChainRule, PayoffChainRule, Voting, turn_after
from alcs.knowledge.columns import Column, Tag, figure_column, stored
from alcs.knowledge.deciding import Decision, Prospect
from alcs.knowledge.details import Context, Details, counter, yes_or_no
from alcs.knowledge.editing import LARGEST_FIGURE, Part, figure_part
from alcs.knowledge.kind import RELIABLE
from alcs.knowledge.parts import Text
from alcs.wording import figure
from alcs.world.domain import Pattern
from alcs.world.world import World

EXPERIENCED = 20  # a reliable rule was tried more often than this
_LEAST_FITNESS = 0.0001
_LONGEST_SUM = 1000  # rewards in one payoff, under a discount of 0.999
_PREDICTION = "The payoff that the rule predicts, if the rest of its chain follows."


@dataclass(frozen=True)
class PayoffChains(Chains[PayoffChainRule]):
    epsilon_0: float = 10.0
    time: int = 0  # the clock that the rules' time stamps refer to

    VOTING = Voting(lambda head: (head.prediction * head.fitness, head.fitness), takes_mean=True)
    BEST_PLAN, SAY = "the highest weighted mean payoff", "fitness"
    HOW_IT_DECIDES = (
        "The payoff (± its usual error) is the reward ahead, which counts less the later it comes; weight (fitness) "
        "goes to accurate rules."
    )
    WHAT_IT_EXPECTS = (
        "What it expects of a move is the mean prediction of the heads that vote for its best plan or, within a chain, "
        "the prediction of the rule whose turn it is."
    )
    TRACED = "fitness", "prediction"
    STRONGEST = "fittest"

    def prospects(self, perception: Pattern, memory: int, lowest: float) -> list[Prospect]:
        if rest := self.in_turn(perception, memory):
            return [Prospect(self.decide(perception, memory), rest[0].prediction)]
        best: dict[int, Prospect] = {}
        for ballot in self.ballots(perception):
            chain = ballot.chains[0]
            decision = Decision(chain[0].actions, turn_after(chain), ballot.heads)
            best.setdefault(chain[0].action, Prospect(decision, ballot.value))
        return list(best.values())

    def is_reliable(self, rule: PayoffChainRule) -> bool:
        """It needs the rules before it, so those must be accurate and experienced too."""
        chain = self.chain_of(rule)
        needed = chain[: len(chain) - len(self.rest_from(rule.number)) + 1]
        return bool(needed) and all(each.error < self.epsilon_0 and each.experience > EXPERIENCED for each in needed)

    @property
    def tags(self) -> tuple[Tag, ...]:
        return Tag(RELIABLE, "reliable", self.is_reliable), *super().tags

    def measures(self, world: World) -> dict[str, float]:
        return self._reliability(list(filter(self.is_reliable, self.rules)))

    def figure_parts(self, world: World) -> tuple[Part, ...]:
        largest = max(LARGEST_FIGURE, _LONGEST_SUM * float(abs(world.reward).max()))
        return (
            figure_part("prediction", _PREDICTION, -largest, largest),
            figure_part("fitness", "Its weight in the vote, if it is a head.", _LEAST_FITNESS, 1),
        )

    def likely_winner(self, rule: ChainRule, world: World) -> PayoffChainRule:
        on_the_way = (each.prediction for each in self.rules if world.is_judged_by_return)
        prize = max([float(world.reward.max()), *on_the_way])
        return PayoffChainRule(**asdict(rule), prediction=prize, fitness=1.0, t_ga=self.time)

    @cached_property
    def _decimals(self) -> int:
        """Of a payoff in a table, in which the largest has four digits."""
        largest = max((abs(rule.prediction) for rule in self.rules if isfinite(rule.prediction)), default=0) or 1
        return min(max(3 - floor(log10(largest)), 1), 12)

    @property
    def columns(self) -> tuple[Column, ...]:
        payoff = f".{self._decimals}f"
        return (
            *super().columns,
            Column("reliable", self.is_reliable),
            figure_column("prediction", payoff, _PREDICTION),
            figure_column("error", payoff, "How far off that prediction is, on average."),
            figure_column("fitness", ".3f", "Its accuracy beside its rivals, and a head's weight in the vote."),
            figure_column("experience", ",d", "How often the rule was tried."),
            figure_column("numerosity", ",d", "How many copies of its chain the population holds."),
            *stored("action_set_size", "t_ga"),
        )

    def details(self, rule: PayoffChainRule, context: Context) -> Details:
        reliable = (
            f"Whether its error is under {self.epsilon_0:g} and its experience over {EXPERIENCED}, and the same holds "
            "for the rules before it."
        )
        fields = [*super().details(rule, context).fields, yes_or_no("reliable", self.is_reliable(rule), reliable)]
        if context.uses("beta"):
            size = "How many chains, with their copies, usually act with it. A large set's heads are deleted sooner."
            fields.append(counter(rule, "action_set_size", "Action set size", size, ".1f"))
        if context.uses("theta_ga", "genetics") and not rule.follows:
            stamp = f"When it was made or last present at a genetic step (t_ga). The clock is now at {self.time:,}."
            fields.append(counter(rule, "t_ga", "Last genetic step", stamp))
        return Details(tuple(fields))

    def _card_figures(self, rule: PayoffChainRule) -> tuple[Text, ...]:
        error = figure(round(rule.error, max(self._decimals, 2)))
        return Text(f"payoff\n{figure(rule.prediction)} ± {error}"), Text(f"weight {figure(rule.fitness)}", quiet=True)

    def _worth_words(self, rule: PayoffChainRule) -> str:
        return f"for a payoff of about {figure(rule.prediction)}"

    def value_words(self, value: str) -> str:
        return f"{value}: the mean payoff that its heads predict, in which a fitter, more accurate one weighs more"
