"""Painting a maze: colours as an image of a pixel a cell, and symbols only for the cells in sight."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise, product
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPixmap

from alcs.explain.aliasing import MARKS, Verdict
from alcs.knowledge.frames import SPINS
from alcs.maze.grid import Cell, Grid, Place, Pose
from alcs.maze.senses import Direction, Tile
from alcsviz.diagrams import palette
from alcsviz.gui.widgets.canvas.heat import SMALLEST_WITH_FIGURES, figures_in, figures_stamp, halves
from alcsviz.gui.widgets.canvas.stamps import CENTRED, SMALLEST_NAMED, Marks, stamp
from alcsviz.gui.widgets.canvas.table_marks import paint_layer_marks, paint_thin_walls
from alcsviz.gui.widgets.canvas.viewport import GridViewport
from alcsviz.gui.workers.maze_maps import CUT_OFF, VERDICTS, AliasingMap, CellMap, PolicyMap, Way, facing_north
from alcsviz.gui.workers.value_maps import ValueMap

SMALLEST_MARKED = 15  # pixels a cell, for letters and arrows
SMALLEST_NAMED_ROUND_ARROW = 36  # for the letters of the four facings
_SMALLEST_WITH_VERDICTS = 54  # for a mark beside each of those letters
_VEIL = 0x99FFFFFF


class Overlays(NamedTuple):
    """What is to be shown."""

    tiles: NDArray[np.uint8]
    cell_map: CellMap | None = None
    policy: PolicyMap | None = None
    aliases: bool = True
    distances: bool = False
    way: Way | None = None
    values: bool = False
    facing: Direction = Direction.N  # with a heading, the one whose values are shown
    grid: Grid | None = None  # for its labels, thin walls and legend
    layer_marks: Mapping[Cell, str] = MappingProxyType({})  # such as "passenger", in the layer that is shown
    is_lit_elsewhere: bool = False  # whether all that is highlighted lies in other layers

    @property
    def labels(self) -> Mapping[Cell, str]:
        return self.grid.labels if self.grid else {}

    @property
    def legend(self) -> Mapping[str, str]:
        return self.grid.legend if self.grid else {}

    @property
    def value_map(self) -> ValueMap | None:
        found = self.policy.values if self.policy and self.values else None
        return found if isinstance(found, ValueMap) else None

    @property
    def arrows(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """The bold and the thin ones. Given a way, no other arrow is bold: they would join up to routes never taken."""
        assert self.policy
        first, later = self.policy.first, self.policy.later
        if not self.way:
            return first, later
        exits, moves = self.way.exits, (1 << SPINS) - 1
        return np.where(exits, exits, first & ~moves), (first & moves | later) & ~exits

    @property
    def aliasing(self) -> AliasingMap | None:
        return self.policy.aliasing if self.policy and self.aliases else None

    @property
    def has_heading(self) -> bool:
        return self.cell_map is not None and self.cell_map.alias.ndim == 3

    @property
    def smallest_named(self) -> int:
        """The side from which a cell has room for its letters. With a heading they stand round its middle."""
        if not self.has_heading:
            return SMALLEST_NAMED
        if self.aliasing:
            return _SMALLEST_WITH_VERDICTS
        return SMALLEST_NAMED_ROUND_ARROW if self.policy or self.distances else 26


def _rgb(colour: str) -> int:
    return QColor(colour).rgb()


def cell_colours(overlays: Overlays, marked: bool = True) -> QImage:
    """Unless the cells are to be `marked` too, the colours stand in for the marks of a start and of a heading."""
    return _image(_cell_pixels(overlays, marked))


def _cell_pixels(overlays: Overlays, marked: bool) -> NDArray[np.uint32]:
    tiles, cell_map, policy, aliases, distances, *_ = overlays
    fills = np.zeros(max(Tile) + 1, np.uint32)
    fills[list(palette.TILE_SWATCHES)] = [_rgb(swatch.fill) for swatch in palette.TILE_SWATCHES.values()]
    pixels = fills[tiles]
    path = tiles & Tile.PATHS != 0  # findings lag behind the brush, and must not show on a new wall
    for cell in overlays.labels:
        assert overlays.grid
        pixels[cell] = _rgb(palette.cell_swatch(overlays.grid, cell).fill)
    if cell_map:
        distance = facing_north(cell_map.distance)
        if distances:
            pixels[path] = _shades(distance.clip(0) / max(1, distance.max()))[path]
        elif aliases and not (marked and overlays.has_heading):
            tints = np.array([_rgb(palette.alias_colour(letters)) for letters in cell_map.letters], np.uint32)
            alias = cell_map.alias
            if overlays.aliasing:
                alias = np.where(overlays.aliasing.verdict == VERDICTS.index(Verdict.MISSED), -1, alias)
            alias = np.atleast_3d(alias).max(axis=2)
            aliased = path & (alias >= 0)
            pixels[aliased] = tints[alias[aliased]]
        pixels[path & (distance == CUT_OFF)] = _rgb(palette.FAINT)
    if not marked:
        pixels[tiles == Tile.START] = _rgb(palette.ACCENT)
    if policy:
        pixels[path & policy.failing] = _rgb(palette.STUCK)
    return pixels


def _shades(share: NDArray[np.float64]) -> NDArray[np.uint32]:
    """From white to a blue on which ink still reads."""
    red, green, blue = ((255 - depth * share).astype(np.uint32) for depth in (150, 80, 30))
    return (255 << 24 | red << 16 | green << 8 | blue).astype(np.uint32)


def _image(pixels: NDArray[np.uint32]) -> QImage:
    height, width = pixels.shape
    return QImage(pixels.tobytes(), width, height, 4 * width, QImage.Format.Format_ARGB32).copy()


def paint_maze(painter: QPainter, view: GridViewport, overlays: Overlays, wrap: bool) -> None:
    bounds, seen = view.bounds, view.visible_cells()
    pixels, values = _cell_pixels(overlays, view.side >= SMALLEST_MARKED), overlays.value_map
    if values:
        pixels = halves(values, overlays.facing, pixels, overlays.tiles & Tile.PATHS != 0)
    colours, down = _image(pixels), 2 if values else 1
    if wrap:
        _paint_wrapped_rim(painter, bounds, colours, min(9.0, max(4.0, view.side / 2)))
    else:
        for reach, colour in (5, palette.MUTED), (4, palette.TILE_SWATCHES[Tile.WALL].fill):
            painter.fillRect(bounds.adjusted(-reach, -reach, reach, reach), QColor(colour))
    area = _area(view, seen)
    painter.drawImage(area, colours, QRect(seen.left(), down * seen.top(), seen.width(), down * seen.height()))
    if view.side >= 8:
        painter.setPen(QPen(QColor(128, 136, 144, 90), 0))
        xs = area.left() + view.side * np.arange(seen.width() + 1)
        ys = area.top() + view.side * np.arange(seen.height() + 1)
        painter.drawLines([QLineF(x, area.top(), x, area.bottom()) for x in xs])
        painter.drawLines([QLineF(area.left(), y, area.right(), y) for y in ys])
    if values and view.side >= SMALLEST_WITH_FIGURES:
        _paint_figures(painter, area.topLeft(), int(view.side), seen, overlays, values)
    elif view.side >= SMALLEST_MARKED:
        if values and overlays.has_heading:  # the tinted sides would hide the shades
            overlays = overlays._replace(aliases=False)
        _paint_marks(painter, area.topLeft(), int(view.side), seen, overlays)
    if overlays.grid:
        paint_thin_walls(painter, view, overlays.grid)
    if not values and view.side >= SMALLEST_NAMED:
        paint_layer_marks(painter, view, overlays.layer_marks)
    if view.side < SMALLEST_NAMED:
        _ring(painter, view, overlays.tiles & Tile.FOODS, palette.GOOD)
        _ring(painter, view, overlays.tiles & Tile.START, palette.ACCENT)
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


def _ring(painter: QPainter, view: GridViewport, where: NDArray[np.integer], ink: str) -> None:
    """Among many small cells a little food, or a few starts, would be lost."""
    cells = np.argwhere(where)
    if len(cells) <= 20:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        radius = max(10, 0.85 * view.side)
        for (colour, width), (row, column) in product(((palette.PAPER, 5), (ink, 3)), cells.tolist()):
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


def _paint_marks(painter: QPainter, corner: QPointF, side: int, seen: QRect, overlays: Overlays) -> None:
    window = np.s_[seen.top() : seen.bottom() + 1, seen.left() : seen.right() + 1]
    tiles, cell_map, policy, aliases, distances, *_ = overlays
    facts = np.zeros((len(Marks._fields) - 2, seen.height(), seen.width()), np.int32)
    edges, is_slim = _edge_names(overlays, window), side < overlays.smallest_named
    if cell_map:
        distance = facing_north(cell_map.distance)[window]
        facts[0] = (facing_north(cell_map.alias)[window] + 1) * aliases
        facts[2] = distance if distances else distance.clip(max=0)
    if policy:
        facts[[3, 4, 5, 7]] = [grid[window] for grid in (*overlays.arrows, policy.failing, policy.into_pit)]
    if overlays.aliasing:
        facts[6] = facing_north(overlays.aliasing.verdict)[window]
    if edges:
        facts[[0, 6]] = 0
    facts *= tiles[window] & Tile.PATHS != 0
    has_marks = facts.any(axis=0) | (tiles[window] > Tile.WALL)
    labels = _labels_in(overlays, seen)
    if named := [*edges, *labels]:
        has_marks[tuple(zip(*named, strict=True))] = True
    rows, columns = np.nonzero(has_marks & (tiles[window] != Tile.WALL))
    facts[1] = tiles[window]
    letters, offsets = ("", *(cell_map.letters if cell_map else ())), policy.offsets if policy else ()
    signs = tuple(each.arrow for each in policy.domain.actions) if policy and None in offsets else ()
    left, top, ratio = int(corner.x()), int(corner.y()), painter.device().devicePixelRatioF()
    for row, column, (alias, *rest) in zip(
        rows.tolist(), columns.tolist(), facts[:, rows, columns].T.tolist(), strict=True
    ):
        marks = Marks._make((labels.get((row, column), letters[alias]), *rest, edges.get((row, column), ()), is_slim))
        painter.drawPixmap(left + column * side, top + row * side, stamp(marks, offsets, side, ratio, signs))


def _labels_in(overlays: Overlays, seen: QRect) -> dict[tuple[int, int], str]:
    """By their place within what is seen."""
    labels = overlays.labels.items()
    return {(r - seen.top(), c - seen.left()): label for (r, c), label in labels if seen.contains(c, r)}


def _paint_figures(
    painter: QPainter, corner: QPointF, side: int, seen: QRect, overlays: Overlays, values: ValueMap
) -> None:
    """They take the place of all other marks on a path."""
    path = overlays.tiles & Tile.PATHS != 0
    labels = _labels_in(overlays, seen)
    bare = Overlays(np.where(path, np.uint8(Tile.WALL), overlays.tiles), grid=overlays.grid)  # a wall has no marks
    _paint_marks(painter, corner, side, seen, bare)
    left, top, ratio = int(corner.x()), int(corner.y()), painter.device().devicePixelRatioF()
    for row, column, figures in figures_in(values, overlays.facing, seen, path):
        shown = figures
        if overlays.grid and (label := labels.get((row, column))):
            tint = palette.cell_swatch(overlays.grid, Cell(row + seen.top(), column + seen.left())).fill
            shown = figures._replace(letters=label, tint=tint)
        painter.drawPixmap(left + column * side, top + row * side, figures_stamp(shown, side, ratio))


def _edge_names(overlays: Overlays, window: tuple[slice, slice]) -> dict[tuple[int, int], tuple[str, ...]]:
    """With a heading, `Marks.edges` of the cells that have any, by their place in the window."""
    if not (overlays.aliases and overlays.cell_map and overlays.has_heading):
        return {}
    alias, letters = overlays.cell_map.alias[window], (*overlays.cell_map.letters, "")
    verdict = overlays.aliasing.verdict[window] if overlays.aliasing else np.zeros_like(alias)
    marks = [MARKS[each] if each else "" for each in VERDICTS]
    named = ((alias >= 0) | (verdict > 0)).any(axis=2)
    names = np.array(letters, object)[alias[named]] + np.array(marks, object)[verdict[named]]
    cells = zip(np.argwhere(named).tolist(), names.tolist(), strict=True)
    return {(row, column): tuple(edges) for (row, column), edges in cells}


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


def paint_trail(painter: QPainter, view: GridViewport, trail: Sequence[Place], wrap: bool) -> None:
    """The agent on the last cell, and the way it came."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    colour = QColor(palette.WARNING)
    colour.setAlpha(170)
    painter.setPen(QPen(colour, max(2.0, view.side / 8), c=Qt.PenCapStyle.RoundCap))
    for before, after in pairwise(place.cell for place in trail):
        down, right = after.row - before.row, after.column - before.column
        start, end = view.cell_rect(before).center(), view.cell_rect(after).center()
        if max(abs(down), abs(right)) > 1 and not wrap:  # it was put back, as from the cliff
            painter.strokePath(_line(start, end), QPen(colour, 2, Qt.PenStyle.DashLine))
            continue
        # Over a border that wraps, the move leaves on one side and comes in on the other.
        half = QPointF(*(-np.sign(far) if abs(far) > 1 else far for far in (right, down))) * view.side / 2
        painter.drawLines([QLineF(start, start + half), QLineF(end - half, end)])
    radius = max(5.0, view.side * 0.3)
    painter.setPen(QPen(QColor(palette.PAPER), radius / 3))
    painter.setBrush(QColor(palette.ACCENT))
    if isinstance(agent := trail[-1], Pose):
        painter.setPen(QPen(QColor(palette.PAPER), radius / 6, j=Qt.PenJoinStyle.RoundJoin))
        _draw_pointer(painter, view, agent, ((0, -1.3), (1, 1), (0, 0.45), (-1, 1)), radius)
    else:
        painter.drawEllipse(view.cell_rect(agent.cell).center(), radius, radius)
    painter.restore()


def _line(start: QPointF, end: QPointF) -> QPainterPath:
    line = QPainterPath(start)
    line.lineTo(end)
    return line


def paint_facing(painter: QPainter, view: GridViewport, pose: Pose) -> None:
    """A notch on the side of the cell that the agent would face."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(palette.PAPER))
    painter.setBrush(QColor(palette.INK))
    _draw_pointer(painter, view, pose, ((0, -0.68), (0.18, -0.5), (-0.18, -0.5)), view.side)
    painter.restore()


def _draw_pointer(
    painter: QPainter, view: GridViewport, pose: Pose, corners: tuple[tuple[float, float], ...], scale: float
) -> None:
    """The corners are from the middle of the cell, for an agent that faces north."""
    painter.translate(view.cell_rect(pose.cell).center())
    painter.rotate(45 * pose.direction)
    painter.drawPolygon([QPointF(*corner) * scale for corner in corners])


def thumbnail(overlays: Overlays, side: int, ratio: float) -> QPixmap:
    """The colours alone, in the middle of a square."""
    colours = cell_colours(overlays, marked=False)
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
