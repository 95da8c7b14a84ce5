"""Keeps the history in the pane of the selected rule up to date."""

from PySide6.QtCore import QObject

from alcs.explain.rule_history import RuleHistory
from alcsviz.gui.pages.explain.timeline.moments import Moments
from alcsviz.gui.pages.explain.whole_rule import WholeRulePane
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.past import Past, history_of
from alcsviz.gui.workers.timelines import Timelines
from alcsviz.gui.workers.worker import Job, Worker


class HistoryFinder(QObject):
    def __init__(self, pane: WholeRulePane, moments: Moments, timelines: Timelines, worker: Worker) -> None:
        super().__init__(pane)
        self._pane, self._moments, self._timelines, self._worker = pane, moments, timelines, worker
        self._told: tuple[Snapshot, int] | None = None
        self._job: Job | None = None
        for signal in pane.rule_shown, timelines.changed, moments.timeline_changed:
            signal.connect(self._find)
        pane.emptied.connect(self._forget)

    def _forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._told = self._job = None

    def _find(self) -> None:
        """In another maze too, it is the history of the run's own training."""
        moments, pane = self._moments, self._pane
        own, agent = moments.own, moments.agent
        if not (own and agent and pane.rule) or pane.isHidden():
            return
        if self._told == (agent, pane.rule.number) and not (self._job and self._job.cancelled):
            return
        self._forget()
        role = "Wins vote" if pane.rule.votes else "Decides"
        past = self._timelines.past(own, with_rules=True) if moments.timeline else ""
        if isinstance(past, Past):
            self._told = agent, pane.rule.number
            pane.show_history(RuleHistory("Looking it up…"))
            self._job = job = self._worker.run(history_of, agent, past.timeline, pane.rule.number, moments.at)
            job.finished.connect(lambda history: pane.show_history(history, role))
            job.failed.connect(lambda cause: pane.show_history(RuleHistory(cause)))
        else:
            pane.show_history(None if past == "" else RuleHistory(past or "Training again, to find it…"))
