"""How soon the real window follows an edit: python -m tests.benchmarks.editing [MAZE ...]

For each of the literature's mazes and a system of each kind, the rules that decide are switched off and on again. The
time runs from the click until the score, the policy and the diagram have all been replaced.
"""

import os
import statistics
import sys
import time
from contextlib import chdir
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer

import alcsviz
from alcsviz.formats.library import maze_names
from alcsviz.gui.workers.maze_maps import PolicyMap
from tests.docs.pictures import someone

TARGET_MS = 200
VIEWS = {"atnosferes-plus": "automaton", "beacs": "policy", "xcs": "policy"}
PARTS = "score", "policy", "diagram"
CLICKS = 6


def one_edit(page):
    loop, times, began = QEventLoop(), {}, time.perf_counter()

    def note(part):
        times.setdefault(part, 1000 * (time.perf_counter() - began))
        if len(times) == len(PARTS):
            loop.quit()

    def watch():
        if page.snapshot is not before and page._opening:
            note("score")

    before, timer = page.snapshot, QTimer(interval=1)
    slots = {
        page.canvas.analyzer.found: lambda finding: isinstance(finding, PolicyMap) and note("policy"),
        page.diagram.replaced: lambda: note("diagram"),
        timer.timeout: watch,
    }
    for signal, slot in slots.items():
        signal.connect(slot)
    timer.start()
    page.editor.is_on.click()
    loop.exec()
    for signal, slot in slots.items():
        signal.disconnect(slot)
    return times


def main():
    worst = {system: [] for system in VIEWS}
    with someone() as user:
        page = user.window.explain
        for maze in sys.argv[1:] or maze_names():
            for system, view in VIEWS.items():
                user.window.runs.clear()
                user.open_run(run := alcsviz.train(system, maze))
                user.window.pages.setCurrentWidget(page)
                page.edit.setChecked(True)
                page.diagram.show_view(view)
                page.evidence.setCurrentWidget(page.diagram)
                user.settle()
                index, edits = page.snapshot.rule_index, []
                for number in index.numbers[index.deciding][: CLICKS // 2].repeat(2).tolist():
                    page.editor.rule_picked.emit(number)
                    user.settle()
                    edits.append(one_edit(page))
                    user.settle()
                medians = {part: statistics.median(each[part] for each in edits) for part in PARTS}
                worst[system].append((max(medians.values()), maze))
                figures = "  ".join(f"{part} {ms:4.0f}" for part, ms in medians.items())
                print(f"{maze:14}{system:16}{len(run.knowledge.rules):6} rules  {figures} ms", flush=True)
    for system, times in worst.items():
        within, (slowest, maze) = sum(ms <= TARGET_MS for ms, _ in times), max(times)
        median = statistics.median(ms for ms, _ in times)
        print(f"{system}: median {median:.0f} ms; {within} of {len(times)} within {TARGET_MS}; {maze} {slowest:.0f} ms")
    return any(ms > TARGET_MS for times in worst.values() for ms, _ in times)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        sys.exit(main())
