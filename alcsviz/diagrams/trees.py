"""A tree of questions as a flow chart: a question's largest branch goes on below it, and the others to its right.

So it is at most about log₂ of its leaves wide. A branch that would still be too wide or too tall becomes a part of
its own, to which a number points.
"""

from collections import Counter
from itertools import count
from typing import NamedTuple

from alcs.explain.views.graph import Edge, Graph
from alcsviz.diagrams.boxes import Box, padded, row, text
from alcsviz.diagrams.drawing import Arrow, Drawing, straight
from alcsviz.diagrams.palette import MUTED
from alcsviz.diagrams.parts import badge, card, line

_PADDING = 5
_ACROSS, _DOWN, _ANSWER_DOWN = 34, 7, 20  # between cards; the last leaves room for an answer
_STEM = 14  # from a question's left side to the arrow that goes down
_WORDS = 9
_QUESTION = 116  # its greatest width, in which most take two lines


class _Place(NamedTuple):
    id: str
    column: int
    line: int
    edge: Edge | None  # that leads here
    pointer: str = ""  # the number of the part in which it really stands


def trees(graph: Graph, columns: int, lines: int, room: int) -> list[Drawing]:
    """Parts of at most so many columns and about so many lines, with cards that are at most `room` wide."""
    sizes: Counter[str] = Counter()
    for edge in reversed(graph.edges):  # a question's edges come after the one that leads to it
        sizes[edge.source] += sizes[edge.target] or 1
    leaving: dict[str, list[Edge]] = {node.id: [] for node in graph.nodes}
    for edge in sorted(graph.edges, key=lambda edge: sizes[edge.target]):
        leaving[edge.source].append(edge)
    roots, numbers = [(graph.nodes[0].id, "")], count(1)

    def put(places: list[_Place], edge: Edge | None, id: str, column: int, at: int, is_below: bool) -> int:
        """Returns the first line that is still free."""
        is_tall = at >= lines and sizes[id] > 3 if is_below else at + sizes[id] > lines and sizes[id] > lines // 3
        if edge and leaving[id] and (column + 1 == columns or is_tall):
            roots.append((id, str(next(numbers))))
            places.append(_Place(id, column, at, edge, roots[-1][1]))
            return at + 1
        places.append(_Place(id, column, at, edge))
        if not leaving[id]:
            return at + 1
        *others, largest = leaving[id]
        free = at
        for each in others:
            free = put(places, each, each.target, column + 1, free, False)
        return put(places, largest, largest.target, column, max(free, at + 1), True)

    nodes = {node.id: node for node in graph.nodes}
    boxes = {id: card(node.rows, _WORDS, min(room, _QUESTION) if leaving[id] else room) for id, node in nodes.items()}
    parts = []
    for root, number in roots:  # the list grows as branches are set apart
        put(places := list[_Place](), None, root, 0, 0, True)
        part = Drawing()
        if number:
            part.write(0, row([badge(number), text("goes on here", _WORDS, MUTED)], 3))
        part.paste(part.below(4), _part(graph, places, boxes))
        parts.append(part)
    return parts


def _part(graph: Graph, places: list[_Place], cards: dict[str, Box]) -> Drawing:
    nodes, drawing = {node.id: node for node in graph.nodes}, Drawing()
    boxes = [
        row([text(" on at", _WORDS), badge(each.pointer)], 3) if each.pointer else cards[each.id] for each in places
    ]
    widths, heights = Counter[int](), Counter[int]()
    for each, box in zip(places, boxes, strict=True):
        widths[each.column] = max(widths[each.column], box.width + 2 * _PADDING)
        heights[each.line] = max(heights[each.line], box.height + 2 * _PADDING)
    at = {each.id: each for each in places}
    answered = {
        at[each.edge.source].line for each in places if each.edge and at[each.edge.source].line == each.line - 1
    }
    tops = [0]
    for number in range(len(heights)):
        tops.append(tops[-1] + heights[number] + (_ANSWER_DOWN if number in answered else _DOWN))

    frames: dict[str, tuple[complex, complex]] = {}
    for each, box in zip(places, boxes, strict=True):
        corner = complex(sum(widths[before] + _ACROSS for before in range(each.column)), tops[each.line])
        size = complex(widths[each.column], heights[each.line])
        frames[each.id] = corner, size
        if each.pointer:
            drawing.write(corner, padded(box, int(size.real), int(size.imag), "LEFT"))
        else:
            content = padded(box, int(size.real) - 2 * _PADDING, box.height, "LEFT")
            drawing.put_card(corner, size, content, nodes[each.id])
        if each.edge:
            _answer(drawing, each.edge, *frames[each.edge.source], corner, size)
    return drawing


def _answer(drawing: Drawing, edge: Edge, source: complex, extent: complex, target: complex, size: complex) -> None:
    words = line(edge.rows[0], _WORDS)
    if source.real == target.real:
        tail = source + complex(_STEM, extent.imag)
        corners, corner = [tail, target + _STEM], tail + 5 + 2j
    else:
        tail, tip = source + complex(extent.real, extent.imag / 2), target + 0.5j * size.imag
        bend = [] if tail.imag == tip.imag else [tail + 3, complex(tail.real + 3, tip.imag)]
        corners, corner = [tail, *bend, tip], tip - complex(_ACROSS - 4, words.height + 2)
    drawing.write(corner, words)
    drawing.arrows.append(Arrow(edge, [straight(corners)]))
