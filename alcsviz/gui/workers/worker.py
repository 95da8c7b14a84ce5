"""The one way to work off the GUI thread: in a child process, which cannot hold the window's GIL and can be killed.

    job = worker.run(function, *arguments)  # a module-level function; arguments and results must pickle
    job.finished.connect(...)

The function may call `child.report` to send progress or partial results, and `child.carry_on` to honour pause and stop.
"""

import atexit
import gc
import pickle
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_int
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from types import SimpleNamespace
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from alcsviz.gui.workers.child import Control, SignalName, cause_of, load, serve
from alcsviz.processes import CONTEXT

GRACE_MS = 400  # a cancelled job may take this long to end, which saves starting another process
_FLOOD = 30_000  # new objects between two collections


class Job(QObject):
    """Its signals arrive on the GUI thread. `ended` always comes last, and is all that comes after `cancel`."""

    reported = Signal(object)
    finished = Signal(object)
    failed = Signal(str)
    ended = Signal()
    control_changed = Signal()

    def __init__(self, call: Callable[[], object]) -> None:
        super().__init__()
        self.call = call
        self.control = Control.GO
        self.cancelled = False

    def pause(self) -> None:
        self._ask(Control.PAUSE)

    def resume(self) -> None:
        self._ask(Control.GO)

    def stop(self) -> None:
        """Make `carry_on` answer no, and wait for what the function then returns."""
        self._ask(Control.STOP)

    def cancel(self) -> None:
        """Drop the job and its results, by force if need be."""
        self.cancelled = True
        self._ask(Control.STOP)

    def _ask(self, control: Control) -> None:
        if self.control != Control.STOP:
            self.control = control
        self.control_changed.emit()


class _Child:
    """One process, from its first job until it is killed."""

    def __init__(self) -> None:
        self.control = CONTEXT.RawValue(c_int, Control.GO)
        self.dead = False
        self._started: tuple[BaseProcess, Connection] | None = None
        self._lock = threading.Lock()
        atexit.register(self.kill)

    def _pipe(self) -> Connection:
        with self._lock:
            if self.dead:
                raise EOFError
            if self._started is None:
                ours, theirs = CONTEXT.Pipe()
                # No daemon: jobs may have children.
                process = CONTEXT.Process(target=serve, args=(theirs, self.control))
                process.start()
                theirs.close()
                self._started = process, ours
                atexit.unregister(self.kill)  # last in, first out: ahead of multiprocessing's wait for its children
                atexit.register(self.kill)
            return self._started[1]

    def _hand_over(self, call: Callable[[], object]) -> Connection:
        """A process that has died since its last job is replaced, and the job knows nothing of it."""
        parts: list[bytes] = []  # a packed run is one of them, uncopied: copying it would hold the GIL for too long
        pickle.dump(call, SimpleNamespace(write=parts.append), protocol=4)
        while True:
            is_new, pipe = self._started is None, self._pipe()
            try:
                for part in *parts, b"":
                    pipe.send_bytes(part)
                pipe.recv_bytes()
            except (EOFError, OSError):
                if is_new:
                    raise
                self._started = None
            else:
                return pipe

    def _fate(self) -> str:
        if self._started is None:
            return "could not be started"
        process = self._started[0]
        process.join(1)
        if process.exitcode == -9:
            return "was killed, by someone or by the system for lack of memory"
        return f"ended unexpectedly, with exit code {process.exitcode}"

    def converse(self, call: Callable[[], object], deliver: Callable[[SignalName, object], None]) -> None:
        """Runs on a thread, so that neither the wait nor the unpickling of a large result holds up the window."""
        try:
            pipe = self._hand_over(call)
            while (message := pickle.loads(pipe.recv_bytes()))[0] == "reported":
                deliver(*message)
        except (EOFError, OSError):
            message = "failed", f"The worker process {self._fate()}. Try again."
            self.kill()
        except Exception as error:
            self.kill()
            message = "failed", cause_of(error)
        deliver(*message)

    def kill(self) -> None:
        with self._lock:
            self.dead = True
            atexit.unregister(self.kill)
            if self._started:
                self._started[0].kill()


