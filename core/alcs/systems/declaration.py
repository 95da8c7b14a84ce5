"""All that is known of a user's own system besides its code. Files hold it, so they open where the code is absent."""

import keyword
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from alcs.errors import InputError, pick
from alcs.knowledge.run import Value
from alcs.systems.parameters import MAX_TRIAL_LIMIT, Parameter, Parameters
from alcs.wording import listing
from alcs.world.noise import Noise

KINDS = "values", "payoff", "anticipatory", "automaton"
MAX_TRIALS = 10_000_000
MOST_PARAMETERS = 100
_LONGEST = {"title": 60, "summary": 300, "paper": 300, "meaning": 300}
# Experiments vary these like a parameter, or have a column of that name.
_RESERVED = {*Noise._fields, "moves", "senses", "preset", "system", "maze", "title", "file", "trials", "step_limit"}
_NUMBERS = "gamma", "population_limit", "max_nodes"  # diagnosis calculates with these
_TEXTS = "title", "summary", "paper", "package", "kind", "code"


def check_name(name: object) -> None:
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", name) or name == "all":
        raise InputError(
            f"A system cannot be named {name!r:.60}. A name has up to 40 small letters, digits, - or _, begins with a "
            "letter, and is not 'all'."
        )


def _check_text(what: str, text: object, whose: str = "Its") -> None:
    if not isinstance(text, str) or not text.isprintable() or len(text) > _LONGEST[what]:
        raise InputError(f"{whose} {what} must be one line of text with up to {_LONGEST[what]} characters.")


def _check_count(what: str, count: object, most: int) -> None:
    if type(count) is not int or not 1 <= count <= most:
        raise InputError(f"Its {what} must be a whole number from 1 to {most:,}, not {count!r:.50}.")


@dataclass(frozen=True)
class OwnParameter(Parameter):
    """Its bounds may be infinite."""

    def __post_init__(self) -> None:
        name, default = self.name, self.default
        if not (isinstance(name, str) and re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name)) or keyword.iskeyword(name):
            raise InputError(f"A parameter's name has up to 40 small letters, digits or _, so not {name!r:.60}.")
        if name in _RESERVED or hasattr(Parameters, name):
            raise InputError(f"A parameter cannot be named {name}, which alcsviz uses itself.")
        _check_text("meaning", self.meaning, f"For {name}, the")
        if type(default) not in (bool, int, float, str) or (name in _NUMBERS and type(default) not in (int, float)):
            others = ", True, False or one of its choices" * (name not in _NUMBERS)
            raise InputError(f"The default of {name} must be a number{others}, not {default!r:.50}.")
        if not all(isinstance(each, str) and re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,39}", each) for each in self.choices):
            raise InputError(f"Each choice of {name} must be one word in small letters.")
        if (self.choices or isinstance(default, str)) and default not in self.choices:
            raise InputError(f"The default of {name} must be among its choices, and {default!r:.50} is not.")
        if not all(type(each) in (int, float) and not math.isnan(each) for each in (self.low, self.high)):
            raise InputError(f"The bounds of {name} must be numbers.")
        if name == "gamma" and not 0 <= self.low <= self.high <= 1:
            raise InputError("gamma is taken for the discount, so its bounds must lie from 0 to 1.")
        self.read(default)

    @property
    def range(self) -> str:
        has_low, has_high = math.isfinite(self.low), math.isfinite(self.high)
        if self.kind not in (int, float) or (has_low and has_high):
            return super().range
        if has_low or has_high:
            return f"{self.low:,g} or more" if has_low else f"{self.high:,g} or less"
        return "any whole number" if self.kind is int else "any number"

    def read(self, given: object) -> Value | None:
        if self.kind not in (int, float) or math.isfinite(self.high - self.low):
            return super().read(given)
        try:
            if math.isfinite(float(value := super().read(given) or self.kind(0))):
                return value
        except InputError:
            pass
        bound = f" of {self.range}" * (not self.range.startswith("any"))
        raise InputError(
            f"{self.name} must be a {'whole ' * (self.kind is int)}number{bound}, not '{str(given)[:50]}'."
        )

    def as_record(self) -> dict[str, Any]:
        bounds = {name: bound for name in ("low", "high") if math.isfinite(bound := getattr(self, name))}
        choices = {"choices": list(self.choices)} if self.choices else {}
        return {"name": self.name, "default": self.default, "meaning": self.meaning, **bounds, **choices}

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> Self:
        bounds = record.get("low", -math.inf), record.get("high", math.inf)
        choices = tuple(record.get("choices", ()))
        return cls(record["name"], record["default"], "", record.get("meaning", ""), *bounds, choices)


@dataclass(frozen=True)
class Declaration:
    """It is checked as it is made, whether from a class or from a file."""

    name: str
    title: str
    summary: str
    paper: str
    package: str  # that installs it; empty for a script's
    kind: str
    code: str  # a hash, which tells one version of it from another
    trials: int  # by default, as is the next
    step_limit: int | None
    parameters: tuple[OwnParameter, ...]
    adopts: bool = False  # it can begin from rules. Only the code can tell, so files leave this out

    def __post_init__(self) -> None:
        check_name(self.name)
        for what in "title", "summary", "paper":
            _check_text(what, getattr(self, what))
        if not self.title.strip():
            raise InputError("Its title is empty.")
        if not re.fullmatch(r"[A-Za-z0-9._-]{0,100}", self.package) or not re.fullmatch(r"[0-9a-f]{12}", self.code):
            raise InputError("The name of its package, or the hash of its code, is damaged.")
        if pick("kind", str(self.kind), KINDS) != self.kind:
            raise InputError(f"Its kind must be {listing(KINDS, 'or')}.")
        _check_count("trials", self.trials, MAX_TRIALS)
        if self.step_limit is not None:
            _check_count("step_limit", self.step_limit, MAX_TRIAL_LIMIT)
        if not len({each.name for each in self.parameters}) == len(self.parameters) <= MOST_PARAMETERS:
            raise InputError(f"It may have up to {MOST_PARAMETERS} parameters, each with a name of its own.")

    def as_record(self) -> dict[str, Any]:
        """For JSON."""
        limit = {"step_limit": self.step_limit} if self.step_limit else {}
        texts = {name: text for name in _TEXTS if (text := getattr(self, name))}
        return {**texts, "trials": self.trials, **limit, "parameters": [each.as_record() for each in self.parameters]}

    @classmethod
    def of(cls, name: str, record: Any) -> Self:
        try:
            texts = {each: record.get(each, "") for each in _TEXTS}
            parameters = tuple(map(OwnParameter.of, record["parameters"]))
            return cls(
                name, **texts, trials=record["trials"], step_limit=record.get("step_limit"), parameters=parameters
            )
        except (InputError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
            cause = f" {error}" * isinstance(error, InputError)
            raise InputError(f"The description of the system {name!r:.60} is damaged.{cause}") from None


class OwnName(str):
    """The name of a user's own system. It carries the declaration, so whatever holds it can do without the code."""

    declaration: Declaration

    def __new__(cls, declaration: Declaration) -> Self:
        self = super().__new__(cls, declaration.name)
        self.declaration = declaration
        return self

    def __reduce__(self) -> tuple[type, tuple[Declaration]]:
        return OwnName, (self.declaration,)


def declaration_of(name: str | None) -> Declaration | None:
    """None for a built-in system."""
    return name.declaration if isinstance(name, OwnName) else None
