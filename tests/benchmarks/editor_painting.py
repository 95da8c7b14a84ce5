"""Time the editor on the largest maze while its analysis runs: from an input event to the finished frame."""

import argparse
import os
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from alcs.maze.generator import generate
from alcs.maze.grid import Cell
from alcs.maze.rows import MAX_SIDE
from alcsviz.gui.pages.editor.editor import MazeEditor
from alcsviz.gui.workers.worker import keep_responsive

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.alcsviz.gui.widgets.canvas.driving import drag, move, press, release

FRAME_MS, ANSWER_MS = 33, 100


def timed(call, *arguments):
    """In the GUI thread's processor time, which a busy machine does not inflate."""
    start = time.thread_time()
    call(*arguments)
    QApplication.processEvents()
    return 1000 * (time.thread_time() - start)


def wait_for(condition):
    while not condition():
        time.sleep(0.005)
        QApplication.processEvents()


def stroke(editor):
    canvas = editor.canvas
    seen = canvas.visible_cells().adjusted(1, 1, -1, -1)
    cells = [Cell(seen.top() + at * seen.height() // 100, seen.left() + at * seen.width() // 100) for at in range(100)]
    cells = list(dict.fromkeys(cells))
    times = [timed(press, canvas, cells[0]), *(timed(move, canvas, cell) for cell in cells[1:])]
    return [*times, timed(release, canvas, cells[-1]), timed(editor.commands.undo.trigger)]


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    keep_responsive(QApplication([]))
    editor = MazeEditor(replace(generate(MAX_SIDE, MAX_SIDE).maze, wrap=True))
    editor.resize(1080, 620)
    editor.show()
    wait_for(lambda: editor.canvas.overlays.cell_map)
    missed = False
    for view, side in ("whole maze", 0), ("most letters in sight", 15):
        while editor.canvas.side < side:
            editor.canvas.zoom_in()
        for key, tool in ("B", "brush"), ("Shift+R", "block"):
            QTest.keySequence(editor.canvas, key)
            times = stroke(editor)
            print(
                f"{tool}, {view}: median {median(times):.1f} ms (target {FRAME_MS}), "
                f"worst {max(times):.1f} ms (target {ANSWER_MS})"
            )
            missed |= median(times) > FRAME_MS or max(times) > ANSWER_MS
    editor.canvas.fit()
    for key in "Ctrl+A", "Del", "F":
        QTest.keySequence(editor.canvas, key)
    filling = timed(drag, editor.canvas, (9, 9))
    print(f"filling every cell: {filling:.1f} ms (target {ANSWER_MS})")
    assert set(editor.maze.rows) == {"#" * MAX_SIDE}
    return missed or filling > ANSWER_MS


if __name__ == "__main__":
    sys.exit(main())
