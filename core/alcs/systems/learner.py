"""What a system must offer to be trained, and the row that registers it."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, Protocol

from numpy.typing import NDArray

from alcs.errors import InputError, pick
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Curve, Progress, Value
from alcs.systems.assumptions import Assumption
from alcs.systems.families import Family
from alcs.systems.fitting import Fit, fit_search
from alcs.systems.parameters import Parameters
from alcs.systems.suits import Suit
from alcs.wording import listing
from alcs.world.world import World

State = Mapping[str, NDArray[Any]]
_SHARED_MECHANISMS = {"genetics": "genetics", "subsumption": "subsumption"}  # of every system that has the parameter


class Memory(Enum):
    """What an agent has to tell look-alike cells apart."""

    NONE = auto()
    SEQUENCES = auto()  # of moves, made blindly
    CHAINS = auto()  # of rules, each of which hands over to the next
    REGISTER = auto()
    SUBGOALS = auto()  # perceptions that it waits for, in a fixed order
    HISTORY = auto()  # the last few perceptions and moves
    STATES = auto()


class Learner(Protocol):
    """One seed gives one result, however the calls to `advance` are spaced and whatever is read between them."""

    def __init__(self, world: World, parameters: Any, seed: int) -> None:
        """Load or compile every kernel too, so that `advance` is pure training time."""

    @property
    def progress(self) -> Progress: ...

    @property
    def environment_steps(self) -> int:
        """The moves that it has made in the world since its protocol began."""

    def advance(self, until: int) -> None:
        """Train for tens of milliseconds, so that callers can report, pause and stop, and never past `until`.

        That is counted as in `progress`, and lies beyond what is done but not beyond the total.
        """

    def knowledge(self) -> Knowledge: ...

    def measures(self) -> dict[str, float]:
        """At least `steps` and `success`, as soon as a trial has run; see `alcs.explain.measures`."""

    def curves(self) -> tuple[Curve, ...]:
        """At least `steps`, in a few hundred points at most."""

    def state(self) -> State:
        """Plain arrays from which `restore` carries on bit for bit."""

    def restore(self, state: State) -> None: ...

    def restart(self) -> None:
        """Begin the protocol and the curves anew, keeping all that was learnt.

        Called right after `restore`, on a learner whose parameters may differ from the saved one's as far as
        its system's `fit` allows.
        """

    def adopt(self, knowledge: Any) -> Sequence[str] | None:
        """Begin from a snapshot of its own kind and domain, which may be filtered, edited or from another task.

        It has been through the system's `fit`. Whatever `knowledge` then gives otherwise is told to the user.
        A learner that does not keep the rules in their order may return its own notices of that.
        """


@dataclass(frozen=True)
class System:
    name: str
    published_title: str
    summary: str  # one line for a newcomer
    paper: str  # authors and title
    parameters: type[Parameters]
    learner: str  # "module:Class", imported only to train because it loads Numba
    knowledge: type[Knowledge]
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # set-ups, by name
    additions: Mapping[str, str] = field(default_factory=dict)  # mechanisms that the paper lacks, by their parameter
    revision: int = 1  # raised with each correction that changes what a seed gives
    mechanisms: Mapping[str, str] = field(default_factory=dict)  # the paper's, by the parameter whose lowest is off
    fit: Fit = fit_search  # what becomes of its knowledge when parameters change
    memory: Callable[[Mapping[str, Any]], Memory] = lambda _: Memory.NONE  # given all its parameters
    learns_values: bool = True  # of perceptions and actions, as opposed to judging whole policies
    masters_memory: bool = True  # if not, it falls short in most small mazes that need its memory
    is_usual_for: Callable[[Any], bool] = lambda _: False  # it trains on from such knowledge, if that has no system
    settings_for: Callable[[Any], Mapping[str, Value]] = lambda _: {}  # that give room to another's knowledge
    takes: Callable[[Any], bool] = lambda _: True  # it can train on from this knowledge of its kind
    explores_less: bool = False  # as it goes on, so that its trials grow shorter whether it improves or not
    assumes: tuple[Assumption, ...] = ()
    suits: tuple[Suit, ...] = ()  # the tasks for which it is listed first
    family: Family = field(kw_only=True)

    @property
    def learns(self) -> bool:
        """If not, it is given the task's tables. Its `learner` is finished once made, and has no state."""
        return bool(self.parameters.LENGTH)

    @property
    def is_compiled(self) -> bool:
        return self.learns and self.family is not Family.OWN

    @cached_property
    def defaults(self) -> dict[str, Value | None]:
        return {each.name: each.default for each in self.parameters.described()}

    @property
    def title(self) -> str:
        """With the default parameters."""
        return self.title_for({})

    def memory_with(self, parameters: Mapping[str, object]) -> Memory:
        return self.memory({**self.defaults, **parameters})

    def title_for(self, parameters: Mapping[str, object]) -> str:
        return self.published_title + self.variant(parameters)

    def credit(self, parameters: Mapping[str, object]) -> str:
        """The paper, what we add to it, and what is turned off."""
        added, removed = self.added_in(parameters).removeprefix(" with "), self.removed_in(parameters)
        return self.paper + (added and f", to which we add {added}") + (removed and f", here{removed}")

    def variant(self, parameters: Mapping[str, object], besides: Container[str] = ()) -> str:
        """What follows the system's name, such as " with gradient, without genetics", or nothing."""
        return ",".join(filter(None, (self.added_in(parameters, besides), self.removed_in(parameters, besides))))

    def added_in(self, parameters: Mapping[str, object], besides: Container[str] = ()) -> str:
        """A parameter that follows the task counts as on if it is so in every maze."""
        usual = {each.name: each.usual_default for each in self.parameters.described()}
        values = usual | {name: value for name, value in parameters.items() if value is not None}
        added = [words for name, words in self.additions.items() if values[name] and name not in besides]
        return f" with {listing(added)}" if added else ""

    def removed_in(self, parameters: Mapping[str, object], besides: Container[str] = ()) -> str:
        off = (name for name, (low, _) in self._switches.items() if parameters.get(name) == low)
        removed = [self._switches[name][1] for name in off if name not in besides]
        return f" without {listing(removed, 'or')}" if removed else ""

    @cached_property
    def _switches(self) -> dict[str, tuple[float, str]]:
        """For each mechanism's parameter, the value that turns it off and its words."""
        lows = {each.name: each.low for each in self.parameters.described()}
        named = {**self.mechanisms, **_SHARED_MECHANISMS}
        return {name: (lows[name], words) for name, words in named.items() if name in lows}

    def preset(self, name: str | None) -> Mapping[str, Value]:
        """Its values. It also puts back each switch, so that a run which takes it up is that set-up's system."""
        if not name:
            return {}
        if not self.presets:
            raise InputError(f"{self.name} has no presets.")
        switches = (*self._switches, *self.additions, self.parameters.CLOSING)
        usual = {each: value for each in switches if (value := self.defaults.get(each)) is not None}
        return {**usual, **self.presets[pick(f"preset of {self.name}", name, self.presets)]}

    def configure(self, settings: Mapping[str, object], preset: str | None = None) -> Parameters:
        """The defaults, overridden by the preset and then by the settings."""
        return self.parameters.of({**self.preset(preset), **settings})

    def refusal_of(self, world: World, settings: Mapping[str, object] = {}, preset: str | None = None) -> str:
        """Why it cannot take the task, or nothing. Bad settings are an error."""
        parameters = self.configure(settings, preset)
        try:
            parameters.check_slip(world.slip)
            parameters.check_room(world)
        except InputError as error:
            return str(error)
        return ""
