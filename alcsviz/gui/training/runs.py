"""The runs in the window, and the queue that trains them."""

import os
from collections.abc import Collection, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from alcsviz.gui.model.entry import Entry, State, number_mazes
from alcsviz.gui.model.recipe import News, train
from alcsviz.gui.model.snapshot import Snapshot
from alcsviz.gui.work import Job, Worker

SIDE_BY_SIDE = min(max(2, (os.cpu_count() or 1) - 1), 8)


class Runs(QObject):
    added = Signal(Entry)
    removed = Signal(Entry)
    changed = Signal(Entry)
    current_changed = Signal()
    finished = Signal(Entry)
    failed = Signal(str)
    said = Signal(str)
    idle = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.current: Entry | None = None
        self._jobs: dict[Entry, Job] = {}
        self._files: dict[Path, Snapshot] = {}  # what each held when it was last read or written
        self._spare: list[Worker] = []

    @property
    def active(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.active]

    def add(self, entries: Iterable[Entry]) -> None:
        """The first becomes the current one, and those that are queued train when their turn comes."""
        entries = list(entries)
        for entry in entries:
            self.entries.append(entry)
            self.added.emit(entry)
        for entry in number_mazes(self.entries):
            self.changed.emit(entry)
        if entries:
            self.select(entries[0])
        self._schedule()

    def select(self, entry: Entry | None) -> None:
        if entry is not self.current:
            self.current = entry
            self.current_changed.emit()

    def remove(self, entries: Iterable[Entry]) -> None:
        gone = list(entries)
        self.entries = [entry for entry in self.entries if entry not in gone]
        if self.current in gone:
            self.select(self.entries[-1] if self.entries else None)
        dropped = {entry.snapshot for entry in gone} - {entry.recipe.earlier for entry in self.entries}
        self._files = {path: held for path, held in self._files.items() if held not in dropped}
        for entry in gone:
            if entry in self._jobs:
                self._jobs[entry].cancel()
            self.removed.emit(entry)

    def note_file(self, snapshot: Snapshot, path: Path) -> None:
        self._files[path] = snapshot
        self.mark_saved([snapshot])

    def file_of(self, snapshot: Snapshot) -> Path | None:
        return next((path for path, held in self._files.items() if held is snapshot and path.exists()), None)

    def mark_saved(self, snapshots: Collection[Snapshot]) -> None:
        for entry in self.entries:
            if entry.snapshot in snapshots:
                entry.saved = True
                self.changed.emit(entry)

    def pause(self, entry: Entry) -> None:
        """A paused run keeps its process, but lets the next in the queue start."""
        if entry.active:
            if entry in self._jobs:
                self._jobs[entry].pause()
            self._enter(entry, State.PAUSED)

    def resume(self, entry: Entry) -> None:
        """Carry on with a run that was paused or stopped, or that failed."""
        if entry.state is State.PAUSED and entry in self._jobs:
            self._jobs[entry].resume()
            self._enter(entry, State.TRAINING if entry.curves else State.STARTING)
        elif entry.can_resume:
            self._enter(entry, State.QUEUED)

    def stop(self, entries: Iterable[Entry]) -> None:
        """Keep what was learnt so far. A run that has not begun to learn leaves the list."""
        active = [entry for entry in entries if entry.active]
        self.remove(entry for entry in active if not entry.progress.total)
        for entry in active:
            if entry in self._jobs:
                self._jobs[entry].stop()
            else:
                entry.state = State.ENDED
                self.changed.emit(entry)
        self._schedule()

    def _enter(self, entry: Entry, state: State) -> None:
        entry.state = state
        self.changed.emit(entry)
        self._schedule()

    def _schedule(self) -> None:
        busy = sum(entry.state is not State.PAUSED for entry in self._jobs)
        queued = [entry for entry in self.entries if entry.state is State.QUEUED]
        for entry in queued[: max(0, SIDE_BY_SIDE - busy)]:
            self._start(entry)
        if not self.active:
            self.idle.emit()

    def _start(self, entry: Entry) -> None:
        worker = self._spare.pop() if self._spare else Worker(self)
        self._jobs[entry] = job = worker.run(train, entry.remainder)
        job.reported.connect(partial(self._hear, entry))
        job.finished.connect(partial(self._finish, entry))
        job.failed.connect(partial(self._fail, entry))
        job.ended.connect(partial(self._release, entry, worker))
        entry.state, entry.message = State.STARTING, ""
        self.changed.emit(entry)

    def _hear(self, entry: Entry, news: str | News | Snapshot) -> None:
        if isinstance(news, str):
            entry.message = news
            self.said.emit(news)
        else:
            entry.take(news)
            if entry.state is State.STARTING:
                entry.state = State.TRAINING
        self.changed.emit(entry)

    def _finish(self, entry: Entry, snapshot: Snapshot) -> None:
        entry.take(snapshot)
        entry.state = State.ENDED
        self.changed.emit(entry)
        self.finished.emit(entry)

    def _fail(self, entry: Entry, cause: str) -> None:
        entry.state, entry.message = State.FAILED, cause
        self.changed.emit(entry)
        self.failed.emit(f"{entry.name} failed. {cause}")

    def _release(self, entry: Entry, worker: Worker) -> None:
        del self._jobs[entry]
        if len(self._spare) < SIDE_BY_SIDE:
            self._spare.append(worker)
        else:
            worker.deleteLater()
        self._schedule()
