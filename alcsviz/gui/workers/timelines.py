"""The timelines of the listed runs, which a worker of their own makes one after another."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from alcs.explain.timeline import Timeline
from alcs.knowledge.frames import Frame
from alcs.systems.rewinding import obstacle
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.past import Past, make_past
from alcsviz.gui.workers.worker import Job, Worker


class Timelines(QObject):
    """The current run goes first. What belongs to a snapshot that has left the list is dropped, made or not."""

    changed = Signal()  # a timeline has come, or the reason why there is none
    progressed = Signal()

    def __init__(self, parent: QObject, current: Callable[[], Snapshot | None]) -> None:
        super().__init__(parent)
        self._current, self._worker = current, Worker(self)
        self._made: dict[Snapshot, Past] = {}
        self._failures: dict[Snapshot, str] = {}
        self._wanted: dict[Snapshot, bool] = {}  # whether with the rules of each frame
        self._making: tuple[Snapshot, Job] | None = None
        self._share: float | None = None

    def preload(self) -> None:
        self._worker.preload(make_past.__module__, "alcs.systems.compiled", "scipy.sparse.csgraph")

    def get(self, snapshot: Snapshot) -> Timeline | str | None:
        """The timeline, or the reason why there is none, or None, in which case it is being made."""
        past = self.past(snapshot)
        return past.timeline if isinstance(past, Past) else past

    def past(self, snapshot: Snapshot, *, with_rules: bool = False) -> Past | str | None:
        """The same with its pictures. The frames of a file may lack the rules, which a rule's history needs."""
        if (past := self._made.get(snapshot)) and (past.has_rules or not with_rules):
            return past
        if cause := self._failures.get(snapshot) or obstacle(snapshot.run):
            return cause
        self._wanted[snapshot] = with_rules or self._wanted.get(snapshot, False)
        self._go_on()
        return None

    def share_done(self, snapshot: Snapshot) -> float | None:
        """Of a timeline that is being made, and has taken a while."""
        return self._share if self._making and self._making[0] == snapshot else None

    def try_again(self, snapshot: Snapshot) -> None:
        """After a failure, which may have been the worker's."""
        if self._failures.pop(snapshot, None):
            self.past(snapshot)
            self.changed.emit()

    def keep_only(self, snapshots: Iterable[Snapshot | None]) -> None:
        if not (self._made or self._failures or self._wanted):
            return
        listed = set(snapshots)
        for held in self._made, self._failures, self._wanted:
            for snapshot in held.keys() - listed:
                del held[snapshot]
        self._go_on()

    def _go_on(self) -> None:
        current = self._current()
        first = current if current in self._wanted else None
        if self._making:
            snapshot, job = self._making
            if snapshot not in self._wanted or (first and first != snapshot and self._share is not None):
                self._making = None  # a long one gives way to the current run's, and begins again after it
                job.cancel()
        if not self._making and (next_one := first or next(iter(self._wanted), None)):
            job = self._worker.run(make_past, next_one, self._frames_for(next_one), self._wanted[next_one])
            self._making, self._share = (next_one, job), None
            job.reported.connect(self._hear)
            job.finished.connect(partial(self._take, next_one))
            job.failed.connect(partial(self._take, next_one))

    def _frames_for(self, snapshot: Snapshot) -> tuple[Frame, ...]:
        """Those of a run that was only edited or given another name since."""
        run, end = snapshot.run, snapshot.run.repeatable.stop
        for other, past in self._made.items():
            is_alike = other.run.repeatable == run.repeatable and (run.is_altered or other.digest == snapshot.digest)
            if is_alike and other.run.stages[:end] == run.stages[:end]:
                return past.timeline.frames
        return ()

    def _hear(self, share: float) -> None:
        self._share = share
        self.progressed.emit()
        self._go_on()

    def _take(self, snapshot: Snapshot, outcome: Past | str) -> None:
        with_rules = self._wanted.pop(snapshot)
        if isinstance(outcome, str):
            self._failures[snapshot] = outcome
        else:
            self._made[snapshot] = outcome
            if with_rules and not outcome.has_rules:  # they were asked for meanwhile
                self._wanted[snapshot] = True
        self._making = None
        self._go_on()
        self.changed.emit()
