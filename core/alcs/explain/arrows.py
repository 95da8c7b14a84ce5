"""Where a frozen policy means to go: by state of any world, and as arrows on a grid."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import STOPPED, Behaviour
from alcs.knowledge.frames import AT_RANDOM, MOVES, SPINS
from alcs.maze.grid import Grid
from alcs.maze.senses import DIRECTIONS, Tile
from alcs.task.task import Task
from alcs.world.domain import Offset
from alcs.world.world import FAILED, FAILURE

FACINGS = DIRECTIONS[4]
FORWARD = 0  # among the actions of an agent with a heading


class Arrows(NamedTuple):
    """Arrays in the shape of the grid. They hold a bit for each action, and for `SPINS` and `AT_RANDOM`.

    With a heading, the bits of `first` and `later` are the `FACINGS` in which it moves forward, and `actions` has a
    third axis for those.
    """

    first: NDArray[np.int32]  # in a trial that starts in the cell or, if none does, on first coming there
    later: NDArray[
        np.int32
    ]  # other moves: in the course of a sequence, with something in memory, after a slip or for tails
    into_pit: NDArray[np.int32]  # of both, the moves that lead into a pit, or onto a cliff, unless they slip
    actions: NDArray[np.int32]  # all that it means to do in each state
    stuck: NDArray[np.bool_]  # the starts from which it loops or stops short
    falling: NDArray[np.bool_]  # the starts from which it can fall into a pit without a slip
    offsets: tuple[
        Offset | None, ...
    ]  # where each bit of `first` and `later` leads; None for an action that is no move


def moves_of(task: Task, behaviour: Behaviour) -> NDArray[Any]:
    """A row of `MOVES` for each state of the world."""
    world, steady = behaviour.world, behaviour.steady
    shown = behaviour if task.grid and task.grid.has(Tile.START) else steady  # only a slip takes it off its route
    moves = np.zeros(len(world.states), MOVES)
    states, earliest = np.unique(steady.world_state, return_index=True)
    moves["first"][states] = _action_bits(steady.intended)[earliest]
    moves["every"] = gathered(shown, np.bitwise_or.reduce(_action_bits(shown.intentions), axis=1))
    if world.domain.HAS_TURNS:
        moves["exit"] = _first_exits(steady)
    is_pending = np.array([bool(each.pending) for each in steady.internal_states])
    moves["is_blind"][steady.world_state[is_pending[steady.internal]]] = True
    falling = () if world.has_random_outcomes else steady.falling  # on slippery ice even the best agent can fall
    for name, starts in ("is_stuck", steady.looping), ("is_falling", falling):
        moves[name][[world.numbers[start] for start in starts]] = True
    return moves


def arrows_of(task: Task, moves: NDArray[Any], layer: str = "") -> Arrows:
    """For a task with a grid. If that has layers, for one of them, by default that of the first start."""
    maze, is_fatal = task.grid, in_layer(task, into_pits(task), layer)
    assert maze
    moves = in_layer(task, moves, layer)
    every = moves["every"]
    fatal = every & (is_fatal << np.arange(is_fatal.shape[1])).sum(axis=1)
    if maze.has_heading:
        states = np.arange(len(moves))
        first, arrows, fatal, leading = moves["exit"], exit_bits(states, every), exit_bits(states, fatal), FACINGS
    else:
        first, arrows, leading = moves["first"], every, task.domain.actions  # type: ignore[assignment]
    return Arrows(
        by_cell(maze, first),
        by_cell(maze, arrows) & ~by_cell(maze, first),
        by_cell(maze, fatal),
        on_grid(maze, every),
        by_cell(maze, moves["is_stuck"]) > 0,
        by_cell(maze, moves["is_falling"]) > 0,
        tuple(each.offset for each in leading),
    )


def into_pits(task: Task) -> NDArray[np.bool_]:
    """By state and action, whether it is sure to lead into a pit or onto a cliff, the added slip aside."""
    fatal = (task.world.onward[:, :, 0] == FAILED) | onto_cliff(task)
    return np.asarray(fatal & (task.world.probability[:, :, 0] == 1))


def onto_cliff(task: Task) -> NDArray[np.bool_]:
    """By state and action, whether it aims at a cliff: that is drawn as a pit, but puts the agent back at the start."""
    world, grid = task.world, task.grid
    if not (grid and grid.has(Tile.PIT) and not (world.ends == FAILURE).any() and world.is_judged_by_return):
        return np.zeros(world.next.shape[:2], np.bool_)
    cliff = np.pad(grid.tiles() == Tile.PIT, 1)
    rows, columns = np.array([place.cell for place in world.states]).T + 1
    offsets = (each.offset or (0, 0) for each in task.domain.actions)
    return np.stack([cliff[rows + down, columns + right] for down, right in offsets], axis=1)


def without_slip(behaviour: Behaviour) -> NDArray[np.int64]:
    """By state, where the action that it means to take leads, or the same state if it means to take none."""
    own, outcomes = np.arange(len(behaviour.intended)), behaviour.world.next.shape[2]
    return np.where(behaviour.intended < 0, own, behaviour.successor[own, behaviour.intended.clip(0) * outcomes])


def _action_bits(intended: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.asarray((1 << np.where(intended < 0, AT_RANDOM, intended)) * (intended != STOPPED))


def exit_bits(states: NDArray[Any], actions: NDArray[Any]) -> NDArray[np.int64]:
    """With a heading, a move forward has the bit of its facing, and a turn has none."""
    return np.asarray((actions >> FORWARD & 1) << states % len(FACINGS) | actions & 1 << AT_RANDOM)


def exits_of(behaviour: Behaviour) -> NDArray[np.int64]:
    return exit_bits(behaviour.world_state, _action_bits(behaviour.intended))


def gathered(behaviour: Behaviour, bits: NDArray[np.int64]) -> NDArray[np.int32]:
    """From the states of a behaviour to those of its world."""
    every = np.zeros(len(behaviour.world.states), np.int32)
    np.bitwise_or.at(every, behaviour.world_state, bits)
    return every


def _first_exits(behaviour: Behaviour) -> NDArray[np.int32]:
    """The way in which it faces for its first move forward from each cell, after any turns."""
    turns, own = behaviour.intended > FORWARD, np.arange(len(behaviour.intended))
    after = np.where(turns, without_slip(behaviour), own)
    for _ in range(len(own).bit_length()):  # each round doubles the number of turns that are followed
        after = after[after]
    cells, earliest = np.unique(behaviour.world_state // len(FACINGS), return_index=True)
    first = np.zeros(len(behaviour.world.states), np.int32)
    first[cells * len(FACINGS)] = np.where(turns, 1 << SPINS, exits_of(behaviour))[after[earliest]]
    return first


def in_layer(task: Task, by_state: NDArray[Any], layer: str = "") -> NDArray[Any]:
    """The entries for one layer, by default that of the first start; all of them if the task has no layers."""
    if not task.layer_attributes:
        return by_state
    layer = layer or task.layer_for()
    return np.compress([place.layer == layer for place in task.world.states], by_state, axis=0)


def on_grid(maze: Grid, by_state: NDArray[Any], on_walls: int = 0) -> NDArray[np.int32]:
    """From the states of one layer. With a heading it has a third axis, for `FACINGS`."""
    ways = (len(FACINGS),) * maze.has_heading
    grid = np.full((maze.height, maze.width, *ways), on_walls, np.int32)
    grid[maze.tiles() & Tile.WALLS == 0] = by_state.reshape(-1, *ways)
    return grid


def by_cell(maze: Grid, bits: NDArray[Any]) -> NDArray[np.int32]:
    """Those of all the states of each cell."""
    return np.asarray(np.bitwise_or.reduce(np.atleast_3d(on_grid(maze, bits)), axis=2))
