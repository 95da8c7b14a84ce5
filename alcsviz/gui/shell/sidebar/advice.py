"""The line under the system's name: what it does or, if the maze asks too much of it, that and a way out."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from alcs.systems.advice import Advice, Difficulty, advise, may_fall_short
from alcs.task.task import Base
from alcsviz.gui.pages.parameters.form import ParameterForm
from alcsviz.gui.widgets.basic import button, column, label, tip
from alcsviz.gui.workers.maze_maps import rate
from alcsviz.gui.workers.worker import Worker


class SystemNote(QWidget):
    offer_taken = Signal(str)  # a system's name

    def __init__(self) -> None:
        super().__init__()
        self._worker = Worker(self)  # its own, so that it neither waits for the editor's searches nor holds them up
        self._shown: tuple[ParameterForm, Base] | None = None
        self._rated: Base | None = None
        self._difficulty: Difficulty | None = None
        self._advice: Advice | None = None
        self.summary, self.problem = label(muted=True, wrap=True), label(wrap=True, name="problem")
        self.offer = button("", self._take_offer, name="link")
        self.setLayout(column(self.summary, self.problem, self.offer, spacing=0))

    def describe(self, form: ParameterForm, maze: Base) -> None:
        """During an edit the last advice stays until the next is known, so that it does not flicker."""
        self._shown = form, maze
        system, settings, rated = form.system, form.settings, self._rated
        is_current = rated is not None and rated.layout == maze.layout
        if not may_fall_short(system, settings):
            self._rated = self._difficulty = None
        elif not is_current and not self._worker.busy:
            job = self._worker.run(rate, maze)
            job.finished.connect(lambda difficulty: self._take(maze, difficulty))
            job.failed.connect(lambda _: self._take(maze, None))  # as without food, which others tell of
        is_known = is_current or (rated is not None and rated.name == maze.name)
        self._advice = advice = advise(system, settings, self._difficulty) if self._difficulty and is_known else None
        self.summary.setText(system.summary)
        self.problem.setText(advice.problem if advice else "")
        if advice:
            self.offer.setText("Turn its memory on" if advice.offer is system else f"Use {advice.offer.title}")
            self.offer.setToolTip(tip(advice.offer.summary))
        self.summary.setVisible(not advice)
        for each in self.problem, self.offer:
            each.setVisible(bool(advice))

    def _take(self, maze: Base, difficulty: Difficulty | None) -> None:
        assert self._shown
        self._rated, self._difficulty = maze, difficulty
        self.describe(*self._shown)

    def _take_offer(self) -> None:
        assert self._advice
        self.offer_taken.emit(self._advice.offer.name)
