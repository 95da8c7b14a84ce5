import gc

import pytest
from shiboken6 import isValid

from alcsviz.gui.workers.child import cause_of
from alcsviz.gui.workers.timelines import Timelines
from alcsviz.gui.workers.worker import Worker


@pytest.fixture(autouse=True)
def tidy_workers(qapp, monkeypatch):
    """As in the real window, no garbage is collected on a worker's thread, and no worker outlives its user."""
    workers, start = [], Worker.run

    def run(self, *arguments, **keywords):
        workers.append(self)
        return start(self, *arguments, **keywords)

    monkeypatch.setattr(Worker, "run", run)
    gc.disable()
    yield
    for worker in workers:
        if isValid(worker):
            worker.close()
    gc.collect(1)
    gc.enable()


@pytest.fixture
def timelines():
    """Only for a test that takes this fixture does the window make timelines, since each trains a run again."""


@pytest.fixture(autouse=True)
def spare_timelines(request, monkeypatch):
    if "timelines" not in request.fixturenames:
        monkeypatch.setattr(Timelines, "_go_on", lambda _: None)


@pytest.fixture
def in_process(monkeypatch):
    """Jobs run on the worker's thread and report nothing, which spares a test the start of several processes."""

    def converse(_child, call, deliver):
        try:
            message = "finished", call()
        except Exception as error:
            message = "failed", cause_of(error)
        deliver(*message)

    monkeypatch.setattr("alcsviz.gui.workers.worker._Child.converse", converse)


@pytest.fixture
def user(qtbot, monkeypatch, tmp_path):
    """Someone at a main window, whose settings and files are in a temporary folder."""
    from tests.alcsviz.gui.user import User

    user = User(qtbot, monkeypatch, tmp_path)
    yield user
    user.leave()
