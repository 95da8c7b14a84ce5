"""Shows an export before it is written, with its caption."""

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QFontDatabase, QMovie, QPalette, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QSizePolicy, QStackedWidget, QWidget

from alcsviz.formats.latex_text import latex
from alcsviz.gui.pages.export.samples import Sample
from alcsviz.gui.widgets.basic import STRETCH, button, check_box, column, label, panel, placeholder, row
from alcsviz.gui.widgets.theme import set_style
from alcsviz.gui.widgets.viewer import Viewer
from alcsviz.gui.widgets.zooming import zoom_buttons
from alcsviz.gui.workers.worker import Worker


class Animation(QLabel):
    """It shrinks to fit."""

    def __init__(self) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._data = QBuffer(self)
        self.player = QMovie(self)
        self.player.frameChanged.connect(self._show_frame)

    def play(self, gif: bytes) -> None:
        self.player.stop()
        self._data.close()
        self._data.setData(gif)
        self.player.setDevice(self._data)
        if gif:
            self.player.start()

    def _show_frame(self) -> None:
        if not (frame := self.player.currentPixmap()).isNull():
            room = self.size().boundedTo(frame.size()) * self.devicePixelRatioF()
            frame = frame.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
            frame.setDevicePixelRatio(self.devicePixelRatioF())
            self.setPixmap(frame)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_frame()


class Preview(QWidget):
    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.sample = Sample()
        self.note, self._waiting, self.problem = label(muted=True), placeholder("Making the preview…"), placeholder("")
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        set_style(self.problem, "problem")
        self.problem.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.viewer, self.animation = Viewer(worker, least_zoom=0.3), Animation()
        self.viewer.viewport().setBackgroundRole(QPalette.ColorRole.AlternateBase)  # shows the page's edges
        self.source, self.outline, self.caption = map(_text_box, ("Start of the file", "Contents", "Caption"))
        self.source.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.source.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.caption.setFixedHeight(5 * self.fontMetrics().lineSpacing() + 10)
        self.shows_source = check_box("Show the DOT so&urce", "")
        self.copy = button("&Copy", lambda: QApplication.clipboard().setText(self.sample.caption))
        self.copy_latex = button(
            "For LaTe&X",
            lambda: QApplication.clipboard().setText(latex(self.sample.caption)),
            hint="Copy it with the characters that LaTeX would misread escaped",
        )
        self._zooms = panel(row(*zoom_buttons(self.viewer, "page")))
        self._stack = QStackedWidget()
        for each in self._waiting, self.problem, self.viewer, self.animation, self.source, self.outline:
            self._stack.addWidget(each)
        self._captioned = panel(
            row(column(label("Caption", muted=True), self.copy, self.copy_latex, STRETCH, spacing=2), self.caption)
        )
        head = row(self.shows_source, self.note, self._zooms)
        head.setStretch(1, 1)
        head.addStrut(self._zooms.sizeHint().height())
        layout = column(head, self._stack, self._captioned)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.shows_source.toggled.connect(self._turn)

    def show_sample(self, sample: Sample) -> None:
        """An empty one stands for a preview that is being made."""
        self.sample = sample
        self.note.setText(sample.note)
        self.problem.clear()
        self.source.setPlainText(sample.source)
        self.outline.setPlainText(sample.outline)
        self.caption.setPlainText(sample.caption)
        self._captioned.setVisible(bool(sample.caption))
        self.shows_source.setVisible(bool(sample.picture and sample.source))
        self.animation.play(sample.animation)
        self.viewer.show_picture(sample.picture)
        self._turn()

    def show_problem(self, cause: str) -> None:
        self.show_sample(Sample())
        self.problem.setText(cause)
        self._stack.setCurrentWidget(self.problem)

    def _turn(self) -> None:
        sample = self.sample
        is_drawn = bool(sample.picture) and not (sample.source and self.shows_source.isChecked())
        panes: dict[QWidget, object] = {
            self.viewer: is_drawn,
            self.animation: sample.animation,
            self.source: sample.source,
            self.outline: sample.outline,
        }
        self._stack.setCurrentWidget(next((pane for pane, content in panes.items() if content), self._waiting))
        self._zooms.setVisible(is_drawn)


def _text_box(name: str) -> QPlainTextEdit:
    box = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    box.setTextInteractionFlags(box.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
    box.setAccessibleName(name)
    return box
