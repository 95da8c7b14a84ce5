"""Graphviz holds the GIL and cannot be interrupted, so it runs in a child process that can be killed."""

import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from alcs.errors import InputError

_POLL_SECONDS = 0.05


def graphviz(source: str, format: str, time_limit: float, check: Callable[[], None]) -> bytes:
    """`check` is called every moment, and ends the work by raising."""
    command = [sys.executable, "-m", "alcsviz.diagrams.engine", format, str(time_limit)]
    environment = {**os.environ, "PYTHONSAFEPATH": "1"}  # or a user's own random.py or graphviz.py would be imported
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment) as child,
        ThreadPoolExecutor(1) as thread,
    ):
        talk = thread.submit(child.communicate, source.encode())
        try:
            while not wait([talk], _POLL_SECONDS).done:
                check()
        finally:
            child.kill()
    picture, complaints = talk.result()
    if child.returncode:
        cause = complaints.decode(errors="replace").strip().rpartition("\n")[2] or f"exit code {child.returncode}"
        raise InputError(f"Graphviz could not draw the picture: {cause}")
    return picture
