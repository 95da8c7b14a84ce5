import os

import psutil
import pytest
import shiboken6

from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import Tile
from alcsviz.gui.workers.worker import Worker
from tests.alcsviz.gui.workers import jobs

PATIENCE = 30_000


@pytest.fixture
def worker():
    return Worker()


def heard(qtbot, signal):
    with qtbot.waitSignal(signal, timeout=PATIENCE) as blocker:
        pass
    return blocker.args[0] if blocker.args else None


def is_gone(pid):
    return not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_results_and_errors_come_back_from_one_warm_process(qtbot, worker):
    pid = heard(qtbot, worker.run(os.getpid).finished)
    assert pid != os.getpid()
    assert heard(qtbot, worker.run(Maze, ()).failed) == "The maze is empty."
    assert heard(qtbot, worker.run(divmod, 1, 0).failed).startswith("ZeroDivisionError")
    assert type(heard(qtbot, worker.run(Cell, 1, 2).finished)) is Cell
    assert type(heard(qtbot, worker.run(Tile, 2).finished)) is Tile
    assert heard(qtbot, worker.run(int, 2**62).finished) == 2**62
    assert heard(qtbot, worker.run(os.getpid).finished) == pid
    shiboken6.delete(worker)
    qtbot.waitUntil(lambda: is_gone(pid))


def test_a_job_pauses_resumes_and_stops_with_its_result(qtbot, worker):
    job, news = worker.run(jobs.count_until_stopped), []
    job.reported.connect(news.append)
    heard(qtbot, job.reported)
    job.pause()
    qtbot.waitUntil(lambda: "paused" in news)
    qtbot.wait(100)
    assert news[-1] == "paused"
    job.resume()
    heard(qtbot, job.reported)
    job.stop()
    assert heard(qtbot, job.finished) == news[-1]


def test_stale_jobs_are_dropped_even_if_they_hang(qtbot, worker):
    hanging, waiting, results = worker.run(jobs.hang), worker.run(abs, -1), []
    for job in hanging, waiting:
        job.finished.connect(results.append)
        job.failed.connect(results.append)
    heard(qtbot, hanging.reported)
    assert heard(qtbot, worker.run_instead(abs, -2).finished) == 2
    assert not results
    assert not worker.busy


def test_a_crash_is_reported_and_the_next_job_runs(qtbot, worker):
    assert "ended unexpectedly, with exit code 7" in heard(qtbot, worker.run(os._exit, 7).failed)
    assert heard(qtbot, worker.run(abs, -3).finished) == 3


def test_a_process_that_died_between_jobs_costs_no_job(qtbot, worker):
    psutil.Process(heard(qtbot, worker.run(os.getpid).finished)).kill()
    assert heard(qtbot, worker.run(abs, -3).finished) == 3


def test_a_newer_job_does_not_throw_away_what_is_being_preloaded(qtbot, tmp_path, monkeypatch):
    (tmp_path / "slow_to_load.py").write_text("import time; time.sleep(0.6)")
    monkeypatch.syspath_prepend(tmp_path)
    worker = Worker()
    worker.preload("slow_to_load")
    job = worker.run_instead(eval, "'slow_to_load' in __import__('sys').modules")
    with qtbot.waitSignal(job.finished, timeout=30_000) as answer:
        pass
    assert answer.args == [True]
