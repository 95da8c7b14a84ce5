"""A plain graph as a picture: with its words under it, and turned and scaled to fit a frame."""

from dataclasses import replace
from functools import partial

from alcs.explain.views.graph import Edge, Form, Graph
from alcsviz.diagrams.fitting import Extent, best_fit, sheet_of
from alcsviz.diagrams.fonts import find_font
from alcsviz.diagrams.machine import Arrange
from alcsviz.diagrams.plain import FONT, FONT_SIZE, lines_of, paragraphs, plain_dot, quoted
from alcsviz.diagrams.presentation import Presentation

_LINE = 100  # characters
_CHARACTER = 0.56  # of the font's size, on average and to be safe


def plain_page(graph: Graph, arrange: Arrange, presentation: Presentation, *, is_source: bool) -> str:
    """As source, the words are only a comment, and nothing is set that the user did not ask for."""
    frame, size = presentation.frame, presentation.font_size or FONT_SIZE
    font = find_font(presentation.font).family if presentation.font else FONT
    graph = graph if is_source else _merged(graph)
    settings: dict[str, str] = {}
    if not (is_source or presentation.figure):
        line = min(_LINE, int(frame.width / _CHARACTER / (presentation.font_size or 8))) if frame else _LINE
        # The space in front is a gap. An empty line would crash Graphviz 14.
        words = "".join(f"\n{each}" for paragraph in paragraphs(graph) for each in lines_of(paragraph, line))
        settings |= {
            "label": quoted(f" {words}\n", r"\l"),
            "fontname": quoted(font),
            "fontsize": f"{size:g}",
            "labeljust": "l",
        }
    dot = partial(plain_dot, graph, font, size, is_source=is_source)
    if not frame:
        sheet = {} if is_source else {"margin": "0", "pad": "0.05" if presentation.figure else "0.2"}
        return dot("LR", settings | sheet)  # long labels stack, where from top to bottom they would stand abreast

    def extent(layout: str) -> Extent:
        _, _, width, height, *_ = layout.split(maxsplit=4)
        return Extent(72 * float(width), 72 * float(height), size)

    directions = ["LR"] if graph.form is Form.PINNED else ["LR", "TB"]
    extents = [extent(layout) for layout in arrange(dot(direction, settings) for direction in directions)]
    best = best_fit(extents, presentation)
    sheet = {name: quoted(value) for name, value in sheet_of(extents[best], presentation).items()}
    return dot(directions[best], settings | sheet)


def _merged(graph: Graph) -> Graph:
    """Edges that join the same nodes in the same style become one arrow, with their labels one under the other."""
    alike: dict[tuple[object, ...], list[Edge]] = {}
    for edge in graph.edges:
        alike.setdefault((edge.source, edge.target, edge.moves, edge.kind, edge.faded), []).append(edge)

    def label(edges: list[Edge]) -> str:
        labels = [edge.short for edge in edges]
        is_many = len(labels) > 2 or (len(labels) > 1 and "".join(labels).count("\n") > 2)
        is_crowded = graph.form is Form.PINNED and is_many  # on a map, nothing can make way
        lines = "\n".join([labels[0], f"and {len(labels) - 1} more"] if is_crowded else labels).splitlines()
        gap = " " * (graph.form is Form.FREE)  # or it would touch its arrow
        return "\n".join(f"{gap}{line}{gap}" for line in lines)

    edges = (replace(each[0], short=label(each), remark="") for each in alike.values())
    return replace(graph, edges=tuple(edges))
