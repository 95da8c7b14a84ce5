"""One agent's policy, with the cells marked in which it differs from the other's."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from alcs.explain.diff.words import COSTLY_SIGN, OTHER_SIGN
from alcs.maze.grid import Cell, Pose
from alcs.maze.senses import Direction, Tile
from alcs.world.world import StateName
from alcsviz.diagrams import palette
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.key import paint_key
from alcsviz.gui.widgets.canvas.painting import SMALLEST_MARKED, light_up, paint_trail
from alcsviz.gui.widgets.canvas.stamps import CENTRED, write
from alcsviz.gui.widgets.zooming import add_zoom_keys
from alcsviz.gui.workers.maze_maps import mask_of
from alcsviz.gui.workers.side_by_side import Overview

_SMALLEST_SIGNED = 32  # pixels a cell; below that, the frames alone tell the two kinds apart


class MarkedMaze(MazeCanvas):
    """It zooms and scrolls together with `other`. Its policy comes with the differences, so the two always agree."""

    LEAST_OPENING_SIDE = SMALLEST_MARKED

    def __init__(self) -> None:
        super().__init__()
        self.other: MarkedMaze | None = None
        self.overview: Overview | None = None
        self._worst: dict[Cell, Pose] = {}
        self._masks: dict[str, tuple[NDArray[np.bool_], ...]] = {}  # by layer
        add_zoom_keys(self)
        for bar in self.horizontalScrollBar(), self.verticalScrollBar():
            bar.actionTriggered.connect(self.scroll_other)  # only by the user: a replay follows each agent

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 130)

    def show_overview(self, overview: Overview | None, side: int) -> None:
        self._clear()
        self.overview = overview
        self._worst = {
            each.cell: each for each in reversed(overview.places if overview else ()) if isinstance(each, Pose)
        }
        self._masks = {}
        if overview:
            self._lay(overview.base)
            self._change(cell_map=overview.cell_map, policy=overview.policies[side])
            if self.states:
                self.highlight(overview.places)

    def _marked(self, overview: Overview) -> tuple[NDArray[np.bool_], ...]:
        """The cells in sight in which they differ, and the costly ones."""
        assert self.maze
        if (layer := self._shown_layer) not in self._masks:
            self._masks[layer] = tuple(
                mask_of(self.maze, self._in_sight(each)) for each in (overview.places, overview.costly)
            )
        return self._masks[layer]

    def usual_facing(self, cell: Cell) -> Direction:
        """That in which they differ most."""
        place = self._worst.get(cell)
        return place.direction if isinstance(place, Pose) else Direction.N

    def pick(self, place: StateName) -> None:
        self.set_current(place)
        if self.maze and not self.visible_cells().adjusted(1, 1, -1, -1).contains(place.column, place.row):
            self.centre_on(place.cell)

    def scroll_other(self) -> None:
        assert self.other
        self.other.horizontalScrollBar().setValue(self.horizontalScrollBar().sliderPosition())
        self.other.verticalScrollBar().setValue(self.verticalScrollBar().sliderPosition())

    def _zoom_by(self, factor: float, fixed: QPointF) -> None:
        for each in filter(None, (self, self.other)):
            MazeCanvas._zoom_by(each, factor, fixed)

    def fit(self) -> None:
        for each in filter(None, (self, self.other)):
            MazeCanvas.fit(each)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not ((overview := self.overview) and self.maze):
            return
        differing, costly = self._marked(overview)
        with QPainter(self.viewport()) as painter:
            if self.side >= SMALLEST_MARKED:
                self._mark_all(painter, differing, costly)
            elif overview.places:  # too small for frames, so only those that matter most are coloured
                is_costly = costly.any()
                cells, colour = (costly, palette.BAD) if is_costly else (differing, palette.ACCENT)
                light_up(painter, self, cells, colour)
                if self.trail:
                    paint_trail(painter, self, self.trail, self.maze.wrap)
            if self.current:  # round the frames, which cover the usual outline
                for colour, width in (palette.PAPER, 5), (palette.INK, 3):
                    painter.setPen(QPen(QColor(colour), width, j=Qt.PenJoinStyle.MiterJoin))
                    painter.drawRect(self.cell_rect(self.current).adjusted(-2.5, -2.5, 2.5, 2.5))
            paint_key(painter, self, self.overlays)

    def _mark_all(self, painter: QPainter, differing: NDArray[np.bool_], costly: NDArray[np.bool_]) -> None:
        seen = self.visible_cells()
        window = differing[seen.top() : seen.bottom() + 1, seen.left() : seen.right() + 1]
        for row, column in (np.argwhere(window) + np.array([seen.top(), seen.left()])).tolist():
            self._mark(painter, Cell(row, column), costly[row, column])

    def _mark(self, painter: QPainter, cell: Cell, is_costly: bool) -> None:
        width = max(2, self.side // 18) if is_costly else 1 + (self.side > 30)
        colour, line = (palette.BAD, Qt.PenStyle.SolidLine) if is_costly else (palette.ACCENT, Qt.PenStyle.DashLine)
        box = self.cell_rect(cell).adjusted(width / 2, width / 2, -width / 2, -width / 2)
        painter.setPen(QPen(QColor(colour), width, line, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(box)
        if self.side >= _SMALLEST_SIGNED:
            size, (down, right) = self.side * 0.26, self._free_corner(cell)
            tab = QRectF(0, 0, size, size)
            tab.moveCenter(box.center() + QPointF(right, down) * (box.width() - size) / 2)
            painter.fillRect(tab, QColor(colour))
            write(painter, tab, CENTRED, COSTLY_SIGN if is_costly else OTHER_SIGN, size + 2, palette.PAPER)

    def _free_corner(self, cell: Cell) -> tuple[int, int]:
        """The sign must not hide a thin arrow, which may be the very move that differs."""
        policy = self.overlays.policy
        assert policy
        taken = {offset for bit, offset in enumerate(policy.offsets) if policy.later[cell] >> bit & 1}
        taken |= {(1, -1)} if self.overlays.tiles[cell] == Tile.START else set()
        return next((corner for corner in ((1, 1), (1, -1)) if corner not in taken), (-1, 1))
