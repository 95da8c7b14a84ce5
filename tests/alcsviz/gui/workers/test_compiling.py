import threading

import pytest
from PySide6.QtCore import QObject, Qt

from alcs.systems.registry import LEARNERS
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.workers import compiling
from alcsviz.gui.workers.runs import Runs
from alcsviz.gui.workers.worker import Worker


@pytest.fixture
def runs(in_process, monkeypatch):
    monkeypatch.setattr(compiling, "give_way", lambda: None)  # or the tests themselves would
    parent = QObject()
    yield Runs(parent)


def test_the_system_that_is_chosen_comes_next_and_a_failure_stops_nothing(qtbot, monkeypatch, runs):
    compiled, choice = [], ["xcsm"]

    def compile_learner(system):
        compiled.append(system)
        if system == "beacs":
            choice[0] = "atnosferes-plus"
        if system in ("xcsm", "acs2"):
            raise MemoryError

    monkeypatch.setattr(compiling, "compile_learner", compile_learner)
    monkeypatch.setattr(compiling, "_SIDE_BY_SIDE", 1)  # two could report in either order
    compiling.Compiler(runs, lambda: choice[0], likely=("beacs", "acs2"))
    qtbot.waitUntil(lambda: len(compiled) == len(LEARNERS))
    assert compiled[:4] == ["xcsm", "beacs", "atnosferes-plus", "acs2"]
    assert set(compiled) == set(LEARNERS)


def test_an_example_does_not_wait_for_the_chosen_system_and_closing_the_window_ends_both(qtbot, monkeypatch, runs):
    compiled, release = [], threading.Event()
    monkeypatch.setattr(compiling, "compile_learner", lambda system: (compiled.append(system), release.wait()))
    compiling.Compiler(runs, lambda: "beacs", likely=("xcs",))
    qtbot.waitUntil(lambda: sorted(compiled) == ["beacs", "xcs"])
    for worker in runs.findChildren(Worker):
        worker.close()
    release.set()
    qtbot.wait(100)
    assert sorted(compiled) == ["beacs", "xcs"]


def test_the_first_training_takes_the_process_that_was_started_for_it(qtbot, runs):
    runs.preload()
    (started,) = runs.findChildren(Worker, options=Qt.FindChildOption.FindDirectChildrenOnly)
    with qtbot.waitSignal(runs.finished, timeout=120_000):
        runs.add([Entry(Recipe("acs2", builtin_maze("Maze4"), settings={"explore_trials": 10}))])
    assert runs.findChildren(Worker, options=Qt.FindChildOption.FindDirectChildrenOnly) == [started]
