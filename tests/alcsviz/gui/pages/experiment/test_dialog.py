from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QDesktopServices

from alcs.maze.grid import Maze
from alcsviz.experiments.plan import plan
from alcsviz.experiments.typed import Request
from alcsviz.formats.gym import SHIPPED
from alcsviz.formats.library import benchmark_names, builtin_maze
from alcsviz.gui.pages.experiment.dialog import ExperimentDialog
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.dialogs import Button
from tests.alcsviz.experiments.support import rows, small
from tests.alcsviz.gui.pages.experiment.folders import column_of, write_folder

MINE = Maze(("#####", "#..F#", "#####"), name="<b>mine</b>")
PATIENCE = 300_000


@pytest.fixture
def dialog(qtbot, tmp_path):
    dialog = ExperimentDialog(None, [MINE, builtin_maze("Maze4")])
    qtbot.addWidget(dialog)
    dialog.form.systems.choose(["xcs"])
    dialog.form.folder.setText(str(tmp_path / "out"))
    dialog.form.jobs.setValue(1)
    dialog.show()
    return dialog


def finish(qtbot, dialog):
    qtbot.mouseClick(dialog.start_button, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(dialog.start_button.isEnabled, timeout=PATIENCE)


@pytest.mark.slow
def test_stop_shows_the_results_so_far_and_start_carries_on(qtbot, dialog, tmp_path, monkeypatch):
    dialog.form.runs.setValue(40)
    dialog.form.parameters.setText("problems = 8000; beta=0.1, 0.2")
    qtbot.mouseClick(dialog.start_button, Qt.MouseButton.LeftButton)
    monkeypatch.setattr(dialogs, "ask", lambda *_: Button.Cancel)
    dialog.close()
    assert dialog.isVisible() and dialog.running and not dialog.form.isEnabled()

    qtbot.waitUntil(lambda: dialog.bar.value() > 0, timeout=PATIENCE)
    assert "of 80 runs, about" in dialog.status.text()
    qtbot.mouseClick(dialog.stop_button, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(dialog.summary.isVisible, timeout=PATIENCE)
    done = len((tmp_path / "out/journal.jsonl").read_bytes().splitlines())
    assert 0 < done == dialog.runs.table.model().rowCount() < 80
    assert (dialog.status.text(), dialog.page_button.isEnabled()) == (f"{done} of 80 runs. Start carries on.", False)

    finish(qtbot, dialog)
    assert f"already had {done} of" in dialog.notes.text()
    assert set(column_of(dialog.runs.table, "Maze")) == {"<b>mine</b>"}
    assert {row["problems"] for row in rows(tmp_path / "out")} == {"8000"}
    shown = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: shown.append(Path(url.toLocalFile())))
    dialog.page_button.click()
    assert (shown, shown[0].exists(), dialog.status.text()) == ([tmp_path / "out/summary.html"], True, "Finished.")


@pytest.mark.slow
def test_an_opened_folder_gains_runs_and_a_system_and_repeats_nothing(qtbot, dialog, tmp_path):
    folder = write_folder(tmp_path / "old", small(["xcs"], ["MazeF1"], slip=0.125, seed=2**40))
    before = (folder / "journal.jsonl").read_bytes()
    dialog.open_folder(folder)
    qtbot.waitUntil(dialog.summary.isVisible, timeout=PATIENCE)
    dialog.form.runs.setValue(3)
    dialog.form.systems.choose(["xcs", "xcsm"])
    dialog.form.keep.setChecked(True)
    finish(qtbot, dialog)
    after = (folder / "journal.jsonl").read_bytes()
    assert (dialog.problem.text(), after[: len(before)], len(after.splitlines())) == ("", before, 6)
    assert (dialog.runs.table.model().rowCount(), len(list(folder.glob("runs/*.xml")))) == (6, 6)

    dialog.form.noise.boxes["slip"].setValue(0.5)
    finish(qtbot, dialog)
    assert "slip 0.125, not 0.5" in dialog.problem.text()
    assert (dialog.summary.isVisible(), (folder / "journal.jsonl").read_bytes()) == (True, after)


@pytest.mark.slow
def test_score_curves_are_added_to_an_opened_folder_which_remembers_them(qtbot, dialog, tmp_path):
    folder = write_folder(tmp_path / "old", small(["xcs"], ["MazeF1"]))
    dialog.open_folder(folder)
    qtbot.waitUntil(dialog.summary.isVisible, timeout=PATIENCE)
    dialog.form.score_curves.setChecked(True)
    finish(qtbot, dialog)
    assert dialog.plots.titles.item(1).text() == "Steps of the frozen policy during training"
    dialog.form.score_curves.setChecked(False)
    dialog.open_folder(folder)
    qtbot.waitUntil(dialog.form.score_curves.isChecked, timeout=PATIENCE)


@pytest.mark.slow
def test_a_folder_that_the_plan_cannot_show_carries_on_as_it_is(qtbot, dialog, tmp_path):
    write_folder(tmp_path / "old", small(["xcs"], ["MazeF1"], runs=1))
    folder = write_folder(tmp_path / "old", small(["xcsm"], ["Woods101"], runs=2), done=1)
    dialog.open_folder(folder)
    qtbot.waitUntil(dialog.summary.isVisible, timeout=PATIENCE)
    assert "cannot show this experiment exactly" in dialog.form.remark.text()
    for runs, expected in (2, (1, 2)), (3, (3, 3)):
        dialog.form.runs.setValue(runs)
        finish(qtbot, dialog)
        made = Counter((row["system"], row["maze"]) for row in rows(folder))
        assert made == dict(zip([("xcs", "MazeF1"), ("xcsm", "Woods101")], expected, strict=True))


@pytest.mark.slow
def test_a_proposed_folder_takes_more_runs_but_not_another_experiment(qtbot, dialog, tmp_path, monkeypatch):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    dialog.form.new.click()
    dialog.form.parameters.setText("problems=200")
    for runs, slip in (1, 0), (2, 0), (1, 0.1):
        dialog.form.runs.setValue(runs)
        dialog.form.noise.boxes["slip"].setValue(slip)
        finish(qtbot, dialog)
    made = {folder.name: len(rows(folder)) for folder in (tmp_path / "alcsviz").iterdir()}
    assert (made, dialog.runs.table.model().rowCount()) == ({"experiment-1": 2, "experiment-2": 1}, 1)


def test_a_mistake_is_named_and_nothing_is_written(in_process, qtbot, dialog, tmp_path):
    dialog.form.parameters.setText("beta=7")
    dialog.start()
    qtbot.waitUntil(dialog.problem.isVisible, timeout=PATIENCE)
    assert "beta must be" in dialog.problem.text()
    assert dialog.start_button.isEnabled()
    assert not (tmp_path / "out").exists()


def test_the_users_mazes_come_first_and_the_benchmark_is_one_click(dialog):
    assert dialog.form.request().mazes == [MINE]
    assert len(dialog.form.mazes.findItems("Maze4", Qt.MatchFlag.MatchExactly)) == 1
    dialog.form.benchmark.click()
    assert sorted(maze.name for maze in dialog.form.request().mazes) == sorted(benchmark_names())


@pytest.mark.parametrize(
    "options",
    [
        {"sensor_noise": 0.0125, "irrelevant": 2, "vary": {"reward-noise": [0, 0.5]}},
        {"seed": 2**63 - 1, "slip": 0.00125, "preset": "paper"},
        {"settings": {"beta": 1e-05, "genetics": False}, "vary": {"gamma": [0.9, 0.95], "slip": [0, 0.1]}},
        {"vary": {"moves": [4, 8]}},
    ],
)
def test_the_form_gives_back_the_experiment_that_filled_it(dialog, options):
    other = Maze(("######", "#...F#", "######"), name="Maze4", senses=4)
    experiment = plan(["acs2", "beacs"], [other, builtin_maze("Maze7")], 7, **options)
    dialog.form.moves.setCurrentText("four")
    dialog.form.enter(Request.of(experiment))
    assert dialog.form.request().planned() == experiment


def test_the_form_ends_in_gymnasiums_tasks_and_gives_moves_only_to_mazes(dialog):
    form = dialog.form
    assert not form.noise.boxes["sensor_noise"].isVisible()
    last = [form.mazes.item(at).text() for at in range(form.mazes.count() - len(SHIPPED), form.mazes.count())]
    assert last == list(SHIPPED)
    form.mazes.tick([0, form.mazes.count() - len(SHIPPED)])
    form.moves.setCurrentText("four")
    experiment = form.request().planned()
    assert [base.title for base in experiment.bases] == ["<b>mine</b> (4 moves)", "FrozenLake-v1"]
    form.enter(Request.of(experiment))
    assert form.request().planned() == experiment
    assert len(form.mazes.findItems("FrozenLake-v1", Qt.MatchFlag.MatchExactly)) == 1


def test_a_ticked_maze_that_is_edited_meanwhile_stays_ticked_as_it_was(dialog):
    dialog.form.offer([Maze(("####", "#.F#", "####"), name=MINE.name)])
    assert [dialog.form.mazes.item(at).text() for at in (0, 1)] == ["<b>mine</b>, as it was", "<b>mine</b>"]
    assert dialog.form.request().mazes == [MINE]
