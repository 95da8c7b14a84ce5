"""The parameters of the three extensions: ACS2's but for compaction, and a few of their own."""

from dataclasses import dataclass
from typing import ClassVar

from alcs.systems.anticipatory.parameters import MAX_DELAY, Acs2Parameters
from alcs.systems.parameters import parameter
from alcs.world.world import World

MAX_VALUE_RULES = 100_000
_USUAL_VALUE_RULES = 800


@dataclass(frozen=True)
class ExtensionParameters(Acs2Parameters):
    compaction: ClassVar[bool] = False  # type: ignore[misc]


@dataclass(frozen=True)
class PlanningParameters(ExtensionParameters):
    plan_interval: int = parameter(50, "", "Steps of exploration between the goals that the task names", 1, MAX_DELAY)
    longest_plan: int = parameter(12, "", "Most actions in a plan", 1, 1000)


@dataclass(frozen=True)
class Aacs2Parameters(ExtensionParameters):
    gamma: ClassVar[float] = 1.0  # type: ignore[misc]

    zeta: float = parameter(0.0001, "ζ", "Learning rate of the average reward ρ")
    rho_version: int = parameter(
        1, "", "ρ follows the rewards of greedy choices (1), or those and the fall in the best fitness (2)", 1, 2
    )
    reliable_first: bool | None = parameter(
        None,
        "",
        "Once trained, prefer any reliable rule to the others; auto is true only without chance or look-alikes",
        usual=False,  # so that a title names it only where a run has it
    )

    @property
    def remarks(self) -> tuple[str, ...]:
        remark = "By reward, quality only settles ties, so reliable_first does nothing."
        return (remark,) * bool(self.reliable_first and self.by_reward)

    def _sizes(self, world: World) -> dict[str, float]:
        """Where the right rule is sometimes wrong, it is a matter of luck which rules are reliable."""
        is_certain = world.is_deterministic and not (world.has_noisy_perceptions or world.aliases)
        sizes = super()._sizes(world)
        return sizes | {"reliable_first": is_certain and not sizes.get("by_reward")}


@dataclass(frozen=True)
class XacsParameters(ExtensionParameters):
    by_reward: bool | None = parameter(
        None,
        "",
        "Give each perception its own rules, and weigh moves that change nothing too; auto is false only in a maze",
        usual=False,
    )
    max_value_rules: int | None = parameter(
        None,
        "N",
        "Most value rules, counting their copies; auto is 20 for each perception, from 800 to 20,000",
        1,
        MAX_VALUE_RULES,
    )
    value_beta: float = parameter(0.2, "", "Learning rate of the value rules")
    epsilon_0: float = parameter(
        5.0, "ε0", "Error under which a value rule is accurate, if payoffs run from 0 to 1,000", 0.001, 1000
    )
    value_theta_ga: int = parameter(100, "", "Steps between genetic steps among matching value rules", 0, MAX_DELAY)
    value_mu: float = parameter(0.01, "", "Chance that a value rule's child starts or stops asking about an attribute")

    def _sizes(self, world: World) -> dict[str, float]:
        room = 20 * len(world.groups) * len(world.domain.tosses)
        return super()._sizes(world) | {"max_value_rules": min(max(room, _USUAL_VALUE_RULES), 20_000)}
