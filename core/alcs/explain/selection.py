"""Which of a run's rules to show or export."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import inf

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.minimal import minimal_rules
from alcs.knowledge.deciding import Memory, Rule
from alcs.knowledge.kind import RELIABLE
from alcs.knowledge.run import Run
from alcs.knowledge.stages import FilterStage, Stage
from alcs.maze.grid import Place, place_of, read_cell
from alcs.task.task import Task
from alcs.wording import counted, listing, short_listing
from alcs.world.domain import Pattern
from alcs.world.world import StateName

MOST_WHOLE = 4
_MINIMAL = "a minimal set"


@dataclass(frozen=True)
class Selection:
    """Filters that apply in this order: `reliable`, `minimal`, `rules`, `cell`, `top`. It is false if it has none."""

    minimal: bool = False
    reliable: bool = False
    top: int | None = None
    cell: StateName | None = None
    rules: frozenset[int] | None = None  # by number
    # No filter, but the layer of a grid that a map shows, and in which `cell` lies: values by attribute.
    given: tuple[tuple[str, str], ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        if self.top is not None and self.top < 1:
            raise InputError(f"The number of top rules to keep must be 1 or more, not {self.top}.")
        if isinstance(self.cell, tuple | list) and all(isinstance(each, int) for each in self.cell[:2]):
            object.__setattr__(self, "cell", place_of(self.cell))

    def within(self, task: Task) -> "Selection":
        """With the cell named as the task names it, and every attribute of the layer given.

        A cell may still be one where no agent decides, since the causes view leads to those too.
        """
        layer, cell = task.layer_for(self.given), self.cell
        if cell is not None and task.grid:
            cell = read_cell(cell) if isinstance(cell, str) else cell
            if layer:
                cell = task.world.states[task.state_number((*cell, layer) if len(cell) == 2 else cell)]
                layer = cell.layer
        elif cell is not None and cell not in task.world.numbers:
            cell = task.world.states[task.state_number(cell)]
        names = (each.name for each in task.layer_attributes)
        return replace(self, cell=cell, given=tuple(zip(names, layer.split(","), strict=False)))

    def check(self, run: Run) -> None:
        """Refuse numbers that name no rule of the run."""
        noun = run.knowledge.NOUN
        if self.rules is not None and not self.rules:
            raise InputError(f"No {noun} is chosen.")
        if off := [rule.number for rule in run.knowledge.off if rule.number in (self.rules or ())]:
            raise InputError(f"{noun.capitalize()} {off[0]} is switched off, so it takes no part.")
        if unknown := sorted((self.rules or set()) - {rule.number for rule in run.knowledge.rules}):
            more = f", nor {len(unknown) - 5:,} more of those given" * (len(unknown) > 5)
            raise InputError(f"This agent has no {noun} {listing(unknown[:5], 'or')}{more}.")

    @property
    def is_few(self) -> bool:
        """Whether so few rules were chosen by number that a figure or a table has room for all of each."""
        return 0 < len(self.rules or ()) <= MOST_WHOLE

    def __bool__(self) -> bool:
        return self != Selection(given=self.given)


def read_numbers(text: str) -> frozenset[int]:
    words = re.findall(r"[^\s,;]+", text)
    if not words or not all(re.fullmatch(r"\d{1,9}", word, re.ASCII) for word in words):
        raise InputError(f"Write the rules' numbers with commas, such as 12,156, not '{text[:50]}'.")
    return frozenset(map(int, words))


def is_minimal_set(stage: Stage) -> bool:
    """Whether the stage is the one filter that leaves the agent's decisions as they were."""
    return isinstance(stage, FilterStage) and f": {_MINIMAL} " in stage.selection


def select(run: Run, selection: Selection, keep_knowledge: bool = False) -> Run:
    """The run with the selected rules only, and `Run.selection` saying which those are.

    With `keep_knowledge`, a minimal set also anticipates every move that the whole population does.
    """
    selection = selection.within(run.task)
    here = selection.cell and run.world.perception(run.task.state_number(selection.cell))
    kept, noun = run, run.knowledge.NOUN

    def keep(rules: list[Rule], which: str) -> Run:
        total = len(kept.knowledge.rules)
        share = "all" if len(rules) == total > 1 else f"{len(rules):,} of"
        return kept.keeping(rules, f"{share} {counted(total, noun)}: {which}")

    if selection.reliable:
        kept = keep(_reliable(run), "the reliable ones")
    if selection.minimal:
        same = "decides the same" + (" and keeps the knowledge" if keep_knowledge else "")
        task = f"in {run.task.setting}" + ", as long as no sensor is wrong" * bool(run.task.sensor_noise)
        kept = keep(minimal_rules(kept.knowledge, run.world, keep_knowledge), f"{_MINIMAL} that {same} {task}")
    if selection.rules is not None:
        kept = keep([rule for rule in kept.knowledge.rules if rule.number in selection.rules], "those that were chosen")
    if here and selection.cell:
        where = f"in {_named(run, selection.cell)}" + " in some memory state" * run.knowledge.remembers
        kept = keep(_accepting(kept, here), f"those that match {where}")
    if selection.top is not None and selection.top < len(kept.knowledge.rules):
        strongest = strongest_first(run, kept.knowledge.rules, selection.cell)
        merit = "strongest there" if here else run.knowledge.STRONGEST
        merit = f"most needed for its decisions{' there' * bool(here)}" if run.knowledge.WORKS_IN_GROUPS else merit
        kept = keep(strongest[: selection.top], f"the {merit}")
    return kept


