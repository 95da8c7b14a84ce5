"""A state machine, arranged by Graphviz's dot engine.

The writing on an edge takes part as a node that the edge runs through: dot would route other edges across a label.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from graphviz import Digraph

from alcs.explain.views.graph import Edge, Graph, Node
from alcs.knowledge.parts import Glyph, Row, Text
from alcsviz.diagrams import looks
from alcsviz.diagrams.boxes import Box, block, column, flow, padded, row
from alcsviz.diagrams.drawing import Arrow, Drawing, inches, outlined, tooltip
from alcsviz.diagrams.ground import is_dark, shade
from alcsviz.diagrams.palette import PANEL, PAPER
from alcsviz.diagrams.parts import part
from alcsviz.diagrams.small_map import SmallMap, small_map
from alcsviz.diagrams.typeface import TYPEFACE

Arrange = Callable[[Iterable[str]], list[str]]  # each graph from DOT to Graphviz's `plain` format

_PADDING = 5
_LINE_GAP = 4
_ANY = 1000
_MAP_ROOM, _SMALL_MAP_ROOM = (104, 92, 9), (72, 64, 6)  # the most width and height, and the largest square
_MOST_LARGE_MAPS = 12
_MAP_GAP = 2


class _State(NamedTuple):
    box: Box  # with a blank where the map goes
    map: SmallMap | None = None
    map_offset: complex = 0  # of its corner from the middle


def machines(graph: Graph, arrange: Arrange, is_framed: bool) -> list[Drawing]:
    """Flowing rightwards and downwards. For a frame, also downwards with the cases in one or two columns."""
    is_many = sum(bool(node.state_map) for node in graph.nodes) > _MOST_LARGE_MAPS
    states = {node.id: _state(node, _SMALL_MAP_ROOM if is_many else _MAP_ROOM) for node in graph.nodes}
    written = {edge.id: list(map(_case, edge.rows)) for edge in graph.edges if edge.rows}

    def boxes(most_across: int) -> dict[str, Box]:
        cases = {id: _cases(each, most_across) for id, each in written.items()}
        return {id: state.box for id, state in states.items()} | cases

    ways = [("LR", _ANY), ("TB", _ANY), *[("TB", 2), ("TB", 1)] * is_framed]
    sized = {most: boxes(most) for most in {most for _, most in ways}}
    layouts = arrange(_skeleton(graph, sized[most], direction) for direction, most in ways)
    return [_drawing(graph, states, sized[most], layout) for (_, most), layout in zip(ways, layouts, strict=True)]


def _state(node: Node, room: tuple[int, int, int]) -> _State:
    with looks.within(node.kind):
        lines = [part(item, 9 if at else 11, "CENTER") for at, each in enumerate(node.rows) for item in each]
    name = column(lines, 0, "CENTER")
    if not node.state_map:
        return _State(padded(name, max(round(1.3 * name.width), 48), max(round(1.6 * name.height), 48)))
    picture = small_map(node.state_map, *room)
    whole = column([name, block(picture.width, picture.height)], _MAP_GAP, "CENTER")
    # An ellipse that holds the corners of both, with a margin. The words leave their own corners nearly free.
    wide, tall = max(picture.width, 0.95 * name.width), whole.height
    box = padded(whole, max(round(sqrt(2) * wide) + 6, 48), max(round(sqrt(2) * tall) + 6, 48))
    return _State(box, picture, complex(-picture.width / 2, whole.height / 2 - picture.height))


def _grid(cases: list[Box], most_across: int) -> tuple[int, int, int]:
    """The width and the height that each case gets, and how many stand abreast, for a block that is about square."""
    across = min(len(cases) if len(cases) < 3 else round(sqrt(len(cases))), most_across)
    return max(case.width for case in cases) + 3, max(case.height for case in cases), across


def _cases(cases: list[Box], most_across: int) -> Box:
    """In reading order."""
    pitch, height, across = _grid(cases, most_across)
    grid = flow([padded(case, pitch, height, "RIGHT", "BOTTOM") for case in cases], across * pitch, 0, _LINE_GAP)
    return padded(grid, grid.width + 2 * _PADDING, grid.height + 2 * _PADDING)


def case_places(edge: Edge) -> list[tuple[float, float, float, float]]:
    """Each case's left, top, width and height, as shares of the edge's box in a picture that has no frame."""
    cases = list(map(_case, edge.rows))
    pitch, height, across = _grid(cases, _ANY)
    _, wide, tall = _cases(cases, _ANY)
    corners = (divmod(place, across) for place in range(len(edge.rows)))
    return [
        ((_PADDING + at * pitch) / wide, (_PADDING + line * (height + _LINE_GAP)) / tall, pitch / wide, height / tall)
        for line, at in corners
    ]


def _case(parts: Row) -> Box:
    return _case_in(parts, is_dark(), TYPEFACE.get())


@lru_cache(maxsize=1024)  # after an edit, most cases are drawn as before
def _case_in(parts: Row, *_look: object) -> Box:
    boxes = [part(item, 9) for item in parts]
    if any(isinstance(item, Glyph) and not item.domain.is_spatial for item in parts):  # lists differ in height
        return row([block(6, 1), *boxes], 3)
    height = max(box.height for box in boxes)
    sides = ("TOP" if isinstance(item, Text) else "BOTTOM" for item in parts)
    return row([padded(box, box.width, height, valign=side) for box, side in zip(boxes, sides, strict=True)])


def _stretches(edge: Edge) -> list[tuple[str, str]]:
    """A loop's box comes before its state, on the side that the state's other boxes leave free."""
    if not edge.rows:
        return [(edge.source, edge.target)]
    return [(edge.id, edge.source) if edge.source == edge.target else (edge.source, edge.id), (edge.id, edge.target)]


def _skeleton(graph: Graph, boxes: Mapping[str, Box], direction: str) -> str:
    dot = Digraph(
        graph_attr={"layout": "dot", "rankdir": direction, "nodesep": "0.24", "ranksep": "0.42"},
        node_attr={"label": "", "fixedsize": "true"},
        edge_attr={"dir": "none"},
    )
    states = {node.id for node in graph.nodes}
    for id, (_, width, height) in boxes.items():
        dot.node(id, width=inches(width), height=inches(height), shape="ellipse" if id in states else "box")
    for edge in graph.edges:
        for tail, head in _stretches(edge):
            dot.edge(tail, head, weight="1" if edge.source not in (tail, head) or not edge.rows else "4")
    return str(dot.source)


def _drawing(graph: Graph, states: Mapping[str, _State], boxes: Mapping[str, Box], plain: str) -> Drawing:
    (_, _, width, height), *records = (line.split() for line in plain.splitlines())

    def points(numbers: list[str]) -> list[complex]:
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return [72 * complex(float(x), float(height) - float(y)) for x, y in pairs]

    centres = {fields[0]: points(fields[1:3])[0] for kind, *fields in records if kind == "node"}
    curves: dict[tuple[str, str], list[list[complex]]] = {}
    for tail, head, count, *numbers in (fields for kind, *fields in records if kind == "edge"):
        curves.setdefault((tail, head), []).append(points(numbers[: 2 * int(count)]))

    drawing = Drawing(round(72 * float(width)), round(72 * float(height)))

    def put(id: str, **attributes: str) -> None:
        box = boxes[id]
        corner = centres[id] - complex(box.width, box.height) / 2
        drawing.put(corner, box.width, box.height, id, label=box.label, **attributes)

    for node in graph.nodes:
        put(node.id, shape="ellipse", tooltip=tooltip(node), **outlined(looks.outline(node.kind)))
        _, picture, offset = states[node.id]
        for left, top, across, down, fill, is_round in picture.shapes if picture else ():
            look = {"color": "none", "fillcolor": fill, **({"shape": "ellipse"} if is_round else {})}
            drawing.put(centres[node.id] + offset + complex(left, top), across, down, **look)
    for edge in graph.edges:
        first, *rest = (curves[stretch].pop() for stretch in _stretches(edge))
        drawing.arrows.append(
            Arrow(edge, [first[::-1] if edge.source == edge.target else first, *rest], bool(edge.rows))
        )
        if edge.rows:
            colour, _, _, dashed = looks.stroke(edge.kind, edge.faded)
            style = "filled,dashed" if dashed else "filled"
            put(
                edge.id,
                color=colour,
                fillcolor=shade(PAPER if edge.faded else PANEL),
                style=style,
                tooltip=tooltip(edge),
            )
    return drawing
