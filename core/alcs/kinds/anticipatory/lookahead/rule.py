"""The two sorts of rule. Both have a payoff and a quality, so that one table can list them."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Self, TypeAlias

from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.knowledge.packed import Packed
from alcs.world.domain import Pattern

_NAMES = AnticipatoryRule.__match_args__
_FIELDS = attrgetter(*_NAMES)


@dataclass(frozen=True, slots=True)
class ForecastRule(AnticipatoryRule):
    """It has one action and one effect. Its `reward` is learnt as in ACS2, but plays no part."""

    ending: float = 0.0  # the share of its moves that end the trial

    @classmethod
    def of(cls, rule: AnticipatoryRule, **changed: Any) -> Self:
        return cls(**dict(zip(_NAMES, _FIELDS(rule), strict=True)) | changed)

    @property
    def payoff(self) -> float:
        return self.immediate_reward


@dataclass(frozen=True, slots=True)
class StateValueRule(Packed):
    """If the agent sees this, so much discounted reward lies ahead."""

    number: int
    condition: Pattern
    payoff: float  # XCS's prediction
    quality: float = 1.0  # and its fitness
    error: float = 0.0
    set_size: float = 1.0
    experience: int = 0
    numerosity: int = 1
    t_ga: int = 0

    @property
    def actions(self) -> tuple[int, ...]:
        return ()


AnyRule: TypeAlias = ForecastRule | StateValueRule
