"""What every view starts from: the agent as it really behaves, and what the user wants to see of it."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.explain.aliasing import Detection, background_of, notable_detection
from alcs.explain.arrows import onto_cliff
from alcs.explain.behaviour import Behaviour
from alcs.explain.irrelevance import coin_use, noise_note
from alcs.explain.selection import Selection, select
from alcs.explain.views.executions import DecisionPoint as DecisionPoint
from alcs.explain.views.executions import Execution as Execution
from alcs.explain.views.executions import executions_of
from alcs.explain.views.layers import layers_on_the_way
from alcs.explain.views.stand_in import StandIn
from alcs.knowledge.deciding import Decision, Rule
from alcs.knowledge.run import Run, Value
from alcs.knowledge.score import Score, mishap, unsteadiness
from alcs.maze.grid import Cell, Grid
from alcs.maze.senses import SYMBOLS, Tile
from alcs.wording import counted, listing, percent
from alcs.world.domain import Pattern
from alcs.world.returns import values_by_steps_left
from alcs.world.world import StateName

T = TypeVar("T")

MOST_SHOWN = 300  # whatever `top` asks for: beyond this, a table serves better than a picture
INITIALS_KEY = " F is a move forward, L a turn left and R a turn right."
_INITIALS = {"forward": "F", "turn-left": "L", "turn-right": "R"}
_MOST_NAME, _MOST_NOTE, _MOST_LINES = 120, 1000, 8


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
        selection = selection.within(run.task)
        self.run, self.selection, self.world, self.domain = run, selection, run.world, run.task.domain
        self.terms, self.is_by_return = self.domain.terms, self.world.is_judged_by_return
        self.is_chance = self.is_by_return and self.world.prize == 1  # then the return is the chance of the goal
        self.agent = select(run, Selection(minimal=selection.minimal), keep_knowledge)
        self.knowledge = self.agent.knowledge
        self.scored = run if self.world.sensor_noise else self.agent  # whose trials and scores are shown
        self.noun = self.knowledge.NOUN
        self.seed = seed  # for the slips and the random moves of a single trial
        self.room = room
        self.has_heading = bool(run.task.grid and run.task.grid.has_heading)
        self.place_noun = self.domain.terms.state
        self.has_starts = bool(run.task.grid and run.task.grid.has(Tile.START))
        self._sieve = Selection(reliable=selection.reliable, rules=selection.rules)
        self._passing = {rule.number for rule in select(self.agent, self._sieve).knowledge.rules}

    @property
    def grid(self) -> Grid:
        """For a view that needs one."""
        assert self.run.task.grid
        return self.run.task.grid

    @cached_property
    def layers(self) -> tuple[str, ...]:
        """The one that was chosen, and those that follow it on the way to the goal. None if the task has no layers."""
        layer = ",".join(value for _, value in self.selection.given)
        return layers_on_the_way(self.run.task, layer) if layer else ()

    @cached_property
    def shown_states(self) -> frozenset[int]:
        """Those that are reachable, and lie in these layers."""
        return frozenset(
            each for each in self._reachable if not self.layers or self.world.states[each].layer in self.layers
        )

    @cached_property
    def origins(self) -> NDArray[np.int32]:
        """The starts in the chosen layer or, if no trial begins in it, all of its states."""
        if not self.layers:
            return self.world.starts
        own = [each for each in sorted(self._reachable) if self.world.states[each].layer == self.layers[0]]
        return np.array([each for each in own if each in self.world.starts] or own, np.int32)

    @cached_property
    def layer_behaviour(self) -> Behaviour:
        """In the trials from there."""
        return self._from(self.origins) if self.layers else self.behaviour

    @property
    def for_layer(self) -> str:
        """For the end of a clause: " for passenger R and destination G", or nothing."""
        return f" for {self.run.task.layer_words(self.layers[0])}" if self.layers else ""

    @cached_property
    def picked(self) -> int | None:
        """The number of the selection's cell."""
        if (cell := self.selection.cell) is None:
            return None
        number = self.run.task.state_number(cell)
        noun = self.terms.place
        if self.world.distance[number] < 0:
            raise InputError(
                f"{noun.capitalize()} {cell} is cut off from {self.terms.goal}, so the agent is never there. "
                "Choose another."
            )
        if not self.is_reachable(number):
            raise InputError(f"No start leads to {noun} {cell}, so the agent is never there. Choose another.")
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
        return self._from(self.world.starts)

    def _from(self, starts: NDArray[np.int32]) -> Behaviour:
        whole = Behaviour(self.scored.knowledge, self.world, starts)
        return whole if self.scored is self.agent or not self.selection.minimal else StandIn(self.knowledge, whole)

    def behaviour_from(self, cell: int) -> Behaviour:
        """As if every trial began there."""
        return self._from(np.array([cell], np.int32))

    def score_from(self, cell: int) -> Score:
        """From its usual decision there."""
        return self.scores_from([cell])[cell]

    @cached_property
    def best_returns(self) -> NDArray[np.float64]:
        """By state, the most that a trial from there can be expected to earn."""
        return np.asarray(values_by_steps_left(self.world, self.world.score_limit)[-1])

    def scores_from(self, cells: Sequence[int]) -> dict[int, Score]:
        usual = {cell: self.usual(cell).memory for cell in cells}
        met = {cell: at for at, cell, memory in self.behaviour.deciding() if cell in usual and memory == usual[cell]}
        scores = {cell: self.behaviour.scores().of(at) for cell, at in met.items()}
        if unmet := [cell for cell in cells if cell not in met]:
            fresh = self._from(np.array(unmet, np.int32)).scores()
            scores |= {cell: fresh.of(at) for at, cell in enumerate(unmet)}
        return scores

    @property
    def steady(self) -> Behaviour:
        """The behaviour when no move slips and no sensor is wrong."""
        return self.behaviour.steady

    @property
    def mishap(self) -> str:
        """What `steady` leaves aside: "a slip", "a wrong sensor", both or nothing."""
        return mishap(self.world.slip, self.world.sensor_noise)

    @property
    def if_steady(self) -> str:
        """For the end of a clause on `steady`: " if no move slips"."""
        return self._if(bool(self.world.slip))

    @property
    def if_as_drawn(self) -> str:
        """The same for one way, which also needs each move's intended outcome and one fall of the coins."""
        return self._if(not self.world.is_deterministic, *["every coin shows heads"] * self.heeds_coins)

    def _if(self, slips: bool, *more: str) -> str:
        conditions = listing(
            [*["no move slips"] * slips, *["no sensor is wrong"] * bool(self.world.sensor_noise), *more]
        )
        return conditions and f" if {conditions}"

    @property
    def heeds_coins(self) -> bool:
        return bool(self.domain.coins and self.behaviour.heeds_coins.any())

    @cached_property
    def coin_words(self) -> str:
        """Whether it has learnt to ignore the coins; empty without any."""
        return use.words if self.domain.coins and (use := coin_use(self.behaviour)) else ""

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
    def stopping_words(self) -> str:
        """What an agent does once it has stopped, as it follows "it"."""
        return "acts at random from then on" if self.is_by_return else "stops for good"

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

    def decisions(self, point: DecisionPoint) -> list[Decision]:
        """For each fall of the coins, all heads first."""
        return [
            self.knowledge.decide(each, point.memory) for each in self.world.tossed(self.world.perception(point.cell))
        ]

    def execute(self, point: DecisionPoint) -> Execution:
        """With every coin on heads, and the intended outcome of each move."""
        return self.executions(point, 1)[0]

    def executions(self, point: DecisionPoint, most: int | None = None) -> list[Execution]:
        return executions_of(self.knowledge, self.world, point, most)

    @cached_property
    def _onto_cliff(self) -> NDArray[np.bool_]:
        return onto_cliff(self.run.task)

    def aimed_path(self, cell: int, moves: Sequence[int]) -> tuple[int, ...]:
        """As `World.path`, but a step onto a cliff ends it there, and not back at the start."""
        path = self.world.path(cell, moves)
        for at, (here, move) in enumerate(zip(path[:-1], moves, strict=False)):
            if self._onto_cliff[here, move]:
                (row, column), (down, right) = self.world.states[here].cell, self.domain.actions[move].offset or (0, 0)
                return *path[: at + 1], self.world.numbers[Cell(row + down, column + right)]
        return path

    def sight(self, cell: int) -> Pattern:
        """What the agent sees there without noise, whatever the coins."""
        return self.world.perception(cell) | self.domain.coins

    def cells(self, numbers: Iterable[int]) -> tuple[StateName, ...]:
        return tuple(self.world.states[number] for number in numbers)

    def alias(self, cell: int) -> str:
        return self.world.aliases.get(self.world.perception(cell), "") if self.is_reachable(cell) else ""

    def name(self, cell: int) -> str:
        return f"({self.world.states[cell]})"

    def starts_words(self, count: int) -> str:
        """So many of the starts, as it follows "from"."""
        starts = len(self.world.starts)
        has_starts = self.has_starts or self.is_by_return
        if has_starts and count == starts:
            return "the start" if starts == 1 else "every start"
        return f"{count:,} of {counted(starts, 'start' if has_starts else self.terms.place)}"

    @property
    def subtitle(self) -> str:
        run = self.run
        slip = "moves and turns slip" if self.has_heading else "moves slip in a random direction"
        slip = slip if self.domain.is_spatial else "actions are replaced by a random one"
        is_rewound = any(stage.rewound for stage in run.trainings[-1:])
        facts = (
            f"{run.title} on {_clipped(run.task.name, _MOST_NAME)}",
            *run.task.base.options,
            run.task.grid and run.task.grid.wrap and "the maze wraps around",
            run.has_learnt and f"seed {run.seed}",
            run.slip and f"{percent(run.slip)} of {slip}",
            *run.task.noise._replace(slip=0).words,
            counted(len(run.knowledge.rules), self.noun),
            not run.progress.finished
            and (f"rewound to {run.progress.unit} {run.moment:,}" if is_rewound else "training unfinished"),
        )
        return f"{_clipped(run.name, _MOST_NAME)}\n{'  ·  '.join(fact for fact in facts if fact)}".strip()

    @property
    def stuck_words(self) -> str:
        if not self.looping:
            return ""
        return f"From {self.starts_words(len(self.looping))} the agent can get stuck{self.until_freed}."

    @property
    def until_freed(self) -> str:
        return self.mishap and f" until {self.mishap} frees it"

    @property
    def falling_words(self) -> str:
        if not (falling := self.steady.falling):
            return ""
        even = self.if_steady and f", even{self.if_steady}" * (not self.world.has_random_outcomes)
        return f"From {self.starts_words(len(falling))} the agent can {self.terms.fall}{even}."

    @property
    def slips_can_fall(self) -> bool:
        """If so, what holds without slips must not be said without that."""
        return bool(self.mishap and self.world.pits.any() and not self.world.has_random_outcomes)

    @property
    def slipping_words(self) -> str:
        """How the trials really end, for a view that draws only the ways without slips."""
        if not self.slips_can_fall:
            return ""
        score = self.behaviour.score()
        return f"With {self.mishaps.replace(' or ', ' and ')} the agent {score.words}. {score.limit_words}".strip()

    @property
    def mishaps(self) -> str:
        """What follows "without"."""
        return unsteadiness(self.world.slip, self.world.sensor_noise)

    def premise(self, own: str = "") -> str:
        aim = "The agent learnt by trial and error to reach" if self.was_trained else "The agent's aim is to reach"
        maze, earn = self.run.task.grid, aim.removesuffix("reach") + "earn reward."
        symbols = " or ".join(SYMBOLS[tile] for tile in Tile.FOODS if maze and maze.has(tile))
        sentences = (
            earn if self.is_by_return else f"{aim} {self.terms.goal}{f' ({symbols})' * bool(symbols)}.",
            self.run.task.premise,
            self.knowledge.memory_premise,
            own,
        )
        return " ".join(filter(None, sentences))

    def facts(self, rule: Rule) -> dict[str, Value]:
        """A rule for other programs."""
        own = {each.graph_name or each.name: each.value(rule) for each in self.knowledge.columns if each.title}
        moves = self.domain.action_names(rule.actions) * self.knowledge.acts(rule)
        return {"condition": self.domain.spell(rule.condition), "moves": moves, **own}

    def notes(self, *own: str, is_noise_free: bool = True) -> tuple[str, ...]:
        """A view's own notes, then those that hold for every view."""
        history, remark = (_clipped(text, _MOST_NOTE) for text in (self.agent.history, self.run.note))
        general = noise_note(self.world) * is_noise_free, history, remark and f"Note: {remark}"
        return tuple(note for note in (*own, *general) if note)


def numbers(rules: Iterable[Rule]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(rule.number for rule in rules))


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
