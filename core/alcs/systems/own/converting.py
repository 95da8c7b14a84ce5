"""Between the rules that users write, with names, and our kinds of knowledge."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from numbers import Integral, Real
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.kinds.anticipatory import rule as anticipatory
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.automaton import edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.payoff import rule as payoff
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.table import ValueTable
from alcs.knowledge.editing import LONGEST_NAME
from alcs.knowledge.kind import Knowledge
from alcs.systems.own.base import AnticipatoryRule, Edge, PayoffRule, Perception, ValueRule
from alcs.world.domain import NOTHING, Pattern
from alcs.world.world import World

MOST_RULES = 1_000_000
MOST_STATES = 10_000
_LARGEST = 1e100  # that files hold
Visits = Counter[tuple[Pattern, int]]  # by perception and action


class Words:
    """A task in the names that a user's system sees."""

    def __init__(self, world: World) -> None:
        self.domain = domain = world.domain
        self.actions = {each.name: number for number, each in enumerate(domain.actions)}
        self.attributes = {name: tuple(values) for name, values in domain.named(world.occurring).items()}
        self._patterns: dict[Perception, Pattern] = {}
        self.seen = cache(self._seen)

    def _seen(self, condition: Pattern) -> Perception:
        """Of a perception, or of a condition: that has a tuple where it accepts several values, and omits the rest."""
        sets = zip(self.domain.attributes, self.domain.split(condition), strict=True)
        asked = {each.name: each.names(own) for each, own in sets if own != each.every or not each.values[1:]}
        seen = Perception({name: values[0] if len(values) == 1 else tuple(values) for name, values in asked.items()})
        seen.is_whole = all(values.bit_count() == 1 for values in self.domain.split(condition))
        self._patterns[seen] = condition
        return seen

    def condition(self, seen: object) -> Pattern:
        known = self._patterns.get(seen) if isinstance(seen, Perception) else None
        return self.pattern(seen, self.domain.anything) if known is None else known

    def pattern(self, seen: object, unsaid: Pattern) -> Pattern:
        if not isinstance(seen, Mapping):
            name, values = next(iter(self.attributes.items()))
            raise InputError(f"Give a perception or a dict such as { ({name: values[0]})!r}, and not {seen!r:.50}.")
        several = list, tuple, set, frozenset
        named = {str(name): map(str, each if isinstance(each, several) else [each]) for name, each in seen.items()}
        return self.domain.pattern(named, unsaid)

    def action(self, name: object) -> int:
        if isinstance(name, str) and name in self.actions:
            return self.actions[name]
        raise InputError(f"{name!r:.50} is not an action. Those are {', '.join(map(repr, self.actions))}.")


def _figure(rule: Any, name: str, low: float = -_LARGEST, high: float = _LARGEST) -> float:
    value = getattr(rule, name)
    if not ((type(value) is float or isinstance(value, Real)) and low <= float(value) <= high):
        raise InputError(f"The {name} must be a number from {low:g} to {high:g}, not {value!r:.50}.")
    return float(value)


def _count(name: str, value: object, least: int) -> int:
    if not (isinstance(value, Integral) and least <= int(value) < 2**63):
        raise InputError(f"The {name} must be a whole number of {least} or more, not {value!r:.50}.")
    return int(value)


class Converter(ABC):
    """It makes one agent: `add` each of the user's rules, and then take the `knowledge`."""

    KIND: ClassVar[type[Knowledge]]
    RULE: ClassVar[Any]  # the user's

    def __init__(self, words: Words, visits: Visits) -> None:
        self._words, self._visits, self._rules = words, visits, list[Any]()

    def add(self, rule: object) -> None:
        if not isinstance(rule, self.RULE):
            kinds = [name for name, each in CONVERTERS.items() if isinstance(rule, each.RULE)]
            hint = "".join(f' For those, give the class kind = "{name}".' for name in kinds)
            raise InputError(f"Its type must be alcsviz.{self.RULE.__name__}, and not {type(rule).__name__}.{hint}")
        if len(self._rules) == MOST_RULES:
            raise InputError(f"A system may hand out up to {MOST_RULES:,} rules.")
        self._rules.append(self._ours(len(self._rules) + 1, self._words.condition(rule.condition), rule))

    def knowledge(self) -> Knowledge:
        return self.KIND(self._words.domain, tuple(self._rules))

    @abstractmethod
    def _ours(self, number: int, condition: Pattern, rule: Any) -> Any: ...

    @classmethod
    def can_give(cls, knowledge: Any) -> bool:
        """Whether the user's rules can say what its rules do."""
        return True

    def given(self, knowledge: Knowledge) -> Iterable[Any]:
        """The rules that a system is to adopt, in order."""
        return knowledge.rules

    def theirs(self, knowledge: Any, rule: Any) -> Any:
        """The rule as users write it."""
        return self.RULE(*self._says(rule), *(getattr(rule, name) for name in self.RULE._fields[2:]))

    def _visits_of(self, condition: Pattern, action: int) -> int:
        """Training counts them, so that no system has to."""
        if condition.bit_count() <= len(self._words.attributes):  # it accepts one perception at most
            return self._visits[condition, action]
        seen, actions, counts = self._tried
        return int(counts[(seen & ~condition == 0) & (actions == action)].sum())

    @cached_property
    def _tried(self) -> NDArray[np.int64]:
        return np.array([(*key, count) for key, count in self._visits.items()], np.int64).reshape(-1, 3).T

    def _counts(self, condition: Pattern, rule: Any) -> dict[str, Any]:
        if (experience := rule.experience) is None:
            experience = self._visits_of(condition, self._words.action(rule.action))
        return {
            "experience": _count("experience", experience, 0),
            "numerosity": _count("numerosity", rule.numerosity, 1),
        }

    def _says(self, rule: Any) -> tuple[Perception, str]:
        return self._words.seen(rule.condition), self._words.domain.action_names(rule.actions)


