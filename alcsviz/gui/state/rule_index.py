"""A rule set as columns of numbers, so that 50,000 rules are filtered and sorted within a frame."""

import operator
import re
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError, pick
from alcs.explain.terms import DIRECTION_TERMS, TILE_TERMS
from alcs.explain.wording import arrows, rule_words
from alcs.knowledge.anticipatory import AnticipatoryRule, AnticipatoryRules
from alcs.knowledge.automaton import Automaton, node_name
from alcs.knowledge.run import Knowledge, Rule
from alcs.maze.grid import Cell
from alcs.maze.senses import Pattern
from alcs.maze.world import World

Rows = NDArray[np.intp]


class Glyph(NamedTuple):
    pattern: Pattern
    effect: bool = False
    chance: float | None = None


class Column(NamedTuple):
    title: str
    meaning: str
    key: Callable[[Any], float]
    shows: Callable[[Any], str | tuple[Glyph, ...]]
    is_figure: bool = False
    is_prose: bool = False
    text_scale: float = 1.0


def _figure(name: str, form: str, meaning: str) -> Column:
    value = operator.attrgetter(name)
    return Column(name.capitalize(), meaning, value, lambda rule: format(value(rule), form), is_figure=True)


def _expected(rule: AnticipatoryRule) -> tuple[Glyph, ...]:
    if rule.chances:
        likeliest = {each.neighbour: each for each in sorted(rule.chances, key=lambda each: each.probability)}
        overlay = Pattern(sum(each.tile << 8 * neighbour for neighbour, each in likeliest.items()))
        chance = float(np.prod([each.probability for each in likeliest.values()]))
        return (Glyph(rule.main_effect.after(overlay), True, chance),)
    total = sum(effect.occurrences for effect in rule.effects)
    effects = sorted(rule.effects, key=lambda effect: -effect.occurrences)
    return tuple(Glyph(changes, True, count / total if rule.is_enhanced else None) for changes, count in effects)


def _moves_key(rule: Rule) -> float:
    return sum((action + 1) / 9**place for place, action in enumerate(rule.actions))


def _register(name: str, title: str, meaning: str) -> Column:
    symbols = operator.attrgetter(name)
    return Column(title, meaning, lambda rule: int(symbols(rule).replace("#", "2"), 3), symbols)


def _node(name: str, title: str, meaning: str) -> Column:
    node = operator.attrgetter(name)
    return Column(title, meaning, node, lambda edge: node_name(node(edge)))


_NUMBER = _figure("number", "d", "The same in every picture and file. A star marks those that decide somewhere.")
_SEES = Column(
    "Sees",
    "What must be around the agent, north up; ? accepts anything. Sorts by how much is asked.",
    lambda rule: rule.condition.specificity,
    lambda rule: (Glyph(rule.condition),),
)
_MOVES = Column(
    "Moves",
    "Several are made blindly, one after another.",
    _moves_key,
    lambda rule: arrows(rule.actions),
    text_scale=1.6,
)
_EXPECTS = Column(
    "Expects",
    "What the neighbours turn into; = stays as it was. Sorts by the number of outcomes.",
    lambda rule: len(rule.effects) + len(rule.chances),
    _expected,
)
_COUNTS = (
    _figure("experience", ",d", "How often the rule was tried."),
    _figure("numerosity", ",d", "How many copies of the rule the population holds."),
)


def columns_of(knowledge: Knowledge) -> tuple[Column, ...]:
    if isinstance(knowledge, Automaton):
        source = _node("source", "From", "The node at which the edge applies.")
        target = _node("target", "To", "The node that the agent is at afterwards.")
        words = Column(
            "In words", "Of a node's edges, the first that fits is taken.", _NUMBER.key, rule_words, is_prose=True
        )
        return _NUMBER, source, _SEES, _MOVES, target, words
    if isinstance(knowledge, AnticipatoryRules):
        figures = (
            _figure("quality", ".3f", "How often the expectation comes true, from 0 to 1."),
            _figure("reward", ".1f", "The discounted reward that the rule predicts."),
            _figure("fitness", ".1f", "Quality times reward. The fittest rule that expects a change decides."),
        )
        return _NUMBER, _SEES, _MOVES, _EXPECTS, *figures, *_COUNTS
    figures = (
        _figure("prediction", ".1f", "The payoff that the rule predicts."),
        _figure("error", ".1f", "How far off that prediction is, on average."),
        _figure("fitness", ".3f", "Its accuracy beside its rivals, and its weight in the vote."),
    )
    if not knowledge.register_bits:
        return _NUMBER, _SEES, _MOVES, *figures, *_COUNTS
    reads = _register("register_condition", "Flags", "What the memory must hold; # accepts either value.")
    writes = _register("register_action", "Sets", "What is written to the memory; # leaves a flag alone.")
    return _NUMBER, _SEES, reads, _MOVES, writes, *figures, *_COUNTS


