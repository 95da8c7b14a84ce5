"""The side of a `Worker` that runs in the child process. It imports no Qt, and a job's module does well not to."""

import os
import pickle
import sys
import time
import traceback
from collections.abc import Callable
from ctypes import c_int
from enum import IntEnum
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Literal

from alcs.errors import InputError
from alcsviz.processes import serve_parent

SignalName = Literal["reported", "finished", "failed"]


class Control(IntEnum):
    GO = 0
    PAUSE = 1
    STOP = 2


_pipe: Connection | None = None
_control = c_int(Control.GO)


def report(news: object) -> None:
    """Send progress or a partial result to the job's `reported` signal. Outside a worker it goes nowhere."""
    if _pipe is not None:
        _pipe.send(("reported", news))


def carry_on(before_pause: Callable[[], None] = lambda: None) -> bool:
    """Wait while the job is paused, then say whether it is still wanted."""
    if _control.value == Control.PAUSE:
        before_pause()
    while _control.value == Control.PAUSE:
        time.sleep(0.05)
    return _control.value == Control.GO


def load(*modules: str) -> None:
    for module in modules:
        import_module(module)


def give_way() -> None:
    """From now on this process comes after every other worker."""
    if sys.platform != "win32":
        os.nice(9)


def cause_of(error: BaseException) -> str:
    """A sentence for the user. An error that is not the input's fault also leaves its traceback on standard error."""
    if isinstance(error, InputError):
        return str(error)
    traceback.print_exception(error)
    return f"{type(error).__name__}: {error}"


def serve(pipe: Connection, control: c_int) -> None:
    global _pipe, _control
    _pipe, _control = pipe, control
    serve_parent()
    if sys.platform != "win32":
        os.nice(10)  # with every core busy, the window still comes first
    while True:
        try:
            call = b"".join(iter(pipe.recv_bytes, b""))
            pipe.send_bytes(b"")  # from here on, a death may be the job's doing
        except (EOFError, OSError):
            return
        try:
            pipe.send(("finished", pickle.loads(call)()))
        except Exception as error:
            pipe.send(("failed", cause_of(error)))
