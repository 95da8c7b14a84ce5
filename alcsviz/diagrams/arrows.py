"""Where the arrows on a map run. Points are complex numbers, with y growing downwards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from alcs.explain.views.graph import Edge, EdgeKind
from alcs.maze.grid import Cell
from alcs.world.domain import Action
from alcsviz.diagrams.drawing import Arrow, straight

SPOKES = (EdgeKind.KNOWN, EdgeKind.MISSING, EdgeKind.WRONG)  # up to eight to a cell, so they radiate from its middle
_BESIDE = (0.35, -0.35, 0.35 - 0.22j, -0.35 + 0.2j, 0.35 + 0.2j, -0.35 - 0.18j, 0.1 - 0.35j)  # around the first move
_LEAD = 0.14  # of a move
_KEEP_RIGHT = 5  # points


def arrows(edges: Sequence[Edge], centres: Mapping[Cell, complex], side: int) -> Iterator[Arrow]:
    """Ways that run together merge; those that run against each other keep right."""
    ways = [edge for edge in edges if edge.kind in (EdgeKind.WAY, EdgeKind.UNUSED)]
    travelled = {stretch for edge in ways for stretch in pairwise(edge.cells)}
    for edge in ways:
        two_way = not travelled.isdisjoint(pairwise(reversed(edge.cells)))
        yield Arrow(edge, list(map(straight, _way(edge, centres, side, _KEEP_RIGHT * two_way))))
    later: Counter[str] = Counter()
    for edge in edges:
        centre, step = centres[edge.cells[0]], _step(edge.moves[0], side)
        unit = side * step / abs(step)
        if edge.kind is EdgeKind.DECISION:
            yield Arrow(edge, [straight([centre - 0.22 * unit, centre + 0.22 * unit])])
        elif edge.kind is EdgeKind.LATER:
            middle = centre + side * _BESIDE[later[edge.source] % len(_BESIDE)]
            later[edge.source] += 1
            yield Arrow(edge, [straight([middle - 0.11 * unit, middle + 0.11 * unit])])
        elif edge.kind in SPOKES:
            yield Arrow(edge, [straight([centre + 0.15 * unit, centre + 0.3 * unit + 0.17 * step])])
        elif edge.kind in (EdgeKind.ASIDE, EdgeKind.MISLED):
            busy = edge.cells in travelled or edge.cells[::-1] in travelled
            start = centre + 1j * unit * (0.28 if busy else 0.06)
            reach = 0.48 if edge.source == edge.target else 0.72
            yield Arrow(edge, [straight([start + 0.1 * step, start + reach * step])])


def _step(move: Action, side: int) -> complex:
    down, right = move.offset or (0, 0)
    return side * complex(right, down)


def _way(edge: Edge, centres: Mapping[Cell, complex], side: int, offset: float) -> list[list[complex]]:
    """Through the middles of the cells, `offset` points to the right of them."""
    lines: list[list[complex]] = [[]]
    for index, (move, (here, there)) in enumerate(zip(edge.moves, pairwise(edge.cells), strict=True)):
        step = _step(move, side)
        aside = 1j * offset * step / abs(step)
        short = 0.3 * side * step / abs(step) if index == len(edge.moves) - 1 else 0  # leave the last cell legible
        if here not in centres:
            break
        start = centres[here] + aside
        if not index:  # a little out of the middle, so that two ways from one cell each show their number
            start, step = start + _LEAD * step, (1 - _LEAD) * step
        if there == here:
            lines[-1] += [start, start + 0.45 * step]
        elif centres.get(there) == centres[here] + _step(move, side):
            lines[-1] += [start, start + step - short]
        else:
            lines[-1] += [start, start + 0.65 * step]
            if there in centres:
                lines.append([centres[there] + aside - 0.75 * step, centres[there] + aside - short])
    return lines
