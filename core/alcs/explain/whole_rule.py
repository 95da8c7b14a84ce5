"""All of one rule: what it says, where it applies, and each of its fields with its meaning."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.consequences import Loss, loss_without
from alcs.explain.irrelevance import noise_note
from alcs.explain.rule_history import RuleHistory
from alcs.explain.selection import Selection
from alcs.explain.usage import Usage, unreached
from alcs.knowledge.deciding import Rule
from alcs.knowledge.details import Context, Field, Section, Table
from alcs.knowledge.run import Run
from alcs.wording import counted
from alcs.world.arrivals import arrivals
from alcs.world.domain import matches
from alcs.world.world import StateName

_MOST_COMPARED = 3  # cells, each of which takes a column
_MOST_SEARCHED = 100  # look-alikes, for those that differ
_MOST_NAMED = 5


@dataclass(frozen=True)
class WholeRule:
    number: int
    name: str  # such as "Rule 12"
    sentence: str
    notation: dict[str, str]  # its parts in symbols, by their titles
    notation_key: str
    matching: tuple[StateName, ...]  # whatever the memory
    deciding: tuple[StateName, ...] | None  # None if the policy is too large to follow
    compared: tuple[StateName, ...]  # the cell that it is read in, then look-alikes; empty if it matches nowhere
    use: str  # the first two in sentences
    testing: str  # and the third, if it has outcomes to compare
    fields: tuple[Field, ...]
    tables: tuple[Table, ...]
    votes: bool = False  # if not, it decides alone
    history: str = ""  # of the run, where that is not told beside it
    loss: Loss | None = None  # only for a rule that can decide, and is read alone
    beaten: str = ""  # for one that does not, a sentence on what decides instead
    learning: RuleHistory | None = None  # its own past, where that was asked for

    @property
    def places(self) -> str:
        return self.use + self.testing

    @property
    def worth(self) -> str:
        return f"{self.beaten} {self.loss.words if self.loss else ''}".strip()

    @property
    def string(self) -> str:
        return " / ".join(self.notation.values())

    @property
    def string_key(self) -> str:
        return f"The parts are {' / '.join(self.notation).lower()}. {self.notation_key}"

    @property
    def sections(self) -> dict[Section, list[Field]]:
        grouped = {section: [each for each in self.fields if each.section is section] for section in Section}
        return {section: fields for section, fields in grouped.items() if fields}

    def __str__(self) -> str:
        lines = [*filter(None, (self.history, f"{self.name}. {self.sentence}", self.places, self.worth))]
        lines += ["", "Its history", str(self.learning)] * bool(self.learning)
        lines += ["", f"In symbols: {self.string}", f"  {self.string_key}"]
        for table in self.tables:
            lines += ["", table.title, *(f"  {line}" for line in (*_aligned(table), *table.notes))]
        for section, fields in self.sections.items():
            lines += ["", section.value, *(f"  {each.title}: {each.text}. {each.meaning}" for each in fields)]
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        return {
            "rule": self.number,
            "sentence": self.sentence,
            "notation": self.string,
            "cell": self.compared[0] if self.compared else None,
            "look_alikes": self.compared[1:],
            "matching_cells": self.matching,
            "deciding_cells": self.deciding,
            "steps_lost": self.loss and self.loss.steps,
            "success_without": self.loss and self.loss.without.success,
            **{
                f"{name}_without": value
                for name, value in (self.loss.without.further_json if self.loss else {}).items()
            },
            **(self.learning.as_json() if self.learning else {}),
            "fields": {
                each.name: {"value": each.value, "text": each.text, "meaning": each.meaning} for each in self.fields
            },
            **{table.name: [line.facts for line in table.lines] for table in self.tables},
            "sentences": [line.strip() for line in str(self).splitlines() if line],
        }


def _aligned(table: Table) -> Iterator[str]:
    rows = [table.headings, *((line.label, *line.figures) for line in table.lines)]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    remarks = "", *("; ".join(filter(None, (line.words, line.remark))) for line in table.lines)
    for (label, *figures), remark in zip(rows, remarks, strict=True):
        yield "  ".join([label.ljust(first), *map(str.rjust, figures, widths), remark]).rstrip()


def whole_rule(run: Run, number: int, cell: StateName | None = None) -> WholeRule:
    return replace(RuleReader(run).numbered(number, cell), history=run.history)


class RuleReader:
    """Reads many rules of one run, working out what they share only once."""

    def __init__(self, run: Run, behaviour: Behaviour | None = None) -> None:
        self._run, self._world, self._knowledge = run, run.world, run.knowledge
        self._arrivals = cache(partial(arrivals, run.world))
        self._compared = cache(self._most_different)
        self._loss = cache(lambda rule: loss_without(self._behaviour, rule))
        self._unreached = unreached(run.world)
        self._shared: dict[Hashable, object] = {}
        self._key = run.knowledge.spelling_key(run.task.notation)
        try:
            self._behaviour = behaviour or Behaviour(run.knowledge, run.world)
            self._usage: Usage | None = Usage(self._behaviour)
        except InputError:  # the rules of a policy that is too large to follow can still be read
            self._usage = None

    def numbered(self, number: int, cell: StateName | None = None) -> WholeRule:
        Selection(rules=frozenset({number})).check(self._run)
        whole = self.read(rule := next(rule for rule in self._knowledge.rules if rule.number == number), cell)
        if whole.deciding == () and whole.matching and self._knowledge.acts(rule):
            whole = replace(whole, beaten=self._beaten(rule))
        may_matter = whole.deciding or (self._usage and self._world.sensor_noise)  # it may decide on a wrong sensor
        may_matter = may_matter or (self._usage and not self._knowledge.acts(rule))
        with suppress(InputError):  # without the rule, the policy may be too large to follow
            return replace(whole, loss=self._loss(rule)) if may_matter else whole
        return whole

    def _beaten(self, rule: Rule) -> str:
        world, knowledge, memories = self._world, self._knowledge, self._behaviour.memories
        for (perception, memory), decision in self._behaviour.decisions.items():
            if matches(rule.condition, perception) and decision.rules and rule in knowledge.ranking(perception, memory):
                here = next(
                    each for each in world.groups[world.untossed(perception)] if memory in memories.get(each, ())
                )
                winner = knowledge.deciders_name(decision.rules)
                return f"In {world.domain.state_words(world.states[here])}, {winner} decides instead."
        return ""

    def read(self, rule: Rule, cell: StateName | None = None) -> WholeRule:
        run, world, knowledge = self._run, self._world, self._knowledge
        asked = None if cell is None else run.task.state_number(cell)
        matching = world.fitting(rule.condition).tolist()
        deciding = sorted(set[int]().union(*self._usage.places(rule).values())) if self._usage else []
        turned = [] if asked is None else [state for state in matching if world.places[state] == world.places[asked]]
        candidates = [state for state in turned if state in deciding] or turned or deciding or matching
        chosen = asked if asked in matching else min(candidates, key=self._dullness, default=None)
        compared = [] if chosen is None else self._compared(chosen, rule.actions * knowledge.ANTICIPATES)
        # A user's own system has none of the mechanisms that the names of its parameters may suggest.
        parameters = {} if hasattr(run.system, "declaration") else run.parameters
        context = Context(run.task, parameters, matching, compared, self._arrivals, self._shared)
        details = knowledge.details(rule, context)
        return WholeRule(
            rule.number,
            knowledge.rule_name(rule).capitalize(),
            knowledge.rule_words(rule),
            knowledge.spelt(rule, run.task.notation),
            self._key,
            self._names(matching),
            self._names(deciding) if self._usage else None,
            self._names(compared),
            f"{self._places(rule, matching, deciding)} {noise_note(world)}".strip(),
            self._choice(asked, chosen) if details.tables and chosen is not None else "",
            *details,
            votes=knowledge.votes(rule),
        )

    def _most_different(self, chosen: int, actions: tuple[int, ...]) -> list[int]:
        """The cell, then the look-alikes that add the most outcomes, and then those whose odds differ most."""
        world = self._world
        alike = [*dict.fromkeys((chosen, *world.groups[world.perception(chosen)][:_MOST_SEARCHED]))]
        if len(alike) <= _MOST_COMPARED or not actions:
            return alike[:_MOST_COMPARED]
        odds = {state: defaultdict[int, float](float) for state in alike}
        for state in alike:
            for arrival, probability in self._arrivals(state, actions).items():
                odds[state][world.perception(arrival.state)] += probability
        taken = [alike.pop(0)]

        def novelty(state: int) -> tuple[int, float]:
            own = odds[state]
            shared = max(sum(min(p, odds[each].get(view, 0)) for view, p in own.items()) for each in taken)
            return len(set(own).difference(*(odds[each] for each in taken))), -round(shared, 9)

        while len(taken) < _MOST_COMPARED:
            taken.append(max((state for state in alike if state not in taken), key=novelty))
        return taken

    def _dullness(self, state: int) -> tuple[bool, bool, int]:
        """Look-alike cells have the most to tell, and then those nearest to food."""
        distance = int(self._world.distance[state])
        return distance < 0, self._world.perception(state) not in self._world.aliases, distance

    def _names(self, states: Sequence[int]) -> tuple[StateName, ...]:
        return tuple(self._world.states[state] for state in states)

    def _places(self, rule: Rule, matching: list[int], deciding: list[int]) -> str:
        domain = self._world.domain
        led_to = " that a start leads to" * bool(len(self._world.fitting(rule.condition, self._unreached)))
        if not matching:
            return f"Its condition fits no {domain.terms.state}{led_to or ' of this task'}."
        cells = domain.states_words(self._names(matching), _MOST_NAMED)
        fits = f"Its condition fits {counted(len(matching), domain.terms.state)}{led_to}: {cells}."
        if not self._knowledge.acts(rule):
            return f"{fits} It makes no move itself, but bears on the moves that are expected to lead there."
        if not self._usage:
            return fits
        role = "votes for the winning choice" if self._knowledge.votes(rule) else "decides"
        if not deciding:
            return f"{fits} It never {role}."
        where = "there" if deciding == matching else f"in {domain.states_words(self._names(deciding), _MOST_NAMED)}"
        return f"{fits} It {role} {where}."

    def _choice(self, asked: int | None, chosen: int) -> str:
        named, states = self._world.domain.state_words, self._world.states
        here = f"outcomes are compared with what really happens in {named(states[chosen])}."
        if asked in (None, chosen):
            return f" Its {here}"
        assert asked is not None
        why = "It does not fit" if asked in self._world.reachable else "The agent never comes to"
        return f" {why} {named(states[asked])}, so its {here}"
