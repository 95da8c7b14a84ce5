"""The labels in the plain style that Graphviz would draw over something. In a picture they become nodes."""

from collections import Counter
from dataclasses import replace

from alcs.explain.views.graph import Edge, Graph, Node, NodeKind, is_turn, offset_of
from alcs.maze.grid import Cell, Place, Pose

PARTS = 60  # of the distance between cells, so that a label can stand at a third or a half, and a facing aside
_MOST_BY_A_LOOP = 40  # characters
# From a cell's middle to a facing's node: ahead, and so far to the right that a move forward passes the other three.
_FACING = 19 / PARTS + 8j / PARTS
_TURN = abs(_FACING * (1 - 1j))  # the length of a turn's edge


def spot(place: Place) -> complex:
    """Where a node stands, in cells to the right and down."""
    down, right = place.direction.offset if isinstance(place, Pose) else (0, 0)
    return complex(place.column, place.row) + _FACING * complex(right, down)


def _spots(graph: Graph) -> dict[str, complex]:
    """In `PARTS`, and so whole numbers."""
    return {node.id: _rounded(PARTS * spot(node.place)) for node in graph.nodes if node.place}


def _rounded(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))


def _cell(point: complex) -> Cell:
    return Cell(round(point.imag), round(point.real))


def crowded(graph: Graph) -> set[tuple[str, str]]:
    """The ends of a map's edges that have their middle in common with another."""
    places = _spots(graph)
    ends = {(edge.source, edge.target) for edge in graph.edges if edge.source != edge.target}
    middles = Counter(places[tail] + places[head] for tail, head in ends)
    return {(tail, head) for tail, head in ends if middles[places[tail] + places[head]] > 1}


def falling(graph: Graph) -> set[tuple[str, str]]:
    """The ends of a map's edges between north-west and south-east, which Graphviz draws through their labels."""
    places = _spots(graph)
    steps = ((edge, places[edge.target] - places[edge.source]) for edge in graph.edges)
    return {(edge.source, edge.target) for edge, step in steps if step.real * step.imag > 0}


def pitch_of(graph: Graph) -> float:
    """The distance between a map's cells, in inches for text of 10 pt: room for one label between them, or for two."""
    by_tail, has_heading = crowded(graph), any(isinstance(node.place, Pose) for node in graph.nodes)
    closest = [edge for edge in graph.edges if not has_heading or is_turn(edge.cells[0], edge.cells[-1])]
    labels = [edge.short.splitlines() for edge in closest]
    width = 0.075 * max((len(line.strip()) for lines in labels for line in lines), default=0)
    height = 0.17 * max(map(len, labels), default=0)
    if has_heading:
        is_crowded = any((edge.source, edge.target) in by_tail for edge in closest)
        return max(1.5 if is_crowded else 1.0, 0.6 + 0.8 * max(width, height)) / _TURN
    is_abreast = any((e.source, e.target) in by_tail and e.cells[0].row == e.cells[-1].row for e in graph.edges)
    return max(1.2, 1 + width, bool(by_tail) * (0.1 + 3 * max(width, height)), is_abreast * (1.35 + 1.5 * width))


def labelled_map(graph: Graph) -> Graph:
    """A label lies on its arrow, nearer to the tail if that is crowded. Places are in `PARTS`."""
    places, by_tail = _spots(graph), crowded(graph)
    labels: dict[Cell, Node] = {}
    edges = [edge for edge in graph.edges if not edge.short]
    for edge in (each for each in graph.edges if each.short):
        tail, head = places[edge.source], places[edge.target]
        place = _cell(tail + _to_label(edge, head - tail, (edge.source, edge.target) in by_tail))
        label = _label(f"label {place}", edge, place)
        if place in labels:
            label = replace(label, short=f"{labels[place].short}\n{label.short}")
        labels[place] = label
        edges += _through(edge, label) if tail == head else [replace(edge, short="")]
    cells = (replace(node, place=_cell(places[node.id])) for node in graph.nodes)
    return replace(graph, nodes=(*cells, *labels.values()), edges=tuple(edges))


def _to_label(edge: Edge, step: complex, is_crowded: bool) -> complex:
    """Before the next cell, however long the edge is. A loop reaches out the way that its move goes."""
    has_heading = isinstance(edge.cells[0], Pose)
    if not step:
        down, right = offset_of(edge.moves[0], edge.cells[0])
        return PARTS * complex(right, down) * (1 / 2 if has_heading else 2 / 3)
    cells = max(abs(step.real), abs(step.imag)) / PARTS
    if has_heading and edge.cells[0].cell != edge.cells[-1].cell:
        return step / cells / 3.4  # between the two cells' nodes
    return step / max(cells, 1) * (1 / 3 if is_crowded or cells > 1 else 1 / 2)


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
