"""The changes that can be made to an agent by hand. A rule goes by its number, and a state by its name."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from alcs.errors import InputError
from alcs.knowledge.editing import Editing
from alcs.knowledge.kind import Knowledge
from alcs.task.task import Task
from alcs.wording import counted, listing
from alcs.world.world import StateName


class Applied(NamedTuple):
    knowledge: Knowledge
    words: str  # sentences on what was done
    rule: int | None = None  # the number that the rule in question now has


class Edit(ABC):
    @abstractmethod
    def apply(self, editing: Editing[Knowledge]) -> Applied: ...


def _name(editing: Editing[Knowledge], rule: Any) -> str:
    return editing.knowledge.rule_name(rule).capitalize()


def _besides(rules: tuple[Any, ...], gone: Any) -> list[Any]:
    return [rule for rule in rules if rule is not gone]


@dataclass(frozen=True)
class SwitchOff(Edit):
    """The rule is kept, but takes no part in anything."""

    rule: int

    def apply(self, editing: Editing[Knowledge]) -> Applied:
        old, rule = editing.knowledge, editing.rule(self.rule)
        new = editing.holding(_besides(old.rules, rule), [*_besides(old.off, rule), rule])
        return Applied(new, f"{_name(editing, rule)} is switched off.", rule.number)


@dataclass(frozen=True)
class SwitchOn(Edit):
    rule: int

    def apply(self, editing: Editing[Knowledge]) -> Applied:
        old, rule = editing.knowledge, editing.rule(self.rule)
        rules = list(old.rules)
        if rule in old.off:
            rules.insert(next((at for at, each in enumerate(rules) if each.number > rule.number), len(rules)), rule)
        new = editing.holding(rules, _besides(old.off, rule))
        return Applied(new, f"{_name(editing, rule)} is switched on.", rule.number)


@dataclass(frozen=True)
class Delete(Edit):
    rule: int

    def apply(self, editing: Editing[Knowledge]) -> Applied:
        old, rule = editing.knowledge, editing.rule(self.rule)
        new = editing.holding(_besides(old.rules, rule), _besides(old.off, rule))
        return Applied(new, f"{_name(editing, rule)} is deleted.")


@dataclass(frozen=True, init=False)
class Change(Edit):
    """Each keyword names a part of the rule, and gives its new value."""

    rule: int
    values: Mapping[str, object]

    def __init__(self, rule: int, **values: object) -> None:
        vars(self).update(rule=rule, values=values)

    def apply(self, editing: Editing[Knowledge]) -> Applied:
        old, before = editing.knowledge, editing.rule(self.rule)
        rule = editing.changed(before, self.values)
        new = editing.holding(*([rule if each is before else each for each in own] for own in (old.rules, old.off)))
        changed = listing(part.noun or part.name for part in editing.parts if part.value(rule) != part.value(before))
        words = f"has a new {changed}" if changed else "is as it was"
        return Applied(new, f"{_name(editing, rule)} {words}.", rule.number)


@dataclass(frozen=True, init=False)
class Add(Edit):
    """A new rule, after all others. With `cell`, its condition is what the agent sees there unless one is given."""

    cell: StateName | None
    task: Task | None  # that the cell is in, if it is not the run's own
    values: Mapping[str, object]

    def __init__(self, *, cell: StateName | None = None, task: Task | None = None, **values: object) -> None:
        vars(self).update(cell=cell, task=task, values=values)

    def apply(self, editing: Editing[Knowledge]) -> Applied:
        old = editing.knowledge
        number = 1 + max((rule.number for rule in (*old.rules, *old.off)), default=0)
        if self.task and self.cell is not None:
            if self.task.domain != old.domain:
                other = (
                    "maze has other moves, senses or tiles" if old.domain.terms.is_maze else "task has other attributes"
                )
                raise InputError(f"This {other}. Go back to the agent's own to add to it.")
            editing = old.editing(self.task)
        here = None if self.cell is None else editing.task.state_number(self.cell)
        rule = editing.new_rule(number, here, self.values)
        new = editing.holding((*old.rules, rule), old.off)
        return Applied(new, f"{_name(editing, rule)} is added.", number)


@dataclass(frozen=True)
class Reorder(Edit):
    """An edge takes this place, from 1, among those from its state. They share out their numbers in the new order."""

    rule: int
    place: int

    def apply(self, editing: Editing[Knowledge]) -> Applied:
        old, rule = editing.knowledge, editing.rule(self.rule)
        rivals = editing.rivals(rule)
        if rule not in rivals:
            raise InputError(f"{_name(editing, rule)} is switched off, so it has no place. Switch it on first.")
        if self.place not in range(1, len(rivals) + 1):
            raise InputError(f"The place must be from 1 to {len(rivals)}, not {str(self.place)[:40]}.")
        order = _besides(tuple(rivals), rule)
        order.insert(int(self.place) - 1, rule)
        taking = {at.number: replace(each, number=at.number) for at, each in zip(rivals, order, strict=True)}
        new = editing.holding((taking.get(each.number, each) for each in old.rules), old.off)
        number = rivals[order.index(rule)].number
        words = f"{_name(editing, rule)} is now number {number}, and has place {self.place} of {len(rivals)}."
        return Applied(new, words, number)


@dataclass(frozen=True)
class AddState(Edit):
    name: str = ""

    def apply(self, editing: Editing[Knowledge]) -> Applied:
        new, memory = editing.with_state()
        new = new.editing(editing.task).named(memory, str(self.name))
        return Applied(new, f"State “{new.memory_name(memory)}” is added.")


@dataclass(frozen=True)
class NameState(Edit):
    """An empty name takes the state's away."""

    state: str
    name: str

    def apply(self, editing: Editing[Knowledge]) -> Applied:
        memory = editing.state(self.state)
        new = editing.named(memory, str(self.name))
        names = (each.given_name(memory) or each.memory_name(memory) for each in (editing.knowledge, new))
        return Applied(new, "State “{}” is now called “{}”.".format(*names))


@dataclass(frozen=True)
class DeleteState(Edit):
    """The edges from it and to it go too."""

    state: str

    def apply(self, editing: Editing[Knowledge]) -> Applied:
        old, memory = editing.knowledge, editing.state(self.state)
        new = editing.without_state(memory)
        count = len(old.rules) + len(old.off) - len(new.rules) - len(new.off)
        edges = f", with {counted(count, old.NOUN)} from it or to it" * bool(count)
        later = [*editing.states][[*editing.states].index(memory) + 1 :]
        moved = " The states after it take lower numbers." * (not all(map(old.given_name, later)))
        return Applied(new, f"State “{old.memory_name(memory)}” is deleted{edges}.{moved}")
