"""What a worker process finds out about a maze on screen, the quickest findings first."""

import time
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.aliasing import PLAIN, Background, Detection, Verdict, notable_detection
from alcs.explain.behaviour import STOPPED, Behaviour
from alcs.explain.measures import left_out_words
from alcs.explain.score import Score
from alcs.knowledge.kind import Knowledge
from alcs.maze.grid import Maze, Place, Pose
from alcs.maze.senses import DIRECTIONS, HEADING, Tile
from alcs.systems.advice import Difficulty, difficulty_of
from alcs.task.task import MazeTask
from alcs.world.analysis import analyze
from alcs.world.domain import Offset
from alcs.world.reactive import best_reactive
from alcs.world.world import FAILED, World
from alcsviz.gui.state.questions import state_in
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers import child

CUT_OFF = -1  # as a distance
SPINS, AT_RANDOM = 29, 30  # as moves, beyond all actions; an agent that spins turns on the spot for ever
FACINGS = DIRECTIONS[4]
_FORWARD = 0  # among the actions of an agent with a heading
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
    """Where a frozen policy means to go. The grids hold a bit for each action, and for `SPINS` and `AT_RANDOM`.

    With a heading, the bits of `first` and `later` are the `FACINGS` in which it moves forward.
    """

    first: NDArray[np.int32]  # in a trial that starts in the cell or, if none does, on first coming there
    later: NDArray[np.int32]  # other moves: in the course of a sequence, with something in memory or after a slip
    into_pit: NDArray[np.int32]  # of both, the moves that lead into a pit
    actions: NDArray[np.int32]  # all that it means to do in each state
    stuck: NDArray[np.bool_]  # the starts from which it loops or stops short
    falling: NDArray[np.bool_]  # the starts from which it can fall into a pit without a slip
    score: Score
    offsets: tuple[Offset | None, ...]  # where each bit of `first` and `later` leads
    left_out: str  # a sentence on the rules that need other moves or senses
    aliasing: AliasingMap | None = None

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


def investigate(maze: Maze, policy: tuple[Knowledge, float, Background] | None, difficulty: bool) -> None:
    """Report a `CellMap`, a `PolicyMap` for knowledge and its slip and, if asked, an `Analysis` and a `Reactive`."""
    for finding in _findings(maze, policy, difficulty):
        child.report(finding)
        if not child.carry_on():
            return


def _findings(maze: Maze, policy: tuple[Knowledge, float, Background] | None, difficulty: bool) -> Iterator[object]:
    task = MazeTask(maze, slip=policy[1] if policy else 0.0)
    world = task.world.steady
    yield map_cells(maze, world)
    if policy and policy[0].domain.shares_actions(task.domain):
        yield map_policy(task, policy[0], policy[2])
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
    distance, letters = _grid(maze, world.distance), tuple(world.aliases.values())
    return CellMap(_grid(maze, alias, -1), letters, distance, _grid(maze, reached) > 0)


def map_policy(task: MazeTask, learnt: Knowledge, background: Background = PLAIN) -> PolicyMap:
    """The knowledge may be from a maze with other moves or senses."""
    maze, world, knowledge = task.maze, task.world, learnt.within(task.domain)
    steady = Behaviour(knowledge, world.steady)
    real = Behaviour(knowledge, world) if world.slip else steady
    shown = real if maze.has(Tile.START) else steady  # there, only a slip takes it to the cells off its route
    if maze.moves == HEADING:
        first, arrows = _first_exits(maze, steady), _exits(shown)
    else:
        first, arrows = _first_moves(maze, steady), _moves(shown)
    return PolicyMap(
        first,
        _by_cell(maze, shown, arrows) & ~first,
        _by_cell(maze, shown, arrows * (_without_slip(shown) == FAILED)),
        _all_of(maze, shown, _moves(shown)),
        mask_of(maze, steady.looping),
        mask_of(maze, steady.falling),
        real.score(),
        tuple(each.offset for each in (FACINGS if maze.moves == HEADING else task.domain.actions)),
        left_out_words(len(learnt.rules) - len(knowledge.rules), learnt, task),
        map_aliasing(maze, aliasing) if (aliasing := notable_detection(knowledge, world, background)) else None,
    )


