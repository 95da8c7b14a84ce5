"""Graphviz holds the GIL and cannot be interrupted, so it runs in a child process that can be killed."""

import atexit
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from tempfile import TemporaryFile

from alcs.errors import InputError

_POLL_SECONDS = 0.05
_MOST_BYTES = 20_000_000  # of DOT for one process, since Graphviz never gives all of its memory back


class Engine:
    """Its process starts with the first drawing and serves the later ones, since a start takes longer than most do."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._held = ExitStack()
        self._sent = 0

    def draw(self, source: str, format: str, time_limit: float, check: Callable[[], None]) -> bytes:
        """`check` is called every moment, and ends the work by raising."""
        if self._child and (self._sent > _MOST_BYTES or self._child.poll() is not None):
            self.close()
        child, dot = self._child or self._start(), source.encode()
        self._sent += len(dot)
        with ThreadPoolExecutor(1) as thread:
            talk = thread.submit(_ask, child, f"{format} {time_limit} {len(dot)}\n".encode() + dot)
            try:
                check()
                while not wait([talk], _POLL_SECONDS).done:
                    check()
            except BaseException:
                child.kill()
                child.wait()
                raise
        if (picture := talk.result()) is None:
            code = child.wait()
            self._complaints.seek(0)
            cause = self._complaints.read().decode(errors="replace").strip().rpartition("\n")[2] or f"exit code {code}"
            raise InputError(f"Graphviz could not draw the picture: {cause}")
        return picture

    def _start(self) -> "subprocess.Popen[bytes]":
        command = [sys.executable, "-m", "alcsviz.diagrams.engine"]
        environment = {**os.environ, "PYTHONSAFEPATH": "1"}  # or a user's own random.py would be imported
        self._complaints = self._held.enter_context(TemporaryFile())  # noqa: SIM115 (a pipe would fill up unread)
        pipe = subprocess.PIPE
        child = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self._complaints, env=environment)
        self._child, self._sent = self._held.enter_context(child), 0
        self._held.callback(child.kill)
        return child

    def close(self) -> None:
        self._child = None
        with suppress(OSError):  # a request that was only half sent
            self._held.close()


def _ask(child: "subprocess.Popen[bytes]", request: bytes) -> bytes | None:
    """None if the process ends instead."""
    assert child.stdin
    assert child.stdout
    with suppress(OSError):
        child.stdin.write(request)
        child.stdin.flush()
        if (line := child.stdout.readline()) and len(answer := child.stdout.read(int(line))) == int(line):
            return bytes(answer)
    return None


_IS_KEPT = ContextVar("is_kept", default=False)
_kept: list[Engine] = []  # those that are idle


@contextmanager
def keeping_engine() -> Iterator[None]:
    """For one who draws again and again: the process that is used meanwhile waits for the next such time."""
    token = _IS_KEPT.set(True)
    try:
        yield
    finally:
        _IS_KEPT.reset(token)


@contextmanager
def engine() -> Iterator[Engine]:
    own = Engine()
    if _IS_KEPT.get():
        with suppress(IndexError):
            own = _kept.pop()
    try:
        yield own
    finally:
        if _IS_KEPT.get():
            _kept.append(own)
        else:
            own.close()


@atexit.register
def _close_kept() -> None:
    """If this process is killed instead, they end because their input does."""
    while _kept:
        _kept.pop().close()
