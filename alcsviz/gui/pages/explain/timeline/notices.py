"""What tells the user that the page shows a moment of the past, and which of its parts do not show it yet."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from alcs.wording import sentence
from alcsviz.gui.widgets.basic import button, column, embolden, row, tight
from alcsviz.gui.widgets.fitting import ShortLabel
from alcsviz.gui.widgets.theme import set_style

_WIDE = 760  # pixels


class PastBanner(QFrame):
    """It stands in for the run's name and score. Its height is fixed, so that the maze stays put in a drag."""

    def __init__(self) -> None:
        super().__init__()
        set_style(self, "past")
        self._name, self._is_past = "", True
        self.title, self.text = embolden(ShortLabel()), ShortLabel(lines=2)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 1)
        keeping = "Add this agent to the list as a run of its own, which you can edit, save or train on."
        self.keep = button("Keep as Run", lambda: None, name="link", hint=keeping)
        pairing = "Set this moment beside the end of training, or beside any other moment."
        self.pair = button("Side by Side…", lambda: None, name="link", hint=pairing)
        self.back = tight(button("Back to the End", lambda: None, name="choice", hint="The run's own agent (Esc)"))
        head = row(self.title, self.keep, self.pair, self.back, spacing=10)
        head.setStretch(0, 1)
        layout = column(head, self.text, spacing=0)
        layout.setContentsMargins(8, 2, 2, 1)
        self.setLayout(layout)
        self.hide()

    def tell(self, name: str, text: str, *, is_past: bool) -> None:
        self._name, self._is_past = name, is_past
        self.text.setText(text)
        self._entitle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._entitle()

    def _entitle(self) -> None:
        is_wordy = self._is_past and self.width() >= _WIDE
        self.title.setText(sentence("looking back at " * is_wordy + self._name).removesuffix(".") if self._name else "")


class Cover(QWidget):
    """It lies over a part that still shows another moment, and switches that part off."""

    def __init__(self, part: QWidget) -> None:
        super().__init__(part)
        self._part, self.text = part, ""
        part.installEventFilter(self)
        self.hide()

    def put_on(self, text: str) -> None:
        if self.isHidden():
            self._part.setEnabled(False)
            self.setGeometry(self._part.rect())
            self.raise_()
            self.show()
        if text != self.text:
            self.text = text
            self.update()

    def take_off(self) -> None:
        if not self.isHidden():
            self.hide()
            self._part.setEnabled(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(event.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.window().palette()
        (veil := QColor(palette.window().color())).setAlpha(238)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), veil)
            painter.setPen(palette.windowText().color())
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(24, 0, -24, 0), flags, self.text)
