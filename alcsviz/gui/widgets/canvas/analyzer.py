"""Keeping the findings about a maze up to date while it changes."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from alcs.explain.aliasing import background_of
from alcs.explain.values import Discount
from alcs.knowledge.run import Run
from alcs.task.table_task import task_of
from alcs.task.task import Base
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.maze_maps import Policy, investigate
from alcsviz.gui.workers.worker import Job, Worker


def window_worker(widget: QWidget) -> Worker:
    """One process serves all the mazes of a window, as only those in sight have work."""
    window = widget.window()
    worker = window.findChild(Worker, "mazes") or Worker(window)
    worker.setObjectName("mazes")
    return worker


class _Question(NamedTuple):
    base: Base
    run: Run | None
    valued: Run | Snapshot | None
    is_scored: bool  # whether the policy's score is shown, which sensor noise can make slow

    @property
    def policy(self) -> Policy | None:
        base, run, valued, is_scored = self
        if run is None:
            return None
        discount = Discount.of(run.knowledge, run.parameters) if valued else None
        agent = valued if isinstance(valued, Snapshot) else run.knowledge
        noise = run.task.noise
        background = background_of(run, task_of(base, noise._replace(slip=0)))
        return Policy(agent, noise if is_scored or valued else noise._replace(sensor_noise=0), background, discount)


class MazeAnalyzer(QObject):
    """Passes on only what was found about the latest maze, and works only while its widget is in sight."""

    asked = Signal()
    found = Signal(object)
    failed = Signal(str)

    def __init__(self, widget: QWidget, difficulty: bool) -> None:
        super().__init__(widget)
        self._widget = widget
        self._difficulty = difficulty
        self._waiting: _Question | None = None
        self._running: _Question | None = None
        self._job: Job | None = None
        self._has_reported = False

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._job)

    def ask(self, base: Base, run: Run | None, valued: Run | Snapshot | None = None) -> None:
        """For its values too, `valued` is the run with all its rules."""
        self._waiting = _Question(base, run, valued, self._difficulty)
        self.asked.emit()
        self.resume()

    def resume(self) -> None:
        if self._job and self._waiting and self._has_reported:
            # Not before: the first finding is quick, and cancelling it would kill a process that is still starting.
            self._job.cancel()
        elif not self._job and self._waiting and self._widget.isVisible():
            self._running, self._waiting, self._has_reported = self._waiting, None, False
            base, policy = self._running.base, self._running.policy
            self._job = window_worker(self._widget).run(investigate, base, policy, self._difficulty)
            self._job.reported.connect(self._report)
            self._job.failed.connect(self._fail)
            self._job.ended.connect(self._end)

    def suspend(self) -> None:
        if self._job:
            self._waiting = self._waiting or self._running
            self.resume()

    def _report(self, finding: object) -> None:
        self._has_reported = True
        if self._waiting:
            self.resume()
        else:
            self.found.emit(finding)

    def _fail(self, cause: str) -> None:
        if not self._waiting:
            self.failed.emit(cause)

    def _end(self) -> None:
        self._job = self._running = None
        self.resume()