class Worker(QObject):
    """Runs jobs one after another in a process that starts with the first, stays warm, and ends with the worker."""

    _arrived = Signal(str, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: deque[Job] = deque()
        self._running: Job | None = None
        self._loading: Job | None = None
        self._child: _Child | None = None
        self._grace = QTimer(self, singleShot=True, interval=GRACE_MS)
        self._grace.timeout.connect(self._kill)
        self._arrived.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return any(job and not job.cancelled for job in (self._running, *self._waiting))

    def run(self, function: Callable[..., object], /, *arguments: Any, **keywords: Any) -> Job:
        """Queue a call behind the earlier ones."""
        job = Job(partial(function, *arguments, **keywords))
        job.control_changed.connect(self._heed)
        self._waiting.append(job)
        self._start_next()
        return job

    def preload(self, *modules: str) -> None:
        """Start the process and import what later jobs will need. That is never stale, so only `close` cancels it."""
        self._loading = self.run(load, *modules)

    def run_instead(self, function: Callable[..., object], /, *arguments: Any, **keywords: Any) -> Job:
        """Cancel the earlier calls, whose results would be stale, and run this one."""
        self.cancel()
        return self.run(function, *arguments, **keywords)

    def cancel(self) -> None:
        for job in (*self._waiting, self._running):
            if job and job is not self._loading:
                job.cancel()

    def close(self) -> None:
        """Cancel everything and end the process now. A later job starts another."""
        self._loading = None
        self.cancel()
        self._kill()

    def _kill(self) -> None:
        if self._child:
            self._child.kill()

    def _heed(self) -> None:
        if self._running and self._child:
            self._child.control.value = self._running.control
            if self._running.cancelled and not self._grace.isActive():
                self._grace.start()
        for job in [job for job in self._waiting if job.cancelled]:
            self._waiting.remove(job)
            job.ended.emit()

    def _start_next(self) -> None:
        if self._running or not self._waiting:
            return
        if self._child is None or self._child.dead:
            self._child = _Child()
            self.destroyed.connect(self._child.kill)
        self._running = job = self._waiting.popleft()
        self._child.control.value = job.control
        threading.Thread(target=self._child.converse, args=(job.call, self._deliver), daemon=True).start()

    def _deliver(self, signal: SignalName, value: object) -> None:
        with suppress(RuntimeError):  # the worker was deleted with its window
            self._arrived.emit(signal, [value])  # boxed, or Qt would turn an int subclass or a dict into its own types

    def _receive(self, signal: SignalName, box: list[object]) -> None:
        job = self._running
        assert job
        if signal != "reported":
            self._running = None
            self._grace.stop()
        if not job.cancelled:
            getattr(job, signal).emit(box[0])
        if signal != "reported":
            job.ended.emit()
            self._start_next()


def keep_responsive(parent: QObject) -> None:
    """Set the interpreter up for a window with threads that unpickle large results.

    Python collects cycles on whichever thread allocates, but Qt's objects must die on the GUI thread. So automatic
    collection is off, and a timer collects the young generations there. A pass over a large run would stall the
    window, so the old generation is never examined, and a flood of new objects is frozen unexamined.

    The price is that a cycle which has grown old or was frozen is never freed, such as a closed editor's Python
    objects. Runs hold no cycles, so reference counting frees them, provided that whatever is closed lets go of its run.
    """
    sys.setswitchinterval(0.0005)  # the GUI thread needs the GIL for every call from Qt
    gc.disable()
    timer = QTimer(parent, interval=100)
    timer.timeout.connect(lambda: gc.freeze() if gc.get_count()[0] > _FLOOD else gc.collect(1))
    timer.start()
