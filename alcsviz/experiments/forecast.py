"""The time that an experiment's runs will still take."""

import time

from alcs.systems.time_left import Clock, Pace
from alcsviz.experiments.work import Underway


class Forecast:
    """Runs that are under way count by their share, so even a single long one has a forecast."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self.start(0)

    def start(self, runs: int) -> None:
        self._pace = Pace(0, runs, self._clock)
        self._ended: set[str] = set()
        self._underway: dict[str, Underway] = {}
        self._end: float | None = None

    def hear(self, news: Underway) -> None:
        if news.run not in self._ended:  # on a cluster, news may come after the result
            self._underway[news.run] = news
            self._update()

    def end(self, run: str) -> None:
        self._ended.add(run)
        self._underway.pop(run, None)
        self._update()

    def _update(self) -> None:
        underway = self._underway.values()
        self._pace.reach(len(self._ended) + sum(each.share for each in underway))
        if (seconds := self._pace.seconds_left) is not None:  # idle workers cannot help with the last runs
            self._end = self._clock() + max([seconds, *(each.seconds_left for each in underway)])

    @property
    def seconds_left(self) -> float | None:
        return None if self._end is None else max(0.0, self._end - self._clock())
