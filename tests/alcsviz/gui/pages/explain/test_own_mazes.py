"""Starts, pits and a heading, with agents whose every move is known."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint

from alcs.explain.decision import explain
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Progress, Run
from alcs.maze.grid import Cell, Maze, Pose
from alcs.task.task import MazeTask
from alcsviz.gui.state import comparison
from alcsviz.gui.state.groups import groups_of
from alcsviz.gui.state.questions import judge
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.maze_maps import map_policy
from tests.alcsviz.gui.state.test_comparison import entries_of
from tests.alcsviz.gui.widgets.canvas.test_tasks import arrows

pytestmark = pytest.mark.usefixtures("in_process")


def agent(maze, *cases):
    """Each case is a move, and the tiles that it asks for."""
    domain = maze.domain
    edges = (
        Edge(number, START, START, domain.pattern(asked, domain.anything), domain.action(move))
        for number, (move, asked) in enumerate(cases, 1)
    )
    return Run("atnosferes-plus", MazeTask(maze), Automaton(domain, tuple(edges)), progress=Progress(1, 1))


# From the upper start it walks east into the pit, and from the lower one to the food. Nothing leads to the last row.
WALKER = agent(Maze(("S...H", ".####", "S...F", "#####", "..###"), moves=4), ("E", {}))
# It faces north at the start, turns right twice, goes down, turns right and goes west to the food.
TURNER = agent(
    Maze(("##S", "#H.", "F.."), moves="heading", senses=4),
    ("turn-right", {"ahead": ["wall"]}),
    ("turn-left", {"ahead": ["pit"]}),
    ("forward", {}),
)


def test_the_page_opens_where_the_agent_falls_and_replay_at_the_start_that_leads_there(user):
    page = user.window.explain
    user.open_run(WALKER)
    assert page.verdict.text().endswith("It can fall into a pit from 1 start: (0,0).")
    assert page.cell == (0, 3)

    page.story.setCurrentWidget(page.replay)
    assert (page.replay.title.text(), page.canvas.current) == ("Start at 0,0", (0, 0))
    assert "This trial ends in the pit at (0,4) after 4 steps." in page.replay.story.text()
    page.replay.playback.go_to(4)
    assert page.replay.title.text() == "Step 4 of 4: into a pit"
    assert "falls into the pit" in page.replay.story.text()
    assert "This trial" not in page.replay.story.text()
    assert page.canvas.trail[-1] == (0, 4)

    page.story.setCurrentIndex(0)
    assert page.cell == (0, 3)
    user.click_cell(page.canvas, Cell(2, 1))
    page.story.setCurrentWidget(page.replay)
    assert page.replay.title.text() == "From 2,1"


def test_a_start_is_explained_a_pit_is_named_and_a_rule_lights_all_that_can_be_reached(user):
    page = user.window.explain
    user.open_run(WALKER)
    user.click_cell(page.canvas, Cell(2, 0))
    user.settle()
    assert page.why.text().split("\n\n") == list(explain(WALKER, Cell(2, 0)).sentences)

    user.click_cell(page.canvas, Cell(0, 4))
    assert page.why.text().startswith("Cell (0,4) is a pit.")
    assert page.cell is None

    page.rules.table.selectRow(0)
    assert set(page.canvas.highlighted) == {(1, 0), *((row, column) for row in (0, 2) for column in range(4))}


@pytest.mark.parametrize(("shown", "stays"), [((2, 2), True), ((1, 0), False), ((4, 0), False)])
def test_the_cell_of_another_run_stays_only_if_this_agent_comes_there(shown, stays):
    opening = judge(Snapshot.of(WALKER), Cell(*shown)).opening
    assert (opening.cell, opening.start) == (((2, 2), (2, 0)) if stays else ((0, 3), (0, 0)))


def test_the_user_turns_the_agent_and_exports_its_trial(user):
    page = user.window.explain
    canvas, facing = page.canvas, page.arrangement.facing
    user.open_run(TURNER)
    user.click_cell(canvas, Cell(1, 2))
    assert page.cell == Pose(1, 2, "S"), "as it faces when it gets there"
    user.click_cell(canvas, Cell(1, 2))
    user.settle()
    assert canvas.trail == (page.cell,) == (Pose(1, 2, "W"),)
    assert facing.buttons["W"].isChecked()
    assert page.rules.picked == [2]
    assert page.rules.key.isVisible()

    side = canvas.cell_rect(Cell(2, 1)).toRect()
    user.click(canvas.viewport(), QPoint(side.center().x(), side.bottom() - 2))
    assert page.cell == Pose(2, 1, "S")
    user.click(facing.buttons["E"])
    assert page.view.cell == "2,1,E"

    page.story.setCurrentWidget(page.replay)
    assert page.replay.title.text() == "From 2,1, facing east"
    page.replay.playback.go_to(2)
    assert canvas.trail == (Pose(2, 1, "E"), Pose(2, 2, "E"), Pose(2, 2, "S"))
    user.click(page.replay.export)
    form = user.window.exports.dialog.form
    assert (form.start.text(), form.request.selection.cell) == ("2,1,E", Pose(2, 1, "E"))
    assert form.filters.cell.placeholderText() == "such as 3,1,E"
    user.window.exports.dialog.reject()

    user.choose("Save Workspace", "turned.alcsviz")
    user.settle()
    page.pick_cell(Cell(0, 2))
    user.window.documents.open([user.folder / "turned.alcsviz"])
    user.settle()
    assert page.cell == Pose(2, 1, "E")

    user.open_run(WALKER, "other.xml")
    assert not (facing.isVisible() or page.rules.key.isVisible())


def test_with_a_heading_only_the_way_from_the_picked_pose_is_bold(user):
    page = user.window.explain
    user.open_run(TURNER)
    page.canvas.analyzer.found.emit(map_policy(TURNER.task, TURNER.knowledge))  # jobs report nothing here
    user.click_cell(page.canvas, Cell(0, 2))
    user.settle()
    assert list(map(arrows, page.canvas.overlays.arrows)) == [["- - S", "- - S", "- W W"], ["- - -"] * 3]
    user.click_cell(page.canvas, Cell(2, 1))
    user.settle()
    assert list(map(arrows, page.canvas.overlays.arrows)) == [["- - -", "- - -", "- W -"], ["- - S", "- - S", "- - W"]]


def test_the_bold_way_begins_with_the_memory_that_the_replay_has(user):
    maze = Maze(("..", "SF"), moves="heading")
    domain, nodes = maze.domain, (START, *range(2, 7))
    moves = "forward", "turn-right", "forward", "turn-right", "forward"
    edges = (Edge(at + 1, *nodes[at : at + 2], domain.anything, domain.action(move)) for at, move in enumerate(moves))
    user.open_run(
        Run("atnosferes-plus", MazeTask(maze), Automaton(domain, tuple(edges), nodes=7), progress=Progress(1, 1))
    )
    page = user.window.explain
    page.story.setCurrentWidget(page.replay)
    user.click_cell(page.canvas, Cell(0, 0))
    user.settle()
    assert (len(page.replay.steps), arrows(page.canvas.overlays.way.exits)) == (4, ["E S", "- -"])


def test_the_deciding_rule_is_said_to_come_first_only_if_the_filter_keeps_it(user):
    rules = user.window.explain.rules
    user.open_run(TURNER)
    user.click_cell(user.window.explain.canvas, Cell(0, 2))
    user.settle()
    for query, is_said in ("turn right", True), ("forward", False):
        rules.query.setText(query)
        assert (rules.model.rowCount(), "the deciding one first" in rules.count.text()) == (1, is_said)


def test_compare_counts_the_falls():
    header, row = comparison.measures_table(groups_of(entries_of(WALKER)))
    assert row[header.index("Frozen policy: falls into a pit")] == "50%"
    assert not any("pit" in title for title in comparison.measures_table(groups_of(entries_of(TURNER)))[0])


@pytest.mark.parametrize(
    ("query", "numbers"),
    [("forward", [3]), ("left", [2]), ("turn right", [1]), ("turn-left", [2]), ("pit", [2]), ("ahead=wall", [1])],
)
def test_the_search_knows_turns_and_pits(query, numbers):
    index = Snapshot.of(TURNER).rule_index
    assert index.numbers[index.filtered(index.strongest_first, "All", query)].tolist() == numbers


def test_only_the_views_that_apply_are_listed_and_the_chosen_one_comes_back(user, trained):
    diagram, rules = user.window.explain.diagram, trained("acs2", "Maze4")
    user.open_run(rules)
    diagram.view.setCurrentText("Model")
    user.open_run(WALKER, "other.xml")
    assert (diagram.view.findText("Model"), diagram.view.currentText()) == (-1, "Policy")
    user.open_run(replace(rules, name="Again"), "again.xml")
    assert diagram.view.currentText() == "Model"
