"""What each cell shows at one moment."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from alcs.explain.aliasing import Detection
from alcs.explain.arrows import arrows_of, by_cell, on_grid
from alcs.explain.timeline import Timeline
from alcs.explain.views.graph import Map
from alcs.explain.views.maps import centred
from alcs.knowledge.frames import AT_RANDOM, SPINS, Frame
from alcs.maze.grid import Place
from alcs.maze.senses import Tile
from alcs.task.task import Task
from alcs.world.domain import Offset
from alcsviz.diagrams.timeline.moments import Moment


class CellLook(NamedTuple):
    tile: Tile = Tile.PATH
    names: tuple[str, ...] = ()  # the letters and the mark of a look-alike cell; with a heading, for each of `FACINGS`
    first: tuple[Offset, ...] = ()  # as in `Arrows`
    later: tuple[Offset, ...] = ()
    into_pit: tuple[Offset, ...] = ()
    symbol: str = ""  # in place of a first move
    is_blind: bool = False
    is_stuck: bool = False
    is_falling: bool = False
    is_cut_off: bool = False
    is_concerned: bool = False  # by an event


def area_of(task: Task, rows: int, columns: int, centre: Place | None) -> Map:
    """The maze or, if it is larger, the part around the centre: by default around the first start, or else food."""
    maze, world = task.grid, task.world
    assert maze
    if centre is None or centre.row >= maze.height or centre.column >= maze.width:  # as in an earlier stage's maze
        centre = world.states[int(world.starts[0] if maze.has(Tile.START) else world.goals.argmax())]
    return Map(
        maze,
        centred([centre.row], min(rows, maze.height), maze.height),
        centred([centre.column], min(columns, maze.width), maze.width),
    )


def part_words(areas: Iterable[Map]) -> str:
    """Empty if each is a whole maze."""
    if all(area.is_whole for area in areas):
        return ""
    return "Only a part of the maze is drawn, but all of it is scored."


def _aliasing(timeline: Timeline, frame: Frame) -> Detection | None:
    """An agent that will look for look-alike cells has noticed none before its first step."""
    will_look = any(each.aliases is not None for each in timeline.frames if each.stage == frame.stage)
    return timeline.aliasing(frame._replace(aliases=frame.aliases or ()) if will_look else frame)


def looks_of(timeline: Timeline, moment: Moment, area: Map) -> list[CellLook]:
    """Row by row."""
    frame, maze = moment.frame, area.maze
    task = timeline.task_of(frame)
    world, arrows, aliasing = task.world, arrows_of(task, frame.moves), _aliasing(timeline, frame)
    named = aliasing.verdicts if aliasing else world.aliases
    labels = ["", *map(aliasing.label if aliasing else world.aliases.__getitem__, named)]
    label, reached, concerned = np.zeros((3, len(world.states)), np.int32)
    for number, perception in enumerate(named, 1):
        label[world.groups[perception]] = number
    reached[world.reachable], concerned[list(moment.states)] = 1, 1
    flags = by_cell(maze, frame.moves["is_blind"]) > 0, arrows.stuck, arrows.falling
    flags_too = (by_cell(maze, reached) == 0) & (maze.tiles() & Tile.PATHS > 0), by_cell(maze, concerned) > 0
    grids = maze.tiles(), np.atleast_3d(on_grid(maze, label)), arrows.first, arrows.later, arrows.into_pit
    window = np.s_[area.rows.start : area.rows.stop, area.columns.start : area.columns.stop]
    columns = (grid[window].reshape(-1, *grid.shape[2:]).tolist() for grid in (*grids, *flags, *flags_too))

    def ways(bits: int) -> tuple[Offset, ...]:
        return tuple(way for bit, way in enumerate(arrows.offsets) if way and bits >> bit & 1) if bits else ()

    return [
        CellLook(
            Tile(tile),
            tuple(labels[each] for each in names) if any(names) else (),
            ways(first),
            ways(later),
            ways(into_pit),
            "?" if first >> AT_RANDOM & 1 else "↻" * (first >> SPINS & 1),
            *truths,
        )
        for tile, names, first, later, into_pit, *truths in zip(*columns, strict=True)
    ]
