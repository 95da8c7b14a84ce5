"""The slider over a training. The truth is a run that is trained apart, and stopped at that moment."""

from operator import attrgetter

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from alcs.explain.decision import explain
from alcs.systems.recording import Frames
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml import load_run
from alcsviz.gui.pages.explain.timeline import bar
from alcsviz.gui.workers import timelines as making
from alcsviz.gui.workers.maze_maps import map_policy
from tests.alcsviz.gui.shell.test_small_screen import SCREEN, assert_fits

pytestmark = pytest.mark.usefixtures("in_process", "timelines")

BRIEF = {"explore_trials": 12, "bootstrap_trials": 2, "settle_trials": 0, "test_trials": 2}
LEFT, Key = Qt.MouseButton.LeftButton, Qt.Key


def stopped(run, at):
    first = run.trainings[0]
    training = Training(first.system, first.task, seed=first.seed, settings=first.settings, frames=Frames.NONE)
    while training.progress.done < at:
        training.advance(at)
    return training.snapshot()


def hold(user, position):
    track = user.window.explain.moments.bar.track
    user.qtbot.mousePress(track, LEFT, pos=QPoint(round(track.x_of(position)), track.height() - 5))
    assert track.value() == position
    return user.window.explain.moments.at


def let_go(user):
    user.qtbot.mouseRelease(user.window.explain.moments.bar.track, LEFT)
    user.settle()


def assert_on_the_maze(page, run):
    policy, truth = page.canvas.overlays.policy, map_policy(run.task, run.knowledge)
    assert page.canvas.maze.layout == run.maze.layout
    for name in "first", "later", "stuck":
        assert np.array_equal(getattr(policy, name), getattr(truth, name))
    assert (policy.aliasing and policy.aliasing.counts) == (truth.aliasing and truth.aliasing.counts)
    return truth


@pytest.fixture
def run(user, trained):
    user.open_run(run := trained("beacs", "Maze7", **BRIEF))
    return run


def look_back(user, run):
    page, moments = user.window.explain, user.window.explain.moments
    own = page.snapshot
    assert not moments.banner.isVisible()
    then = stopped(run, at := hold(user, moments.bar.track.maximum() // 2))
    assert then.knowledge != run.knowledge
    assert assert_on_the_maze(page, then).score.words in moments.banner.text.text()
    assert f"at {run.progress.unit} {at} of {run.progress.total}" in moments.banner.title.text()
    assert [each.isVisible() for each in (moments.banner, *moments.covers, page.verdict)] == [1, 1, 1, 0]
    assert not page.rules.export.isEnabled()

    let_go(user)
    assert page.rules.snapshot.run.knowledge == then.knowledge
    assert page.why.text().split("\n\n") == list(explain(then, page.cell).sentences[1:])  # without its past
    assert [each.isVisible() for each in (moments.banner, *moments.covers, page.edit)] == [1, 0, 0, 0]
    assert_on_the_maze(page, then)

    user.click(moments.banner.back)
    assert_on_the_maze(page, run)
    assert page.snapshot is own is user.window.runs.current.snapshot
    assert [each.isVisible() for each in (moments.banner, *moments.covers, page.edit)] == [0, 0, 0, 1]


def test_dragging_changes_the_maze_and_letting_go_brings_the_agent(user, run):
    look_back(user, run)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "options"),
    [
        ("xcsm", {"problems": 60, "test_problems": 4}),
        ("atnosferes", {"generations": 40}),
        ("acs2", {"moves": "heading", "slip": 0.1, **BRIEF}),
    ],
)
def test_so_it_is_with_other_kinds(user, trained, system, options):
    user.open_run(run := trained(system, "Maze10", **options))
    look_back(user, run)


