"""Which moment of the current run's training the page Explain shows."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from alcs.explain.timeline import Timeline
from alcs.systems.rewinding import obstacle
from alcsviz.formats.workspace_index import Item
from alcsviz.gui.pages.explain.timeline.bar import TimelineBar
from alcsviz.gui.pages.explain.timeline.notices import Cover, PastBanner
from alcsviz.gui.pages.explain.timeline.track import EVENT_SIGN
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.positions import Positions
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import action
from alcsviz.gui.workers.past import Past
from alcsviz.gui.workers.rewinder import Rewinder
from alcsviz.gui.workers.runs import Runs

_TRAINING = "The timeline comes when the run pauses or ends."
_HELD = "{} to see the rules and reasons of this moment."


class Moments(QObject):
    """While the slider moves there is only a frame to show. When it rests, the agent of that frame is rebuilt."""

    previewed = Signal(object)  # a `FrameMap`, while there is no `agent`
    arrived = Signal()  # there is an `agent` again
    timeline_changed = Signal()
    pair_asked = Signal(Entry, int)  # a run and one of its moments

    def __init__(self, page: QWidget, runs: Runs, parts: Sequence[QWidget]) -> None:
        """`parts` are those that need the whole agent."""
        super().__init__(page)
        self._page, self._runs, self._rewinder = page, runs, Rewinder(self, runs.timelines)
        self.bar, self.banner, self.covers = TimelineBar(), PastBanner(), list(map(Cover, parts))
        self.own: Snapshot | None = None  # the run's
        self.agent: Snapshot | None = None  # that of the moment
        self._past: Past | None = None
        self._waiting: Callable[[], object] | None = None
        self._escape = action(self, "Back to the End", self.go_back, "Esc")
        self._escape.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self._escape.setEnabled(False)
        page.addAction(self._escape)

        self.bar.moved.connect(self._preview)
        for signal in self.bar.settled, self._rewinder.changed:
            signal.connect(self._fetch)
        for signal in runs.timelines.changed, runs.timelines.progressed:
            signal.connect(self._take_timeline)
        self._rewinder.progressed.connect(self._tell_progress)
        self.bar.retry.clicked.connect(self._try_again)
        self.banner.back.clicked.connect(self.go_back)
        self.banner.keep.clicked.connect(lambda: self.when_ready(self._keep))
        self.banner.pair.clicked.connect(self._ask_pair)

    @property
    def timeline(self) -> Timeline | None:
        return self._past.timeline if self._past else None

    @property
    def is_between(self) -> bool:
        """Whether the slider has left the agent that the page shows, and the next has yet to come."""
        return self.own is not None and self.agent is None

    @property
    def at(self) -> int | None:
        """None for the run's own agent."""
        track = self.bar.track
        return self.timeline.frames[track.value()].at if self.timeline and track.value() < track.maximum() else None

    @property
    def words(self) -> str:
        """For instance "trial 1,200". Nothing for the run's own agent."""
        return self.timeline.words(self.at) if self.timeline and self.at is not None else ""

    def follow(self) -> None:
        """Another run, or the same with another snapshot, is shown at its end."""
        entry = self._runs.current
        own = entry.snapshot if entry else None
        if own is not self.own or (self._past and entry and entry.is_under_way):
            self.own, self._past, self._waiting = own, None, None
            self.bar.offer(None)
            self._rewinder.drop()
            self._rest_on(own)
        self._take_timeline()

    def go_to(self, at: int) -> None:
        if self.timeline:
            self.bar.go_to(self.timeline.index_at(at))
            self.bar.track.setFocus()

    def go_back(self) -> None:
        self.bar.go_to(self.bar.track.maximum())
        self.bar.track.setFocus()

    def when_ready(self, call: Callable[[], object]) -> None:
        """As soon as the page shows the agent of this moment, unless the user moves on first."""
        self.bar.pause()
        if self.is_between:
            self._waiting = call
        else:
            call()

    def _take_timeline(self) -> None:
        entry, own, timelines = self._runs.current, self.own, self._runs.timelines
        if self._past or not (own and entry and entry.snapshot is own and self._page.isVisible()):
            return
        past = _TRAINING if entry.is_under_way else timelines.past(own)
        if isinstance(past, Past):
            self._past = past
            self.bar.offer(Positions(past.timeline))
            self.timeline_changed.emit()
        elif past:
            self.bar.tell(past, may_retry=past not in (_TRAINING, obstacle(own.run)))
        else:
            share = timelines.share_done(own)
            self.bar.tell("Making the timeline of its training…" + ("" if share is None else f" {share:.0%}"))

    def _try_again(self) -> None:
        assert self.own
        self._runs.timelines.try_again(self.own)

    def _preview(self) -> None:
        positions, position = self.bar.track.positions, self.bar.track.value()
        assert positions
        assert self._past
        self._rewinder.drop()
        self.agent = self._waiting = None
        frame_map, happened = self._past.maps[position], positions.events.get(position)
        score, note = frame_map.policy.score, positions.timeline.note * (position in (0, positions.last))
        parts = happened and f"{EVENT_SIGN} {happened}", f"The agent {score.words}.", score.limit_words, note
        self.banner.tell(positions.name(position), " ".join(filter(None, parts)), is_past=self.at is not None)
        self.bar.track.setAccessibleDescription(f"{self.banner.title.text()}. {self.banner.text.text()}")
        self._mark_past(True)
        self._cover(_HELD.format("Pause" if self.bar.playing else "Let go"))
        self.previewed.emit(frame_map)

    def _fetch(self) -> None:
        if not (self.own and self.is_between) or self.bar.is_held:
            return
        agent = self.own if self.at is None else self._rewinder.get(self.own, self.at)
        if not isinstance(agent, Snapshot):
            self._cover(agent or f"Training again up to {self.words}…")
            return
        call, self._waiting = self._waiting, None
        self._rest_on(agent)
        self.arrived.emit()
        if call and self._page.isVisible():
            call()

    def _rest_on(self, agent: Snapshot | None) -> None:
        self.agent = agent
        self._mark_past(agent is not self.own)
        for cover in self.covers:
            cover.take_off()

    def _mark_past(self, is_past: bool) -> None:
        self.banner.setVisible(is_past)
        self._escape.setEnabled(is_past)
        for each in self.banner.keep, self.banner.pair:
            each.setEnabled(self.at is not None)

    def _cover(self, text: str) -> None:
        for cover in self.covers:
            cover.put_on(text)

    def _tell_progress(self, share: float) -> None:
        self._cover(f"Training again up to {self.words}… {share:.0%}")

    def _keep(self) -> None:
        if self.agent and (words := self.words) and self._runs.admits(1):
            self._runs.add([Entry.of(Item(self.agent))])
            self._runs.said.emit(f"The agent of {words} is a new run, and the one that it came from is as it was.")

    def _ask_pair(self) -> None:
        self.bar.pause()
        self.pair_asked.emit(self._runs.current, self.at)
