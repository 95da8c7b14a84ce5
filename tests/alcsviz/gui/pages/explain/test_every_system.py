"""Each part of the Explain page, for each learner. An exception in a slot fails the test through pytest-qt."""

import pytest

from alcs.maze.grid import Cell
from alcs.systems.registry import LEARNERS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.workers import child
from tests.alcs.systems.brief import brief

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("timelines")]


@pytest.fixture
def failed_jobs(monkeypatch):
    """As `in_process`. A job's failure would otherwise show only as a sentence in some pane."""
    errors = []

    def converse(_child, call, deliver):
        try:
            message = "finished", call()
        except Exception as error:
            errors.append(error)
            message = "failed", child.cause_of(error)
        deliver(*message)

    monkeypatch.setattr("alcsviz.gui.workers.worker._Child.converse", converse)
    return errors


def select_rules(user, page):
    """The first, the last, and one with each tag."""
    table, tags = page.rules.table, page.rules.tag
    page.rules.narrow(None, "")
    for tag, row in (0, 0), (0, -1), *((at, -1) for at in range(2, tags.count())):
        tags.setCurrentIndex(tag)
        tags.activated.emit(tag)
        if count := page.rules.model.rowCount():
            table.selectRow(row % count)
            user.settle()
            yield page.rules.model.rule(row % count)
    tags.setCurrentIndex(0)


@pytest.mark.parametrize("system", LEARNERS)
def test_every_part_of_the_page_works(failed_jobs, user, system):
    user.open_run(Training(system, MazeTask(builtin_maze("Woods101")), settings=brief(system)).finish())
    page = user.window.explain
    page.evidence.setCurrentWidget(page.rules)
    for rule in select_rules(user, page):
        assert page.whole.rule.number == rule.number
        assert page.whole.history.isVisible()
        assert not page.whole.history.words.text().endswith("…")

    user.click_cell(page.canvas, Cell(1, 2))
    user.settle()
    assert "In cell (1,2)" in page.why.text()

    page.evidence.setCurrentWidget(page.diagram)
    for at in range(page.diagram.view.count()):
        page.diagram.view.setCurrentIndex(at)
        user.until(lambda: page.diagram.viewer.picture or failed_jobs)
        user.settle()
    page.evidence.setCurrentWidget(page.rules)

    page.story.setCurrentWidget(page.replay)
    user.settle()
    for position in range(1, min(len(page.replay.steps), 3) + 1):
        page.replay.playback.forward.trigger()
        assert page.replay.title.text().startswith(f"Step {position} of")
    assert page.replay.steps

    user.click(page.edit)
    for rule in select_rules(user, page):
        assert (page.editor.isVisible(), page.editor.number) == (True, rule.number)
        user.window.grab()  # so that all is painted
    assert (failed_jobs, list(user.failures)) == ([], [])
