"""Wherever a long training is started, it says how long it will take."""

from functools import partial
from itertools import count

import pytest

import alcsviz
from alcs.knowledge.run import Progress
from alcs.systems.time_left import Pace, Reminders
from alcsviz.cli import main
from alcsviz.experiments import work
from alcsviz.experiments.forecast import Forecast
from alcsviz.experiments.plan import plan
from alcsviz.experiments.work import Underway
from alcsviz.gui.state.entry import Entry, State
from alcsviz.gui.state.recipe import ProgressReport, Recipe
from alcsviz.gui.workers import training
from tests.alcs.systems.test_time_left import Clock

MAZE = alcsviz.load_maze("Maze4")


def ticking(seconds):
    return partial(next, count(0, seconds))


@pytest.fixture(params=[0, 1000])
def is_slow(request, monkeypatch):
    """Each look at the clock takes that many seconds."""
    monkeypatch.setattr("alcs.systems.training.Pace", partial(Pace, clock=ticking(request.param)))
    for module in "alcsviz._api", "alcsviz.cli.common":
        monkeypatch.setattr(f"{module}.Reminders", partial(Reminders, ticking(5)))
    return bool(request.param)


def test_the_api_logs_it(is_slow, caplog):
    alcsviz.train("acs2", MAZE)
    lines = [line for line in caplog.messages if line.endswith(" left")]
    assert bool(lines) == is_slow
    assert all(line.startswith("ACS2 on Maze4: trial ") for line in lines)


def test_the_command_writes_it_to_standard_error(is_slow, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["train", "acs2", "Maze4"])
    output, messages = capsys.readouterr()
    assert (" left\n" in messages, " left\n" in output) == (is_slow, False)


def test_the_list_of_runs_shows_it_while_a_run_trains(is_slow, monkeypatch):
    entry, news = Entry(Recipe("acs2", MAZE), State.TRAINING), []
    monkeypatch.setattr(training, "report", news.append)
    training.train(entry.recipe)
    entry.take(next(each for each in news if isinstance(each, ProgressReport)))
    assert entry.status.startswith("About " if is_slow else "Trial ")
    entry.take(ProgressReport(Progress(1200, 6500), (), 130))
    assert entry.status == "About 2 min left · trial 1,200 of 6,500"
    entry.state = State.PAUSED
    assert entry.status == "Paused at trial 1,200 of 6,500"


def test_a_long_run_of_an_experiment_tells_how_far_it_is(monkeypatch):
    monkeypatch.setattr(work, "_NEWS_SECONDS", -1)
    (job,), news = plan(["acs2"], [MAZE], 1).jobs, []
    work.perform(job, news.append)
    shares = [each.share for each in news if isinstance(each, Underway) and each.run == job.name]
    assert 0 < shares[0] <= shares[-1] < 1


def test_an_experiment_has_a_forecast_before_any_run_ends():
    """Three runs of 100 seconds on two workers."""
    forecast = Forecast(clock := Clock())
    clock.now += 60  # compiling
    forecast.start(3)
    assert forecast.seconds_left is None

    def pass_ten_seconds(tenths, runs):
        clock.now += 10
        for run in runs:
            forecast.hear(Underway(run, tenths / 10, 100 - 10 * tenths))

    pass_ten_seconds(1, "ab")
    assert forecast.seconds_left == pytest.approx(140)  # as if both workers stayed busy
    for tenths in range(2, 11):
        pass_ten_seconds(tenths, "ab")
    forecast.end("a")
    forecast.end("b")
    pass_ten_seconds(1, "ac")
    assert forecast.seconds_left == pytest.approx(90)
    clock.now += 5
    assert forecast.seconds_left == pytest.approx(85)
