"""Gymnasium's tasks and users' own tables in the window."""

import re
import sys
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QLabel

from alcs.kinds.views import views_for
from alcs.maze.grid import Cell, Spot
from alcs.task.building import build_task
from alcs.task.table_task import TableTask
from alcsviz.diagrams import palette
from alcsviz.formats.workspace_index import Item
from alcsviz.gui.pages.editor.library import MazeLibrary
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.workers.maze_maps import map_policy
from tests.docs.walks import pick
from tests.table_agents import best_agent, gym_task

pytestmark = pytest.mark.usefixtures("in_process")
DOOR = build_task(
    "Door <b>",
    attributes={"room": ["hall", "lab", "out"]},
    actions=["on", "back"],
    transitions=[("hall", "on", "lab", 1, -1), ("lab", "on", "out", 1, 10), ("lab", "back", "hall", 1, -1)],
    starts=["hall"],
    goals=["out"],
    stay_reward=-2,
)


def explaining(user, *runs):
    """Jobs report nothing here, so the map is given its policy."""
    user.window.runs.add(Entry.of(Item(Snapshot.of(run))) for run in runs)
    user.window.pages.setCurrentWidget(page := user.window.explain)
    user.settle()
    page.canvas.analyzer.found.emit(map_policy(runs[0].task, runs[0].knowledge))
    return page


def maze_words_in(widget):
    texts = (
        each.text() for kind in (QLabel, QAbstractButton) for each in widget.findChildren(kind) if each.isVisible()
    )
    return re.findall(r"(?i)\b(?:food|maze|pit)\b", " ".join(texts))


def test_each_layer_shows_the_moves_of_its_own_passenger_and_destination():
    run = best_agent(task := gym_task("Taxi-v4"))
    policy = map_policy(task, run.knowledge)
    for layer in "R,G", "B,Y":
        decisions = (
            run.knowledge.decide(
                task.world.perception(task.world.numbers[Spot(*cell, layer)]), run.knowledge.FIRST_MEMORY
            )
            for cell in np.ndindex(5, 5)
        )
        assert policy.of_layer(layer).first.ravel().tolist() == [1 << each.actions[0] for each in decisions]


def test_thin_walls_and_stands_are_drawn_where_they_are(qtbot):
    qtbot.addWidget(canvas := MazeCanvas())
    canvas.set_maze(gym_task("Taxi-v4").base)
    picture = canvas.grab().toImage()

    def colour(point):
        return picture.pixelColor(canvas.viewport().pos() + point.toPoint())

    sides = (canvas.cell_rect(Cell(row, 2)).topLeft() + QPointF(0, canvas.side / 2) for row in range(5))
    assert [colour(each) == QColor(palette.THIN_WALL) for each in sides] == [True, True, False, False, False]
    inside = (canvas.cell_rect(Cell(0, column)).topLeft() + QPointF(6, 6) for column in (0, 1))
    assert [colour(each) == QColor(palette.PAPER) for each in inside] == [False, True]


