"""What users write a system of their own against. docs/how-to/add-your-own-system.md is the guide."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple, NoReturn
from zlib import crc32

Seen = Mapping[str, Any]  # by attribute, a value or several
VALUES = "_alcsviz_values"  # the attribute in which an object is given its parameters


class Perception(dict[str, Any]):
    """The value of each attribute. It cannot be changed, so it can be a key of a dict."""

    is_whole = True  # false of a rule's condition that leaves an attribute open, or accepts several of its values

    @cached_property
    def _hash(self) -> int:
        return crc32(repr(sorted(self.items())).encode())  # Python's hash of text differs from process to process

    def __hash__(self) -> int:  # type: ignore[override]
        return self._hash

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]], dict[str, bool]]:
        return Perception, (dict(self),), {"is_whole": self.is_whole}

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A perception cannot be changed. dict(perception) is a copy that can.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


class ValueRule(NamedTuple):
    """An entry of a table. Of the rules that match, the one with the highest value decides."""

    condition: Seen
    action: str
    value: float


class PayoffRule(NamedTuple):
    """The rules that match vote, and the action with the highest mean prediction, weighted by fitness, wins."""

    condition: Seen
    action: str
    prediction: float
    error: float
    fitness: float
    experience: int | None = None  # by default, how often the action was taken where the condition held
    numerosity: int = 1


class AnticipatoryRule(NamedTuple):
    """Of the rules that match, the one with the highest reward decides. `effect` is what it expects to see next."""

    condition: Seen
    action: str
    effect: Seen
    quality: float
    reward: float
    experience: int | None = None
    numerosity: int = 1


class Edge(NamedTuple):
    """The first edge from the agent's state that matches decides. It begins in the state that the first edge leaves."""

    source: str
    condition: Seen
    action: str | None  # None for one drawn at random
    target: str


class Declared:
    """A parameter in the body of a class. An object that reads it keeps the value, and so may change its own."""

    def __init__(self, record: dict[str, Any]) -> None:
        self.record = record

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, system: object, owner: type | None = None) -> Any:
        if system is None:
            return self
        own = vars(system)
        return own.setdefault(self._name, own.get(VALUES, {}).get(self._name, self.record["default"]))


def parameter(
    default: bool | float | str,
    meaning: str = "",
    low: float = -math.inf,
    high: float = math.inf,
    *,
    choices: Sequence[str] = (),
) -> Any:
    """A parameter of an `OwnSystem`, for the window's form, `--set` and `--vary`. The default gives its type."""
    return Declared({"default": default, "meaning": meaning, "low": low, "high": high, "choices": choices})


class OwnSystem:
    """A learning system in plain Python. A subclass needs `act` and `knowledge`, and its docstring is its summary."""

    title: ClassVar[str] = ""  # by default the name of the class
    paper: ClassVar[str] = ""
    kind: ClassVar[str] = "values"  # of its knowledge; or "payoff", "anticipatory" or "automaton"
    trials: int = 2000
    step_limit: int | None = None  # None follows the task

    # These are set before `start`.
    actions: tuple[str, ...]
    attributes: Mapping[str, tuple[str, ...]]  # each with the values that it can show
    random: Random  # seeded by the run

    def start(self) -> None:
        """Set up an agent that knows nothing."""

    def begin_trial(self) -> None:
        """Forget whatever belongs to one trial only."""

    def act(self, perception: Perception) -> str:
        """Choose one of `actions`."""
        raise NotImplementedError

    def learn(self, perception: Perception, action: str, reward: float, following: Perception, ended: bool) -> None:
        """Learn from one step. `ended` is not true of a trial that is only cut at the step limit."""

    def end_trial(self) -> None:
        """The trial has ended, or was cut."""

    def knowledge(self) -> Iterable[ValueRule | PayoffRule | AnticipatoryRule | Edge]:
        """What it has learnt so far, as rules of its kind. It may be asked after any trial, so it changes nothing."""
        raise NotImplementedError

    def adopt(self, rules: Sequence[Any]) -> None:
        """Take these rules over, right after `start`. With this, it can train on from an edited or a moved agent."""
        raise NotImplementedError
