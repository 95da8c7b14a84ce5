"""What a worker process finds out about a maze on screen, the quickest findings first."""

import time
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.explain.aliasing import PLAIN, Background, Detection, Verdict, notable_detection
from alcs.explain.arrows import (
    FACINGS,
    FORWARD,
    Arrows,
    arrows_of,
    by_cell,
    exits_of,
    gathered,
    in_layer,
    moves_of,
    on_grid,
    without_slip,
)
from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import left_out_words
from alcs.explain.values import Discount
from alcs.knowledge.frames import SPINS
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.score import Score
from alcs.maze.grid import Grid, Place, Pose
from alcs.task.table_task import task_of
from alcs.task.task import Base, Task
from alcs.world.analysis import analyze
from alcs.world.domain import Domain, Offset
from alcs.world.noise import NO_NOISE, Noise
from alcs.world.reactive import best_reactive
from alcsviz.gui.state.questions import state_in
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers import child
from alcsviz.gui.workers.value_maps import NOWHERE, ValueMap, map_values, value_places

CUT_OFF = -1  # as a distance
VERDICTS = (None, *Verdict)
_FEW_CELLS = 2_000  # up to here, a search on the quick budget is over in a blink
_QUICK_BUDGET = 30_000
_PATIENCE, _GLANCE = 0.5, 0.01  # seconds


class CellMap(NamedTuple):
    """Grids in the shape of the maze. With a heading, a grid of states has a third axis, for `FACINGS`.

    For a task without a grid, each of these here and below is a row with an entry for each state.
    """

    alias: NDArray[np.int32]  # an index in `letters`, or -1
    letters: tuple[str, ...]
    distance: NDArray[np.int32]  # moves to food; 0 on food and walls
    reached: NDArray[np.bool_]  # whether some start leads to the state


class AliasingMap(NamedTuple):
    """What the agent found out about the maze's look-alike cells."""

    verdict: NDArray[np.int32]  # an index in `VERDICTS`
    counts: tuple[int, ...]  # by `Verdict`
    words: str
    trained_elsewhere: bool


class ByState(NamedTuple):
    """What a `PolicyMap` is made from, so that it can be made for any layer of a grid."""

    task: Task
    moves: NDArray[Any]
    verdicts: NDArray[np.int32] | None


class PolicyMap(NamedTuple):
    """The fields of `Arrows`, and what else the maze shows of an agent."""

    first: NDArray[np.int32]
    later: NDArray[np.int32]
    into_pit: NDArray[np.int32]
    actions: NDArray[np.int32]
    stuck: NDArray[np.bool_]
    falling: NDArray[np.bool_]
    offsets: tuple[Offset | None, ...]
    score: Score
    domain: Domain
    noise: Noise
    is_slippery: bool  # whether the task's own moves have random outcomes
    left_out: str = ""  # a sentence on the rules that need other moves or senses
    aliasing: AliasingMap | None = None
    values: ValueMap | str | None = None  # if they were asked for; or a sentence on why there are none
    by_state: ByState | None = None  # only where the grid has layers

    @property
    def failing(self) -> NDArray[np.bool_]:
        return self.stuck | self.falling

    def of_layer(self, layer: str) -> "PolicyMap":
        if not (layer and self.by_state):
            return self
        (task, moves, verdicts), aliasing, values = self.by_state, self.aliasing, self.values
        if aliasing and verdicts is not None:
            aliasing = aliasing._replace(verdict=_laid_out(task, verdicts, layer))
        if isinstance(values, ValueMap):
            values = values._replace(places=_laid_out(task, value_places(task, values.values), layer, NOWHERE))
        return self._replace(**arrows_of(task, moves, layer)._asdict(), aliasing=aliasing, values=values)


class Way(NamedTuple):
    """Where an agent with a heading goes from one pose if nothing slips."""

    origin: Pose
    exits: NDArray[np.int32]  # like `PolicyMap.first`
    noise: Noise


class NoPolicy(NamedTuple):
    cause: str  # a sentence


class Policy(NamedTuple):
    """An agent that is to be laid over a maze."""

    agent: Knowledge | Snapshot  # the latter is quicker to send, if the agent must be whole
    noise: Noise
    background: Background
    discount: Discount | None = None  # if its values are wanted

    @property
    def knowledge(self) -> Knowledge:
        return self.agent.run.knowledge if isinstance(self.agent, Snapshot) else self.agent


def investigate(base: Base, policy: Policy | None, difficulty: bool) -> None:
    """Report a `CellMap`, a `PolicyMap` for a policy and, if asked, an `Analysis` and a `Reactive`."""
    for finding in _findings(base, policy, difficulty):
        child.report(finding)
        if not child.carry_on():
            return


