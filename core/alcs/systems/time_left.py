"""How long a piece of work will still take, and when and how to say so."""

import time
from bisect import bisect_right
from collections.abc import Callable

Clock = Callable[[], float]

LONG = 10.0  # seconds of work in all, from which the time left is worth showing
_SETTLING = 1.0  # seconds of work before the pace means anything
_RECENT = 0.3  # the share of the time so far that gives the pace, which changes as an agent learns
_SPACING = 1.02  # of the marks in time, so that a day's work leaves a few hundred
_FIRST_REMINDER, _LEAST_GAP = 3.0, 15.0  # seconds
_MOST_REMINDERS = 20


class Pace:
    """Only the time from each `start` to the `reach` calls after it counts, so a wait before `start` does not."""

    def __init__(self, done: float, total: float, clock: Clock = time.monotonic) -> None:
        self._done, self._total, self._clock = done, total, clock
        self._seconds, self._since = 0.0, clock()
        self._marks = [(0.0, done)]
        self._is_long = False

    def start(self) -> None:
        self._since = self._clock()

    def reach(self, done: float) -> None:
        before, self._since = self._since, self._clock()
        self._seconds += self._since - before
        if done > self._marks[-1][1] and self._seconds >= _SPACING * self._marks[-1][0]:
            self._marks.append((self._seconds, done))
        self._done = done
        if self._seconds >= _SETTLING and (left := self.seconds_left) is not None:
            self._is_long |= self._seconds + left > LONG

    @property
    def seconds_left(self) -> float | None:
        """None until something is done."""
        marks = self._marks
        place = bisect_right(marks, (1 - _RECENT) * self._seconds, key=lambda mark: mark[0]) - 1
        for seconds, done in reversed(marks[max(place - 1, 0) : place + 1]):  # further back, if it has stood still
            if done < self._done:
                return (self._total - self._done) * (self._seconds - seconds) / (self._done - done)
        return None

    @property
    def long_wait(self) -> float | None:
        """The seconds left, once the whole has looked `LONG`. It then stays on show to the end."""
        return self.seconds_left if self._is_long else None


def time_left_words(seconds: float) -> str:
    """No more exact than an estimate can be."""
    if seconds < 10:
        return f"about {max(1, round(seconds))} s left"
    if seconds < 87.5:
        return f"about {5 * round(seconds / 5)} s left"
    minutes = max(2, round(seconds / 60))
    return f"about {minutes} min left" if minutes < 120 else f"about {minutes / 60:.1f} h left"


class Reminders:
    """Spaces out the lines that give the time left in a log, where no bar can be redrawn."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock, self._began = clock, clock()
        self._due = _FIRST_REMINDER

    def is_due(self, seconds_left: float | None) -> bool:
        passed = self._clock() - self._began
        if not seconds_left or passed < self._due:
            return False
        self._due = passed + max(_LEAST_GAP, min(passed, (passed + seconds_left) / _MOST_REMINDERS))
        return True
