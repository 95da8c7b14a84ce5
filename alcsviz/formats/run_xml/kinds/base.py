"""What each kind's XML must offer. Rules are written as text, several times as fast as lxml can do it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar

from alcs.errors import InputError
from alcs.knowledge.deciding import Rule
from alcs.knowledge.kind import Knowledge
from alcs.maze.senses import Tile
from alcs.wording import listing
from alcs.world.domain import NOTHING, Domain, Pattern
from alcsviz.formats.run_xml.lacking import CountsAs, counts_as_attribute
from alcsviz.formats.run_xml.values import Element, fault, text_of

K = TypeVar("K", bound=Knowledge)
Said = tuple[tuple[str, str], ...]  # an element's attributes
Derived = Callable[[Rule], tuple[dict[str, str], str]]  # more attributes for a rule, and elements to begin it with

REMEMBERED = 4096  # patterns recur, so the latest are not worked out again


class KindXml(ABC, Generic[K]):
    """For one domain. The schema has checked whatever is read here, but cannot know which names the domain has."""

    TAG: ClassVar[str]
    RULE_TAG: ClassVar[str] = "rule"
    KIND: ClassVar[type[Knowledge]]
    SUMMARY: ClassVar[str]  # how any agent of this kind decides, for the comment at the top of a saved run

    def __init__(self, domain: Domain, counts_as: CountsAs, derived: Derived | None = None) -> None:
        self.domain, self.counts_as, self._derived = domain, counts_as, derived
        self._actions = {each.name: number for number, each in enumerate(domain.actions)}
        self.pattern_text = lru_cache(REMEMBERED)(self._pattern_text)
        self.pattern_of = lru_cache(REMEMBERED)(self._pattern_of)

    @property
    def has_pits(self) -> bool:
        return Tile.PIT.word in self.domain.attributes[0].values

    @abstractmethod
    def method(self, knowledge: K) -> Iterator[str]:
        """Paragraphs on exactly how this agent decides."""

    @abstractmethod
    def terms(self, knowledge: K) -> Iterator[str]:
        """Paragraphs on the rest of what its rules hold."""

    @abstractmethod
    def text(self, knowledge: K) -> Iterator[str]:
        """The element, a rule at a time."""

    @abstractmethod
    def read_rule(self, element: Element, parent: Element) -> Rule: ...

    @abstractmethod
    def read(self, element: Element, rules: tuple[Any, ...]) -> K:
        """From the element without its rules, and those."""

    def opening(self, given: dict[str, str]) -> str:
        return f"  <{self.TAG}{text_of(given | counts_as_attribute(self.counts_as))}>\n"

    def rule_text(self, rule: Rule, given: dict[str, str], rest: str = "") -> str:
        tag, asked, first = self.RULE_TAG, self.pattern_text(rule.condition, self.domain.anything), ""
        if self._derived:
            derived, first = self._derived(rule)
            given = {"number": "", **derived, **given}
        return f"    <{tag}{text_of(given)}>\n{first}      <condition{asked}/>\n{rest}    </{tag}>\n"

    def _pattern_text(self, pattern: Pattern, unsaid: Pattern = NOTHING) -> str:
        named, implied = self.domain.named(pattern, unsaid), self._implied(unsaid)
        return text_of({name: " ".join([each for each in named[name] if each not in implied]) for name in named})

    def _implied(self, unsaid: Pattern) -> CountsAs:
        """Only a condition implies values, and only there is a neighbour that goes unsaid anything."""
        return self.counts_as if unsaid else {}

    def condition(self, rule: Element) -> Pattern:
        return self.pattern(rule[0], self.domain.anything)

    def pattern(self, element: Element, unsaid: Pattern = NOTHING) -> Pattern:
        try:
            return self.pattern_of(tuple(element.items()), unsaid)
        except InputError as error:
            raise fault(element, str(error)) from error

    def _pattern_of(self, said: Said, unsaid: Pattern) -> Pattern:
        named = {name: words.split() for name, words in said}
        for name, values in named.items():
            at = self.attribute(name)
            for value in values:
                self.value(at, value)
        for other, own in self._implied(unsaid).items():
            named = {name: [*values, other] if own in values else values for name, values in named.items()}
        return self.domain.pattern(named, unsaid)

    def perception(self, element: Element) -> Pattern:
        pattern = self.pattern(element)
        if pattern.bit_count() < len(self.domain.attributes):
            lacking = listing(each.name for each in self.domain.attributes if each.name not in element.attrib)
            raise fault(element, f"<{element.tag!s}> must name every neighbour that is sensed, and lacks {lacking}.")
        return pattern

    def attribute(self, name: str) -> int:
        names = [each.name for each in self.domain.attributes]
        if name not in names:
            raise InputError(f"In this maze the agent senses only {listing(names)}, so not {name}.")
        return names.index(name)

    def value(self, attribute: int, name: str) -> int:
        values = self.domain.attributes[attribute].values
        if name not in values:
            raise InputError(f"This maze has no {name}, so nothing can name one. Add one to its rows, or remove this.")
        return values.index(name)

    def actions(self, element: Element, attribute: str) -> tuple[int, ...]:
        try:
            return tuple([self._actions[name] for name in element.attrib[attribute].split()])
        except KeyError as unknown:
            raise fault(
                element, f"In this maze the moves are {listing(self._actions)}, so not {unknown.args[0]}."
            ) from None
