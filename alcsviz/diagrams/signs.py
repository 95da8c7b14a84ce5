"""On a map, the actions that lead to no other cell, such as picking up a passenger."""

from collections.abc import Mapping, Sequence

from alcs.explain.views.graph import Edge, is_move
from alcs.maze.grid import Cell
from alcs.world.domain import Action
from alcsviz.diagrams import looks
from alcsviz.diagrams.boxes import column, padded, row, text
from alcsviz.diagrams.drawing import Drawing, tooltip
from alcsviz.diagrams.parts import card

_NAMED = 50  # the least side of a cell that has room for an action's name


def put_signs(
    drawing: Drawing, edges: Sequence[Edge], centres: Mapping[Cell, complex], side: int
) -> dict[Cell, complex]:
    """A cell's only action is in its middle, and others are in its corner. Returns the size of those in the middle."""
    signs: dict[Cell, dict[Action, Edge]] = {}
    leaving = set()
    for edge in edges:
        for action, here in zip(edge.moves[: 1 if edge.kind.is_in_cell else None], edge.cells, strict=False):
            if is_move(action, here):
                leaving.add(here.cell)
            elif here.cell in centres:
                signs.setdefault(here.cell, {}).setdefault(action, edge)
    sizes = {}
    for cell, own in signs.items():
        for count, (action, edge) in enumerate(own.items()):
            ink, is_first = looks.stroke(edge.kind, edge.faded).colour, action == edge.moves[0]
            is_alone = len(own) == 1 and cell not in leaving
            box = text(
                action.arrow,
                15 if is_alone and (side >= _NAMED or not edge.rows) else 10,
                ink,
                bold=True,
                align="CENTER",
            )
            if edge.rows and is_first and not count:
                tag = card(edge.rows)
                parts = [padded(tag, tag.width + 2, tag.height), box]
                box = row(parts) if side >= _NAMED else column(parts, 0, "CENTER")
            if is_alone:
                box = column([box, *[text(action.name, 8, ink, align="CENTER")] * (side >= _NAMED)], 0, "CENTER")
                corner = centres[cell] - complex(box.width, box.height) / 2
                sizes[cell] = complex(box.width + 6, box.height)
            else:
                corner = centres[cell] + complex(side / 2 - box.width - 4, side / 2 - (count + 1) * box.height - 3)
            drawing.write(corner, box, edge.id * is_first, tooltip=tooltip(edge))
    return sizes
