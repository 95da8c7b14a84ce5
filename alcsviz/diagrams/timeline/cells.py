"""What each cell shows at one moment."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from alcs.explain.aliasing import Detection
from alcs.explain.arrows import arrows_of, by_cell, in_layer, on_grid
from alcs.explain.timeline import Timeline
from alcs.explain.views.graph import Map
from alcs.explain.views.maps import centred, map_of
from alcs.knowledge.frames import AT_RANDOM, SPINS, Frame
from alcs.maze.grid import Cell, Place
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
    label: str = ""  # that the cell bears
    walls: tuple[Offset, ...] = ()  # the sides with a thin wall


def area_of(task: Task, rows: int, columns: int, centre: Place | None, layer: str = "") -> Map:
    """The maze or, if it is larger, the part around the centre: by default around the first start, or else food."""
    maze, world = task.grid, task.world
    assert maze
    if centre is None or centre.row >= maze.height or centre.column >= maze.width:  # as in an earlier stage's maze
        centre = world.states[int(world.starts[0] if maze.has(Tile.START) else world.goals.argmax())]
    return map_of(
        task,
        centred([centre.row], min(rows, maze.height), maze.height),
        centred([centre.column], min(columns, maze.width), maze.width),
        layer if task.layer_attributes else "",
    )


def part_words(areas: Iterable[Map]) -> str:
    """Empty if each is a whole grid."""
    nouns = [area.noun for area in areas if not area.is_whole]
    return f"Only a part of the {nouns[0]} is drawn, but all of it is scored." if nouns else ""


def layer_note(task: Task, layer: str) -> str:
    return layer and f"The map is for {task.layer_words(layer)}, but the scores are over all starts."


def _aliasing(timeline: Timeline, frame: Frame) -> Detection | None:
    """An agent that will look for look-alike cells has noticed none before its first step."""
    will_look = any(each.aliases is not None for each in timeline.frames if each.stage == frame.stage)
    return timeline.aliasing(frame._replace(aliases=frame.aliases or ()) if will_look else frame)


def looks_of(timeline: Timeline, moment: Moment, area: Map) -> list[CellLook]:
    """Row by row."""
    frame, maze = moment.frame, area.maze
    task = timeline.task_of(frame)
    world, arrows, aliasing = task.world, arrows_of(task, frame.moves, area.layer), _aliasing(timeline, frame)
    named = aliasing.verdicts if aliasing else world.aliases
    labels = ["", *map(aliasing.label if aliasing else world.aliases.__getitem__, named)]
    label, reached, concerned = np.zeros((3, len(world.states)), np.int32)
    for number, perception in enumerate(named, 1):
        label[world.groups[perception]] = number
    reached[world.reachable], concerned[list(moment.states)] = 1, 1
    label, reached, concerned, is_blind = (
        in_layer(task, each, area.layer) for each in (label, reached, concerned, frame.moves["is_blind"])
    )
    flags = by_cell(maze, is_blind) > 0, arrows.stuck, arrows.falling
    flags_too = (by_cell(maze, reached) == 0) & (maze.tiles() & Tile.PATHS > 0), by_cell(maze, concerned) > 0
    grids = maze.tiles(), np.atleast_3d(on_grid(maze, label)), arrows.first, arrows.later, arrows.into_pit
    window = np.s_[area.rows.start : area.rows.stop, area.columns.start : area.columns.stop]
    columns = (grid[window].reshape(-1, *grid.shape[2:]).tolist() for grid in (*grids, *flags, *flags_too))

    def ways(bits: int) -> tuple[Offset, ...]:
        return tuple(way for bit, way in enumerate(arrows.offsets) if way and bits >> bit & 1) if bits else ()

    def sign(bits: int) -> str:
        """For the actions that are no moves."""
        own = () if maze.has_heading else enumerate(task.domain.actions)
        return "".join(each.arrow for bit, each in own if bits >> bit & 1 and not each.offset)

    def walls(cell: Cell) -> tuple[Offset, ...]:
        others = (other for pair in maze.thin_walls if cell in pair for other in pair if other != cell)
        return tuple(sorted((other.row - cell.row, other.column - cell.column) for other in others))

    cells = (Cell(row, column) for row in area.rows for column in area.columns)
    return [
        CellLook(
            Tile(tile),
            tuple(labels[each] for each in names) if any(names) else (),
            ways(first),
            ways(later),
            ways(into_pit),
            "?" if first >> AT_RANDOM & 1 else "↻" * (first >> SPINS & 1) or sign(first),
            *truths,
        )._replace(label=maze.labels.get(cell, ""), walls=walls(cell))
        for cell, tile, names, first, later, into_pit, *truths in zip(cells, *columns, strict=True)
    ]