def test_a_moment_is_exported_and_kept_but_never_edited_or_saved_as_the_run(user, run):
    window, page = user.window, user.window.explain
    page.edit.setChecked(True)
    then, (entry,) = stopped(run, hold(user, 5)), window.runs.entries
    assert not page.edit.isChecked()
    user.qtbot.mouseRelease(page.moments.bar.track, LEFT)
    user.choose("Export…")  # before the agent has come
    user.settle()
    assert window.exports.dialog.windowTitle().endswith("as it was at trial 5")
    assert len(load_run(user.export("then.xml")).knowledge.rules) == len(then.knowledge.rules)
    page.told_states.name_asked.emit(0)
    assert not page.edit.isChecked()
    user.choose("Save Run As…", "whole.xml")
    user.settle()
    assert load_run(user.folder / "whole.xml").knowledge == run.knowledge != then.knowledge

    user.click(page.moments.banner.keep)
    assert [each.snapshot.run.knowledge for each in window.runs.entries] == [run.knowledge, then.knowledge]
    assert window.runs.current is not entry
    assert page.edit.isVisible()
    window.runs.resume(window.runs.current)
    assert "pauses or ends" in page.moments.bar.reason.text()
    user.settle()
    assert page.snapshot.run.knowledge == run.knowledge
    assert page.moments.bar.track.isVisible()


@pytest.mark.slow
def test_keys_and_buttons_go_from_event_to_event_and_play_ends_in_the_run_s_agent(user, trained, monkeypatch):
    user.open_run(run := trained("beacs", "Maze7"))
    page, moments, track = user.window.explain, user.window.explain.moments, user.window.explain.moments.bar.track
    assert [band.name for band in track.positions.bands] == ["exploration", "bootstrap", "settling", "test"]
    user.qtbot.keyClick(track, Key.Key_Home)
    user.qtbot.keyClick(track, Key.Key_PageDown)
    user.settle()
    assert "(3,1) and (3,3) look alike" in moments.banner.text.text()
    assert "(3,1) and (3,3) look alike" in track.words_at(QPointF(track.x_of(found := track.value()) + 3, 2))
    assert page.snapshot.run.knowledge.suspected_aliases
    user.qtbot.keyClick(track, Key.Key_Left)
    user.settle()
    assert not page.snapshot.run.knowledge.suspected_aliases
    moments.bar.later.trigger()
    assert track.value() == found

    for name in "_FRAME_MS", "_EVENT_MS":
        monkeypatch.setattr(bar, name, 0)
    passed = []
    track.valueChanged.connect(passed.append)
    moments.bar.play.trigger()
    user.until(lambda: not moments.bar.playing)
    assert passed == list(range(found + 1, track.maximum() + 1))
    assert page.snapshot.run.knowledge == run.knowledge
    moments.bar.play.trigger()
    moments.bar.play.trigger()
    user.settle()
    assert page.snapshot.run.progress.done == 0


@pytest.mark.slow
def test_stages_have_their_own_mazes_and_a_filtered_agent_its_own_position(user, trained):
    first = trained("acs2", "Maze4", **BRIEF)
    whole = Training.resume(first, system="beacs", task=MazeTask(builtin_maze("Maze7")), settings=BRIEF).finish()
    user.open_run(run := whole.keeping(whole.knowledge.rules[:3], "three rules"))
    page, track = user.window.explain, user.window.explain.moments.bar.track
    names = [band.name for band in track.positions.bands if band.begins_stage]
    assert names == ["ACS2 on Maze4: exploration", "BEACS on Maze7: exploration", "altered"]
    page.elsewhere.choose("Woods1")
    user.settle()
    for position, truth in (16, first), (track.maximum() - 1, whole), (track.maximum(), run):
        hold(user, position)
        assert_on_the_maze(page, truth)
        assert page.elsewhere.bar.chooser.currentText() == truth.maze.name
        let_go(user)
        assert page.snapshot.run.knowledge == truth.knowledge

    hold(user, 16)
    let_go(user)
    page.elsewhere.choose("Woods1")
    user.settle()
    assert (page.snapshot.run.maze.name, page.snapshot.run.knowledge) == ("Woods1", first.knowledge)
    assert [each.isVisible() for each in (page.verdict, page.moments.banner, page.moments.banner.text)] == [1, 1, 0]
    assert not page.edit.isEnabled()


