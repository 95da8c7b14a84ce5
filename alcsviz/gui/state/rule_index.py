"""A rule set as columns of numbers, so that 50,000 rules are filtered and sorted within a frame."""

import operator
import re
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError, pick
from alcs.explain.terms import Terms
from alcs.knowledge.deciding import Rule
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.parts import Expectation, Glyph
from alcs.world.notation import Notation
from alcs.world.world import StateName, World

Rows = NDArray[np.intp]
Content = str | tuple[Expectation, ...]  # a text, or glyphs with their chances


class TableColumn(NamedTuple):
    title: str
    meaning: str
    key: Callable[[Rule], float]
    shows: Callable[[Rule], Content]
    is_figure: bool = False
    is_prose: bool = False
    text_scale: float = 1.0
    tests_key: str = ""  # as in `Column`


def columns_of(knowledge: Knowledge) -> list[TableColumn]:
    """Those that every rule has, among the knowledge's own."""
    domain, number = knowledge.domain, operator.attrgetter("number")
    top = "ahead" if domain.HAS_TURNS else "north"
    sees, expects = "What the agent must see; the rest may be anything.", "What changes, and into what."
    if domain.is_spatial:
        sees = f"What must be around the agent, {top} up; ? accepts anything."
        expects = "What the neighbours turn into; = stays as it was."
    if knowledge.is_partial:
        expects = "The one thing that the rule foresees; the rest is not foreseen."

    def own(*, conditions: bool) -> list[TableColumn]:
        titled = (each for each in knowledge.columns if each.title and each.is_condition == conditions)
        return [
            TableColumn(each.title, each.meaning, each.key, each.shown, bool(each.form), tests_key=each.tests_key)
            for each in titled
        ]

    columns = [
        TableColumn(
            "Number",
            "The same in every picture and file. A star marks those that decide somewhere.",
            number,
            lambda rule: str(rule.number),
            is_figure=True,
        ),
        *own(conditions=True),
        TableColumn(
            "Sees",
            f"{sees} Sorts by how much is asked.",
            lambda rule: domain.specificity(rule.condition),
            lambda rule: (Expectation(Glyph(domain, rule.condition)),),
        ),
        TableColumn(
            "Moves",
            "Several are made blindly, one after another.",
            lambda rule: sum((action + 1) / (len(domain.actions) + 1) ** at for at, action in enumerate(rule.actions)),
            lambda rule: domain.arrows(rule.actions) if knowledge.acts(rule) else "–",
            text_scale=1 if any(each.arrow[1:] for each in domain.actions) else 1.6,
        ),
    ]
    if knowledge.ANTICIPATES:
        columns.append(
            TableColumn(
                "Expects",
                f"{expects} Sorts by the number of outcomes.",
                lambda rule: sum(1 + len(each.glyph.chances) for each in knowledge.expectations(rule)),
                knowledge.expectations,
            )
        )
    columns += own(conditions=False)
    if not any(each.is_figure for each in columns[1:]):
        columns.append(TableColumn("In words", knowledge.how_it_decides, number, knowledge.rule_words, is_prose=True))
    return columns


_TESTS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_SIGN = re.compile(r"\s*(>=|<=|>|<|=)\s*")
_FILLER = re.compile(r"\b(?:moves?|turns?|rule|edge)\b(?![-=])|,(?!\d)")


def _keys(
    rules: Sequence[Rule], columns: list[TableColumn], known: Sequence[Rule] = (), keys: Sequence[NDArray[Any]] = ()
) -> list[NDArray[Any]]:
    rows = {id(rule): row for row, rule in enumerate(known)}
    old = np.array([rows.get(id(rule), -1) for rule in rules], np.intp)
    new = [rule for rule in rules if id(rule) not in rows]
    made = [keys[at][old] if known else np.empty(len(rules)) for at in range(len(columns))]
    for own, column in zip(made, columns, strict=True):
        own[old < 0] = np.fromiter(map(column.key, new), float, len(new))
    return made


