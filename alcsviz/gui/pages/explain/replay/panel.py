"""A trial of the frozen policy, played on a canvas."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from alcs.errors import InputError
from alcs.explain.replay import Step, replay
from alcs.explain.states import States
from alcs.kinds.automaton.genome import stored_genome
from alcs.knowledge.deciding import Memory
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.parts import Glyph
from alcs.knowledge.run import Run
from alcs.knowledge.score import return_words
from alcs.maze.senses import Tile
from alcs.task.task import Task
from alcs.wording import counted
from alcs.world.domain import Pattern
from alcs.world.world import FAILURE, StateName
from alcsviz.gui.pages.explain.replay.genome import GenomeStepper
from alcsviz.gui.state.questions import bare_trial, clickable, sign_of
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import STRETCH, button, column, heading, label, panel, row, tip
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.fitting import ShortLabel, scrolling
from alcsviz.gui.widgets.glyph_box import GlyphBox
from alcsviz.gui.widgets.glyphs import fullest_perception, list_size
from alcsviz.gui.widgets.playback import PlaybackBar
from alcsviz.gui.widgets.state_map import StateMapBox
from alcsviz.gui.workers.worker import Job, Worker
from alcsviz.text import breakable

_GLYPHS = {
    "Saw": "What the agent sensed before the move. The arrow is the move that it meant to make.",
    "Rule": "The condition of the rule that decided. A question mark accepts any tile.",
    "Expected": "What the rule anticipated that the agent would sense next. A sequence anticipates only its end.",
    "Found": "What the agent senses after the move.",
}
_LISTS = {"Saw": "What the agent sensed before the move.", "Rule": "What the rule that decided asks for."}
_MAP_COLUMN = 130  # pixels, so that the pictures stay put when the state changes
_AHEAD = "Ahead is at the top of these pictures."


class ReplayPanel(QWidget):
    """At position n the agent has made n moves, and the panel tells of the last."""

    rules_decided = Signal(object)  # the numbers of the rules behind the step shown
    genome_opened = Signal(GenomeStepper)

    def __init__(self, canvas: MazeCanvas, worker: Worker | None = None) -> None:
        """The worker plays the trials that could be slow."""
        super().__init__()
        self._canvas, self._worker = canvas, worker
        self._job: Job | None = None
        self._snapshot: Snapshot | None = None
        self._run: Run | None = None
        self._states: States | None = None
        self.seed = 0
        self.steps: tuple[Step, ...] = ()
        self.playback = PlaybackBar()
        self.title, self.state, self.story = heading(), label(muted=True, wrap=True), label(wrap=True)
        self.glyphs = {name: GlyphBox(56) for name in _GLYPHS}
        self.captions = {name: label(name, muted=True) for name in _GLYPHS}
        self.map, self.map_caption = StateMapBox(104, 56), ShortLabel()
        self.again = button("Other Luck", self._try_again, name="link", hint="Draw all that is left to chance anew")
        self.genome = button("Genome…", self._open_genome, name="link", hint="Watch the genome build this automaton")
        self.export = button("Export…", lambda: None, name="link", hint="This trial as a picture or an animation")
        self._lay_out()
        self.playback.moved.connect(self._show_position)
        self.set_run(None)

    def _lay_out(self) -> None:
        pictures = QGridLayout()
        pictures.setVerticalSpacing(1)
        pictures.addWidget(self.map, 0, len(_GLYPHS), Qt.AlignmentFlag.AlignCenter)
        pictures.addWidget(self.map_caption, 1, len(_GLYPHS))
        self.map_caption.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.map_caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._pictures, self._across = pictures, 0
        self._place_glyphs()
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.story.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        head = row(self.title, STRETCH, self.again, self.genome, self.export, spacing=10)
        told = column(head, self.state, pictures, self.story, margin=4, spacing=2)
        told.setStretch(3, 1)
        self._column = column(self.playback, scrolling(panel(told)), spacing=0)  # long stories must not move the maze
        self.setLayout(self._column)

    def _place_glyphs(self) -> None:
        """Two by two, where lists make them too wide for one line."""
        shown = [box for box in self.glyphs.values() if not box.isHidden()]
        needed = sum(box.width() + 6 for box in shown) + _MAP_COLUMN * bool(self._states)
        has_lists = self._run and (self._run.task.irrelevant or not self._run.task.domain.is_spatial)
        if (across := 2 if has_lists and needed > self.width() else len(_GLYPHS)) != self._across:
            self._across = across
            for at, name in enumerate(_GLYPHS):
                for line, widget in enumerate((self.glyphs[name], self.captions[name]), at // across * 2):
                    self._pictures.removeWidget(widget)
                    self._pictures.addWidget(widget, line, at % across, Qt.AlignmentFlag.AlignHCenter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_glyphs()

    def take_back_playback(self) -> None:
        self._column.insertWidget(0, self.playback)

    @staticmethod
    def easy_width(task: Task) -> int:
        """At which the lists of what the agent senses all show."""
        return len(_GLYPHS) * (list_size([fullest_perception(task.domain)]).width() + 6) + 24

    def set_snapshot(self, snapshot: Snapshot) -> None:
        self.set_run(snapshot.run, snapshot.states)
        self._snapshot = snapshot

    def set_run(self, run: Run | None, states: States | None = None) -> None:
        """With its states, that of the moment is shown with its small map."""
        self._run, self._states = run, states if run and run.knowledge.remembers and run.task.grid else None
        self._snapshot = None
        for name, meaning in (_GLYPHS if not run or run.task.domain.is_spatial else _GLYPHS | _LISTS).items():
            self.glyphs[name].make_room([fullest_perception(run.task.domain)] if run else [])
            for widget in self.glyphs[name], self.captions[name]:
                widget.setToolTip(tip(meaning))
        self.genome.setVisible(bool(run and stored_genome(run.knowledge)))
        for part in self.glyphs["Expected"], self.captions["Expected"]:
            part.setVisible(run is None or run.knowledge.ANTICIPATES)
        self._place_glyphs()
        self._load(())

    def start_at(self, cell: StateName, *, plays: bool = False) -> None:
        """Under noisy senses, and on tables, a trial asks much more of the rules than in a plain maze."""
        if not (run := self._run):
            return
        if self._worker and self._snapshot and (run.world.has_noisy_perceptions or not run.task.domain.is_spatial):
            self._load(())
            self.story.setText("Playing a trial…")
            self._job = self._worker.run(bare_trial, self._snapshot, cell, self.seed)
            self._job.finished.connect(partial(self._take_trial, plays))
            self._job.failed.connect(self.story.setText)
            return
        try:
            self._take_trial(plays, replay(run, cell, self.seed))
        except InputError as error:
            self._load(())
            self.story.setText(str(error))

    def _take_trial(self, plays: bool, steps: tuple[Step, ...]) -> None:
        assert self._run
        self._job = None
        self._load(tuple(replace(step, knowledge=self._run.knowledge) for step in steps))
        if plays:
            self.playback.play.trigger()

    def _try_again(self) -> None:
        self.seed += 1
        self.start_at(self.steps[0].cell, plays=True)

    def _open_genome(self) -> None:
        if self._run:
            stepper = GenomeStepper(self._run.knowledge.domain, stored_genome(self._run.knowledge), self)
            self.genome_opened.emit(stepper)
            stepper.show()

    def _load(self, steps: tuple[Step, ...]) -> None:
        if self._job:
            self._job.cancel()
        self.steps, self._job, world = steps, None, self._run and self._run.world
        is_noisy = world and (world.has_noisy_perceptions or not world.is_deterministic)
        self.again.setVisible(bool(steps and (is_noisy or any(step.intended is None for step in steps))))
        self.export.setEnabled(bool(steps))
        self.playback.set_length(len(steps))

    def _show_position(self, position: int) -> None:
        steps = self.steps
        trail = [steps[0].cell, *(step.next_cell for step in steps[:position])] if steps else []
        last = steps[position - 1] if steps and position else None
        self._canvas.set_trail(trail, sign_of(last) if last else "", has_ended=bool(last and last.end))
        for name, glyph in self.glyphs.items():
            glyph.show_glyph(None)
            self.captions[name].setText(name)
        self.state.setText("")
        self._show_state(position)
        if not steps:
            self.title.setText("Replay")
            asked = f"Click {clickable(self._run.task)} to put the agent there." if self._run else ""
            self.story.setText(asked or "There is no run to replay.")
        elif position == 0:
            self._show_beginning(steps[0])
        else:
            self._show_step(steps[position - 1], position)
        if steps and steps[0].knowledge.domain.HAS_TURNS:
            self.state.setText(f"{self.state.text()}; ahead is at the top" if self.state.text() else _AHEAD)

    def _show_state(self, position: int) -> None:
        """The one that the agent is in now, in the cell where the maze shows it."""
        is_shown = bool(self._states and self.steps)
        for part in self.map, self.map_caption:
            part.setVisible(is_shown)
        self._pictures.setColumnMinimumWidth(len(_GLYPHS), _MAP_COLUMN * is_shown)
        if self._states and self.steps:
            memory = self.steps[position - 1].next_memory if position else self.steps[0].memory
            self.map.show_state(self._states, memory)
            knowledge = self._states.run.knowledge
            self.map_caption.setText(
                f"Now: {knowledge.memory_name(memory)}" if knowledge.HAS_SHORT_STATES else "State now"
            )

    def _draw(self, name: str, pattern: Pattern | None, action: int | None = None) -> None:
        domain = self.steps[0].knowledge.domain
        arrow = "" if action is None else domain.actions[action].arrow
        self.glyphs[name].show_glyph(None if pattern is None else Glyph(domain, pattern), arrow)

    def _show_beginning(self, step: Step) -> None:
        assert self._run
        world, here = self._run.world, self._run.task.state_number(step.cell)
        grid = self._run.task.grid
        is_start = here in world.starts or not (not grid or grid.has(Tile.START) or world.distance[here] > 0)
        facing = world.domain.facing_words(step.cell)
        place = step.cell.cell if grid else step.cell
        self.title.setText(f"{'Start at' if is_start else 'From'} {place}" + f", facing {facing}" * bool(facing))
        self._draw("Saw", step.perception)
        if step.knowledge.given_name(step.memory):
            self.state.setText(f"memory {_memory(step.knowledge, step.memory)}")
        put = "No trial begins like this, so the agent is put here. " * (not is_start)
        self.story.setText(f"{put}Play or step to follow the agent. {_ending(self.steps)}")

    def _show_step(self, step: Step, position: int) -> None:
        knowledge, pit = step.knowledge, step.knowledge.domain.terms.pit
        self.title.setText(
            f"Step {position} of {len(self.steps)}" + f": into a {pit}" * bool(pit and step.end == FAILURE)
        )
        self.state.setText(_state(step))
        self._draw("Saw", step.perception, step.intended)
        self._draw("Expected", step.anticipated)
        self._draw("Found", step.next_perception)
        if step.rules:
            self._draw("Rule", step.rules[0].condition, step.intended)
            self.captions["Rule"].setText(knowledge.rule_name(step.rules[0]).capitalize())
        if step.as_anticipated is not None:
            self.captions["Found"].setText("Found ✓" if step.as_anticipated else "Found ✗")
        unfinished = position == len(self.steps) and not (step.end or step.stopped)
        story = f"{step.sentence} {_ending(self.steps)}" if unfinished else step.sentence
        if knowledge.remembers and not (knowledge.HAS_SHORT_STATES or step.end or unfinished):
            story += f" It comes to the next step {knowledge.memory_words(step.next_memory)}."
        rule = [
            f"{knowledge.rule_name(rule).capitalize()} reads: “{knowledge.rule_words(rule)}”" for rule in step.rules[:1]
        ]
        self.story.setText(breakable("\n\n".join([story, *rule])))
        self.rules_decided.emit(tuple(rule.number for rule in step.rules))


def _memory(knowledge: Knowledge, memory: Memory) -> str:
    return f"“{breakable(name)}”" if (name := knowledge.given_name(memory)) else knowledge.memory_text(memory)


def _state(step: Step) -> str:
    """The place in a sequence, the memory, and any slip."""
    parts, knowledge = [], step.knowledge
    if len(step.sequence) > 1:
        parts.append(f"move {step.place + 1} of {knowledge.domain.arrows(step.sequence)}")
    if knowledge.HAS_SHORT_STATES and (before := _memory(knowledge, step.memory)):
        parts.append(f"memory {before} → {_memory(knowledge, step.next_memory)}")
    if step.slipped:
        parts.append(f"slipped {knowledge.domain.actions[step.move].arrow}")
    return ", ".join(parts)


def _ending(steps: tuple[Step, ...]) -> str:
    last, length, domain = steps[-1], counted(len(steps), "step"), steps[-1].knowledge.domain
    goal, pit = domain.terms.the_goal, domain.terms.pit
    if last.reward is not None:
        length += f", with a return of {return_words(sum(step.reward or 0 for step in steps))}"
    if last.fed:
        return f"This trial reaches {goal} in {length}."
    if last.end == FAILURE:
        how = f"in the {pit} at" if pit else "badly in"
        return f"This trial ends {how} {domain.cell_words(last.next_cell)} after {length}."
    return f"This trial {'stops short of' if last.stopped else 'has not found'} {goal} after {length}."
