"""The controls above the maze: which maze the agent is in, whether a click moves a wall, and whether values show."""

from collections.abc import Hashable, Mapping, Sequence
from typing import cast

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from alcs.maze.grid import Maze
from alcs.task.task import Task
from alcsviz.formats.library import maze_names
from alcsviz.gui.widgets.basic import STRETCH, button, column, panel, row, tight, tip
from alcsviz.gui.widgets.fitting import ShortLabel
from alcsviz.gui.widgets.layer_choice import LayerChoice
from alcsviz.gui.widgets.theme import look_of

_LEAST_LETTERS, _MOST_LETTERS = 14, 26  # of the chooser's width
_LONGEST_TITLE = 50
_SHADES = "Shade each cell by the reward that the agent expects from there, and by what it really gets."
_FIGURES = "List the reward that the agent expects from each state, and what it really gets."


class MazeChooser(QComboBox):
    """A choice is None for the run's own maze, a name for a built-in one, and any other key for one that is open."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__(maxVisibleItems=20)
        self._choices: dict[int, Hashable] = {}
        self._listed: object = None
        self.setAccessibleName("Maze")
        self.setToolTip(
            tip("The maze that the agent is in. Choose another to see what it does there, with no training.")
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMaximumWidth(_MOST_LETTERS * self.fontMetrics().averageCharWidth())
        self.setStyleSheet("QComboBox { combobox-popup: 0; }")  # or the list would be as tall as the screen
        self.activated.connect(lambda place: self.chosen.emit(self._choices[place]))

    def list_mazes(self, own: str, opened: Mapping[Hashable, str], current: Hashable) -> None:
        if self._listed != (listed := (own, list(opened.items()))):
            self._listed, self._choices = listed, {}
            self.clear()
            self._add("Its own maze", {None: own})
            self._add("Open on the page Maze", opened)
            self._add("Library", {name: name for name in maze_names()})
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 30)
        self.setCurrentIndex(next(place for place, each in self._choices.items() if each == current))

    def _add(self, heading: str, titles: Mapping[Hashable, str]) -> None:
        self.addItem(heading)
        item = cast(QStandardItemModel, self.model()).item(self.count() - 1)
        (font := item.font()).setBold(True)
        item.setFont(font)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        for choice, title in titles.items():
            self._choices[self.count()] = choice
            self.addItem(title[:_LONGEST_TITLE])

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel is for the maze just below


class Notice(QWidget):
    """A tinted line that says that the maze is not the run's own, or what a click does."""

    def __init__(self) -> None:
        super().__init__()
        self.words = ShortLabel()
        self.undo = button("Undo", lambda: None, name="link", hint="Take back the last change to this maze.")
        self.back = button("Back", lambda: None, name="link", hint="Go back to the run's own maze.")
        layout = row(self.words, self.undo, self.back, spacing=8)
        layout.setStretch(0, 1)
        layout.setContentsMargins(6, 0, 6, 0)
        self.setLayout(layout)
        self.setFixedHeight(self.fontMetrics().height() + 8)
        for link in self.undo, self.back:
            link.setFixedWidth(self.fontMetrics().horizontalAdvance(link.text()) + 2)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), look_of(self).picked)


class MazeBar(QWidget):
    """The chooser and the switches share a line with the pane's other buttons where all fit, or else go above them."""

    def __init__(self) -> None:
        super().__init__()
        self.chooser, self.notice = MazeChooser(), Notice()
        hint = "A click turns a path into a wall or back, and a right click asks why. The run keeps its own maze."
        self.walls = tight(button("Move walls", lambda: None, name="choice", hint=hint))
        self.walls.setCheckable(True)
        self.values = tight(button("Values", lambda: None, name="choice", hint=_SHADES))
        self.values.setCheckable(True)
        self.layers = LayerChoice()
        own = row(self.chooser, self.walls, self.values, spacing=4)
        own.addStretch(0)
        own.setStretch(0, 1)
        self._own, self._others = panel(own), list[QWidget]()
        self._line = row(self.layers, self._own, spacing=4)
        self._line.setStretch(1, 1)
        self._column = column(self._line, self.notice, spacing=3)
        self._column.setSizeConstraint(self._column.SizeConstraint.SetNoConstraint)
        self.setLayout(self._column)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._stacked: QWidget | None = None  # what has gone above the line

    def set_task(self, task: Task | None) -> None:
        """Tables have no walls to move, and their agents sense nothing of a maze."""
        for each in self.chooser, self.walls:
            each.setVisible(task is None or isinstance(task.base, Maze))
        self.values.setToolTip(tip(_FIGURES if task and not task.grid else _SHADES))
        self.layers.set_task(task)

    def add(self, left: QWidget, right: Sequence[QWidget]) -> None:
        self._others = [left, *right]
        self._line.addLayout(row(left, STRETCH, *right, spacing=4))

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._layers_width, self._others_width), super().minimumSizeHint().height())

    @property
    def _others_width(self) -> int:
        shown = [each for each in self._others if not each.isHidden()]
        return sum(min(each.sizeHint().width(), each.maximumWidth()) + 4 for each in shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    @property
    def _layers_width(self) -> int:
        return self.layers.sizeHint().width() * (not self.layers.isHidden())

    def arrange(self) -> None:
        lead: QWidget = self.layers if self.chooser.isHidden() else self._own
        for_mazes = _LEAST_LETTERS * self.fontMetrics().averageCharWidth() + self.walls.width()
        needed = (for_mazes if lead is self._own else self._layers_width) + self.values.width() + 8 + self._others_width
        if (stacked := lead if self.width() < needed else None) is self._stacked:
            return
        if old := self._stacked:
            self._column.removeWidget(old)
            self._line.insertWidget(at := int(old is self._own), old, at)
        if stacked:
            self._line.removeWidget(stacked)
            self._column.insertWidget(0, stacked)
        self._stacked = stacked
