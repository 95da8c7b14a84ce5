"""The page that explains one run. What is picked in the maze, the table or the diagram lights up in the others."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTabWidget

from alcs.maze.grid import Cell, Place, Pose
from alcs.maze.senses import HEADING, Direction, Tile
from alcs.wording import counted
from alcsviz.formats.workspace_index import View
from alcsviz.gui.pages.explain.arrangement import Arrangement
from alcsviz.gui.pages.explain.diagram import DiagramPane
from alcsviz.gui.pages.explain.elsewhere import Elsewhere, Shown
from alcsviz.gui.pages.explain.labels import Caption, Title
from alcsviz.gui.pages.explain.maze import ExplainedMaze
from alcsviz.gui.pages.explain.offers import Offers
from alcsviz.gui.pages.explain.replay import ReplayPanel
from alcsviz.gui.pages.explain.rules import RulesPane
from alcsviz.gui.pages.explain.selected_rule import SelectedRule
from alcsviz.gui.pages.explain.told_states import ToldStates
from alcsviz.gui.pages.explain.way import WayFinder
from alcsviz.gui.state.edits import Outcome
from alcsviz.gui.state.opening import Opening
from alcsviz.gui.state.questions import Answer, Verdict, ask_why, judge, telling_view
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import STRETCH, button, column, label, panel, placeholder, row, tight
from alcsviz.gui.widgets.fitting import ShortLabel, scrolling
from alcsviz.gui.widgets.picture import Part
from alcsviz.gui.workers.edits import Edits
from alcsviz.gui.workers.runs import Runs
from alcsviz.gui.workers.worker import Job, Worker
from alcsviz.text import breakable

_HINT = "Click a path cell to hear why the agent moves as it does there."
_WORKING = "Working out what the agent does…"
_PIT = "Cell ({}) is a pit. A step into it ends the trial without food, so the agent never decides anything there."


class ExplainPage(QStackedWidget):
    """It follows the current run, but only while it is on show."""

    def __init__(self, runs: Runs) -> None:
        super().__init__()
        self._runs = runs
        self.snapshot: Snapshot | None = None  # the one on show; `elsewhere.own` is the run's
        self.cell: Place | None = None
        self._opening: Opening | None = None
        self._is_cell_chosen = False  # by the user
        self._worker = Worker(self)
        self._question: Job | None = None
        self.edits = Edits(runs)
        self._edited: Outcome | None = None  # until the page has followed it
        self._awaited: View | None = None  # its cell and tag wait for a run to be on show

        self.verdict, self.why, self.caption = ShortLabel(lines=3), label(wrap=True), Caption()
        for each in self.verdict, self.why:
            each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.canvas = ExplainedMaze()
        self._way = WayFinder(self._worker, self.canvas)
        self.elsewhere = Elsewhere(self, self._worker, self.canvas)
        self.replay = ReplayPanel(self.canvas)
        self.rules, self.diagram = RulesPane(), DiagramPane()
        self.offers = Offers(self.rules, self.diagram, self.replay)
        self.told_states = ToldStates()
        self.told_states.picked.connect(self.canvas.highlight)
        reading = scrolling(panel(column(self.why, self.told_states, STRETCH, margin=6)))
        self.story, self.evidence = QTabWidget(documentMode=True), QTabWidget(documentMode=True)
        self.story.addTab(reading, "Why this move?")
        self.story.addTab(self.replay, "Replay")
        self.evidence.addTab(self.rules, "Rules")
        self.evidence.addTab(self.diagram, "Diagram")

        self.right = QSplitter(Qt.Orientation.Vertical, handleWidth=8, childrenCollapsible=False)
        self.right.addWidget(panel(column(self.evidence, self.caption)))
        self.selected = SelectedRule(self.right, self._worker, self.edits)
        self.whole, self.editor = self.selected.whole, self.selected.editor
        self.edit = tight(button("Edit", lambda: None, hint="Change the agent by hand, and see what that does."))
        self.edit.setCheckable(True)
        self.arrangement = Arrangement(
            self.canvas, self.elsewhere.bar, self.story, self.replay, self.evidence, self.right
        )
        self._nothing = placeholder("")
        self.addWidget(self._nothing)
        self.title = Title()
        head = row(self.title, self.verdict, self.edit, spacing=12)
        page = column(head, self.arrangement, margin=8)
        for layout in head, page:
            layout.setStretch(1, 1)
        self.addWidget(panel(page))

        runs.current_changed.connect(self._follow)
        runs.changed.connect(self._follow)
        self.arrangement.folded.connect(self._place_caption)
        self.elsewhere.cell_picked.connect(self.pick_cell)
        self.elsewhere.changed.connect(self._show)
        tallest = self.verdict.fontMetrics().lineSpacing() * 3  # held, or the maze would shift between two clicks
        self.elsewhere.bar.walls.toggled.connect(lambda is_on: self.verdict.setMinimumHeight(tallest * is_on))
        self.elsewhere.awaited.connect(lambda: self.verdict.setText(_WORKING))
        self.arrangement.facing.chosen.connect(self._face)
        self.rules.rule_picked.connect(self._pick_rule)
        self.rules.query.textEdited.connect(self._search)
        self.diagram.part_picked.connect(self._pick_part)
        self.diagram.replaced.connect(self._name_case)
        self.whole.close_button.clicked.connect(self._close_rule)
        self.selected.opened.connect(lambda: QTimer.singleShot(0, self, self.rules.scroll_to_current))
        self.edit.toggled.connect(self._set_editing)
        self.editor.rule_picked.connect(self._pick_rule)
        self.edits.made.connect(self._await_edit)
        self.story.currentChanged.connect(self._follow_story)
        self.replay.rules_decided.connect(self._show_step)
        self.replay.playback.moved.connect(self._light_step)

    @property
    def view(self) -> View:
        diagram = self.diagram
        return View(
            story=self.story.currentIndex(),
            evidence=self.evidence.currentIndex(),
            diagram=diagram.view.currentData(),
            minimal=diagram.minimal.isChecked(),
            reliable=diagram.reliable.isChecked(),
            this_cell=diagram.here.isChecked(),
            top=diagram.top.value(),
            filter=self.rules.query.text(),
            kind=self._awaited.kind if self._awaited else self.rules.tag.currentText(),
            cell=self._awaited.cell if self._awaited else str(self.cell if self._is_cell_chosen and self.cell else ""),
        )

    def set_view(self, view: View) -> None:
        diagram = self.diagram
        self.story.setCurrentIndex(view.story)
        self.evidence.setCurrentIndex(view.evidence)
        diagram.show_view(view.diagram)
        diagram.minimal.setChecked(view.minimal)
        diagram.reliable.setChecked(view.reliable)
        diagram.here.setChecked(view.this_cell)
        diagram.top.setValue(view.top)
        self.rules.query.setText(view.filter)
        self._awaited = view
        self.elsewhere.go_back()

    def preload(self) -> None:
        self._worker.preload(judge.__module__, "scipy.sparse.csgraph")
        self.diagram.preload()

    def open_on_diagram(self, snapshot: Snapshot) -> None:
        """For an example: the diagram that says most about it."""
        self.diagram.show_view(telling_view(snapshot))
        self.evidence.setCurrentWidget(self.diagram)
        self.arrangement.bring_up(self.evidence)

    def open_on_editor(self) -> None:
        """For a new agent."""
        self.edit.setChecked(True)
        self.evidence.setCurrentWidget(self.rules)

    def _set_editing(self, is_editing: bool) -> None:
        if is_editing:
            self.edits.preload()
            self.arrangement.bring_up(self.evidence)
            self._search()
        self.selected.set_editing(is_editing)
        if is_editing and (numbers := [*filter(None, [self.selected.number]), *self.rules.picked]):
            self._pick_rule(numbers[0])
        self._place_caption()

    def _await_edit(self, outcome: Outcome) -> None:
        self._edited = outcome

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_run()

    def _name_run(self) -> None:
        self.title.name(self._runs.current, self.width() // 3)  # the verdict needs the rest

    def _follow(self) -> None:
        if not self.isVisible():
            return
        entry = self._runs.current
        waiting = "This run is explained as soon as it pauses or ends."
        self._nothing.setText(waiting if entry and entry.active else "Train or open a run, and it is explained here.")
        self._name_run()
        snapshot, edited = entry.snapshot if entry else None, self._edited
        if snapshot is not self.elsewhere.own:
            self._edited = edited = edited if edited and edited.snapshot is snapshot else None
            if edited and edited.rule:
                self.editor.number = self.selected.number = edited.rule
            self.editor.set_snapshot(snapshot)
            self.editor.tell("In its own maze: " * self.elsewhere.is_away + edited.words if edited else "")
        self.elsewhere.follow(snapshot)

    def _show(self, shown: Shown) -> None:
        """The picked cell stays if the maze does, so that runs can be compared in it."""
        snapshot, is_redrawn = shown.snapshot, shown.is_redrawn
        is_same_maze = snapshot and self.snapshot and snapshot.run.maze.layout == self.snapshot.run.maze.layout
        if not (is_same_maze or (self._is_cell_chosen and shown.holds(self.cell))):
            self.cell = None
        tag = None
        if snapshot and self._awaited:
            self.cell = next((cell for cell in snapshot.run.world.states if str(cell) == self._awaited.cell), None)
            tag, self._awaited, self._is_cell_chosen = self._awaited.kind, None, True
        self._is_cell_chosen &= self.cell is not None
        self.snapshot, self._opening, self.canvas.arrivals = snapshot, None, {}
        self._worker.cancel()
        edited = self._edited
        if not (snapshot and (is_redrawn or (edited and edited.rule))):
            self._close_rule()
        self.editor.task = snapshot.run.task if snapshot and self.elsewhere.is_away else None
        self.setCurrentIndex(shown.maze is not None)
        self.canvas.set_run(snapshot.with_deciding_rules if snapshot else None, is_redrawn=is_redrawn)
        if shown.maze and not snapshot:
            self.canvas.set_maze(shown.maze)
        for part in self.story, self.evidence, self.replay.playback:
            part.setEnabled(snapshot is not None)
        self.arrangement.offer_facing(snapshot is not None and snapshot.run.maze.moves == HEADING)
        if not (is_same_maze or is_redrawn):
            self.arrangement.suit_maze()
        self.replay.set_run(None)
        self.canvas.highlight(())
        self.canvas.show_way(None)
        self._mark_cell()
        self.rules.set_snapshot(snapshot, tag)
        self.diagram.set_snapshot(snapshot, is_edit=bool(snapshot and (edited or is_redrawn)))
        if not (snapshot and (edited or is_redrawn)):
            self.verdict.setText(f"⚠ {shown.problem}" if shown.problem else _WORKING)
            self.why.setText(_HINT)
            self.told_states.show_states()
        self._caption("")
        if snapshot:
            job = self._worker.run(judge, snapshot, self.cell)
            job.finished.connect(self._give_verdict)
            job.failed.connect(self.verdict.setText)

    def _give_verdict(self, verdict: Verdict) -> None:
        self.verdict.setText("⚠ " * verdict.fails + verdict.text)
        self._opening, self.canvas.arrivals = verdict.opening, verdict.opening.arrivals
        self._is_cell_chosen &= self.cell is not None
        self._ask_about(place := self._place_to_show)
        if place and not (self._edited or self.elsewhere.shown.is_redrawn):
            self.canvas.centre_on(place.cell)

    @property
    def _place_to_show(self) -> Place | None:
        """Until the user picks a cell, Replay begins where a trial does."""
        if self._is_cell_chosen or not self._opening:
            return self.cell
        return self._opening.start if self.story.currentWidget() is self.replay else self._opening.cell

    def _follow_story(self) -> None:
        self.arrangement.facing.set_replaying(self.story.currentWidget() is self.replay)
        if self._place_to_show == self.cell:
            self._place_agent()
        else:
            self._ask_about(self._place_to_show)

    def pick_cell(self, cell: Cell) -> None:
        """By the user. An agent with a heading faces the way that is pointed at, and a second click turns it."""
        assert self.snapshot
        run = self.snapshot.run
        if not run.maze[cell] & Tile.PATHS:
            self._choose(None)
            if run.maze[cell] is Tile.PIT:
                self._tell_of_pit(cell)
            return
        pointed = self.canvas.pointed if cell == self.canvas.hovered else cell
        place = run.world.states[run.task.state_number(pointed)]
        if isinstance(place, Pose) and place == self.cell and self._is_cell_chosen:
            self._face(place.direction.turned(Direction.E).name)
        else:
            self._choose(place)

    def _face(self, facing: str) -> None:
        assert self.cell
        self._choose(Pose(*self.cell.cell, facing))

    def _choose(self, place: Place | None) -> None:
        """Only a cell that the user picks lights up the diagram."""
        self._is_cell_chosen, self._edited = True, None
        if (question := self._ask_about(place)) and not self.replay.steps:
            question.finished.connect(self._light_answer)

    def _tell_of_pit(self, cell: Cell) -> None:
        words = _PIT.format(cell)
        self.canvas.set_current(cell)
        self._place_agent()
        self.why.setText(f"{words}\n\n{_HINT}")
        self.replay.story.setText(f"{words}\n\n{self.replay.story.text()}")
        if not self.story.isVisible():
            self._caption(words)

    def _search(self) -> None:
        """A cell that the user never picked must not hide what they search for, or edit."""
        if (self.rules.query.text().strip() or self.edit.isChecked()) and not self._is_cell_chosen:
            self.rules.narrow(None, "")

    def _light_answer(self, answer: Answer) -> None:
        """If the sentences are behind the diagram, the caption gives the gist."""
        assert self.snapshot
        self.diagram.light_rules(answer.deciding)
        if self.diagram.isVisible() and not self.why.isVisible():
            knowledge = self.snapshot.run.knowledge
            for place in self.snapshot.rule_index.rows_of(answer.deciding[:1]).tolist():
                rule = knowledge.rules[place]
                self._caption(f"{knowledge.rule_name(rule).capitalize()} decides here. {knowledge.rule_words(rule)}")

    def _mark_cell(self) -> None:
        self.canvas.set_current(self.cell)
        self.arrangement.facing.show_place(self.cell)
        self.diagram.set_cell(self.cell)
        self.editor.cell = self.cell if self._is_cell_chosen else None

    def _ask_about(self, cell: Place | None) -> Job | None:
        if self._question:
            self._question.cancel()
        self.cell = cell
        self._mark_cell()
        self._forget_rules()
        if self.cell is None:
            if not self.replay.steps:
                self.canvas.set_trail(())
                self._way.show(None, None)
            self.why.setText(_HINT)
            self.told_states.show_states()
            self.rules.narrow(None, "")
            self._close_rule()
            return None
        self._place_agent()
        self._question = self._worker.run(ask_why, self.snapshot, cell)
        self._question.finished.connect(self._answer)
        self._question.failed.connect(self.why.setText)
        return self._question

    def _place_agent(self) -> None:
        """Only for the replay: elsewhere the agent would hide the arrow that is being explained.

        But one with a heading is always shown, since all that is said depends on the way that it faces.
        """
        self.replay.set_run(None)
        if self.snapshot and self.story.currentWidget() is self.replay:
            self.replay.set_run(self.snapshot.run, self.snapshot.states)
            if self.cell:
                self.replay.start_at(self.cell)
        elif isinstance(self.cell, Pose):
            self.canvas.set_trail([self.cell])
        self._way.show(self.snapshot, self.cell)

    def _answer(self, answer: Answer) -> None:
        self.why.setText(breakable("\n\n".join(answer.sentences)))
        self.told_states.show_states(self.snapshot.states if self.snapshot else None, answer.memories)
        self.rules.narrow(answer.ranking, f"match {answer.situation}", answer.deciding)
        self._search()
        self.rules.pick(answer.deciding)
        number, edited = self.selected.number, self._edited
        if self.selected.is_editing and not edited:
            number = answer.deciding[0] if answer.deciding and (self._is_cell_chosen or not number) else number
        elif not edited and number and number not in answer.fitting and answer.deciding:
            number = answer.deciding[0]  # a rule that is being read stays while it fits, so that cells can be compared
        if number:
            is_listed = number in answer.ranking or (
                edited and self.snapshot and self.snapshot.rule_index.holds(number)
            )
            self.rules.pick([number] if is_listed else answer.deciding)
            self._pick_rule(number)
        if edited:
            self.canvas.highlight((() if self.elsewhere.is_away else edited.cells) or self.canvas.highlighted)
            self.diagram.light_rules(())  # or all else would be faint
            self._edited = None

    def _forget_rules(self) -> None:
        self.canvas.highlight(())
        self.rules.pick(())
        self.diagram.light_rules(())
        self._caption("")

    def _pick_rule(self, number: int) -> None:
        assert self.snapshot
        rule_index, run = self.snapshot.rule_index, self.snapshot.run
        self._read_rule(number)
        if not rule_index.holds(number):
            self._forget_rules()
            return
        rows = rule_index.rows_of([number])
        rule, cells = run.knowledge.rules[int(rows[0])], rule_index.cells_of(rows, run.world)
        self.canvas.highlight(cells)
        self.diagram.light_rules([number])
        name, words = run.knowledge.rule_name(rule).capitalize(), run.knowledge.rule_words(rule)
        self._caption(f"{name} matches in {counted(len(cells), run.world.domain.STATE)}. {words}")
        self.caption.hide()  # the pane says the same, and the table needs the room

    def _read_rule(self, number: int) -> None:
        assert self.snapshot
        beside_diagram = self.evidence.currentWidget() is self.diagram
        self.selected.read(self.snapshot, number, self.cell, beside_diagram=beside_diagram)

    def _close_rule(self) -> None:
        self.selected.close()
        self._place_caption()

    def _pick_part(self, parts: list[Part]) -> None:
        assert self.snapshot
        self._forget_rules()
        rule_index = self.snapshot.rule_index
        for part in parts:
            self.canvas.highlight(
                part.cells or rule_index.cells_of(rule_index.rows_of(part.rules), self.snapshot.run.world)
            )
            self.rules.pick(part.rules)
            self.diagram.light_part(part)
            self._caption(part.description)
        if numbers := [number for part in parts for number in part.rules]:
            self._read_rule(numbers[0])
            self._place_caption()
        else:
            self._close_rule()

    def _show_step(self, numbers: Sequence[int]) -> None:
        self.rules.pick(numbers)
        self._caption("")

    def _light_step(self, position: int) -> None:
        self.diagram.light_step(self.replay.steps, position)
        self._name_case()

    def _name_case(self) -> None:
        number = "" if self.arrangement.is_folded else self.diagram.case_number
        self.caption.name_case(number, self.replay.steps[self.replay.playback.position - 1] if number else None)
        if self.selected.number is None:
            self._place_caption()

    def _caption(self, text: str) -> None:
        self.caption.say(text)
        if self.selected.number is None:
            self._place_caption()

    def _place_caption(self) -> None:
        """Where room is short, it gives way to a whole rule, and gives no hint."""
        is_needed = not self.selected.is_open and not self.caption.is_hint
        self.caption.setVisible(is_needed or not (self.arrangement.is_folded or self.selected.is_editing))
