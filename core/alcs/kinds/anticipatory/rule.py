"""A rule that says "here, these moves change the view like this"."""

from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from alcs.knowledge.packed import Packed
from alcs.world.domain import NOTHING, Domain, Pattern, change

_OCCURRENCES = attrgetter("occurrences")


class Effect(NamedTuple):
    changes: Pattern
    occurrences: int = 1  # grows only in BEACS's enhanced rules


class Chance(NamedTuple):
    """One entry of a PEPACS distribution: how likely an attribute is to have this value next, changed or not."""

    attribute: int
    value: int  # by its place in the attribute's values
    probability: float

    def pattern(self, domain: Domain) -> Pattern:
        return 1 << domain.shifts[self.attribute] + self.value


class Fallback(StrEnum):
    """What decides when no matching rule anticipates change."""

    RANDOM = "random"  # ACS2, BACS, PEPACS
    FITTEST = "fittest"  # BEACS
    FIRST = "first"  # ACS, where all such rules tie at 0
    BY_REWARD = "by-reward"  # none is needed: whatever it anticipates, the rule with the highest reward decides


@dataclass(frozen=True, slots=True)
class AnticipatoryRule(Packed):
    number: int
    condition: Pattern
    actions: tuple[int, ...]  # several in a behavioural sequence
    effects: tuple[Effect, ...]  # several in BEACS's enhanced rules, oldest first
    chances: tuple[Chance, ...] = ()  # PEPACS; the one effect is silent on the attributes named here
    quality: float = 0.5
    reward: float = 0.5  # unless it decides alone, counted from the task's lowest payoff, which in a maze is 0
    immediate_reward: float = 0.0
    reward_a: float = 0.0  # BEACS's two estimators
    reward_b: float = 0.0
    mark: Pattern = NOTHING
    experience: int = 1
    numerosity: int = 1
    t_alp: int = 0
    t_ga: int = 0
    t_bseq: int = 0
    t_av: float = 0.0
    enhanceable: bool = False
    aliased_state: Pattern = NOTHING  # BEACS: the perception in which an enhanced rule was merged
    pai_state: Pattern = NOTHING  # BEACS: the perception that a sequence was built to bridge

    @property
    def fitness(self) -> float:
        return self.quality * self.reward

    @property
    def is_sequence(self) -> bool:
        return len(self.actions) > 1

    @property
    def is_enhanced(self) -> bool:
        return len(self.effects) > 1 or bool(self.chances)

    @property
    def main_effect(self) -> Pattern:
        """The most counted effect; the oldest of those that tie."""
        effects = self.effects
        return (effects[0] if len(effects) == 1 else max(effects, key=_OCCURRENCES)).changes

    @property
    def anticipates_change(self) -> bool:
        return bool(self.chances or self.main_effect)

    @property
    def shares(self) -> list[tuple[Pattern, float]]:
        """The effects with their probabilities, the likeliest first."""
        total = sum(effect.occurrences for effect in self.effects)
        return [(changes, count / total) for changes, count in sorted(self.effects, key=lambda each: -each.occurrences)]

    def anticipates(self, domain: Domain, before: Pattern, after: Pattern) -> bool:
        changed = change(before, after)
        if self.chances:
            allowed = sum({chance.pattern(domain) for chance in self.chances})
            enhanced = domain.places(allowed)
            if after & enhanced & ~allowed:
                return False
            changed &= ~enhanced
        return any(effect.changes == changed for effect in self.effects)

    def forecast(self, domain: Domain, before: Pattern) -> list[dict[int, float]]:
        """For each attribute, the probability of each value that the rule expects next, by the value's place."""
        total = sum(effect.occurrences for effect in self.effects)
        forecast: list[dict[int, float]] = [{} for _ in domain.attributes]
        for changes, count in self.effects:
            for odds, values in zip(forecast, domain.split(domain.after(before, changes)), strict=True):
                odds[values.bit_length() - 1] = odds.get(values.bit_length() - 1, 0.0) + count / total
        for attribute in {chance.attribute for chance in self.chances}:
            forecast[attribute] = {value: p for at, value, p in self.chances if at == attribute}
        return forecast
