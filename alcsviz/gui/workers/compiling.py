"""Compiles the learners while the user looks around, so that the first training need not wait for it."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject

from alcs.systems.registry import SYSTEMS
from alcsviz.gui.workers.child import give_way
from alcsviz.gui.workers.runs import Runs
from alcsviz.gui.workers.training import compile_learner
from alcsviz.gui.workers.worker import Worker


class Compiler(QObject):
    """The system that is `chosen` always comes next, then those that are `likely`, and then the others.

    The first has a process of its own, so that a click on an example need not wait behind it. A failure passes in
    silence, since training that system will meet it again and report it.
    """

    def __init__(self, runs: Runs, chosen: Callable[[], str], likely: Iterable[str] = ()) -> None:
        super().__init__(runs)
        self._chosen = chosen
        self.waiting = list(dict.fromkeys((*likely, *SYSTEMS)))
        self._first, self._others = Worker(runs), Worker(self)
        # The process that has the chosen learner loaded is left for the first training.
        self._compile_next(self._first, lambda: runs.keep(self._first))
        self._others.run(give_way).finished.connect(self._go_on)

    def _compile_next(self, worker: Worker, then: Callable[[], None]) -> None:
        self.waiting.remove(system := self._chosen() if self._chosen() in self.waiting else self.waiting[0])
        job = worker.run(compile_learner, system)
        for outcome in job.finished, job.failed:  # not `ended`, which also comes when the window closes
            outcome.connect(then)

    def _go_on(self) -> None:
        if self.waiting:
            self._compile_next(self._others, self._go_on)
        else:
            self._others.close()
