"""What each Export button of the page Explain offers: just what its pane shows."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from alcs.explain.selection import Selection
from alcsviz.gui.pages.explain.diagram import DiagramPane
from alcsviz.gui.pages.explain.replay import ReplayPanel
from alcsviz.gui.pages.explain.replay.genome import GenomeStepper
from alcsviz.gui.pages.explain.rules import RulesPane
from alcsviz.gui.state.exporting import Shown


class Offers(QObject):
    asked = Signal(Shown)

    def __init__(self, rules: RulesPane, diagram: DiagramPane, replay: ReplayPanel) -> None:
        super().__init__(rules)
        self._rules, self._diagram, self._replay = rules, diagram, replay
        self.moment = ""  # as in `Shown`
        rules.export.clicked.connect(lambda: self.asked.emit(self._in_table))
        diagram.export.clicked.connect(lambda: self.asked.emit(self._in_diagram))
        replay.export.clicked.connect(lambda: self.asked.emit(self._in_replay))
        replay.genome_opened.connect(self._serve_genome)

    @property
    def shown(self) -> Shown:
        """For the File menu. The table's narrowing to a cell is not asked for, so alone it does not count there."""
        if self._diagram.isVisible():
            return self._in_diagram
        return replace(self._in_table, is_wanted=self._rules.is_filtered)

    def _shown(self, view: str, format: str, selection: Selection, seed: int = 0) -> Shown:
        assert self._rules.snapshot
        picked = frozenset(self._rules.picked)
        selection = replace(selection, given=self._diagram.given)
        return Shown(self._rules.snapshot, view, format, selection, picked, seed, moment=self.moment)

    @property
    def _in_table(self) -> Shown:
        return self._shown("rules", "xml", self._rules.selection)

    @property
    def _in_diagram(self) -> Shown:
        return self._shown(self._diagram.view.currentData(), "svg", self._diagram.selection)

    @property
    def _in_replay(self) -> Shown:
        return self._shown("trial", "svg", Selection(cell=self._replay.steps[0].cell), self._replay.seed)

    def _serve_genome(self, stepper: GenomeStepper) -> None:
        """That window keeps its run when the page turns to another."""
        assert self._rules.snapshot
        shown = Shown(self._rules.snapshot, "classifiers", "csv", moment=self.moment)
        stepper.export.clicked.connect(lambda: self.asked.emit(shown))
