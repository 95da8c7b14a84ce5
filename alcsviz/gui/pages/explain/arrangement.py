"""Where the parts of the page Explain go, which depends on the window's size and the maze's."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSplitter, QTabBar, QTabWidget, QWidget

from alcs.task.task import Task
from alcsviz.gui.pages.explain.facing import FacingButtons
from alcsviz.gui.pages.explain.maze import ExplainedMaze
from alcsviz.gui.pages.explain.maze_bar import MazeBar
from alcsviz.gui.pages.explain.replay import ReplayPanel
from alcsviz.gui.widgets.basic import column, panel
from alcsviz.gui.widgets.canvas.painting import SMALLEST_MARKED
from alcsviz.gui.widgets.zooming import zoom_buttons

_LEAST = QSize(580, 235)
_LEAST_UNFOLDED_WIDTH = 840
_LEAST_MAZE, _STORY = QSize(240, 260), QSize(345, 240)
_LEAST_EVIDENCE_WIDTH, _EASY_EVIDENCE_WIDTH = 360, 480
_LOW_PAGE, _BESIDES_MAZE = 720, 130
_MARGIN, _LOWEST_WITH_MARGIN = 8, 400
_EASY_SIDE = 40  # pixels a cell


class Arrangement(QSplitter):
    """The story is under the maze, and the evidence beside them.

    Where that leaves the maze too little room, it is folded: the maze has the whole height, and the story and the
    evidence share one row of tabs. Replay's buttons then stay under the maze, so that they serve a diagram too.
    """

    folded = Signal()  # or unfolded

    def __init__(
        self,
        canvas: ExplainedMaze,
        head: MazeBar,
        story: QTabWidget,
        replay: ReplayPanel,
        evidence: QTabWidget,
        right: QWidget,
    ) -> None:
        """`right` holds the evidence."""
        super().__init__(handleWidth=8)
        self._canvas, self._story, self._replay, self._evidence, self._right = canvas, story, replay, evidence, right
        self.is_folded = False
        self._spared = 0  # the height that a lower page would take back from the timeline
        self.shares: dict[str, float] = {}  # the maze's, where the user has dragged a divider
        self.zooms = zoom_buttons(canvas, "map")
        self._head, self.facing = head, FacingButtons()
        head.add(self.facing, self.zooms)
        self.offer_controls(None)
        self._maze_column = column(self._head, canvas, spacing=3)
        self.left = QSplitter(Qt.Orientation.Vertical, handleWidth=8)
        self.left.addWidget(panel(self._maze_column))
        self.left.addWidget(story)
        self.tabs = QTabBar(documentMode=True, expanding=False)
        self._places = [(tabs, index) for tabs in (story, evidence) for index in range(tabs.count())]
        for tabs, index in self._places:
            self.tabs.addTab(tabs.tabText(index))
        self._tabbed = column(self.tabs, right, spacing=0)
        self.tabs.hide()
        self.addWidget(self.left)
        self.addWidget(panel(self._tabbed))
        self.setStretchFactor(0, 2)
        self.setStretchFactor(1, 3)

        self.tabs.currentChanged.connect(self._follow_tabs)
        story.currentChanged.connect(lambda: self.bring_up(story))
        evidence.currentChanged.connect(lambda: self.bring_up(evidence))
        self.splitterMoved.connect(lambda at: self.shares.update({self._across: at / self.width()}))
        self.left.splitterMoved.connect(lambda at: self.shares.update(height=at / self.height()))

    def minimumSizeHint(self) -> QSize:
        """When folded, or the window could never shrink far enough to fold it."""
        return _LEAST - QSize(0, self._spared)

    @property
    def front(self) -> QTabWidget:
        """The story or the evidence, whichever is on show when folded."""
        return self._places[self.tabs.currentIndex()][0]

    def bring_up(self, tabs: QTabWidget) -> None:
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(self._places.index((tabs, tabs.currentIndex())))
        self._show_front()

    def place_timeline(self, bar: QWidget, page: QBoxLayout, height: int) -> None:
        """At the foot of a page of that height or, if the maze needs all of that, under the evidence.

        Its own height is not what counts, since that changes as a drag begins, and moving the bar would end the drag.
        """
        is_beside = height < max(_LOW_PAGE, self._canvas.room_for_letters.height() + _BESIDES_MAZE)
        if (layout := self._tabbed if is_beside else page).indexOf(bar) < 0:
            (page if is_beside else self._tabbed).removeWidget(bar)
            layout.addWidget(bar)
            bar.show()
        page.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN * (height >= _LOWEST_WITH_MARGIN))
        self._spared = 0 if is_beside else bar.height() + page.spacing()
        self.updateGeometry()
        page.activate()

    def offer_controls(self, task: Task | None) -> None:
        """Above the maze, those that apply."""
        self._replay_width = self._replay.easy_width(task) if task else 0
        self._head.set_task(task)
        for each in self.zooms:
            each.setVisible(task is None or task.grid is not None)
        self.facing.setVisible(task is not None and task.domain.HAS_TURNS)
        self._head.arrange()

    def suit_maze(self) -> None:
        """For another maze. A large one gets its room even if the user has shared that out for a small one."""
        needed = self._canvas.room_for(SMALLEST_MARKED)
        if needed.width() > _STORY.width() or needed.height() > _LEAST_MAZE.height():
            sides = {"height": (needed.height() + self._head_height) / self.height()}
            least = needed.width() / self.width()
            self.shares = {name: share for name, share in self.shares.items() if share >= sides.get(name, least)}
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    @property
    def _head_height(self) -> int:
        return self._head.sizeHint().height() + self._maze_column.spacing()

    @property
    def _across(self) -> str:
        return "folded_width" if self.is_folded else "width"

    def _follow_tabs(self, place: int) -> None:
        tabs, index = self._places[place]
        tabs.setCurrentIndex(index)
        self._show_front()

    def _show_front(self) -> None:
        shown = {self._story: self.front is self._story, self._right: self.front is self._evidence}
        for part in sorted(shown, key=shown.__getitem__):  # hiding comes first: there is no room for both
            part.setVisible(shown[part] or not self.is_folded)
        self._replay.playback.setVisible(self._story.currentWidget() is self._replay)

    def _arrange(self) -> None:
        canvas, width, height = self._canvas, self.width(), self.height()
        least_height = max(_LEAST_MAZE.height(), canvas.room_for(SMALLEST_MARKED).height() + self._head_height)
        self._fold(width < _LEAST_UNFOLDED_WIDTH or height < least_height + self.handleWidth() + _STORY.height())
        if not self.is_folded:
            down = max(canvas.room_for_letters.height() + self._head_height, height // 2)
            self._share(self.left, "height", height, min(down, height - self.handleWidth() - _STORY.height()))
        self._share(self, self._across, width, self._usual_width())

    def _usual_width(self) -> int:
        canvas, easy = self._canvas, self.width() - _EASY_EVIDENCE_WIDTH
        if not self.is_folded:
            return min(
                max(canvas.room_for_letters.width(), _STORY.width(), self._replay_width, self.width() // 3), easy
            )
        filling = canvas.room_for(min(_EASY_SIDE, canvas.side_in(self.height() - self._head_height))).width()
        legible = min(canvas.room_for(SMALLEST_MARKED).width(), self.width() - _LEAST_EVIDENCE_WIDTH)
        return max(min(filling, easy), legible, _LEAST_MAZE.width())

    def _share(self, splitter: QSplitter, name: str, room: int, usual: int) -> None:
        size = round(self.shares[name] * room) if name in self.shares else usual
        splitter.setSizes([size, max(0, room - splitter.handleWidth() - size)])

    def _fold(self, is_folded: bool) -> None:
        if is_folded == self.is_folded:
            return
        self.is_folded = is_folded
        if is_folded:
            self._tabbed.insertWidget(1, self._story)
            self._maze_column.addWidget(self._replay.playback)
        else:
            self.left.addWidget(self._story)
            self._replay.take_back_playback()
        self.tabs.setVisible(is_folded)
        for tabs in self._story, self._evidence:
            tabs.tabBar().setVisible(not is_folded)
        self._show_front()
        self.folded.emit()
