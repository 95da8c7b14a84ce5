"""The line with the slider and its buttons, or with the reason why there is none."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from alcsviz.gui.pages.explain.timeline.track import Track
from alcsviz.gui.state.positions import Positions
from alcsviz.gui.widgets.basic import action, button, label, row, tip
from alcsviz.gui.widgets.fitting import ShortLabel
from alcsviz.gui.widgets.icons import IconBar

_FRAME_MS, _EVENT_MS = 140, 1100  # in play, an event stays long enough to be noticed
_WIDE = 520  # pixels, from which there is room for its title
_ABOUT = "Drag the slider, or press play, to watch the agent learn. Each ◆ marks an event."


class TimelineBar(QWidget):
    moved = Signal()
    settled = Signal()  # nothing holds the slider any longer

    def __init__(self) -> None:
        super().__init__()
        self.track, self.reason, self.title = Track(), ShortLabel(), label("Training")
        self.title.setToolTip(tip(_ABOUT))
        self.reason.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.retry = button("Try Again", lambda: None, name="link")
        self._timer = QTimer(self, singleShot=True)
        self.playing = False
        self.earlier = action(self, "Previous Event (Page Up)", lambda: self._jump(-1))
        self.play = action(self, "Watch It Learn, or Pause", self._toggle, "Space")
        self.later = action(self, "Next Event (Page Down)", lambda: self._jump(1))
        self.play.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.addAction(self.play)
        self._buttons = IconBar()
        self._buttons.setIconSize(QSize(16, 16))
        self._buttons.setStyleSheet("QToolBar { border: 0; padding: 0; spacing: 0; }")
        for each, icon in (self.earlier, "step-back"), (self.play, "play"), (self.later, "step"):
            self._buttons.add(each, icon)
        self._buttons.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        layout = row(self.title, self._buttons, self.track, self.reason, self.retry, spacing=4)
        layout.setStretchFactor(self.reason, 1)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setFixedHeight(max(self.track.sizeHint().height(), self._buttons.sizeHint().height()))

        self._buttons.actionTriggered.connect(lambda: self.track.setFocus())
        self._timer.timeout.connect(self._advance)
        self.track.valueChanged.connect(self._announce)
        self.track.sliderPressed.connect(self._stop)
        self.track.sliderReleased.connect(self.settled)
        self.tell("")

    @property
    def is_held(self) -> bool:
        return self.playing or self.track.isSliderDown()

    def offer(self, positions: Positions | None) -> None:
        self._stop()
        self.track.set_positions(positions)
        for each in self._buttons, self.track:
            each.setVisible(positions is not None)
        for hidden in self.reason, self.retry:
            hidden.hide()
        self._place_title()
        self._enable()

    def tell(self, reason: str, *, may_retry: bool = False) -> None:
        if self.reason.isHidden() or not reason:
            self.offer(None)
        self.reason.setText(reason)
        self.reason.show()
        self.retry.setVisible(may_retry)

    def go_to(self, position: int) -> None:
        self._stop()
        self.track.setValue(position)
        self.track.setSliderDown(False)
        self.settled.emit()

    def pause(self) -> None:
        if self.playing:
            self.go_to(self.track.value())

    def _jump(self, way: int) -> None:
        if (position := self.track.next_event(way)) is not None:
            self.go_to(position)

    def _stop(self) -> None:
        self.playing = False
        self._timer.stop()
        self._buttons.set_icon(self.play, "play")

    def _toggle(self) -> None:
        if self.playing:
            self.pause()
        elif self.track.maximum():
            self.playing = True
            self._buttons.set_icon(self.play, "pause")
            self._advance()

    def _advance(self) -> None:
        track = self.track
        assert track.positions
        track.setValue(position := (track.value() + 1) % (track.maximum() + 1))
        if position == track.maximum():
            self.pause()
        elif self.playing:
            self._timer.start(_EVENT_MS if position in track.positions.events else _FRAME_MS)

    def _announce(self) -> None:
        self._enable()
        self.moved.emit()
        if not self.is_held:
            self.settled.emit()

    def _enable(self) -> None:
        self.play.setEnabled(self.track.maximum() > 0)
        for each, way in (self.earlier, -1), (self.later, 1):
            each.setEnabled(self.track.next_event(way) is not None)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_title()

    def _place_title(self) -> None:
        self.title.setVisible(self.width() >= _WIDE and self.track.positions is not None)

    def hideEvent(self, event: QHideEvent) -> None:
        self.pause()
