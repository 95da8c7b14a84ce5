"""The panel that says why an agent does badly, and offers to try the advice."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from alcs.explain.timeline import Timeline
from alcs.systems.diagnosis.finding import Finding
from alcsviz.gui.pages.explain.maze import ExplainedMaze
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.findings import findings_of, is_clearly_good, recipe_for
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import button, column, embolden, literal, row, tight, tip
from alcsviz.gui.widgets.canvas.painting import SMALLEST_MARKED
from alcsviz.gui.widgets.fitting import ShortLabel
from alcsviz.gui.widgets.theme import set_style
from alcsviz.gui.workers.runs import Runs
from alcsviz.gui.workers.worker import Worker

_MOST_KNOWN = 20  # runs
_ROOMY_HEIGHT = 640  # of the window. In a lower one the panel is one line, until it is asked for more
_BESIDES_MAZE = 330  # so too where a large maze would lose its arrows
_Key = tuple[str, str, bool]


class FindingsPanel(QFrame):
    """It shows only while the run has findings. It has a worker of its own, so that nothing waits for them."""

    train_asked = Signal(list)  # of recipes
    moment_asked = Signal(int)
    places_asked = Signal(tuple)  # to be lit up

    def __init__(self, runs: Runs, canvas: ExplainedMaze) -> None:
        super().__init__()
        set_style(self, "findings")
        self._runs, self._canvas, self._worker = runs, canvas, Worker(self)
        self._snapshot: Snapshot | None = None
        self._is_open: bool | None = None  # as the user has it; until then it follows the window's height
        self._dismissed: set[str] = set()  # the agents' digests
        self._known: dict[_Key, list[Finding]] = {}  # so that the page does not jump between two runs
        self._timeline: Timeline | None = None  # if it has a better agent
        self.findings: list[Finding] = []
        self.position = 0

        self.title, self.text = embolden(ShortLabel(lines=2)), ShortLabel(lines=6)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.more = button("", self._fold, name="link")
        self.next = button("", self._step, hint="Show the next finding.")
        self.cells = button("Show cells", self._show_cells)
        self.attempt = button("", self._try_advice)
        self.dismiss = tight(button("✕", self._dismiss, hint="Hide the findings of this run."))
        self.dismiss.setAccessibleName("Dismiss")
        head = row(self.title, self.more, self.next, self.cells, self.attempt, self.dismiss)
        head.setStretch(0, 1)
        layout = column(head, self.text, spacing=2)
        layout.setContentsMargins(8, 3, 4, 4)
        self.setLayout(layout)
        self.hide()
        runs.changed.connect(self._enable)

    def set_snapshot(self, snapshot: Snapshot | None, timeline: Timeline | None = None) -> None:
        """A timeline may come later. It adds a finding only if it has a better agent."""
        timeline, is_same = timeline if timeline and timeline.was_better else None, snapshot is self._snapshot
        if is_same and timeline is self._timeline:
            return
        self._snapshot, self._timeline = snapshot, timeline
        if not is_same:
            self._worker.cancel()
        if not snapshot or snapshot.digest in self._dismissed or is_clearly_good(snapshot):
            self._take([])
            return
        key = snapshot.digest, snapshot.run.past, timeline is not None
        self._take(self._known.get(key, self.findings * is_same))
        if key not in self._known:
            self._worker.run(findings_of, snapshot, timeline).finished.connect(lambda found: self._learn(key, found))

    def _learn(self, key: _Key, findings: list[Finding]) -> None:
        self._known = dict([*self._known.items(), (key, findings)][-_MOST_KNOWN:])
        if key[-1] == (self._timeline is not None) and key[0] not in self._dismissed:
            self._take(findings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    @property
    def _shows_text(self) -> bool:
        needed = max(_ROOMY_HEIGHT, self._canvas.room_for(SMALLEST_MARKED).height() + _BESIDES_MAZE)
        return self.window().height() >= needed if self._is_open is None else self._is_open

    def fit(self) -> None:
        """To the window's height."""
        self.text.setVisible(self._shows_text)
        self.more.setText("Less" if self._shows_text else "More")

    def _fold(self) -> None:
        self._is_open = not self._shows_text
        self.fit()

    def _take(self, findings: list[Finding]) -> None:
        self.findings, self.position = findings, 0
        if findings:
            self._describe()
        self.setVisible(bool(findings))

    def _describe(self) -> None:
        finding, count = self.findings[self.position], len(self.findings)
        self.title.setText(finding.title)
        self.text.setText(f"{finding.evidence} {finding.advice}")
        self.next.setText(f"{self.position + 1} of {count} ▸")
        tight(self.next).setVisible(count > 1)
        noun = self._snapshot.run.task.domain.terms.place if self._snapshot else "cell"
        self.cells.setText(f"Show {noun}s")
        self.cells.setToolTip(tip(f"Light up the {noun}s that it is about."))
        tight(self.cells).setVisible(bool(finding.cells))
        self.attempt.setText(literal(finding.remedy.label))
        self.attempt.setToolTip(tip(finding.advice))
        self._enable()
        self.fit()

    @property
    def _entry(self) -> Entry | None:
        return next((each for each in self._runs.entries if each.snapshot is self._snapshot), None)

    def _enable(self) -> None:
        """Only a run that is at rest can be finished."""
        if self.findings:
            entry, finishes = self._entry, self.findings[self.position].remedy.finishes
            self.attempt.setEnabled(not finishes or bool(entry and entry.can_resume))

    def _step(self) -> None:
        were_shown = self._canvas.highlighted == self.findings[self.position].cells
        self.position = (self.position + 1) % len(self.findings)
        self._describe()
        if were_shown:
            self._show_cells()

    def _show_cells(self) -> None:
        self.places_asked.emit(self.findings[self.position].cells)

    def _try_advice(self) -> None:
        assert self._snapshot
        if (remedy := self.findings[self.position].remedy).at is not None:
            self.moment_asked.emit(remedy.at)
        elif not remedy.finishes:
            self.train_asked.emit([recipe_for(self._snapshot, remedy)])
        elif entry := self._entry:
            self._runs.resume(entry)

    def _dismiss(self) -> None:
        assert self._snapshot
        self._dismissed.add(self._snapshot.digest)
        if self._canvas.highlighted == self.findings[self.position].cells:
            self._canvas.highlight(())
        self._take([])
