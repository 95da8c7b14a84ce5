"""Which maze the page Explain shows the agent in. The run itself always keeps its own."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from alcs.knowledge.move_stage import MoveStage
from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import Tile
from alcs.task.task import Base
from alcs.wording import counted
from alcs.world.world import StateName
from alcsviz.formats.library import builtin_like, full_title
from alcsviz.gui.pages.explain.maze import ExplainedMaze
from alcsviz.gui.pages.explain.maze_bar import MazeBar
from alcsviz.gui.state.elsewhere import put_in
from alcsviz.gui.state.maze_names import title_of
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.worker import Job, Worker

_NOT_TRAINED, _NOT_OWN = "Not trained in this maze", "Not the run's own maze"
_MOVING = "Click to add or remove a wall"


class OpenMaze(NamedTuple):
    maze: Maze
    can_undo: bool


class Shown(NamedTuple):
    snapshot: Snapshot | None  # None without a run, or if its agent cannot be put in the maze
    maze: Base | None = None
    problem: str = ""  # why it cannot
    is_redrawn: bool = False  # it is the run and the maze that were on show, but for some cells
    was_held: bool = False  # its maze was on show already, with a frame

    def holds(self, place: StateName) -> bool:
        """Whether a place that was picked before can stay so."""
        return bool(self.is_redrawn and isinstance(self.maze, Maze) and place and self.maze[place] & Tile.PATHS)


class Elsewhere(QObject):
    """It is given the run's own snapshot and the mazes that are open, each under a key, and says what to show."""

    changed = Signal(object)  # a `Shown`
    awaited = Signal()  # what is on show is of another run or maze, and will soon be replaced
    cell_picked = Signal(object)
    opening_asked = Signal(object)  # a maze is to be opened, and then chosen
    wall_asked = Signal(object, object)  # a key and a cell
    undo_asked = Signal(object)  # a key

    def __init__(self, page: QWidget, worker: Worker, canvas: ExplainedMaze) -> None:
        super().__init__(page)
        self._page, self._worker, self._canvas = page, worker, canvas
        self.own: Snapshot | None = None
        self.shown = Shown(None)
        self._home: Base | None = None  # that of the last run
        self._opened: Mapping[Hashable, OpenMaze] = {}
        self._choice: Hashable = None  # as in `MazeChooser`
        self._source: Snapshot | None = None  # that of `shown`
        self._drawn_on: Hashable = None  # the choice whose maze was last seen on show
        self._job: Job | None = None
        self.held: Base | None = None  # that of a frame, while the page waits for its agent
        self.bar = bar = MazeBar()
        bar.chooser.chosen.connect(self.choose)
        bar.walls.toggled.connect(self._describe)
        bar.notice.back.clicked.connect(self.go_back)
        bar.notice.undo.clicked.connect(lambda: self.undo_asked.emit(self._choice))
        canvas.cell_picked.connect(self._click)
        canvas.viewport().installEventFilter(self)

    @property
    def is_away(self) -> bool:
        return self.shown.snapshot is not self._source and not self.held

    def follow(self, own: Snapshot | None) -> None:
        """The choice stays for another run of the same maze, so that the two can be compared there."""
        if own and own is not self.own:
            if self._home and self._home.layout != own.run.task.base.layout:
                self._choice = None
                self.bar.walls.setChecked(False)
            self._home = own.run.task.base
        self.own = own
        if self.held:
            self._source = None
            self._show(own, own, own.run.task.base if own else None)
        self._refresh()

    def hold(self, maze: Base) -> None:
        """Nothing is shown until the next `follow`. A frame knows only the maze that it was taken in."""
        if maze is not self.held:
            self.held, self._choice = maze, None
            self.bar.walls.setChecked(False)
            self._describe()

    def set_open_mazes(self, opened: Mapping[Hashable, OpenMaze]) -> None:
        if self._choice in self._opened and self._choice not in opened:
            self._choice = None
        self._opened = opened
        self._refresh()

    def choose(self, choice: Hashable) -> None:
        self._choice = choice
        self._refresh()

    def go_back(self) -> None:
        self.bar.walls.setChecked(False)
        self.choose(None)

    @property
    def _wanted(self) -> Base | None:
        home = self.own.run.task.base if self.own else None
        if self._choice is None or not isinstance(home, Maze):
            return home
        if isinstance(self._choice, str):
            return builtin_like(self._choice, home)
        return self._opened[self._choice].maze

    def _refresh(self) -> None:
        """A job is left to end, since to cancel one at each click could cost its process."""
        if self.held or not self._page.isVisible():
            return
        own, maze = self.own, self._wanted
        if not (own and maze) or maze.layout == own.run.task.base.layout:
            if self.shown.snapshot is not own or self._source is not own:
                self._show(own, own, own.run.task.base if own else None)
        elif self._source is not own or self.shown.maze != maze:
            if not self._is_redrawn(own, maze):
                self.awaited.emit()
            if not self._job:
                self._job = self._worker.run(put_in, own, maze)
                self._job.finished.connect(partial(self._take, own, maze, ""))
                self._job.failed.connect(partial(self._fail, own, maze))
                self._job.ended.connect(self._end)
        if maze and self.shown.maze and maze.layout == self.shown.maze.layout:
            self._drawn_on = self._choice
        self._describe()

    def _take(self, own: Snapshot, maze: Base, problem: str, snapshot: Snapshot | None) -> None:
        if own is self.own and maze == self._wanted and not self.held:
            self._show(own, snapshot, maze, problem)

    def _fail(self, own: Snapshot, maze: Base, problem: str) -> None:
        self._take(own, maze, problem, None)

    def _end(self) -> None:
        self._job = None
        QTimer.singleShot(0, self, self._refresh)  # not at once: the window may be closing

    def _is_redrawn(self, own: Snapshot | None, maze: Base | None) -> bool:
        old = self.shown.maze
        if not (isinstance(old, Maze) and isinstance(maze, Maze) and own is self._source):
            return False
        is_alike = (old.height, old.width) == (maze.height, maze.width)
        return is_alike and old.counts == maze.counts and self._choice == self._drawn_on

    def _show(self, own: Snapshot | None, snapshot: Snapshot | None, maze: Base | None, problem: str = "") -> None:
        was_held = bool(self.held and maze and self.held.layout == maze.layout)
        self.shown = Shown(snapshot, maze, problem, self._is_redrawn(own, maze), was_held)
        self._source, self._drawn_on, self.held = own, self._choice, None
        self.changed.emit(self.shown)
        self._describe()

    def _describe(self) -> None:
        bar, is_moving, opened = self.bar, self.bar.walls.isChecked(), self._opened.get(self._choice)
        titles = {key: full_title(each.maze) for key, each in self._opened.items()}
        home = self.held or (self.own.run.task.base if self.own else None)
        bar.chooser.list_mazes(title_of(home) if home else "", titles, self._choice)
        for each in bar.chooser, bar.walls:
            each.setEnabled(not self.held)
        bar.notice.words.setText(self._away_words if self.is_away else _MOVING)
        bar.notice.undo.setEnabled(can_undo := is_moving and opened is not None and opened.can_undo)
        bar.notice.undo.setVisible(can_undo)
        bar.notice.back.setVisible(self.is_away)
        bar.notice.setVisible(self.is_away or is_moving)
        self._canvas.setCursor(Qt.CursorShape.CrossCursor if is_moving else Qt.CursorShape.ArrowCursor)

    @property
    def _away_words(self) -> str:
        if not (snapshot := self.shown.snapshot):
            return _NOT_OWN
        stage, cut_off = snapshot.run.stages[-1], len(snapshot.run.world.cut_off)
        assert isinstance(stage, MoveStage)
        return (
            (_NOT_TRAINED if stage.is_new else _NOT_OWN)
            + f"; {stage.left_out} left out" * bool(stage.left_out)
            + f"; {counted(cut_off, 'cell')} cut off from food, and not scored" * bool(cut_off)
        )

    def _click(self, cell: Cell) -> None:
        if not self.bar.walls.isChecked():
            self._pick(cell)
        elif isinstance(maze := self._wanted, Maze) and maze.holds(cell):
            if self._choice not in self._opened:
                self.opening_asked.emit(maze)
            self.wall_asked.emit(self._choice, cell)

    def _pick(self, cell: Cell) -> None:
        if self.shown.snapshot and not self.held:
            self.cell_picked.emit(cell)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The right button asks why, even while the left one moves walls."""
        is_right = isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.RightButton
        if is_right and event.type() == QEvent.Type.MouseButtonRelease and self._canvas.hovered:
            self._pick(self._canvas.hovered)
        return False
