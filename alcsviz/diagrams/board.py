"""A panel's map: the maze's cells in their places, with moves as arrows."""

from collections.abc import Sequence

from alcs.explain.views.graph import Edge, Map, Node, NodeKind
from alcs.knowledge.parts import Moves, Row, Text
from alcs.maze.grid import Cell
from alcs.maze.senses import Tile
from alcsviz.diagrams import looks
from alcsviz.diagrams.arrows import SPOKES, arrows
from alcsviz.diagrams.boxes import Box, column, padded, row, text
from alcsviz.diagrams.drawing import Drawing, outlined, tooltip
from alcsviz.diagrams.palette import MUTED, alias_colour, swatch
from alcsviz.diagrams.parts import line

RULER = 18
_ORIGIN = complex(RULER, RULER)


def board(area: Map, nodes: Sequence[Node], edges: Sequence[Edge], side: int) -> Drawing:
    """`side` is a cell's, in points."""
    drawing = Drawing()

    def corner(place: Cell) -> complex:
        return _ORIGIN + side * complex(place.column - area.columns[0], place.row - area.rows[0])

    for index, number in enumerate(area.columns):
        drawing.write(complex(RULER + index * side, 0), _ruler(number, side, RULER))
    for index, number in enumerate(area.rows):
        drawing.write(complex(0, RULER + index * side), _ruler(number, RULER, side))
    wall = swatch(Tile.WALL).fill
    drawing.put(_ORIGIN, side * len(area.columns), side * len(area.rows), color=wall, fillcolor=wall)
    second = swatch(Tile.SECOND_WALL)
    for place in (Cell(at, across) for at in area.rows for across in area.columns):
        if area.maze[place] is Tile.SECOND_WALL:
            label = text(second.symbol, side / 4, second.ink, align="CENTER").label
            drawing.put(corner(place), side, side, label=label, color=wall, fillcolor=second.fill)

    centred = any(edge.kind in SPOKES for edge in edges)
    centres = {}
    for node in nodes:
        if node.place is None:
            drawing.write(drawing.below(3) + RULER, text(node.description, 9, MUTED), node.id)
            continue
        centres[node.place] = corner(node.place) + complex(side, side) / 2
        look = looks.outline(node.kind, node.faded)
        tile = swatch(area.maze[node.place])
        look = look._replace(fill=alias_colour(node.alias) if node.alias else look.fill if node.faded else tile.fill)
        if node.picked and node.kind is not NodeKind.LOOPING:
            look = looks.PICKED._replace(fill=look.fill)
        inset = look.width if look.width > 1 else 0  # a thick outline stays inside its cell
        label = _writing(node, tile.symbol, side, centred).label
        inner = corner(node.place) + complex(inset, inset) / 2
        drawing.put(inner, side - inset, side - inset, node.id, label=label, tooltip=tooltip(node), **outlined(look))

    drawing.arrows += arrows(edges, centres, side)
    return drawing


def _ruler(number: int, width: int, height: int) -> Box:
    return padded(text(str(number), 9, MUTED, align="CENTER"), width, height)


def _writing(node: Node, symbol: str, side: int, centred: bool) -> Box:
    """The alias's letters in the top left corner, unless the middle is free; the node's rows above and below."""
    if symbol or (centred and node.alias):
        return text(symbol or node.alias, round(side * (0.4 if symbol else 0.19)), bold=True, align="CENTER")
    size = round(max(7.5, side / 7), 1)
    above, below = (_line(each, size) for each in node.rows or ((), ()))
    letters = text(node.alias, size if node.rows else min(round(side / 4), 12), bold=True)
    width, height = side - 8, side - 4
    top = row([letters, padded(above, max(width - letters.width, above.width), above.height, "RIGHT")], 0, "TOP")
    return column([padded(top, top.width, height - below.height, valign="TOP"), below], 0, "CENTER")


def _line(parts: Row, size: float) -> Box:
    return line(tuple(Text("?", strong=True) if isinstance(each, Moves) else each for each in parts), size)