_TESTS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_SIGN = re.compile(r"\s*(>=|<=|>|<|=)\s*")
_FILLER = re.compile(r"\b(?:moves?|rule|edge)\b|,(?!\d)")


class RuleIndex:
    """Rows are positions in the knowledge's rules. A child process builds the index; the window only asks it."""

    def __init__(self, knowledge: Knowledge, deciding: Collection[int]) -> None:
        rules: Sequence[Any] = knowledge.rules
        columns = columns_of(knowledge)

        def each(value: Callable[[Any], object], kind: type) -> NDArray[Any]:
            return np.fromiter(map(value, rules), kind, len(rules))

        self._keys = [each(column.key, float) for column in columns]
        self._figures = {c.title.lower(): key for c, key in zip(columns, self._keys, strict=True) if c.is_figure}
        self._first_moves = each(lambda rule: rule.actions[0] if rule.actions else -1, int)
        self._later_moves = each(lambda rule: sum({1 << action for action in rule.actions[1:]}), int)
        self.numbers = each(lambda rule: rule.number, int)
        self.conditions = each(lambda rule: rule.condition, np.int64)
        self.deciding = np.isin(self.numbers, list(deciding))
        self.kinds = {"All": np.ones(len(rules), bool), "Deciding": self.deciding}
        if not isinstance(knowledge, Automaton):
            self.kinds["Reliable"] = each(knowledge.is_reliable, bool)
        if isinstance(knowledge, AnticipatoryRules):
            self.kinds["Sequences"] = each(lambda rule: rule.is_sequence, bool)
            self.kinds["Enhanced"] = each(lambda rule: rule.is_enhanced, bool)
        self.strongest_first: Rows = np.lexsort((-self._figures.get("fitness", -self.numbers), ~self.deciding))
        self._by_number = np.argsort(self.numbers)

    def rows_of(self, numbers: Sequence[int]) -> Rows:
        return self._by_number[np.searchsorted(self.numbers, numbers, sorter=self._by_number)]

    def cells_of(self, rows: Rows, world: World) -> list[Cell]:
        """The cells in which one of these rules matches what the agent sees."""
        matched = np.zeros(len(world.perceptions), bool)
        for condition in np.unique(self.conditions[rows]):
            matched |= world.perception_bits & ~condition == 0
        return [world.cells[start] for start in world.starts[matched[world.sees[world.starts]]].tolist()]

    def sorted(self, rows: Rows, column: int, descending: bool) -> Rows:
        keys = self._keys[column][rows]
        return rows[np.argsort(-keys if descending else keys, kind="stable")]

    def filtered(self, rows: Rows, kind: str, query: str) -> Rows:
        """The rows of one of `kinds` that pass every term of a query; see `terms.QUERY_HELP`."""
        keep = self.kinds[kind].copy()
        terms = _FILLER.sub(" ", _SIGN.sub(r"\1", query).casefold())
        for term in re.sub(r"\bthen\s+", "then=", terms).split():
            keep &= self._passing(term)
        return np.extract(keep[rows], rows)

    def _passing(self, term: str) -> Any:
        match _SIGN.split(term):
            case [word] if word in DIRECTION_TERMS:
                return self._first_moves == DIRECTION_TERMS[word]
            case ["then", "=", word]:
                return self._later_moves >> DIRECTION_TERMS[pick("move", word, DIRECTION_TERMS)] & 1 == 1
            case [word] if word.lstrip("#").isdecimal():
                return self.numbers == float(word.lstrip("#"))
            case [name, "=", tile] if name in DIRECTION_TERMS:
                accepted = self.conditions >> 8 * DIRECTION_TERMS[name] & 0xFF
                return accepted & ~int(TILE_TERMS[pick("tile", tile, TILE_TERMS)]) == 0
            case [name, sign, bound]:
                figures = self._figures[pick("column", name, self._figures)]
                try:
                    return _TESTS[sign](figures, float(bound))
                except ValueError:
                    raise InputError(f"A number such as 0.5 must follow {name}{sign}.") from None
        raise InputError(f"Cannot filter by '{term[:40]}'. Try 12, NE, N=wall or number<100.")
