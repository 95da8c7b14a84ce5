"""All that is shown of one of the two agents."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from alcs.explain.diff.words import AGENTS
from alcs.explain.timeline import Timeline
from alcsviz.gui.pages.side_by_side.maze import MarkedMaze
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.positions import Positions
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import heading, row, tip
from alcsviz.gui.widgets.fitting import ShortLabel
from alcsviz.gui.workers.rewinder import Rewinder
from alcsviz.gui.workers.side_by_side import Trial


def entry_name(entry: Entry) -> str:
    return " · ".join(filter(None, (entry.short_name, entry.setup, entry.stop)))


class Side:
    """The dialog places its widgets, so that they line up with the other side's."""

    def __init__(self, number: int, rewinder: Rewinder) -> None:
        title = AGENTS[number].capitalize()
        self.entry: Entry | None = None  # it stays while it is removed, since that can be undone
        self.listed: list[Entry] = []
        self.chooser = QComboBox(placeholderText="Choose a run", minimumContentsLength=10)
        self.chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chooser.setAccessibleName(title)
        self.at: int | None = None  # the moment of the run's past; None for its own agent
        self.rewinder = rewinder
        self._timeline: Timeline | None = None
        self.moments = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents, maxVisibleItems=20)
        self.moments.setStyleSheet("QComboBox { combobox-popup: 0; }")  # or the list would be as tall as the screen
        self.moments.setAccessibleName(f"Moment of {AGENTS[number]}")
        self.moments.setToolTip(tip("The moment of its training. Each ◆ marks an event."))
        self.head = row(heading(title), self.chooser, self.moments)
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

    def offer_moments(self, timeline: Timeline | None) -> None:
        if timeline is not self._timeline:
            self._timeline = timeline
            self.moments.clear()
            self.moments.addItem("At the end", None)
            positions = Positions(timeline) if timeline else None
            for position in reversed(range(positions.last)) if positions else ():
                assert positions
                at, happened = positions.timeline.frames[position].at, positions.events.get(position, "")
                self.moments.addItem(positions.timeline.words(at).capitalize() + " ◆" * bool(happened), at)
                self.moments.setItemData(self.moments.count() - 1, tip(happened), Qt.ItemDataRole.ToolTipRole)
        if timeline and self.at is not None and self.moments.findData(self.at) < 0:
            self.at = None
        self.moments.setCurrentIndex(0 if self.at is None else self.moments.findData(self.at))
        self.moments.setVisible(timeline is not None)

    @property
    def agent(self) -> Snapshot | str | None:
        """Or the reason why there is none, or None while it is being rebuilt."""
        assert self.entry
        assert self.entry.snapshot
        if self.at is None:
            self.rewinder.drop()
            return self.entry.snapshot
        return self.rewinder.get(self.entry.snapshot, self.at) if self._timeline else None

    @property
    def name(self) -> str:
        assert self.entry
        if self.at is None or not self._timeline:
            return entry_name(self.entry)
        return f"{self.entry.short_name} at {self._timeline.words(self.at)} · {self.entry.setup}"

    def show_step(self, trial: Trial | None, position: int) -> None:
        """A trial that has ended stays at its end. Before the first step, the agent would hide its own arrow."""
        last = len(trial.places) - 1 if trial else 0
        if trial and position:
            has_ended = trial.ends and position >= last
            self.maze.set_trail(trial.places[: position + 1], trial.signs[min(position, last)], has_ended=has_ended)
        else:
            self.maze.set_trail(())
        self.story.setText(trial.stories[min(position, last)] if trial else "")
