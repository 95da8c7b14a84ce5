"""The history of the selected rule, in words and as a small plot."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from alcs.explain.rule_history import RuleHistory, Trace
from alcsviz.gui.widgets.basic import column, label
from alcsviz.gui.widgets.theme import look_of

_WIDEST, _GAP = 520, 4  # pixels
Align = Qt.AlignmentFlag


def figure_words(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


class HistoryPlot(QWidget):
    """A strip for each figure, over the frames that hold the rule, and one for the frames in which it decides."""

    def __init__(self) -> None:
        super().__init__()
        self.history, self._role = RuleHistory(""), ""
        self.setMaximumWidth(_WIDEST)
        self.setAccessibleName("Plot of its history")

    def show_history(self, history: RuleHistory, role: str) -> None:
        self.history, self._role = history, role
        self.setFixedHeight((self._strip + _GAP) * len(history.traces) + 2 * self.fontMetrics().height())
        self.setVisible(len(history.at) > 1)
        self.update()

    @property
    def _strip(self) -> int:
        return 2 * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        history, look, metrics = self.history, look_of(self), self.fontMetrics()
        names, line = [trace.name.capitalize() for trace in history.traces], metrics.height()
        left = max(map(metrics.horizontalAdvance, (*names, self._role))) + 8
        box = QRectF(left, 0, self.width() - left - metrics.horizontalAdvance("0.000000") - _GAP, self._strip)
        with QPainter(self) as painter:
            for name, trace in zip(names, history.traces, strict=True):
                self._paint_strip(painter, box, name, look.picked)
                self._paint_trace(painter, box, trace)
                box.translate(0, self._strip + _GAP)
            box.setHeight(line)
            if history.can_decide:
                self._paint_strip(painter, box.adjusted(0, 3, 0, -3), self._role, look.link)
            box.translate(0, line)
            painter.setPen(QColor(look.muted))
            painter.drawText(box, Align.AlignLeft, f"{history.unit} {history.at[0]:,}")
            painter.drawText(box, Align.AlignRight, f"{history.at[-1]:,}")

    def _paint_strip(self, painter: QPainter, box: QRectF, name: str, deciding: str) -> None:
        look, decides = look_of(self), self.history.decides
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        step = box.width() / (len(decides) - 1)
        for index in (index for index, does in enumerate(decides) if does):
            column_box = QRectF(box.left() + (index - 0.5) * step, box.top(), step + 0.5, box.height())
            painter.fillRect(column_box.intersected(box), QColor(deciding))
        painter.setPen(QColor(look.line))
        painter.drawRect(box)
        painter.setPen(QColor(look.text))
        painter.drawText(QRectF(0, box.top() - 4, box.left(), box.height() + 8), Align.AlignVCenter, name)

    def _paint_trace(self, painter: QPainter, box: QRectF, trace: Trace) -> None:
        """From 0, or from the lowest value, up to the highest. Those two stand beside it."""
        look, low, high = look_of(self), min(0.0, *trace.values), max(trace.values)
        inner, step = box.adjusted(0, 2, 0, -2), box.width() / (len(trace.values) - 1)
        heights = ((value - low) / ((high - low) or 1) * inner.height() for value in trace.values)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(look.text), 1.5))
        painter.drawPolyline(
            QPolygonF([QPointF(box.left() + at * step, inner.bottom() - y) for at, y in enumerate(heights)])
        )
        beside = QRectF(box.right() + _GAP, box.top(), self.width(), box.height())
        painter.setPen(QColor(look.muted))
        painter.drawText(beside, Align.AlignTop, figure_words(high) * (high > low))
        painter.drawText(beside, Align.AlignBottom, figure_words(low))


class HistoryBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.words, self.plot = label(wrap=True), HistoryPlot()
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(column(self.words, self.plot))
        self.plot.hide()

    def show_history(self, history: RuleHistory, role: str = "") -> None:
        """`role` names the strip of the frames in which the rule decides."""
        self.words.setText(history.words)
        self.plot.show_history(history, role)
