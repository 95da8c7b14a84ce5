"""The runs in the window, and the queue that trains them."""

import os
from collections.abc import Iterable
from functools import cache, partial, reduce

from PySide6.QtCore import QObject, Signal

from alcs.systems.losses import Loss
from alcs.systems.training import COMPILING
from alcs.task.task import Base
from alcs.wording import counted
from alcsviz.formats.workspace_index import MAX_ITEMS, Plan
from alcsviz.gui.state.entry import Entry, State, number_mazes
from alcsviz.gui.state.maze_names import Renaming
from alcsviz.gui.state.recipe import ProgressReport
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.child import Control
from alcsviz.gui.workers.timelines import Timelines
from alcsviz.gui.workers.training import train
from alcsviz.gui.workers.worker import Job, Worker

SIDE_BY_SIDE = min(max(2, (os.cpu_count() or 1) - 1), 8)
MOST_REMOVALS = 20  # that can be undone; their runs stay in memory


class Runs(QObject):
    added = Signal(Entry)
    removed = Signal(Entry)
    changed = Signal(Entry)
    current_changed = Signal()
    finished = Signal(Entry)
    failed = Signal(str)
    said = Signal(str)
    warned = Signal(str)  # what must not pass unseen
    restored = Signal()  # a removal was undone
    maze_renamed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.current: Entry | None = None
        self._jobs: dict[Entry, Job] = {}
        self._renamings: dict[Entry, list[Renaming]] = {}  # since its job began, which knows the old names
        self.removals: list[dict[Entry, int]] = []  # each with the places that its runs had, the latest last
        self._spare: list[Worker] = []
        self.timelines = Timelines(self, lambda: self.current.snapshot if self.current else None)
        for signal in self.changed, self.removed:
            signal.connect(self._drop_timelines)

    def _drop_timelines(self) -> None:
        self.timelines.keep_only(entry.snapshot for entry in self.entries)

    @property
    def active(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.active]

    @property
    def stopping(self) -> Job | None:
        """One of the jobs that were told to stop and have yet to hand in their run."""
        return next((job for job in self._jobs.values() if job.control is Control.STOP and not job.cancelled), None)

    def bases(self) -> list[Base]:
        return [entry.recipe.base for entry in self.entries]

    def rename_maze(self, renaming: Renaming) -> None:
        renamed = cache(lambda snapshot: snapshot.renaming_mazes(renaming))  # one run may continue another
        entries = [*self.entries, *(entry for removal in self.removals for entry in removal)]
        changed = {entry for entry in entries if entry.rename_maze(renaming, renamed)}
        for waiting in self._renamings.values():
            waiting.append(renaming)
        changed.update(number_mazes(self.entries))
        for entry in self.entries:
            if entry in changed:
                self.changed.emit(entry)
        self.maze_renamed.emit()

    def admits(self, count: int) -> bool:
        """Whether the workspace could still be saved with that many more runs. If not, the user is told."""
        if not (has_room := len(self.entries) + count <= MAX_ITEMS):
            self.failed.emit(f"A workspace holds up to {MAX_ITEMS:,} runs. Remove some, or start a new workspace.")
        return has_room

    def add(self, entries: Iterable[Entry], current: int = 0) -> None:
        """One of them becomes the current one, and those that are queued train when their turn comes."""
        self._insert({entry: place for place, entry in enumerate(entries, len(self.entries))}, current)

    def _insert(self, places: dict[Entry, int], current: int = 0) -> None:
        for entry, place in places.items():
            self.entries.insert(place, entry)
            self.added.emit(entry)
        for entry in number_mazes(self.entries):
            self.changed.emit(entry)
        if places:
            self.select(list(places)[min(current, len(places) - 1)])
        self._schedule()

    def select(self, entry: Entry | None) -> None:
        if entry is not self.current:
            self.current = entry
            self.current_changed.emit()

    def remove(self, entries: Iterable[Entry]) -> None:
        picked = set(entries)
        gone = {entry: place for place, entry in enumerate(self.entries) if entry in picked}
        self.removals = [*self.removals, gone][-MOST_REMOVALS:] if gone else self.removals
        self.entries = [entry for entry in self.entries if entry not in gone]
        if self.current in gone:
            self.select(self.entries[min(*gone.values(), len(self.entries) - 1)] if self.entries else None)
        for entry in gone:
            if entry.active:
                entry.halt()
            if entry in self._jobs:
                self._jobs[entry].cancel()
            self.removed.emit(entry)

    def withdraw(self, entry: Entry) -> None:
        """Remove a run whose making is undone, so that Undo Remove does not bring it back."""
        removals = self.removals
        self.remove([entry])
        self.removals = removals
        self.restored.emit()

    def undo_removal(self) -> None:
        """A run that was training comes back stopped."""
        if not self.admits(len(self.removals[-1])):
            return
        self._insert(places := self.removals.pop())
        self.said.emit(f"Brought back {counted(len(places), 'run')}.")
        self.restored.emit()

    def clear(self) -> None:
        self.remove(self.entries)
        self.removals = []

    def set_saved(self, held: list[Snapshot | Plan]) -> None:
        for entry in self.entries:
            if entry.saved != (entry.work in held):
                entry.saved = not entry.saved
                self.changed.emit(entry)

    def pause(self, entry: Entry) -> None:
        """A paused run keeps its process, but lets the next in the queue start."""
        if entry.active:
            if entry in self._jobs:
                self._jobs[entry].pause()
            self._enter(entry, State.PAUSED)

    def resume(self, entry: Entry) -> None:
        """Carry on with a run that was paused or stopped, or that failed."""
        if entry.state is State.PAUSED and entry in self._jobs and not self._jobs[entry].cancelled:
            self._jobs[entry].resume()
            self._enter(entry, State.TRAINING if entry.curves else State.STARTING)
        elif entry.can_resume:
            self._enter(entry, State.QUEUED)

    def stop(self, entries: Iterable[Entry]) -> None:
        """Keep what was learnt so far. A run that has not begun to learn stays in the list, to be started again."""
        for entry in [entry for entry in entries if entry.active]:
            job = self._jobs.get(entry)
            if job and not job.cancelled and entry.progress.total:
                job.stop()
                continue
            entry.halt()
            if job:
                job.cancel()
            self.changed.emit(entry)
        self._schedule()

    def _enter(self, entry: Entry, state: State) -> None:
        entry.state = state
        self.changed.emit(entry)
        self._schedule()

    def _schedule(self) -> None:
        busy = sum(entry.state is not State.PAUSED for entry in self._jobs)
        queued = [entry for entry in self.entries if entry.state is State.QUEUED and entry not in self._jobs]
        for entry in queued[: max(0, SIDE_BY_SIDE - busy)]:
            self._start(entry)

    def _start(self, entry: Entry) -> None:
        worker = self._spare.pop() if self._spare else Worker(self)
        self._jobs[entry] = job = worker.run(train, entry.remainder)
        self._renamings[entry] = []
        job.reported.connect(partial(self._hear, entry))
        job.finished.connect(partial(self._finish, entry))
        job.failed.connect(partial(self._fail, entry))
        job.ended.connect(partial(self._release, entry, worker))
        entry.state, entry.message = State.STARTING, ""
        self.changed.emit(entry)

    def _hear(self, entry: Entry, news: str | ProgressReport | Snapshot) -> None:
        if isinstance(news, str):
            entry.message = news
            rest = entry.remainder
            goes_on = rest.earlier and rest.earlier.run.system == rest.system
            follows_from_changes = goes_on and rest.changes and news != COMPILING
            (self.warned if isinstance(news, Loss) or follows_from_changes else self.said).emit(news)
        else:
            entry.take(self._named(entry, news) if isinstance(news, Snapshot) else news)
            if entry.state is State.STARTING:
                entry.state = State.TRAINING
        self.changed.emit(entry)

    def _named(self, entry: Entry, snapshot: Snapshot) -> Snapshot:
        return reduce(Snapshot.renaming_mazes, self._renamings[entry], snapshot)

    def _finish(self, entry: Entry, snapshot: Snapshot) -> None:
        entry.take(self._named(entry, snapshot))
        entry.state = State.ENDED
        self.changed.emit(entry)
        self.finished.emit(entry)
        if entry is self.current and entry.snapshot:
            self.timelines.get(entry.snapshot)  # so that it is there when the user turns to Explain

    def _fail(self, entry: Entry, cause: str) -> None:
        entry.halt()
        entry.state, entry.message = State.FAILED, cause
        done, _, unit, _ = entry.progress
        kept = f" What it had learnt by {unit} {done:,} is kept." if entry.snapshot else ""
        self.changed.emit(entry)
        self.failed.emit(f"{entry.name} failed. {cause}{kept}")

    def _release(self, entry: Entry, worker: Worker) -> None:
        del self._jobs[entry], self._renamings[entry]
        if len(self._spare) < SIDE_BY_SIDE:
            self._spare.append(worker)
        else:
            worker.deleteLater()
        self._schedule()

    def preload(self) -> None:
        """Start the processes for the first training and its timeline."""
        self._spare.append(worker := Worker(self))
        worker.preload(train.__module__, "alcs.systems.compiled")
        self.timelines.preload()
