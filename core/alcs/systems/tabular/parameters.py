"""The parameters of the two systems, and how their defaults follow the task."""

from dataclasses import dataclass
from typing import Any, ClassVar

from alcs.systems.parameters import (
    DISCOUNT,
    MOST_ACTIONS,
    Need,
    Parameters,
    limit_parameter,
    parameter,
)
from alcs.systems.sizes import perception_count, table_discount
from alcs.world.world import World

MAX_TRIALS = 10_000_000
MOST_PERCEPTIONS = 16_384
MOST_AGENTS = 20
_PUBLISHED_LIMIT = 100
_MOST_STEPS = 50_000_000  # of learning by default, if every trial were cut
_AVERAGING_TRIALS = 200_000  # at least, where outcomes are random
_FARTHEST_SHARE = 0.2  # of the reward, which the default discount leaves to the farthest cell
_CAUTIOUS_DISCOUNT = 0.99  # under which a fall costs about as much as the 100 steps that it counts as


def _discount(usual: float) -> Any:
    meaning = f"{DISCOUNT}; auto is {usual:g}, or more if the task needs more"
    return parameter(None, "γ", meaning, usual=usual)


def _farthest(world: World) -> int:
    """The most steps that a shortest way takes."""
    return int(world.distance[world.reachable].max())


@dataclass(frozen=True)
class TabularParameters(Parameters):
    LENGTH, LIMIT, PUBLISHED_LIMIT = "trials", "step_limit", _PUBLISHED_LIMIT
    USUAL_DISCOUNT: ClassVar[float]

    trials: int | None = parameter(None, "", "Trials that explore and learn", 1, MAX_TRIALS)
    test_trials: int = parameter(1000, "", "Last trials, which do not explore; they give the steps", 0, MAX_TRIALS)
    step_limit: int | None = limit_parameter(_PUBLISHED_LIMIT)
    gamma: float | None = _discount(0.9)
    optimistic: bool = parameter(True, "", "An untried action is worth the task's highest payoff, and otherwise 0")

    @property
    def length(self) -> int:
        """Of parameters that are sized, as is the next."""
        return self.trials or 0

    @property
    def discount(self) -> float:
        return self.gamma or 0.0

    def _needs(self, world: World) -> tuple[Need, ...]:
        """What wrong sensors show gets the rows that are left."""
        tosses = len(world.domain.tosses)
        remedy = "Use fewer irrelevant attributes, or a system whose rules can ignore them." * (tosses > 1)
        rows = Need("rows, one for each perception", len(world.groups) * tosses, MOST_PERCEPTIONS, remedy)
        return rows, Need("actions", len(world.domain.actions), MOST_ACTIONS)

    def _discount_for(self, world: World) -> float:
        if self.gamma is not None:
            return self.gamma
        if world.is_judged_by_return:
            return table_discount(world, self.USUAL_DISCOUNT)
        far = round(_FARTHEST_SHARE ** (1 / _farthest(world)), 4)
        return min(max(far, _CAUTIOUS_DISCOUNT if world.slip and world.pits.any() else self.USUAL_DISCOUNT), 0.9999)

    def _trials_for(self, world: World, for_each_entry: int, least: int = 0) -> int:
        entries = min(perception_count(world), MOST_PERCEPTIONS) * len(world.domain.actions)
        most = _MOST_STEPS // (self.step_limit or self._limit_for(world))
        return max(min(max(for_each_entry * entries, least), most), self.USUAL_LENGTH)


@dataclass(frozen=True)
class QParameters(TabularParameters):
    USUAL_LENGTH, USUAL_DISCOUNT = 5000, 0.9
    PHASES = (
        ("trials", "exploration", "Some of its actions are drawn at random."),
        ("test_trials", "test", "It always takes the action of the highest value, and its steps are measured."),
    )

    epsilon: float = parameter(0.3, "ε", "Chance of a random action")
    beta: float | None = parameter(None, "α", "Learning rate of a value's first update; auto is 1", usual=1.0)
    decay: float | None = parameter(
        None,
        "",
        "After n updates the rate is beta / (1 + decay × n); auto is 0 if beta is set or an action has one payoff",
        usual=0.0,
    )
    least_beta: float = parameter(0.001, "", "Learning rate under which decay does not take it")

    def _sizes(self, world: World) -> dict[str, float]:
        is_random = bool(not world.is_deterministic or world.sensor_noise or world.reward_noise)
        averages = is_random or bool(world.aliases)
        # The further a value has to travel, the longer the rate must stay high.
        decay = float(f"{min(0.5 / _farthest(world), 0.1):.2g}") if averages and self.beta is None else 0.0
        trials = self._trials_for(world, 400 if averages else 20, _AVERAGING_TRIALS * is_random)
        return {"trials": trials, "gamma": self._discount_for(world), "decay": decay}


@dataclass(frozen=True)
class HqParameters(TabularParameters):
    USUAL_LENGTH, USUAL_DISCOUNT = 50_000, 0.98
    PHASES = (
        ("trials", "exploration", "Some of its subgoals and actions are drawn at random, fewer as it goes on."),
        ("test_trials", "test", "It no longer explores or learns, and its steps are measured."),
    )

    gamma: float | None = _discount(USUAL_DISCOUNT)
    agents: int = parameter(6, "M", "Agents, each of which hands over to the next at its subgoal", 1, MOST_AGENTS)
    trace: float = parameter(0.3, "λ", "Weight of what really followed, against the best value of the next step")
    beta: float = parameter(0.01, "αQ", "Learning rate of actions' values")
    subgoal_beta: float = parameter(0.01, "αHQ", "Learning rate of subgoals' values")
    epsilon: float = parameter(0.3, "", "Chance of an exploring action in the first trial; it falls to 0 in the last")
    subgoal_epsilon: float = parameter(0.5, "", "The same for a random subgoal")
    boltzmann: bool = parameter(False, "", "An exploring action is drawn by the values, and otherwise uniformly")
    temperature: float = parameter(1.0, "T", "Lead in value that makes such a draw e times as likely", 1e-6, 1e6)

    def _sizes(self, world: World) -> dict[str, float]:
        return {"trials": self._trials_for(world, 200), "gamma": self._discount_for(world)}
