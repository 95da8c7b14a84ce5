"""Play, pause, step and step back."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSlider, QWidget

from alcsviz.gui.widgets.basic import action, row
from alcsviz.gui.widgets.icons import IconBar

_PACE_MS = 800
_SPEEDS = {"½×": 0.5, "1×": 1, "2×": 2, "4×": 4, "16×": 16}


class PlaybackBar(QWidget):
    """A position from 0 to a number of steps. The slider takes the arrow keys, Home and End; Space plays."""

    moved = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Step")
        self.speed = QComboBox()
        self.speed.setToolTip("Speed")
        self.speed.addItems(list(_SPEEDS))
        self._timer = QTimer(self, interval=_PACE_MS)
        self.rewind = action(self, "Back to the Start", lambda: self.go_to(0))
        self.back = action(self, "Step Back", lambda: self.go_to(self.position - 1))
        self.play = action(self, "Play or Pause", self._toggle, "Space")
        self.forward = action(self, "Step", lambda: self.go_to(self.position + 1))
        self.play.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.addAction(self.play)
        self._bar = IconBar()
        for each, icon in (
            (self.rewind, "rewind"),
            (self.back, "step-back"),
            (self.play, "play"),
            (self.forward, "step"),
        ):
            self._bar.add(each, icon)
        self._bar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)  # or it would hide buttons
        self._bar.actionTriggered.connect(self._focus)
        self.setLayout(row(self._bar, self.slider, self.speed, spacing=4))

        self.speed.setCurrentText("1×")
        self.speed.currentTextChanged.connect(self._set_speed)
        self._timer.timeout.connect(self._advance)
        self.slider.actionTriggered.connect(self.pause)
        self.slider.valueChanged.connect(self._announce)
        self.set_length(0)

    @property
    def position(self) -> int:
        return self.slider.value()

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def set_length(self, steps: int) -> None:
        self.go_to(0)
        self.slider.setMaximum(steps)
        self.setEnabled(steps > 0)
        self._announce()

    def go_to(self, position: int) -> None:
        self.pause()
        self.slider.setValue(position)

    def pause(self) -> None:
        self._timer.stop()
        self._bar.set_icon(self.play, "play")

    def _toggle(self) -> None:
        if self.playing:
            self.pause()
            return
        self._timer.start()
        self._bar.set_icon(self.play, "pause")
        self.slider.setValue((self.position + 1) % (self.slider.maximum() + 1))

    def _advance(self) -> None:
        self.slider.setValue(self.position + 1)

    def _announce(self) -> None:
        at_end = self.position == self.slider.maximum()
        if at_end:
            self.pause()
        self.rewind.setEnabled(self.position > 0)
        self.back.setEnabled(self.position > 0)
        self.forward.setEnabled(not at_end)
        self.moved.emit(self.position)

    def _set_speed(self, speed: str) -> None:
        self._timer.setInterval(round(_PACE_MS / _SPEEDS[speed]))

    def _focus(self) -> None:
        self.slider.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.pause()
