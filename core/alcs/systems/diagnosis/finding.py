"""What a diagnosis hands out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from alcs.knowledge.stages import Value
from alcs.world.world import StateName, listed_name


class Cause(StrEnum):
    NO_MEMORY = "no-memory"
    BROKEN_ASSUMPTION = "broken-assumption"
    UNDETECTED_ALIASING = "undetected-aliasing"
    SHORT_SEQUENCES = "short-sequences"
    WASTEFUL_SEQUENCES = "wasteful-sequences"
    UNBRIDGED_ALIASING = "unbridged-aliasing"
    UNCHANGING_VIEW = "unchanging-view"
    CUT_TRIALS = "cut-trials"
    FULL_POPULATION = "full-population"
    LITTLE_TRAINING = "little-training"
    FROZEN_LOOP = "frozen-loop"
    BETTER_EARLIER = "better-earlier"
    FAINT_REWARD = "faint-reward"
    HEEDS_COINS = "heeds-coins"
    SENSOR_NOISE = "sensor-noise"
    MISSING_RULES = "missing-rules"
    ALTERED = "altered"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Remedy:
    """The training that tries some advice, in the run's task and with its seed.

    With a `system` it is a new run, and with `at` the run is rewound. Otherwise it goes on: for `more`, or without
    that to its end.
    """

    label: str  # for a button
    system: str | None = None
    more: int | None = None
    settings: Mapping[str, Value] = field(default_factory=dict)  # over the defaults, or over the run's own
    at: int | None = None

    @property
    def finishes(self) -> bool:
        return self.system is None and self.more is None and self.at is None


@dataclass(frozen=True)
class Finding:
    cause: Cause
    title: str  # the cause in a few words
    evidence: str  # what was checked, in sentences
    cells: tuple[StateName, ...]  # the most telling first
    advice: str  # in sentences
    remedy: Remedy

    def __str__(self) -> str:
        return f"{self.title}. {self.evidence} {self.advice}"

    def as_json(self) -> dict[str, object]:
        remedy = {"system": self.remedy.system, "more": self.remedy.more, "settings": dict(self.remedy.settings)}
        remedy |= {} if self.remedy.at is None else {"at": self.remedy.at}
        words = {"title": self.title, "evidence": self.evidence, "advice": self.advice}
        return {"cause": self.cause.value, **words, "cells": [*map(listed_name, self.cells)], "remedy": remedy}
