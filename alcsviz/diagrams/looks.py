"""How each kind of node and edge is drawn. Kinds that share a picture differ in more than colour."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from alcs.explain.views.graph import EdgeKind, NodeKind
from alcs.maze.senses import Tile
from alcsviz.diagrams.ground import ground, is_dark, shade
from alcsviz.diagrams.palette import ACCENT, ACCENT_TINT, BAD, FAINT, INK, MUTED, PANEL, PAPER, TILE_SWATCHES, WARNING


class Outline(NamedTuple):
    colour: str
    width: float = 1
    fill: str = PAPER


class Stroke(NamedTuple):
    colour: str
    width: float
    head: str = "normal"
    dashed: bool = False


_PIT = TILE_SWATCHES[Tile.PIT].fill
_PALE = "#9aa4ae"
_OUTLINES = {
    NodeKind.CELL: Outline(FAINT),
    NodeKind.LOOPING: Outline(BAD, 2.5),
    NodeKind.OVERRATED: Outline(BAD, 2.5),
    NodeKind.FOOD: Outline(FAINT, fill=TILE_SWATCHES[Tile.FOOD].fill),
    NodeKind.FALLING: Outline(_PIT, 2.5),
    NodeKind.COSTLY: Outline(BAD, 3.5),
    NodeKind.DIFFERING: Outline(ACCENT, 1.5),
    NodeKind.PIT: Outline(FAINT, fill=_PIT),
    NodeKind.CARD: Outline(FAINT, fill=PANEL),
    NodeKind.DECIDING: Outline(ACCENT, 2),
    NodeKind.QUESTION: Outline(INK, fill=ACCENT_TINT),
    NodeKind.FOLDED: Outline(MUTED, 2, PANEL),
    NodeKind.TARGET: Outline(INK, 3),
    NodeKind.START: Outline(ACCENT, 3, ACCENT_TINT),
    NodeKind.STATE: Outline(INK),
    NodeKind.END: Outline(INK, 3, FAINT),
}
_STROKES = {
    EdgeKind.DECISION: Stroke(ACCENT, 2),
    EdgeKind.LATER: Stroke(INK, 0.8, "vee"),
    EdgeKind.TOSSED: Stroke(BAD, 1.3),
    EdgeKind.UNREACHED: Stroke("#7b8691", 0.8, "empty"),
    EdgeKind.CHANCE: Stroke(ACCENT, 1.2),
    EdgeKind.ROUTE: Stroke(ACCENT, 3.2),
    EdgeKind.BLIND: Stroke(ACCENT, 2, "empty"),
    EdgeKind.FALL: Stroke(INK, 2.6, "normalnormal"),
    EdgeKind.TURN: Stroke(ACCENT, 2),
    EdgeKind.WAY: Stroke(ACCENT, 2.2),
    EdgeKind.STEP: Stroke(ACCENT, 2),
    EdgeKind.SLIP: Stroke(BAD, 1.6, dashed=True),
    EdgeKind.RANDOM: Stroke(INK, 1.2, "vee"),
    EdgeKind.BUMP: Stroke("#d98e00", 2.2, "box"),  # it shows on a path and on a wall
    EdgeKind.UNUSED: Stroke(MUTED, 2, dashed=True),
    EdgeKind.ASIDE: Stroke("#7b8691", 1),
    EdgeKind.MISLED: Stroke(BAD, 2, dashed=True),
    EdgeKind.TAKEN: Stroke(INK, 1),
    EdgeKind.OPTION: Stroke(INK, 0.6),
    EdgeKind.ANSWER: Stroke(INK, 1),
    EdgeKind.KNOWN: Stroke(ACCENT, 1),
    EdgeKind.MISSING: Stroke(WARNING, 2, "odot"),
    EdgeKind.WRONG: Stroke(BAD, 3, "box"),
}
PICKED = _OUTLINES[NodeKind.TARGET]


def outline(kind: NodeKind, faded: bool = False) -> Outline:
    colour, width, fill = _OUTLINES[kind]
    return Outline(shade(colour), width, shade(FAINT if faded else fill))


def within(kind: NodeKind) -> AbstractContextManager[None]:
    """For the writing on a node: food keeps its colour on any ground, and a pit is as dark as the dark one."""
    return ground(dark=kind is NodeKind.PIT or (is_dark() and kind is not NodeKind.FOOD))


def stroke(kind: EdgeKind, faded: bool = False) -> Stroke:
    look = _STROKES[kind]
    return look._replace(colour=_PALE, width=1) if faded else look._replace(colour=shade(look.colour))
