"""What the marks on the cells mean."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from alcs.explain.aliasing import MARKS, Verdict
from alcs.explain.timeline import Timeline
from alcs.explain.views.graph import Map
from alcs.explain.views.legend import grid_keys
from alcs.maze.senses import Tile
from alcsviz.diagrams.palette import labelled, swatch
from alcsviz.diagrams.timeline.cells import CellLook

_EAST = ((0, 1),)
_TILES = {
    Tile.FOOD: "food",
    Tile.SECOND_FOOD: "food of a second kind",
    Tile.SECOND_WALL: "a wall of a second kind",
    Tile.PIT: "a pit",
    Tile.START: "a start",
}
_VERDICTS = {None: "", Verdict.MISSED: " (not noticed)", Verdict.FOUND: " (noticed)"}


class Key(NamedTuple):
    sample: CellLook
    look: str  # for a caption, which cannot show the sample
    meaning: str


def key_to(looks: Collection[CellLook], areas: Collection[Map], timeline: Timeline) -> list[Key]:
    """To all that these looks show."""
    has_heading = any(area.maze.has_heading for area in areas)
    has_starts = any(area.maze.has(Tile.START) or area.layer for area in areas)
    noises = {timeline.task_of(frame).noise for frame in timeline.frames}
    aside = (
        ", noise aside"
        if any(each.sensor_noise for each in noises)
        else ", slips aside" * any(each.slip for each in noises)
    )
    keys = [*_moves(looks, has_heading, has_starts, aside), *_look_alikes(looks, has_heading)]
    if any(look.is_blind for look in looks):
        keys.append(Key(CellLook(is_blind=True), "a dashed frame", "crossed blindly, in a sequence"))
    if any(look.is_cut_off for look in looks):
        keys.append(Key(CellLook(is_cut_off=True), "“×”", "no trial comes here"))
    domain, grid = timeline.task_of(timeline.frames[-1]).domain, [*areas][-1].maze
    if grid.legend:
        signs = (each for each in domain.actions if any(each.arrow == look.symbol for look in looks))
        keys += [Key(CellLook(symbol=each.arrow), f"“{each.arrow}”", each.name) for each in signs]
        for sample, meaning, _, label in grid_keys(grid):
            if not isinstance(sample, Tile):
                keys.append(Key(CellLook(walls=_EAST), "a thick line", "a wall"))
            elif symbol := labelled(sample, label).symbol:
                keys.append(Key(CellLook(sample, label=label), f"“{symbol}”", meaning))
        return keys
    tiles = {look.tile for look in looks}
    return keys + [
        Key(CellLook(tile), f"“{swatch(tile).symbol}”", words) for tile, words in _TILES.items() if tile in tiles
    ]


def _moves(looks: Collection[CellLook], has_heading: bool, has_starts: bool, aside: str) -> Iterator[Key]:
    if any(look.first for look in looks):
        first = "first way out" if has_heading else "first move there" if has_starts else "move if it starts there"
        yield Key(CellLook(first=_EAST), "a bold arrow", f"the agent's {first}")
    if any(look.later for look in looks):
        later = "another way out" if has_heading else "its move there at other times"
        yield Key(CellLook(later=_EAST), "a thin arrow", later)
    for symbol, meaning in ("?", "a random move"), ("↻", "it turns for ever"):
        if any(look.symbol == symbol for look in looks):
            yield Key(CellLook(symbol=symbol), f"“{symbol}”", meaning)
    stuck, falling = any(look.is_stuck for look in looks), any(look.is_falling for look in looks)
    if stuck or falling:
        fate = " or ".join(["get stuck"] * stuck + ["fall"] * falling)
        yield Key(CellLook(is_stuck=True), "“!”", f"from here it can {fate}{aside}")


def _look_alikes(looks: Collection[CellLook], has_heading: bool) -> Iterator[Key]:
    verdicts = {mark: verdict for verdict, mark in MARKS.items()}
    shown = {verdicts.get(name[-1]) for look in looks for name in look.names if name}
    alike = "sights that look alike" if has_heading else "cells that look alike"
    for verdict, words in _VERDICTS.items():
        if verdict in shown:
            mark = MARKS[verdict] if verdict else ""
            yield Key(CellLook(names=(f"A{mark}",)), "the same letter" + f" with “{mark}”" * bool(mark), alike + words)
    if Verdict.FALSE_ALARM in shown:
        mark = MARKS[Verdict.FALSE_ALARM]
        yield Key(CellLook(names=(mark,)), f"“{mark}”", "wrongly taken for a look-alike")
