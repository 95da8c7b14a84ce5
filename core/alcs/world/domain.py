"""What an agent senses and does in a task, and the words for it.

A *pattern* is a set of values for each attribute, as one number with a bit for each value, the first attribute lowest.
In a *perception* every set has one value. In a *condition* the sets hold the values accepted, and a full set is the
papers' `#`. In an *effect* a value says "changes to this", and an empty set "stays as it was". In a *mark* the sets
hold the values seen when the rule was wrong. An *action* is its place in `Domain.actions`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, groupby
from typing import Any, ClassVar, TypeAlias

from alcs.errors import InputError, pick
from alcs.wording import listing, short_listing
from alcs.world.terms import Terms

Pattern: TypeAlias = int
Offset: TypeAlias = tuple[int, int]  # rows down and columns to the right

NOTHING: Pattern = 0
MAX_VALUES = 63  # of all attributes together, so that a pattern fits a machine word
COIN = "heads", "tails"  # the values of an irrelevant attribute


def matches(condition: Pattern, other: Pattern) -> bool:
    """Whether a condition accepts a perception, or all that another condition does."""
    return other & ~condition == 0


def change(before: Pattern, after: Pattern) -> Pattern:
    """The effect that is correct when one perception is followed by another."""
    return after & ~before


def _index(what: str, name: str, names: Sequence[str]) -> int:
    """A name that is spelt exactly is taken as it is, even if another differs from it only in letter case."""
    return names.index(name if name in names else pick(what, name, names))


@dataclass(frozen=True)
class Attribute:
    """A set of its values is a number with a bit for each, the first one lowest."""

    name: str
    values: tuple[str, ...]
    word: str = ""  # in a sentence; by default its name
    sorts: tuple[int, ...] | None = None  # the sets of values that an automaton tells apart; by default each one
    offset: Offset | None = None  # where it lies, if it is a neighbour

    def __post_init__(self) -> None:
        object.__setattr__(self, "word", self.word or self.name)

    @property
    def categories(self) -> tuple[int, ...]:
        return tuple(1 << at for at in range(len(self.values))) if self.sorts is None else self.sorts

    @property
    def every(self) -> int:
        return (1 << len(self.values)) - 1

    @property
    def range_words(self) -> str:
        """All its values in short: "0 to 4", or "low or high"."""
        is_counting = len(self.values) > 2 and self.values == tuple(map(str, range(len(self.values))))
        return f"0 to {self.values[-1]}" if is_counting else short_listing(self.values, "or", 12)

    def names(self, values: int) -> list[str]:
        return [name for at, name in enumerate(self.values) if values >> at & 1]

    def values_named(self, names: Iterable[str]) -> int:
        return sum({1 << _index(f"value of {self.name}", name, self.values) for name in names})


@dataclass(frozen=True)
class Action:
    name: str
    word: str = ""  # in a sentence; by default its name
    arrow: str = ""  # where there is little room; by default its name
    offset: Offset | None = None  # where it leads, if it is a step on a grid
    blocked_by: Pattern = NOTHING  # the values whose sight shows that it would be in vain
    verb: str = "move"  # what stands before the word
    doing: str = ""  # the verb with -ing, if its spelling changes otherwise than by losing an e

    def __post_init__(self) -> None:
        object.__setattr__(self, "word", self.word or self.name)
        object.__setattr__(self, "arrow", self.arrow or self.name)


@dataclass(frozen=True)
class Domain:
    attributes: tuple[Attribute, ...]
    actions: tuple[Action, ...]
    token_order: tuple[str, ...] = ()  # the attributes' and actions' names, if a genetic code lists them otherwise
    terms: Terms = Terms()  # noqa: RUF009 (a tuple)
    irrelevant: int = 0  # so many of the last attributes are coins, which say nothing of the state

    HAS_TURNS: ClassVar[bool] = False  # if so, a move is never named without its verb

    def __post_init__(self) -> None:
        if (count := sum(len(each.values) for each in self.attributes)) > MAX_VALUES:
            raise InputError(f"The attributes have {count:,} values in all, and the limit is {MAX_VALUES}.")

    def __hash__(self) -> int:
        return hash((self.anything, len(self.actions)))  # quick, since caches ask for it with every rule

    @cached_property
    def shifts(self) -> tuple[int, ...]:
        """Where in a pattern each attribute's bits begin."""
        return tuple(accumulate((len(each.values) for each in self.attributes[:-1]), initial=0))

    @cached_property
    def fields(self) -> tuple[Pattern, ...]:
        """For each attribute, the pattern with all its values and no other's."""
        return tuple(each.every << shift for each, shift in zip(self.attributes, self.shifts, strict=True))

    @cached_property
    def anything(self) -> Pattern:
        return sum(self.fields)

    @property
    def relevant(self) -> tuple[Attribute, ...]:
        """The attributes without the coins."""
        return self.attributes[: len(self.attributes) - self.irrelevant]

    @cached_property
    def coins(self) -> Pattern:
        """Both values of every irrelevant attribute."""
        return sum(self.fields[len(self.relevant) :])

    @cached_property
    def tosses(self) -> tuple[Pattern, ...]:
        """Each way in which the coins can fall, all heads first. Without coins there is one, which is NOTHING."""
        tosses = [NOTHING]
        for shift in self.shifts[len(self.relevant) :]:
            tosses = [each | 1 << shift + side for each in tosses for side in range(len(COIN))]
        return tuple(tosses)

    def with_coins(self, count: int) -> "Domain":
        return replace(self, attributes=(*self.relevant, *coins(count)), irrelevant=count)

    @property
    def is_spatial(self) -> bool:
        """Whether the relevant attributes are neighbours, so that a pattern can be drawn around the agent."""
        return all(each.offset for each in self.relevant)

    def split(self, pattern: Pattern) -> list[int]:
        """Each attribute's set of values."""
        return [(pattern & field) >> shift for field, shift in zip(self.fields, self.shifts, strict=True)]

    def join(self, sets: Iterable[int]) -> Pattern:
        return sum(int(values) << shift for values, shift in zip(sets, self.shifts, strict=True))

    def places(self, pattern: Pattern) -> Pattern:
        """All the values of the attributes for which the pattern has any."""
        return sum(field for field in self.fields if pattern & field)

    def after(self, pattern: Pattern, effect: Pattern) -> Pattern:
        """A perception or a condition with an effect laid over it."""
        return pattern & ~self.places(effect) | effect

    def specificity(self, condition: Pattern) -> int:
        """How many attributes a condition asks about."""
        return sum(condition & field != field for field in self.fields)

    def named(self, pattern: Pattern, unsaid: Pattern = NOTHING) -> dict[str, list[str]]:
        """The values by attribute, without the attributes for which the pattern has just what `unsaid` has."""
        sets = zip(self.attributes, self.split(pattern), self.split(unsaid), strict=True)
        return {each.name: each.names(values) for each, values, usual in sets if values != usual}

    def pattern(self, named: Mapping[str, Iterable[str]], unsaid: Pattern = NOTHING) -> Pattern:
        """The reverse of `named`."""
        sets, names = self.split(unsaid), [each.name for each in self.attributes]
        for name, values in named.items():
            at = _index("attribute", name, names)
            sets[at] = self.attributes[at].values_named(values)
        return self.join(sets)

    def action(self, name: str) -> int:
        return _index("action", name, [each.name for each in self.actions])

    def shares_actions(self, other: "Domain") -> bool:
        """If not, as between a heading and compass moves, no rule passes from one to the other."""
        return not {each.name for each in self.actions}.isdisjoint(each.name for each in other.actions)

    def listed(self, pattern: Pattern, unsaid: Pattern = NOTHING) -> str:
        """For instance "N:wall E:path/food"."""
        return " ".join(f"{name}:{'/'.join(values)}" for name, values in self.named(pattern, unsaid).items())

    def spell(self, condition: Pattern) -> str:
        """In short, for other programs."""
        return self.listed(condition, self.anything)

    def value_words(self, attribute: int, values: int) -> str:
        """For instance "R, G or Y", "0 to 2 or 5" or "other than aboard"."""
        own = self.attributes[attribute]
        if all(name.isdecimal() for name in own.values):
            return listing(_spans(sorted(own.names(values), key=int)), "or") or "nothing"
        if len(own.values) > 3 and (own.every & ~values).bit_count() == 1:
            return f"other than {own.names(own.every & ~values)[0]}"
        return listing(own.names(values), "or") or "nothing"

    def place_words(self, attribute: int, values: str) -> str:
        """Words for values, as said of one attribute."""
        word = self.attributes[attribute].word
        return f"{word} {values}" if attribute < len(self.relevant) else f"{values} on {word}"

    def condition_words(self, condition: Pattern) -> str:
        """What follows "it sees". It serves for a perception too."""
        return self._words(condition, self.anything) or "anything"

    def effect_words(self, effect: Pattern) -> str:
        """What follows "it expects". What it leaves out stays as it was."""
        return self._words(effect, NOTHING) or "no change"

    def _words(self, pattern: Pattern, unsaid: Pattern) -> str:
        sets = enumerate(zip(self.split(pattern), self.split(unsaid), strict=True))
        return listing(self.place_words(at, self.value_words(at, own)) for at, (own, usual) in sets if own != usual)

    def sequence_words(self, actions: Sequence[int]) -> str:
        """Standing alone, as short as is clear: "north, then east", "at random" or "turn left, then move forward"."""
        return self.order_words(actions).removeprefix("" if self.HAS_TURNS else "move ")

    def doing_words(self, action: int) -> str:
        """For instance "moving north" or "turning left"."""
        each = self.actions[action]
        return f"{each.doing or each.verb.removesuffix('e') + 'ing'} {each.word}"

    def order_words(self, actions: Sequence[int]) -> str:
        """For instance "move north, then east", "turn left, then move forward" or "move at random"."""
        return self._with_verbs(actions, "")

    def acting_words(self, actions: Sequence[int]) -> str:
        """The same after "it": "moves north, then east"."""
        return self._with_verbs(actions, "s")

    def _with_verbs(self, actions: Sequence[int], ending: str) -> str:
        taken = [self.actions[action] for action in actions]
        said = (
            each.word if at and each.verb == taken[at - 1].verb else f"{each.verb}{ending} {each.word}"
            for at, each in enumerate(taken)
        )
        return ", then ".join(said) or f"{'act' if self.HAS_TURNS else 'move'}{ending} at random"

    def cell_words(self, state: Any) -> str:
        """Where a state lies, from its name: "(1,2)"."""
        return f"({state})"

    def facing_words(self, state: Any) -> str:
        """For instance "east"; empty for an agent without a heading."""
        return ""

    def state_words(self, state: Any) -> str:
        """For running text: "(1,2)" or "(1,2) facing east"."""
        return " facing ".join(filter(None, (self.cell_words(state), self.facing_words(state))))

    def states_words(self, states: Iterable[Any], most: int = 8) -> str:
        return short_listing(list(map(self.state_words, states)), most=most)

    def action_names(self, actions: Sequence[int], between: str = " ") -> str:
        """As files hold them."""
        return between.join(self.actions[action].name for action in actions) or "random"

    def arrows(self, actions: Sequence[int]) -> str:
        arrows = [self.actions[action].arrow for action in actions]
        return (" " * any(each[1:] for each in arrows)).join(arrows) or "?"

    @property
    def senses_words(self) -> str:
        """What follows "it sees only"."""
        return listing(f"the {each.word}" for each in self.relevant)

    @property
    def moves_words(self) -> str:
        """What follows "at each step it"."""
        by_verb = groupby(self.actions, lambda each: each.verb)
        return listing((f"{verb}s {listing((each.word for each in own), 'or')}" for verb, own in by_verb), "or")


