"""The pane under the table or the diagram. It shows all of the selected rule or, while editing, its controls."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QSplitter

from alcs.explain.whole_rule import WholeRule
from alcs.maze.grid import Place
from alcsviz.gui.pages.explain.editor.pane import EditorPane
from alcsviz.gui.pages.explain.whole_rule import WholeRulePane
from alcsviz.gui.state.questions import ask_rule
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.edits import Edits
from alcsviz.gui.workers.worker import Job, Worker

_EDITOR_LINES = 21  # of text, for its usual height


class SelectedRule(QObject):
    opened = Signal()  # a pane has taken room from the table

    def __init__(self, splitter: QSplitter, worker: Worker, edits: Edits) -> None:
        super().__init__(splitter)
        self._splitter, self._worker = splitter, worker
        self.number: int | None = None
        self._job: Job | None = None
        self.whole, self.editor = WholeRulePane(), EditorPane(edits)
        splitter.addWidget(self.whole)
        splitter.addWidget(self.editor)
        for place, stretch in enumerate((1, 1, 0)):
            splitter.setStretchFactor(place, stretch)

    @property
    def is_editing(self) -> bool:
        return not self.editor.isHidden()

    @property
    def is_open(self) -> bool:
        return self.number is not None or self.is_editing

    def set_editing(self, is_editing: bool) -> None:
        self.whole.hide()
        self.editor.setVisible(is_editing)
        if not is_editing:
            self.close()
            return
        self.editor.show_rule(self.number)
        QTimer.singleShot(0, self, self._share_room)  # once the page has its size

    def _share_room(self) -> None:
        room = self._splitter.height()
        height = min(_EDITOR_LINES * self.editor.fontMetrics().lineSpacing(), room * 2 // 3)
        self._splitter.setSizes([room - height, 0, height])
        self.opened.emit()

    def read(self, snapshot: Snapshot, number: int, cell: Place | None, *, beside_diagram: bool) -> None:
        self._cancel()
        self.number = number
        self.editor.show_rule(number)
        if not snapshot.rule_index.holds(number):  # it is switched off
            return
        if self.whole.isHidden() and not self.is_editing:
            self.whole.tell("Reading the rule…")
            self.whole.show()
            self._splitter.setSizes([420, 220, 0] if beside_diagram else [240, 360, 0])
            self.opened.emit()
        self._job = self._worker.run(ask_rule, snapshot, number, cell)
        self._job.finished.connect(self._show)
        self._job.failed.connect(self.editor.worth.setText if self.is_editing else self.whole.tell)

    def close(self) -> None:
        self._cancel()
        self.number = None
        self.whole.hide()
        self.editor.show_rule(None)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _show(self, rule: WholeRule) -> None:
        self.editor.worth.setText(f"{rule.sentence}\n{rule.use} {rule.worth}".strip())
        if not self.is_editing:
            self.whole.show_rule(rule)
