"""What keeps a window within a small screen, whatever it has to say."""

from bisect import bisect_right

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QSizePolicy, QWidget

from alcsviz.gui.widgets.basic import tip

_FRAME = QSize(8, 36)  # a window's borders and title bar, which are unknown until it is shown
_ENDLESS = 100_000


def resize_within_screen(window: QWidget, wanted: QSize) -> None:
    window.resize(wanted.boundedTo(window.screen().availableSize() - _FRAME))


def scrolling(content: QWidget) -> QScrollArea:
    """It scrolls only when it has too little room."""
    made = QScrollArea(widgetResizable=True)
    made.setFrameShape(QFrame.Shape.NoFrame)
    made.setWidget(content)
    return made


class ShortLabel(QLabel):
    """Plain text that claims no width and at most so many lines. If it has to be cut, its tool tip has all of it."""

    def __init__(self, lines: int = 1, cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=lines > 1)
        self._lines, self._where, self._whole = lines, cut, ""
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(lines > 1)
        self.setSizePolicy(policy)

    def text(self) -> str:
        return self._whole

    def setText(self, text: str) -> None:
        self._whole = text
        self._cut()
        self.updateGeometry()

    def clear(self) -> None:
        self.setText("")

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self._whole) + 2, self.fontMetrics().height())

    def heightForWidth(self, width: int) -> int:
        return min(self._height_of(self._whole, width), self._height_of("\n" * (self._lines - 1) + " ", width))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cut()

    def _height_of(self, text: str, width: int) -> int:
        return self.fontMetrics().boundingRect(0, 0, width, _ENDLESS, Qt.TextFlag.TextWordWrap, text).height()

    def _cut(self) -> None:
        shown, width = self._whole, self.width()
        if self._lines == 1:
            shown = self.fontMetrics().elidedText(shown, self._where, width)
        elif self._height_of(shown, width) > (room := self.heightForWidth(width)):
            end = bisect_right(range(len(shown)), room, key=lambda end: self._height_of(f"{self._whole[:end]}…", width))
            shown = f"{shown[: max(0, end - 1)]}…"
        super().setText(shown)
        self.setToolTip(tip(self._whole) if shown != self._whole else "")
