"""Workers on this machine.

The standard pools either hang or give up every job when one worker dies, and cannot interrupt a job.
"""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import NamedTuple

from alcsviz.experiments.plan import Job
from alcsviz.experiments.work import HEARTBEAT, Failure, T, Tell, Underway, Work, attempt
from alcsviz.processes import CONTEXT, serve_parent

MAX_JOBS = 60 if sys.platform == "win32" else 256  # Windows cannot wait for more pipes at once
_GARBAGE = 100_000  # objects between collections; at the usual 700, a run's rules make them go through all of Numba


def default_jobs() -> int:
    """One for each processor that this process may use."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, MAX_JOBS)


class _Notice(NamedTuple):
    news: str | Underway


def _serve(pipe: Connection) -> None:
    serve_parent()
    gc.set_threshold(_GARBAGE)
    with suppress(EOFError, OSError):
        while True:
            work, job = pipe.recv()
            pipe.send(attempt(work, job, lambda news: pipe.send(_Notice(news))))


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """A child inherits this, and so prints no traceback for a Ctrl-C that comes while it is still starting."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


class _Worker:
    def __init__(self) -> None:
        self.job: Job | None = None
        self.pipe, theirs = CONTEXT.Pipe()
        self.process = CONTEXT.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs, _ignoring_interrupts():
            self.process.start()

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Pool:
    """Up to `size` processes. A job whose process dies is tried once more, in a new one."""

    def __init__(self, size: int, notify: Tell) -> None:
        self._size, self._notify = size, notify
        self._workers: list[_Worker] = []

    def close(self) -> None:
        while self._workers:
            self._workers.pop().close()

    def map(self, work: Work[T], jobs: Sequence[Job], beat: Callable[[], None]) -> Iterator[tuple[Job, T | Failure]]:
        waiting, retried = deque(jobs), set[Job]()
        while busy := self._hand_out(work, waiting):
            ready = wait([worker.pipe for worker in busy], HEARTBEAT)
            for worker, job in busy.items():
                if worker.pipe not in ready:
                    continue
                try:
                    message = worker.pipe.recv()
                except (EOFError, OSError):
                    self._workers.remove(worker)
                    worker.close()
                    if job not in retried:
                        self._notify(f"A worker died while running {job.name}. Trying that run again.")
                        retried.add(job)
                        waiting.appendleft(job)
                        continue
                    message = Failure(f"Its worker died twice (exit code {worker.process.exitcode}). Is memory short?")
                if isinstance(message, _Notice):
                    self._notify(message.news)
                else:
                    worker.job = None
                    yield job, message
            beat()

    def _hand_out(self, work: Work[T], waiting: deque[Job]) -> dict[_Worker, Job]:
        """Give waiting jobs to idle or new workers, and return all that are busy."""
        wanted = len(waiting) + sum(worker.job is not None for worker in self._workers)
        while len(self._workers) < min(self._size, wanted):
            self._workers.append(_Worker())
        for worker in self._workers:
            if waiting and worker.job is None:
                worker.job = waiting.popleft()
                with suppress(OSError):  # it has died, which reading from it will show
                    worker.pipe.send((work, worker.job))
        return {worker: worker.job for worker in self._workers if worker.job}
