"""All that is shown of one of the two agents."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from alcs.explain.diff.words import AGENTS
from alcsviz.gui.pages.side_by_side.maze import MarkedMaze
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.widgets.basic import heading, row, tip
from alcsviz.gui.widgets.fitting import ShortLabel
from alcsviz.gui.workers.side_by_side import Trial


def entry_name(entry: Entry) -> str:
    return f"{entry.short_name} · {entry.setup}"


class Side:
    """The dialog places its widgets, so that they line up with the other side's."""

    def __init__(self, number: int) -> None:
        title = AGENTS[number].capitalize()
        self.entry: Entry | None = None  # it stays while it is removed, since that can be undone
        self.listed: list[Entry] = []
        self.chooser = QComboBox(placeholderText="Choose a run", minimumContentsLength=10)
        self.chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chooser.setAccessibleName(title)
        self.head = row(heading(title), self.chooser)
        self.head.setStretch(1, 1)
        self.score, self.story = ShortLabel(2), ShortLabel(3)
        for each in self.score, self.story:
            each.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.maze = MarkedMaze()
        self.maze.setAccessibleName(f"Maze of {AGENTS[number]}")
        self.reason = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.reason.setAccessibleName(f"Reason of {AGENTS[number]}")
        self.reason.setMinimumHeight(3 * self.reason.fontMetrics().height())

    def offer(self, entries: list[Entry]) -> None:
        """A list that has not changed is left alone, since it may be open."""
        names, chooser = list(map(entry_name, entries)), self.chooser
        if (entries, names) != (self.listed, list(map(chooser.itemText, range(chooser.count())))):
            self.listed = entries
            chooser.clear()
            chooser.addItems(names)
        if chooser.currentIndex() != (index := entries.index(self.entry) if self.entry in entries else -1):
            chooser.setCurrentIndex(index)
        chooser.setToolTip(tip(chooser.currentText()))

    def show_step(self, trial: Trial | None, position: int) -> None:
        """A trial that has ended stays at its end. Before the first step, the agent would hide its own arrow."""
        last = len(trial.places) - 1 if trial else 0
        self.maze.set_trail(trial.places[: position + 1] if trial and position else ())
        self.story.setText(trial.stories[min(position, last)] if trial else "")
