from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from alcs.knowledge.stages import EditStage
from alcs.maze.grid import Cell, Maze
from alcsviz.diagrams import palette
from alcsviz.formats.workspace_index import Item
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.pairing import pair_for
from alcsviz.gui.state.snapshot import Snapshot
from tests.alcs.explain.diff.agents import reactive

ROOM = Maze(("...#", "..F#"), name="Room")
STRAIGHT = {(0, 0): "E", (1, 0): "E", (0, 1): "SE", (1, 1): "E", (0, 2): "S"}
GOOD = reactive(ROOM, STRAIGHT, name="Good")
SLOW = reactive(ROOM, STRAIGHT | {(0, 0): "SE", (0, 1): "E"}, name="Slow")


def entry(run):
    return Entry.of(Item(Snapshot.of(run)))


def settle(user):
    user.qtbot.wait(80)  # for the dialog to follow the runs
    user.settle()


@pytest.fixture
def dialog(in_process, user):
    user.window.runs.add([entry(GOOD), entry(SLOW)])
    user.window.runs_panel.list.selectAll()
    user.choose("Side by Side…")
    user.settle()
    return user.window.side_by_side


def lines(dialog):
    return dialog.list.model().stringList()


def test_it_opens_on_the_costliest_difference_with_both_reasons(dialog):
    assert [side.chooser.currentText()[:4] for side in dialog.sides] == ["Good", "Slow"]
    assert lines(dialog) == ["≠ (0,1)  agent 2 loses 1 step", "≈ (0,0)  no steps lost"]
    assert dialog.verdict.text().startswith("Starting in (0,1), agent 1 moves south-east and agent 2 moves east.")
    assert ["move south-east" in side.reason.toPlainText() for side in dialog.sides] == [True, False]
    for side in dialog.sides:
        picture = side.maze.viewport().grab().toImage()
        boxes = (side.maze.cell_rect(cell).toRect() for cell in (Cell(0, 1), Cell(1, 1)))
        framed = [picture.pixelColor(box.left() + 1, box.center().y()) == QColor(palette.BAD) for box in boxes]
        assert framed == [True, False]


def test_a_click_or_a_key_picks_a_cell_on_both_sides_and_one_bar_replays_both(user, dialog):
    user.qtbot.keyClick(dialog.list, Qt.Key.Key_Down)
    user.settle()
    assert [side.maze.current for side in dialog.sides] == [(0, 0), (0, 0)]
    user.click_cell(dialog.sides[1].maze, Cell(1, 0))
    user.click_cell(dialog.sides[1].maze, Cell(0, 3))  # a wall
    user.settle()
    assert (dialog.verdict.text(), dialog.list.currentIndex().row()) == (
        "In (1,0) they do the same: each moves east.",
        -1,
    )
    for cell in Cell(0, 2), Cell(1, 1), Cell(0, 1):  # faster than the answers come
        user.click_cell(dialog.sides[0].maze, cell)
    user.settle()
    for _ in range(2):
        dialog.playback.forward.trigger()
    assert [side.maze.trail for side in dialog.sides] == [((0, 1), (1, 2)), ((0, 1), (0, 2), (1, 2))]
    assert [side.story.text()[:11] for side in dialog.sides] == ["Step 1 of 1", "Step 2 of 2"]


def test_it_follows_a_run_that_is_changed_removed_and_brought_back(user, dialog):
    runs, (_, second) = user.window.runs, user.window.runs.entries
    second.take(Snapshot.of(replace(GOOD, name="Mended")))
    runs.changed.emit(second)
    settle(user)
    assert (dialog.sides[1].chooser.currentText()[:6], lines(dialog)) == ("Mended", [])
    assert dialog.summary.text() == "They make the same moves in every trial."
    runs.remove([second])
    settle(user)
    assert dialog.summary.text() == "A run was removed. It takes two runs. Train or open another."
    assert (dialog.export.isEnabled(), dialog.sides[0].maze.maze, dialog.verdict.text()) == (False, None, "")
    runs.undo_removal()
    settle(user)
    assert dialog.export.isEnabled()


def test_other_runs_can_be_chosen_and_swapped_and_a_refusal_is_shown(user, dialog):
    slipping, turning = replace(SLOW, task=replace(SLOW.task, slip=0.5)), replace(ROOM, moves="heading")
    user.window.runs.add([entry(slipping), entry(reactive(turning, {None: "forward"}))])
    settle(user)
    user.qtbot.keyClick(dialog.sides[1].chooser, Qt.Key.Key_Down)
    user.settle()
    assert dialog.setting.text().startswith("Agent 2 comes from Room with slip 0.5")
    assert not dialog.again.isVisible()
    user.click(dialog.swap)
    user.settle()
    assert lines(dialog)[0] == "≠ (0,1)  agent 1 loses 1 step"
    user.click(dialog.again)
    user.settle()
    assert (dialog.seed, dialog.playback.position > 0) == (1, True)
    user.qtbot.keyClick(dialog.sides[1].chooser, Qt.Key.Key_End)
    user.settle()
    assert dialog.summary.text().startswith("Agent 2 cannot act on Room")
    assert not dialog.playback.isEnabled()


def test_it_exports_fits_a_small_screen_and_lets_go_when_closed(user, dialog):
    user.destinations.append("both.svg")
    user.click(dialog.export)
    user.settle()
    assert (user.folder / "both.svg").read_text("utf-8").count(">≠<") == 2
    assert dialog.status.text() == "Wrote both.svg."
    dialog.resize(900, 500)
    assert dialog.size().toTuple() == (900, 500)
    dialog.close()
    assert [(side.entry, side.listed) for side in dialog.sides] == [(None, [])] * 2
    user.window.pages.setCurrentWidget(user.window.compare)
    settle(user)
    user.click(user.window.compare.side_by_side)
    user.settle()
    assert len(lines(dialog)) == 2
    assert not user.failures


def test_one_run_is_paired_with_the_one_that_it_came_from(trained):
    run = trained("beacs", "Maze7", slip=0.25)
    edited = replace(run, stages=(*run.stages, EditStage("0")))
    original, other, own = entries = list(map(entry, (run, trained("beacs", "Maze7"), edited)))
    assert pair_for([own], entries) == pair_for([original], entries) == [original, own]
    assert pair_for([other, own], entries) == [other, own]
    assert pair_for([other], [entry(GOOD), other, entry(SLOW), own])[1] is own  # on the same maze
    assert pair_for([own], [own, Entry(own.recipe)]) == [own]
