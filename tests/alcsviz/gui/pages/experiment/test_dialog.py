import pytest
from PySide6.QtCore import Qt

from alcs.maze.grid import Maze
from alcs.systems.registry import SYSTEMS
from alcsviz.formats.library import benchmark_names, builtin_maze
from alcsviz.gui.pages.experiment.dialog import ExperimentDialog
from alcsviz.gui.widgets.dialogs import Button
from tests.alcsviz.experiments.support import rows

MINE = Maze(("#####", "#..F#", "#####"), name="<b>mine</b>")
PATIENCE = 300_000


@pytest.fixture
def dialog(qtbot, tmp_path):
    dialog = ExperimentDialog(None, [MINE, builtin_maze("Maze4")])
    qtbot.addWidget(dialog)
    dialog.form.systems.tick([list(SYSTEMS).index("xcs")])
    dialog.form.folder.setText(str(tmp_path / "out"))
    dialog.form.jobs.setValue(1)
    dialog.show()
    return dialog


@pytest.mark.slow
def test_stop_and_carry_on_to_the_summary(qtbot, dialog, tmp_path, monkeypatch):
    dialog.form.runs.setValue(15)
    dialog.form.parameters.setText("problems = 4000; beta=0.1, 0.2")
    qtbot.mouseClick(dialog.start_button, Qt.MouseButton.LeftButton)
    monkeypatch.setattr("alcsviz.gui.pages.experiment.dialog.ask", lambda *_: Button.Cancel)
    dialog.close()
    assert dialog.isVisible() and dialog.running and not dialog.form.isEnabled()

    qtbot.waitUntil(lambda: dialog.bar.value() > 0, timeout=PATIENCE)
    assert "of 30 runs, about" in dialog.status.text()
    qtbot.mouseClick(dialog.stop_button, Qt.MouseButton.LeftButton)
    assert 0 < len(rows(tmp_path / "out")) < 30

    qtbot.mouseClick(dialog.start_button, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(dialog.start_button.isEnabled, timeout=PATIENCE)
    assert "already has" in dialog.notes.text()
    for text in "30 of 30 runs finished", "<b>mine</b>", "Specify, beta=0.2", "Welch tests":
        assert text in dialog.summary.toPlainText()
    assert 0 < dialog.summary.loadResource(2, "plots/steps.png").width() < dialog.summary.viewport().width()
    assert {row["problems"] for row in rows(tmp_path / "out")} == {"4000"}


def test_a_mistake_is_named_and_nothing_is_written(qtbot, dialog, tmp_path):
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
