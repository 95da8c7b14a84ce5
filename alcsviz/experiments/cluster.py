"""Workers on a Dask cluster. The scheduler itself hands a lost worker's jobs to the others."""

import logging
import pickle
import queue
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from itertools import islice
from typing import Any

from alcs.errors import InputError
from alcs.release import RELEASE
from alcsviz.experiments.plan import Job, Notify
from alcsviz.experiments.tasks import HEARTBEAT, Failure, T, Task, attempt

TIMEOUT = 10  # seconds to reach the scheduler
_FETCH_SECONDS = 3
IN_FLIGHT = 2000  # jobs that the scheduler holds at a time: enough for a large cluster, and quick to submit


def _attempt_there(task: Task[Any], job: Job, topic: str, release: str) -> Any:
    from distributed import get_worker

    if release != RELEASE:  # its results could differ
        raise RuntimeError(f"a worker has alcsviz {RELEASE}, not {release}.")
    return attempt(task, job, lambda text: get_worker().log_event(topic, text))


class Cluster:
    def __init__(self, address: str, notify: Notify) -> None:
        if not address.strip():  # Dask would start a cluster of its own
            raise InputError("The address of the Dask scheduler is empty.")
        try:
            distributed = import_module("distributed")
        except ImportError:
            raise InputError("A scheduler needs Dask. Install it with: pip install 'alcsviz[cluster]'") from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # it logs tracebacks for what is reported here
        try:
            self._client = distributed.Client(address, timeout=TIMEOUT, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(
                f"Cannot reach a Dask scheduler at {address}: {error}. "
                "Start one with `dask scheduler`, which prints its address."
            ) from None
        self._address, self._notify = address, notify
        self._deserted = False
        self._topic = f"alcsviz-{uuid.uuid4().hex}"
        self._notices: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._client.subscribe_topic(self._topic, lambda event: self._notices.put(event[1]))

    def close(self) -> None:
        self._client.close()

    def map(self, task: Task[T], jobs: Sequence[Job], beat: Callable[[], None]) -> Iterator[tuple[Job, T | Failure]]:
        waiting, flying = enumerate(jobs), dict[Any, Job]()
        ended: queue.SimpleQueue[Any] = queue.SimpleQueue()
        while True:
            with self._minding_the_scheduler():
                for order, job in islice(waiting, IN_FLIGHT - len(flying)):
                    future = self._submit(task, job, order)
                    flying[future] = job
                    future.add_done_callback(ended.put)
                if not flying:
                    return
                arrived = self._next(ended)
            while not self._notices.empty():
                self._notify(self._notices.get())
            if arrived:
                yield flying.pop(arrived[0]), arrived[1]
            beat()

    def _submit(self, task: Task[T], job: Job, order: int) -> Any:
        # Unpacked inside the task, so that a worker without alcsviz reports an error and is not shut down by Dask.
        call = pickle.dumps(partial(_attempt_there, task, job, self._topic, RELEASE))
        return self._client.submit(lambda: pickle.loads(call)(), key=f"alcsviz-{uuid.uuid4().hex}", priority=-order)

    def _next(self, ended: "queue.SimpleQueue[Any]") -> tuple[Any, Any] | None:
        """A future with its result, if one comes within a heartbeat."""
        from distributed import KilledWorker

        try:
            future = ended.get(timeout=HEARTBEAT)
            return future, future.result(timeout=_FETCH_SECONDS if future.done() else HEARTBEAT)
        except KilledWorker:
            return future, Failure("Several workers died while running it. Is memory short?")
        except TimeoutError:  # the result was lost with its worker, and is being made again
            ended.put(future)
        except queue.Empty:
            pass
        was, self._deserted = self._deserted, not self._client.nthreads()
        if self._deserted and not was:
            self._notify(f"Waiting for a worker. Start one with: dask worker {self._address}")
        return None

    @contextmanager
    def _minding_the_scheduler(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Dask has many ways to say that it cannot go on
            raise InputError(
                f"The cluster at {self._address} failed: {str(error) or type(error).__name__}\n"
                "Its scheduler must be running, and its workers need this release of alcsviz. "
                "The finished runs are kept, and the same command resumes."
            ) from error
