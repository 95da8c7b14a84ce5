"""Values on the maze: what the agent expects in the upper half of each cell, and what it gets in the lower."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from alcs.explain.arrows import FACINGS
from alcs.explain.value_words import short_value
from alcs.explain.values import is_overrated
from alcs.maze.senses import Direction
from alcsviz.diagrams import palette
from alcsviz.gui.widgets.canvas.stamps import CENTRED, Align, write
from alcsviz.gui.workers.value_maps import NOWHERE, ValueMap

SMALLEST_WITH_FIGURES = 28  # pixels a cell
_SHADES = np.array([QColor(palette.heat(share)).rgb() for share in np.linspace(0, 1, 101)], np.uint32)


class Figures(NamedTuple):
    """What is written in a cell."""

    letters: str
    arrows: str
    expected: str  # empty for an agent that expects nothing anywhere
    true: str
    is_overrated: bool
    tint: str = ""  # behind the letters, if they are a label and not those of look-alike cells


def facing_layer(grid: NDArray[np.int32], facing: Direction) -> NDArray[np.int32]:
    """From a grid of states, one for each cell."""
    return grid[:, :, FACINGS.index(facing)] if grid.ndim == 3 else grid


def halves(
    found: ValueMap, facing: Direction, under: NDArray[np.uint32], path: NDArray[np.bool_]
) -> NDArray[np.uint32]:
    """Two pixels for each cell, one above the other. Where there is no value, they have the colour `under` it."""
    values, places = found.values, facing_layer(found.places, facing)
    _, expected, true = values.usual
    pixels, valued = under.repeat(2, axis=0), path & (places != NOWHERE)
    for half, figures in enumerate((expected if values.expects else true, true)):
        shades = _SHADES[np.rint(100 * values.scale.share(np.nan_to_num(figures))).astype(int)]
        shades[np.isnan(figures)] = QColor(palette.ANY.fill).rgb()
        pixels[half::2][valued] = shades[places[valued]]
    return pixels


def figures_in(
    found: ValueMap, facing: Direction, seen: QRect, path: NDArray[np.bool_]
) -> Iterator[tuple[int, int, Figures]]:
    """By row and column within what is seen."""
    window = np.s_[seen.top() : seen.bottom() + 1, seen.left() : seen.right() + 1]
    places, (_, expected, true) = facing_layer(found.places, facing)[window], found.values.usual
    for row, column in np.argwhere(path[window] & (places != NOWHERE)).tolist():
        at = places[row, column]
        hoped = None if np.isnan(expected[at]) else float(expected[at])
        written = short_value(hoped) * found.values.expects, short_value(true[at])
        yield row, column, Figures(*found.signs[found.usual_situations[at]], *written, is_overrated(hoped, true[at]))


@lru_cache(maxsize=1024)
def figures_stamp(figures: Figures, side: int, ratio: float) -> QPixmap:
    picture = QPixmap(math.ceil(side * ratio), math.ceil(side * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    size, half = min(max(side * 0.27, 9), 20), side / 2
    upper, lower = QRectF(2, 2, side - 5, half - 2), QRectF(2, half, side - 5, half - 2)
    left, right = (each | Align.AlignVCenter | Qt.TextFlag.TextDontClip for each in (Align.AlignLeft, Align.AlignRight))
    with QPainter(picture) as painter:
        if figures.letters:
            tag = QRectF(2, upper.center().y() - size / 2 - 1, size * (0.25 + 0.6 * len(figures.letters)), size + 2)
            painter.fillRect(tag, QColor(figures.tint or palette.alias_colour(figures.letters)))
            write(painter, tag, CENTRED, figures.letters, size, palette.INK)
        write(painter, lower, left, figures.arrows, size * (1.15 if len(figures.arrows) == 1 else 0.8), palette.INK)
        for box, words, before in (upper, figures.expected, figures.letters), (lower, figures.true, figures.arrows):
            digits = words.replace(",", "")
            fitting = box.width() / (0.66 * len(digits) + (0.35 + 0.7 * len(before)) * bool(before) or 1)
            write(painter, box, right, digits, max(7, min(size, fitting)), palette.INK)
        if figures.is_overrated:
            painter.setPen(QPen(QColor(palette.BAD), 2, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(QRectF(1, 1, side - 2, side - 2))
    return picture


def paint_scale(painter: QPainter, corner: QPointF, width: int, height: int) -> None:
    for at in range(width):
        painter.fillRect(QRectF(corner.x() + at, corner.y(), 1, height), QColor(palette.heat(at / (width - 1))))
    painter.setPen(QPen(QColor(palette.MUTED), 0))
    painter.drawRect(QRectF(corner.x(), corner.y(), width, height))
