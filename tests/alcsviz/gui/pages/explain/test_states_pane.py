"""The states of an agent in the editor's pane, under Why and in Replay."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from alcs.maze.grid import Cell
from alcsviz.diagrams.palette import ARROW
from alcsviz.gui.pages.explain.replay import ReplayPanel
from alcsviz.gui.pages.explain.states import StatesPane
from alcsviz.gui.pages.explain.told_states import ToldStates
from alcsviz.gui.state.questions import ask_why
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.canvas import MazeCanvas
from tests.alcs.explain.agents import MACHINE, SEQUENCER, VOTERS
from tests.alcs.explain.test_states import named
from tests.alcsviz.gui.widgets.canvas.driving import LEFT, shown


def dots(box):
    return sum(shape.fill == ARROW for shape in box.picture.shapes)


@pytest.fixture
def pane(qtbot):
    pane = shown(qtbot, StatesPane(), 360, 180)
    pane.show_states(Snapshot.of(MACHINE))
    return pane


def test_a_name_is_asked_for_once_and_a_refused_one_is_taken_back(qtbot, pane):
    asked, box = [], pane.cards[2].name
    pane.named.connect(lambda *each: asked.append(each))
    qtbot.keyClick(box, Qt.Key.Key_Return)
    qtbot.keyClicks(box, " sure")
    pane.show_states(Snapshot.of(MACHINE))  # what is being typed stays
    for _ in range(2):
        qtbot.keyClick(box, Qt.Key.Key_Return)
    assert asked == [(2, "sure")]
    pane.show_states(Snapshot.of(MACHINE))
    assert box.text() == ""
    pane.show_states(Snapshot.of(named(MACHINE, {2: "sure"})))
    box.selectAll()
    for key in Qt.Key.Key_Delete, Qt.Key.Key_Return:
        qtbot.keyClick(box, key)
    assert asked[1:] == [(2, "")]


def test_states_are_picked_added_and_deleted(qtbot, pane):
    assert [dots(card.map) for card in pane.cards.values()] == [4, 2, 0, 1]
    with qtbot.waitSignal(pane.picked) as picked:
        qtbot.mouseClick(pane.cards[2].map, LEFT)
    assert [tuple(cell) for cell in picked.args[0]] == [(0, 2), (0, 3)]
    assert all(type(cell) is Cell for cell in picked.args[0])
    assert not pane.add.isVisible()
    pane.set_deletable(True)
    assert [memory for memory, card in pane.cards.items() if card.delete.isVisible()] == [2, 3]
    assert not pane.cards[1].name.isVisible()
    with qtbot.waitSignal(pane.add_asked):
        qtbot.mouseClick(pane.add, LEFT)
    with qtbot.waitSignal(pane.delete_asked) as deleted:
        qtbot.mouseClick(pane.cards[3].delete, LEFT)
    assert deleted.args == [3]


def test_a_new_state_is_scrolled_to_and_stays_in_sight(qtbot, pane):
    more = replace(MACHINE, knowledge=replace(MACHINE.knowledge, nodes=9))
    pane.show_states(Snapshot.of(more))
    pane.focus_on(8)
    box = pane.cards[8].name
    qtbot.waitUntil(lambda: pane.scroller.verticalScrollBar().value() > 0 and not box.visibleRegion().isEmpty())
    pane.show_states(Snapshot.of(named(more, {8: "new"})))
    qtbot.wait(1)
    assert (pane.focusWidget(), box.text(), box.visibleRegion().isEmpty()) == (box, "new", False)


def test_other_kinds_of_agent(pane):
    pane.show_states(Snapshot.of(VOTERS))
    assert [card.title.text() for card in pane.cards.values()] == ["Flag 1 off", "Flag 1 on"]
    pane.show_states(Snapshot.of(SEQUENCER))
    assert (pane.cards, pane.note.text()) == ({}, "This agent has no states to name.")


def test_why_shows_the_states_that_it_speaks_of(qtbot):
    snapshot, told = Snapshot.of(named(MACHINE, {2: "<b>sure"})), shown(qtbot, ToldStates(), 340, 200)
    told.show_states(snapshot.states, ask_why(snapshot, Cell(0, 2)).memories)
    assert [(each.title.text(), dots(each.map)) for each in told.shown] == [
        ("At node Start", 4),
        ("At node “<b>sure”", 2),
    ]
    with qtbot.waitSignal(told.name_asked) as asked:
        qtbot.mouseClick(told.shown[1].link, LEFT)
    assert asked.args == [2]
    told.show_states()
    assert told.isHidden()


def test_replay_follows_the_state(qtbot):
    qtbot.addWidget(canvas := MazeCanvas())
    canvas.set_maze(MACHINE.maze)
    snapshot, panel = Snapshot.of(named(MACHINE, {2: "sure"})), shown(qtbot, ReplayPanel(canvas), 400, 280)
    panel.set_run(snapshot.run, snapshot.states)
    panel.start_at(Cell(0, 1))
    assert (panel.map_caption.text(), dots(panel.map)) == ("Now: Start", 4)
    panel.playback.go_to(1)
    assert (panel.map_caption.text(), dots(panel.map), panel.state.text()) == ("Now: sure", 2, "memory Start → “sure”")
    panel.set_run(SEQUENCER, Snapshot.of(SEQUENCER).states)
    panel.start_at(Cell(0, 1))
    assert not panel.map.isVisible()
