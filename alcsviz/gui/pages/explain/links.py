"""A rule that is picked in the table, in the diagram or by a trial lights up in the others, and in the maze."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer

from alcs.maze.grid import Place
from alcs.wording import counted
from alcsviz.gui.pages.explain.arrangement import Arrangement
from alcsviz.gui.pages.explain.diagram import DiagramPane
from alcsviz.gui.pages.explain.labels import Caption
from alcsviz.gui.pages.explain.maze import ExplainedMaze
from alcsviz.gui.pages.explain.replay import ReplayPanel
from alcsviz.gui.pages.explain.rules import RulesPane
from alcsviz.gui.pages.explain.selected_rule import SelectedRule
from alcsviz.gui.state.questions import Answer
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.picture import Part


class Links(QObject):
    def __init__(
        self,
        arrangement: Arrangement,
        canvas: ExplainedMaze,
        rules: RulesPane,
        diagram: DiagramPane,
        replay: ReplayPanel,
        selected: SelectedRule,
        caption: Caption,
    ) -> None:
        super().__init__(arrangement)
        self._arrangement, self._canvas, self._rules, self._diagram = arrangement, canvas, rules, diagram
        self._replay, self._selected, self._caption = replay, selected, caption
        self.cell: Place | None = None  # in which a rule is read

        arrangement.folded.connect(self.place_caption)
        for signal in rules.rule_picked, selected.editor.rule_picked:
            signal.connect(self.pick_rule)
        for picking in rules.rule_picked, canvas.cell_picked:
            picking.connect(lambda: selected.editor.tabs.setCurrentIndex(0))
        diagram.part_picked.connect(self._pick_part)
        diagram.replaced.connect(self._name_case)
        selected.whole.close_button.clicked.connect(self.close_rule)
        selected.opened.connect(lambda: QTimer.singleShot(0, self, rules.scroll_to_current))
        selected.editor.states.picked.connect(canvas.highlight)
        replay.rules_decided.connect(self._show_step)
        replay.playback.moved.connect(self._light_step)

    @property
    def _snapshot(self) -> Snapshot:
        assert self._rules.snapshot
        return self._rules.snapshot

    def follow_answer(self, answer: Answer, *, is_asked: bool, is_edited: bool) -> None:
        """A rule that is being read stays while it fits, so that cells can be compared.

        The editor turns to the rule that decides in a cell that the user asked about, but never after an edit.
        """
        number, is_editing = self._selected.number, self._selected.is_editing
        self._rules.pick(answer.deciding)
        gives_way = (is_asked or not number) if is_editing else number and number not in answer.fitting
        if gives_way and answer.deciding and not is_edited:
            number = answer.deciding[0]
        if number:
            if number in answer.ranking or (is_editing and self._snapshot.rule_index.holds(number)):
                self._rules.pick([number])
            self.pick_rule(number)

    def light_answer(self, answer: Answer, *, is_told: bool) -> None:
        """If the sentences are behind the diagram, the caption gives the gist."""
        self._diagram.light_rules(answer.deciding)
        if self._diagram.isVisible() and not is_told:
            knowledge = self._snapshot.run.knowledge
            for place in self._snapshot.rule_index.rows_of(answer.deciding[:1]).tolist():
                rule = knowledge.rules[place]
                self.say(f"{knowledge.rule_name(rule).capitalize()} decides here. {knowledge.rule_words(rule)}")

    def forget_rules(self) -> None:
        self._canvas.highlight(())
        self._rules.pick(())
        self._diagram.light_rules(())
        self.say("")

    def pick_rule(self, number: int) -> None:
        rule_index, run = self._snapshot.rule_index, self._snapshot.run
        self._read_rule(number)
        if not rule_index.holds(number):  # it is switched off
            self.forget_rules()
            return
        rows = rule_index.rows_of([number])
        rule, cells = run.knowledge.rules[int(rows[0])], rule_index.cells_of(rows, run.world)
        self._canvas.highlight(cells)
        self._diagram.light_rules([number])
        name, words = run.knowledge.rule_name(rule).capitalize(), run.knowledge.rule_words(rule)
        self.say(f"{name} matches in {counted(len(cells), run.world.domain.terms.state)}. {words}")
        self._caption.hide()  # the pane says the same, and the table needs the room

    def close_rule(self) -> None:
        self._selected.close()
        self.place_caption()

    def say(self, text: str) -> None:
        self._caption.say(text)
        if self._selected.number is None:
            self.place_caption()

    def place_caption(self) -> None:
        """Where room is short, it gives way to a whole rule, and gives no hint."""
        is_needed = not self._selected.is_open and not self._caption.is_hint
        self._caption.setVisible(is_needed or not (self._arrangement.is_folded or self._selected.is_editing))

    def _read_rule(self, number: int) -> None:
        self._selected.read(self._snapshot, number, self.cell, beside_diagram=self._diagram.isVisible())

    def _pick_part(self, parts: list[Part]) -> None:
        self.forget_rules()
        rule_index, world = self._snapshot.rule_index, self._snapshot.run.world
        for part in parts:
            self._canvas.highlight(part.cells or rule_index.cells_of(rule_index.rows_of(part.rules), world))
            self._rules.pick(part.rules)
            self._diagram.light_part(part)
            self.say(part.description)
        states = [state for part in parts if (state := self._diagram.state_of(part))]
        if states and self._selected.is_editing:
            self._selected.editor.show_state(states[0].memory)
        elif numbers := [number for part in parts for number in part.rules]:
            self._read_rule(self._diagram.clicked_rule or numbers[0])
            self.place_caption()
        else:
            self.close_rule()

    def _show_step(self, numbers: Sequence[int]) -> None:
        self._rules.pick(numbers)
        self.say("")

    def _light_step(self, position: int) -> None:
        self._diagram.light_step(self._replay.steps, position)
        self._name_case()

    def _name_case(self) -> None:
        number, replay = "" if self._arrangement.is_folded else self._diagram.case_number, self._replay
        self._caption.name_case(number, replay.steps[replay.playback.position - 1] if number else None)
        if self._selected.number is None:
            self.place_caption()
