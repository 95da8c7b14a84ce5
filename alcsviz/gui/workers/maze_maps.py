"""What a worker process finds out about a maze on screen, the quickest findings first."""

import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.aliasing import PLAIN, Background, Detection, Verdict, notable_detection
from alcs.explain.behaviour import STOPPED, Behaviour
from alcs.explain.measures import left_out_words
from alcs.explain.score import Score
from alcs.knowledge.kind import Knowledge
from alcs.maze.grid import Cell, Maze
from alcs.systems.advice import Difficulty, difficulty_of
from alcs.task.task import MazeTask
from alcs.world.analysis import analyze
from alcs.world.domain import Offset
from alcs.world.reactive import best_reactive
from alcs.world.world import World
from alcsviz.gui.workers import child

CUT_OFF = -1  # as a distance
AT_RANDOM = 30  # as a move, beyond all actions
VERDICTS = (None, *Verdict)
_FEW_CELLS = 2_000  # up to here, a search on the quick budget is over in a blink
_QUICK_BUDGET = 30_000
_PATIENCE, _GLANCE = 0.5, 0.01  # seconds


class CellMap(NamedTuple):
    """Grids in the shape of the maze."""

    alias: NDArray[np.int32]  # an index in `letters`, or -1
    letters: tuple[str, ...]
    distance: NDArray[np.int32]  # moves to food; 0 on food and walls


class AliasingMap(NamedTuple):
    """What the agent found out about the maze's look-alike cells."""

    verdict: NDArray[np.int32]  # an index in `VERDICTS`
    counts: tuple[int, ...]  # by `Verdict`
    words: str
    trained_elsewhere: bool


class PolicyMap(NamedTuple):
    """Where a frozen policy means to go. The grids hold a bit for each action, and one for `AT_RANDOM`."""

    first: NDArray[np.int32]  # in a trial that starts in the cell
    later: NDArray[np.int32]  # other moves, in the course of a sequence or with something in memory
    failing: NDArray[np.bool_]  # the starts from which it loops or stops short
    score: Score
    offsets: tuple[Offset | None, ...]  # where each action leads
    left_out: str  # a sentence on the rules that need other moves or senses
    aliasing: AliasingMap | None = None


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
    if policy:
        yield map_policy(task, policy[0], policy[2])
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
    return CellMap(_grid(maze, world, alias, -1), tuple(world.aliases.values()), _grid(maze, world, world.distance))


def map_policy(task: MazeTask, learnt: Knowledge, background: Background = PLAIN) -> PolicyMap:
    """The knowledge may be from a maze with other moves or senses."""
    maze, world, knowledge = task.maze, task.world, learnt.within(task.domain)
    steady = Behaviour(knowledge, world.steady)
    moves = (1 << np.where(steady.intended < 0, AT_RANDOM, steady.intended)) * (steady.intended != STOPPED)
    first, every = np.zeros((2, len(world.states)), np.int32)
    first[world.starts] = moves[: len(world.starts)]
    np.bitwise_or.at(every, steady.world_state, moves)
    return PolicyMap(
        _grid(maze, world, first),
        _grid(maze, world, every & ~first),
        mask_of(maze, steady.looping),
        (Behaviour(knowledge, world) if world.slip else steady).score(),
        tuple(action.offset for action in task.domain.actions),
        left_out_words(len(learnt.rules) - len(knowledge.rules), learnt, task),
        map_aliasing(maze, aliasing) if (aliasing := notable_detection(knowledge, world, background)) else None,
    )


def map_aliasing(maze: Maze, aliasing: Detection) -> AliasingMap:
    world, words = aliasing.world, f"{aliasing.words} {aliasing.why_missed}".strip()
    verdicts = np.zeros(len(world.states), np.int32)
    for perception, verdict in aliasing.verdicts.items():
        verdicts[world.groups[perception]] = VERDICTS.index(verdict)
    counts = tuple(aliasing.measures.values())
    return AliasingMap(_grid(maze, world, verdicts), counts, words, aliasing.background.trained_elsewhere)


def mask_of(maze: Maze, cells: tuple[Cell, ...]) -> NDArray[np.bool_]:
    mask = np.zeros((maze.height, maze.width), bool)
    mask[[cell.row for cell in cells], [cell.column for cell in cells]] = True
    return mask


def _grid(maze: Maze, world: World, values: NDArray[np.int32], on_walls: int = 0) -> NDArray[np.int32]:
    grid = np.full((maze.height, maze.width), on_walls, np.int32)
    grid[mask_of(maze, world.states)] = values
    return grid
