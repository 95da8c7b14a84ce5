"""What a newcomer waits for while no kernel is cached, beside release 0.1.0 in one run. It needs a display."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

TRAININGS = ("beacs Maze7", "acs Maze7", "xcsm Maze7", "atnosferes Woods100", "atnosferes-plus Maze7")
EXAMPLES = ("acs2", "beacs", "atnosferes")
MOST_SECONDS, MOST_IN_BUNDLE, MOST_MEGABYTES = 10, 3, 450
CLICK_MS = 1000  # after the window appears, which is sooner than anyone has read it


def click(example, app_module):
    """Runs in the window's process, and prints the seconds from the click until the diagram is on the screen."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QTabWidget

    app = import_module(app_module)
    application = QApplication([])

    def press():
        window = next(each for each in application.topLevelWidgets() if hasattr(each, "explain"))
        began, diagram = time.perf_counter(), window.explain.diagram
        window.start.examples[example].click()

        def watch():
            for tabs in window.explain.findChildren(QTabWidget) if window.explain.isVisible() else ():
                if tabs.indexOf(diagram) >= 0:
                    tabs.setCurrentWidget(diagram)
            if diagram.viewer.picture:
                print(time.perf_counter() - began, flush=True)
                os._exit(0)
            QTimer.singleShot(20, watch)

        watch()

    QTimer.singleShot(0, lambda: QTimer.singleShot(CLICK_MS, press))
    app.main()


def afresh(command, variables):
    """The wall time and the output, with no kernel compiled and no setting stored."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        empty = dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), home)
        began = time.perf_counter()
        done = subprocess.run(command, env=variables | empty, capture_output=True, check=True, timeout=120)
        return time.perf_counter() - began, done.stdout


def report(what, new, target, old=None, unit="s"):
    before = f"{old:6.1f} {unit} then, " if old else ""
    ratio = f", {new / old:.2f} times" if old else ""
    print(f"{what:44}{before}{new:6.1f} {unit} now{ratio} (at most {target} {unit})", flush=True)
    return new > target


def megabytes(folder):
    return sum(each.lstat().st_size for each in folder.rglob("*")) / 2**20


def main():
    from checkouts import COMMAND, OURS, environment

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, nargs="?", help="a checkout of release 0.1.0")
    parser.add_argument("--bundle", type=Path, help="our dist/alcsviz; the peer's is measured too if it is built")
    parser.add_argument("--tries", type=int, default=1, help="the median counts")
    options, missed = parser.parse_args(), False

    def once(checkout, command):
        variables = environment(checkout, PYTHONDONTWRITEBYTECODE="")  # an installer writes the byte code
        seconds, output = afresh(command, variables)
        return float(output) if "--click" in command else seconds

    def medians(*sides):
        """The sides take turns, because the machine's speed drifts."""
        tries = [[once(*side) for side in sides] for _ in range(options.tries)]
        return map(statistics.median, zip(*tries, strict=True))

    for training in TRAININGS if options.peer else ():
        command = [*COMMAND, "train", *training.split()]
        old, new = medians((options.peer, command), (OURS, command))
        missed |= report(f"first train {training}", new, MOST_SECONDS, old)
    for example in EXAMPLES if options.peer else ():
        command = [sys.executable, __file__, "--click", example]
        old, new = medians((options.peer, [*command, "alcsviz.gui.app"]), (OURS, [*command, "alcsviz.gui.shell.app"]))
        missed |= report(f"first click on {example}", new, MOST_SECONDS, old)
    if bundle := options.bundle:
        peer = options.peer and megabytes(options.peer / "dist/alcsviz")
        missed |= report("the bundle", megabytes(bundle), MOST_MEGABYTES, peer, "MB")
        driver = Path(shutil.copy(__file__, bundle / "_internal"))
        try:
            for example in EXAMPLES:
                command = [bundle / "alcsviz", "-m", driver.stem, "--click", example, "alcsviz.gui.shell.app"]
                missed |= report(f"first click on {example} in the bundle", *medians((OURS, command)), MOST_IN_BUNDLE)
        finally:
            driver.unlink()
    return int(missed)


if __name__ == "__main__":
    sys.exit(click(*sys.argv[2:]) if sys.argv[1:2] == ["--click"] else main())
