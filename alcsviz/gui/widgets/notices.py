"""How the window tells of failures and of work in progress, without getting in the way."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QStatusBar

from alcsviz.gui.widgets.basic import busy_bar, button, label, row
from alcsviz.gui.widgets.fitting import ShortLabel, scrolling
from alcsviz.gui.widgets.theme import set_style
from alcsviz.gui.workers.worker import Job

_MOST_FAILURES = 3
_LONGEST, _MOST_LINES = 500, 20  # of one cause
_PAGE_HEIGHT = 520
_MESSAGE_MS = 10_000


class Banner(QFrame):
    """The causes of the latest failures, the newest first, until they are dismissed."""

    def __init__(self) -> None:
        super().__init__()
        set_style(self, "banner")
        self.causes: list[str] = []
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._reading = scrolling(self._text)
        for each in self._text, self._reading.viewport():  # so that the tint shows through
            each.setAutoFillBackground(False)
        layout = row(self._reading, button("Dismiss", self.dismiss), margin=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def complain(self, cause: str) -> None:
        self._list([*(each for each in self.causes if each != cause), cause][-_MOST_FAILURES:])

    def retract(self, causes: Collection[str]) -> None:
        """They no longer hold."""
        self._list([each for each in self.causes if each not in causes])

    def dismiss(self) -> None:
        self._list([])

    def _list(self, causes: list[str]) -> None:
        self.causes = causes
        self._text.setText(
            "\n".join(line[:_LONGEST] for each in reversed(causes) for line in each.splitlines()[:_MOST_LINES])
        )
        self.setVisible(bool(causes))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """In a small window the text scrolls, and the page keeps its room."""
        line = self.fontMetrics().lineSpacing()
        most = max(2, (self.window().height() - _PAGE_HEIGHT) // line) * line
        self._reading.setFixedHeight(min(max(line, self._text.heightForWidth(self._reading.width())), most))


class Notices(QStatusBar):
    """The status bar, with the banner that goes above the pages."""

    def __init__(self) -> None:
        super().__init__()
        self.banner = Banner()
        self._jobs: dict[Job, str] = {}
        self._doing = ShortLabel()
        self._busy = self._doing, busy_bar(), button("Cancel", self._cancel, name="link")
        for widget in self._busy:
            self.addPermanentWidget(widget)
        self.setMinimumHeight(self.sizeHint().height())
        self._show_jobs()

    def say(self, text: str) -> None:
        self.showMessage(text, _MESSAGE_MS)

    def follow(self, job: Job, doing: str, done: str = "") -> Job:
        """Show a job while it lasts, and then its end or the cause of its failure."""
        self._jobs[job] = doing
        job.finished.connect(lambda _: self.say(done))
        job.failed.connect(self.banner.complain)
        job.ended.connect(self._forget)
        self._show_jobs()
        return job

    def _forget(self) -> None:
        self._jobs = {job: doing for job, doing in self._jobs.items() if job is not self.sender()}
        self._show_jobs()

    def _cancel(self) -> None:
        next(iter(self._jobs)).cancel()

    def _show_jobs(self) -> None:
        self._doing.setText(next(iter(self._jobs.values()), "")[:80])
        for widget in self._busy:
            widget.setVisible(bool(self._jobs))
