"""Parameters that describe themselves, so that the form, `--set`, the XML and the docs all derive from one place."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, NamedTuple, Self

from alcs.errors import InputError, pick
from alcs.knowledge.run import Value
from alcs.systems.sizes import table_limit
from alcs.world.optimum import longest_trial
from alcs.world.world import World

AUTO = "auto"
MAX_TRIAL_LIMIT = 100_000
MOST_ACTIONS = 8
DISCOUNT = "Discount of a reward for each step that it lies ahead"  # the meaning of gamma
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


@dataclass(frozen=True)
class Parameter:
    """The description of one field. A default of None follows the task, and is a whole number unless `usual` is not."""

    name: str
    default: Value | None
    symbol: str
    meaning: str
    low: float = 0
    high: float = 1
    choices: tuple[str, ...] = ()
    usual: float | None = None  # what None stands for in every maze without a heading, if that is one value

    @property
    def kind(self) -> type:
        return int if self.usual_default is None else type(self.usual_default)

    @property
    def purpose(self) -> str:
        """Its meaning, without what `auto` is in a maze."""
        return self.meaning.partition(";")[0] if self.default is None else self.meaning

    @property
    def usual_default(self) -> Value | None:
        return self.usual if self.default is None else self.default

    @property
    def range(self) -> str:
        if self.kind is bool:
            return f"true, false or {AUTO}" if self.default is None else "true or false"
        if self.choices:
            return " or ".join(self.choices)
        span = f"{int(self.low):,} to {int(self.high):,}" if self.kind is int else f"{self.low:g} to {self.high:g}"
        return span + (f", or {AUTO}" if self.default is None else "")

    def read(self, given: object) -> Value | None:
        """A checked value from one that was typed or passed."""
        text = AUTO if given is None else str(given).strip().casefold()
        if self.choices:
            return pick(f"value for {self.name}", text, self.choices)
        if self.kind is bool and text in _TRUTHS:
            return _TRUTHS[text]
        if self.default is None and text == AUTO:
            return None
        try:
            number = float(text)
        except ValueError:
            number = float("nan")
        if self.kind is bool or not self.low <= number <= self.high or (self.kind is int and number % 1):
            kind = {int: "a whole number from ", float: "a number from "}.get(self.kind, "")
            raise InputError(f"{self.name} must be {kind}{self.range}, not '{str(given)[:50]}'.")
        return int(number) if self.kind is int else number


def parameter(
    default: Value | None,
    symbol: str,
    meaning: str,
    low: float = 0,
    high: float = 1,
    *,
    choices: tuple[str, ...] = (),
    usual: float | None = None,
) -> Any:
    """A field of a `Parameters` class. `symbol` is the paper's, or empty; `meaning` is one line."""
    return field(default=default, metadata={"about": (symbol, meaning, low, high, choices, usual)})


def limit_parameter(published: int) -> Any:
    """The field for a system's own trial limit."""
    meaning = f"Steps after which a trial is cut; auto is {published}, or more if the task needs more"
    return parameter(None, "", meaning, 1, MAX_TRIAL_LIMIT)


class Need(NamedTuple):
    """What a task asks of a family, beside the family's capacity."""

    what: str
    asked: int
    most: int
    remedy: str = ""  # a sentence on what would work


@dataclass(frozen=True)
class Parameters:
    """The base of each system's parameters. Values are checked, and may be given as text."""

    LENGTH: ClassVar[str]  # the parameter that says how long the system learns; it is the first field
    USUAL_LENGTH: ClassVar[int]  # its value in a small maze, to offer where no maze has been analysed
    UNIT: ClassVar[str] = "trial"  # what that counts, as in the learner's `progress`
    CLOSING: ClassVar = ""  # the one for the length of a closing phase of learning, if there is such a phase
    PHASES: ClassVar[tuple[tuple[str, str, str], ...]] = ()  # of its protocol: the parameter, a name and a sentence
    EXPLORING_PHASES: ClassVar = 1  # how many of the first ones make up its exploration
    LIMIT: ClassVar[str]  # the one that cuts a trial
    PUBLISHED_LIMIT: ClassVar[int]

    def __post_init__(self) -> None:
        for each in self.described():
            object.__setattr__(self, each.name, each.read(getattr(self, each.name)))

    @classmethod
    def described(cls) -> tuple[Parameter, ...]:
        return tuple(Parameter(each.name, each.default, *each.metadata["about"]) for each in fields(cls))  # type: ignore[arg-type]

    @classmethod
    def read(cls, settings: Mapping[str, object]) -> dict[str, Value | None]:
        """The settings under their true names, each with a checked value."""
        described = {each.name: each for each in cls.described()}
        if settings and not described:
            raise InputError("This system has no parameters to set.")
        named = {pick("parameter", name.replace("-", "_"), described): value for name, value in settings.items()}
        return {name: described[name].read(value) for name, value in named.items()}

    @classmethod
    def of(cls, settings: Mapping[str, object]) -> Self:
        return cls(**cls.read(settings))

    @property
    def auto(self) -> tuple[str, ...]:
        """The names of those that are left to follow the task."""
        return tuple(each.name for each in fields(self) if getattr(self, each.name) is None)

    @property
    def remarks(self) -> tuple[str, ...]:
        """A sentence for each mechanism that is on, but can do nothing because another is off."""
        return ()

    @property
    def trial_limit(self) -> int:
        """Of parameters that are sized."""
        return int(getattr(self, self.LIMIT))

    def limit_in(self, world: World) -> int:
        """The steps at which its own measures cut a trial."""
        return self.trial_limit

    def check_slip(self, slip: float) -> None:
        """Refuse a slip that the system cannot deal with."""

    def check_room(self, world: World) -> None:
        for what, count, most, remedy in self._needs(world):
            if count > most:
                lack = f"The task needs {count:,} {what}, and this system has room for {most:,}."
                raise InputError(f"{lack} {remedy}".strip())

    def sized_for(self, world: World) -> Self:
        """These parameters with a number for each one that follows the task. A task that is too large is refused."""
        self.check_slip(world.slip)
        self.check_room(world)
        if not self.auto:
            return self
        usual = {each.name: each.usual for each in self.described() if each.usual is not None}
        sizes = usual | self._sizes(world) | ({self.LIMIT: self._limit_for(world)} if self.LIMIT in self.auto else {})
        return replace(self, **{name: sizes[name] for name in self.auto})

    def _needs(self, world: World) -> Iterable[Need]:
        return ()

    def _sizes(self, world: World) -> dict[str, float]:
        """What `auto` stands for, where that is neither the usual value nor the trial limit."""
        return {}

    def _limit_for(self, world: World) -> int:
        """Where the published limit would cut the optimal agent, a learner also gets room to stray."""
        if world.is_judged_by_return:
            return min(max(table_limit(world), self.PUBLISHED_LIMIT), MAX_TRIAL_LIMIT)
        needed = longest_trial(world)
        roomy = min(2 * needed, max(needed, world.score_limit), MAX_TRIAL_LIMIT)
        return self.PUBLISHED_LIMIT if needed <= self.PUBLISHED_LIMIT else roomy


def has_heading(world: World) -> bool:
    """Turns then make the ways longer, and each place is several states."""
    return len(set(world.places)) < len(world.states)


def spell(value: Value | None) -> str:
    """A value as `Parameter.read` takes it back."""
    return AUTO if value is None else str(value).lower()
