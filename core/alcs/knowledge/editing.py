"""What can be changed by hand in a kind of knowledge. Values go in and out as people write them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto
from numbers import Real
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from alcs.errors import InputError, pick
from alcs.knowledge.deciding import Memory
from alcs.task.task import Task
from alcs.wording import counted
from alcs.world.domain import NOTHING, Pattern

if TYPE_CHECKING:
    from alcs.knowledge.kind import Knowledge

K = TypeVar("K", bound="Knowledge")

RANDOM = "random"  # in the place of an action
LONGEST_NAME = 40
LARGEST_FIGURE = 1e6


class Form(Enum):
    CONDITION = auto()
    EFFECT = auto()
    ACTIONS = auto()
    FIGURE = auto()
    SOURCE = auto()  # a state in which the agent can decide
    TARGET = auto()  # any state
    FLAGS = auto()
    RULE = auto()  # the number of another one, or 0 for none


class Part(NamedTuple):
    """Something of a rule that can be changed."""

    name: str
    title: str
    meaning: str
    form: Form
    value: Callable[[Any], Any]  # None for a rule that lacks this part
    put: Callable[[Any, Any], Any]  # gives the rule with this value, or refuses it
    low: float = 0  # a figure's range, or the number of actions
    high: float = 1
    noun: str = ""  # where its name will not do after "a new"


def figure_part(name: str, meaning: str, low: float, high: float, *also: str) -> Part:
    """`also` names the fields that must follow it."""

    def put(rule: Any, value: object) -> Any:
        if isinstance(value, bool) or not isinstance(value, Real) or not low <= float(value) <= high:
            raise InputError(f"The {name} must be a number from {low:,.10g} to {high:,.10g}, not {str(value)[:40]}.")
        return replace(rule, **dict.fromkeys((name, *also), float(value)))

    return Part(name, name.capitalize(), meaning, Form.FIGURE, lambda rule: getattr(rule, name), put, low, high)


def gives_effect(values: Mapping[str, object]) -> bool:
    return "effect" in map(str.casefold, values)


def _words(value: object) -> list[str]:
    """From a list, or from text with spaces or commas."""
    items = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [word for item in items for word in str(item).replace(",", " ").split()]


class Editing(Generic[K]):
    """As it stands, it serves any kind: a rule's condition can be changed. A kind's subclass offers the rest."""

    IS_ORDERED: ClassVar[bool] = False  # the order of its rules is their priority
    HAS_OWN_STATES: ClassVar[bool] = False  # they can be added and deleted

    def __init__(self, knowledge: K, task: Task) -> None:
        self.knowledge, self.task, self.domain = knowledge, task, knowledge.domain

    # Rules

    @property
    def parts(self) -> tuple[Part, ...]:
        return (self._condition_part,)

    def rule(self, number: object) -> Any:
        """On or off."""
        for rule in *self.knowledge.rules, *self.knowledge.off:
            if rule.number == number:
                return rule
        raise InputError(f"There is no {self.knowledge.NOUN} {number!r:.40}.")

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> Any:
        """`here` is the state of the task that it is made for."""
        raise InputError(f"No {self.knowledge.NOUN} can be added to this kind of agent.")

    def changed(self, rule: Any, values: Mapping[str, object]) -> Any:
        parts = {each.name: each for each in self.parts}
        for name, value in values.items():
            rule = parts[pick(f"part of this {self.knowledge.NOUN}", name, parts)].put(rule, value)
        return rule

    def holding(self, rules: Iterable[Any], off: Iterable[Any]) -> K:
        return replace(self.knowledge, rules=tuple(rules), off=tuple(sorted(off, key=lambda rule: rule.number)))

    def rivals(self, rule: Any) -> list[Any]:
        """Where rules are ordered, those among which this one has its place, itself included."""
        raise InputError(f"These {self.knowledge.NOUN}s decide by their strength and not by their order. Change that.")

    def choices(self, attribute: int) -> list[int]:
        """The sets of values that its systems ask for, of those that the task has."""
        values = self.domain.split(self.task.notation.values)[attribute]
        return [1 << at for at in range(values.bit_length()) if values >> at & 1]

    def _read_pattern(self, value: object, unsaid: Pattern) -> Pattern:
        if not isinstance(value, Mapping):
            first = self.domain.attributes[0]
            example = f"{{{first.name!r}: {first.values[0]!r}}}"
            raise InputError(f"Give what the agent sees as a dict, such as {example}, and not as {str(value)[:40]}.")
        spelt = {each.word.casefold(): each.name for each in self.domain.attributes}
        named = {spelt.get(str(name).casefold(), str(name)): _words(values) for name, values in value.items()}
        return self.domain.pattern(named, unsaid)

    def _read_condition(self, value: object) -> Pattern:
        return self._read_pattern(value, self.domain.anything)

    @property
    def _noun(self) -> str:
        return "neighbour" if self.domain.is_spatial else "attribute"

    def _read_effect(self, value: object) -> Pattern:
        effect = self._read_pattern(value, NOTHING)
        if any(values.bit_count() > 1 for values in self.domain.split(effect)):
            raise InputError(f"An effect gives one value for each {self._noun} that changes.")
        return effect

    @property
    def _condition_part(self) -> Part:
        return Part(
            "condition",
            "If it sees",
            f"What the agent must see for the {self.knowledge.NOUN} to apply.",
            Form.CONDITION,
            lambda rule: self.domain.named(rule.condition, self.domain.anything),
            lambda rule, value: replace(rule, condition=self._read_condition(value)),
        )

    def _action_part(self, least: int, most: int, put: Callable[[Any, tuple[int, ...]], Any]) -> Part:
        """No action stands for one that is drawn at random."""
        actions = self.domain.actions
        known = [*(each.name for each in actions), *[RANDOM] * (not least)]
        spelt = {each.word.casefold(): each.name for each in actions}

        def read(rule: Any, value: object) -> Any:
            names = [pick("action", spelt.get(word.casefold(), word), known) for word in _words(value)]
            if not 1 <= len(names) <= most or (RANDOM in names and len(names) > 1):
                allowed = f"{'from 1 to ' * (most > 1)}{counted(most, 'action')}"
                raise InputError(f"This {self.knowledge.NOUN} takes {allowed}, not {len(names)}.")
            return put(rule, tuple(self.domain.action(name) for name in names if name != RANDOM))

        def names(rule: Any) -> list[str]:
            return [actions[each].name for each in rule.actions] or [RANDOM]

        title = "Action" if self.domain.HAS_TURNS else "Move"
        return Part("action", title, "What the agent does.", Form.ACTIONS, names, read, least, most)

    def _first_action(self, here: int | None) -> int:
        """One that is not in vain there."""
        seen = 0 if here is None else self.task.world.perception(here)
        return next((number for number, each in enumerate(self.domain.actions) if not seen & each.blocked_by), 0)

    def _first_condition(self, here: int | None) -> Pattern:
        return self.domain.anything if here is None else self.task.world.perception(here) | self.domain.coins

    # States

    @property
    def states(self) -> dict[Memory, str]:
        """Each with the text that stands for it, whatever name it is given."""
        return {}

    def state(self, text: object) -> Memory:
        if not self.states:
            raise InputError("This agent has no memory, and so no states.")
        known = {own: memory for memory, own in self.states.items()}
        known |= {name: memory for memory, name in self.knowledge.names}
        return known[text if isinstance(text, str) and text in known else pick("state", str(text), known)]

    def named(self, memory: Memory, name: str) -> K:
        """An empty name takes the state's away."""
        name, names = " ".join(name.split()), dict(self.knowledge.names)
        names.pop(memory, None)
        if len(name) > LONGEST_NAME:
            raise InputError(f"A state's name has up to {LONGEST_NAME} characters, and this one has {len(name):,}.")
        if not name.isprintable():
            raise InputError("A state's name cannot hold control characters.")
        if name.casefold() in map(str.casefold, names.values()):
            raise InputError(f"Another state is called “{name}”.")
        if name and name != self.states[memory]:
            if name.isdigit() or name.casefold() in map(str.casefold, self.states.values()):
                raise InputError(f"A state cannot be called “{name}”, which would be taken for one without a name.")
            names[memory] = name
        return replace(self.knowledge, names=tuple((each, names[each]) for each in self.states if each in names))

    def with_state(self) -> tuple[K, Memory]:
        raise InputError("States can be added only to an automaton.")

    def without_state(self, memory: Memory) -> K:
        raise InputError("States can be deleted only from an automaton.")
