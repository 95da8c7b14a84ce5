"""Which of a run's rules to show or export."""

from collections import Counter
from dataclasses import dataclass

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.minimal import minimal_rules
from alcs.explain.policy import policy_of
from alcs.explain.wording import counted, memory_words, rule_noun, slip_words
from alcs.knowledge.automaton import Automaton, Edge
from alcs.knowledge.run import Rule, Run
from alcs.maze.grid import Cell
from alcs.maze.world import path_number


@dataclass(frozen=True)
class Selection:
    """Filters that apply in this order: `reliable`, `minimal`, `cell`, `top`. It is false if it keeps every rule."""

    minimal: bool = False
    reliable: bool = False
    top: int | None = None
    cell: Cell | None = None

    def __post_init__(self) -> None:
        if self.top is not None and self.top < 1:
            raise InputError(f"The number of top rules to keep must be 1 or more, not {self.top}.")
        if self.cell is not None:
            object.__setattr__(self, "cell", Cell(*self.cell))

    def __bool__(self) -> bool:
        return self != Selection()


def select(run: Run, selection: Selection, keep_knowledge: bool = False) -> Run:
    """The run with the selected rules only, and `Run.selection` saying which those are.

    With `keep_knowledge`, a minimal set also anticipates every move that the whole population does.
    """
    here = selection.cell and run.world.perception(path_number(run.maze, run.world, selection.cell))
    kept, noun = run, rule_noun(run.knowledge)

    def keep(rules: list[Rule], which: str) -> Run:
        return kept.keeping(rules, f"{len(rules):,} of {counted(len(kept.knowledge.rules), noun)}: {which}")

    if selection.reliable:
        kept = keep(_reliable(run), "the reliable ones")
    if selection.minimal:
        same = "decides the same" + (" and keeps the knowledge" if keep_knowledge else "")
        task = f"in {run.maze.name} {slip_words(run.slip)}"
        kept = keep(minimal_rules(kept.knowledge, run.world, keep_knowledge), f"a minimal set that {same} {task}")
    if here:
        where = f"in cell ({selection.cell})" + (" in some memory state" if memory_words(run.knowledge, 0) else "")
        kept = keep(list(policy_of(kept.knowledge).accepting(here)), f"those that match {where}")
    if selection.top is not None and selection.top < len(kept.knowledge.rules):
        strongest = strongest_first(run, kept.knowledge.rules, selection.cell)
        merit = "strongest there" if here else "most used" if isinstance(run.knowledge, Automaton) else "fittest"
        kept = keep(strongest[: selection.top], f"the {merit}")
    return kept


def strongest_first(run: Run, rules: tuple[Rule, ...], cell: Cell | None = None) -> list[Rule]:
    """Rules by fitness, and edges by how many situations they decide. Those that decide in `cell` lead."""
    uses: Counter[int] = Counter()
    if cell or isinstance(run.knowledge, Automaton):
        here = cell and run.world.perception(run.world.numbers[cell])
        for situation, decision in Behaviour(run.knowledge, run.world).decisions.items():
            if here in (None, situation.perception):
                uses.update(rule.number for rule in decision.rules)

    def strength(rule: Rule) -> tuple[bool, float]:
        return rule.number in uses, uses[rule.number] if isinstance(rule, Edge) else rule.fitness

    return sorted(rules, key=strength, reverse=True)


def _reliable(run: Run) -> list[Rule]:
    knowledge = run.knowledge
    if isinstance(knowledge, Automaton):
        raise InputError(
            "An automaton's edges are neither reliable nor unreliable. Ask for the minimal set to drop the idle ones."
        )
    return [rule for rule in knowledge.rules if knowledge.is_reliable(rule)]  # type: ignore[arg-type]
