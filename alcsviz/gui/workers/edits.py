"""Makes the changes that are asked for in the current run, one after another, and takes them back."""

from collections import deque
from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from alcs.task.task import Task
from alcsviz.formats.workspace_index import Item
from alcsviz.gui.state.edits import Done, History, Outcome, make_change, new_agent, take_back
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.runs import Runs
from alcsviz.gui.workers.worker import Job, Worker

Request = Callable[[Entry, History], Job | None]


class Edits(QObject):
    """What training made is never changed: the first change to its agent makes a new run, which takes the rest."""

    made = Signal(object)  # an `Outcome`, just before the list of runs has it
    refused = Signal(str)
    settled = Signal()  # nothing waits
    agent_begun = Signal()

    def __init__(self, runs: Runs) -> None:
        super().__init__(runs)
        self._runs, self._worker = runs, Worker(self)
        self._histories: WeakKeyDictionary[Entry, History] = WeakKeyDictionary()
        self._waiting: deque[tuple[Entry, Request]] = deque()
        self._job: Job | None = None
        self._is_loaded = False

    @property
    def busy(self) -> bool:
        return bool(self._job or self._waiting)

    @property
    def history(self) -> History | None:
        """The current run's."""
        entry = self._runs.current
        return self._history_of(entry) if entry and entry.snapshot else None

    def preload(self) -> None:
        if not self._is_loaded:
            self._is_loaded = True
            self._worker.preload(make_change.__module__, "scipy.sparse.csgraph")

    def begin_agent(self, task: Task, kind: str) -> None:
        job = self._worker.run(new_agent, task, kind)
        job.finished.connect(self._list_agent)
        job.failed.connect(self._runs.failed)

    def _list_agent(self, snapshot: Snapshot) -> None:
        if self._runs.admits(1):
            self._runs.add([Entry.of(Item(snapshot))])
            self.agent_begun.emit()

    def make(self, wanted: Callable[[], Done | None]) -> None:
        """It is called when its turn comes, since an earlier change may give a rule another number."""
        self._ask(lambda entry, history: self._make(entry, done, is_new=True) if (done := wanted()) else None)

    def undo(self) -> None:
        self._ask(self._undo)

    def redo(self) -> None:
        self._ask(lambda entry, history: self._make(entry, history.undone[-1]) if history.undone else None)

    def _history_of(self, entry: Entry) -> History:
        assert entry.snapshot
        if entry not in self._histories or not self._histories[entry].leads_to(entry.snapshot):
            self._histories[entry] = History(entry.snapshot, entry.snapshot)
        return self._histories[entry]

    def _ask(self, request: Request) -> None:
        if self._runs.current:
            self._waiting.append((self._runs.current, request))
            self._go_on()

    def _go_on(self) -> None:
        while self._waiting and not self._job:
            entry, request = self._waiting.popleft()
            if entry in self._runs.entries and entry.snapshot and (job := request(entry, self._history_of(entry))):
                self._job = job
                job.failed.connect(self.refused)
                job.ended.connect(self._end)
        if not self._job:
            self.settled.emit()

    def _end(self) -> None:
        self._job = None
        self._go_on()

    def _make(self, entry: Entry, done: Done, is_new: bool = False) -> Job:
        assert entry.snapshot
        job = self._worker.run(make_change, entry.snapshot, *done)
        job.finished.connect(partial(self._keep, entry, entry.snapshot, done, is_new))
        return job

    def _keep(self, entry: Entry, before: Snapshot, done: Done, is_new: bool, outcome: Outcome) -> None:
        history, snapshot = self._history_of(entry), outcome.snapshot
        undone = [] if is_new else history.undone[:-1]
        is_by_hand = before.run.is_edited or history.origin or not (before.run.stages or before.run.knowledge.rules)
        is_as_it_was = entry.snapshot == before and not entry.active and entry in self._runs.entries
        if is_as_it_was and (is_by_hand or not snapshot.run.is_edited):
            history.done.append(done)
            history.undone = undone
            self._replace(entry, history, outcome)
        elif self._runs.admits(1):
            new, history.undone = Entry.of(Item(snapshot)), []
            self._histories[new] = History(before, snapshot, entry, [done], undone)
            self._hand_over(entry, new)
            self.made.emit(outcome)
            self._runs.add([new])
            self._runs.said.emit("The edited agent is a new run, and the one that it came from is as it was.")

    def _undo(self, entry: Entry, history: History) -> Job | None:
        if not history.done or entry.active:
            return None
        *kept, last = history.done
        job = self._worker.run(take_back, entry.snapshot, history.base, [each.change for each in kept], last.rule)
        job.finished.connect(partial(self._go_back, entry, history))
        return job

    def _go_back(self, entry: Entry, history: History, outcome: Outcome) -> None:
        if entry.active or history is not self._history_of(entry):
            return
        history.undone.append(history.done.pop())
        origin = history.origin
        if history.done or origin not in self._runs.entries or origin is None or origin.snapshot != history.base:
            self._replace(entry, history, outcome)
            return
        self._history_of(origin).undone = history.undone
        self._hand_over(entry, origin)
        self.made.emit(outcome._replace(snapshot=origin.snapshot))
        if self._runs.current is entry:
            self._runs.select(origin)
        self._runs.withdraw(entry)

    def _replace(self, entry: Entry, history: History, outcome: Outcome) -> None:
        history.latest = outcome.snapshot
        self.made.emit(outcome)
        entry.take(outcome.snapshot)
        self._runs.changed.emit(entry)

    def _hand_over(self, old: Entry, new: Entry) -> None:
        self._waiting = deque((new if entry is old else entry, request) for entry, request in self._waiting)
