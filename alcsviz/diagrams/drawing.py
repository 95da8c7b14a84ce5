"""Nodes and edges at known places, in points from the top left, which can be moved about as a group."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from textwrap import shorten
from typing import NamedTuple

from graphviz import escape

from alcs.explain.views.graph import Edge, Element, Node
from alcsviz.diagrams import looks
from alcsviz.diagrams.boxes import Box
from alcsviz.diagrams.fitting import Extent

Attributes = dict[str, str]

_LONGEST_TOOLTIP = 1500  # Graphviz cannot read a string of over 16 kB


class Spot(NamedTuple):
    id: str  # empty for what is only decoration
    centre: complex  # x + y j
    attributes: Attributes


class Arrow(NamedTuple):
    edge: Edge
    curves: list[list[complex]]  # the control points of cubic curves; the last curve ends in the head
    boxed: bool = False  # it points into a box and on from there; the box has the edge's writing and id
    tag: Box | None = None  # written at its tail
    fill: str = ""  # if it has one, it is all head


@dataclass
class Drawing:
    width: int = 0
    height: int = 0
    spots: list[Spot] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)

    def put(self, corner: complex, width: float, height: float, id: str = "", **attributes: str) -> None:
        size = {"width": inches(width), "height": inches(height)}
        self.spots.append(Spot(id, corner + complex(width, height) / 2, {**size, **attributes}))
        self._reach(corner + complex(width, height))

    def write(self, corner: complex, box: Box, id: str = "", **attributes: str) -> None:
        self.put(corner, box.width, box.height, id, label=box.label, shape="none", style="", **attributes)

    def put_card(self, corner: complex, size: complex, content: Box, node: Node, *, repeated: bool = False) -> None:
        look = {**outlined(looks.outline(node.kind)), "style": "filled,rounded", "tooltip": tooltip(node)}
        self.put(corner, size.real, size.imag, "" if repeated else node.id, label=content.label, **look)

    def paste(self, corner: complex, other: "Drawing") -> None:
        self.spots += [spot._replace(centre=spot.centre + corner) for spot in other.spots]
        for arrow in other.arrows:
            self.arrows.append(arrow._replace(curves=[[point + corner for point in each] for each in arrow.curves]))
        self._reach(corner + complex(other.width, other.height))

    def below(self, gap: int) -> complex:
        """Where the next thing goes, at the left margin."""
        return complex(0, self.height + gap if self.height else 0)

    @property
    def extent(self) -> Extent:
        labels = "".join(spot.attributes.get("label", "") for spot in self.spots)
        labels += "".join(arrow.tag.html for arrow in self.arrows if arrow.tag)
        return Extent(self.width, self.height, min(map(int, re.findall(r'POINT-SIZE="(\d+)"', labels)), default=10))

    def _reach(self, corner: complex) -> None:
        self.width, self.height = max(self.width, round(corner.real)), max(self.height, round(corner.imag))


def inches(points: float) -> str:
    """Rounded up, or Graphviz would warn that a label does not fit."""
    return f"{points / 72 + 0.0001:.4f}"


def straight(corners: list[complex]) -> list[complex]:
    """Straight lines as the control points of a curve."""
    return [corners[0], *(point for start, end in pairwise(corners) for point in (start, end, end))]


def tooltip(element: Element) -> str:
    return str(escape(shorten(element.description, _LONGEST_TOOLTIP, placeholder=" …")))


def outlined(outline: looks.Outline) -> Attributes:
    return {"color": outline.colour, "penwidth": f"{outline.width:g}", "fillcolor": outline.fill}
