"""Puts all that the window does with files in one order."""

import sys
from collections import deque
from collections.abc import Generator
from typing import Any, TypeVar

from PySide6.QtCore import QObject

from alcsviz.gui.workers.worker import Job

T = TypeVar("T")
Steps = Generator[Job, Any, T]  # yields each job that it waits for, and is sent that job's result


class FileQueue(QObject):
    """An errand begins only when the one before has ended, with its questions answered and its results in the window.

    So an errand reads the window's state when its turn comes. If one of its jobs fails or is cancelled, it ends there.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._errands: deque[Steps[object]] = deque()
        self._results: list[object] = []  # what the first errand is to be sent, unless its job came to nothing

    @property
    def busy(self) -> bool:
        return bool(self._errands)

    def add(self, errand: Steps[object]) -> None:
        self._errands.append(errand)
        if len(self._errands) == 1:
            self._results = [None]
            self._advance()

    def drop_waiting(self) -> None:
        while len(self._errands) > 1:
            self._errands.pop()

    def _advance(self) -> None:
        while self._errands:
            try:
                if self._results:
                    job = self._errands[0].send(self._results.pop())
                    job.finished.connect(self._take)
                    job.ended.connect(self._advance)
                    return
            except StopIteration:
                pass
            except Exception as error:  # the errands behind it must still have their turn
                sys.excepthook(type(error), error, error.__traceback__)
            self._errands.popleft().close()
            self._results = [None]

    def _take(self, result: object) -> None:
        self._results = [result]