def map_way(snapshot: Snapshot, pose: Pose) -> Way:
    """Until the trial ends, goes round or is left to chance."""
    behaviour, state = state_in(snapshot, pose)
    onward, exits = _without_slip(behaviour), _exits(behaviour)
    passed: dict[int, int] = {}  # the number of steps to each state
    while state >= 0 and state not in passed:
        passed[state], state = len(passed), int(onward[state])
    states, bits = list(passed), np.zeros_like(exits)
    bits[states] = exits[states]
    if state >= 0 and (behaviour.intended[states[passed[state] :]] > _FORWARD).all():
        bits[state] = 1 << SPINS
    return Way(pose, _by_cell(snapshot.run.maze, behaviour, bits), bool(snapshot.run.slip))


def _without_slip(behaviour: Behaviour) -> NDArray[np.int64]:
    """By state, where the action that it means to take leads, or the same state if it means to take none."""
    own = np.arange(len(behaviour.intended))
    return np.where(behaviour.intended < 0, own, behaviour.successor[own, behaviour.intended.clip(0)])


def _moves(behaviour: Behaviour) -> NDArray[np.int64]:
    """The bit of what it means to do, in each state of the behaviour."""
    intended = behaviour.intended
    return np.asarray((1 << np.where(intended < 0, AT_RANDOM, intended)) * (intended != STOPPED))


def _exits(behaviour: Behaviour) -> NDArray[np.int64]:
    """The same with a heading, where a move forward has the bit of its facing, and a turn has none."""
    facing = 1 << behaviour.world_state % len(FACINGS)
    return np.where(behaviour.intended == _FORWARD, facing, _moves(behaviour) & 1 << AT_RANDOM)


def _all_of(maze: Maze, behaviour: Behaviour, bits: NDArray[np.int64]) -> NDArray[np.int32]:
    every = np.zeros(len(behaviour.world.states), np.int32)
    np.bitwise_or.at(every, behaviour.world_state, bits)
    return _grid(maze, every)


def _by_cell(maze: Maze, behaviour: Behaviour, bits: NDArray[np.int64]) -> NDArray[np.int32]:
    return np.asarray(np.bitwise_or.reduce(np.atleast_3d(_all_of(maze, behaviour, bits)), axis=2))


def _first_moves(maze: Maze, behaviour: Behaviour) -> NDArray[np.int32]:
    first = np.zeros(len(behaviour.world.states), np.int32)
    states, earliest = np.unique(behaviour.world_state, return_index=True)
    first[states] = _moves(behaviour)[earliest]
    return _grid(maze, first)


def _first_exits(maze: Maze, behaviour: Behaviour) -> NDArray[np.int32]:
    """The way in which it faces for its first move forward from each cell, after any turns."""
    turns, own = behaviour.intended > _FORWARD, np.arange(len(behaviour.intended))
    after = np.where(turns, _without_slip(behaviour), own)
    for _ in range(len(own).bit_length()):  # each round doubles the number of turns that are followed
        after = after[after]
    cells, earliest = np.unique(behaviour.world_state // len(FACINGS), return_index=True)
    first = np.zeros(len(behaviour.world.states), np.int32)
    first[cells * len(FACINGS)] = np.where(turns, 1 << SPINS, _exits(behaviour))[after[earliest]]
    return facing_north(_grid(maze, first))


def map_aliasing(maze: Maze, aliasing: Detection) -> AliasingMap:
    world, words = aliasing.world, f"{aliasing.words} {aliasing.why_missed}".strip()
    verdicts = np.zeros(len(world.states), np.int32)
    for perception, verdict in aliasing.verdicts.items():
        verdicts[world.groups[perception]] = VERDICTS.index(verdict)
    counts = tuple(aliasing.measures.values())
    return AliasingMap(_grid(maze, verdicts), counts, words, aliasing.background.trained_elsewhere)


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


def _grid(maze: Maze, by_state: NDArray[np.int32], on_walls: int = 0) -> NDArray[np.int32]:
    ways = (len(FACINGS),) * (maze.moves == HEADING)
    grid = np.full((maze.height, maze.width, *ways), on_walls, np.int32)
    grid[maze.tiles() & Tile.WALLS == 0] = by_state.reshape(-1, *ways)
    return grid
