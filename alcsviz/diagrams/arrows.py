"""Where the arrows on a map run. Points are complex numbers, with y growing downwards."""

from collections import Counter
from collections.abc import Container, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from alcs.explain.views.graph import Edge, EdgeKind, is_move, is_turn, offset_of
from alcs.maze.grid import Cell, Place
from alcs.world.domain import Action
from alcsviz.diagrams.drawing import Arrow, straight
from alcsviz.diagrams.parts import card
from alcsviz.diagrams.turns import arc, bend, hook

_SHORT = (EdgeKind.KNOWN, EdgeKind.MISSING, EdgeKind.WRONG)  # up to eight to a cell, so they stop at its border
# On a map with any of these, a cell's letter is in its middle, which the arrows leave free. Else it is at the top left.
SPOKES = (*_SHORT, EdgeKind.UNUSED, EdgeKind.ASIDE, EdgeKind.MISLED)
_BESIDE = (0.35, -0.35, 0.35 - 0.22j, -0.35 + 0.2j, 0.35 + 0.2j, -0.35 - 0.18j, 0.1 - 0.35j)  # around the first move
_MOST_BEYOND = 18  # points that a bump reaches into a wall, which may lie outside the map
_FREE = 0.21  # of a move, around the middle of a cell


class _Hop(NamedTuple):
    """One move of an edge, with an arrow of its own."""

    edge: Edge
    here: Cell
    there: Cell
    step: complex

    @property
    def is_forward(self) -> bool:
        return (self.step.real, self.step.imag) > (0, 0)

    @property
    def border(self) -> Hashable:
        """The same for a move and its reverse."""
        start = self.here if self.is_forward else self.there
        return (self.here, self.step, "wall") if self.here == self.there else (start, self.step**2)


class _Turn(NamedTuple):
    """One turn of an edge, with the steps that a move forward would make before it and after it."""

    edge: Edge
    here: Cell
    before: complex
    after: complex


class _Cells(NamedTuple):
    centres: Mapping[Cell, complex]
    middles: Mapping[Cell, complex]  # the size of the tag that lies there
    cornered: Container[Cell]  # those with a letter at the top left
    widths: Mapping[Cell, int]  # of the letters that lie in the middle
    figures: Mapping[Cell, complex]  # the size of those that do
    bump: float  # the share of a step that a move into a wall is drawn for

    def taken(self, cell: Cell, step: complex) -> complex:
        """From a cell's centre to where an arrow has room, in the direction of a step."""
        if cell in self.cornered and step.real < 0 and step.imag < 0:
            return 0.47 * step
        size = self.middles.get(cell) or self.figures.get(cell) or self.widths.get(cell, 0)
        return step / abs(step) * max(_FREE * abs(step), _reach(size, step / abs(step)) + 1)


def arrows(
    edges: Sequence[Edge],
    centres: Mapping[Cell, complex],
    side: int,
    lettered: Mapping[Cell, int],
    figures: Mapping[Cell, complex] | None = None,
    *,
    has_one_facing: bool = False,
    has_borders: bool = False,
) -> Iterator[Arrow]:
    """No arrow or tag lies where a cell's letter may be. `lettered` has the width of those that are more than one.

    With `has_borders`, walls lie between the cells, and a move against one ends there.
    """
    moves, later = list[_Hop | _Turn](), Counter[str]()
    crossed = {place.cell for edge in edges if edge.kind is EdgeKind.ROUTE for place in edge.cells}
    for edge in edges:
        here, there = edge.cells[:2]
        if not is_move(edge.moves[0], here):  # it is a sign, and any later moves of a sequence are arrows
            moves += (each for each in _moves(edge, side) if each.here in centres and not edge.kind.is_in_cell)
            continue
        centre, step = centres[here.cell], _step(edge.moves[0], here, side)
        unit = side * step / abs(step)
        after = _step(edge.moves[0], there, side) if is_turn(here, there) else 0
        is_alone = has_one_facing and here != there and edge.kind in (EdgeKind.ASIDE, EdgeKind.MISLED)
        if is_alone or (edge.kind.is_in_cell and not edge.kind.is_beside):
            middle, reach = (centre, 0.22) if side >= 40 else (centre - 1.5j, 0.16)  # clear of the figures below
            yield Arrow(edge, [_in_cell(middle, reach * unit, reach * after)])
        elif edge.kind.is_beside:
            middle = centre + side * _BESIDE[(later[edge.source] + 2 * (here.cell in crossed)) % len(_BESIDE)]
            later[edge.source] += 1
            yield Arrow(edge, [_in_cell(middle, 0.11 * unit, 0.11 * after)])
        elif after and has_one_facing:
            yield Arrow(edge, [hook(centre, step, after)])
        elif edge.kind in _SHORT:
            width = 0 if has_one_facing else lettered.get(here.cell, 0)  # there the letters have a corner
            clear = min(width / 2 / side, 0.22 if step.imag else 0.28) * bool(step.real)
            yield Arrow(edge, [straight([centre + max(0.15, clear) * unit, centre + 0.3 * unit + 0.17 * step])])
        else:
            moves += (each for each in _moves(edge, side) if each.here in centres)
    is_centred = not has_one_facing and any(edge.kind in SPOKES for edge in edges)
    in_middle, in_corner = (lettered, {}) if is_centred else ({}, lettered)
    tags = [(each.here, each.edge) for each in moves if each.edge.rows]
    tagged = Counter(here for here, _ in tags if here not in in_middle)
    middles = {here: _tag_size(edge) for here, edge in tags if tagged[here] == 1}
    cells = _Cells(centres, middles, in_corner, in_middle, figures or {}, 0.5 if has_borders else 0.82)
    for lane, aside in _lanes([each for each in moves if isinstance(each, _Hop)], side, middles):
        yield from (_arrow(hop, lane[0], aside, cells) for hop in lane)
    yield from _arcs([each for each in moves if isinstance(each, _Turn)], cells)


