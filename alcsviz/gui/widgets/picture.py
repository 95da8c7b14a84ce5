"""Jobs that paint parts of a picture. Qt holds the GIL while it reads or paints an SVG."""

import os
from collections.abc import Collection
from enum import StrEnum
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPainterPath, QPen
from PySide6.QtSvg import QSvgRenderer

from alcs.maze.grid import Cell
from alcsviz.diagrams import palette
from alcsviz.diagrams.ground import ground, shade

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_OVERVIEW_PIXELS = 1400
_PROBE_PIXELS = 9
_VEIL = 110  # of 255


class Role(StrEnum):
    """Of a part in a trial that is being replayed."""

    TAKEN = "taken"  # an edge's line, or one case in its box
    STATE = "state"  # that the agent is in


class Part(NamedTuple):
    """A shape of a node or an edge, and where it lies. An edge with a label has two: the label, and its line."""

    id: str
    element: str
    is_line: bool
    description: str
    rules: tuple[int, ...]
    cells: tuple[Cell, ...]
    box: QRectF
    role: Role | None = None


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
    is_dark: bool


@cache
def _application() -> object:
    """Text cannot be painted without one."""
    os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"  # no second icon in the Dock
    return QGuiApplication.instance() or QGuiApplication([])


@lru_cache(maxsize=1)
def _renderer(svg: bytes) -> QSvgRenderer:
    _application()
    return QSvgRenderer(QByteArray(svg))


def box_of(svg: bytes, name: str) -> QRectF | None:
    """Where the shape of that id lies, if there is one."""
    renderer = _renderer(svg)
    if not renderer.elementExists(name):
        return None
    return renderer.transformForElement(name).mapRect(renderer.boundsOnElement(name))


def picture_of(svg: bytes, is_dark: bool = False) -> Picture:
    page = _renderer(svg).viewBoxF()
    return Picture(svg, (), paint(svg, page, _OVERVIEW_PIXELS / max(page.width(), page.height()), (), is_dark), is_dark)


def _canvas(box: QRectF, scale: float, fill: QColor | Qt.GlobalColor) -> tuple[QImage, QPainter]:
    image = QImage(max(1, round(box.width() * scale)), max(1, round(box.height() * scale)), _FORMAT)
    image.fill(fill)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(scale, scale)
    painter.translate(-box.topLeft())
    return image, painter


def paint(svg: bytes, box: QRectF, scale: float, lit: Collection[Part], is_dark: bool = False) -> Patch:
    """A box of the page at `scale` pixels a unit, with the `lit` parts standing out from the rest."""
    with ground(dark=is_dark):
        paper, accent, trail = (QColor(shade(each)) for each in (palette.PAPER, palette.ACCENT, palette.WARNING))
    renderer = _renderer(svg)
    image, painter = _canvas(box, scale, paper)
    with painter:
        renderer.render(painter, renderer.viewBoxF())
        if any(part.is_line for part in lit):  # a line has no frame, so the rest fades instead
            veil, clear = QPainterPath(), QPainterPath()
            veil.addRect(box)
            clear.setFillRule(Qt.FillRule.WindingFill)
            for part in (part for part in lit if not part.is_line):
                clear.addRect(part.box)
            paper.setAlpha(_VEIL)
            painter.fillPath(veil - clear, paper)
        for part in sorted(lit, key=lambda part: part.is_line):
            if part.is_line and part.role:
                painter.drawImage(box, _thickened(renderer, part, box, scale, trail))
            elif part.is_line:
                renderer.render(painter, part.id, part.box)
            elif part.role is Role.STATE:
                _mark_state(painter, part.box, trail)
            else:
                painter.setPen(QPen(trail, 3) if part.role else QPen(accent, 2.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                radius = 3 if part.role else 8
                painter.drawRoundedRect(part.box.adjusted(-2, -2, 2, 2), radius, radius)
    return Patch(box, image.width(), image.height(), bytes(image.constBits()))


def _thickened(renderer: QSvgRenderer, line: Part, box: QRectF, scale: float, colour: QColor) -> QImage:
    image, painter = _canvas(box, scale, Qt.GlobalColor.transparent)
    with painter:
        for right, down in product((-1.2, 0, 1.2), repeat=2):
            renderer.render(painter, line.id, line.box.translated(right, down))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(box, colour)
    return image


def _mark_state(painter: QPainter, box: QRectF, colour: QColor) -> None:
    """A ring, and on it the agent as the maze shows it."""
    painter.setPen(QPen(colour, 5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(box)
    painter.setPen(QPen(QColor(palette.PAPER), 2.5))
    painter.setBrush(QColor(palette.ACCENT))
    painter.drawEllipse(box.center() - QPointF(box.width(), box.height()) / 8**0.5, 8, 8)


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
