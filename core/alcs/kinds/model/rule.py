"""A rule that says "here, this move brings that into view", and a situation that the agent has met."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from alcs.knowledge.packed import Packed
from alcs.world.domain import Pattern


class Effects(StrEnum):
    """What an effect says of the attributes that it does not name."""

    WHOLE = "whole"  # YACS: they stay as they were
    PARTIAL = "partial"  # MACS: nothing. It names one attribute, changed or not


@dataclass(frozen=True, slots=True)
class ModelRule(Packed):
    number: int
    condition: Pattern
    action: int
    effect: Pattern
    successes: int = 0  # with a whole effect, these two count only its latest uses
    failures: int = 0

    @property
    def actions(self) -> tuple[int]:
        return (self.action,)


class Tried(NamedTuple):
    """What came of an action in a situation."""

    action: int
    reward: float = 0.0
    ends: bool = False  # the trial


class Situation(NamedTuple):
    perception: Pattern
    tried: tuple[Tried, ...] = ()  # by action
