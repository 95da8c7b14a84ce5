"""What every view starts from: the agent as it really behaves, and what the user wants to see of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.policy import Decision, policy_of
from alcs.explain.selection import Selection, select
from alcs.explain.wording import counted, percent, rule_noun
from alcs.knowledge.automaton import Automaton
from alcs.knowledge.payoff import PayoffRules
from alcs.knowledge.run import Rule, Run
from alcs.maze.grid import Cell
from alcs.maze.senses import Direction
from alcs.maze.world import path_number

T = TypeVar("T")

MOST_SHOWN = 300  # whatever `top` asks for: beyond this, a table serves better than a picture
_MOST_NAME, _MOST_NOTE, _MOST_LINES = 120, 1000, 8


class Stop(NamedTuple):
    """A cell, by its number, in which the agent decides, and what it remembers then."""

    cell: int
    memory: int = 0


class Leg(NamedTuple):
    """One decision, carried out without a slip."""

    decision: Decision
    path: tuple[int, ...]  # from the cell of the decision; no further if the move is random
    end: Stop


class Scene:
    """Filters choose what is drawn, never what the agent does. Only a minimal set, which acts alike, stands in."""

    def __init__(self, run: Run, selection: Selection, *, keep_knowledge: bool = False) -> None:
        self.run, self.selection, self.maze, self.world = run, selection, run.maze, run.world
        self.agent = select(run, Selection(minimal=selection.minimal), keep_knowledge)
        self.knowledge = self.agent.knowledge
        self.policy = policy_of(self.knowledge)
        self.noun = rule_noun(self.knowledge)
        self._passing = {
            rule.number for rule in select(self.agent, Selection(reliable=selection.reliable)).knowledge.rules
        }

    @cached_property
    def picked(self) -> int | None:
        """The number of the selection's cell."""
        if (cell := self.selection.cell) is None:
            return None
        number = path_number(self.maze, self.world, cell)
        if self.world.distance[number] < 0:
            raise InputError(f"Cell {cell} is cut off from food, so the agent is never there. Choose another.")
        return number

    @cached_property
    def behaviour(self) -> Behaviour:
        return Behaviour(self.knowledge, self.world)

    @cached_property
    def steady(self) -> Behaviour:
        """The behaviour when no move slips."""
        return Behaviour(self.knowledge, replace(self.world, slip=0.0)) if self.world.slip else self.behaviour

    @property
    def looping(self) -> tuple[Cell, ...]:
        return self.steady.looping

    def passes(self, rules: Sequence[Rule]) -> bool:
        """Whether the filter for reliable rules lets a decision that rests on these through."""
        return not self.selection.reliable or any(rule.number in self._passing for rule in rules)

    def first(self, items: Sequence[T], default: int) -> Sequence[T]:
        """As many as the user asked for, or as the view has room for."""
        return items[: min(self.selection.top or default, MOST_SHOWN)]

    def stops_in(self, cell: int) -> list[Stop]:
        """The decisions that the agent can come to take in a cell when no move slips."""
        minds, order, bounds = self._minds_by_cell
        here = (self.steady.minds[minds[state]] for state in order[bounds[cell] : bounds[cell + 1]])
        return [Stop(cell, memory) for memory, pending in here if not pending and not self.policy.has_stopped(memory)]

    @cached_property
    def _minds_by_cell(self) -> tuple[list[int], list[int], list[int]]:
        order = self.steady.cell.argsort(kind="stable")
        bounds = self.steady.cell[order].searchsorted(range(len(self.world.cells) + 1))
        return self.steady.mind.tolist(), order.tolist(), bounds.tolist()

    def leg(self, stop: Stop) -> Leg:
        before = self.world.perception(stop.cell)
        decision = self.policy.decide(before, stop.memory)
        path = self.walk(stop.cell, decision.actions)
        memory = self.policy.remember(stop.memory, decision, before, self.world.perception(path[-1]))
        return Leg(decision, path, Stop(path[-1], memory))

    def walk(self, cell: int, moves: Iterable[Direction]) -> tuple[int, ...]:
        path = [cell]
        for move in moves:
            if not self.world.food[path[-1]]:
                path.append(int(self.world.moves[path[-1], move]))
        return tuple(path)

    def cells(self, numbers: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(self.world.cells[number] for number in numbers)

    def alias(self, cell: int) -> str:
        return self.world.aliases.get(self.world.perception(cell), "") if self.world.distance[cell] > 0 else ""

    def name(self, cell: int) -> str:
        return f"({self.world.cells[cell]})"

    @property
    def subtitle(self) -> str:
        run = self.run
        facts = (
            f"{run.title} on {_clipped(run.maze.name, _MOST_NAME)}",
            f"seed {run.seed}",
            run.slip and f"{percent(run.slip)} of moves slip in a random direction",
            counted(len(run.knowledge.rules), self.noun),
            not run.progress.finished and "training unfinished",
        )
        return f"{_clipped(run.name, _MOST_NAME)}\n{'  ·  '.join(fact for fact in facts if fact)}".strip()

    @property
    def stuck_words(self) -> str:
        if not self.looping:
            return ""
        share = f"{len(self.looping):,} of {counted(len(self.world.starts), 'cell')}"
        return f"From {share} the agent can get stuck{' until a slip frees it' if self.world.slip else ''}."

    def premise(self, own: str = "") -> str:
        wraps = " The maze wraps around at its borders." if self.maze.wrap else ""
        return (
            "The agent learnt by trial and error to reach food (F). It sees only the eight squares around it, and "
            f"moves to one of them at each step. Cells are named (row,column).{wraps}{self._memory} {own}"
        ).strip()

    @property
    def _memory(self) -> str:
        match self.knowledge:
            case Automaton():
                return " Its rules are the edges of an automaton, and it remembers only which node it is at."
            case PayoffRules(register_bits=bits) if bits:
                return f" Its memory is {counted(bits, 'flag')}, off at first, which its rules turn on and off."
        return ""

    def notes(self, *own: str) -> tuple[str, ...]:
        """A view's own notes, then those that hold for every view."""
        history, remark = (_clipped(text, _MOST_NOTE) for text in (self.agent.history, self.run.note))
        general = history, remark and f"Note: {remark}"
        return tuple(note for note in (*own, *general) if note)


def numbers(rules: Iterable[Rule]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(rule.number for rule in rules))


def left_out(*counts: tuple[int, str, str]) -> str:
    """A note from (count, noun, which ones) triples; empty if nothing was left out."""
    parts = [f"{counted(count, noun)} {which}" for count, noun, which in counts if count]
    return f"Left out: {'; '.join(parts)}." if parts else ""


def _clipped(text: str, most: int) -> str:
    kept = "".join(text.splitlines(keepends=True)[:_MOST_LINES])[:most]
    return text if kept == text else f"{kept.rstrip()}…"