def _spans(numerals: Sequence[str]) -> Iterable[str]:
    """Three or more that follow each other become one."""
    for _, run in groupby(enumerate(numerals), lambda each: int(each[1]) - each[0]):
        names = [name for _, name in run]
        yield from [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names


def coins(count: int) -> tuple[Attribute, ...]:
    return tuple(Attribute(f"coin{number}", COIN, f"coin {number}") for number in range(1, count + 1))


class Passage:
    """How rules pass from one domain to another: by the names of attributes, values and actions.

    It is refused if they have no action in common.
    """

    def __init__(self, source: Domain, target: Domain) -> None:
        self.source, self.target = source, target
        self.keeps_patterns = source.attributes == target.attributes
        self._values = {each.name: each.values for each in target.attributes}
        self.keeps_attributes = self._values.keys() == {each.name for each in source.attributes}
        numbers = {each.name: number for number, each in enumerate(target.actions)}
        self._actions = {old: numbers[each.name] for old, each in enumerate(source.actions) if each.name in numbers}
        if not source.shares_actions(target):
            old, new = (listing(each.name for each in domain.actions) for domain in (source, target))
            raise InputError(
                f"The agent has learnt the actions {old}, and this task has {new}. None of its rules applies here, "
                "so keep its own moves, or train a new agent."
            )

    def actions(self, actions: Sequence[int]) -> tuple[int, ...]:
        return tuple(self._actions[action] for action in actions)

    def lets_through(self, condition: Pattern, actions: Sequence[int]) -> bool:
        """Whether the target has a rule's actions, and each attribute that it asks about, with a value it accepts.

        An edge that contradicts itself accepts no value in either domain, so it lacks none.
        """
        asked = {} if self.keeps_patterns else self.source.named(condition, self.source.anything)
        return all(action in self._actions for action in actions) and all(
            name in self._values and (not values or set(values) & set(self._values[name]))
            for name, values in asked.items()
        )

    def condition(self, condition: Pattern) -> Pattern:
        """It asks nothing about the attributes that are new."""
        if self.keeps_patterns:
            return condition
        return self.target.pattern(self._shared(condition, self.source.anything), self.target.anything)

    def effect(self, effect: Pattern) -> Pattern:
        """It is silent on what the target lacks."""
        if self.keeps_patterns:
            return effect
        return self.target.pattern({name: values for name, values in self._shared(effect, NOTHING).items() if values})

    def whole(self, pattern: Pattern) -> Pattern:
        """A perception or a mark, which has a value for every attribute; NOTHING if the target cannot show it."""
        passed = self.effect(pattern) if self.keeps_attributes else NOTHING
        return passed if self.target.places(passed) == self.target.anything else NOTHING

    def _shared(self, pattern: Pattern, unsaid: Pattern) -> dict[str, list[str]]:
        named = self.source.named(pattern, unsaid).items()
        return {name: [each for each in values if each in self._values.get(name, ())] for name, values in named}
