"""The job that lays a view out for the window, and finds where its parts lie."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QRectF

from alcs.explain.replay import Step
from alcs.explain.selection import Selection
from alcs.explain.views.following import Follower, Taken
from alcs.explain.views.graph import Edge, Element, Form, Graph
from alcs.kinds.views import build_view
from alcs.knowledge.parts import Text
from alcsviz.diagrams.fitting import TooSmall
from alcsviz.diagrams.ground import ground
from alcsviz.diagrams.presentation import Frame, Presentation
from alcsviz.diagrams.process import keeping_engine
from alcsviz.diagrams.rendering import render
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.picture import Part, Picture, Role, box_of, picture_of

_NARROW = Presentation(frame=Frame("a narrow pane", 460))


class Diagram(NamedTuple):
    picture: Picture
    follower: Follower
    cases: dict[Taken, QRectF]  # where each lies, in a state machine
    numbers: dict[Taken, str]  # of the cases that have one

    def parts_at(self, steps: Sequence[Step], position: int) -> list[Part]:
        """In a state machine, after so many steps: the agent's state, and the case and the line that led there."""
        step, parts = steps[position - 1] if position else None, self.picture.parts
        node = self.follower.node_after(step) if step else self.follower.node_of(steps[0].state)
        lit = [part._replace(role=Role.STATE) for part in parts if part.element == node]
        if taken := step and self.follower.taken(step):
            lit += (
                part._replace(role=Role.TAKEN, box=part.box if part.is_line else self.cases[taken])
                for part in parts
                if part.element == taken.edge
            )
        return lit

    def case_number(self, steps: Sequence[Step], position: int) -> str:
        """In a state machine, of the case that fired last, if the picture numbers it."""
        taken = self.follower.taken(steps[position - 1]) if position else None
        return self.numbers.get(taken, "") if taken else ""


def lay_out(snapshot: Snapshot, view: str, selection: Selection, is_narrow: bool, is_dark: bool) -> Diagram:
    from alcsviz.diagrams.machine import case_places

    graph = build_view(snapshot.run, view, selection)
    with ground(dark=is_dark), keeping_engine():
        svg = _drawn(graph, is_narrow)
    cases, numbers = {}, {}
    for edge in graph.edges:
        if edge.triggers and edge.rows and (box := box_of(svg, edge.id)):
            for case, (left, top, width, height) in enumerate(case_places(edge)):
                across, down = box.width(), box.height()
                place = QRectF(left * across, top * down, width * across, height * down)
                cases[Taken(edge.id, case)] = place.translated(box.topLeft())
                if isinstance(first := edge.rows[case][0], Text):
                    numbers[Taken(edge.id, case)] = first.words.removesuffix(".")
    parts = tuple(part for each in graph.elements for part in _parts(svg, each))
    return Diagram(picture_of(svg, is_dark)._replace(parts=parts), Follower(graph), cases, numbers)


def _drawn(graph: Graph, is_narrow: bool) -> bytes:
    if is_narrow and graph.form is not Form.MACHINE:
        with suppress(TooSmall):
            return render(graph, "svg", _NARROW)
    return render(graph, "svg")


def _parts(svg: bytes, element: Element) -> Iterator[Part]:
    id, is_edge = element.id, isinstance(element, Edge)
    is_boxed = box_of(svg, line := f"{id}_line") is not None
    later = (f"{id}_{move}" for move in range(2, len(element.cells)) if isinstance(element, Edge) and element.moves)
    for name in id, line, *later:
        if (box := box_of(svg, name)) is not None:
            is_line = is_edge and (name == line or not is_boxed)
            yield Part(name, id, is_line, element.description, element.rules, element.cells, box)
