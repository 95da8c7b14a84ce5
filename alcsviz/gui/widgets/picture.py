"""Jobs that lay a view out and paint parts of it. Qt holds the GIL while it reads or paints an SVG."""

import os
from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from alcs.explain.selection import Selection
from alcs.maze.grid import Cell
from alcsviz.diagrams import palette
from alcsviz.gui.state.snapshot import Snapshot

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_OVERVIEW_PIXELS = 1400
_PROBE_PIXELS = 9


class Part(NamedTuple):
    """A shape of a node or an edge, and where it lies. An edge with a label has two: the label, and its line."""

    id: str
    element: str
    is_line: bool
    description: str
    rules: tuple[int, ...]
    cells: tuple[Cell, ...]
    box: QRectF


class Patch(NamedTuple):
    """Some of the page, as pixels."""

    box: QRectF
    width: int
    height: int
    pixels: bytes

    def image(self) -> QImage:
        return QImage(self.pixels, self.width, self.height, _FORMAT).copy()


class Picture(NamedTuple):
    svg: bytes
    parts: tuple[Part, ...]
    overview: Patch  # the whole page, coarsely


@cache
def _application() -> object:
    """Text cannot be painted without one."""
    os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"  # no second icon in the Dock
    return QGuiApplication.instance() or QGuiApplication([])


@lru_cache(maxsize=1)
def _renderer(svg: bytes) -> QSvgRenderer:
    _application()
    return QSvgRenderer(QByteArray(svg))


def _box(renderer: QSvgRenderer, name: str) -> QRectF:
    return renderer.transformForElement(name).mapRect(renderer.boundsOnElement(name))


def lay_out(snapshot: Snapshot, view: str, selection: Selection) -> Picture:
    from alcs.explain.views.graph import Edge
    from alcs.kinds.views import build_view
    from alcsviz.diagrams.rendering import render

    graph = build_view(snapshot.run, view, selection)
    svg = render(graph, "svg")
    renderer = _renderer(svg)
    parts = []
    for each in graph.elements:
        is_boxed = renderer.elementExists(line := f"{each.id}_line")
        later = (f"{each.id}_{move}" for move in range(2, len(each.cells)) if isinstance(each, Edge) and each.moves)
        for name in filter(renderer.elementExists, (each.id, line, *later)):
            is_line = isinstance(each, Edge) and (name == line or not is_boxed)
            parts.append(Part(name, each.id, is_line, each.description, each.rules, each.cells, _box(renderer, name)))
    return picture_of(svg)._replace(parts=tuple(parts))


def picture_of(svg: bytes) -> Picture:
    page = _renderer(svg).viewBoxF()
    return Picture(svg, (), paint(svg, page, _OVERVIEW_PIXELS / max(page.width(), page.height()), ()))


def _canvas(box: QRectF, scale: float, ground: QColor | Qt.GlobalColor) -> tuple[QImage, QPainter]:
    image = QImage(max(1, round(box.width() * scale)), max(1, round(box.height() * scale)), _FORMAT)
    image.fill(ground)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(scale, scale)
    painter.translate(-box.topLeft())
    return image, painter


def paint(svg: bytes, box: QRectF, scale: float, lit: Collection[Part]) -> Patch:
    """A box of the page at `scale` pixels a unit, with the `lit` parts standing out from the rest."""
    renderer = _renderer(svg)
    image, painter = _canvas(box, scale, QColor(palette.PAPER))
    with painter:
        renderer.render(painter, renderer.viewBoxF())
        if any(part.is_line for part in lit):  # a line has no frame, so the rest fades instead
            painter.fillRect(box, QColor(255, 255, 255, 100))
        for part in sorted(lit, key=lambda part: part.is_line):
            renderer.render(painter, part.id, part.box)
            if not part.is_line:
                painter.setPen(QPen(QColor(palette.ACCENT), 2.5))
                painter.drawRoundedRect(part.box.adjusted(-2, -2, 2, 2), 8, 8)
    return Patch(box, image.width(), image.height(), bytes(image.constBits()))


def part_at(svg: bytes, parts: Collection[Part], point: QPointF, reach: float) -> Part | None:
    """A line that leaves ink within reach of the point, or else the smallest other shape around it."""
    renderer = _renderer(svg)
    near = QRectF(point - QPointF(reach, reach), point + QPointF(reach, reach))
    for part in sorted(parts, key=lambda part: (not part.is_line, part.box.width() * part.box.height())):
        if not part.is_line and part.box.contains(point):
            return part
        if part.is_line and part.box.intersects(near):
            image, painter = _canvas(near, _PROBE_PIXELS / near.width(), Qt.GlobalColor.transparent)
            with painter:
                renderer.render(painter, part.id, part.box)
            if any(bytes(image.constBits())):
                return part
    return None
