"""What every view starts from: the agent as it really behaves, and what the user wants to see of it."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from alcs.errors import InputError
from alcs.explain.aliasing import Detection, background_of, notable_detection
from alcs.explain.behaviour import Behaviour
from alcs.explain.selection import Selection, select
from alcs.knowledge.deciding import Decision, InternalState, Memory, Rule
from alcs.knowledge.run import Run, Value
from alcs.knowledge.score import Score
from alcs.maze.senses import HEADING, SYMBOLS, Tile
from alcs.wording import counted, percent
from alcs.world.world import StateName

T = TypeVar("T")

MOST_SHOWN = 300  # whatever `top` asks for: beyond this, a table serves better than a picture
INITIALS_KEY = " F is a move forward, L a turn left and R a turn right."
_INITIALS = {"forward": "F", "turn-left": "L", "turn-right": "R"}
_MOST_NAME, _MOST_NOTE, _MOST_LINES = 120, 1000, 8


class DecisionPoint(NamedTuple):
    """A cell, by its number, in which the agent decides, and what it remembers then."""

    cell: int
    memory: Memory


class Execution(NamedTuple):
    """One decision, carried out without a slip."""

    decision: Decision
    path: tuple[int, ...]  # from the cell of the decision; no further if the move is random
    end: DecisionPoint


class Room(NamedTuple):
    """What a view has to fit."""

    is_source: bool = False  # it is for a file that people edit, and need not fit a page
    across: int = 1000  # the most cells of a map
    is_tight: bool = False  # what only repeats the answer is left out


PAGE = Room()


class Scene:
    """Filters choose what is drawn, never what the agent does. Only a minimal set, which acts alike, stands in."""

    def __init__(
        self, run: Run, selection: Selection, *, keep_knowledge: bool = False, seed: int = 0, room: Room = PAGE
    ) -> None:
        self.run, self.selection, self.world, self.domain = run, selection, run.world, run.task.domain
        self.agent = select(run, Selection(minimal=selection.minimal), keep_knowledge)
        self.knowledge = self.agent.knowledge
        self.noun = self.knowledge.NOUN
        self.seed = seed  # for the slips and the random moves of a single trial
        self.room = room
        self.has_heading = bool(run.task.grid and run.task.grid.moves == HEADING)
        self.place_noun = self.domain.terms.state
        self.has_starts = bool(run.task.grid and run.task.grid.has(Tile.START))
        self._sieve = Selection(reliable=selection.reliable, rules=selection.rules)
        self._passing = {rule.number for rule in select(self.agent, self._sieve).knowledge.rules}

    @cached_property
    def picked(self) -> int | None:
        """The number of the selection's cell."""
        if (cell := self.selection.cell) is None:
            return None
        number = self.run.task.state_number(cell)
        if self.world.distance[number] < 0:
            raise InputError(f"Cell {cell} is cut off from food, so the agent is never there. Choose another.")
        if not self.is_reachable(number):
            raise InputError(f"No start leads to cell {cell}, so the agent is never there. Choose another.")
        return number

    @cached_property
    def _reachable(self) -> frozenset[int]:
        return frozenset(self.world.reachable.tolist())

    def is_reachable(self, cell: int) -> bool:
        """Whether some agent can come to decide there."""
        return cell in self._reachable

    @property
    def picked_place(self) -> StateName | None:
        """With a heading it has a facing, even if the user gave none."""
        return None if self.picked is None else self.world.states[self.picked]

    @cached_property
    def behaviour(self) -> Behaviour:
        return Behaviour(self.knowledge, self.world)

    def behaviour_from(self, cell: int) -> Behaviour:
        """As if every trial began there."""
        return Behaviour(self.knowledge, self.world, np.array([cell], np.int32))

    def score_from(self, cell: int) -> Score:
        """From its usual decision there."""
        usual = self.usual(cell).memory
        states = [state for state, _, memory in self.behaviour.deciding(cell) if memory == usual]
        return self.behaviour.scores().of(states[0]) if states else self.behaviour_from(cell).score()

    @cached_property
    def steady(self) -> Behaviour:
        """The behaviour when no move slips."""
        return Behaviour(self.knowledge, self.world.steady) if self.world.slip else self.behaviour

    @cached_property
    def aliasing(self) -> Detection | None:
        return notable_detection(self.knowledge, self.world, background_of(self.run))

    @property
    def looping(self) -> tuple[StateName, ...]:
        return self.steady.looping

    @cached_property
    def stuck_word(self) -> str:
        """For a start from which it never reaches food. An agent that stops for good does not loop."""
        stops = any(self.knowledge.has_stopped(each.memory) for each in self.steady.internal_states)
        return "stuck" if stops else "loops"

    @property
    def was_trained(self) -> bool:
        """At any stage, and not only given the map."""
        return any(stage.learns for stage in self.run.trainings)

    def passes(self, rules: Sequence[Rule]) -> bool:
        """Whether the filters for reliable and for chosen rules let a decision that rests on these through."""
        return not self._sieve or any(rule.number in self._passing for rule in rules)

    def first(self, items: Sequence[T], default: int) -> Sequence[T]:
        """As many as the user asked for, or as the view has room for."""
        return items[: min(self.selection.top or default, MOST_SHOWN)]

    def start(self, cell: int) -> DecisionPoint:
        return DecisionPoint(cell, self.knowledge.FIRST_MEMORY)

    def points(self, cell: int) -> list[DecisionPoint]:
        """The decisions that the agent can come to take in a cell when no move slips."""
        return [DecisionPoint(cell, memory) for memory in self.steady.memories.get(cell, ())]

    def all_points(self, cell: int) -> list[DecisionPoint]:
        """Also those that only a slip brings about."""
        return [DecisionPoint(cell, memory) for memory in self.behaviour.memories.get(cell, ())]

    def usual(self, cell: int) -> DecisionPoint:
        """The first decision that it comes to take there or, if there is none, the one that would begin a trial."""
        return (self.points(cell) or self.all_points(cell) or [self.start(cell)])[0]

    def execute(self, point: DecisionPoint) -> Execution:
        before = self.world.perception(point.cell)
        turn = self.knowledge.act(InternalState(point.memory), before)
        assert turn.decision
        path = self.world.path(point.cell, turn.decision.actions)
        memory = turn.following(before, self.world.perception(path[-1])).memory
        return Execution(turn.decision, path, DecisionPoint(path[-1], memory))

    def cells(self, numbers: Iterable[int]) -> tuple[StateName, ...]:
        return tuple(self.world.states[number] for number in numbers)

    def alias(self, cell: int) -> str:
        return self.world.aliases.get(self.world.perception(cell), "") if self.is_reachable(cell) else ""

    def name(self, cell: int) -> str:
        return f"({self.world.states[cell]})"

    def starts_words(self, count: int) -> str:
        """So many of the starts, as it follows "from"."""
        starts = len(self.world.starts)
        if self.has_starts and count == starts:
            return "the start" if starts == 1 else "every start"
        return f"{count:,} of {counted(starts, 'start' if self.has_starts else 'cell')}"

    @property
    def subtitle(self) -> str:
        run = self.run
        slip = "moves and turns slip" if self.has_heading else "moves slip in a random direction"
        is_rewound = any(stage.rewound for stage in run.trainings[-1:])
        facts = (
            f"{run.title} on {_clipped(run.task.name, _MOST_NAME)}",
            *(run.task.grid.options if run.task.grid else ()),
            run.task.grid and run.task.grid.wrap and "the maze wraps around",
            run.has_learnt and f"seed {run.seed}",
            run.slip and f"{percent(run.slip)} of {slip}",
            counted(len(run.knowledge.rules), self.noun),
            not run.progress.finished
            and (f"rewound to {run.progress.unit} {run.moment:,}" if is_rewound else "training unfinished"),
        )
        return f"{_clipped(run.name, _MOST_NAME)}\n{'  ·  '.join(fact for fact in facts if fact)}".strip()

    @property
    def stuck_words(self) -> str:
        if not self.looping:
            return ""
        until = " until a slip frees it" * bool(self.world.slip)
        return f"From {self.starts_words(len(self.looping))} the agent can get stuck{until}."

    @property
    def falling_words(self) -> str:
        if not (falling := self.steady.falling):
            return ""
        even = ", even if no move slips" * bool(self.world.slip)
        return f"From {self.starts_words(len(falling))} the agent can fall into a pit{even}."

    @property
    def slips_can_fall(self) -> bool:
        """If so, what holds without slips must not be said without that."""
        return bool(self.world.slip and self.world.pits.any())

    @property
    def slipping_words(self) -> str:
        """How the trials really end, for a view that draws only the ways without slips."""
        if not self.slips_can_fall:
            return ""
        score = self.behaviour.score()
        return f"With slips the agent {score.words}. {score.limit_words}".strip()

    def premise(self, own: str = "") -> str:
        aim = "The agent learnt by trial and error to reach" if self.was_trained else "The agent's aim is to reach"
        maze = self.run.task.grid
        symbols = " or ".join(SYMBOLS[tile] for tile in Tile.FOODS if maze and maze.has(tile))
        sentences = (
            f"{aim} food{f' ({symbols})' * bool(symbols)}.",
            self.run.task.premise,
            self.knowledge.memory_premise,
            own,
        )
        return " ".join(filter(None, sentences))

    def facts(self, rule: Rule) -> dict[str, Value]:
        """A rule for other programs."""
        own = {each.graph_name or each.name: each.value(rule) for each in self.knowledge.columns if each.title}
        return {"condition": self.domain.spell(rule.condition), "moves": self.domain.action_names(rule.actions), **own}

    def notes(self, *own: str) -> tuple[str, ...]:
        """A view's own notes, then those that hold for every view."""
        history, remark = (_clipped(text, _MOST_NOTE) for text in (self.agent.history, self.run.note))
        general = history, remark and f"Note: {remark}"
        return tuple(note for note in (*own, *general) if note)


def numbers(rules: Iterable[Rule]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(rule.number for rule in rules))


def memory_id(memory: Memory) -> str:
    """For an element's id."""
    return re.sub(r"\W", lambda odd: f"_{ord(odd[0]):x}_", str(memory), flags=re.ASCII)


def with_initials(text: str) -> str:
    """For where the actions of an agent with a heading have no room for their names. A name in quotes is left alone."""
    return re.sub("|".join((*_INITIALS, "(?s:“.*”)")), lambda found: _INITIALS.get(found[0], found[0]), text)


def left_out(*counts: tuple[int, str, str]) -> str:
    """A note from (count, noun, which ones) triples; empty if nothing was left out."""
    parts = [f"{counted(count, noun)} {which}" for count, noun, which in counts if count]
    return f"Left out: {'; '.join(parts)}." if parts else ""


def _clipped(text: str, most: int) -> str:
    kept = "".join(text.splitlines(keepends=True)[:_MOST_LINES])[:most]
    return text if kept == text else f"{kept.rstrip()}…"
