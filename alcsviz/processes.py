"""Child processes that behave alike on every platform and never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import Any

from alcs.errors import InputError

_REGISTRY = "alcs.systems.registry"  # a program that has not imported it has registered nothing
_starting = threading.Lock()
_scripts: list[str] = []  # the public functions that a script is in
_is_child = False


class _Process(SpawnProcess):
    """It knows the systems that its parent has registered."""

    def start(self) -> None:
        with _starting:
            self._systems: Any = sys.modules[_REGISTRY].OWN.for_child() if _REGISTRY in sys.modules else {}
            script = sys.modules["__main__"]
            if _scripts:  # or the child would run the user's script again, all but what its guard holds
                sys.modules["__main__"] = ModuleType("__main__")
            try:
                super().start()
            finally:
                sys.modules["__main__"] = script

    def run(self) -> None:
        global _is_child
        _is_child = True
        if self._systems:
            from alcs.systems.registry import OWN

            OWN.receive(self._systems)
        super().run()


class _Context(SpawnContext):  # forking is unsafe once Qt or a thread runs
    Process = _Process


CONTEXT = _Context()


@contextmanager
def for_script(function: str) -> Iterator[None]:
    """Around a public function that starts processes. Those import plug-ins, so importing one must not start more."""
    from alcs.systems.registry import OWN

    if _is_child or OWN.loading:
        raise InputError(f'{function} is called as a module is imported. Put it under `if __name__ == "__main__":`.')
    _scripts.append(function)
    try:
        yield
    finally:
        _scripts.pop()


def serve_parent() -> None:
    """Call first in a child: it leaves Ctrl-C to the parent, and ends when the parent does, even by `kill -9`."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return

    def watch() -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
