"""Compiles the learners while the user looks around, so that the first training need not wait for it."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject

from alcs.systems.registry import LEARNERS
from alcsviz.gui.workers.child import give_way
from alcsviz.gui.workers.training import compile_learner
from alcsviz.gui.workers.worker import Worker

_SIDE_BY_SIDE = 2  # so that the first example need not wait behind the chosen system


class Compiler(QObject):
    """The system that is `chosen` always comes next, then those that are `likely`, and then the others.

    A failure passes in silence, since training that system will meet it again and report it.
    """

    def __init__(self, parent: QObject, chosen: Callable[[], str], likely: Iterable[str] = ()) -> None:
        super().__init__(parent)
        self._chosen = chosen
        self.waiting = list(dict.fromkeys((*likely, *LEARNERS)))
        for _ in range(_SIDE_BY_SIDE):
            worker = Worker(self)
            worker.run(give_way).finished.connect(partial(self._go_on, worker))

    def _go_on(self, worker: Worker, _result: object = None) -> None:
        if not self.waiting:
            worker.close()
            return
        self.waiting.remove(system := self._chosen() if self._chosen() in self.waiting else self.waiting[0])
        job = worker.run(compile_learner, system)
        for outcome in job.finished, job.failed:  # not `ended`, which also comes when the window closes
            outcome.connect(partial(self._go_on, worker))
