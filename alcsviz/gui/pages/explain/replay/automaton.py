"""An automaton that is being built. Its nodes keep their places on a ring, so that only what is new draws the eye."""

import math
from collections import Counter

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from alcs.kinds.automaton.edge import END, START, node_name
from alcs.kinds.automaton.kind import Automaton

_RIM = 56  # pixels outside the ring, for the loops


class GrowingAutomaton(QWidget):
    def __init__(self, finished: Automaton) -> None:
        super().__init__()
        self._places = finished.nodes
        self.automaton = self._before = Automaton(finished.domain, ())
        self.setMinimumSize(280, 280)

    def sizeHint(self) -> QSize:
        return QSize(520, 480)

    def show_growth(self, before: Automaton, after: Automaton) -> None:
        self._before, self.automaton = before, after
        self.update()

    @property
    def _ring(self) -> float:
        return min(self.width(), self.height()) / 2 - _RIM

    @property
    def _radius(self) -> float:
        return max(4.0, min(21.0, 0.75 * math.pi * self._ring / self._places))

    def _outward(self, node: int) -> QPointF:
        """Start is on the left, and the others follow clockwise with End last."""
        place = {START: 0, END: self._places - 1}.get(node, node - 1)
        angle = 2 * math.pi * place / self._places
        return QPointF(-math.cos(angle), -math.sin(angle))

    def _centre(self, node: int) -> QPointF:
        return QRectF(self.rect()).center() + self._outward(node) * self._ring

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self.palette()
        old, new = colours.placeholderText().color(), colours.link().color()
        bundles = Counter((edge.source, edge.target) for edge in self.automaton.rules)
        fresh = {(edge.source, edge.target) for edge in self.automaton.rules[len(self._before.rules) :]}
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours.base())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for ends in sorted(bundles, key=fresh.__contains__):
                self._paint_edges(painter, *ends, bundles[ends], QPen(new, 3) if ends in fresh else QPen(old, 1.2))
            for node in range(self.automaton.nodes):
                self._paint_node(painter, node, new if node >= self._before.nodes else None)

    def _paint_edges(self, painter: QPainter, source: int, target: int, count: int, pen: QPen) -> None:
        """One arrow, with a count if it stands for several edges."""
        start, end = self._centre(source), self._centre(target)
        if source == target:
            out = self._outward(source) * (self._radius + 36)
            across = QPointF(-out.y(), out.x()) * 0.55
            leaving, arriving = start + out + across, start + out - across
        else:
            # Bent inwards to clear the nodes between, and to one side to clear the edges that come back.
            along, middle = end - start, (start + end) / 2
            inward = QRectF(self.rect()).center() - middle
            leaving = arriving = middle + inward * 0.3 + QPointF(-along.y(), along.x()) * 0.1
        tip = _towards(end, arriving, self._radius + 1)
        curve = QPainterPath(_towards(start, leaving, self._radius))
        curve.cubicTo(leaving, arriving, tip)
        painter.strokePath(curve, pen)
        back = _towards(tip, arriving, 9) - tip
        barb = QPointF(-back.y(), back.x()) * 0.4
        painter.setPen(pen)
        painter.setBrush(pen.color())
        painter.drawPolygon([tip, tip + back + barb, tip + back - barb])
        if count > 1:
            box = QRectF(painter.fontMetrics().boundingRect(f"×{count}")).adjusted(-2, 0, 2, 0)
            box.moveCenter(curve.pointAtPercent(0.5))
            painter.fillRect(box, self.palette().base())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"×{count}")

    def _paint_node(self, painter: QPainter, node: int, accent: QColor | None) -> None:
        centre, radius, ink = self._centre(node), self._radius, self.palette().text().color()
        painter.setPen(QPen(accent, 3) if accent else QPen(ink, 2.2 if node <= END else 1.2))
        painter.setBrush(self.palette().alternateBase())
        painter.drawEllipse(centre, radius, radius)
        painter.setPen(ink)
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(QRectF(centre, centre), flags, node_name(node))


def _towards(start: QPointF, goal: QPointF, distance: float) -> QPointF:
    line = QLineF(start, goal)
    line.setLength(distance)
    return line.p2()
