"""The head of the page Explain, and the caption under its table or diagram."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from alcs.explain.replay import Step
from alcs.world.world import StateName
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.questions import Verdict
from alcsviz.gui.widgets.basic import button, column, embolden, row, tight
from alcsviz.gui.widgets.fitting import ShortLabel

_CASE = "The framed case, number"
_LINKS = "Click a rule, or a part of the diagram, to read all of it and to light up the {}s where it applies."


class Title(ShortLabel):
    def __init__(self) -> None:
        super().__init__(cut=Qt.TextElideMode.ElideMiddle)
        embolden(self)

    def name(self, entry: Entry | None, width: int) -> None:
        """Rather than lose the maze's name, the system's is shortened."""
        self.setMaximumWidth(room := width // 3)  # of the page: the verdict needs the rest
        self.setText(entry.name if entry else "")
        if entry and self.sizeHint().width() > room:
            self.setText(entry.short_name)


class Head(QWidget):
    """The run's name, its score and the button Edit. A moment of the past has a banner instead."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.verdict = Title(), ShortLabel(lines=3)
        self.verdict.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.edit = tight(button("Edit", lambda: None, hint="Change the agent by hand, and see what that does."))
        self.edit.setCheckable(True)
        self.noise = NoiseLine()
        first = row(self.title, self.verdict, self.edit, spacing=12)
        first.setStretch(1, 1)
        self.setLayout(column(first, self.noise, spacing=2))

    def give(self, verdict: Verdict) -> None:
        self.verdict.setText("⚠ " * verdict.fails + verdict.text)
        self.noise.tell(verdict.noise, verdict.heeding)

    def tell(self, text: str) -> None:
        """In place of a verdict."""
        self.verdict.setText(text)
        self.noise.tell()

    def hold_height(self, is_held: bool) -> None:
        """Or the maze would shift between two clicks."""
        for each, lines in (self.verdict, 3), (self.noise.words, 2):
            each.setMinimumHeight(each.fontMetrics().lineSpacing() * lines * is_held)


class NoiseLine(QWidget):
    """Under the head: whether the agent ignores the coins, and what the page leaves out. Hidden without either."""

    picked = Signal(tuple)  # the states in which a coin changes its decision

    def __init__(self) -> None:
        super().__init__()
        self._heeding: tuple[StateName, ...] = ()
        self.words = ShortLabel(lines=2)
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        hint = "Light up where a coin changes its decision."
        self.where = button("Show where", lambda: self.picked.emit(self._heeding), name="link", hint=hint)
        self.setLayout(layout := row(self.words, self.where, spacing=12))
        layout.setStretch(0, 1)
        self.hide()

    def tell(self, words: str = "", heeding: tuple[StateName, ...] = ()) -> None:
        self._heeding = heeding
        self.words.setText(words)
        self.where.setVisible(bool(heeding))
        self.setVisible(bool(words))


class Caption(ShortLabel):
    """With nothing to say, it gives a hint."""

    def __init__(self) -> None:
        super().__init__(lines=3)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.noun, self.is_hint = "cell", False  # what it calls a state of the task
        self.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 2)

    def say(self, text: str) -> None:
        self.is_hint = not text
        self.setText(text or _LINKS.format(self.noun))
        self.setForegroundRole(QPalette.ColorRole.WindowText if text else QPalette.ColorRole.PlaceholderText)

    def name_case(self, number: str, step: Step | None) -> None:
        """A state machine numbers its cases in the order in which they are tried, and Replay speaks of rules."""
        if step and number != str(step.rules[0].number):
            self.say(f"{_CASE} {number}, stands for {step.knowledge.rule_name(step.rules[0])}.")
        elif self.text().startswith(_CASE):
            self.say("")
