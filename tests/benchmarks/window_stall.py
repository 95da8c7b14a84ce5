"""The longest time for which the window cannot answer, on every page: from its start to large runs and mazes.

    python tests/benchmarks/window_stall.py [PEER]

PEER is a checkout of another release, whose own phases are timed first.
A timer asks to be called every 2 ms; a stall is the gap between two calls. Beside it stands the most processor time
that the window's process used in a gap, which other programs on the machine do not inflate.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from checkouts import environment
from stall_timer import measure

from alcs.systems.registry import SYSTEMS
from alcsviz.processes import CONTEXT

sys.path.insert(0, str(Path(__file__).parents[2]))
TARGET_MS = 100


def write_large_run(count, path):
    from alcsviz.formats.run_xml import save_run
    from tests.alcsviz.gui.large import large_run

    save_run(large_run(count), path)


def is_quiet(window):
    from alcsviz.gui.workers.worker import Worker

    return not window.runs.active and not any(worker.busy for worker in window.findChildren(Worker))


def visit_pages(window):
    for index in *range(1, window.pages.count()), 0:
        window.pages.setCurrentIndex(index)
        yield partial(is_quiet, window)
        yield


def switch_themes(window):
    for index in range(window.pages.count()):
        window.pages.setCurrentIndex(index)
        yield partial(is_quiet, window)
        for theme in "Dark", "Light":
            window.set_theme(theme)
            yield partial(is_quiet, window)
            yield


def pages(window):
    """Without a run."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QDialog

    from alcs.maze.grid import Maze
    from alcs.maze.rows import MAX_SIDE

    def close_dialogs():
        for dialog in filter(QDialog.isVisible, window.findChildren(QDialog)):
            dialog.reject()

    yield "first visit of each page"
    yield from visit_pages(window)
    yield "each system's parameters"
    window.pages.setCurrentWidget(window.setup.forms)
    yield
    for name in SYSTEMS:
        window.setup.system.setCurrentIndex(window.setup.system.findData(name))
        yield
    for name, opening in (
        ("library", window.maze_tabs.browse),
        ("generator", window.maze_tabs.generate),
        ("experiment", window.experiments.present),
    ):
        yield f"the {name}'s dialog"
        QTimer.singleShot(0, opening)  # not from the timer, which a modal dialog would hold up
        yield from [None] * 6
        close_dialogs()
        yield lambda: not QApplication.activeModalWidget()
    yield "edit large mazes"
    for side in 40, MAX_SIDE:
        window.maze_tabs.show_maze(Maze(("F" + "." * (side - 1), *["." * side] * (side - 1))))
        window.pages.setCurrentWidget(window.maze_tabs)
        yield from [None] * 10
    window.maze_tabs.close_maze(window.maze_tabs.currentIndex())
    yield


def many_runs(window):
    from alcs.maze.generator import generate
    from alcsviz.formats.library import builtin_maze
    from alcsviz.formats.workspace_index import Item
    from alcsviz.gui.state.entry import Entry
    from alcsviz.gui.state.recipe import Recipe

    quiet, page = partial(is_quiet, window), window.explain
    yield "compare 24 runs"
    window.train([Recipe("acs2", builtin_maze("Maze5"))])
    yield quiet
    snapshot = window.runs.current.snapshot
    for number in range(21):
        copy = replace(snapshot, run=replace(snapshot.run, name=f"Copy {number}"))
        window.runs.add([Entry.of(Item(copy))])
        yield
    window.train([Recipe(system, builtin_maze("Maze10")) for system in ("acs2", "beacs")])
    yield quiet
    yield from [None] * 3
    window.compare.log.toggle()
    yield
    yield "explain 30 × 30 cells"
    window.train([Recipe("acs2", generate(30, 30, seed=1).maze, settings={"explore_trials": 500})])
    yield quiet
    window.pages.setCurrentWidget(page)
    yield quiet
    for change in page.canvas.zoom_in, page.canvas.zoom_in, page.canvas.fit:
        change()
        yield
    page.evidence.setCurrentWidget(page.diagram)
    yield quiet
    yield "switch the theme"
    yield from switch_themes(window)
    yield "a small window"
    size = window.size()
    window.resize(900, 500)
    yield
    yield from visit_pages(window)
    window.resize(size)
    page.evidence.setCurrentWidget(page.rules)
    window.runs.remove(window.runs.entries)
    yield quiet