def test_the_library_finds_gymnasiums_tasks_without_loading_it(qtbot, monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    qtbot.addWidget(library := MazeLibrary())
    for typed, task in ("taxi", "gym:Taxi-v4"), ("gym:Other-v0?a=1", "gym:Other-v0?a=1"), ("Maze10", ""), ("zzz", ""):
        library.filter.setText(typed)
        assert library.current_task == task


@pytest.mark.slow
def test_a_task_opens_in_a_tab_and_its_workspace_needs_no_gymnasium(user, monkeypatch):
    window = user.window
    window.documents.open_task("gym:Nothing-v0")
    user.settle()
    assert (len(user.failures), window.setup.train.isEnabled()) == (1, True)
    pick(window.setup.maze, "FrozenLake-v1")
    assert not window.setup.train.isEnabled()  # it would train on the maze before
    user.settle()
    tab = window.maze_tabs.current
    assert (tab.isVisible(), tab.figures["Best return"].text(), maze_words_in(tab)) == (True, "0.744", [])
    assert not window.maze_tabs.rename_action.isEnabled()
    assert Recipe("acs2", tab.base).command(tab.base.source).startswith("alcsviz train acs2 gym:FrozenLake-v1 ")

    user.open_run(replace(best_agent(TableTask(DOOR, irrelevant=1)), parameters={}))
    user.choose("Save Workspace", "w.alcsviz")
    user.settle()
    saved = window.workspace.contents
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    other = user.start()
    other.documents.open([user.folder / "w.alcsviz"])
    user.settle()
    assert user.failures == []
    assert (other.maze_tabs.bases, other.runs.current.recipe) == (list(saved.mazes), window.runs.current.recipe)
    listed = other.maze_tabs.current.canvas.states.model()
    assert "on → out;   back → hall" in [listed.index(row, 1).data() for row in range(listed.rowCount())]
    assert (other.maze_tabs.current.base, other.documents.modified) == (DOOR, False)


@pytest.mark.slow
def test_taxi_follows_the_passenger_and_the_destination(user):
    page = explaining(user, best_agent(gym_task("Taxi-v4")))
    assert page.verdict.text().startswith("The agent has a mean return of 7.93")
    assert user.window.runs.current.status.startswith("Policy: return 7.93")
    for name, value in ("passenger", "B"), ("destination", "Y"):
        pick(page.layers.boxes[name], value)
    user.click_cell(page.canvas, Cell(4, 3))
    user.settle()
    assert (page.cell, maze_words_in(page)) == (Spot(4, 3, "B,Y"), [])
    assert "pick up the passenger" in page.why.text()
    assert page.diagram.selection.given == (("passenger", "B"), ("destination", "Y"))

    page.story.setCurrentWidget(page.replay)
    user.settle()
    marks = []
    for position in 0, 1, len(page.replay.steps):
        page.replay.playback.go_to(position)
        marks.append(dict(page.canvas.overlays.layer_marks))
    assert marks == [
        {(4, 3): "passenger", (4, 0): "destination"},
        {(4, 0): "destination"},
        {(4, 0): "passenger, destination"},
    ]
    user.click(page.replay.export)
    form = user.window.exports.dialog.form
    assert form.request.selection.cell == Spot(4, 3, "B,Y")
    pick(form.layers.boxes["passenger"], "Y")  # who never waits at the destination
    assert form.request.selection.cell.layer in ("Y,R", "Y,G", "Y,B")


@pytest.mark.slow
def test_a_hole_says_why_nothing_is_decided_there(user):
    page = explaining(user, best_agent(gym_task("FrozenLake-v1")))
    user.click_cell(page.canvas, Cell(1, 1))
    assert ("a hole" in page.why.text(), "a hole" in page.canvas.toolTip(), maze_words_in(page)) == (True, True, [])
    assert not page.verdict.text().startswith("⚠")  # even the best agent falls at times


@pytest.mark.slow
def test_without_a_grid_a_list_of_states_is_asked_and_compared(user):
    task = TableTask(DOOR)
    page = explaining(user, best_agent(task), best_agent(task, {"lab": "back"}))
    states = page.canvas.states
    model = states.model()
    rows = {model.index(row, 0).data(): row for row in range(model.rowCount())}
    assert model.index(rows["lab"], 1).data() == "on"
    user.click(states.viewport(), states.visualRect(model.index(rows["lab"], 0)).center())
    user.settle()
    assert (page.cell, maze_words_in(page)) == ("lab", [])
    assert "room lab" in page.why.text()
    assert page.view.diagram in views_for(page.snapshot.run)

    user.choose("Side by Side…")
    user.settle()
    dialog = user.window.side_by_side
    assert (dialog.shown.place, user.failures) == ("lab", [])
    dialog.playback.go_to(1)
    assert dialog.sides[0].story.text().startswith("Step 1")
