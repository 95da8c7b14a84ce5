"""The estimate of the time left, on a clock that only the test moves."""

from functools import partial
from itertools import count, pairwise

import pytest

from alcs.maze.grid import Maze
from alcs.systems import training as training_module
from alcs.systems.time_left import Pace, Reminders, time_left_words
from alcs.systems.training import Training
from alcs.task.task import MazeTask


class Clock:
    now = 500.0

    def __call__(self):
        return self.now


def work(pace, clock, trials, seconds_each):
    for trial in trials:
        pace.start()
        clock.now += seconds_each
        pace.reach(trial + 1)


def test_a_steady_pace_gives_the_truth_whatever_the_waits_and_what_was_done_before():
    pace = Pace(200, 1200, clock := Clock())
    assert pace.seconds_left is None
    for trials in range(200, 300), range(300, 400):
        clock.now += 3600  # compiling, or a pause
        work(pace, clock, trials, 0.1)
    assert pace.long_wait == pytest.approx(80)
    work(pace, clock, range(400, 1190), 0.1)
    assert pace.long_wait == pytest.approx(1)


def test_a_slow_beginning_is_forgotten():
    pace = Pace(0, 10_000, clock := Clock())
    work(pace, clock, range(100), 0.1)
    work(pace, clock, range(100, 1400), 0.01)
    assert pace.seconds_left == pytest.approx(86)


def test_a_standstill_makes_the_estimate_grow():
    pace = Pace(0, 10, clock := Clock())
    work(pace, clock, range(2), 1)
    before = pace.seconds_left
    work(pace, clock, [1] * 30, 1)
    assert pace.seconds_left > 10 * before


@pytest.mark.parametrize(("seconds", "is_long"), [(9, False), (11, True)])
def test_only_work_of_over_ten_seconds_is_long(seconds, is_long):
    pace = Pace(0, 100, clock := Clock())
    work(pace, clock, range(20), seconds / 100)
    assert (pace.long_wait is not None) == is_long


def test_one_slow_first_trial_does_not_make_it_long():
    pace = Pace(0, 1000, clock := Clock())
    work(pace, clock, [0], 0.2)
    work(pace, clock, range(1, 900), 0.002)
    assert pace.long_wait is None


@pytest.mark.parametrize(
    ("seconds", "text"), [(9.7, "10 s"), (43, "45 s"), (87, "85 s"), (88, "2 min"), (7190, "2.0 h")]
)
def test_the_words_are_rough(seconds, text):
    assert time_left_words(seconds) == f"about {text} left"


@pytest.mark.parametrize(("seconds", "lines"), [(12, range(1, 2)), (60, range(3, 5)), (36_000, range(20, 30))])
def test_a_log_gets_a_line_early_and_few_in_all(seconds, lines):
    reminders, times = Reminders(clock := Clock()), []
    for second in range(1, seconds):
        clock.now += 1
        times += [second] * reminders.is_due(seconds - second)
    assert (times[0], len(times) in lines) == (3, True)
    assert all(later - earlier >= 15 for earlier, later in pairwise(times))


def test_a_resumed_training_counts_only_what_it_has_left(monkeypatch):
    monkeypatch.setattr(training_module, "Pace", partial(Pace, clock=partial(next, count())))
    settings = {"explore_trials": 99, "bootstrap_trials": 0, "settle_trials": 0, "test_trials": 1}
    training = Training("acs2", MazeTask(Maze(("..F",), name="Hall")), settings=settings)
    training.advance(50)
    training = Training.resume(training.snapshot())
    assert training.status == "ACS2 on Hall: trial 50 of 100"
    for trial in range(51, 61):
        training.advance(trial)
    assert training.status == "ACS2 on Hall: trial 60 of 100, about 40 s left"
