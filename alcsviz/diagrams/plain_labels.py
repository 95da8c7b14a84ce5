"""The labels in the plain style that Graphviz would draw over something. In a picture they become nodes."""

from collections import Counter
from dataclasses import replace

from alcs.explain.views.graph import Edge, Graph, Node, NodeKind
from alcs.maze.grid import Cell

PARTS = 6  # of the distance between cells, so that a label can stand at a third or a half
_MOST_BY_A_LOOP = 40  # characters


def crowded(graph: Graph) -> set[tuple[str, str]]:
    """The ends of a map's edges that have their middle in common with another."""
    places = {node.id: complex(*node.place) for node in graph.nodes if node.place}
    ends = {(edge.source, edge.target) for edge in graph.edges if edge.source != edge.target}
    middles = Counter(places[tail] + places[head] for tail, head in ends)
    return {(tail, head) for tail, head in ends if middles[places[tail] + places[head]] > 1}


def falling(graph: Graph) -> set[tuple[str, str]]:
    """The ends of a map's edges between north-west and south-east, which Graphviz draws through their labels."""
    places = {node.id: node.place for node in graph.nodes if node.place}
    steps = ((edge, places[edge.source], places[edge.target]) for edge in graph.edges)
    return {(edge.source, edge.target) for edge, a, b in steps if (a.row - b.row) * (a.column - b.column) > 0}


def pitch_of(graph: Graph) -> float:
    """The distance between a map's cells, in inches for text of 10 pt: room for one label between them, or for two."""
    by_tail, labels = crowded(graph), [edge.short.splitlines() for edge in graph.edges]
    width = 0.075 * max((len(line.strip()) for lines in labels for line in lines), default=0)
    height = 0.17 * max(map(len, labels), default=0)
    is_abreast = any((e.source, e.target) in by_tail and e.cells[0].row == e.cells[-1].row for e in graph.edges)
    return max(1.2, 1 + width, bool(by_tail) * (0.1 + 3 * max(width, height)), is_abreast * (1.35 + 1.5 * width))


def labelled_map(graph: Graph) -> Graph:
    """A label lies on its arrow, nearer to the tail if that is crowded. Places are in `PARTS`."""
    places = {node.id: node.place for node in graph.nodes if node.place}
    by_tail = crowded(graph)
    labels: dict[Cell, Node] = {}
    edges = [edge for edge in graph.edges if not edge.short]
    for edge in (each for each in graph.edges if each.short):
        tail, head = places[edge.source], places[edge.target]
        place = _place(edge, tail, head, (edge.source, edge.target) in by_tail)
        label = _label(f"label {place}", edge, place)
        if place in labels:
            label = replace(label, short=f"{labels[place].short}\n{label.short}")
        labels[place] = label
        edges += _through(edge, label) if tail == head else [replace(edge, short="")]
    cells = (replace(node, place=Cell(*(PARTS * at for at in places[node.id]))) for node in graph.nodes)
    return replace(graph, nodes=(*cells, *labels.values()), edges=tuple(edges))


def _place(edge: Edge, tail: Cell, head: Cell, is_crowded: bool) -> Cell:
    """Before the next cell, however long the edge is. A loop reaches out the way that its move goes."""
    step = (edge.moves[0].offset or (0, 1)) if tail == head else (head.row - tail.row, head.column - tail.column)
    cells = max(map(abs, step))
    share = 2 / 3 if tail == head else 1 / 3 if is_crowded or cells > 1 else 1 / 2
    return Cell(*(round(PARTS * (at + share * along / cells)) for at, along in zip(tail, step, strict=True)))


def labelled_loops(graph: Graph, spared: Edge | None) -> Graph:
    """From left to right, `dot` leads a node's other edges and loops through the label of its loop."""
    loops = Counter(edge.source for edge in graph.edges if edge.source == edge.target)
    nodes, edges = list(graph.nodes), []
    for edge in graph.edges:
        is_large = len(edge.short) > _MOST_BY_A_LOOP and len(graph.nodes) > 1
        if edge.source == edge.target and edge is not spared and (is_large or loops[edge.source] > 1):
            nodes.append(_label(f"label {len(nodes)}", edge))
            edges += _through(edge, nodes[-1])
        else:
            edges.append(edge)
    return replace(graph, nodes=tuple(nodes), edges=tuple(edges))


def _label(name: str, edge: Edge, place: Cell | None = None) -> Node:
    return Node(id=name, description="", kind=NodeKind.LABEL, short=edge.short, place=place, faded=edge.faded)


def _through(loop: Edge, label: Node) -> list[Edge]:
    blank = " " * (label.place is None)  # `dot` keeps other labels away only from a labelled edge
    return [replace(loop, target=label.id, short=blank), replace(loop, source=label.id, short=blank)]
