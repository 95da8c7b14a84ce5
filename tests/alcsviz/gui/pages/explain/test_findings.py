"""The panel of findings in the real window."""

import pytest

from alcs.systems.diagnosis import diagnose
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.first_mazes import follow

pytestmark = pytest.mark.usefixtures("in_process")


def explain(user, run=None, name="run.xml"):
    if run:
        user.open_run(run, name)
    user.window.pages.setCurrentWidget(user.window.explain)
    user.settle()
    return user.window.explain.findings


def test_it_steps_through_the_findings_and_shows_their_cells(user, trained):
    panel, canvas = explain(user, trained("acs2", "Woods100")), user.window.explain.canvas
    assert panel.title.text() == "Look-alike cells need memory, and ACS2 has none"
    assert panel.text.isVisible()
    user.click(panel.cells)
    assert canvas.highlighted == ((1, 2), (1, 6))
    user.click(panel.next)
    assert (panel.next.text(), panel.title.text()) == ("2 of 2 ▸", "It has a loop that only learning escapes")
    assert canvas.highlighted == ((1, 1), (1, 2))


@pytest.mark.parametrize(
    ("system", "maze", "settings", "stages"),
    [("acs2", "Woods14", {"max_steps": 4, "beta": 0.1}, 2), ("beacs", "Woods101", {"bs_max": 1, "beta": 0.1}, 1)],
)
@pytest.mark.slow
def test_one_click_trains_what_the_advice_says(user, trained, system, maze, settings, stages):
    panel, runs = explain(user, trained(system, maze, **settings)), user.window.runs
    user.click(panel.attempt)
    user.settle()
    old, new = (entry.snapshot for entry in runs.entries)
    assert new.run.knowledge == follow(old.run, diagnose(old.run)[0].remedy).knowledge != old.run.knowledge
    assert (len(new.run.stages), new.run.parameters["beta"]) == (stages, 0.1)
    assert explain(user).isVisible() is bool(diagnose(new.run))
    runs.select(runs.entries[0])
    assert panel.isVisible()  # at once, so that the page does not jump
    assert not user.failures


def test_a_stopped_run_is_finished_in_its_own_place(user):
    training = Training("beacs", MazeTask(builtin_maze("Maze4")))
    training.advance(5)
    panel = explain(user, training.snapshot())
    user.click(panel.attempt)
    user.settle()
    (entry,) = user.window.runs.entries
    assert entry.progress.finished
    assert not panel.isVisible()


def test_it_stays_away_while_editing_and_from_a_run_once_dismissed(user, trained):
    panel, runs = explain(user, trained("acs2", "Woods100")), user.window.runs
    user.click(user.window.explain.edit)
    assert not explain(user, trained("acs2", "Maze7"), "other.xml").isVisible()
    user.click(user.window.explain.edit)
    user.settle()
    user.click(panel.dismiss)
    assert not panel.isVisible()
    for entry, is_shown in zip(runs.entries, (True, False), strict=True):
        runs.select(entry)
        user.settle()
        assert panel.isVisible() is is_shown


def test_in_the_least_window_it_is_one_row_until_asked_for_more(user, trained):
    panel, window = explain(user, trained("beacs", "MazeF9")), user.window
    window.resize(900, 500)
    user.until(lambda: not panel.text.isVisible() and panel.height() < 50)
    user.click(panel.more)
    user.settle()
    assert panel.text.isVisible()
    assert (window.width(), window.height()) == (900, 500)
    assert window.explain.canvas.height() > 150
