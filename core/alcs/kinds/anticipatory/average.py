"""AACS2's rules, whose rewards are not discounted: each step costs the average reward instead."""

from dataclasses import dataclass

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.knowledge.deciding import Memory, Prospect
from alcs.wording import figure
from alcs.world.domain import Pattern
from alcs.world.world import World


@dataclass(frozen=True)
class AverageRewardRules(AnticipatoryRules):
    average_reward: float = 0.0  # ρ, of a greedy step during exploration
    reliable_first: bool = False  # or doubtful rules would outbid the low rewards far from the goal

    REWARD_MEANING = "The rewards that the rule predicts from here on, less a cost for each step."
    WHAT_IT_EXPECTS = "What it expects of a move is the quality × reward of its best rule for it."

    @property
    def step_cost(self) -> float:
        """A negative average is not charged: the agent would be paid for never ending a trial."""
        return max(self.average_reward, 0.0)

    @property
    def cost_words(self) -> str:
        if self.average_reward < 0:
            return f"nothing for a step, since its average reward ρ is negative ({figure(self.average_reward)})"
        return f"{figure(self.step_cost)} for each step, which is its average reward ρ"

    @property
    def _prefers_reliable(self) -> bool:
        return self.reliable_first and not self.by_reward

    @property
    def contenders(self) -> str:
        return super().contenders + " (the reliable ones, if there are any)" * self._prefers_reliable

    @property
    def reward_hint(self) -> str:
        return f"what lies ahead, less {figure(self.step_cost)} for each step"

    @property
    def how_it_decides(self) -> str:
        choice = f"Of the matching {self.contenders}, the agent follows the one with the highest quality × reward."
        if self.by_reward:
            choice = "Of the rules that fit what it sees, the agent follows the one with the highest reward."
        return (
            f"{choice} Quality (0 to 1) grows when the rule's expectation comes true; reward is the sum of what lies "
            f"ahead, less {self.cost_words}."
        )

    @property
    def method(self) -> str:
        reliable = " Reliable rules come first." * self._prefers_reliable
        return f"{super().method}{reliable} From the rewards that lie ahead it takes {self.cost_words}."

    def yields(self, rule: AnticipatoryRule, winner: AnticipatoryRule) -> bool:
        return rule.anticipates_change and self._is_preferred(winner) and not self._is_preferred(rule)

    def _is_preferred(self, rule: AnticipatoryRule) -> bool:
        return self._prefers_reliable and rule.anticipates_change and self.is_reliable(rule)

    def _weakness(self, rule: AnticipatoryRule) -> tuple[float, float]:
        rank, weakness = super()._weakness(rule)
        return rank - self._is_preferred(rule), weakness

    def prospects(self, perception: Pattern, memory: Memory, lowest: float) -> list[Prospect]:
        """Its rewards may be negative, so they are counted from 0."""
        return super().prospects(perception, memory, 0.0)

    def measures(self, world: World) -> dict[str, float]:
        return super().measures(world) | {"average_reward": self.average_reward}
