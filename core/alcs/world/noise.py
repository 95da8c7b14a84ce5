"""The kinds of noise that can be added to any task: those of the BEACS paper's introduction, but for aliasing."""

from collections.abc import Mapping
from math import isfinite
from numbers import Real
from typing import NamedTuple

from alcs.errors import InputError
from alcs.wording import counted

MOST_IRRELEVANT = 8
MOST_REWARD_NOISE = 10


class Noise(NamedTuple):
    """The fields' names are those of the options, the JSON keys and the keywords."""

    slip: float = 0.0  # the probability that an action is replaced by one drawn from them all
    sensor_noise: float = 0.0  # that an attribute shows another of its values, anew at every step
    irrelevant: int = 0  # further attributes, each a fair coin at every step
    reward_noise: float = 0.0  # the standard deviation of the reward for succeeding, as a share of it

    def checked(self) -> "Noise":
        """With a plain number of the right type in each field."""
        for name, value in self._asdict().items():
            kind = KINDS[name]
            is_number = isinstance(value, Real) and isfinite(value)
            if not is_number or not 0 <= value <= kind.most or (kind.is_count and value % 1):
                raise InputError(f"{kind.subject} {kind.range}, not {repr(value)[:50]}.")
        return Noise(float(self.slip), float(self.sensor_noise), int(self.irrelevant), float(self.reward_noise))

    def overridden(self, given: Mapping[str, float | None]) -> "Noise":
        """With those that are not None."""
        return self._replace(**{name: value for name, value in given.items() if value is not None})  # type: ignore[arg-type]

    @property
    def added(self) -> dict[str, float]:
        """The kinds that it has."""
        return {name: value for name, value in self._asdict().items() if value}

    @property
    def words(self) -> tuple[str, ...]:
        """For instance "slip 0.25" and "2 irrelevant attributes"."""
        return tuple(KINDS[name].words(value) for name, value in self.added.items())

    def changes_from(self, other: "Noise") -> tuple[str, ...]:
        """The kinds in which it differs, for instance "sensor noise 0.1" and "no slip"."""
        changed = ((KINDS[name], own) for name, own, old in zip(self._fields, self, other, strict=True) if own != old)
        return tuple(kind.words(value) if value else f"no {kind.title.lower()}" for kind, value in changed)


def given_noise(*values: float | None) -> dict[str, float | None]:
    """In the order of `Noise`, with None for what the user has not said."""
    return dict(zip(Noise._fields, values, strict=True))


class NoiseKind(NamedTuple):
    title: str
    subject: str  # what begins a complaint
    most: float
    meaning: str
    is_count: bool = False

    @property
    def range(self) -> str:
        return f"{'a whole number' if self.is_count else 'a probability' if self.most == 1 else 'a number'} " + (
            f"from 0 to {self.most}"
        )

    def words(self, value: float) -> str:
        return counted(int(value), self.title.lower()[:-1]) if self.is_count else f"{self.title.lower()} {value:g}"


KINDS = {
    "slip": NoiseKind("Slip", "The slip is", 1, "The probability that an action is replaced by a random one."),
    "sensor_noise": NoiseKind(
        "Sensor noise",
        "The sensor noise is",
        1,
        "The probability that an attribute shows another of its values, anew at every step.",
    ),
    "irrelevant": NoiseKind(
        "Irrelevant attributes",
        "The number of irrelevant attributes is",
        MOST_IRRELEVANT,
        "Further attributes, each a fair coin that is tossed at every step.",
        is_count=True,
    ),
    "reward_noise": NoiseKind(
        "Reward noise",
        "The reward noise is",
        MOST_REWARD_NOISE,
        "The standard deviation of the reward at food or at the goal, as a share of that reward.",
    ),
}
NO_NOISE = Noise()