def dropped_words(run: Run, agent: Run, selection: Selection) -> str:
    """Why other filters drop some of the chosen rules. To drop all is refused. `agent` is the minimal set, if asked."""
    left, noun, causes = set(selection.rules or ()), run.knowledge.NOUN, []

    def keep(rules: Iterable[Rule], one: str, several: str, cause: str) -> None:
        if lost := sorted(left - {rule.number for rule in rules}):
            left.difference_update(lost)
            named = f"{noun}s {short_listing(list(map(str, lost)), 'and', 5)} {several}"
            causes.append(f"{named if lost[1:] else f'{noun} {lost[0]} {one}'} not {cause}")

    if left and selection.reliable:
        keep(_reliable(run), "is", "are", "reliable")
    if left and selection.minimal:
        keep(agent.knowledge.rules, "is", "are", "in the minimal set")
    if left and selection.cell:
        here = run.world.perception(run.task.state_number(selection.cell))
        keep(_accepting(run, here), "does", "do", f"fit {_named(run, selection.cell)}")
    if left and selection.top:
        keep(
            select(agent, replace(selection, minimal=False)).knowledge.rules, "is", "are", f"in the top {selection.top}"
        )
    if causes and not left:
        raise InputError(f"No chosen {noun} is left: {'; '.join(causes)}. Drop that filter, or choose other {noun}s.")
    return f"Left out, though chosen: {'; '.join(causes)}." * bool(causes)


def strongest_first(run: Run, rules: tuple[Rule, ...], cell: Place | None = None) -> list[Rule]:
    """By their strength or, if they have none, by how many situations they decide. Those that decide in `cell` lead."""
    if run.knowledge.WORKS_IN_GROUPS:
        return _most_needed_first(run, rules, cell)
    uses: Counter[int] = Counter()
    if cell or any(run.knowledge.strength(rule) is None for rule in rules[:1]):
        here = cell and run.world.perception(run.task.state_number(cell))
        for situation, decision in Behaviour(run.knowledge, run.world).decisions.items():
            if not here or situation.perception in run.world.tossed(here):
                uses.update(rule.number for rule in decision.rules)
        if here and not uses and run.world.distance[run.task.state_number(cell)] > 0:  # the agent never comes there
            uses.update(rule.number for rule in run.knowledge.decide(here, run.knowledge.FIRST_MEMORY).rules)

    def strength(rule: Rule) -> tuple[bool, float]:
        own = run.knowledge.strength(rule)
        return rule.number in uses, uses[rule.number] if own is None else own

    return sorted(rules, key=strength, reverse=True)


def _most_needed_first(run: Run, rules: tuple[Rule, ...], cell: Place | None) -> list[Rule]:
    """Each decision gets its first group of rules before any gets its second, and those nearest to the goal lead."""
    knowledge, world = run.knowledge, run.world
    met = dict.fromkeys((state, memory) for _, state, memory in Behaviour(knowledge, world).deciding())
    asked = run.task.state_number(cell) if cell else None
    here = None if asked is None else world.perception(asked)
    if asked is not None and world.distance[asked] > 0 and all(world.perception(state) != here for state, _ in met):
        met[asked, knowledge.FIRST_MEMORY] = None
    distances: dict[tuple[Pattern, Memory], float] = {}
    for state, memory in met:
        distance, situation = int(world.distance[state]), (world.perception(state), memory)
        distances[situation] = min(distances.get(situation, inf), inf if distance < 0 else distance)
    needs: dict[int, tuple[bool, float, int]] = {}
    for turn, (seen, memory) in enumerate(sorted(distances, key=distances.__getitem__)):
        for place, group in (
            each for tossed in world.tossed(seen) for each in enumerate(knowledge.basis(tossed, memory))
        ):
            for rule in group:
                need = seen != here, place, turn
                needs[rule.number] = min(needs.get(rule.number, need), need)
    return sorted(rules, key=lambda rule: (needs.get(rule.number, (True, inf, 0)), -(knowledge.strength(rule) or 0)))


def _accepting(run: Run, perception: Pattern) -> list[Rule]:
    """For some fall of the coins."""
    found = {rule.number for each in run.world.tossed(perception) for rule in run.knowledge.accepting(each)}
    return [rule for rule in run.knowledge.rules if rule.number in found]


def _named(run: Run, cell: Place) -> str:
    """With the way that the agent is taken to face, even if none was given."""
    return f"{run.task.domain.terms.place} {run.task.domain.state_words(run.world.states[run.task.state_number(cell)])}"


def _reliable(run: Run) -> list[Rule]:
    for tag in run.knowledge.tags:
        if tag.title == RELIABLE:
            return list(filter(tag.applies, run.knowledge.rules))
    raise InputError(
        f"This agent's {run.knowledge.NOUN}s are neither reliable nor unreliable. "
        "Ask for the minimal set to drop the idle ones."
    )
