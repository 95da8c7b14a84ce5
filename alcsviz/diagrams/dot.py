"""A view's graph as DOT in which everything has its place, so that any Graphviz draws the same page."""

from collections import Counter

from graphviz import Digraph

from alcs.explain.views.graph import Graph
from alcsviz.diagrams import looks
from alcsviz.diagrams.boxes import FONT
from alcsviz.diagrams.drawing import Arrow, tooltip
from alcsviz.diagrams.machine import Arrange
from alcsviz.diagrams.page import page
from alcsviz.diagrams.palette import PAPER
from alcsviz.diagrams.parts import card


def to_dot(graph: Graph, arrange: Arrange) -> str:
    drawing = page(graph, arrange)
    dot = Digraph(
        graph.view,
        graph_attr={"layout": "nop2", "outputorder": "nodesfirst", "bgcolor": PAPER, "pad": "0.3"},
        node_attr={
            "fontname": FONT,
            "shape": "box",
            "style": "filled",
            "label": "",
            "fixedsize": "true",
            "margin": "0",
        },
        edge_attr={"fontname": FONT},
    )
    for index, (id, centre, attributes) in enumerate(drawing.spots):
        name = id or f"decoration_{index}"
        dot.node(name, id=name, pos=_point(centre), **attributes)
    tags: Counter[complex] = Counter()
    for arrow in drawing.arrows:
        attributes, tail = _attributes(arrow), arrow.curves[0][0]
        if arrow.edge.rows and not arrow.boxed:  # tags of arrows with one tail line up
            tag = card(arrow.edge.rows)
            attributes |= {"label": tag.label, "lp": _point(tail + tags[tail])}
            tags[tail] += tag.width + 1
        dot.edge(arrow.edge.source, arrow.edge.target, **attributes)
    return str(dot.source)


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


def _attributes(arrow: Arrow) -> dict[str, str]:
    edge, (*earlier, last), boxed = arrow
    colour, width, head, dashed = looks.stroke(edge.kind, edge.faded)
    length = 3.5 + 3 * width
    if edge.moves:
        length = min(length, 0.62 * abs(last[-1] - last[-4]))  # on a map, a stretch can be short
    return {
        "id": f"{edge.id}_line" if boxed else edge.id,
        "tooltip": tooltip(edge),
        "pos": ";".join([*(_spline(curve, length * boxed) for curve in earlier), _spline(last, length)]),
        "color": colour,
        "penwidth": f"{width:g}",
        "style": "dashed" if dashed else "solid",
        "arrowhead": head,
        "arrowsize": f"{(length - width) / 10:.2f}",
    }