class _Values(Converter):
    KIND, RULE = ValueTable, ValueRule

    def _ours(self, number: int, condition: Pattern, rule: ValueRule) -> payoff.ValueRule:
        action = self._words.action(rule.action)
        return payoff.ValueRule(number, condition, action, _figure(rule, "value"), self._visits_of(condition, action))


class _Payoffs(Converter):
    KIND, RULE = PayoffRules, PayoffRule

    def _ours(self, number: int, condition: Pattern, rule: PayoffRule) -> payoff.PayoffRule:
        return payoff.PayoffRule(
            number,
            condition,
            self._words.action(rule.action),
            prediction=_figure(rule, "prediction"),
            error=_figure(rule, "error", 0),
            fitness=_figure(rule, "fitness", 0),
            **self._counts(condition, rule),
        )

    @classmethod
    def can_give(cls, knowledge: PayoffRules) -> bool:
        return not knowledge.register_bits


class _Anticipations(Converter):
    KIND, RULE = AnticipatoryRules, AnticipatoryRule

    def _ours(self, number: int, condition: Pattern, rule: AnticipatoryRule) -> anticipatory.AnticipatoryRule:
        """Our effects hold only changes, so what the condition already insists on is left out."""
        domain = self._words.domain
        expected = domain.split(self._words.pattern(rule.effect, NOTHING))
        if any(values.bit_count() > 1 for values in expected):
            raise InputError("An effect gives one value for each attribute that it names.")
        effect = domain.join(new * (new != old) for old, new in zip(domain.split(condition), expected, strict=True))
        return anticipatory.AnticipatoryRule(
            number,
            condition,
            (self._words.action(rule.action),),
            (anticipatory.Effect(effect),),
            quality=_figure(rule, "quality", 0, 1),
            reward=_figure(rule, "reward"),
            **self._counts(condition, rule),
        )

    def knowledge(self) -> Knowledge:
        return AnticipatoryRules(self._words.domain, tuple(self._rules), anticipatory.Fallback.BY_REWARD)

    @classmethod
    def can_give(cls, knowledge: AnticipatoryRules) -> bool:
        return not any(rule.is_sequence or rule.is_enhanced for rule in knowledge.rules)

    def theirs(self, knowledge: AnticipatoryRules, rule: anticipatory.AnticipatoryRule) -> AnticipatoryRule:
        """An effect has all that the rule expects to see, as far as it says."""
        after = self._words.seen(knowledge.domain.after(rule.condition, rule.main_effect))
        effect = Perception({name: value for name, value in after.items() if isinstance(value, str)})
        figures = (getattr(rule, name) for name in AnticipatoryRule._fields[3:])
        return AnticipatoryRule(*self._says(rule), effect, *figures)


class _Edges(Converter):
    KIND, RULE = Automaton, Edge

    def __init__(self, words: Words, visits: Visits) -> None:
        super().__init__(words, visits)
        self._nodes = {"End": edge.END}  # by name

    def _ours(self, number: int, condition: Pattern, rule: Edge) -> edge.Edge:
        if (source := self._node(rule.source)) == edge.END:
            raise InputError("At End the agent decides no more, so no edge can leave it.")
        action = None if rule.action is None else self._words.action(rule.action)
        return edge.Edge(number, source, self._node(rule.target), condition, action)

    def _node(self, state: object) -> int:
        """Files keep numbers, Start and End for nodes without a name."""
        name, is_first = " ".join(str(state).split()), len(self._nodes) == 1
        if name.casefold() in ("start", "end"):
            name = name.capitalize()
        if name.isdigit() or (name == "Start" and not is_first and name not in self._nodes):
            name = f"state {name}"
        if name not in self._nodes:
            if not (name and name.isprintable() and len(name) <= LONGEST_NAME):
                raise InputError(f"A state's name is text with up to {LONGEST_NAME} characters, so not {state!r:.60}.")
            if len(self._nodes) == MOST_STATES:
                raise InputError(f"An automaton may have up to {MOST_STATES:,} states.")
            self._nodes[name] = edge.START if is_first else len(self._nodes)
        return self._nodes[name]

    def knowledge(self) -> Knowledge:
        names = sorted((node, name) for name, node in self._nodes.items() if name not in ("Start", "End"))
        return Automaton(self._words.domain, tuple(self._rules), max(len(self._nodes), 2), names=tuple(names))

    def given(self, knowledge: Knowledge) -> Iterable[edge.Edge]:
        """The first edge must leave the first state, and one that leaves End never decides."""
        edges = (each for each in knowledge.rules if each.source != edge.END)
        return sorted(edges, key=lambda each: each.source != edge.START)

    def theirs(self, knowledge: Automaton, rule: edge.Edge) -> Edge:
        names = (knowledge.memory_name(node) for node in knowledge.ends_of(rule))
        source, target = (re.sub(r"^state (?=\d+$)", "", name) for name in names)
        seen, action = self._says(rule)
        return Edge(source, seen, action if rule.actions else None, target)


CONVERTERS: dict[str, type[Converter]] = {
    "values": _Values,
    "payoff": _Payoffs,
    "anticipatory": _Anticipations,
    "automaton": _Edges,
}
