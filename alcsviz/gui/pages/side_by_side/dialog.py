"""The window in which two runs stand side by side."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QListView, QPushButton, QSplitter, QWidget

from alcs.explain.diff import words
from alcs.maze.grid import Spot
from alcs.maze.senses import Tile
from alcs.task.tables import Tables
from alcs.world.world import StateName
from alcsviz.gui.pages.side_by_side.side import Side
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.pairing import pair_for
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import STRETCH, button, column, embolden, label, panel, row
from alcsviz.gui.widgets.fitting import ShortLabel, resize_within_screen
from alcsviz.gui.widgets.layer_choice import LayerChoice
from alcsviz.gui.widgets.playback import PlaybackBar
from alcsviz.gui.widgets.theme import set_style
from alcsviz.gui.widgets.zooming import zoom_buttons
from alcsviz.gui.workers import side_by_side as jobs
from alcsviz.gui.workers.rewinder import Rewinder
from alcsviz.gui.workers.runs import Runs
from alcsviz.gui.workers.worker import Job, Worker

_USUAL_SIZE = QSize(1240, 780)
_FOLLOW_MS = 50
_STEPS, _REWARD = ("steps", "are"), ("reward", "is")
_KEY = (
    f"{words.COSTLY_SIGN} Solid frame: it costs one of them {{0}}.\n"
    f"{words.OTHER_SIGN} Dashed frame: no {{0}} {{1}} lost there.\n"
    "Thin arrow: a move made later in a trial."
)
_LIST_KEY = (
    f"{words.COSTLY_SIGN} It costs one of them {{0}}.\n"
    f"{words.OTHER_SIGN} No {{0}} {{1}} lost there.\n"
    "They differ in the tinted states."
)


class SideBySideDialog(QDialog):
    """While it is open it follows the runs, and when it closes it lets go of them."""

    export_asked = Signal(object)  # a function that writes the picture to a path

    def __init__(self, parent: QWidget, runs: Runs) -> None:
        super().__init__(parent)
        self.setWindowTitle("Side by Side")
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._runs, self._worker = runs, Worker(self)
        self._pair: jobs.Pair | None = None
        self._asking: Job | None = None
        self._wanted: tuple[StateName, bool] | None = None  # the next to ask about, and whether to play its replay
        self.overview: jobs.Overview | None = None
        self.shown: jobs.InCell | None = None
        self.place: StateName = None  # the one that the user picked
        self._picked: StateName = None  # by the user or not
        self.seed = 0
        self._soon = QTimer(self, singleShot=True, interval=_FOLLOW_MS)
        self.sides = Side(0, Rewinder(self, runs.timelines)), Side(1, Rewinder(self, runs.timelines))
        self.setting, self.summary, self.status = embolden(ShortLabel(2)), ShortLabel(9), ShortLabel(3)
        self.verdict = ShortLabel(3)
        self._lines = QStringListModel(self)
        self.list = QListView(uniformItemSizes=True)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setModel(self._lines)
        self.list.setAccessibleName("Differences")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_style(self.list, "controls")
        self.playback = PlaybackBar()
        self.starts = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.starts.setAccessibleName("Start of the replay")
        self.starts.setToolTip("Where the replay begins")
        self.again = button("Other Luck", self._try_again, name="link", hint="Draw all that is left to chance anew")
        self.swap = button("S&wap", self._swap, hint="Both are compared where agent 1 belongs")
        self.export = button("&Export…", self._export, hint="Both policies as a picture, or this replay as a GIF")
        self.layers, self.key = LayerChoice(is_stacked=True), label(_KEY.format(*_STEPS), muted=True, wrap=True)
        self._lay_out()
        self._connect()
        resize_within_screen(self, _USUAL_SIZE)

    def _lay_out(self) -> None:
        above, below = QGridLayout(), QGridLayout()
        for at, side in enumerate(self.sides):
            above.addLayout(side.head, 0, at)
            above.addWidget(side.score, 1, at)
            above.addWidget(side.maze, 2, at)
            below.addWidget(side.reason, 1, at)
            below.addWidget(side.story, 3, at)
        below.addWidget(self.verdict, 0, 0, 1, 2)
        below.addLayout(row(self.playback, self.starts, self.again), 2, 0, 1, 2)
        for grid, tallest in (above, 2), (below, 1):
            grid.setContentsMargins(0, 0, 0, 0)
            grid.setVerticalSpacing(4)
            grid.setHorizontalSpacing(12)
            grid.setRowStretch(tallest, 1)
            grid.setColumnStretch(0, 1)
            grid.setColumnStretch(1, 1)
        below.setRowMinimumHeight(3, 3 * self.fontMetrics().lineSpacing())  # so that nothing moves in a replay
        both = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=6)
        for at, (grid, share) in enumerate(((above, 3), (below, 2))):
            both.addWidget(panel(grid))
            both.setStretchFactor(at, share)
        both.setSizes([460, 300])
        self._zooming = panel(row(*zoom_buttons(self.sides[0].maze, "map"), STRETCH, spacing=4))
        parts = self.summary, self.list, self.key, self.layers, self._zooming, self.status
        aside = panel(column(*parts, row(self.swap, self.export)))
        aside.setFixedWidth(self.fontMetrics().horizontalAdvance("≈ (10,10)  agent 1 loses 10 steps further on") + 8)
        whole = column(self.setting, row(aside, both, spacing=10), margin=8)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)  # Enter picks a cell
        self.status.hide()

    def _connect(self) -> None:
        for signal in self._runs.added, self._runs.removed, self._runs.changed, self._runs.timelines.changed:
            signal.connect(self._follow_soon)
        self._soon.timeout.connect(self._follow)
        for side, other in self.sides, self.sides[::-1]:
            side.maze.other = other.maze
            side.chooser.activated.connect(partial(self._choose, side))
            side.moments.activated.connect(partial(self._choose_moment, side))
            side.rewinder.changed.connect(self._follow)
            side.maze.cell_picked.connect(partial(self._pick_pointed, side))
        self.list.selectionModel().currentChanged.connect(self._pick_listed)
        self.layers.chosen.connect(self._choose_layer)
        self.starts.activated.connect(self._load_replay)
        self.playback.moved.connect(self._show_position)

    def present(self, picked: Sequence[Entry]) -> None:
        chosen: list[Entry | None] = [*pair_for(picked, self._runs.entries), None, None]
        for side, entry in zip(self.sides, chosen, strict=False):
            side.entry, side.at = entry, None
        self._open()

    def present_moment(self, entry: Entry, at: int) -> None:
        """Beside the run's own agent."""
        for side, moment in zip(self.sides, (at, None), strict=True):
            side.entry, side.at = entry, moment
        self._open()

    def _open(self) -> None:
        self.place = None
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        self.list.setFocus()
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # closed, and not just minimised
            for side in self.sides:
                side.entry = None
                side.offer([])
                side.offer_moments(None)
                side.rewinder.drop()
            self._drop("")
            self._worker.close()

    def _choose(self, side: Side, index: int) -> None:
        if side.entry is not side.listed[index]:
            side.entry, side.at = side.listed[index], None
        self._follow()

    def _choose_moment(self, side: Side, index: int) -> None:
        side.at = side.moments.itemData(index)
        self._follow()

    def _swap(self) -> None:
        first, second = self.sides
        first.entry, second.entry = second.entry, first.entry
        first.at, second.at = second.at, first.at
        self._follow()

    def _follow_soon(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        ready = [entry for entry in self._runs.entries if entry.snapshot]
        for side in self.sides:
            side.offer(ready)
            self._offer_moments(side, side.entry if side.entry in ready else None)
        entries = [side.entry for side in self.sides if side.entry and side.entry in ready]
        if len(entries) < 2:
            is_gone = any(side.entry and side.entry not in ready for side in self.sides)
            advice = "Choose a run for each side." if ready[1:] else "It takes two runs. Train or open another."
            self._drop("A run was removed. " * is_gone + advice)
            return
        agents = [side.agent for side in self.sides]
        if len(snapshots := tuple(each for each in agents if isinstance(each, Snapshot))) < 2:
            self._drop(next((each for each in agents if isinstance(each, str)), "Training again up to that moment…"))
            return
        pair = jobs.Pair(snapshots, tuple(side.name for side in self.sides))
        if self._pair and (pair.snapshots, pair.names) == (self._pair.snapshots, self._pair.names):
            return
        self._drop("Comparing…")
        self._pair = pair
        job = self._worker.run(jobs.overview, pair)
        job.finished.connect(self._show_overview)
        job.failed.connect(self.summary.setText)

    def _offer_moments(self, side: Side, entry: Entry | None) -> None:
        """A run that trains on, or has lost its timeline, is shown as it is."""
        timeline = (
            self._runs.timelines.get(entry.snapshot) if entry and entry.snapshot and not entry.is_under_way else ""
        )
        if isinstance(timeline, str):
            side.at = timeline = None
        side.offer_moments(timeline)

    def _drop(self, why: str) -> None:
        """Nothing stays on show that is of other runs than the chosen ones."""
        self._pair = self._wanted = None
        self._worker.cancel()
        self.status.hide()
        self._show_overview(None)
        self.summary.setText(why)

    def _show_overview(self, overview: jobs.Overview | None) -> None:
        self.overview = None  # so that filling the list picks nothing
        self._lines.setStringList(overview.lines if overview else [])
        self.overview = overview
        for at, side in enumerate(self.sides):
            side.maze.show_overview(overview, at)
            side.score.setText(overview.scores[at] if overview else "")
        self.setting.setText(overview.setting if overview else "")
        self.setting.setVisible(bool(self.setting.text()))
        self.export.setEnabled(bool(overview))
        self.layers.setEnabled(bool(overview))
        self._show_cell(None)
        if overview:
            by_state, has_grid = overview.policies[0].by_state, self.sides[0].maze.states is None
            self.layers.set_task(by_state.task if by_state else None)
            loss = _STEPS if overview.policies[0].score.reward is None else _REWARD
            self.key.setText(_KEY.format(*loss) if has_grid else _LIST_KEY.format(*loss))
            self._zooming.setVisible(has_grid)
            self.summary.setText(overview.summary)
            self._pick(self._kept_place(overview) or next(iter(overview.places), overview.start))

    def _kept_place(self, overview: jobs.Overview) -> StateName:
        """The one that the user picked, if the maze has it."""
        place, base = self.place, overview.base
        if isinstance(base, Tables):
            return place if str(place) in base.sees and type(place) is type(overview.start) else None
        fits = type(place) is type(overview.start) and base.holds(place.cell) and base[place] & Tile.PATHS
        return place if fits else None

    def _choose_layer(self, layer: str) -> None:
        self.place = self._picked._replace(layer=layer)
        self._pick(self.place)

    def _pick_pointed(self, side: Side, picked: StateName) -> None:
        grid = side.maze.maze
        place: StateName = side.maze.pointed if grid else picked
        if place and self.overview and (not grid or grid[place] & Tile.PATHS):
            self.place = place
            side.maze.scroll_other()
            self._pick(place)

    def _pick_listed(self) -> None:
        if self.overview and (index := self.list.currentIndex()).isValid():
            self.place = self.overview.places[index.row()]
            self._pick(self.place)

    def _pick(self, place: StateName) -> None:
        assert self.overview
        places, selection = self.overview.places, self.list.selectionModel()
        selection.blockSignals(True)
        self.list.setCurrentIndex(index := self._lines.index(places.index(place) if place in places else -1))
        selection.blockSignals(False)
        self.list.scrollTo(index)
        self.list.viewport().update()
        self.playback.pause()
        self._picked = place
        if isinstance(place, Spot):
            self.layers.show_layer(place.layer)
        for side in self.sides:
            side.maze.pick(place)
        self._ask(place)

    def _ask(self, place: StateName, *, plays: bool = False) -> None:
        """A job is left to end, since cancelling a slow one would kill the process that holds the comparison."""
        self._wanted = place, plays
        if not self._asking:
            self._asking = job = self._worker.run(jobs.in_cell, self._pair, place, self.seed)
            self._wanted = None
            job.finished.connect(partial(self._show_cell, plays=plays))
            job.failed.connect(self._show_failure)
            job.ended.connect(self._ask_next)

    def _ask_next(self) -> None:
        self._asking = None
        if self._wanted:
            self._ask(self._wanted[0], plays=self._wanted[1])

    def _show_failure(self, cause: str) -> None:
        self._show_cell(None)
        self.verdict.setText(cause)

    def _show_cell(self, shown: jobs.InCell | None, *, plays: bool = False) -> None:
        """With other luck, the replay keeps its start."""
        is_again = plays and shown and self.shown and shown.place == self.shown.place
        self.shown = shown
        self.verdict.setText(shown.verdict if shown else "")
        for at, side in enumerate(self.sides):
            side.reason.setPlainText(shown.reasons[at] if shown else "")
        if not is_again:
            self.starts.clear()
            self.starts.addItems([f"From ({each.start})" for each in shown.replays] if shown else [])
            self.starts.setVisible(self.starts.count() > 1)
        self._load_replay()
        if is_again:
            self.playback.play.trigger()

    @property
    def replay(self) -> jobs.Replay | None:
        return self.shown.replays[self.starts.currentIndex()] if self.shown else None

    def _load_replay(self) -> None:
        replay = self.replay
        self.again.setVisible(bool(replay and replay.has_luck))
        self.playback.set_length(max(len(each.places) - 1 for each in replay.trials) if replay else 0)

    def _show_position(self, position: int) -> None:
        for at, side in enumerate(self.sides):
            side.show_step(self.replay.trials[at] if self.replay else None, position)

    def _try_again(self) -> None:
        assert self.shown
        self.seed += 1
        self._ask(self.shown.place, plays=True)

    def _export(self) -> None:
        assert self._pair
        place, start = (self.shown.place, self.replay.start) if self.shown and self.replay else (None, None)
        self.export_asked.emit(partial(jobs.write_picture, self._pair, place, start, self.seed))

    def follow_writing(self, job: Job, name: str) -> None:
        """The main window says it too, but may lie hidden behind this one."""
        self.status.setText(f"Writing {name}…")
        self.status.show()
        job.finished.connect(lambda _: self.status.setText(f"Wrote {name}."))
        job.failed.connect(self.status.setText)
