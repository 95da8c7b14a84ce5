"""Chains of cards that merge on their way to one target, set from left to right and broken like lines of text."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from alcs.explain.views.graph import Edge, Graph
from alcs.maze.senses import Tile
from alcsviz.diagrams import looks
from alcsviz.diagrams.boxes import flow, padded, row, text
from alcsviz.diagrams.drawing import Arrow, Drawing, straight
from alcsviz.diagrams.palette import ACCENT
from alcsviz.diagrams.parts import badge, card

_PADDING = 6
_ACROSS, _DOWN = 26, 8  # between cards
_END = 72 + 36j
_POINTER_WIDTH = 32


class _Place(NamedTuple):
    edge: Edge  # the one that leaves the card
    column: int  # from the right
    line: int


def chains(graph: Graph, longest: int) -> list[Drawing]:
    """A tree for each card that leads straight to the target, and one for each break after `longest` cards."""
    behind: Counter[str] = Counter()
    for edge in reversed(graph.edges):
        behind[edge.target] += behind[edge.source] + 1
    arriving: dict[str, list[Edge]] = {node.id: [] for node in graph.nodes}
    for edge in sorted(graph.edges, key=lambda edge: -behind[edge.source]):  # the main line first
        arriving[edge.target].append(edge)

    target = graph.nodes[0]
    with looks.within(target.kind):
        name = text(target.label, 12, bold=True, align="CENTER")
    breaks: dict[str, str] = {}  # the cards whose chains begin in another tree, with the numbers that point there
    placed: list[tuple[list[Edge], list[_Place]]] = []
    roots = [[edge] for edge in arriving[target.id]] or [[]]
    for root in roots:  # the list grows as chains are broken
        placed.append((root, places := _places(root, arriving, longest)))
        for edge, column, _ in places:
            if column == longest - 1 and arriving[edge.source]:
                breaks[edge.source] = str(len(breaks) + 1)
                roots.append(arriving[edge.source])
    if breaks and graph.locator and graph.locator.map.maze.has(Tile.START):  # a reader begins there, and reads down
        placed.reverse()
        breaks = dict(zip(reversed(breaks), breaks.values(), strict=True))

    trees: list[Drawing] = []
    for root, places in placed:
        tree, end = _tree(graph, places, breaks)
        if root and root[0].target in breaks:
            onward = next(node.label for node in graph.nodes if node.id == root[0].target)
            marked = row([text(f"{onward}, marked"), badge(breaks[root[0].target])], 2)
            pointer = flow([text("on to the card"), marked], 0, 0, 0)
            tree.write(end + 3, padded(pointer, pointer.width, int(_END.imag), "LEFT"))
        else:
            tree.put_card(end, _END, name, target, repeated=root is not roots[0])
        trees.append(tree)
    return trees


def _places(root: Sequence[Edge], arriving: Mapping[str, list[Edge]], longest: int) -> list[_Place]:
    """Each card is level with the first that leads to it, and as high as that allows. The right ones come first."""
    places = []
    free = [0] * longest  # by column, the first line that is still empty

    def place(edge: Edge, column: int, highest: int) -> int:
        line = max(highest, free[column])
        if column + 1 < longest:
            line = min([place(earlier, column + 1, line) for earlier in arriving[edge.source]], default=line)
        places.append(_Place(edge, column, line))
        free[column] = line + 1
        return line

    for edge in root:
        place(edge, 0, 0)
    return sorted(places, key=lambda each: (each.column, each.line))


def _tree(graph: Graph, places: Sequence[_Place], breaks: Mapping[str, str]) -> tuple[Drawing, complex]:
    """The cards with their arrows, and the corner of the end that the last arrows point at."""
    drawing = Drawing()
    if not places:
        return drawing, 0
    nodes = {node.id: node for node in graph.nodes}
    boxes = {edge.source: card(nodes[edge.source].rows) for edge, _, _ in places}
    inner = max(box.height for box in boxes.values())
    height = inner + 2 * _PADDING
    widths = [0] * (places[-1].column + 1)
    for edge, column, _ in places:
        widths[column] = max(widths[column], boxes[edge.source].width + 2 * _PADDING)
    right = sum(widths) + _ACROSS * len(widths) + _POINTER_WIDTH * (not breaks.keys().isdisjoint(boxes))

    entries = {places[0].edge.target: complex(right, height / 2)}
    for edge, column, line in places:
        width = widths[column]
        corner = complex(right - sum(widths[: column + 1]) - _ACROSS * (column + 1), line * (height + _DOWN))
        content = padded(boxes[edge.source], width - 2 * _PADDING, inner, "LEFT", "TOP")
        drawing.put_card(corner, complex(width, height), content, nodes[edge.source])
        entries[edge.source] = corner + 0.5j * height
        tail, tip = entries[edge.source] + width, entries[edge.target]
        bend = [] if tail.imag == tip.imag else [tail + 9, complex(tail.real + 9, tip.imag)]
        drawing.arrows.append(Arrow(edge, [straight([tail, *bend, tip])]))
        if edge.source in breaks:
            pointer = row([badge(breaks[edge.source]), text("►", 10, ACCENT)], 1)
            drawing.write(corner - _POINTER_WIDTH, padded(pointer, _POINTER_WIDTH, height, "RIGHT"))
    return drawing, complex(right, (height - _END.imag) / 2)
