"""The line under the system's name: what it does or, if the maze asks too much of it, that and a way out."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from alcs.systems.advice import Advice, advise
from alcs.task.task import Base
from alcs.world.noise import Noise
from alcsviz.gui.pages.parameters.form import ParameterForm
from alcsviz.gui.widgets.basic import button, column, label, tip
from alcsviz.gui.workers.rating import Rating, rate
from alcsviz.gui.workers.worker import Worker


class Rater(QObject):
    """Rates the latest task. During an edit the last `rating` stays until the next is known, so nothing flickers."""

    rated = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)  # its own, so that it neither waits for the editor's searches nor holds them up
        self._asked: tuple[Base, Noise] | None = None
        self._rated: tuple[Base, Noise] | None = None
        self._rating: Rating | None = None

    @property
    def rating(self) -> Rating | None:
        return self._rating if self._asked and self._rated and self._asked[0].name == self._rated[0].name else None

    def ask(self, base: Base, noise: Noise) -> None:
        self._asked, rated = (base, noise), self._rated
        if rated and (rated[0].layout, rated[1]) == (base.layout, noise):
            self._rated = self._asked  # perhaps under another name
        elif not self._worker.busy:
            job = self._worker.run(rate, base, noise)
            job.finished.connect(lambda rating: self._take(base, noise, rating))
            job.failed.connect(lambda _: self._take(base, noise, None))  # as without food, which others tell of

    def forget(self) -> None:
        self._asked = self._rated = None

    def _take(self, base: Base, noise: Noise, rating: Rating | None) -> None:
        if self._asked:
            self._rated, self._rating = (base, noise), rating
            self.ask(*self._asked)
            self.rated.emit()


class SystemNote(QWidget):
    offer_taken = Signal(str)  # a system's name

    def __init__(self) -> None:
        super().__init__()
        self._advice: Advice | None = None
        self.summary, self.problem = label(muted=True, wrap=True), label(wrap=True, name="problem")
        self.offer = button("", self._take_offer, name="link")
        self.setLayout(column(self.summary, self.problem, self.offer, spacing=0))

    def describe(self, form: ParameterForm, rating: Rating | None) -> None:
        system = form.system
        self._advice = advice = advise(system, form.settings, rating.difficulty, rating.broken) if rating else None
        self.summary.setText(system.summary)
        self.problem.setText(advice.problem if advice else "")
        if advice:
            self.offer.setText("Turn its memory on" if advice.offer is system else f"Use {advice.offer.title}")
            self.offer.setToolTip(tip(advice.offer.summary))
        self.summary.setVisible(not advice)
        for each in self.problem, self.offer:
            each.setVisible(bool(advice))

    def _take_offer(self) -> None:
        assert self._advice
        self.offer_taken.emit(self._advice.offer.name)
