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
    arrows_of,
    by_cell,
    exits_of,
    gathered,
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
from alcs.maze.grid import Maze, Place, Pose
from alcs.maze.senses import HEADING
from alcs.systems.advice import Difficulty, difficulty_of
from alcs.task.task import MazeTask
from alcs.world.analysis import analyze
from alcs.world.domain import Offset
from alcs.world.reactive import best_reactive
from alcs.world.world import World
from alcsviz.gui.state.questions import state_in
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers import child
from alcsviz.gui.workers.value_maps import ValueMap, map_values

CUT_OFF = -1  # as a distance
VERDICTS = (None, *Verdict)
_FEW_CELLS = 2_000  # up to here, a search on the quick budget is over in a blink
_QUICK_BUDGET = 30_000
_PATIENCE, _GLANCE = 0.5, 0.01  # seconds


class CellMap(NamedTuple):
    """Grids in the shape of the maze. With a heading, a grid of states has a third axis, for `FACINGS`."""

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
    left_out: str  # a sentence on the rules that need other moves or senses
    aliasing: AliasingMap | None = None
    values: ValueMap | str | None = None  # if they were asked for; or a sentence on why there are none

    @property
    def failing(self) -> NDArray[np.bool_]:
        return self.stuck | self.falling


class Way(NamedTuple):
    """Where an agent with a heading goes from one pose if nothing slips."""

    origin: Pose
    exits: NDArray[np.int32]  # like `PolicyMap.first`
    can_slip: bool


class NoPolicy(NamedTuple):
    cause: str  # a sentence


class Policy(NamedTuple):
    """An agent that is to be laid over a maze."""

    agent: Knowledge | Snapshot  # the latter is quicker to send, if the agent must be whole
    slip: float
    background: Background
    discount: Discount | None = None  # if its values are wanted

    @property
    def knowledge(self) -> Knowledge:
        return self.agent.run.knowledge if isinstance(self.agent, Snapshot) else self.agent


def investigate(maze: Maze, policy: Policy | None, difficulty: bool) -> None:
    """Report a `CellMap`, a `PolicyMap` for a policy and, if asked, an `Analysis` and a `Reactive`."""
    for finding in _findings(maze, policy, difficulty):
        child.report(finding)
        if not child.carry_on():
            return


def _findings(maze: Maze, policy: Policy | None, difficulty: bool) -> Iterator[object]:
    task = MazeTask(maze, slip=policy.slip if policy else 0.0)
    world = task.world.steady
    yield map_cells(maze, world)
    if policy and policy.knowledge.domain.shares_actions(task.domain):
        yield map_policy(task, policy.knowledge, policy.background, policy.discount)
    elif policy:
        run_has, maze_has = ("no", "one") if maze.moves == HEADING else ("a", "none")
        yield NoPolicy(
            f"The run's policy cannot be shown: it was learnt with {run_has} heading, and this maze has {maze_has}."
        )
    if difficulty and (len(world.states) <= _FEW_CELLS or _left_alone()):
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


def rate(maze: Maze) -> Difficulty:
    return difficulty_of(MazeTask(maze).world)


def map_cells(maze: Maze, world: World) -> CellMap:
    alias = np.full(len(world.states), -1, np.int32)
    for index, perception in enumerate(world.aliases):
        alias[world.groups[perception]] = index
    reached = np.zeros(len(world.states), np.int32)
    reached[world.reachable] = 1
    distance, letters = on_grid(maze, world.distance), tuple(world.aliases.values())
    return CellMap(on_grid(maze, alias, -1), letters, distance, on_grid(maze, reached) > 0)


def map_policy(
    task: MazeTask, learnt: Knowledge, background: Background = PLAIN, discount: Discount | None = None
) -> PolicyMap:
    """The knowledge may be from a maze with other moves or senses."""
    behaviour = Behaviour(knowledge := learnt.within(task.domain), task.world)
    aliasing = notable_detection(knowledge, task.world, background)
    return PolicyMap(
        *arrows_of(task, moves_of(task, behaviour)),
        behaviour.score(),
        left_out_words(len(learnt.rules) - len(knowledge.rules), learnt, task),
        map_aliasing(task.maze, aliasing) if aliasing else None,
        _values(task.maze, behaviour, discount) if discount else None,
    )


def _values(maze: Maze, behaviour: Behaviour, discount: Discount) -> ValueMap | str:
    try:
        return map_values(maze, behaviour, discount)
    except InputError as error:  # other moves than its own lead to more states, which may be too many
        return str(error)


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
    return Way(pose, by_cell(snapshot.run.maze, gathered(behaviour, bits)), bool(snapshot.run.slip))


def map_aliasing(maze: Maze, aliasing: Detection) -> AliasingMap:
    world, words = aliasing.world, f"{aliasing.words} {aliasing.why_missed}".strip()
    verdicts = np.zeros(len(world.states), np.int32)
    for perception, verdict in aliasing.verdicts.items():
        verdicts[world.groups[perception]] = VERDICTS.index(verdict)
    counts = tuple(aliasing.measures.values())
    return AliasingMap(on_grid(maze, verdicts), counts, words, aliasing.background.trained_elsewhere)


def mask_of(maze: Maze, places: Iterable[Place]) -> NDArray[np.bool_]:
    mask = np.zeros((maze.height, maze.width), bool)
    for place in places:
        mask[place.cell] = True
    return mask


def index_of(place: Place) -> tuple[int, ...]:
    """In a grid of states."""
    return (*place.cell, FACINGS.index(place.direction)) if isinstance(place, Pose) else place


def facing_north(states: NDArray[Any]) -> NDArray[Any]:
    """From a grid of states, the one of each cell in which a trial would start there."""
    return states[:, :, 0] if states.ndim == 3 else states
