import json
import socket
import subprocess
import sys
import time

import pytest

from alcs.errors import InputError
from alcsviz.experiments import cluster
from alcsviz.experiments.runner import run_experiment
from alcsviz.experiments.tasks import perform
from tests.alcsviz.experiments.support import no_summary, rows, small, wait_for

pytest.importorskip("distributed")


@pytest.fixture
def dask(tmp_path):
    """Starts `dask scheduler` or `dask worker` on the loopback address."""
    started = []

    def start(*arguments):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *local]
        started.append(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_a_cluster_loses_a_worker_is_outdated_and_loses_its_scheduler(tmp_path, dask, monkeypatch):
    file = tmp_path / "scheduler.json"
    scheduler = dask("scheduler", "--port", "0", "--scheduler-file", str(file))
    wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
    address = json.loads(file.read_text())["address"]
    experiment, workers, left = small(["xcs"], runs=10, settings={"problems": 2000}), [], []

    deadline = time.monotonic() + 300

    def notify(text):
        if text.startswith("Waiting for a worker"):
            workers.append(dask("worker", address, "--no-nanny", "--nthreads", "2", "--local-directory", "."))

    def report(status):
        assert time.monotonic() < deadline
        if status.done and not left:
            left.append(status.total - status.done)
            time.sleep(0.3)  # so that finished results are lost with it, besides the runs in progress
            workers[0].kill()

    monkeypatch.setattr(cluster, "IN_FLIGHT", 6)
    options = {"scheduler": address, "summary": no_summary}
    results, _ = run_experiment(experiment, tmp_path / "out", report=report, notify=notify, **options)
    assert (left, len(workers), results.failures) == ([19], 2, {})
    assert [float(row["steps"]) for row in rows(tmp_path / "out")] == [
        perform(job, print).measures["steps"] for job in experiment.jobs
    ]

    with monkeypatch.context() as patch, pytest.raises(InputError, match=r"a worker has alcsviz .*, not 0\.0"):
        patch.setattr(cluster, "RELEASE", "0.0")
        run_experiment(experiment, tmp_path / "newer", **options)

    monkeypatch.setattr(cluster, "TIMEOUT", 2)
    with pytest.raises(InputError, match="same command resumes"):
        run_experiment(experiment, tmp_path / "cut", report=lambda s: s.done and scheduler.kill(), **options)
    assert 0 < len(rows(tmp_path / "cut")) < 20


def test_a_scheduler_that_does_not_answer_leaves_no_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "TIMEOUT", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for address in f"tcp://127.0.0.1:{closed.getsockname()[1]}", "tcp://127.0.0.1:port", "":
            with pytest.raises(InputError, match="Dask scheduler"):
                run_experiment(small(), tmp_path / "out", scheduler=address)
    assert not (tmp_path / "out").exists()


def test_without_dask_the_message_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"alcsviz\[cluster\]"):
        run_experiment(small(), tmp_path, scheduler="tcp://127.0.0.1:1")
