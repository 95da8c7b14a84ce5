"""The slider itself, with its phases and its events."""

from itertools import accumulate

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolTip

from alcs.wording import sentence
from alcsviz.gui.state.positions import Band, Positions
from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.theme import look_of

Key = Qt.Key
EVENT_SIGN = "◆"
_END, _MARK, _PAD = 6, 4, 3  # pixels: beyond each end, half of an event's mark, and beside a name
_FOR_NAMES = 0.9  # the share of the width that may go to making bands as wide as their names
_MOVING_KEYS = Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End
_JUMPS: dict[int, int] = {Key.Key_PageUp: -1, Key.Key_PageDown: 1}


class Track(QSlider):
    """It is *down* while the mouse or a key holds it. Frames are evenly spaced within a band, whatever their trials."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.positions: Positions | None = None
        self.setAccessibleName("Moment of training")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        (font := self.font()).setPointSizeF(font.pointSizeF() * 0.9)
        self.setFont(font)

    def sizeHint(self) -> QSize:
        return QSize(120, self.fontMetrics().height() + 2 * _MARK + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def set_positions(self, positions: Positions | None) -> None:
        """It goes to the end, and announces nothing."""
        self.positions = positions
        self.blockSignals(True)
        self.setSliderDown(False)
        self.setMaximum(positions.last if positions else 0)
        self.setValue(self.maximum())
        self.blockSignals(False)
        self.update()

    def next_event(self, way: int) -> int | None:
        """The position of the nearest one before (-1) or after (1) the handle."""
        beyond = [each for each in (self.positions.events if self.positions else ()) if (each - self.value()) * way > 0]
        return min(beyond, key=lambda each: each * way, default=None)

    def jump(self, way: int) -> None:
        if (position := self.next_event(way)) is not None:
            self.setValue(position)

    def _places(self) -> list[float]:
        """The x of each position."""
        bands, room = self.positions.bands if self.positions else [], self.width() - 2 * _END
        if not bands:
            return [_END + room]
        least = np.array([self.fontMetrics().horizontalAdvance(band.name) + 2 * _PAD + 2.0 for band in bands])
        least *= min(1, _FOR_NAMES * room / least.sum())
        counts = np.array([band.end - band.start for band in bands])
        lacking = np.maximum(counts / counts.sum() * room - least, 0)
        widths = least + lacking / (lacking.sum() or 1) * (room - least.sum())
        return list(accumulate(np.repeat(widths / counts, counts).tolist(), initial=float(_END)))

    def x_of(self, position: int) -> float:
        return self._places()[position]

    def _position_at(self, point: QPointF, *, prefers_events: bool) -> int:
        distances = np.abs(np.array(self._places()) - point.x())
        events = self.positions.events if self.positions and prefers_events and point.y() <= 3 * _MARK else ()
        near = [each for each in events if distances[each] <= _MARK + 2]
        return min(near or range(len(distances)), key=distances.__getitem__)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.positions:
            return
        look, places, top = look_of(self), self._places(), 2 * _MARK + 1
        groove, here = QRectF(_END, top, self.width() - 2 * _END, self.height() - top - 2), places[self.value()]
        with QPainter(self) as painter:
            painter.fillRect(groove, QColor(look.base))
            painter.fillRect(groove.adjusted(0, 0, here - groove.right(), 0), QColor(look.picked))
            painter.setPen(QColor(look.link if self.hasFocus() else look.disabled))
            painter.drawRect(groove)
            for band in self.positions.bands:
                left = round(places[band.start])
                self._paint_band(painter, band, QRectF(left, top, places[band.end] - left, groove.height()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(look.base), 1))
            painter.setBrush(QColor(look.link))
            painter.drawRoundedRect(QRectF(here - 3.5, top - 2, 7, groove.height() + 4), 3, 3)
            for position in self.positions.events:
                x, y = places[position], _MARK + 0.5
                corners = (x - _MARK, y), (x, y - _MARK), (x + _MARK, y), (x, y + _MARK)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(look.link if position == self.value() else look.text))
                painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))

    def _paint_band(self, painter: QPainter, band: Band, box: QRectF) -> None:
        look = look_of(self)
        if band.start:
            painter.setPen(QPen(QColor(look.text), 2) if band.begins_stage else QPen(QColor(look.disabled)))
            painter.drawLine(box.topLeft(), box.bottomLeft())
        box = box.adjusted(2, 0, -2, 0)
        name = self.fontMetrics().elidedText(band.name, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.setPen(QColor(look.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name * (len(name) > 2))

    def words_at(self, point: QPointF) -> str:
        assert self.positions
        position = self._position_at(point, prefers_events=True)
        happened = self.positions.events.get(position)
        name = sentence(self.positions.name(position))
        return f"{name}\n{f'{EVENT_SIGN} {happened}' if happened else self.positions.meaning(position)}".strip()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip and self.positions:
            QToolTip.showText(event.globalPos(), tip(self.words_at(event.pos().toPointF())), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.setValue(self._position_at(event.position(), prefers_events=True))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setValue(self._position_at(event.position(), prefers_events=True))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_MOVING_KEYS, *_JUMPS):
            self.setSliderDown(True)
        if event.key() in _JUMPS:
            self.jump(_JUMPS[event.key()])
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_MOVING_KEYS, *_JUMPS) and not event.isAutoRepeat():
            self.setSliderDown(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setSliderDown(False)
        super().focusOutEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the table just above must not turn to another agent
