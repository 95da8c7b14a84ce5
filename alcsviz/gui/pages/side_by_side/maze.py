"""One agent's policy, with the cells marked in which it differs from the other's."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from alcs.explain.diff.words import COSTLY_SIGN, OTHER_SIGN
from alcs.maze.grid import Cell, Place, Pose
from alcs.maze.senses import Direction
from alcsviz.diagrams import palette
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.painting import SMALLEST_MARKED, light_up
from alcsviz.gui.widgets.canvas.stamps import CENTRED, write
from alcsviz.gui.widgets.zooming import add_zoom_keys
from alcsviz.gui.workers.side_by_side import Overview

_SMALLEST_SIGNED = 26  # pixels a cell; below that, the frames alone tell the two kinds apart


class MarkedMaze(MazeCanvas):
    """It zooms together with `other`. Its findings come with the differences, so that the two always agree."""

    LEAST_OPENING_SIDE = SMALLEST_MARKED

    def __init__(self) -> None:
        super().__init__()
        self.other: MarkedMaze | None = None
        self.overview: Overview | None = None
        self._worst: dict[Cell, Place] = {}
        add_zoom_keys(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 130)

    def show_overview(self, overview: Overview | None, side: int) -> None:
        self._clear()
        self.overview = overview
        self._worst = {place.cell: place for place in reversed(overview.places)} if overview else {}
        if overview:
            self.maze = maze = overview.maze
            self.set_grid(maze.height, maze.width)
            self._change(tiles=maze.tiles(), cell_map=overview.cell_map, policy=overview.policies[side])

    def usual_facing(self, cell: Cell) -> Direction:
        """That in which they differ most."""
        place = self._worst.get(cell)
        return place.direction if isinstance(place, Pose) else Direction.N

    def _zoom_by(self, factor: float, fixed: QPointF) -> None:
        for each in filter(None, (self, self.other)):
            MazeCanvas._zoom_by(each, factor, fixed)

    def fit(self) -> None:
        for each in filter(None, (self, self.other)):
            MazeCanvas.fit(each)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not (overview := self.overview):
            return
        with QPainter(self.viewport()) as painter:
            if self.side < SMALLEST_MARKED:
                light_up(painter, self, overview.costly, palette.BAD)
                return
            seen = self.visible_cells()
            window = overview.differing[seen.top() : seen.bottom() + 1, seen.left() : seen.right() + 1]
            for row, column in (np.argwhere(window) + np.array([seen.top(), seen.left()])).tolist():
                self._mark(painter, self.cell_rect(Cell(row, column)), overview.costly[row, column])

    def _mark(self, painter: QPainter, cell: QRectF, is_costly: bool) -> None:
        colour, width = (
            (palette.BAD, max(2.0, self.side // 14)) if is_costly else (palette.ACCENT, 1.0 + (self.side > 30))
        )
        box = cell.adjusted(1 + width / 2, 1 + width / 2, -1 - width / 2, -1 - width / 2)
        line = Qt.PenStyle.SolidLine if is_costly else Qt.PenStyle.DashLine
        painter.setPen(QPen(QColor(colour), width, line, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(box)
        if self.side >= _SMALLEST_SIGNED:
            size = max(9.0, self.side * 0.26)
            tab = QRectF(box.right() - size, box.bottom() - size, size, size)
            painter.fillRect(tab, QColor(colour))
            write(painter, tab, CENTRED, COSTLY_SIGN if is_costly else OTHER_SIGN, size + 1, palette.PAPER)
