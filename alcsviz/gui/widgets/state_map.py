"""The small map of a state as a widget."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from alcs.explain.states import States
from alcs.knowledge.deciding import InternalState, Memory
from alcs.wording import counted
from alcsviz.diagrams.small_map import SmallMap, small_map
from alcsviz.gui.widgets.basic import tip

_KEY = "A dot marks a cell in which the agent can be in this state."
_SLIP_KEY = " A ring, or a paler mark, needs a slip."


class StateMapBox(QWidget):
    """It is as large as the map, which is at most the size that is given. Without a grid it takes no room."""

    clicked = Signal()

    def __init__(self, width: int, height: int, largest: int = 12) -> None:
        super().__init__()
        self._room = width, height, largest
        self.picture: SmallMap | None = None
        self.count_words = ""

    def show_state(self, states: States, memory: Memory) -> None:
        self.setAccessibleName(words := states.sentence(memory))
        if not states.run.task.grid:
            self.picture, self.count_words = None, counted(len(states.places(InternalState(memory))), "state")
            self.setFixedSize(0, 0)
            return
        area = states.map(InternalState(memory))
        self.picture, self.count_words = small_map(area, *self._room), area.count_words
        self.setFixedSize(self.picture.width, self.picture.height)
        self.setToolTip(tip(f"{words}\n\n{_KEY}{_SLIP_KEY * bool(area.by_slip)}"))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            for left, top, width, height, fill, is_round in self.picture.shapes if self.picture else ():
                painter.setBrush(QColor(fill))
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, is_round)
                (painter.drawEllipse if is_round else painter.drawRect)(QRectF(left, top, width, height))
