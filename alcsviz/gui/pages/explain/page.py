"""The page that explains one run: which run and which cell are on show, and the questions about them."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTabWidget

from alcs.errors import InputError
from alcs.knowledge.deciding import Memory
from alcs.maze.grid import Pose, Spot
from alcs.maze.senses import Direction
from alcs.world.world import StateName
from alcsviz.formats.workspace_index import View
from alcsviz.gui.pages.explain.arrangement import Arrangement
from alcsviz.gui.pages.explain.diagram import DiagramPane
from alcsviz.gui.pages.explain.elsewhere import Elsewhere, Shown
from alcsviz.gui.pages.explain.findings import FindingsPanel
from alcsviz.gui.pages.explain.labels import Caption, Head
from alcsviz.gui.pages.explain.links import Links
from alcsviz.gui.pages.explain.maze import ExplainedMaze
from alcsviz.gui.pages.explain.offers import Offers
from alcsviz.gui.pages.explain.replay import ReplayPanel
from alcsviz.gui.pages.explain.rules import RulesPane
from alcsviz.gui.pages.explain.selected_rule import SelectedRule
from alcsviz.gui.pages.explain.timeline.history_finder import HistoryFinder
from alcsviz.gui.pages.explain.timeline.moments import Moments
from alcsviz.gui.pages.explain.way import WayFinder
from alcsviz.gui.pages.explain.why import WhyPane, no_decision_words
from alcsviz.gui.state.edits import Outcome
from alcsviz.gui.state.opening import Opening
from alcsviz.gui.state.questions import Answer, Verdict, ask_why, judge, telling_view
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import column, panel, placeholder
from alcsviz.gui.widgets.fitting import scrolling
from alcsviz.gui.workers.edits import Edits
from alcsviz.gui.workers.past import FrameMap
from alcsviz.gui.workers.runs import Runs
from alcsviz.gui.workers.worker import Job, Worker

_PAST = "A moment of the past cannot be changed. Press Keep as Run, and name its states there."
_WORKING = "Working out what the agent does…"


class ExplainPage(QStackedWidget):
    """It follows the current run, but only while it is on show."""

    def __init__(self, runs: Runs) -> None:
        super().__init__()
        self._runs = runs
        self.snapshot: Snapshot | None = None  # the one on show; `moments.own` is the run's
        self.cell: StateName = None
        self._opening: Opening | None = None
        self._is_cell_chosen = False  # by the user
        self._worker = Worker(self)
        self._question: Job | None = None
        self.edits = Edits(runs)
        self._edited: Outcome | None = None  # until the page has followed it
        self._awaited: View | None = None  # its cell and tag wait for a run to be on show

        self._head, self._why, self.caption, self.canvas = Head(), WhyPane(), Caption(), ExplainedMaze()
        self.title, self.verdict, self.edit = self._head.title, self._head.verdict, self._head.edit
        self.noise, self.why, self.told_states = self._head.noise, self._why.words, self._why.states
        self.findings = FindingsPanel(runs, self.canvas)
        self._way = WayFinder(self._worker, self.canvas)
        self.elsewhere = Elsewhere(self, self._worker, self.canvas)
        self.layers, self.replay = self.elsewhere.bar.layers, ReplayPanel(self.canvas, self._worker)
        self.rules, self.diagram = RulesPane(), DiagramPane()
        self.offers = Offers(self.rules, self.diagram, self.replay)
        self.told_states.picked.connect(self.canvas.highlight)
        self.story, self.evidence = QTabWidget(documentMode=True), QTabWidget(documentMode=True)
        self.story.addTab(scrolling(self._why), "Why this move?")
        self.story.addTab(self.replay, "Replay")
        self.evidence.addTab(self.rules, "Rules")
        self.evidence.addTab(self.diagram, "Diagram")

        self.right = QSplitter(Qt.Orientation.Vertical, handleWidth=8, childrenCollapsible=False)
        self.right.addWidget(panel(column(self.evidence, self.caption)))
        self.selected = SelectedRule(self.right, self._worker, self.edits)
        self.whole, self.editor = self.selected.whole, self.selected.editor
        right = panel(column(self.right))
        self.arrangement = Arrangement(self.canvas, self.elsewhere.bar, self.story, self.replay, self.evidence, right)
        self.moments = Moments(self, runs, (self.story, right))
        HistoryFinder(self.whole, self.moments, runs.timelines, self._worker)
        parts = self.canvas, self.rules, self.diagram, self.replay, self.selected, self.caption
        self._links = Links(self.arrangement, *parts)
        self._nothing = placeholder("")
        self.addWidget(self._nothing)
        top = column(self.moments.banner, self._head, self.findings)
        self._column = column(top, self.arrangement)
        self._column.setStretch(1, 1)
        self.addWidget(panel(self._column))
        self._place_timeline()

        for signal in runs.current_changed, runs.changed, self.moments.arrived:
            signal.connect(self._follow)
        self.moments.previewed.connect(self._preview)
        self.moments.timeline_changed.connect(self._follow_findings)
        self.findings.moment_asked.connect(self.moments.go_to)
        self.elsewhere.cell_picked.connect(self.pick_cell)
        self.elsewhere.changed.connect(self._show)
        self.elsewhere.bar.walls.toggled.connect(self._head.hold_height)
        self.elsewhere.bar.values.toggled.connect(self.canvas.show_values)
        self.elsewhere.awaited.connect(lambda: self._head.tell(_WORKING))
        self.layers.chosen.connect(self._choose_layer)
        for signal in self.findings.places_asked, self.noise.picked:
            signal.connect(self._light_up)
        self.arrangement.facing.chosen.connect(lambda way: self._choose(self.cell and self.cell._replace(facing=way)))
        self.rules.query.textEdited.connect(self._search)
        self.edit.toggled.connect(self._set_editing)
        for toggle in self.edit, self.elsewhere.bar.walls:
            toggle.toggled.connect(self._follow_findings)
        self.told_states.name_asked.connect(self._name_state)
        self.editor.said.connect(runs.said)
        self.edits.made.connect(self._await_edit)
        self.story.currentChanged.connect(self._follow_story)

    @property
    def view(self) -> View:
        return replace(
            self.diagram.stored,
            story=self.story.currentIndex(),
            evidence=self.evidence.currentIndex(),
            filter=self.rules.query.text(),
            kind=self._awaited.kind if self._awaited else self.rules.tag.currentText(),
            cell=self._awaited.cell if self._awaited else str(self.cell if self._is_cell_chosen and self.cell else ""),
        )

    def set_view(self, view: View) -> None:
        self.story.setCurrentIndex(view.story)
        self.evidence.setCurrentIndex(view.evidence)
        self.diagram.restore(view)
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
            self._links.pick_rule(numbers[0])
        self._links.place_caption()

    def _name_state(self, memory: Memory) -> None:
        if self.moments.words:
            self._runs.said.emit(_PAST)
            return
        self.edit.setChecked(True)
        self.arrangement.bring_up(self.evidence)
        self.editor.show_state(memory)

    def _await_edit(self, outcome: Outcome) -> None:
        self._edited = outcome

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.title.name(self._runs.current, self.width())
        self.findings.fit()
        self._place_timeline()

    def _place_timeline(self) -> None:
        self.arrangement.place_timeline(self.moments.bar, self._column, self.height())

    def _follow(self) -> None:
        if not self.isVisible():
            return
        entry = self._runs.current
        waiting = "This run is explained as soon as it pauses or ends."
        self._nothing.setText(waiting if entry and entry.active else "Train or open a run, and it is explained here.")
        self.title.name(self._runs.current, self.width())
        self.moments.follow()
        if self.moments.is_between:
            return
        snapshot, edited, self.offers.moment = self.moments.agent, self._edited, self.moments.words
        if snapshot is not self.elsewhere.own:
            self._edited = edited = edited if edited and edited.snapshot is snapshot else None
            if edited and edited.rule:
                self.editor.number = self.selected.number = edited.rule
            self.editor.set_snapshot(snapshot)
            self.editor.tell("In its own maze: " * self.elsewhere.is_away + edited.words if edited else "")
        self.elsewhere.follow(snapshot)
        self._follow_findings()  # a moment that is kept stays on show, but is no longer the past

    def _preview(self, frame: FrameMap) -> None:
        """Only the maze follows the slider. The parts that need a whole agent are covered until it comes."""
        is_first = not self.elsewhere.held
        self.elsewhere.hold(frame.base)
        if is_first:
            self._worker.cancel()
            self.edit.setChecked(False)
            self.replay.set_run(None)
            self.arrangement.facing.show_place(None)
            self._follow_findings()
        self.canvas.show_frame(frame)
        self.canvas.set_layer(self.layers.layer)

    def _show(self, shown: Shown) -> None:
        """The picked cell stays if the maze does, so that runs can be compared in it."""
        snapshot, is_redrawn = shown.snapshot, shown.is_redrawn
        task = snapshot.run.task if snapshot else None
        is_same_maze = task and self.snapshot and task.base.layout == self.snapshot.run.task.base.layout
        if not (is_same_maze or (self._is_cell_chosen and shown.holds(self.cell))):
            self.cell = None
        tag = None
        if snapshot and self._awaited:
            self.cell = next((cell for cell in snapshot.run.world.states if str(cell) == self._awaited.cell), None)
            tag, self._awaited, self._is_cell_chosen = self._awaited.kind, None, True
        self._is_cell_chosen &= self.cell is not None
        self.snapshot, self._opening, self.canvas.arrivals = snapshot, None, {}
        self._worker.cancel()
        if snapshot:
            job = self._worker.run(judge, snapshot, self.cell)
            job.finished.connect(self._give_verdict)
            job.failed.connect(self._head.tell)
        edited = self._edited
        if not (snapshot and (is_redrawn or (edited and edited.rule))):
            self._links.close_rule()
        self.editor.task = task if self.elsewhere.is_away else None
        self.setCurrentIndex(shown.maze is not None)
        self.canvas.set_run(snapshot.with_deciding_rules if snapshot else None, is_redrawn=is_redrawn, whole=snapshot)
        if shown.maze and not snapshot:
            self.canvas.set_maze(shown.maze)
        for part in self.story, self.evidence, self.replay.playback:
            part.setEnabled(snapshot is not None)
        self.caption.noun = task.domain.terms.place if task else "cell"
        self.arrangement.offer_controls(task)
        if not (is_same_maze or is_redrawn):
            if not shown.was_held:  # or the slider would lose the focus
                self._place_timeline()
            self.arrangement.suit_maze()
        self.replay.set_run(None)
        self.canvas.highlight(())
        self.canvas.show_way(None)
        self._mark_cell(with_diagram=False)
        self._follow_findings()
        self.diagram.set_snapshot(snapshot, self.cell, self.layers.given, is_edit=bool(edited or is_redrawn))
        self.rules.set_snapshot(snapshot, tag)  # after the jobs have begun
        if not (snapshot and (edited or is_redrawn)):
            self._head.tell(f"⚠ {shown.problem}" if shown.problem else _WORKING)
            self._why.invite(self.snapshot)
        self._links.say("")

    def _follow_findings(self) -> None:
        """They are about the run in its own maze, and would make the page jump between two clicks of an edit."""
        is_past, is_away = self.moments.agent is not self.moments.own, self.elsewhere.is_away
        is_busy = self.edit.isChecked() or self.elsewhere.bar.walls.isChecked()
        self.findings.set_snapshot(None if is_busy or is_away or is_past else self.snapshot, self.moments.timeline)
        self._head.setVisible(is_away or not is_past)
        self.moments.banner.text.setVisible(not is_away)  # its score is that in the run's own maze
        self.edit.setEnabled(not is_past)

    def _give_verdict(self, verdict: Verdict) -> None:
        self._head.give(verdict)
        self._opening, self.canvas.arrivals = verdict.opening, verdict.opening.arrivals
        self._is_cell_chosen &= self.cell is not None
        self._ask_about(place := self._place_to_show)
        if place and not (self._edited or self.elsewhere.shown.is_redrawn or self.elsewhere.shown.was_held):
            self.canvas.bring_into_view(place, is_centred=True)

    @property
    def _place_to_show(self) -> StateName:
        """Until the user picks a cell, Replay begins where a trial does."""
        if self._is_cell_chosen or not self._opening:
            return self.cell
        return self._opening.start if self.story.currentWidget() is self.replay else self._opening.cell

    def _follow_story(self) -> None:
        self.arrangement.facing.set_replaying(self.story.currentWidget() is self.replay)
        if self.moments.is_between:
            return
        if self._place_to_show == self.cell:
            self._place_agent()
        else:
            self._ask_about(self._place_to_show)

    def pick_cell(self, cell: StateName) -> None:
        """By the user. An agent with a heading faces the way that is pointed at, and a second click turns it."""
        assert self.snapshot
        run = self.snapshot.run
        pointed = self.canvas.pointed if cell == self.canvas.hovered else cell
        try:
            place = run.world.states[run.task.state_number((*cell, layer) if (layer := self.layers.layer) else pointed)]
        except InputError as error:
            self._choose(None)
            if words := no_decision_words(run.task, cell, str(error)):
                self._tell_of_end(cell, words)
            return
        if isinstance(place, Pose) and place == self.cell and self._is_cell_chosen:
            place = place._replace(facing=place.direction.turned(Direction.E).name)
        self._choose(place)

    def _choose_layer(self, layer: str) -> None:
        self.canvas.set_layer(layer)
        self.cell, self._is_cell_chosen = self.cell and self.cell._replace(layer=layer), True
        if not self.moments.is_between:
            self._choose(self.cell)

    def _light_up(self, places: tuple[StateName, ...]) -> None:
        """If none lies in the layer that is shown, the page turns to the first."""
        self.canvas.highlight(places)
        if self.canvas.overlays.is_lit_elsewhere:
            self._choose(places[0])
        self.canvas.show_places(places)

    def _choose(self, place: StateName) -> None:
        """Only a cell that the user picks lights up the diagram."""
        self._is_cell_chosen, self._edited = True, None
        if (question := self._ask_about(place)) and self.story.currentWidget() is not self.replay:
            question.finished.connect(lambda answer: self._links.light_answer(answer, is_told=self.why.isVisible()))

    def _tell_of_end(self, cell: StateName, words: str) -> None:
        self.canvas.set_current(cell)
        self._place_agent()
        self._why.invite(self.snapshot, words)
        self.replay.story.setText(f"{words}\n\n{self.replay.story.text()}")
        if not self.story.isVisible():
            self._links.say(words)

    def _search(self) -> None:
        """A cell that the user never picked must not hide what they look for. No cell hides edges that are edited."""
        is_editing = self.edit.isChecked()
        is_needed = (self.rules.query.text().strip() or is_editing) and not self._is_cell_chosen
        if is_needed or (is_editing and self.editor.is_ordered):
            self.rules.narrow(None, "")

    def _mark_cell(self, *, with_diagram: bool = True) -> None:
        if isinstance(self.cell, Spot):
            self.layers.show_layer(self.cell.layer)
        self.canvas.set_layer(self.layers.layer)
        self.canvas.set_current(self.cell)
        self.arrangement.facing.show_place(self.cell)
        if with_diagram:
            self.diagram.set_cell(self.cell, self.layers.given)
        self._links.cell = self.cell
        self.editor.set_cell(self.cell if self._is_cell_chosen else None)

    def _ask_about(self, cell: StateName) -> Job | None:
        if self._question:
            self._question.cancel()
        self.cell = cell
        self._mark_cell()
        self._links.forget_rules()
        if self.cell is None:
            if not self.replay.steps:
                self.canvas.set_trail(())
                self._way.show(None, None)
            self._why.invite(self.snapshot)
            self.rules.narrow(None, "")
            self._links.close_rule()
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
            self.replay.set_snapshot(self.snapshot)
            if self.cell:
                self.replay.start_at(self.cell)
        elif isinstance(self.cell, Pose):
            self.canvas.set_trail([self.cell])
        self._way.show(self.snapshot, self.cell)

    def _answer(self, answer: Answer) -> None:
        self._why.show_answer(self.snapshot, answer)
        self.rules.narrow(answer.ranking, f"match {answer.situation}", answer.deciding)
        self._search()
        edited = self._edited
        self._links.follow_answer(answer, is_asked=self._is_cell_chosen, is_edited=edited is not None)
        if edited:
            self.canvas.highlight((() if self.elsewhere.is_away else edited.cells) or self.canvas.highlighted)
            self.diagram.light_rules(())  # or all else would be faint
            self._edited = None