def test_a_rule_of_a_past_moment_has_its_history_up_to_there(user, run):
    page = user.window.explain
    hold(user, 9)
    let_go(user)
    user.click(page.rules.table.viewport(), QPoint(20, 20))
    user.settle()
    history, rule = page.whole.history.plot.history, page.rules.model.rule(0)
    assert page.whole.history.words.text().startswith("It appeared")
    assert (history.at[-1], history.decides[-1]) == (9, True)
    assert [trace.values[-1] for trace in history.traces] == pytest.approx([rule.quality, rule.reward], rel=1e-5)
    before, says = stopped(run, history.at[0] - 1).knowledge, attrgetter("condition", "actions", "effects")
    assert says(rule) not in map(says, before.rules)
    assert page.whole.history.plot.isVisible() == (len(history.at) > 1)


@pytest.mark.slow
def test_two_moments_stand_side_by_side(user, run):
    hold(user, 3)
    let_go(user)
    user.click(user.window.explain.moments.banner.pair)
    dialog = user.window.side_by_side
    second = dialog.sides[1].moments
    assert [side.moments.currentText().removesuffix(" ◆") for side in dialog.sides] == ["Trial 3", "At the end"]
    second.activated.emit(second.findData(10))
    user.click(dialog.swap)
    user.settle()
    assert [each.run.knowledge for each in dialog._pair.snapshots] == [stopped(run, at).knowledge for at in (10, 3)]
    assert dialog._pair.names[0].startswith("BEACS on Maze7 at trial 10 ")
    assert dialog._pair.names[1].startswith("BEACS on Maze7 at trial 3 ")
    assert dialog.overview
    dialog.resize(SCREEN)
    assert_fits(dialog)


@pytest.mark.slow
def test_a_finding_leads_to_the_better_agent(user, trained):
    page, runs = user.window.explain, (trained("acs2", "Woods14", seed) for seed in range(10))
    user.open_run(next(run for run in runs if map_policy(run.task, run.knowledge).score.fails))
    while not page.findings.attempt.text().startswith("Go to"):
        assert page.findings.position < len(page.findings.findings) - 1
        user.click(page.findings.next)
    user.click(page.findings.attempt)
    user.settle()
    assert page.verdict.text().startswith("The agent reaches food in 9.5 steps")
    assert not page.findings.isVisible()
    user.click(page.moments.banner.back)
    assert page.findings.isVisible()


@pytest.mark.slow
def test_in_a_small_window_the_slider_takes_none_of_the_maze_s_height(user, run):
    page = user.window.explain
    user.window.resize(SCREEN)
    hold(user, 0)
    page.arrangement.tabs.setCurrentIndex(1)
    assert not page.replay.steps, "another moment's trial must not be played on this frame"
    page.arrangement.tabs.setCurrentIndex(0)
    let_go(user)
    assert_fits(user.window)
    bottoms = [each.mapTo(page, each.rect().bottomLeft()).y() for each in (page.canvas, page.moments.bar)]
    assert bottoms[0] == bottoms[1]


@pytest.mark.slow
def test_without_a_timeline_it_says_why_and_a_failure_can_be_tried_again(user, trained, monkeypatch):
    shown = user.window.explain.moments.bar
    user.open_run(trained("optimal", "Maze7"), "optimal.xml")
    assert "did not learn" in shown.reason.text()
    assert [each.isVisible() for each in (shown.reason, shown.retry, shown.track)] == [1, 0, 0]
    with monkeypatch.context() as patch:
        patch.setattr(making, "make_past", lambda *_: 1 / 0)
        user.open_run(trained("beacs", "Maze7", **BRIEF))
    assert "ZeroDivisionError" in shown.reason.text()
    user.click(shown.retry)
    user.settle()
    assert [each.isVisible() for each in (shown.reason, shown.retry, shown.track)] == [0, 0, 1]
