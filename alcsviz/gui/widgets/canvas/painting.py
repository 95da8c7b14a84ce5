"""Painting a maze: colours as an image of a pixel a cell, and symbols only for the cells in sight."""

import math
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPixmap

from alcs.explain.aliasing import Verdict
from alcs.maze.grid import Cell
from alcs.maze.senses import Tile
from alcsviz.diagrams import palette
from alcsviz.gui.widgets.canvas.stamps import CENTRED, SMALLEST_NAMED, Marks, stamp
from alcsviz.gui.widgets.canvas.viewport import GridViewport
from alcsviz.gui.workers.maze_maps import CUT_OFF, VERDICTS, AliasingMap, CellMap, PolicyMap

SMALLEST_MARKED = 15  # pixels a cell, for letters and arrows
_VEIL = 0x99FFFFFF


class Layers(NamedTuple):
    """What is to be shown."""

    tiles: NDArray[np.uint8]
    cell_map: CellMap | None = None
    policy: PolicyMap | None = None
    aliases: bool = True
    distances: bool = False

    @property
    def aliasing(self) -> AliasingMap | None:
        return self.policy.aliasing if self.policy and self.aliases else None


def _rgb(colour: str) -> int:
    return QColor(colour).rgb()


def cell_colours(layers: Layers) -> QImage:
    tiles, cell_map, policy, aliases, distances = layers
    fills = np.zeros(max(Tile) + 1, np.uint32)
    fills[list(palette.TILE_SWATCHES)] = [_rgb(swatch.fill) for swatch in palette.TILE_SWATCHES.values()]
    pixels = fills[tiles]
    path = tiles == Tile.PATH  # findings lag behind the brush, and must not show on a new wall
    if cell_map:
        if distances:
            pixels[path] = _shades(cell_map.distance.clip(0) / max(1, cell_map.distance.max()))[path]
        elif aliases:
            tints = np.array([_rgb(palette.alias_colour(letters)) for letters in cell_map.letters], np.uint32)
            aliased = path & (cell_map.alias >= 0)
            if layers.aliasing:
                aliased &= layers.aliasing.verdict != VERDICTS.index(Verdict.MISSED)
            pixels[aliased] = tints[cell_map.alias[aliased]]
        pixels[path & (cell_map.distance == CUT_OFF)] = _rgb(palette.FAINT)
    if policy:
        pixels[path & policy.failing] = _rgb(palette.STUCK)
    return _image(pixels)


def _shades(share: NDArray[np.float64]) -> NDArray[np.uint32]:
    """From white to a blue on which ink still reads."""
    red, green, blue = ((255 - depth * share).astype(np.uint32) for depth in (150, 80, 30))
    return (255 << 24 | red << 16 | green << 8 | blue).astype(np.uint32)


def _image(pixels: NDArray[np.uint32]) -> QImage:
    height, width = pixels.shape
    return QImage(pixels.tobytes(), width, height, 4 * width, QImage.Format.Format_ARGB32).copy()


def paint_maze(painter: QPainter, view: GridViewport, layers: Layers, wrap: bool) -> None:
    bounds, seen = view.bounds, view.visible_cells()
    colours = cell_colours(layers)
    if wrap:
        _paint_wrapped_rim(painter, bounds, colours, min(9.0, max(4.0, view.side / 2)))
    else:
        for reach, colour in (5, palette.MUTED), (4, palette.TILE_SWATCHES[Tile.WALL].fill):
            painter.fillRect(bounds.adjusted(-reach, -reach, reach, reach), QColor(colour))
    area = _area(view, seen)
    painter.drawImage(area, colours, seen)
    if view.side >= 8:
        painter.setPen(QPen(QColor(128, 136, 144, 90), 0))
        xs = area.left() + view.side * np.arange(seen.width() + 1)
        ys = area.top() + view.side * np.arange(seen.height() + 1)
        painter.drawLines([QLineF(x, area.top(), x, area.bottom()) for x in xs])
        painter.drawLines([QLineF(area.left(), y, area.right(), y) for y in ys])
    if view.side >= SMALLEST_MARKED:
        _paint_marks(painter, area.topLeft(), int(view.side), seen, layers)
    if view.side < SMALLEST_NAMED:
        _ring_food(painter, view, layers.tiles)
    _paint_rulers(painter, view, seen)


def _area(view: GridViewport, seen: QRect) -> QRectF:
    return view.cell_rect(Cell(seen.top(), seen.left()), seen.height(), seen.width())


def _paint_wrapped_rim(painter: QPainter, bounds: QRectF, colours: QImage, depth: float) -> None:
    """A glimpse of the opposite side beyond each border."""
    painter.save()
    painter.setClipRect(bounds.adjusted(-depth, -depth, depth, depth))
    painter.setOpacity(0.4)
    for down, right in product((-1, 0, 1), repeat=2):
        painter.drawImage(bounds.translated(right * bounds.width(), down * bounds.height()), colours)
    painter.restore()
    painter.setPen(QPen(QColor(palette.ACCENT), 4, Qt.PenStyle.DotLine, Qt.PenCapStyle.FlatCap))
    painter.drawRect(bounds)


