"""What each kind's XML must offer. Rules are written as text, several times as fast as lxml can do it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from heapq import merge
from operator import attrgetter
from typing import Any, ClassVar, Generic, TypeVar

from alcs.errors import InputError
from alcs.knowledge.deciding import Memory, Rule
from alcs.knowledge.kind import Knowledge
from alcs.maze.senses import Tile
from alcs.task.task import Task
from alcs.wording import listing
from alcs.world.domain import NOTHING, Domain, Pattern
from alcsviz.formats.run_xml.lacking import CountsAs, counts_as_attribute, read_counts_as
from alcsviz.formats.run_xml.spelling import plain, suggestion
from alcsviz.formats.run_xml.values import Element, blaming, escaped, fault, text_of
from alcsviz.formats.run_xml.words import Words, words_for

K = TypeVar("K", bound=Knowledge)
Said = tuple[tuple[str, str], ...]  # an element's attributes
Derived = Callable[[Rule], tuple[dict[str, str], str]]  # more attributes for a rule, and elements to begin it with

UNNUMBERED = 0  # the number of a rule that was written without one, until all are read
REMEMBERED = 4096  # patterns recur, so the latest are not worked out again


class KindXml(ABC, Generic[K]):
    """For one domain. The schema has checked whatever is read here, but cannot know which names the domain has."""

    TAG: ClassVar[str]
    RULE_TAG: ClassVar[str] = "rule"
    AIDE_TAG: ClassVar[str] = ""  # of the rules that make no move, if it has such
    KIND: ClassVar[type[Knowledge]]
    SUMMARY: ClassVar[str]  # how any agent of this kind decides, for the comment at the top of a saved run
    TABLE_SUMMARY: ClassVar[str] = ""  # the same for a run on tables, if it differs

    def __init__(self, domain: Domain, counts_as: CountsAs, derived: Derived | None = None) -> None:
        self.domain, self.counts_as, self._derived = domain, counts_as, derived
        self._actions = {each.name: number for number, each in enumerate(domain.actions)}
        self._attributes = {each.name: number for number, each in enumerate(domain.attributes)}
        self._off: set[int] = set()  # the numbers of those being written
        self.pattern_text = lru_cache(REMEMBERED)(self._pattern_text)
        self.pattern_of = lru_cache(REMEMBERED)(self._pattern_of)

    @classmethod
    def counts_as_in(cls, element: Element, task: Task) -> CountsAs:
        """For reading this element."""
        return read_counts_as(element)

    @property
    def has_pits(self) -> bool:
        return self.domain.is_spatial and Tile.PIT.word in self.domain.attributes[0].values

    @property
    def words(self) -> Words:
        return words_for(self.domain)

    @abstractmethod
    def method(self, knowledge: K) -> Iterator[str]:
        """Paragraphs on exactly how this agent decides."""

    @abstractmethod
    def terms(self, knowledge: K) -> Iterator[str]:
        """Paragraphs on the rest of what its rules hold."""

    @abstractmethod
    def text(self, knowledge: K) -> Iterator[str]:
        """The element, a rule at a time: its `opening`, then `rule_text` for each of `all_rules`."""

    @abstractmethod
    def read_rule(self, element: Element, parent: Element) -> Rule: ...

    @abstractmethod
    def read(self, element: Element, rules: tuple[Any, ...]) -> K:
        """From the element without its rules, and those, whether they are switched on or off."""

    def knowledge(self, element: Element, rules: tuple[Any, ...], off: set[int]) -> K:
        """`off` holds the numbers of the rules that are switched off."""
        taken = set()
        for state in element.iterchildren("state"):
            if (name := " ".join(state.attrib["name"].split())) in taken:
                raise fault(state, f"An earlier state has the name '{name}' too.")
            taken.add(name)
        whole = self.read(element, rules)
        on, idle = ([rule for rule in whole.rules if (rule.number in off) is which] for which in (False, True))
        return replace(whole, rules=tuple(on), off=tuple(sorted(idle, key=attrgetter("number"))))

    def memory_text(self, knowledge: K, memory: Memory) -> str:
        """Which state it is, whatever its name."""
        return ""

    def read_memory(self, knowledge: K, text: str) -> Memory:
        if text:
            raise InputError("This agent has no memory, so it has only one state. Remove the attribute memory.")
        return knowledge.FIRST_MEMORY

    def with_names(self, knowledge: K, element: Element) -> K:
        names: dict[Memory, str] = {}
        for state in element.iterchildren("state"):
            with blaming(state):
                if (memory := self.read_memory(knowledge, state.get("memory", "").strip())) in names:
                    raise InputError(f"This state has the name '{names[memory]}' already.")
            names[memory] = state.attrib["name"]
        return replace(knowledge, names=tuple(names.items()))

    def opening(self, knowledge: K, given: dict[str, str]) -> Iterator[str]:
        """The tag, and the states that have names."""
        yield f"  <{self.TAG}{text_of(given | counts_as_attribute(self.counts_as))}>\n"
        for memory, name in knowledge.names:
            which = self.memory_text(knowledge, memory)
            yield f'    <state{text_of({"memory": which} if which else {})} name="{escaped(name)}"/>\n'

    def all_rules(self, knowledge: K) -> Iterator[Any]:
        """In their order, with each that is switched off in its place by number."""
        self._off = {rule.number for rule in knowledge.off}
        return merge(knowledge.rules, knowledge.off, key=attrgetter("number"))

    def rule_text(self, rule: Rule, given: dict[str, str], rest: str = "", tag: str = "") -> str:
        tag, asked, first = tag or self.RULE_TAG, self.pattern_text(rule.condition, self.domain.anything), ""
        if self._derived:
            derived, first = self._derived(rule)
            given = {"number": "", **derived, **given}
        if rule.number in self._off:
            given = {"number": "", "off": "true", **given}
        return f"    <{tag}{text_of(given)}>\n{first}      <condition{asked}/>\n{rest}    </{tag}>\n"

    def _pattern_text(self, pattern: Pattern, unsaid: Pattern = NOTHING) -> str:
        named, implied = self.domain.named(pattern, unsaid), self._implied(unsaid)
        return text_of({name: " ".join([each for each in named[name] if each not in implied]) for name in named})

    def _implied(self, unsaid: Pattern) -> CountsAs:
        """Only a condition implies values, and only there is a neighbour that goes unsaid anything."""
        return self.counts_as if unsaid else {}

    def condition(self, rule: Element) -> Pattern:
        for first in rule:
            return self.pattern(first, self.domain.anything) if first.tag == "condition" else self.domain.anything
        return self.domain.anything

    def pattern(self, element: Element, unsaid: Pattern = NOTHING, is_single: bool = False) -> Pattern:
        try:
            return self.pattern_of(tuple(element.items()), unsaid, is_single)
        except InputError as error:
            raise fault(element, str(error)) from error

    def _pattern_of(self, said: Said, unsaid: Pattern, is_single: bool = False) -> Pattern:
        sets, seen, implied = self.domain.split(unsaid), set(), self._implied(unsaid)
        for name, words in said:
            if (at := self.attribute(name)) in seen:
                raise InputError(f"{self.domain.attributes[at].name} is given twice.")
            seen.add(at)
            values = {self.value(at, word) for word in words.split()}
            if is_single and len(values) != 1:
                raise InputError(f"{name} must be one {self.words.value}, not '{words[:50]}'.")
            for other, own in implied.items() if self.domain.attributes[at].offset else ():
                if self.value(at, own) in values:
                    values.add(self.value(at, other))
            sets[at] = sum(1 << value for value in values)
        return self.domain.join(sets)

    def perception(self, element: Element) -> Pattern:
        pattern = self.pattern(element, is_single=True)
        if pattern.bit_count() < len(self.domain.attributes):
            lacking = listing(
                each.name for each in self.domain.attributes if each.name not in self.domain.named(pattern)
            )
            every = f"every {self.words.attribute} that is sensed"
            raise fault(element, f"<{element.tag!s}> must name {every}, and lacks {lacking}.")
        return pattern

    def attribute(self, name: str) -> int:
        if (at := self._attributes.get(name)) is None and (at := _place(name, self._attributes)) is None:
            names, task = self._attributes, self.domain.terms.task
            raise InputError(
                f"In this {task} the agent senses only {listing(names)}, so not {name[:50]}.{suggestion(name, names)}"
            )
        return at

    def value(self, attribute: int, name: str) -> int:
        values = self.domain.attributes[attribute].values
        if (at := values.index(name) if name in values else _place(name, values)) is not None:
            return at
        if not (each := self.domain.attributes[attribute]).offset:
            raise InputError(f"{each.name} is {listing(values, 'or')}, not '{name[:50]}'.{suggestion(name, values)}")
        if plain(name) == Tile.PIT.word:
            raise InputError("This maze has no pit, so nothing can name one. Add one to its rows, or remove this.")
        raise InputError(f"A tile is {listing(values, 'or')}, not '{name[:50]}'.{suggestion(name, values)}")

    def actions(self, element: Element, attribute: str) -> tuple[int, ...]:
        names = element.attrib[attribute].split()
        try:
            return tuple([self._actions[name] for name in names])
        except KeyError:
            with blaming(element):
                return tuple(map(self._action, names))

    def _action(self, name: str) -> int:
        if (action := _place(name, self._actions)) is None:
            raise InputError(
                f"In this {self.domain.terms.task} the moves are {listing(self._actions)}, so not {name[:50]}."
            )
        return action


def _place(word: str, names: Iterable[str]) -> int | None:
    """Of the name that the word spells in any way."""
    return next((at for at, name in enumerate(names) if plain(name) == plain(word)), None)
