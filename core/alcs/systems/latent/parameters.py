"""The parameters of YACS and MACS, and how their defaults follow the task."""

from dataclasses import dataclass
from typing import Any, ClassVar

from alcs.kinds.model.rule import Effects
from alcs.systems.latent.wandering import wandering
from alcs.systems.parameters import DISCOUNT, MOST_ACTIONS, Need, Parameters, limit_parameter, parameter
from alcs.systems.sizes import table_discount
from alcs.world.world import World

MAX_TRIALS, MAX_POPULATION, MAX_SITUATIONS = 10_000_000, 200_000, 4096
MAX_THETA = 60  # a trace has a bit for each use
_GAMMA = 0.9
_LEAST_SITUATIONS, _LEAST_POPULATION, _MOST_POPULATION = 500, 5000, 50_000


def _trials(usual: int) -> Any:
    return parameter(None, "", f"Trials that explore; auto is {usual:,}, or more if the task needs more", 1, MAX_TRIALS)


@dataclass(frozen=True)
class LatentParameters(Parameters):
    LENGTH, LIMIT, PUBLISHED_LIMIT = "trials", "step_limit", 100
    PHASES = (
        ("trials", "exploration", "It learns what its moves bring into view, and makes no use of the rewards."),
        ("test_trials", "test", "It follows its plan and learns nothing, and its steps are measured."),
    )
    EFFECTS: ClassVar[Effects]

    trials: int | None = _trials(0)
    test_trials: int = parameter(500, "", "Last trials, which follow the plan; they give the steps", 0, MAX_TRIALS)
    step_limit: int | None = limit_parameter(PUBLISHED_LIMIT)
    population_limit: int | None = parameter(None, "", "Most rules; once it has them, it adds none", 1, MAX_POPULATION)
    situation_limit: int | None = parameter(
        None, "", "Most situations that it keeps; it learns nothing in any further one", 1, MAX_SITUATIONS
    )
    beta: float = parameter(0.1, "β", "Learning rate of the estimates that say which attribute matters")
    gamma: float | None = parameter(
        None, "γ", f"{DISCOUNT}; auto is {_GAMMA} in a maze", 0.01, 0.999,
        usual=_GAMMA,
    )  # fmt: skip

    @property
    def evidence(self) -> int:
        """The uses by which a rule is judged."""
        raise NotImplementedError

    def _needs(self, world: World) -> tuple[Need, ...]:
        situations = Need("different situations", len(world.groups), MAX_SITUATIONS)
        return situations, Need("actions", len(world.domain.actions), MOST_ACTIONS)

    def _sizes(self, world: World) -> dict[str, float]:
        """Noise can show far more situations than it could ever test, so the room goes by those without any."""
        situations, domain = len(world.groups), world.domain
        each = len(domain.attributes) if self.EFFECTS is Effects.PARTIAL else 2  # rules for a situation and an action
        return {
            "population_limit": min(
                max(2 * each * situations * len(domain.actions), _LEAST_POPULATION), _MOST_POPULATION
            ),
            "situation_limit": min(max(2 * situations, _LEAST_SITUATIONS), MAX_SITUATIONS),
            "gamma": table_discount(world, _GAMMA) if world.is_judged_by_return else _GAMMA,
        }


@dataclass(frozen=True)
class YacsParameters(LatentParameters):
    USUAL_LENGTH, EFFECTS = 2000, Effects.WHOLE

    trials: int | None = _trials(USUAL_LENGTH)
    trace_length: int = parameter(5, "m", "Latest uses by which a rule is deleted, split or reliable", 2, MAX_THETA)

    @property
    def evidence(self) -> int:
        return self.trace_length

    def _limit_for(self, world: World) -> int:
        return wandering(world, super()._limit_for(world)).step_limit

    def _sizes(self, world: World) -> dict[str, float]:
        trials = wandering(world, super()._limit_for(world)).trials
        return super()._sizes(world) | {"trials": max(trials, self.USUAL_LENGTH)}


@dataclass(frozen=True)
class MacsParameters(LatentParameters):
    USUAL_LENGTH, EFFECTS = 500, Effects.PARTIAL

    trials: int | None = _trials(USUAL_LENGTH)
    theta: int = parameter(5, "θ", "Uses after which a rule is deleted, split or reliable", 1, MAX_THETA)
    generalisation: bool = parameter(True, "", "Reliable rules drop a test that makes no difference to their effect")
    active_exploration: bool = parameter(True, "", "It heads for the moves that it has tested least, not at random")

    @property
    def evidence(self) -> int:
        return self.theta

    def _sizes(self, world: World) -> dict[str, float]:
        """Where its model cannot become complete, more trials would only take longer."""
        pairs = len(world.groups) * len(world.domain.actions)
        can_complete = world.is_deterministic and not (world.aliases or world.has_noisy_perceptions)
        return super()._sizes(world) | {"trials": max(pairs * can_complete, self.USUAL_LENGTH)}
