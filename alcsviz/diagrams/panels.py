"""Panels of maps and cards."""

from collections.abc import Callable, Sequence
from functools import cache
from math import ceil

from alcs.explain.views.graph import Graph, Node, NodeKind
from alcsviz.diagrams.board import RULER, board, least_side, without_outer_walls
from alcsviz.diagrams.boxes import columns_of, lines_of, padded, text
from alcsviz.diagrams.drawing import Drawing
from alcsviz.diagrams.parts import card

_GAP = 10
_PANEL_GAP = 24
_NARROWEST_CARD = 200  # that is broken so that two stand side by side in a frame
_PADDING = 16 + 16j
# The side that a map should have, and the least and the most for a cell.
_ALONE, _WITH_CARDS, _AMONG_MANY = (660, 44, 72), (560, 40, 56), (340, 34, 44)
_FRAMED_FACING = 38  # the side of a cell, so that a page has room for a fifth map
_WITH_WORDS = 660, 66, 76
_AS_KEY, _ONE_OF_FOUR, _WITH_SIDES = (240, 32, 34), (280, 46, 56), (440, 60, 72)


def panels(graph: Graph, is_framed: bool) -> Callable[[int], Drawing]:
    """A function that sets the panels in a given width, or in the least that they need."""
    loose = [node for node in graph.nodes if node.place is None and node.kind is not NodeKind.BEYOND]

    @cache
    def parts(room: int | None) -> tuple[list[list[Drawing]], list[Drawing]]:
        half = room and (room - _GAP) // 2 * (len(loose) > 1 or not graph.maps_are_keys)  # a whole rule takes it all
        cards = card_drawings(loose, graph, half if half and half >= _NARROWEST_CARD else room)
        return cards, [_map_panel(graph, at, cards[at], room) for at, panel in enumerate(graph.panels) if panel.map]

    def body(room: int) -> Drawing:
        cards, maps = parts(room if is_framed else None)
        drawing = _maps(graph, maps, room)
        for index, panel in enumerate(graph.panels):
            if cards[index] and not panel.map:
                beside = maps and room - drawing.width - _PANEL_GAP >= cards[index][0].width
                corner = drawing.width + _PANEL_GAP if beside else drawing.below(_PANEL_GAP - 6)
                left = max(room, drawing.width) - round(corner.real)
                if panel.heading:
                    drawing.write(corner, heading := text(panel.heading, 12, bold=True, room=left))
                    corner += 1j * (heading.height + 4)
                drawing.paste(corner, flow(cards[index], left, _GAP))
        return drawing

    return body


def _maps(graph: Graph, maps: list[Drawing], room: int) -> Drawing:
    """Those for the four facings, which come last, stand two by two: beside the others if there is room."""
    if graph.maps_are_paired:
        return flow(maps, 2 * (max(each.width for each in maps) + _PANEL_GAP), _PANEL_GAP)
    others = sum(not each.map.facing for each in graph.panels if each.map)
    drawing = flow(maps[:others], room, _PANEL_GAP)
    if facings := maps[others:]:
        four = flow(facings, min(room, 2 * max(each.width for each in facings) + _PANEL_GAP), _PANEL_GAP)
        is_beside = others and drawing.width + _PANEL_GAP + four.width <= room
        drawing.paste(drawing.width + _PANEL_GAP if is_beside else drawing.below(_PANEL_GAP), four)
    return drawing


def _map_panel(graph: Graph, index: int, cards: list[Drawing], room: int | None) -> Drawing:
    """A map alone is drawn large, and one with cards has them beside it. Given a room, it shrinks or has them below."""
    heading, area = graph.panels[index]
    assert area
    nodes = [node for node in graph.nodes if node.panel == index and (node.place or node.kind is NodeKind.BEYOND)]
    places = {node.id for node in nodes}
    alike = [at for at, (_, other) in enumerate(graph.panels) if area.facing and other and other.facing] or [index]
    written = [node for node in graph.nodes if node.panel in alike]  # the four facings have one size
    across, least, most = _ALONE if not cards else _WITH_CARDS if len(graph.panels) < 3 else _AMONG_MANY
    if graph.maps_are_keys and not area.maze.has_heading:
        across, least, most = _AS_KEY
    elif area.facing:
        across, least, most = _ONE_OF_FOUR
    elif area.maze.has_heading:
        across, least, most = _WITH_SIDES
    elif area.maze.legend:  # its cells hold words and longer figures
        across, least, most = _WITH_WORDS if area.marks or not cards else _AMONG_MANY
    if area.maze.has_heading:  # it needs more maps or larger cells, and so saves room elsewhere
        area = without_outer_walls(area)
        least = max(least, least_side(area, written))
        most = max(most, least)
    side = min(max(across // max(len(area.rows), len(area.columns)), least), most)
    beside = True
    if room is not None:
        area, smallest = without_outer_walls(area), least_side(area, written)
        beside = bool(cards) and RULER + smallest * len(area.columns) + _GAP + cards[0].width <= room
        beside &= len(cards) == 1 or not graph.maps_are_keys  # tall cards need the room to stand abreast
        left = room - RULER - (_GAP + cards[0].width if beside else 0)
        if area.facing and 2 * (RULER + smallest * len(area.columns)) + _PANEL_GAP <= room:
            left = (room - _PANEL_GAP) // 2 - RULER
            least = _FRAMED_FACING
        side = max(min(left // len(area.columns), least), smallest)
    area_map = board(area, nodes, [edge for edge in graph.edges if edge.source in places], side)
    if not cards and not heading:
        return area_map
    heights = [each.height + _GAP for each in cards]
    if cards and beside:
        for members in columns_of(heights, 1 if room else ceil(sum(heights) / (area_map.height + 200))):
            stack = flow([cards[each] for each in members], 0, _GAP)
            area_map.paste(complex(area_map.width + _GAP, RULER), stack)
    elif cards:
        area_map.paste(area_map.below(_GAP), flow(cards, room or 0, _GAP))
    drawing = Drawing()
    drawing.write(0, text(heading, 13, bold=True, room=area_map.width))
    drawing.paste(drawing.below(2), area_map)
    return drawing


def card_drawings(nodes: Sequence[Node], graph: Graph, room: int | None) -> list[list[Drawing]]:
    """By panel. All have one width and, unless they are stacked beside a map, one height, so that they line up."""
    boxes = [card(node.rows, room=room - int(_PADDING.real)) if room else card(node.rows) for node in nodes]
    width, tallest = max((box.width for box in boxes), default=0), max((box.height for box in boxes), default=0)
    drawings: list[list[Drawing]] = [[] for _ in graph.panels]
    for node, box in zip(nodes, boxes, strict=True):
        height = box.height if graph.panels[node.panel].map else tallest
        drawings[node.panel].append(drawing := Drawing())
        drawing.put_card(0, complex(width, height) + _PADDING, padded(box, width, height, "LEFT", "TOP"), node)
    return drawings


def flow(drawings: Sequence[Drawing], room: int, gap: int) -> Drawing:
    whole = Drawing()
    pitch = max((drawing.width for drawing in drawings), default=0)
    for line in lines_of([pitch] * len(drawings), room, gap):
        corner = whole.below(gap)
        for place, index in enumerate(line):
            whole.paste(corner + place * (pitch + gap), drawings[index])
    return whole
