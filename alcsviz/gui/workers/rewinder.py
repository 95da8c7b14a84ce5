"""Fetches the agent of one moment of a run's training at a time."""

from PySide6.QtCore import QObject, Signal

from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.timelines import Timelines
from alcsviz.gui.workers.worker import Job


class Rewinder(QObject):
    changed = Signal()  # the agent has come, or the reason why it cannot
    progressed = Signal(object)  # the share that is done, if it takes a while

    def __init__(self, parent: QObject, timelines: Timelines) -> None:
        super().__init__(parent)
        self._timelines = timelines
        self._wanted: tuple[Snapshot, int] | None = None
        self._outcome: Snapshot | str | None = None
        self._job: Job | None = None

    def get(self, snapshot: Snapshot, at: int) -> Snapshot | str | None:
        """None while it is being rebuilt. The moment that was asked for before is given up."""
        if self._wanted != (wanted := (snapshot, at)):
            self.drop()
            self._wanted, self._outcome = wanted, self._timelines.agents.get(wanted)
            if not self._outcome:
                self._job = job = self._timelines.rewind(snapshot, at)
                job.reported.connect(self.progressed)
                for signal in job.finished, job.failed:
                    signal.connect(self._take)
        return self._outcome

    def drop(self) -> None:
        if self._job:
            self._job.cancel()
        self._wanted = self._outcome = self._job = None

    def _take(self, outcome: Snapshot | str) -> None:
        self._outcome, self._job = outcome, None
        self.changed.emit()
