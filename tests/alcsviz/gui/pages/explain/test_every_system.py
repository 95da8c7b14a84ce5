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
    """The first rule, and the last with the kind's last tag, such as a value rule or the end of a chain."""
    table, tags, model = page.rules.table, page.rules.tag, page.rules.model
    for tag, row in (0, 0), (tags.count() - 1, -1):
        tags.setCurrentIndex(tag)
        page.rules.narrow(None, "")
        if model.rowCount():
            table.scrollTo(index := model.index(row % model.rowCount(), 0))
            user.click(table.viewport(), table.visualRect(index).center())
            user.settle()
            yield model.rule(index.row())
    tags.setCurrentIndex(0)


@pytest.mark.parametrize("system", LEARNERS)
def test_every_part_of_the_page_works(failed_jobs, user, system):
    settings = {name: max(length // 4, 2) for name, length in brief(system).items()}
    user.open_run(Training(system, MazeTask(builtin_maze("Woods101")), settings=settings).finish())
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
    assert (failed_jobs, list(user.failures)) == ([], [])
