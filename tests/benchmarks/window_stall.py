"""The longest time for which the window cannot answer while it compiles, trains, opens a large run and lays out.

A timer asks to be called every 2 ms; a stall is the gap between two calls. Beside it stands the most processor time
that the window's process used in a gap, which other programs on the machine do not inflate.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from alcsviz.processes import CONTEXT

sys.path.insert(0, str(Path(__file__).parents[2]))
TARGET_MS = 100


def write_large_run(count, path):
    from alcsviz.formats.run_xml import save_run
    from tests.alcsviz.gui.large import large_run

    save_run(large_run(count), path)


def script(window, large):
    """Yields the name of a phase, None to let the window breathe, or a condition to wait for."""
    from PySide6.QtCore import Qt

    from alcs.maze.grid import MAX_SIDE, Cell, Maze
    from alcsviz.formats.library import builtin_maze
    from alcsviz.gui.state.recipe import Recipe
    from alcsviz.gui.workers.worker import Worker

    def quiet():
        return not window.runs.active and not any(worker.busy for worker in window.findChildren(Worker))

    page, rules = window.explain, window.explain.rules
    yield "compile and train"
    window.train([Recipe("beacs", builtin_maze("Maze7"))])
    yield quiet
    yield "train six side by side"
    window.train([Recipe(name, builtin_maze("Maze10"), seed, 0.25) for name in ("beacs", "acs2") for seed in range(3)])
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


def measure(window, steps):
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    stalls, phase, waiting, rest_until = {}, None, None, time.perf_counter() + 1
    last = time.perf_counter(), time.process_time()
    loop, timer = QEventLoop(), QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)

    def beat():
        nonlocal phase, waiting, rest_until, last
        now = time.perf_counter(), time.process_time()
        if phase:
            stalls[phase] = [max(worst, 1000 * (b - a)) for worst, a, b in zip(stalls[phase], last, now, strict=True)]
        last = now
        if now[0] < rest_until:
            return
        rest_until = now[0] + 0.15
        if waiting is None or waiting():
            waiting = next(steps, loop)
            if waiting is loop:
                timer.stop()
                loop.quit()
            elif isinstance(waiting, str):
                phase, waiting = waiting, None
                stalls[phase] = [0, 0]

    timer.timeout.connect(beat)
    timer.start()
    loop.exec()
    return stalls


def main():
    from PySide6.QtWidgets import QApplication

    from alcsviz.gui.shell.app import make_window
    from alcsviz.gui.workers.worker import keep_responsive

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=int, default=50_000)
    parser.add_argument("--cached", action="store_true", help="keep the compiled kernels, and so skip compiling")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if not options.cached:
            os.environ["NUMBA_CACHE_DIR"] = folder
        writer = CONTEXT.Process(target=write_large_run, args=(options.rules, large := Path(folder, "large.xml")))
        writer.start()
        writer.join()
        app = QApplication([])
        app.setStyle("Fusion")
        keep_responsive(app)
        window = make_window(Path(folder))
        window.show()
        stalls = measure(window, script(window, large))
        window.documents.recovery.close()
    for phase, (wall, processor) in stalls.items():
        print(f"{phase:26} {wall:5.0f} ms ({processor:3.0f} ms of processor time); target {TARGET_MS} ms")
    for cause in window.notices.banner.causes:
        print("failed:", cause)
    return bool(window.notices.banner.causes) or max(wall for wall, _ in stalls.values()) > TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
