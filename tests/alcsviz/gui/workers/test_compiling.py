import threading

import pytest
from PySide6.QtCore import QObject, Qt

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


def test_only_what_is_chosen_or_likely_is_compiled_and_a_failure_stops_nothing(qtbot, monkeypatch, runs):
    compiled, choice = [], ["xcsm"]

    def compile_learner(system):
        compiled.append(system)
        if system in ("xcsm", "beacs"):
            raise MemoryError

    def is_idle():
        return not any(worker.busy for worker in runs.findChildren(Worker))

    monkeypatch.setattr(compiling, "compile_learner", compile_learner)
    monkeypatch.setattr(compiling, "_SETTLING_MS", 1)
    compiler = compiling.Compiler(runs, lambda: choice[0], lambda: ("beacs", "optimal", "acs2"))
    qtbot.waitUntil(is_idle)
    assert sorted(compiled) == ["acs2", "beacs", "xcsm"]
    for choice[0] in "acs", "bacs", "pepacs":  # as with the arrow keys
        compiler.reconsider()
    qtbot.waitUntil(lambda: len(compiled) > 3 and is_idle())
    assert compiled[3:] == ["pepacs"]


def test_a_new_choice_does_not_wait_for_a_likely_system(qtbot, monkeypatch, runs):
    compiled, choice, release = [], ["optimal"], threading.Event()
    monkeypatch.setattr(compiling, "compile_learner", lambda system: (compiled.append(system), release.wait()))
    monkeypatch.setattr(compiling, "_SETTLING_MS", 1)
    compiler = compiling.Compiler(runs, lambda: choice[0], lambda: ("beacs", "acs"))
    qtbot.waitUntil(lambda: compiled == ["beacs"])
    choice[0] = "xcs"
    compiler.reconsider()
    qtbot.waitUntil(lambda: compiled == ["beacs", "xcs"])
    for worker in runs.findChildren(Worker):
        worker.close()
    release.set()


def test_an_example_does_not_wait_for_the_chosen_system_and_closing_the_window_ends_both(qtbot, monkeypatch, runs):
    compiled, release = [], threading.Event()
    monkeypatch.setattr(compiling, "compile_learner", lambda system: (compiled.append(system), release.wait()))
    compiling.Compiler(runs, lambda: "beacs", lambda: ("xcs", "acs"))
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
