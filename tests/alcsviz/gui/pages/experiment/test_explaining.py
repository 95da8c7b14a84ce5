"""From an experiment's run to the Explain page. These runs are really trained."""

import json

import pytest
from PySide6.QtCore import Qt

from alcs.maze.grid import Cell
from alcsviz.experiments import kept
from tests.alcsviz.experiments.support import outcome, rows, small
from tests.alcsviz.gui.pages.experiment.folders import column_of, opened, write_folder

EXPERIMENT = small(["xcs"], ["Woods101"], runs=3, slip=0.25)


def double_click(user, table, row):
    place = table.visualRect(table.model().index(row, 1)).center()
    user.click(table.viewport(), place)
    user.qtbot.mouseDClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    user.settle()


@pytest.mark.slow
def test_a_double_click_explains_that_run_once_and_the_users_work_stays(in_process, user, tmp_path):
    window, folder = user.window, write_folder(tmp_path / "study", EXPERIMENT)
    user.choose("New Maze")
    user.click_cell(window.maze_tabs.current.canvas, Cell(4, 7))
    (drawn,) = window.maze_tabs.unsaved
    own = user.train("xcs", problems=200)
    user.settle()
    dialog = opened(user, folder)
    dialog.show_pane(dialog.runs)
    for row in 1, 2, 1:
        double_click(user, dialog.runs.table, row)
        shown, recorded = window.explain.snapshot, rows(folder)[row]
        assert (window.explain.isVisible(), shown.run.seed) == (True, int(recorded["seed"]))
        assert shown.measures["policy_steps"] == pytest.approx(float(recorded["policy_steps"]), rel=1e-4)
    assert (len(window.runs.entries), window.runs.entries[0], list(window.maze_tabs.unsaved)) == (3, own, [drawn])
    assert (user.asked, user.failures, dialog.problem.text(), dialog.fetching.isVisible()) == ([], [], "", False)


def test_a_kept_run_opens_without_training(in_process, user, tmp_path, monkeypatch):
    dialog = opened(user, write_folder(tmp_path / "study", EXPERIMENT, keep=True))
    monkeypatch.delattr(kept, "whole_run")
    dialog.show_pane(dialog.runs)
    user.click(dialog.runs.picks["worst"])
    user.settle()
    seeds = dict(zip(column_of(dialog.runs.table, "Run"), column_of(dialog.runs.table, "Seed"), strict=True))
    run = user.window.explain.snapshot.run
    assert [seed for words, seed in seeds.items() if "worst" in words] == [str(run.seed)]
    assert (run.name.endswith("worst of 3"), dialog.form.keep.isChecked()) == (True, True)


def test_a_run_that_does_not_come_out_as_recorded_is_refused(in_process, user, tmp_path):
    journal = write_folder(tmp_path / "study", EXPERIMENT, done=1) / "journal.jsonl"
    line = json.loads(journal.read_text())
    line["measures"]["policy_steps"] += 1
    journal.write_text(json.dumps(line) + "\n")
    dialog = opened(user, journal.parent)
    dialog.show_pane(dialog.runs)
    user.click(dialog.runs.explain)
    user.settle()
    assert ("gave another run" in dialog.problem.text(), user.window.runs.entries) == (True, [])


@pytest.mark.slow
def test_a_long_training_shows_its_progress_and_can_be_cancelled(user, tmp_path):
    long = small(["xcs"], ["Maze10"], runs=1, settings={"problems": 1_000_000})
    dialog = opened(user, write_folder(tmp_path / "study", long, lambda job: outcome(5.0, **job.setup.limits)))
    dialog.show_pane(dialog.runs)
    user.qtbot.keyClick(dialog.runs.table, Qt.Key.Key_Return)
    user.until(lambda: "left" in dialog.fetching.words.text())
    assert (dialog.fetching.bar.isVisible(), dialog.fetching.bar.maximum() > 0) == (True, True)
    user.click(dialog.fetching.cancel)
    user.until(dialog.fetching.isHidden)
    assert (user.window.runs.entries, dialog.problem.text(), dialog.running) == ([], "", False)
