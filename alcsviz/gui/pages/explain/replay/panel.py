"""A trial of the frozen policy, played on a canvas."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from alcs.errors import InputError
from alcs.explain.replay import Step, replay
from alcs.kinds.automaton.genome import stored_genome
from alcs.knowledge.parts import Glyph
from alcs.knowledge.run import Run
from alcs.maze.grid import Place
from alcs.maze.senses import Tile
from alcs.wording import counted
from alcs.world.domain import Pattern
from alcsviz.gui.pages.explain.replay.genome import GenomeStepper
from alcsviz.gui.widgets.basic import STRETCH, button, column, heading, label, panel, row, tip
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.fitting import scrolling
from alcsviz.gui.widgets.glyph_box import GlyphBox
from alcsviz.gui.widgets.playback import PlaybackBar

_GLYPHS = {
    "Saw": "What the agent sensed before the move. The arrow is the move that it meant to make.",
    "Rule": "The condition of the rule that decided. A question mark accepts any tile.",
    "Expected": "What the rule anticipated that the agent would sense next. A sequence anticipates only its end.",
    "Found": "What the agent senses after the move.",
}
_AHEAD = "Ahead is at the top of these pictures."


class ReplayPanel(QWidget):
    """At position n the agent has made n moves, and the panel tells of the last."""

    rules_decided = Signal(object)  # the numbers of the rules behind the step shown
    genome_opened = Signal(GenomeStepper)

    def __init__(self, canvas: MazeCanvas, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._canvas = canvas
        self._run: Run | None = None
        self.seed = 0
        self.steps: tuple[Step, ...] = ()
        self.playback = PlaybackBar()
        self.title, self.state, self.story = heading(), label(muted=True, wrap=True), label(wrap=True)
        self.glyphs = {name: GlyphBox(56) for name in _GLYPHS}
        self.captions = {name: label(name, muted=True) for name in _GLYPHS}
        self.again = button("Other Luck", self._try_again, name="link", hint="Draw the slips and random moves anew")
        self.genome = button("Genome…", self._open_genome, name="link", hint="Watch the genome build this automaton")
        self.export = button("Export…", lambda: None, name="link", hint="This trial as a picture or an animation")
        self._lay_out()
        self.playback.moved.connect(self._show_position)
        self.set_run(None)

    def _lay_out(self) -> None:
        pictures = QGridLayout()
        pictures.setVerticalSpacing(1)
        for at, (name, meaning) in enumerate(_GLYPHS.items()):
            for line, widget in enumerate((self.glyphs[name], self.captions[name])):
                pictures.addWidget(widget, line, at, Qt.AlignmentFlag.AlignHCenter)
                widget.setToolTip(tip(meaning))
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.story.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        head = row(self.title, STRETCH, self.again, self.genome, self.export, spacing=10)
        told = column(head, self.state, pictures, self.story, margin=4, spacing=2)
        told.setStretch(3, 1)
        self._column = column(self.playback, scrolling(panel(told)), spacing=0)  # long stories must not move the maze
        self.setLayout(self._column)

    def take_back_playback(self) -> None:
        self._column.insertWidget(0, self.playback)

    def set_run(self, run: Run | None) -> None:
        self._run = run
        self.genome.setVisible(bool(run and stored_genome(run.knowledge)))
        for part in self.glyphs["Expected"], self.captions["Expected"]:
            part.setVisible(run is None or run.knowledge.ANTICIPATES)
        self._load(())

    def start_at(self, cell: Place) -> None:
        if self._run:
            try:
                self._load(replay(self._run, cell, self.seed))
            except InputError as error:
                self._load(())
                self.story.setText(str(error))

    def _try_again(self) -> None:
        self.seed += 1
        self.start_at(self.steps[0].cell)
        self.playback.play.trigger()

    def _open_genome(self) -> None:
        if self._run:
            stepper = GenomeStepper(self._run.knowledge.domain, stored_genome(self._run.knowledge), self)
            self.genome_opened.emit(stepper)
            stepper.show()

    def _load(self, steps: tuple[Step, ...]) -> None:
        self.steps = steps
        chancy = self._run and (self._run.slip or any(step.intended is None for step in steps))
        self.again.setVisible(bool(steps and chancy))
        self.export.setEnabled(bool(steps))
        self.playback.set_length(len(steps))

    def _show_position(self, position: int) -> None:
        steps = self.steps
        self._canvas.set_trail([steps[0].cell, *(step.next_cell for step in steps[:position])] if steps else [])
        for name, glyph in self.glyphs.items():
            glyph.show_glyph(None)
            self.captions[name].setText(name)
        self.state.setText("")
        if not steps:
            self.title.setText("Replay")
            self.story.setText(
                "Click a path cell to put the agent there." if self._run else "There is no run to replay."
            )
        elif position == 0:
            self._show_beginning(steps[0])
        else:
            self._show_step(steps[position - 1], position)
        if steps and steps[0].knowledge.domain.HAS_TURNS:
            self.state.setText(f"{self.state.text()}; ahead is at the top" if self.state.text() else _AHEAD)

    def _draw(self, name: str, pattern: Pattern | None, action: int | None = None) -> None:
        domain = self.steps[0].knowledge.domain
        arrow = "" if action is None else domain.actions[action].arrow
        self.glyphs[name].show_glyph(None if pattern is None else Glyph(domain, pattern), arrow)

    def _show_beginning(self, step: Step) -> None:
        assert self._run
        world, here = self._run.world, self._run.task.state_number(step.cell)
        is_start = here in world.starts or not (self._run.maze.has(Tile.START) or world.distance[here] > 0)
        facing = world.domain.facing_words(step.cell)
        self.title.setText(
            f"{'Start at' if is_start else 'From'} {step.cell.cell}" + f", facing {facing}" * bool(facing)
        )
        self._draw("Saw", step.perception)
        put = "No trial begins like this, so the agent is put here. " * (not is_start)
        self.story.setText(f"{put}Play or step to follow the agent. {_ending(self.steps)}")

    def _show_step(self, step: Step, position: int) -> None:
        knowledge = step.knowledge
        self.title.setText(f"Step {position} of {len(self.steps)}" + ": into a pit" * step.fell)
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
        rule = [
            f"{knowledge.rule_name(rule).capitalize()} reads: “{knowledge.rule_words(rule)}”" for rule in step.rules[:1]
        ]
        self.story.setText("\n\n".join([story, *rule]))
        self.rules_decided.emit(tuple(rule.number for rule in step.rules))


def _state(step: Step) -> str:
    """The place in a sequence, the memory, and any slip."""
    parts, knowledge = [], step.knowledge
    if len(step.sequence) > 1:
        parts.append(f"move {step.place + 1} of {knowledge.domain.arrows(step.sequence)}")
    if before := knowledge.memory_text(step.memory):
        parts.append(f"memory {before} → {knowledge.memory_text(step.next_memory)}")
    if step.slipped:
        parts.append(f"slipped {knowledge.domain.actions[step.move].arrow}")
    return ", ".join(parts)


def _ending(steps: tuple[Step, ...]) -> str:
    length = counted(len(steps), "step")
    if steps[-1].fed:
        return f"This trial reaches the food in {length}."
    if steps[-1].fell:
        return f"This trial ends in the pit at ({steps[-1].next_cell.cell}) after {length}."
    return f"This trial {'stops short of the food' if steps[-1].stopped else 'has not found the food'} after {length}."
