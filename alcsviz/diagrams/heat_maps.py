"""Maps whose cells and moves are shaded by a value, with the scale under them."""

from collections.abc import Callable
from functools import cache

from alcs.explain.values import Scale
from alcs.explain.views.graph import Edge, EdgeKind, Graph, Map, Node, NodeKind, is_move, is_turn, offset_of
from alcs.knowledge.parts import Moves, Text
from alcs.maze.senses import Tile
from alcs.wording import figure
from alcsviz.diagrams import looks
from alcsviz.diagrams.board import RULER, board, put_thin_walls, without_outer_walls
from alcsviz.diagrams.boxes import Box, block, column, padded, row, text
from alcsviz.diagrams.drawing import Arrow, Drawing, outlined, straight, tooltip
from alcsviz.diagrams.ground import ground
from alcsviz.diagrams.palette import ANY, ARROW, FAINT, INK, MUTED, alias_colour, heat, labelled, swatch
from alcsviz.diagrams.panels import card_drawings, flow

_WITH_OPTIONS, _WITHOUT = 64, 46  # sides of a cell
_TRIANGLE, _SMALL_TRIANGLE = 14, 9
_LETTERED = 54  # without options, where some cell has letters above its figure
_THIRD_LINE = 14  # more, where a cell has both letters and a sequence
_GAP = 20
_SHADES = 6  # that the scale names


def heat_maps(graph: Graph, is_framed: bool) -> Callable[[int], Drawing]:
    """A function that sets them in a given width. Only a frame parts the two maps of a pair."""
    scale = graph.scale
    assert scale
    side = _LETTERED if any(node.place and node.alias for node in graph.nodes) else _WITHOUT
    side = _WITH_OPTIONS if any(edge.kind is EdgeKind.OPTION for edge in graph.edges) else side
    side += _THIRD_LINE * any(node.place and node.alias and node.rows and node.rows[0] for node in graph.nodes)
    maps = [_panel(graph, at, scale, side) for at, panel in enumerate(graph.panels) if panel.map]
    cards = [node for node in graph.nodes if node.kind is NodeKind.CARD]

    @cache
    def body(room: int) -> Drawing:
        pitch = max(each.width for each in maps) + _GAP
        abreast = max((room + _GAP) // pitch, 1)
        if graph.maps_are_paired and (abreast > 1 or not (is_framed or maps[0].width > 1.4 * maps[0].height)):
            abreast = max(abreast - abreast % 2, 2)
        if any(panel.map and panel.map.layer for panel in graph.panels):  # a row for each layer
            abreast = min(abreast, 2)
        drawing = flow(maps, abreast * pitch, _GAP)
        drawing.write(drawing.below(10) + RULER, _scale(scale))
        if cards:
            tables, left = card_drawings(cards, graph, None)[-1], room - drawing.width - _GAP
            is_beside = left >= tables[0].width and len(tables) * tables[0].height < 1.2 * drawing.height
            corner = complex(drawing.width + _GAP, 2 * RULER) if is_beside else drawing.below(12)
            drawing.paste(corner, flow(tables, left if is_beside else max(room, drawing.width), _GAP // 2))
        return drawing

    return body


def _scale(scale: Scale) -> Box:
    shares = [at / (_SHADES - 1) for at in range(_SHADES)]
    labels = [text(figure(scale.value(share)), 9, align="CENTER") for share in shares]
    width = max(30, *(label.width + 2 for label in labels))
    shades = (padded(block(width - 2, 10, heat(share)), width, 12, fill=FAINT) for share in shares)
    steps = [column(each, 1, "CENTER") for each in zip(shades, labels, strict=True)]
    return row([text("Value", 9, MUTED), row(steps)], 6, "TOP")


def _panel(graph: Graph, index: int, scale: Scale, side: int) -> Drawing:
    heading, area = graph.panels[index]
    assert area
    area = without_outer_walls(area)
    nodes = [node for node in graph.nodes if node.panel == index]
    shaded = {node.id: node for node in nodes if node.place and node.rows}
    shown = board(area, [node for node in nodes if node.id not in shaded], (), side)
    with ground(dark=False):
        for node in shaded.values():
            _put_cell(shown, area, side, node, scale)
        put_thin_walls(shown, area, side)
        for edge in (each for each in graph.edges if each.source in shaded and is_move(each.moves[0], each.cells[0])):
            shown.arrows.append(_triangle(_centre(area, shaded[edge.source], side), side, edge, scale))
    drawing = Drawing()
    drawing.write(RULER, text(heading, 13, bold=True, room=max(shown.width - RULER, 110)))
    drawing.paste(drawing.below(2), shown)
    return drawing


def _centre(area: Map, node: Node, side: int) -> complex:
    assert node.place
    place = complex(node.place.column - area.columns[0], node.place.row - area.rows[0])
    return complex(RULER, RULER) + side * (place + 0.5 + 0.5j)


def _fill(value: float | None, scale: Scale) -> str:
    return ANY.fill if value is None else heat(float(scale.share(value)))


def _put_cell(drawing: Drawing, area: Map, side: int, node: Node, scale: Scale) -> None:
    assert node.place
    centre, writing = _centre(area, node, side), _writing(node, side)
    look = looks.PICKED if node.picked and node.kind is NodeKind.CELL else looks.outline(node.kind)
    size = side - (look.width if look.width > 1 else 0)  # a thick outline stays inside its cell
    paint = outlined(look._replace(fill=_fill(node.value, scale)))
    corner = centre - complex(size, size) / 2
    drawing.put(corner, size, size, node.id, label=writing.label, tooltip=tooltip(node), **paint)
    if label := area.maze.labels.get(node.place.cell):
        drawing.write(centre - (side / 2 - 4) * (1 + 1j), _tag(label, labelled(Tile.PATH, label).fill))


def _tag(words: str, fill: str) -> Box:
    letters = text(words, 9, bold=True, align="CENTER")
    tag = padded(letters, letters.width + 2, letters.height, fill=fill)
    return padded(tag, tag.width + 2, tag.height + 2, fill=INK)


def _writing(node: Node, side: int) -> Box:
    """Its figure, between its letters and what a triangle cannot show. The triangles leave only the middle free."""
    above, (value,) = node.rows
    assert isinstance(value, Text)
    signs = [text(swatch(Tile.START).symbol, 9, ARROW, bold=True)] * node.is_start
    if node.alias:
        signs.append(_tag(node.alias, alias_colour(node.alias)))
    moves = [text("?" if isinstance(each, Moves) else str(each[0]), 9, bold=True, align="CENTER") for each in above]
    size = (11 if side >= _WITH_OPTIONS else 9) - 2 * (len(value.words) > 5)
    number = text(value.words, size, bold=True, align="CENTER")
    return column([*([row(signs, 1)] if signs else []), number, *moves], 0, "CENTER")


def _triangle(centre: complex, side: int, edge: Edge, scale: Scale) -> Arrow:
    """By the cell's border. That of a turn points the way that the agent then faces."""
    here, there = edge.cells[:2]
    down, right = offset_of(edge.moves[0], there if is_turn(here, there) else here)
    step, length = complex(right, down), _TRIANGLE if side >= _WITH_OPTIONS else _SMALL_TRIANGLE
    tip = centre + step * (side / 2 - 2)
    fill = (MUTED if edge.faded else INK) if edge.kind is EdgeKind.TAKEN else _fill(edge.value, scale)
    return Arrow(edge, [straight([tip - step / abs(step) * length, tip])], fill=fill)