class RuleIndex:
    """Rows are positions in the knowledge's rules. A child process builds the index; the window only asks it."""

    def __init__(
        self,
        knowledge: Knowledge,
        notation: Notation,
        deciding: Collection[int],
        earlier: "tuple[Knowledge, RuleIndex] | None" = None,
    ) -> None:
        """`earlier` is the same agent before an edit, whose rules' keys are not worked out again."""
        rules, columns = knowledge.rules, columns_of(knowledge)

        def each(value: Callable[[Rule], object], dtype: type) -> NDArray[Any]:
            return np.fromiter(map(value, rules), dtype, len(rules))

        self._notation, self.terms = notation, Terms.of(knowledge.domain)
        self._keys: list[NDArray[Any]] = _keys(
            rules, columns, *((earlier[0].rules, earlier[1]._keys) if earlier else ())
        )
        self._figures = {c.title.lower(): key for c, key in zip(columns, self._keys, strict=True) if c.is_figure}
        self._tests = [[set(str(c.shows(rule)).casefold().split()) for rule in rules] for c in columns if c.tests_key]
        self._first_moves = each(lambda rule: rule.actions[0] if rule.actions else -1, int)
        self._later_moves = each(lambda rule: sum({1 << action for action in rule.actions[1:]}), int)
        self.numbers = each(lambda rule: rule.number, int)
        self.conditions = each(lambda rule: rule.condition, np.int64)
        self.deciding = np.isin(self.numbers, list(deciding))
        self.tags = {"All": np.ones(len(rules), bool), "Deciding": self.deciding}
        self.tags |= {tag.title: each(tag.applies, bool) for tag in knowledge.tags}
        strengths = each(lambda rule: knowledge.strength(rule) or 0, float)
        self.strongest_first: Rows = np.lexsort((-strengths, ~self.deciding))
        self._by_number = np.argsort(self.numbers)

    def holds(self, number: int) -> bool:
        return bool((self.numbers == number).any())

    def rows_of(self, numbers: Sequence[int]) -> Rows:
        return self._by_number[np.searchsorted(self.numbers, numbers, sorter=self._by_number)]

    def cells_of(self, rows: Rows, world: World) -> list[StateName]:
        """Of the cells that an agent can come to, those in which one of these rules matches what it sees."""
        matched = np.zeros(len(world.perceptions), bool)
        for condition in np.unique(self.conditions[rows]):
            for_any_coins = condition | world.domain.places(int(condition) & world.domain.coins)
            matched |= world.perception_bits & ~for_any_coins == 0
        return [world.states[here] for here in world.reachable[matched[world.sees[world.reachable]]].tolist()]

    def largest(self, column: int) -> float:
        return float(self._keys[column].max(initial=0))

    def sorted(self, rows: Rows, column: int, descending: bool) -> Rows:
        keys = self._keys[column][rows]
        return rows[np.argsort(-keys if descending else keys, kind="stable")]

    def filtered(self, rows: Rows, tag: str, query: str) -> Rows:
        """The rows with one of `tags` that pass every term of a query; see `Terms.help`."""
        keep = self.tags[tag].copy()
        terms = _FILLER.sub(" ", _SIGN.sub(r"\1", query).casefold())
        for term in re.sub(r"\bthen\s+", "then=", terms).split():
            keep &= self._passing(term)
        return np.extract(keep[rows], rows)

    def _asking(self, attribute: int, values: int) -> Any:
        """By rule, whether it accepts no other values there, of those that the task has."""
        domain, narrowed = self._notation.domain, self._notation.narrowed
        asked = self.conditions & domain.fields[attribute]
        passing = [each for each in np.unique(asked).tolist() if not domain.split(narrowed(each))[attribute] & ~values]
        return np.isin(asked, passing)

    def _passing(self, term: str) -> Any:
        actions, attributes, values, *_ = self.terms
        if self._tests and ":" in term:
            return np.any([[term in tests for tests in column] for column in self._tests], axis=0)
        match _SIGN.split(term):
            case [word] if word.lstrip("#").isdecimal():
                return self.numbers == float(word.lstrip("#"))
            case [word] if word in actions:
                return self._first_moves == actions[word]
            case ["then", "=", word]:
                return self._later_moves >> actions[pick("move", word, actions)] & 1 == 1
            case [word] if any(word in each for each in values):
                return np.any([self._asking(at, each[word]) for at, each in enumerate(values) if word in each], axis=0)
            case [name, "=", word] if name in attributes or (word.isalpha() and name not in self._figures):
                at = attributes[pick("sense", name, attributes)]
                return self._asking(at, values[at][pick("value", word, values[at])])
            case [name, sign, bound]:
                figures = self._figures[pick("column", name, self._figures)]
                try:
                    return _TESTS[sign](figures, float(bound))
                except ValueError:
                    raise InputError(f"A number such as 0.5 must follow {name}{sign}.") from None
        raise InputError(f"Cannot filter by '{term[:40]}'. Try {self.terms.examples}.")