def _findings(base: Base, policy: Policy | None, difficulty: bool) -> Iterator[object]:
    task = task_of(base, policy.noise if policy else NO_NOISE)
    yield map_cells(task)
    if policy and policy.knowledge.domain.shares_actions(task.domain):
        yield map_policy(task, policy.knowledge, policy.background, policy.discount)
    elif policy:
        run_has, maze_has = ("no", "one") if task.domain.HAS_TURNS else ("a", "none")
        yield NoPolicy(
            f"The run's policy cannot be shown: it was learnt with {run_has} heading, and this maze has {maze_has}."
        )
    if not difficulty:
        return
    world = task_of(base).world if task.irrelevant else task.world.steady
    if len(world.states) <= _FEW_CELLS or _left_alone():
        yield (analysis := analyze(world, _QUICK_BUDGET))
        yield (reactive := best_reactive(world, _QUICK_BUDGET))
        if analysis.optimum is None and _left_alone():
            yield analyze(world)
        if not (reactive.exact and reactive.class_is_certain) and _left_alone():
            yield best_reactive(world)


def _left_alone() -> bool:
    """Wait to see whether the drawing goes on: a long search can only be stopped by killing the process."""
    for _ in range(round(_PATIENCE / _GLANCE)):
        if not child.carry_on():
            return False
        time.sleep(_GLANCE)
    return True


def _laid_out(task: Task, by_state: NDArray[Any], layer: str = "", on_walls: int = 0) -> NDArray[np.int32]:
    return on_grid(task.grid, in_layer(task, by_state, layer), on_walls) if task.grid else by_state.astype(np.int32)


def map_cells(task: Task) -> CellMap:
    """It serves for all the layers of a grid, since no two of their states look alike."""
    world = task.world
    alias = np.full(len(world.states), -1, np.int32)
    for index, perception in enumerate(world.aliases):
        alias[world.groups[perception]] = index
    reached = np.zeros(len(world.states), np.int32)
    reached[world.reachable] = 1
    distance, letters = _laid_out(task, world.distance), tuple(world.aliases.values())
    return CellMap(_laid_out(task, alias, on_walls=-1), letters, distance, _laid_out(task, reached) > 0)


def map_policy(
    task: Task, learnt: Knowledge, background: Background = PLAIN, discount: Discount | None = None
) -> PolicyMap:
    """The knowledge may be from a maze with other moves or senses."""
    behaviour = Behaviour(knowledge := learnt.within(task.domain), task.world)
    aliasing = notable_detection(knowledge, task.world, background)
    return map_moves(task, moves_of(task, behaviour), behaviour.score(), aliasing)._replace(
        left_out=left_out_words(len(learnt.rules) - len(knowledge.rules), learnt, task),
        values=_values(task, behaviour, discount) if discount else None,
    )


def map_moves(task: Task, moves: NDArray[Any], score: Score, found: Detection | None) -> PolicyMap:
    verdicts, aliasing = None, None
    if found:
        verdicts, words = _verdicts(found), f"{found.words} {found.why_missed}".strip()
        counts, is_elsewhere = tuple(found.measures.values()), found.background.trained_elsewhere
        aliasing = AliasingMap(_laid_out(task, verdicts), counts, words, is_elsewhere)
    arrows = arrows_of(task, moves) if task.grid else _listed(moves)
    by_state = ByState(task, moves, verdicts) if task.layer_attributes else None
    is_slippery = task.world.has_random_outcomes
    return PolicyMap(*arrows, score, task.domain, task.noise, is_slippery, aliasing=aliasing, by_state=by_state)


def _listed(moves: NDArray[Any]) -> Arrows:
    first, every = moves["first"], moves["every"]
    return Arrows(first, every & ~first, np.zeros_like(first), every, moves["is_stuck"], moves["is_falling"], ())


def _verdicts(found: Detection) -> NDArray[np.int32]:
    verdicts = np.zeros(len(found.world.states), np.int32)
    for perception, verdict in found.verdicts.items():
        verdicts[found.world.groups[perception]] = VERDICTS.index(verdict)
    return verdicts


def _values(task: Task, behaviour: Behaviour, discount: Discount) -> ValueMap | str:
    try:
        found = map_values(task, behaviour, discount)
    except InputError as error:  # other moves than its own lead to more states, which may be too many
        return str(error)
    return found._replace(places=_laid_out(task, found.places, on_walls=NOWHERE))


def map_way(snapshot: Snapshot, pose: Pose) -> Way:
    """Until the trial ends, goes round or is left to chance."""
    behaviour, state = state_in(snapshot, pose)
    onward, exits = without_slip(behaviour), exits_of(behaviour)
    passed: dict[int, int] = {}  # the number of steps to each state
    while state >= 0 and state not in passed:
        passed[state], state = len(passed), int(onward[state])
    states, bits = list(passed), np.zeros_like(exits)
    bits[states] = exits[states]
    if state >= 0 and (behaviour.intended[states[passed[state] :]] > FORWARD).all():
        bits[state] = 1 << SPINS
    return Way(pose, by_cell(snapshot.run.maze, gathered(behaviour, bits)), snapshot.run.task.noise)


def mask_of(maze: Grid, places: Iterable[Place]) -> NDArray[np.bool_]:
    mask = np.zeros((maze.height, maze.width), bool)
    for place in places:
        mask[place.cell] = True
    return mask


def index_of(place: Place) -> tuple[int, ...]:
    """In a grid of states."""
    return (*place.cell, FACINGS.index(place.direction)) if isinstance(place, Pose) else place.cell


def facing_north(states: NDArray[Any]) -> NDArray[Any]:
    """From a grid of states, the one of each cell in which a trial would start there."""
    return states[:, :, 0] if states.ndim == 3 else states