def _ring_food(painter: QPainter, view: GridViewport, tiles: NDArray[np.uint8]) -> None:
    """Among many small cells a little food would be lost."""
    food = np.argwhere(tiles & Tile.FOODS)
    if len(food) <= 20:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        radius = max(10, 0.85 * view.side)
        for (colour, width), (row, column) in product(((palette.PAPER, 5), (palette.GOOD, 3)), food.tolist()):
            painter.setPen(QPen(QColor(colour), width))
            painter.drawEllipse(view.cell_rect(Cell(row, column)).center(), radius, radius)
        painter.restore()


def _paint_rulers(painter: QPainter, view: GridViewport, seen: QRect) -> None:
    room = 6 + 7 * len(str(seen.right()))
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100) if step * view.side >= room)
    font = painter.font()
    font.setPixelSize(10)
    painter.setFont(font)
    painter.setPen(view.palette().placeholderText().color())
    for row in range(seen.top() + -seen.top() % step, seen.bottom() + 1, step):
        box = view.cell_rect(Cell(row, 0))
        painter.drawText(QRectF(box.left() - 26, box.top(), 18, box.height()), CENTRED, str(row))
    for column in range(seen.left() + -seen.left() % step, seen.right() + 1, step):
        box = view.cell_rect(Cell(0, column))
        painter.drawText(QRectF(box.left(), box.top() - 24, box.width(), 16), CENTRED, str(column))


def _paint_marks(painter: QPainter, corner: QPointF, side: int, seen: QRect, layers: Layers) -> None:
    window = np.s_[seen.top() : seen.bottom() + 1, seen.left() : seen.right() + 1]
    tiles, cell_map, policy, aliases, distances = layers
    facts = np.zeros((len(Marks._fields), seen.height(), seen.width()), np.int32)
    if cell_map:
        facts[0] = (cell_map.alias[window] + 1) * aliases
        facts[2] = cell_map.distance[window] if distances else cell_map.distance[window].clip(max=0)
    if policy:
        facts[3:6] = policy.first[window], policy.later[window], policy.failing[window]
    if layers.aliasing:
        facts[6] = layers.aliasing.verdict[window]
    facts *= tiles[window] == Tile.PATH
    rows, columns = np.nonzero(facts.any(axis=0) | (tiles[window] > Tile.WALL))
    facts[1] = tiles[window]
    letters, offsets = ("", *(cell_map.letters if cell_map else ())), policy.offsets if policy else ()
    left, top, ratio = int(corner.x()), int(corner.y()), painter.device().devicePixelRatioF()
    for row, column, (alias, *rest) in zip(
        rows.tolist(), columns.tolist(), facts[:, rows, columns].T.tolist(), strict=True
    ):
        marks = Marks(letters[alias], *rest)
        painter.drawPixmap(left + column * side, top + row * side, stamp(marks, offsets, side, ratio))


def light_up(painter: QPainter, view: GridViewport, cells: NDArray[np.bool_], colour: str) -> None:
    """Frame the cells or, where they are too small for that, colour them and veil the rest."""
    seen = view.visible_cells()
    if view.side < SMALLEST_MARKED:
        painter.drawImage(_area(view, seen), _image(np.where(cells, _rgb(colour), _VEIL).astype(np.uint32)), seen)
        return
    side, width = view.side, max(2, view.side // 12)
    first = view.cell_rect(Cell(seen.top(), seen.left())).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    lit = np.argwhere(cells[seen.top() : seen.bottom() + 1, seen.left() : seen.right() + 1]).tolist()
    painter.setPen(QPen(QColor(colour), width, j=Qt.PenJoinStyle.MiterJoin))
    for row, column in lit:
        painter.drawRect(first.translated(column * side, row * side))


def paint_trail(painter: QPainter, view: GridViewport, trail: tuple[Cell, ...]) -> None:
    """The agent on the last cell, and the way it came."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    colour = QColor(palette.WARNING)
    colour.setAlpha(170)
    painter.setPen(QPen(colour, max(2.0, view.side / 8), c=Qt.PenCapStyle.RoundCap))
    for before, after in pairwise(trail):
        down, right = after.row - before.row, after.column - before.column
        start, end = view.cell_rect(before).center(), view.cell_rect(after).center()
        # Over a border that wraps, the move leaves on one side and comes in on the other.
        half = QPointF(*(-np.sign(far) if abs(far) > 1 else far for far in (right, down))) * view.side / 2
        painter.drawLines([QLineF(start, start + half), QLineF(end - half, end)])
    radius = max(5.0, view.side * 0.3)
    painter.setPen(QPen(QColor(palette.PAPER), radius / 3))
    painter.setBrush(QColor(palette.ACCENT))
    painter.drawEllipse(view.cell_rect(trail[-1]).center(), radius, radius)
    painter.restore()


def thumbnail(layers: Layers, side: int, ratio: float) -> QPixmap:
    """The colours alone, in the middle of a square."""
    colours = cell_colours(layers)
    room = round(side * ratio)
    scale = (room - 2) / max(colours.width(), colours.height())
    area = QRect(QPoint(), colours.size() * (math.floor(scale) if scale > 3 else scale))
    picture = QPixmap(room, room)
    picture.fill(Qt.GlobalColor.transparent)
    area.moveCenter(picture.rect().center())
    with QPainter(picture) as painter:
        painter.fillRect(area.adjusted(-1, -1, 1, 1), QColor(palette.MUTED))
        painter.drawImage(area, colours)
    picture.setDevicePixelRatio(ratio)
    return picture
