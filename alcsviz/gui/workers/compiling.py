"""Compiles a few learners while the user looks around, so that the first training need not wait for it."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from alcs.systems.registry import BUILT_IN
from alcsviz.gui.workers.child import give_way
from alcsviz.gui.workers.training import compile_learner
from alcsviz.gui.workers.worker import Worker

_SETTLING_MS = 400  # so that nothing is compiled for a system that the user only passes in the list


class Compiler(QObject):
    """One process is kept for the system that is `chosen`, and another takes those that are `likely` in turn.

    All others, and plug-ins always, wait for their first training. A failure passes in silence, since training that
    system will meet it again and report it.
    """

    def __init__(self, parent: QObject, chosen: Callable[[], str], likely: Callable[[], Iterable[str]]) -> None:
        super().__init__(parent)
        self._wanted = {Worker(self): lambda: [chosen()], Worker(self): lambda: [chosen(), *likely()]}
        self._left = {name for name, system in BUILT_IN.items() if system.learns}
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._start)
        self._start()

    def reconsider(self) -> None:
        """To be called when what is chosen or likely may have changed."""
        self._settling.start()

    def _start(self) -> None:
        for worker in self._wanted:
            if not worker.busy and (system := self._take(worker)):
                worker.run(give_way)
                self._compile(worker, system)

    def _take(self, worker: Worker) -> str | None:
        system = next((name for name in self._wanted[worker]() if name in self._left), None)
        self._left -= {system}
        return system

    def _compile(self, worker: Worker, system: str) -> None:
        job = worker.run(compile_learner, system)
        for outcome in job.finished, job.failed:  # not `ended`, which also comes when the window closes
            outcome.connect(partial(self._go_on, worker))

    def _go_on(self, worker: Worker, _result: object) -> None:
        if system := self._take(worker):
            self._compile(worker, system)
        else:
            worker.close()
