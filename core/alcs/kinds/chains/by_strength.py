"""The chains of ZCCS: the plan with the highest total strength wins."""

from dataclasses import asdict, dataclass

from alcs.kinds.chains.kind import Chains
from alcs.kinds.chains.rule import ChainRule, StrengthChainRule, Voting
from alcs.knowledge.columns import Column, figure_column
from alcs.knowledge.editing import LARGEST_FIGURE, Part, figure_part
from alcs.knowledge.parts import Text
from alcs.wording import figure
from alcs.world.world import World

_USUAL_STRENGTH = 1000.0
_MEANING = "Its share of the rewards that the rules which act with it have earned. A head votes with it."


@dataclass(frozen=True)
class StrengthChains(Chains[StrengthChainRule]):
    """A strength is a share of what several rules earn, and no prediction, so it has no `prospects`."""

    VOTING = Voting(lambda head: (head.strength, head.strength), takes_mean=False)
    BEST_PLAN, SAY = "the highest total strength", "strength"
    HOW_IT_DECIDES = "Rules grow strong by sharing the rewards that they lead to."
    TRACED = ("strength",)
    STRONGEST = "strongest"

    def figure_parts(self, world: World) -> tuple[Part, ...]:
        largest = max(LARGEST_FIGURE, 2 * max((rule.strength for rule in self.rules), default=0))
        return (figure_part("strength", _MEANING, 0, largest),)

    def likely_winner(self, rule: ChainRule, world: World) -> StrengthChainRule:
        values = (each.value for seen in world.perceptions for each in self.ballots(seen)[:1])
        return StrengthChainRule(**asdict(rule), strength=max(2 * max(values, default=0), _USUAL_STRENGTH))

    @property
    def columns(self) -> tuple[Column, ...]:
        return *super().columns, figure_column("strength", ".1f", _MEANING)

    def _card_figures(self, rule: StrengthChainRule) -> tuple[Text, ...]:
        return (Text(f"strength\n{figure(rule.strength)}"),)

    def _worth_words(self, rule: StrengthChainRule) -> str:
        return f"with a strength of {figure(rule.strength)}"

    def value_words(self, value: str) -> str:
        return f"{value}: the total strength of the heads that vote for it"
