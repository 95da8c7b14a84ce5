"""What each cell shows at one frame, and the key to it."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np

from alcs.explain.aliasing import MARKS, Verdict
from alcs.explain.arrows import FACINGS, arrows_of, by_cell, on_grid
from alcs.explain.timeline import Timeline
from alcs.explain.views.graph import Map
from alcs.explain.views.maps import centred
from alcs.knowledge.frames import AT_RANDOM, SPINS
from alcs.maze.grid import Place
from alcs.maze.senses import HEADING, Tile
from alcs.task.task import Task
from alcs.world.domain import Offset
from alcsviz.diagrams.palette import swatch
from alcsviz.diagrams.timeline.moments import Moment

_EAST = (0, 1)
_TILES = {
    Tile.FOOD: "food",
    Tile.SECOND_FOOD: "food of a second kind",
    Tile.SECOND_WALL: "a wall of a second kind",
    Tile.PIT: "a pit",
    Tile.START: "a start",
}
_VERDICTS = {
    Verdict.MISSED: "look alike, and it has not noticed",
    Verdict.FOUND: "look alike, and it has found that out",
}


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


class Key(NamedTuple):
    sample: CellLook
    look: str  # for a caption, which cannot show the sample
    meaning: str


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
    return "Only a part of the maze is drawn, but the scores are those of all of it."


def looks_of(timeline: Timeline, moment: Moment, area: Map) -> list[CellLook]:
    """Row by row."""
    frame, maze = moment.frame, area.maze
    task = timeline.task_of(frame)
    world, arrows, aliasing = task.world, arrows_of(task, frame.moves), timeline.aliasing(frame)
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


def key_to(looks: Collection[CellLook], areas: Collection[Map]) -> list[Key]:
    """To all that these looks show."""
    has_heading = any(area.maze.moves == HEADING for area in areas)
    has_starts = any(area.maze.has(Tile.START) for area in areas)
    first = (
        "first way out of the cell" if has_heading else "first move there" if has_starts else "move if it starts there"
    )
    later = "another way out" if has_heading else "its move there at another time"
    tiles = {look.tile for look in looks}
    names = {name for look in looks for name in look.names if name}
    marks = {name[-1] if name[-1] in MARKS.values() else "" for name in names}
    alike = "sides that it faces" if has_heading else "cells"

    def named(name: str) -> CellLook:
        return CellLook(names=(name, *[""] * (len(FACINGS) - 1) * has_heading))

    keys = {
        Key(CellLook(first=(_EAST,)), "a bold arrow", f"its {first}"): any(look.first for look in looks),
        Key(CellLook(later=(_EAST,)), "a thin arrow", later): any(look.later for look in looks),
        Key(CellLook(symbol="?"), "“?”", "a random move"): any(look.symbol == "?" for look in looks),
        Key(CellLook(symbol="↻"), "“↻”", "it turns for ever"): any(look.symbol == "↻" for look in looks),
        Key(CellLook(is_stuck=True), "“!”", _failing_words(looks)): any(
            look.is_stuck or look.is_falling for look in looks
        ),
        Key(named("A"), "a letter", f"{alike} with the same letter look alike"): "" in marks,
        **{
            Key(named("A" + MARKS[verdict]), f"a letter with “{MARKS[verdict]}”", f"these {alike} {words}"): MARKS[
                verdict
            ]
            in marks
            for verdict, words in _VERDICTS.items()
        },
        Key(named(alarm := MARKS[Verdict.FALSE_ALARM]), f"“{alarm}”", "wrongly taken for a look-alike"): alarm in marks,
        Key(CellLook(is_blind=True), "a dashed frame", "a sequence carries it through blindly"): any(
            look.is_blind for look in looks
        ),
        Key(CellLook(is_cut_off=True), "“×”", "no trial comes here"): any(look.is_cut_off for look in looks),
        **{Key(CellLook(tile), f"“{swatch(tile).symbol}”", words): tile in tiles for tile, words in _TILES.items()},
    }
    return [key for key, is_needed in keys.items() if is_needed]


def _failing_words(looks: Collection[CellLook]) -> str:
    stuck, falling = any(look.is_stuck for look in looks), any(look.is_falling for look in looks)
    return f"from here it can {' or '.join(['get stuck'] * stuck + ['fall into a pit'] * falling)}"