def _in_cell(middle: complex, before: complex, after: complex) -> list[complex]:
    return bend(middle, before, after) if after else straight([middle - before, middle + before])


def _step(move: Action, here: Place, side: int) -> complex:
    down, right = offset_of(move, here)
    return side * complex(right, down)


def _moves(edge: Edge, side: int) -> Iterator[_Hop | _Turn]:
    """The first has the edge's id and its tag. Of a way into a pit, only the last is drawn as a fall."""
    for index, (move, (here, there)) in enumerate(zip(edge.moves, pairwise(edge.cells), strict=True)):
        own = replace(edge, id=f"{edge.id}_{index + 1}", rows=()) if index else edge
        if here == there:
            own = replace(own, kind=EdgeKind.BUMP)
        elif edge.kind is EdgeKind.FALL and index + 1 < len(edge.moves):
            own = replace(own, kind=EdgeKind.WAY)
        elif edge.kind is EdgeKind.ROUTE and index:
            own = replace(own, kind=EdgeKind.BLIND)
        step = _step(move, here, side)
        if is_turn(here, there):
            yield _Turn(own, here.cell, step, _step(move, there, side))
        elif step:
            yield _Hop(own, here.cell, there.cell, step)


def _arcs(turns: Sequence[_Turn], cells: _Cells) -> Iterator[Arrow]:
    """Turns through one corner of a cell lie one inside the other, unless they are alike."""
    corners: dict[Hashable, list[Hashable]] = {}
    for edge, here, before, after in turns:
        if (before, edge.kind) not in (rings := corners.setdefault((here, before + after), [])):
            rings.append((before, edge.kind))
    for edge, here, before, after in turns:
        rings, centre = corners[here, before + after], cells.centres[here]
        radius = 0.31 + 0.3 / max(len(rings), 2) * (rings.index((before, edge.kind)) - (len(rings) - 1) / 2)
        stub = [straight([centre, centre + 1])] if edge.rows and here in cells.middles else []  # which the tag covers
        is_thinned = rings[1:] and edge.kind is EdgeKind.ROUTE  # two so thick would run together
        yield Arrow(
            replace(edge, kind=EdgeKind.WAY) if is_thinned else edge,
            [*stub, arc(centre, radius * before, radius * after)],
        )


def _lanes(hops: Sequence[_Hop], side: int, middles: Container[Cell]) -> Iterator[tuple[list[_Hop], complex]]:
    """Arrows that cross one border lie side by side, each so far aside. One without a tag lies on any that is alike."""
    borders: dict[Hashable, list[list[_Hop]]] = {}
    for hop in sorted(hops, key=lambda hop: not hop.edge.rows):
        lanes = borders.setdefault(hop.border, [])
        alike = [lane for lane in lanes if (lane[0].step, lane[0].edge.kind) == (hop.step, hop.edge.kind)]
        if alike and not hop.edge.rows:
            alike[0].append(hop)
        else:
            lanes.append([hop])
    for lanes in borders.values():
        lanes.sort(key=lambda lane: lane[0].is_forward)  # so that opposite ones keep right
        across = 1j * lanes[0][0].step / abs(lanes[0][0].step) * (1 if lanes[0][0].is_forward else -1)
        reaches = sorted(_reach(_tag_size(hop.edge), across) * (hop.here not in middles) for hop, *_ in lanes)
        pitch = min(max(sum(max(each, 4) for each in reaches[-2:]), 0.2 * side), side / len(lanes))
        yield from ((lane, across * pitch * (place - (len(lanes) - 1) / 2)) for place, lane in enumerate(lanes))


def _tag_size(edge: Edge) -> complex:
    tag = card(edge.rows)
    return complex(tag.width, tag.height) if edge.rows else 0


def _reach(size: complex, unit: complex) -> float:
    """How far a box extends from its middle in a direction."""
    return (size.real * abs(unit.real) + size.imag * abs(unit.imag)) / 2


def _arrow(hop: _Hop, first: _Hop, aside: complex, cells: _Cells) -> Arrow:
    """A tag is centred on its arrow's tail, and is in the cell's middle or in the lane, whose `first` arrow has it."""
    (edge, here, there, step), centres = hop, cells.centres
    unit, start, arriving = step / abs(step), centres[here] + aside, cells.taken(there, -step)
    tag = 0 if here in cells.middles else _reach(_tag_size(first.edge), unit)
    tail = start + cells.taken(here, step) + unit * tag * (1 if edge.rows else 2)
    if there == here:
        lines = [[tail, start + min(cells.bump, 0.5 + _MOST_BEYOND / max(abs(step.real), abs(step.imag))) * step]]
    elif centres.get(there) == centres[here] + step:
        lines = [[tail, start + step + arriving]]
    else:  # it leaves the map, and may come in again on the other side
        lines = [[tail, tail + unit * max(0.58 * abs(step) - abs(tail - start), 9)]]
        if there in centres:
            tip = centres[there] + aside + arriving
            lines.append([tip - unit * max(0.58 * abs(step) - abs(arriving), 9), tip])
    if edge.rows and here in cells.middles:
        lines.insert(0, [centres[here], centres[here] + unit])  # which the tag covers
    return Arrow(edge, list(map(straight, lines)))
