"""The main window with real child processes, from end to end."""

import subprocess
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

import psutil
import pytest
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel

from alcs.maze.grid import Cell
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml import load_run, save_run
from alcsviz.gui.state.entry import State
from alcsviz.gui.widgets.dialogs import Button
from alcsviz.gui.widgets.theme import DARK, LIGHT, apply_theme
from tests.alcsviz.gui.user import SHORT


def alive(processes):
    def runs(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE and "resource_tracker" not in " ".join(process.cmdline())
        except psutil.NoSuchProcess:
            return False

    return list(filter(runs, processes))


def test_one_click_trains_and_explains_and_the_evidence_can_be_exported(user, trained):
    window, page = user.window, user.window.explain
    assert "alcsviz" in window.windowTitle()
    user.click(window.start.examples["beacs"])
    user.until(lambda: "looks exactly the same" in page.why.text())
    assert page.isVisible()
    assert page.cell in (Cell(3, 1), Cell(3, 3))
    assert "the best possible is 4.33" in page.verdict.text()
    assert window.isWindowModified()

    page.evidence.setCurrentWidget(page.diagram)
    page.diagram.view.setCurrentText("Sequences")
    viewer = page.diagram.viewer
    user.until(viewer.detail.isVisible)
    card = next(part for part in viewer.picture.parts if part.rules and not part.is_line)
    viewer.centerOn(card.box.center())
    user.click(viewer.viewport(), viewer.mapFromScene(card.box.center()))
    user.until(lambda: page.canvas.highlighted)
    assert set(page.canvas.highlighted) == set(card.cells)

    user.click(page.diagram.export)
    user.export("sequences.svg")
    user.choose("Save Run As…", "run.xml")
    user.settle()
    assert card.id in {each.get("id") for each in ET.parse(user.folder / "sequences.svg").iter()}
    assert load_run(user.folder / "run.xml").knowledge == trained("beacs", "Maze7").knowledge
    assert not window.isWindowModified()
    assert not user.failures


@pytest.mark.slow
def test_runs_queue_pause_stop_and_resume_and_closing_leaves_no_process(user, monkeypatch):
    monkeypatch.setattr("alcsviz.gui.workers.runs.SIDE_BY_SIDE", 1)
    window, panel, before = user.window, user.window.runs_panel, set(psutil.Process().children())
    first = user.train("acs2", **SHORT | {"explore_trials": 1_000_000})
    second = user.train("acs2", **SHORT)
    user.until(lambda: first.state is State.TRAINING and window.compare.plot.plots)
    assert second.state is State.QUEUED

    window.runs.select(first)
    panel.pause.trigger()
    user.until(lambda: first.snapshot and second.state is State.ENDED)  # the paused run let the next one start
    paused_at = first.progress.done
    assert first.status.startswith("Paused")
    assert first.snapshot.run.progress.done == paused_at
    assert (
        second.snapshot.run.knowledge
        == Training("acs2", MazeTask(builtin_maze("Maze7")), settings=SHORT).finish().knowledge
    )

    panel.pause.trigger()
    user.until(lambda: first.progress.done > paused_at)
    panel.stop.trigger()
    user.until(lambda: not first.active)
    stopped_at = first.progress.done
    assert first.status.startswith("Stopped")
    panel.pause.trigger()
    user.until(lambda: first.progress.done > stopped_at)
    assert not first.progress.earlier  # it went on from its checkpoint

    user.answers += [Button.Cancel, Button.Save]
    assert not window.close()
    assert user.asked[-1].endswith("1 unsaved run and 1 run in training would be lost.")
    assert first.active
    user.destinations.append("day.alcsviz")
    window.close()
    user.until(lambda: not window.isVisible())
    assert (user.folder / "day.alcsviz").exists()
    user.until(lambda: not alive(set(psutil.Process().children()) - before))
    assert not list((user.folder / "home" / "recovery").iterdir())


DOOMED = """
import sys, pathlib
from alcs.maze.grid import Maze
from alcsviz.gui.shell import app
from alcsviz.gui.shell import window
from alcsviz.gui.state import storage

folder = pathlib.Path(sys.argv[1])
def show(self):
    self.maze_tabs.show_maze(Maze(("#.F", "..."), name="Drawn"), needs_file=True)
    self.workspace.add(storage.read(folder / "run.xml")[0])
window.MainWindow.show = show
app.user_data_path = lambda *_, **__: folder / "home"
app.main()
"""


@pytest.mark.slow
def test_unsaved_work_comes_back_after_a_kill_and_only_then(in_process, user, trained):
    run, recovery = trained("acs2", "Maze7", **SHORT), user.folder / "home" / "recovery"
    save_run(run, user.folder / "run.xml")
    doomed = subprocess.Popen([sys.executable, "-c", DOOMED, user.folder], cwd=Path(__file__).parent)
    try:
        user.until(lambda: any(recovery.glob("*/workspace.json")) or doomed.poll() is not None)
        orphaned, children = set(recovery.glob("*/*")), psutil.Process(doomed.pid).children()
        user.window.documents.start()
        assert not user.asked  # its owner lives
    finally:
        doomed.kill()
        doomed.wait()
    assert children
    user.until(lambda: not alive(children))

    user.answers += [Button.Cancel, Button.Yes]
    user.window.documents.start()
    user.window.documents.start()  # put off, it is offered again
    user.settle()
    assert [editor.maze.rows for editor in user.window.maze_tabs.unsaved] == [("#.F", "...")]
    assert [(entry.snapshot.run, entry.unsaved) for entry in user.window.runs.entries] == [(run, True)]
    user.until(lambda: not any(path.exists() for path in orphaned))
    assert len(list(user.window.documents.recovery.folder.iterdir())) == 2  # a second crash would lose nothing

    user.start().documents.start()
    assert len(user.asked) == 2


def test_a_change_of_theme_reaches_every_page(user, qapp):
    def inks():
        labels = user.window.findChildren(QLabel)
        return {
            label.palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.WindowText).name() for label in labels
        }

    before = qapp.palette()
    user.window.grab()  # style sheets take hold when they are first painted
    try:
        for name, look in ("Dark", DARK), ("Light", LIGHT):
            apply_theme(name)
            qapp.processEvents()
            assert inks() == {look.text}
    finally:
        qapp.setPalette(before)
