"""A panel's map: the maze's cells in their places, with moves as arrows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from alcs.explain.views.graph import Edge, Map, Node, NodeKind
from alcs.explain.views.verdicts import cell_label
from alcs.knowledge.parts import Moves, Row, Text
from alcs.maze.grid import Cell, Pose
from alcs.maze.senses import SYMBOLS, Tile
from alcsviz.diagrams import looks
from alcsviz.diagrams.arrows import SPOKES, arrows
from alcsviz.diagrams.boxes import Box, column, padded, row, text
from alcsviz.diagrams.drawing import Drawing, outlined, tooltip
from alcsviz.diagrams.ground import ground, is_dark
from alcsviz.diagrams.palette import FAINT, MUTED, THIN_WALL, Swatch, alias_colour, cell_swatch, swatch
from alcsviz.diagrams.parts import card, line
from alcsviz.diagrams.signs import put_signs
from alcsviz.diagrams.strips import DEPTH, strip_of

RULER = 18
_SMALLEST, _SMALL = 28, 36  # sides of a cell
_SIDED = 48  # the least for a cell that shows all four ways to face
_RIM = 3  # of wall, around a map that ends in paths
_THIN = 5  # the thickness of a wall between two cells
_MARKED = 62  # the least side of a cell that has room for a word such as "passenger"
_ORIGIN = complex(RULER, RULER)


class _Paint(NamedTuple):
    tile: Tile
    swatch: Swatch
    has_arrow: bool = False  # in its middle

    @property
    def is_lettered(self) -> bool:
        """Whether the agent can stand on its letter, as on the S of a start."""
        return bool(self.tile & Tile.PATHS and self.swatch.symbol)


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
        _fill(drawing, area, [node for node in nodes if node.place or not area.is_whole], edges, side, captions)
    put_thin_walls(drawing, area, side)
    return drawing


def put_thin_walls(drawing: Drawing, area: Map, side: int) -> None:
    for one, other in sorted(area.maze.thin_walls):
        if area.shows(one) and area.shows(other):
            corner = _ORIGIN + side * complex(other.column - area.columns[0], other.row - area.rows[0])
            shift, size = (_THIN / 2, (_THIN, side)) if one.row == other.row else (_THIN / 2 * 1j, (side, _THIN))
            drawing.put(corner - shift, *size, color="none", fillcolor=THIN_WALL)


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

    has_sides = _has_sides(area)
    centred = not area.maze.has_heading and any(edge.kind in SPOKES for edge in edges)
    crossed = {place.cell for edge in edges if not edge.kind.is_in_cell for place in edge.cells}
    aiming = {edge.cells[0] for edge in edges if edge.kind.is_in_cell}
    tagged = {edge.cells[0] for edge in edges if edge.rows}
    centres, widths, figures = {}, {}, {}
    for node in nodes:
        if node.place is None:
            drawing.write(drawing.below(3) + RULER, captions[node.id], node.id)
            continue
        cell, tile, paint = node.place.cell, area.maze[node.place], cell_swatch(area.maze, node.place)
        if not has_sides:
            middle = _line(node.rows[1], _text_size(side)) if cell in crossed and node.rows and node.rows[1] else None
            own = replace(node, rows=(node.rows[0], ())) if middle else node
            gives_way = centred and cell in tagged and not cell_label(node)  # an S leaves the middle to a tag
            writing = _put_cell(
                drawing, corner(cell), side, own, _Paint(tile, paint, cell in aiming), centred and not gives_way
            )
            if middle:  # the arrows that cross a cell leave only its middle free
                drawing.write(corner(cell), padded(middle, side, side))
                figures[cell] = complex(middle.width, middle.height)
            is_lettered = _Paint(tile, paint).is_lettered
            if (is_lettered and not gives_way) or cell_label(node):
                widths[cell] = writing.width if is_lettered or len(cell_label(node)) > 1 or not node.alias else 0
        elif cell not in centres:
            _put_sided_cell(
                drawing, corner(cell), side, [each for each in nodes if each.place and each.place.cell == cell], tile
            )
        centres[cell] = corner(cell) + complex(side, side) / 2
        has_remark = any(isinstance(each, Text) and each.words[1:] for top in node.rows[:1] for each in top)
        if (mark := dict(area.marks).get(cell)) and side >= _MARKED and not has_remark:
            words, is_below = text(mark, 8, align="CENTER"), cell.row and (centred or not node.rows)
            at = complex(side / 2 - words.width / 2, side - words.height - 2) if is_below else complex(15, 4)
            drawing.write(corner(cell) + at, words)

    figures |= put_signs(drawing, edges, centres, side)
    thin = bool(area.maze.legend)
    for arrow in arrows(edges, centres, side, widths, figures, has_one_facing=bool(area.facing), has_borders=thin):
        tag = card(arrow.edge.rows, 10 if side > _SMALL else 8) if arrow.edge.rows else None
        drawing.arrows.append(arrow._replace(tag=tag))


def _has_sides(area: Map) -> bool:
    return area.maze.has_heading and not area.facing


def _put_cell(drawing: Drawing, corner: complex, side: int, node: Node, paint: _Paint, centred: bool) -> Box:
    """Returns what is written in it."""
    look, name = looks.outline(node.kind, node.faded), cell_label(node)
    look = look._replace(fill=alias_colour(name) if name else look.fill if node.faded else paint.swatch.fill)
    if node.picked and node.kind not in (NodeKind.LOOPING, NodeKind.FALLING):
        look = looks.PICKED._replace(fill=look.fill)
    inset = look.width if look.width > 1 else 0  # a thick outline stays inside its cell
    writing, size = _writing(node, paint, side, centred), side - inset
    inner = corner + complex(inset, inset) / 2
    drawing.put(inner, size, size, node.id, label=writing.label, tooltip=tooltip(node), **outlined(look))
    return writing


def _put_sided_cell(drawing: Drawing, corner: complex, side: int, nodes: Sequence[Node], tile: Tile) -> None:
    """A lettered pose is a strip. For the mouse, every pose is the unseen triangle from its side to the middle."""
    paint, centre = swatch(tile), corner + complex(side, side) / 2
    plain = looks.outline(NodeKind.CELL, nodes[0].faded)
    drawing.put(corner, side, side, **outlined(plain if nodes[0].faded else plain._replace(fill=paint.fill)))
    letters, lettered = [], {node.place for node in nodes if cell_label(node)}
    for node in nodes:
        assert isinstance(node.place, Pose)
        down, right = node.place.direction.offset
        outwards, name = complex(right, down), cell_label(node)
        if name:
            at, extent = strip_of(node.place, lettered, centre, side - 1)
            drawing.put(at, extent.real, extent.imag, **outlined(looks.Outline(FAINT, 0.5, alias_colour(name))))
            letters.append((box := text(name, 9, bold=True, align="CENTER"), centre + _by_side(box, outwards, side)))
        # Graphviz's triangle has its base at three quarters of its box, and its tip up unless it is turned to the left.
        size = complex(side - 1, 2 * side / 3 - 1) if down else complex(2 * side / 3 - 1, side - 1)
        shape = {
            "shape": "triangle",
            "orientation": str((180 - 45 * node.place.direction) % 360),
            "tooltip": tooltip(node),
        }
        look = outlined(looks.Outline("none", 0, "none"))
        drawing.put(centre + outwards * side / 3 - size / 2, size.real, size.imag, node.id, **shape, **look)
    if tile is Tile.START:  # on a patch of its own, or it would pass for a side's letter
        box = padded(text(paint.symbol, 9, paint.ink, bold=True, align="CENTER"), 11, 12, fill=paint.fill)
        letters.insert(0, (box, corner + complex(box.width / 2 + 1, side - box.height / 2 - 1)))
    elif paint.symbol:
        letters.append((_symbol(paint, side), centre))
    for box, middle in letters:
        drawing.write(middle - complex(box.width, box.height) / 2, box)
    if any(node.picked for node in nodes):
        drawing.put(corner + 1 + 1j, side - 2, side - 2, **outlined(looks.PICKED._replace(fill="none", width=2)))


def _by_side(box: Box, outwards: complex, side: int) -> complex:
    """From a cell's middle to a letter's: on its strip, and beside the arrows that cross it."""
    deep, wide = (box.width, box.height) if outwards.real else (box.height, box.width)
    return outwards * (side / 2 - max(deep / 2 - abs(outwards.imag), DEPTH * side / 2) - 1j * (wide / 2 + 0.08 * side))


def least_side(area: Map, nodes: Sequence[Node]) -> int:
    """For a cell to hold what is written in it."""
    if _has_sides(area):
        return _SIDED
    paints = ((node, _Paint(area.maze[at], cell_swatch(area.maze, at))) for node in nodes if (at := node.place))
    writings = (_writing(node, paint, _SMALLEST, False) for node, paint in paints)
    return max([_SMALLEST, *(each.width + 4 for each in writings)])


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


def _symbol(paint: Swatch, side: int) -> Box:
    _, ink, symbol = paint
    return text(symbol, max(round(side * 0.4), 8), ink, bold=True, align="CENTER")


def _writing(node: Node, paint: _Paint, side: int, centred: bool) -> Box:
    """An S and the alias's letters in the top left corner, unless the middle is free; the rows above and below."""
    name, start, is_lettered = cell_label(node), paint.swatch, paint.is_lettered
    if start.symbol and not is_lettered:
        return _symbol(start, side)

    def named(size: float, align: str) -> Box:
        letters = text(name, size, bold=True, align=align)
        if not is_lettered:
            return letters
        return row([text(start.symbol, size + 2, start.ink, bold=True), *[letters] * bool(name)], 1, "BOTTOM")

    if (centred and (name or is_lettered)) or (
        name and not (node.alias or paint.has_arrow or isinstance(node.place, Pose))
    ):
        share = 0.28 if name and not node.alias else 0.19  # a false alarm's sign has no letter beside it
        share *= 0.75 if name and is_lettered else 1
        return named(max(round(side * share), 8), "CENTER")
    size = _text_size(side)
    above, below = (_line(each, size) for each in node.rows or ((), ()))
    is_long = name and (is_lettered or (name != node.alias and isinstance(node.place, Pose)))
    letters = named(size if node.rows else size + 1 if is_long else min(round(side / 4), 12), "LEFT")
    if name and is_lettered and isinstance(node.place, Pose) and not any(node.rows[:1]):
        letters, above = text(name, size + 1, bold=True), text(start.symbol, size + 2, start.ink, bold=True)
    width, height = (side - 8, side - 4) if side > _SMALL else (side - 4, side - 2)
    top = row([letters, padded(above, max(width - letters.width, above.width), above.height, "RIGHT")], 0, "TOP")
    return column([padded(top, top.width, height - below.height, valign="TOP"), below], 0, "CENTER")


def _text_size(side: int) -> int:
    return max(7, side // 7)


def _line(parts: Row, size: float) -> Box:
    return line(tuple(Text("?", strong=True) if isinstance(each, Moves) else each for each in parts), size)
