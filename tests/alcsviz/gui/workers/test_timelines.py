from dataclasses import replace

import pytest
from PySide6.QtCore import QObject

from alcs.explain.timeline import Timeline
from alcs.systems import rewinding
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.workspace_index import Item
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.runs import Runs
from tests.alcsviz.gui.user import PATIENCE

pytestmark = pytest.mark.usefixtures("in_process", "timelines")

TINY = {"explore_trials": 6, "bootstrap_trials": 0, "settle_trials": 0, "test_trials": 1}


@pytest.fixture
def runs():
    parent = QObject()
    yield Runs(parent)


def listed(runs, *all_runs, current=0):
    entries = [Entry.of(Item(Snapshot.of(run))) for run in all_runs]
    runs.add(entries, current)
    return [entry.snapshot for entry in entries]


def awaited(qtbot, runs, snapshot):
    qtbot.waitUntil(lambda: runs.timelines.get(snapshot) is not None, timeout=PATIENCE)
    return runs.timelines.get(snapshot)


def test_the_current_run_gets_its_timeline_unasked_and_loses_it_with_its_place_in_the_list(qtbot, runs):
    with qtbot.waitSignal(runs.timelines.changed, timeout=PATIENCE):
        runs.add([entry := Entry(Recipe("acs2", builtin_maze("Woods100"), 0, settings=TINY))])
    assert [frame.at for frame in runs.timelines.get(entry.snapshot).frames] == list(range(8))
    runs.remove([entry])
    assert runs.timelines.get(entry.snapshot) is None


def test_the_current_run_goes_first_and_a_removed_one_is_left_out(qtbot, runs, trained):
    snapshots = listed(runs, *(trained("acs2", "Woods100", seed, **TINY) for seed in range(4)), current=3)
    order = []
    runs.timelines.changed.connect(lambda: order.append([runs.timelines.get(snapshots[at]) for at in (2, 3)]))
    assert [runs.timelines.get(each) for each in snapshots] == [None] * 4
    runs.remove(runs.entries[:2])
    awaited(qtbot, runs, snapshots[2])
    assert [[each is not None for each in pair] for pair in order] == [[False, True], [True, True]]


def test_a_filtered_run_takes_the_frames_of_its_origin(qtbot, runs, trained, monkeypatch):
    run = trained("acs2", "Woods100", **TINY)
    own, filtered = listed(runs, run, run.keeping(run.knowledge.rules[:2], "two"))
    assert awaited(qtbot, runs, own).ends_in_the_agent
    monkeypatch.setattr(rewinding, "Training", None)
    timeline = awaited(qtbot, runs, filtered)
    assert isinstance(timeline, Timeline)
    assert not timeline.ends_in_the_agent


def test_where_there_is_none_it_gives_the_reason(qtbot, runs, trained):
    run = trained("acs2", "Woods100", **TINY)
    forged = replace(run, knowledge=trained("acs2", "Woods100", 1, **TINY).knowledge)
    optimal, other = listed(runs, trained("optimal", "Woods100"), forged)
    assert "did not learn" in runs.timelines.get(optimal)
    assert "does not lead to this agent" in awaited(qtbot, runs, other)
