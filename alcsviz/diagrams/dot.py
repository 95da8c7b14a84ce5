"""The illustrated style, as DOT in which everything has its place, so that any Graphviz draws the same page."""

import re
from collections import Counter

from graphviz import Digraph

from alcs.explain.views.graph import EdgeKind, Graph
from alcsviz.diagrams import looks
from alcsviz.diagrams.drawing import Arrow, Attributes, Drawing, straight, tooltip
from alcsviz.diagrams.fitting import sheet_of
from alcsviz.diagrams.ground import ground, is_dark, shade
from alcsviz.diagrams.machine import Arrange
from alcsviz.diagrams.page import page
from alcsviz.diagrams.palette import PAPER, grey
from alcsviz.diagrams.presentation import Presentation
from alcsviz.diagrams.turns import with_straight_end
from alcsviz.diagrams.typeface import TYPEFACE, set_in

_COLOUR = re.compile(r'(?<=COLOR=")#[0-9a-f]{6}')  # in users' text, a quotation mark is escaped
_TWO_DASHES = 18  # points: Graphviz's own dashes would make a shorter line look solid


def illustrated_dot(graph: Graph, arrange: Arrange, presentation: Presentation) -> str:
    with set_in(presentation.font):
        return _dot(graph.view, page(graph, arrange, presentation), presentation)


def _dot(name: str, drawing: Drawing, presentation: Presentation) -> str:
    font, paint = TYPEFACE.get().name, _grey if presentation.greyscale else dict[str, str]
    sheet = {
        "layout": "nop2",
        "outputorder": "nodesfirst",
        "bgcolor": shade(PAPER),
        **sheet_of(drawing.extent, presentation),
    }
    if "viewport" in sheet:  # its middle is given, since Graphviz's own bounds count the curves' control points
        sheet |= {
            "notranslate": "true",
            "viewport": f"{sheet['viewport']},{_point(complex(drawing.width, drawing.height) / 2)}",
        }
    box = {"shape": "box", "style": "filled", "label": "", "fixedsize": "true", "margin": "0"}
    dot = Digraph(name, graph_attr=sheet, node_attr={"fontname": font, **box}, edge_attr={"fontname": font})
    for index, (id, centre, attributes) in enumerate(drawing.spots):
        name = id or f"decoration_{index}"
        dot.node(name, id=name, pos=_point(centre), **paint(attributes))
    tags: Counter[complex] = Counter()
    for arrow in drawing.arrows:
        attributes, tail = _attributes(arrow), arrow.curves[0][0]
        if tag := arrow.tag:  # tags of arrows with one tail line up
            attributes |= {"label": tag.label, "lp": _point(tail + tags[tail])}
            tags[tail] += tag.width + 1
        dot.edge(arrow.edge.source, arrow.edge.target, **paint(attributes))
    return str(dot.source)


def _grey(attributes: Attributes) -> Attributes:
    colours = {name: grey(attributes[name]) for name in ("color", "fillcolor") if "#" in attributes.get(name, "")}
    label = {"label": _COLOUR.sub(lambda found: grey(found[0]), attributes["label"])} if "label" in attributes else {}
    return attributes | colours | label


def _point(place: complex) -> str:
    return f"{place.real:.1f},{-place.imag:.1f}"


def _spline(curve: list[complex], head: float) -> str:
    """The line stops where its head, if it has one, begins."""
    if not head:
        return " ".join(map(_point, curve))
    tip = curve[-1]
    before = next(point for point in reversed(curve) if abs(tip - point) > 1)
    back = (before - tip) / abs(before - tip) * head
    return f"e,{_point(tip)} {_spline([*curve[:-2], curve[-2] + back, tip + back], 0)}"


def _dashes(tail: complex, tip: complex, head: float) -> list[list[complex]]:
    """A straight arrow in three pieces, the last of which has the head."""
    shaft = (tip - tail) * (1 - head / abs(tip - tail))
    ends = (tail, tail + 0.3 * shaft), (tail + 0.5 * shaft, tail + 0.8 * shaft), (tail + shaft, tip)
    return [straight(list(each)) for each in ends]


def _attributes(arrow: Arrow) -> dict[str, str]:
    edge, (*earlier, last), boxed, _, fill = arrow
    with ground(dark=is_dark() and not edge.moves):  # an edge with moves lies on a map's cells
        colour, width, head, dashed = looks.stroke(edge.kind, edge.faded)
    if fill:
        return _head_alone(arrow, colour, width)
    heads = max(head.count("normal"), 1)
    length = 3.5 + 3 * width + 5 * (heads - 1)
    if edge.moves:
        stretch = abs(last[-1] - last[-4])  # on a map, it can be short
        is_straight = last[-4] == last[-3]
        length = min(length, (0.62 if is_straight and not dashed else 0.4) * stretch)
        if not is_straight:
            last = with_straight_end(last, length)
        elif dashed and stretch - length < _TWO_DASHES:
            *dashes, last = _dashes(last[-4], last[-1], length)
            earlier += dashes
    return {
        "id": f"{edge.id}_line" if boxed else edge.id,
        "tooltip": tooltip(edge),
        "pos": ";".join([*(_spline(curve, length * boxed) for curve in earlier), _spline(last, length)]),
        "color": colour,
        "penwidth": f"{width:g}",
        "style": "dashed" if dashed else "solid",
        "arrowhead": head,
        "arrowsize": f"{(length - width) / heads / 10:.2f}",
    }


def _head_alone(arrow: Arrow, colour: str, width: float) -> dict[str, str]:
    """Or a dot, for a move that has no value."""
    edge, ((tail, *_, tip),) = arrow[:2]
    is_dot = edge.value is None and edge.kind is EdgeKind.OPTION
    base = (tail + tip) / 2 if is_dot else tail
    return {
        "id": edge.id,
        "tooltip": tooltip(edge),
        "pos": f"e,{_point(tip)} {_spline(straight([base - (tip - tail) / 100, base]), 0)}",
        "color": colour,
        "fillcolor": arrow.fill,
        "penwidth": f"{width:g}",
        "arrowhead": "dot" if is_dot else "normal",
        "arrowsize": f"{abs(tip - base) / (12 if is_dot else 10.5):.2f}",
    }
