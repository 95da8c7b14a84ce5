"""Workers on a Dask cluster. The scheduler itself hands a lost worker's jobs to the others.

Many of Dask's blocking calls wait for ever if the scheduler is frozen. So its asynchronous client is used, on a loop
that runs for a heartbeat at a time.
"""

import asyncio
import logging
import pickle
import sys
import uuid
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import islice
from typing import Any

from alcs.errors import InputError
from alcs.release import RELEASE
from alcsviz.experiments.plan import Job
from alcsviz.experiments.work import HEARTBEAT, Failure, T, Tell, Underway, Work, attempt

TIMEOUT = 10  # seconds to reach the scheduler, and of its silence before the user is told
PATIENCE = 60  # seconds of silence before giving up, since a busy scheduler can be slow
_ASKING_SECONDS = 1  # between questions to the scheduler
_CLOSING_SECONDS = 1
IN_FLIGHT = 2000  # jobs that the scheduler holds at a time: enough for a large cluster, and quick to submit


def _attempt_there(work: Work[Any], job: Job, topic: str, release: str) -> Any:
    from distributed import get_worker

    if release != RELEASE:  # its results could differ
        raise RuntimeError(f"a worker has alcsviz {RELEASE}, not {release}.")
    return attempt(work, job, lambda news: get_worker().log_event(topic, news if isinstance(news, str) else [*news]))


class _Attempt:
    """Unpickling this makes the attempt, so a worker is sent only `pickle.loads` and bytes.

    A lambda would travel as bytecode, which crashes another version of Python. A function of ours would have to be
    imported by the scheduler too, and Dask would shut down a worker that lacks it.
    """

    def __init__(self, work: Work[Any], job: Job, topic: str) -> None:
        self._arguments = work, job, topic, RELEASE

    def __reduce__(self) -> tuple[Any, ...]:
        return _attempt_there, self._arguments


def _import_dask() -> Any:
    try:
        return import_module("distributed")
    except ImportError:
        if getattr(sys, "frozen", False):
            raise InputError(
                "A scheduler needs Dask, which this bundle lacks and cannot add. Leave out --scheduler, "
                "or install alcsviz and distributed with pip."
            ) from None
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        raise InputError(f"A scheduler needs Dask. Install it with: {python} -m pip install distributed") from None


class Cluster:
    def __init__(self, address: str, notify: Tell) -> None:
        if not address.strip():  # Dask would start a cluster of its own
            raise InputError("The address of the Dask scheduler is empty.")
        self._dask = _import_dask()
        self._address, self._notify = address, notify
        self._topic = f"alcsviz-{uuid.uuid4().hex}"
        self._notices: list[Any] = []
        self._silent_beats = 0  # counted and not timed, so that suspending this process is not held against it
        self._client: Any = None
        self._runner = asyncio.Runner()
        # These and the loop would log tracebacks for what is reported here.
        for name in "distributed", "distributed.client", "tornado.application":
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._runner.get_loop().set_exception_handler(lambda *_: None)
        try:
            self._runner.run(self._connect())
        except BaseException:
            self.close()
            raise
        self._watching = self._runner.get_loop().create_task(self._watch())

    def close(self) -> None:
        with self._runner, suppress(Exception):  # a scheduler that is gone changes no result
            self._runner.run(self._disconnect())

    def map(self, work: Work[T], jobs: Sequence[Job], beat: Callable[[], None]) -> Iterator[tuple[Job, T | Failure]]:
        waiting, flying = enumerate(jobs), dict[asyncio.Task[Any], Job]()
        while True:
            for order, job in islice(waiting, IN_FLIGHT - len(flying)):
                flying[self._runner.get_loop().create_task(self._make(work, job, order))] = job
            if not flying:
                return
            ended, _ = self._runner.run(asyncio.wait(flying, timeout=HEARTBEAT, return_when=asyncio.FIRST_COMPLETED))
            while self._notices:
                news = self._notices.pop(0)
                self._notify(news if isinstance(news, str) else Underway(*news))
            for each in ended:
                if not each.exception():
                    yield flying.pop(each), each.result()
                    beat()
            self._check([error for each in ended if (error := each.exception())])
            if not ended:
                self._count_silence()
                beat()

    async def _connect(self) -> None:
        try:
            with warnings.catch_warnings(action="ignore", category=self._dask.versions.VersionMismatchWarning):
                self._client = self._dask.Client(
                    self._address, timeout=TIMEOUT, set_as_default=False, asynchronous=True
                )
                async with asyncio.timeout(TIMEOUT):  # Dask's own limit leaves out the handshake
                    await self._client
        except Exception as error:
            cause = f"no answer in {TIMEOUT} s" if isinstance(error, TimeoutError) else str(error).rstrip(".")
            raise InputError(
                f"Cannot reach a Dask scheduler at {self._address}: {cause or type(error).__name__}. "
                "Start one with `dask scheduler`, which prints its address."
            ) from None
        self._client.subscribe_topic(self._topic, lambda event: self._notices.append(event[1]))

    async def _disconnect(self) -> None:
        if self._client is None:
            return
        try:
            await self._client.close(timeout=_CLOSING_SECONDS)
        finally:
            self._client.status = "closed"  # or it would try again when it is collected

    async def _make(self, work: Work[T], job: Job, order: int) -> Any:
        call = pickle.dumps(_Attempt(work, job, self._topic))
        try:
            return await self._client.submit(pickle.loads, call, key=f"alcsviz-{uuid.uuid4().hex}", priority=-order)
        except self._dask.KilledWorker:
            return Failure("Several workers died while running it. Is memory short?")

    async def _watch(self) -> None:
        """Keep asking the scheduler for its workers, which also shows that it still answers."""
        had_workers = True
        while True:
            has_workers = bool(await self._client.nthreads())
            if had_workers and not has_workers:
                self._notices.append(f"Waiting for a worker. Start one with: dask worker {self._address}")
            had_workers, self._silent_beats = has_workers, 0
            await asyncio.sleep(_ASKING_SECONDS)

    def _count_silence(self) -> None:
        self._silent_beats += 1
        if self._silent_beats == round(TIMEOUT / HEARTBEAT):
            self._notify(f"The scheduler has not answered for {TIMEOUT} s. Waiting for up to {PATIENCE} s in all.")
        if self._silent_beats >= PATIENCE / HEARTBEAT:
            raise self._stopped(f"its scheduler has not answered for {PATIENCE} s. It is frozen or out of reach.")

    def _check(self, errors: list[BaseException]) -> None:
        """Stop if the scheduler is lost or a worker is unfit. A run's own errors come as results."""
        is_cut = any(isinstance(error, self._dask.comm.CommClosedError) for error in errors)
        if is_cut or self._watching.done() or self._client.status != "running":
            raise self._stopped("the connection to its scheduler was lost. Is the scheduler still running?")
        if errors:
            cause = str(errors[0]).rstrip(".") or type(errors[0]).__name__
            if isinstance(errors[0], ImportError):
                cause = f"a worker cannot load alcsviz ({cause})"
            raise self._stopped(f"{cause}. Every worker needs alcsviz {RELEASE} and Dask {self._dask.__version__}.")

    def _stopped(self, cause: str) -> InputError:
        return InputError(
            f"The cluster at {self._address} failed: {cause}\nThe finished runs are kept, and the same command resumes."
        )
