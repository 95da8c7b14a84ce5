from dataclasses import replace

import pytest
from PySide6.QtGui import QTextDocumentFragment

from alcs.maze.grid import Cell, Pose
from alcsviz.diagrams.palette import STUCK, heat
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.key import key_tip, key_wordings
from tests.alcs.explain.agents import VOTERS
from tests.alcs.explain.views.agents import TURNER
from tests.alcs.explain.views.test_values_view import MISLED
from tests.alcsviz.gui.widgets.canvas.driving import colour_of, shown


@pytest.fixture
def canvas(qtbot, in_process, monkeypatch):
    canvas, findings = shown(qtbot, MazeCanvas()), []
    monkeypatch.setattr("alcsviz.gui.workers.child.report", findings.append)
    monkeypatch.setattr("alcsviz.gui.workers.child.carry_on", lambda: True)

    def settle():
        qtbot.waitUntil(lambda: not canvas.analyzer.busy)
        while findings:
            canvas.analyzer.found.emit(findings.pop(0))

    canvas.settle = settle
    return canvas


def halves(canvas, *cell):
    box, image = canvas.cell_rect(Cell(*cell)), canvas.viewport().grab().toImage()
    return [image.pixelColor(int(box.center().x()), int(box.center().y()) + down).name() for down in (-2, 2)]


def tip_at(canvas, *cell):
    canvas.point_at(Cell(*cell))
    return QTextDocumentFragment.fromHtml(canvas.toolTip()).toPlainText().splitlines()


def test_the_overlay_is_off_at_first_and_shows_the_whole_agent(canvas):
    whole = Snapshot.of(MISLED)
    canvas.set_run(whole.with_deciding_rules, whole=whole)
    canvas.settle()
    assert canvas.overlays.policy.values is None
    canvas.show_values(True)
    canvas.settle()
    assert halves(canvas, 3, 3) == [heat(0.95), heat(0)]
    assert halves(canvas, 3, 1) == [heat(0.95), heat(0.9)]
    assert tip_at(canvas, 3, 3)[:4] == [
        "In (3,3):",
        "South (its choice): it expects 947 and gets 0.",
        "North: it expects 50 and gets 590.",  # by a rule that never decides
        "North-east: it gets 0.",
    ]
    assert key_wordings(canvas.overlays, 60)[0] == "Top: what it expects. Bottom: what it gets"
    assert "multiplied by 0.9" in key_tip(canvas.overlays)
    canvas.show_values(False)
    assert "expects" not in canvas.toolTip()
    assert colour_of(canvas, (4, 3)) == STUCK


def test_it_follows_another_run_its_named_states_and_the_facing(canvas):
    canvas.show_values(True)
    canvas.set_run(replace(VOTERS, knowledge=replace(VOTERS.knowledge, names=((1, "<b>on"),))))
    canvas.settle()
    assert "With flag 1 on (“<b>on”), it moves east: it expects 600 and gets 902." in tip_at(canvas, 0, 1)
    canvas.set_run(replace(TURNER, parameters={"gamma": 0.5}))
    canvas.settle()
    canvas.set_current(Pose(0, 0, "E"))
    assert tip_at(canvas, 0, 1)[:2] == [
        "In (0,1) facing east:",
        "Move forward (its choice): it expects 947 and gets 250.",
    ]
    assert key_wordings(canvas.overlays, 60)[0].startswith("Facing east.")
