"""A panel's map: the maze's cells in their places, with moves as arrows."""

from collections.abc import Mapping, Sequence

from alcs.explain.views.graph import Edge, Map, Node, NodeKind
from alcs.explain.views.verdicts import cell_label
from alcs.knowledge.parts import Moves, Row, Text
from alcs.maze.grid import Cell
from alcs.maze.senses import SYMBOLS, Tile
from alcsviz.diagrams import looks
from alcsviz.diagrams.arrows import SPOKES, arrows
from alcsviz.diagrams.boxes import Box, column, padded, row, text
from alcsviz.diagrams.drawing import Drawing, outlined, tooltip
from alcsviz.diagrams.ground import ground, is_dark
from alcsviz.diagrams.palette import MUTED, alias_colour, swatch
from alcsviz.diagrams.parts import card, line

RULER = 18
_SMALLEST, _SMALL = 28, 36  # sides of a cell
_RIM = 3  # of wall, around a map that ends in paths
_ORIGIN = complex(RULER, RULER)


def board(area: Map, nodes: Sequence[Node], edges: Sequence[Edge], side: int) -> Drawing:
    """`side` is a cell's, in points."""
    drawing = Drawing()
    for index, number in enumerate(area.columns):
        drawing.write(complex(RULER + index * side, 0), _ruler(number, side, RULER))
    for index, number in enumerate(area.rows):
        drawing.write(complex(0, RULER + index * side), _ruler(number, RULER, side))
    wall = swatch(Tile.WALL).fill
    rim = _RIM * _is_walled_in(area)
    size = side * len(area.columns) + 2 * rim, side * len(area.rows) + 2 * rim
    drawing.put(_ORIGIN - complex(rim, rim), *size, color=MUTED if is_dark() else wall, fillcolor=wall)
    captions = {node.id: text(node.description, 9, MUTED) for node in nodes if node.place is None}
    with ground(dark=False):
        _fill(drawing, area, nodes, edges, side, captions)
    return drawing


def _fill(
    drawing: Drawing, area: Map, nodes: Sequence[Node], edges: Sequence[Edge], side: int, captions: Mapping[str, Box]
) -> None:
    """The cells and their arrows. A node that has no place is a caption under the map."""

    def corner(place: Cell) -> complex:
        return _ORIGIN + side * complex(place.column - area.columns[0], place.row - area.rows[0])

    wall, second = swatch(Tile.WALL).fill, swatch(Tile.SECOND_WALL)
    for place in (Cell(at, across) for at in area.rows for across in area.columns):
        if area.maze[place] is Tile.SECOND_WALL:
            label = text(second.symbol, max(side // 4, 8), second.ink, align="CENTER").label
            drawing.put(corner(place), side, side, label=label, color=wall, fillcolor=second.fill)

    centred = any(edge.kind in SPOKES for edge in edges)
    centres, widths = {}, {}
    for node in nodes:
        if node.place is None:
            drawing.write(drawing.below(3) + RULER, captions[node.id], node.id)
            continue
        centres[node.place] = corner(node.place) + complex(side, side) / 2
        look = looks.outline(node.kind, node.faded)
        tile, name = swatch(area.maze[node.place]), cell_label(node)
        look = look._replace(fill=alias_colour(name) if name else look.fill if node.faded else tile.fill)
        if node.picked and node.kind is not NodeKind.LOOPING:
            look = looks.PICKED._replace(fill=look.fill)
        inset = look.width if look.width > 1 else 0  # a thick outline stays inside its cell
        writing = _writing(node, tile.symbol, side, centred)
        if name:
            widths[node.place] = writing.width if len(name) > 1 or not node.alias else 0
        inner = corner(node.place) + complex(inset, inset) / 2
        size = side - inset
        drawing.put(inner, size, size, node.id, label=writing.label, tooltip=tooltip(node), **outlined(look))

    for arrow in arrows(edges, centres, side, widths):
        tag = card(arrow.edge.rows, 10 if side > _SMALL else 8) if arrow.edge.rows else None
        drawing.arrows.append(arrow._replace(tag=tag))


def least_side(nodes: Sequence[Node]) -> int:
    """For a cell to hold what is written in it."""
    return max(_SMALLEST, *(_writing(node, "", _SMALLEST, False).width + 4 for node in nodes))


def without_outer_walls(area: Map) -> Map:
    """Without the solid wall around a whole maze, which takes room and says little."""
    inner = area._replace(rows=area.rows[1:-1], columns=area.columns[1:-1])
    return inner if area.is_whole and inner.rows and inner.columns and _is_walled_in(inner) else area


def _is_walled_in(area: Map) -> bool:
    """Whether just that is left out."""
    top, *middle, bottom = area.maze.rows if area.maze.height > 2 else ("", "")
    is_inner = (area.rows, area.columns) == (range(1, area.maze.height - 1), range(1, area.maze.width - 1))
    return is_inner and set(top + bottom + "".join(row[0] + row[-1] for row in middle)) == {SYMBOLS[Tile.WALL]}


def _ruler(number: int, width: int, height: int) -> Box:
    return padded(text(str(number), 9, MUTED, align="CENTER"), width, height)


def _writing(node: Node, symbol: str, side: int, centred: bool) -> Box:
    """The alias's letters in the top left corner, unless the middle is free; the node's rows above and below."""
    name = cell_label(node)
    if symbol or (centred and name) or (name and not node.alias):
        share = 0.4 if symbol else 0.19 if node.alias else 0.28  # a false alarm's sign has no letter beside it
        return text(symbol or name, max(round(side * share), 8), bold=True, align="CENTER")
    size = max(7, side // 7)
    above, below = (_line(each, size) for each in node.rows or ((), ()))
    letters = text(name, size if node.rows else min(round(side / 4), 12), bold=True)
    width, height = (side - 8, side - 4) if side > _SMALL else (side - 4, side - 2)
    top = row([letters, padded(above, max(width - letters.width, above.width), above.height, "RIGHT")], 0, "TOP")
    return column([padded(top, top.width, height - below.height, valign="TOP"), below], 0, "CENTER")


def _line(parts: Row, size: float) -> Box:
    return line(tuple(Text("?", strong=True) if isinstance(each, Moves) else each for each in parts), size)
