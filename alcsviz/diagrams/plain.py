"""A plain graph as the DOT that a person would write: a statement a line, and each style set once."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from textwrap import wrap
from typing import NamedTuple, TypeVar

from graphviz import escape, nohtml
from graphviz.quoting import quote

from alcs.explain.views.graph import Edge, EdgeKind, Form, Graph, Key, Node, NodeKind
from alcs.maze.grid import Pose
from alcsviz.diagrams.plain_labels import PARTS, crowded, falling, labelled_loops, labelled_map, pitch_of, spot
from alcsviz.text import legible

E = TypeVar("E", Node, Edge)

FONT, FONT_SIZE = "Arial", 10.0
_COMMENT_WIDTH = 116
_FREE_SIDES = {"LR": "w", "TB": "n"}  # of the first state
_INDENT = "    "


class _Style(NamedTuple):
    attributes: str
    words: str  # how a caption names it


_USUAL = {"node": _Style("", "box"), "edge": _Style("", "solid arrow")}
_DOUBLE, _THICK = _Style("peripheries=2", "double outline"), _Style("penwidth=2", "thick outline")
_DASHED, _BOLD = _Style("style=dashed", "dashed arrow"), _Style("penwidth=2", "thick arrow")
_STYLES: Mapping[NodeKind | EdgeKind, _Style] = {
    NodeKind.START: _THICK,
    NodeKind.TARGET: _DOUBLE,
    NodeKind.FOOD: _DOUBLE,
    NodeKind.END: _DOUBLE,
    NodeKind.PIT: _Style("style=filled, fillcolor=gray30, fontcolor=white", "dark cell"),
    NodeKind.FALLING: _THICK,
    NodeKind.LOOPING: _Style("style=filled, fillcolor=gray85", "grey cell"),
    NodeKind.OVERRATED: _Style("style=filled, fillcolor=gray85", "grey cell"),
    NodeKind.BEYOND: _Style("style=dashed", "dashed outline"),
    NodeKind.QUESTION: _Style("style=rounded", "rounded box"),
    NodeKind.FOLDED: _Style("shape=folder", "folder"),
    NodeKind.LABEL: _Style('shape=none, width=0, height=0, margin="0.03,0.01", style=filled, fillcolor=white', ""),
    EdgeKind.LATER: _DASHED,
    EdgeKind.TOSSED: _Style("style=dashed, arrowhead=odiamond", "dashed arrow that ends in a diamond"),
    EdgeKind.UNUSED: _DASHED,
    EdgeKind.SLIP: _DASHED,
    EdgeKind.RANDOM: _Style("style=dotted", "dotted arrow"),
    EdgeKind.TAKEN: _BOLD,
    EdgeKind.OPTION: _DASHED,
    EdgeKind.MISSING: _DASHED,
    EdgeKind.WRONG: _BOLD,
    EdgeKind.WAY: _BOLD,
    EdgeKind.ROUTE: _BOLD,
    EdgeKind.CHANCE: _Style("style=dotted", "dotted arrow"),
    EdgeKind.FALL: _Style("penwidth=2, arrowhead=normalnormal", "arrow with two heads"),
    EdgeKind.UNREACHED: _Style("color=gray60, fontcolor=gray45, arrowhead=empty", "pale arrow with a hollow head"),
}


def _style(kind: NodeKind | EdgeKind, faded: bool) -> _Style:
    attributes, words = _STYLES.get(kind, _USUAL["node" if isinstance(kind, NodeKind) else "edge"])
    pale = "color=gray60, fontcolor=gray45" * faded
    return _Style(", ".join(filter(None, (attributes, pale))), "pale " * faded + words)


def key_words(key: Key) -> str:
    assert isinstance(key.sample, NodeKind | EdgeKind)
    return looks_and_meaning(_style(key.sample, key.faded).words, key.meaning)


def looks_and_meaning(looks: str, meaning: str) -> str:
    """A line of a legend, in words alone."""
    return f"{looks[:1].upper()}{looks[1:]}{' –' if ':' in meaning else ':'} {meaning[:1].lower()}{meaning[1:]}"


def paragraphs(graph: Graph) -> list[str]:
    """All that is said of the graph."""
    legend = " ".join(map(key_words, graph.legend))
    return [each for each in (graph.title, graph.subtitle, graph.answer, graph.premise, legend, *graph.notes) if each]


def plain_dot(
    graph: Graph, font: str, size: float, direction: str, settings: Mapping[str, str], *, is_source: bool
) -> str:
    """`settings` are further attributes of the graph. Source must stay sound if the direction is changed."""
    aside = None if is_source else _set_aside(graph)
    lettering, inch = f"fontname={quoted(font)}, fontsize={size:g}", size / 10
    pitch, by_tail = 0.0, set[tuple[str, str]]()
    if graph.form is Form.PINNED:
        layout, shape, length = ["layout=neato"], f"shape=box, width={inch / 2:g}, height={inch / 2:g}", ""
        if any(isinstance(node.place, Pose) for node in graph.nodes):  # a cell has room for four only if they are small
            shape = f'shape=box, width=0, height=0, margin="{inch / 25:g}"'
        pitch = round(inch * pitch_of(graph), 1)
        if not is_source:
            graph, pitch = labelled_map(graph), pitch / PARTS
            layout += ["outputorder=edgesfirst", f"nodesep={inch / 8:g}"]
        elif by_tail := crowded(graph) | falling(graph):
            length = f", labelangle=25, labeldistance={(1.6 + 0.33 * _longest(graph.edges)) * inch:.1f}"
    else:
        layout, shape, length = [f"rankdir={direction}"], _shape(graph), f", len={3.5 * inch:g}"
        graph = graph if is_source or direction == "TB" else labelled_loops(graph, aside)
        loops = [edge for edge in graph.edges if edge.source == edge.target and edge is not aside]
        is_stacked = len(loops) > len({edge.source for edge in loops})
        if direction == "LR" and (is_stacked or _longest(loops) > 16):  # dot leaves no room beside a loop's label
            layout.append(f"ranksep={max(1.5 * is_stacked, 0.04 * _longest(loops)) * inch:.1f}")
        layout.append(f"mindist={3 * inch:g}  // for circo, as len is for neato and fdp")
    names = r', label="\N"' * (not is_source)  # pygraphviz forgets this default once any node has a label
    lines = [
        *layout,
        *(f"{name}={value}" for name, value in settings.items()),
        f"node [{shape}, {lettering}{names}]",
        f"edge [{lettering}, arrowsize=0.7{length}]",
        "",
        *_nodes(graph, pitch),
        *_edges(graph, aside, _FREE_SIDES[direction], by_tail),
    ]
    comment = [f"// {line}" for each in paragraphs(graph) for line in lines_of(each, _COMMENT_WIDTH)]
    return "\n".join([*comment, f"digraph {graph.view} {{", *_indented(lines), "}\n"])


def lines_of(text: str, width: int) -> list[str]:
    return [line for each in legible(text).splitlines() for line in wrap(each, width, break_on_hyphens=False)]


def _shape(graph: Graph) -> str:
    if any(node.kind is NodeKind.START for node in graph.nodes):
        return "shape=circle" if max(len(node.short or node.id) for node in graph.nodes) <= 5 else "shape=ellipse"
    return "shape=box, height=0.3, margin=0.06"


def _longest(edges: Iterable[Edge]) -> int:
    return max((len(line) for edge in edges for line in edge.short.splitlines()), default=0)


def _set_aside(graph: Graph) -> Edge | None:
    """The one loop of the first state, whose label has room only on the side that no edge leaves."""
    first = {node.id for node in graph.nodes if node.kind is NodeKind.START}
    loops = [edge for edge in graph.edges if edge.source == edge.target and edge.source in first]
    return loops[0] if len(loops) == 1 else None


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (line and _INDENT + line for line in lines)


def _by_style(elements: Iterable[E]) -> dict[str, list[E]]:
    groups: dict[str, list[E]] = {"": []}
    for each in elements:
        groups.setdefault(_style(each.kind, each.faded).attributes, []).append(each)
    return groups


def _block(what: str, style: str, statements: Iterable[str]) -> list[str]:
    return ["{", *_indented([f"{what} [{style}]", *statements]), "}"] if style else list(statements)


def _nodes(graph: Graph, pitch: float) -> Iterator[str]:
    """A node that its edges say all about has no line."""
    linked = {end for edge in graph.edges for end in (edge.source, edge.target)}

    def statement(node: Node, style: str = "") -> str:
        at = spot(node.place) * pitch if node.place else 0
        place = node.place and f'pos="{at.real:g},{0 - at.imag:g}!"'
        listed = ", ".join(filter(None, (node.short and f"label={quoted(node.short)}", place, style)))
        return quoted(node.id) + (listed and f" [{listed}]")

    groups = _by_style(graph.nodes).items()  # `dot` begins with the node that it reads first
    for style, nodes in sorted(groups, key=lambda group: all(node.kind is not NodeKind.START for node in group[1])):
        if len(nodes) == 1 and style:
            yield statement(nodes[0], style)
        else:
            said = (node for node in nodes if style or node.short or node.id not in linked)
            yield from _block("node", style, map(statement, said))


def _edges(graph: Graph, aside: Edge | None, side: str, by_tail: Container[tuple[str, str]]) -> Iterator[str]:
    """Graphviz would draw each of a node's loops through the labels of the others, so they share the first one."""
    first = {node.id for node in graph.nodes if node.kind is NodeKind.START}
    labels = {node.id for node in graph.nodes if node.kind is NodeKind.LABEL}

    def statement(edge: Edge) -> str:
        label = edge.short and f"{'tail' * ((edge.source, edge.target) in by_tail)}label={quoted(edge.short)}"
        ports = f"tailport={side}, headport={side}" * (edge is aside)
        listed = ", ".join(filter(None, (label, ports, "dir=none" * (edge.target in labels))))
        ends = f"{quoted(edge.source)} -> {quoted(edge.target)}"
        return ends + (listed and f" [{listed}]") + (edge.remark and f"  // {edge.remark}")

    for style, edges in _by_style(graph.edges).items():
        counts = Counter(edge.source for edge in edges if edge.source == edge.target)
        loops: dict[str, list[Edge]] = {node: [] for node, count in counts.items() if count > 1}
        others: list[Edge] = []
        for edge in edges:
            (loops.get(edge.source, others) if edge.source == edge.target else others).append(edge)
        lines = []
        for node, (drawn, *rest) in loops.items():
            above = ["edge [tailport=n, headport=n]"] * (node in first)
            shared = "edge [color=none]  // the loops below share the arrow of the one above"
            lines += ["{", *_indented([*above, statement(drawn), shared, *map(statement, rest)]), "}"]
        yield from _block("edge", style, [*lines, *map(statement, others)])


def quoted(text: str, line_end: str = r"\n") -> str:
    """Graphviz expands backslashes and HTML entities in any label."""
    lines = (escape(line.replace("&", "&amp;")) for line in legible(text).split("\n"))
    return str(quote(nohtml(line_end.join(lines))))