def script(window, large):
    from PySide6.QtCore import Qt

    from alcs.maze.grid import Cell, Maze
    from alcs.maze.rows import MAX_SIDE
    from alcs.world.noise import Noise
    from alcsviz.formats.library import builtin_maze
    from alcsviz.gui.state.recipe import Recipe

    quiet = partial(is_quiet, window)
    page, rules = window.explain, window.explain.rules
    yield "compile and train"
    window.train([Recipe("beacs", builtin_maze("Maze7"))])
    yield quiet
    yield "train six side by side"
    maze, slip = builtin_maze("Maze10"), Noise(0.25)
    window.train([Recipe(name, maze, seed, slip) for name in ("beacs", "acs2") for seed in range(3)])
    yield quiet
    yield "open the large run"
    window.documents.open([large])
    yield lambda: page.snapshot and page.snapshot.run.maze.name == "MazeE1" and page.cell and quiet()
    yield "sort, filter and scroll"
    rules.show_all.click()
    for column in range(rules.model.columnCount()):
        rules.header.setSortIndicator(column, Qt.SortOrder.DescendingOrder)
        yield
        rules.table.verticalScrollBar().setValue(1000 * column)
        yield
    for query in "NE", "NE N=wall", "fitness>500", "":
        rules.query.setText(query)
        yield
    yield "pick and replay"
    rules.table.selectRow(3)
    yield
    page.story.setCurrentWidget(page.replay)
    yield quiet
    page.pick_cell(Cell(1, 1))
    yield quiet
    yield "lay out and zoom"
    page.evidence.setCurrentWidget(page.diagram)
    for view in range(page.diagram.view.count()):
        page.diagram.view.setCurrentIndex(view)
        yield quiet
        page.diagram.viewer.zoom_in()
        yield
    yield "select all"
    page.evidence.setCurrentWidget(rules)
    rules.show_all.click()
    yield
    rules.table.selectAll()
    yield quiet
    rules.header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
    yield
    yield "preview and export"
    rules.query.setText("NE")
    yield
    rules.export.click()
    dialog = window.exports.dialog

    def previewed():
        return any(dialog.preview.sample) or dialog.preview.problem.text()

    yield previewed
    for view, format in (
        ("Rules", "csv"),
        ("Policy", "dot"),
        ("Trial", "gif"),
        ("Everything", "folder"),
        ("Rules", "xml"),
    ):
        dialog.form.views.setCurrentItem(*dialog.form.views.findItems(view, Qt.MatchFlag.MatchExactly))
        dialog.form.formats.setCurrentIndex(dialog.form.formats.findData(format))
        yield previewed
        yield from [None] * 10
    window.file_chooser.ask_destination = lambda *_: large.with_name("shown.xml")
    dialog.export.click()
    yield lambda: quiet() and not dialog.isVisible()
    yield "train on the largest maze"
    rows = ("F" + "." * (MAX_SIDE - 1), *["." * MAX_SIDE] * (MAX_SIDE - 1))
    window.train([Recipe("acs2", Maze(rows), settings={"explore_trials": 500})])
    yield quiet
    page.evidence.setCurrentWidget(rules)
    window.pages.setCurrentWidget(page)
    yield quiet
    rules.table.selectRow(1)
    yield
    yield "save and remove"
    window.file_chooser.ask_destination = lambda *_: large.with_suffix(".alcsviz")
    window.documents.save()
    yield quiet
    window.runs.remove(window.runs.entries)
    yield quiet


def beyond_mazes(window):
    from alcs.world.noise import Noise
    from alcsviz.formats.library import builtin_maze
    from alcsviz.gui.state.recipe import Recipe

    quiet, page = partial(is_quiet, window), window.explain

    def explain(recipe):
        window.train([recipe])
        yield quiet
        window.pages.setCurrentWidget(page)
        yield quiet
        page.story.setCurrentWidget(page.replay)
        yield quiet
        page.replay.playback.go_to(1)
        yield
        page.rules.show_all.click()
        yield

    yield "open Taxi"
    window.maze_tabs.show_task("gym:Taxi-v4")
    yield lambda: quiet() and not window.documents.queue.busy
    yield "train and explain Taxi"
    yield from explain(Recipe("acs2", window.maze_tabs.current.base))
    yield "the same under noise"
    yield from explain(Recipe("acs2", builtin_maze("Maze4"), noise=Noise(0, 0.02, 2), settings={"explore_trials": 100}))


def peer_stalls(checkout, arguments):
    command = [sys.executable, Path(__file__).with_name("stall_timer.py"), checkout, *arguments]
    lines = subprocess.run(command, env=environment(checkout), stdout=subprocess.PIPE, text=True, check=True).stdout
    found = re.findall(r"^(.+?) +(\d+) ms \( *(\d+) ms", lines, re.MULTILINE)
    return {phase: (float(wall), float(processor)) for phase, wall, processor in found}


def shown_window(home):
    from PySide6.QtWidgets import QApplication

    from alcsviz.gui.shell.app import make_window
    from alcsviz.gui.shell.preloading import Preloader
    from alcsviz.gui.workers.worker import keep_responsive

    keep_responsive(QApplication([]))
    QApplication.setStyle("Fusion")
    window = make_window(home)
    window.show()
    Preloader(window)
    return window


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=int, default=50_000)
    parser.add_argument("--cached", action="store_true", help="keep the compiled kernels, and so skip compiling")
    parser.add_argument("peer", nargs="?", type=Path)
    options = parser.parse_args()
    theirs = options.peer and peer_stalls(options.peer, [f"--rules={options.rules}", *["--cached"] * options.cached])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if not options.cached:
            os.environ["NUMBA_CACHE_DIR"] = folder
        writer = CONTEXT.Process(target=write_large_run, args=(options.rules, large := Path(folder, "large.xml")))
        writer.start()
        writer.join()
        window = shown_window(Path(folder))
        window.prepare()
        stalls = measure(window, chain(pages(window), script(window, large), many_runs(window), beyond_mazes(window)))
        window.documents.recovery.close()
    for phase, (wall, processor) in stalls.items():
        peer = "; the peer {:.0f} ms ({:.0f} ms)".format(*theirs[phase]) if theirs and phase in theirs else ""
        print(f"{phase:26} {wall:5.0f} ms ({processor:3.0f} ms of processor time); target {TARGET_MS} ms{peer}")
    for cause in window.notices.banner.causes:
        print("failed:", cause)
    return bool(window.notices.banner.causes) or max(wall for wall, _ in stalls.values()) > TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
