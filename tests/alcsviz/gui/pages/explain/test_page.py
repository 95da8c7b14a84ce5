"""The linked views, for each kind of knowledge."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QLabel

from alcs.explain.decision import explain
from alcs.explain.whole_rule import whole_rule
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Progress, Run
from alcs.maze.grid import Cell
from alcs.task.task import MazeTask
from alcs.world.domain import matches
from alcsviz.diagrams import palette
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.widgets.picture import paint, part_at
from tests.alcs.explain.test_whole_rule import COUNTED, agent
from tests.alcsviz.gui.user import SHORT
from tests.patterns import ANYTHING, EIGHT, S, W, parse

pytestmark = pytest.mark.usefixtures("in_process")

EDGES = Edge(1, START, START, parse("??????#?"), S), Edge(2, START, START, ANYTHING, W)


@pytest.fixture(params=["beacs", "xcsm", "atnosferes"])
def run(request, trained):
    if request.param == "atnosferes":
        return Run("atnosferes", MazeTask(builtin_maze("Maze7")), Automaton(EIGHT, EDGES), progress=Progress(1, 1))
    return trained(request.param, "Maze7", **(SHORT if request.param == "beacs" else {"problems": 200}))


def test_a_cell_shows_its_rules_and_a_rule_its_cells(user, run):
    page, cell = user.window.explain, Cell(2, 1)
    table, model = page.rules.table, page.rules.model
    user.open_run(run)
    user.click_cell(page.canvas, cell)
    user.settle()
    explanation = explain(run, cell)
    assert page.why.text().split("\n\n") == list(explanation.sentences)
    assert [model.rule(row) for row in range(model.rowCount())] == list(explanation.ranking)
    assert model.data(model.index(0, 0)) == f"★ {explanation.deciding[0].number}"

    user.click(table.viewport(), table.visualRect(model.index(0, 1)).center())
    condition, world = explanation.deciding[0].condition, run.world
    matching = {world.states[start] for start in world.starts if matches(condition, world.perception(start))}
    assert set(page.canvas.highlighted) == matching
    assert f"matches in {len(matching)} cell" in page.caption.text()

    user.click(page.rules.show_all)
    header = page.rules.header
    for _ in range(2):
        user.click(header.viewport(), QPoint(header.sectionViewportPosition(0) + 20, 8))
    numbers = [model.rule(row).number for row in range(model.rowCount())]
    assert numbers == sorted((rule.number for rule in run.knowledge.rules), reverse=True)
    assert model.rule(table.selectionModel().selectedRows()[0].row()) == explanation.deciding[0]
    assert not table.grab().isNull()

    page.story.setCurrentWidget(page.replay)
    page.rules.pick(())
    page.replay.playback.moved.emit(1)
    assert model.rule(table.selectionModel().selectedRows()[0].row()) in explanation.deciding


def test_the_filter_searches_all_rules_until_a_cell_is_clicked(user, trained, qtbot):
    page, run = user.window.explain, trained("beacs", "Maze7", **SHORT)
    north = {rule for rule in run.knowledge.rules if rule.actions[0] == 0}

    def listed():
        return {page.rules.model.rule(row) for row in range(page.rules.model.rowCount())}

    user.open_run(run)
    qtbot.keyClicks(page.rules.query, "N")
    assert listed() == north
    user.open_run(replace(run, name="Again"), "again.xml")
    assert (listed(), "match" in page.rules.count.text()) == (north, False)
    user.click_cell(page.canvas, Cell(2, 1))
    user.settle()
    qtbot.keyClicks(page.rules.query, " ")
    assert listed() == north & set(explain(run, Cell(2, 1)).ranking) != north


def test_an_agent_that_loops_is_explained_where_it_does(user):
    user.open_run(Run("atnosferes", MazeTask(builtin_maze("Maze7")), Automaton(EIGHT, EDGES), progress=Progress(1, 1)))
    page = user.window.explain
    assert "can get stuck from 3 cells: (2,3), (3,3), (4,3)" in page.verdict.text()
    assert page.cell == Cell(3, 3)

    page.evidence.setCurrentWidget(page.diagram)
    user.settle()
    assert page.diagram.view.findText("Model") == -1

    page.diagram.view.setCurrentText("Automaton")
    viewer = page.diagram.viewer
    user.until(viewer.detail.isVisible)
    opened_at = viewer.zoom
    viewer.zoom_in()
    assert viewer.zoom > opened_at
    page.rules.table.selectRow(1)
    assert viewer.lit
    assert all(page.rules.model.rule(1).number in part.rules for part in viewer.lit)

    page.pick_cell(Cell(0, 0))  # a wall: nothing is lit any more
    svg, parts, *_ = viewer.picture
    line = next(part for part in parts if part.is_line and part.rules)
    ink = paint(svg, line.box, 1, ()).image()
    points = (QPoint(x, y) for x in range(ink.width()) for y in range(ink.height()))
    blue = [line.box.topLeft() + at.toPointF() for at in points if ink.pixelColor(at).name() == palette.ACCENT]
    assert line in (part_at(svg, parts, point, 3) for point in blue[::5])
    assert part_at(svg, parts, QPointF(1, 1), 3) is None
    viewer.part_picked.emit([line])
    assert set(page.canvas.highlighted) == set(line.cells)


def texts(pane):
    labels = pane.findChildren(QLabel)
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    return [each.text() for each in labels]


def test_a_selected_rule_of_any_kind_is_shown_whole(user, run):
    page = user.window.explain
    user.open_run(run)
    assert not page.whole.isVisible(), "a rule that was picked for the user opens nothing"
    user.click(page.rules.table.viewport(), page.rules.table.visualRect(page.rules.model.index(0, 1)).center())
    user.settle()
    whole = whole_rule(run, page.rules.model.rule(0).number, page.cell)
    assert page.whole.isVisible()
    assert {whole.name, whole.string, *(each.meaning for each in whole.fields)} <= set(texts(page.whole))
    user.click(page.whole.close_button)
    user.click_cell(page.canvas, Cell(2, 1))
    user.settle()
    assert (page.whole.isVisible(), page.caption.isVisible()) == (False, True)


def test_a_whole_rule_follows_the_cell_and_the_diagram_but_not_another_run(user):
    page, other = user.window.explain, replace(COUNTED, number=2, condition=parse("??????#?"))
    user.open_run(agent(COUNTED, other))
    user.click_cell(page.canvas, Cell(1, 2))
    user.settle()
    user.click(page.rules.table.viewport(), page.rules.table.visualRect(page.rules.model.index(0, 1)).center())
    for cell, name in ((1, 2), "Rule 1"), ((1, 6), "Rule 1"), ((1, 1), "Rule 2"):
        user.click_cell(page.canvas, Cell(*cell))
        user.settle()
        shown = texts(page.whole)
        assert page.whole.title.text() == name
        assert next(each for each in shown if each.startswith("True in")) == f"True in\n({Cell(*cell)})"
        assert {"60", "30", "10", "78.1%"} <= set(shown)

    page.evidence.setCurrentWidget(page.diagram)
    page.diagram.view.setCurrentText("Rules")
    user.settle()
    page.diagram.viewer.part_picked.emit([part for part in page.diagram.viewer.picture.parts if 1 in part.rules])
    user.settle()
    assert page.whole.title.text() == "Rule 1"
    assert any("It does not fit (1,1)" in each for each in texts(page.whole))
    user.open_run(agent(other), "other.xml")
    assert not page.whole.isVisible()
