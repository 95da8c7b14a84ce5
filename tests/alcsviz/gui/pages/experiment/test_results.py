"""What the window shows of a folder. The runs are made up, so their figures are known."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLabel

from alcs.maze.grid import Maze
from alcsviz.experiments.plan import plan
from alcsviz.experiments.stored import open_folder
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.pages.experiment.runs import RunsPane
from alcsviz.gui.state.experiment_runs import RunRows
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.theme import DARK
from alcsviz.gui.workers.experiment_plots import Room, draw
from alcsviz.gui.workers.experiments import open_experiment
from tests.alcsviz.experiments.support import contents, made_up, outcome, small
from tests.alcsviz.gui.pages.experiment.folders import column_of, opened, titles_of, write_folder
from tests.alcsviz.gui.shell.test_small_screen import SCREEN, assert_fits

pytestmark = pytest.mark.usefixtures("in_process")

MINE = Maze(("#####", "#..F#", "#####"), name="<b>mine & yours")
EXPERIMENT = plan(["acs2", "xcs"], [MINE, builtin_maze("Woods101")], 3, slip=0.25)
STEPS = dict(zip(EXPERIMENT.jobs, [9, 100, 20, 5, 4, 6, 30, 31, 32, 8, 7, 10], strict=True))


def made(job):
    return outcome(float(STEPS[job]), policy_success=1.0, success=1.0, knowledge=50.0, **job.setup.limits)


@pytest.fixture
def folder(tmp_path):
    return write_folder(tmp_path / "study", EXPERIMENT, made)


@pytest.fixture
def runs(qtbot):
    qtbot.addWidget(pane := RunsPane())
    pane.show_runs(RunRows.of(made_up(EXPERIMENT, made)))
    pane.show()
    return pane


def test_a_folder_opens_by_a_drop_by_its_description_and_from_the_dialog(user, tmp_path, monkeypatch):
    folder, experiments = write_folder(tmp_path / "study", EXPERIMENT, made, done=7), user.window.experiments
    before = contents(folder)
    user.drop("study")
    user.until(lambda: experiments.dialogs and experiments.dialogs[0].summary.isVisible())
    (dialog,) = experiments.dialogs
    assert (dialog.status.text(), dialog.page_button.isEnabled()) == ("7 of 12 runs. Start carries on.", False)
    assert (dialog.form.request().planned(), dialog.form.folder.text()) == (EXPERIMENT, str(folder))
    assert (contents(folder), user.window.file_chooser.recent) == (before, [folder])

    monkeypatch.setattr(dialogs, "ask_files", lambda *_: [folder / "experiment.json"])
    user.choose("Open…")
    user.settle()
    user.choose("Experiment…")
    assert (experiments.dialogs, user.failures) == ([dialog], [])

    other = write_folder(tmp_path / "other", small(), done=0)
    monkeypatch.setattr(dialogs, "ask_existing_folder", lambda *_: str(other))
    user.click(dialog.open_button)
    user.settle()
    assert (dialog.form.request().planned(), dialog.status.text()) == (small(), "0 of 8 runs. Start carries on.")
    assert (dialog.form.isVisible(), dialog.tabs.tabBar().isVisible()) == (True, False)


def test_a_folder_that_cannot_be_read_is_named_and_what_is_on_show_stays(user, folder, tmp_path):
    (tmp_path / "bad").mkdir()
    dialog = opened(user, folder)
    user.drop("bad", on=dialog)
    user.until(lambda: user.failures)
    assert user.failures == [f"{tmp_path / 'bad'} is not an experiment's folder: it has no experiment.json."]
    (tmp_path / "bad/experiment.json").write_text("{")
    dialog.open_folder(tmp_path / "bad")
    user.settle()
    assert "does not describe" in dialog.problem.text()
    assert (dialog.folder, dialog.summary.isVisible(), dialog.start_button.isEnabled()) == (folder, True, True)


def test_the_summary_is_whole_and_plain_and_every_tab_fits_a_small_screen(user, folder):
    dialog, stored = opened(user, folder), open_folder(folder)
    findings = stored.study.summary(stored.results)
    dialog.resize(SCREEN)
    assert_fits(dialog)
    assert dialog.summary.answer.text().splitlines() == list(findings.answer)
    for view, table in zip(dialog.summary.tables, [each for each in findings.tables if each.brief], strict=True):
        assert titles_of(view) == list(table.header)
        assert view.model().rowCount() == len(table.rows)
        assert (view.horizontalScrollBar().maximum(), view.verticalScrollBar().maximum()) == (0, 0)
    assert column_of(dialog.summary.tables[0], "Maze")[0] == MINE.name
    shows_name = [each for each in dialog.findChildren(QLabel) if MINE.name in each.text()]
    assert {each.textFormat() for each in shows_name} == {Qt.TextFormat.PlainText}
    for pane in dialog.form, dialog.runs:
        dialog.show_pane(pane)
        assert pane.isVisible()
        assert_fits(dialog)
    assert dialog.runs.table.horizontalScrollBar().maximum() == 0


def test_a_plot_is_shown_with_its_own_caption_and_never_with_anothers(user, folder):
    dialog, stored = opened(user, folder), open_folder(folder)
    pane, plots = dialog.plots, stored.study.summary(stored.results).plots
    dialog.resize(SCREEN)
    dialog.show_pane(pane)
    user.until(pane.caption.text)
    first = pane.picture.pixmap().toImage()
    assert pane.caption.text() == plots[0].caption
    user.qtbot.keyClick(pane.titles, Qt.Key.Key_Down)
    assert (pane.picture.pixmap().isNull(), pane.caption.text()) == (True, "")
    user.qtbot.keyClick(pane.titles, Qt.Key.Key_End)  # while the second is being drawn
    user.until(pane.caption.text)
    assert (pane.caption.text(), pane.picture.accessibleName()) == (plots[-1].caption, plots[-1].plot.title)
    assert pane.picture.pixmap().toImage() != first
    assert 0.9 * pane.page.viewport().width() < pane.picture.pixmap().width() < pane.page.viewport().width()
    assert_fits(dialog)


def test_a_plot_lies_on_the_ground_of_the_theme(folder):
    plot = open_experiment(folder).overview.plots[0]
    drawn = draw(plot, Room(400, 300, 12, 2.0, is_dark=True))
    assert (drawn.width, f"#{drawn.data[:3].hex()}") == (800, DARK.base)


def test_runs_sort_by_their_figures_and_not_by_their_text(qtbot, runs):
    header, at = runs.table.horizontalHeader(), titles_of(runs.table).index("Steps, frozen policy")
    for descending in False, True:
        place = QPoint(header.sectionViewportPosition(at) + 20, 10)
        qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
        expected = sorted(STEPS, key=STEPS.get, reverse=descending)
        assert column_of(runs.table, "Seed") == [str(job.seed) for job in expected]
    qtbot.keyClick(runs.setups, Qt.Key.Key_Down)
    assert column_of(runs.table, "Run") == ["2 (worst)", "3 (median)", "1 (best)"]


def test_the_picked_run_is_the_one_in_that_row_or_of_that_standing(qtbot, runs):
    picked, steps = [], {(job.setup.name, job.seed): each for job, each in STEPS.items()}
    runs.picked.connect(lambda key, name: picked.append((steps[key], name)))
    runs.order.setFocus()
    qtbot.keyClicks(runs.order, "Steps")
    for key in Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return:
        qtbot.keyClick(runs.table, key)
    for which in "worst", "median":
        runs.picks[which].click()
    assert [each for each, _ in picked] == [7, 10, 8]
    assert picked[1][1].endswith("on Woods101, run 3, worst of 3")


@pytest.mark.slow
def test_tab_reaches_every_control_and_enter_starts_nothing_from_the_results(user, folder):
    dialog = opened(user, folder)
    user.qtbot.keyClick(dialog.summary.tables[0], Qt.Key.Key_Return)
    assert not dialog.running
    form, runs = dialog.form, dialog.runs
    for pane, controls in (
        (
            form,
            [
                form.systems,
                form.mazes,
                form.runs,
                form.preset,
                form.parameters,
                form.folder,
                form.keep,
                form.score_curves,
            ],
        ),
        (dialog.summary, dialog.summary.tables),
        (runs, [runs.setups, runs.order, runs.table, runs.explain, *runs.picks.values()]),
    ):
        dialog.show_pane(pane)
        dialog.tabs.tabBar().setFocus()
        QApplication.processEvents()
        reached = []
        for _ in range(30):
            user.qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
            reached.append(dialog.focusWidget())
        wanted = [*controls, dialog.start_button]
        assert [each for each in dict.fromkeys(reached) if each in wanted] == wanted
