"""Time from starting `alcsviz` in a new interpreter to the window's first complete paint."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time

TARGET = 1.5

# Qt is imported no earlier than the command does: PySide slows every import that follows it.
CHILD = """
import os, pathlib, sys, time
from alcsviz.cli import main
from alcsviz.gui.shell import display

def painted():
    print(time.process_time(), flush=True)
    os._exit(0)

def open_and_watch(open_display=display.open_display, home=pathlib.Path(sys.argv.pop())):
    open_display()
    from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
    from alcsviz.gui.shell import app

    class Watcher(QObject):
        def eventFilter(self, _, event):
            if event.type() == QEvent.Type.Paint:
                QTimer.singleShot(0, painted)
            return False

    def watch(application):
        application.installEventFilter(watcher := Watcher())
        QEventLoop().exec()

    app.user_data_path = lambda *_, **__: home
    app.QApplication.exec = watch

display.open_display = open_and_watch
main()
"""


def start_once(home):
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": home}
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", CHILD, home], stdout=subprocess.PIPE, env=environment) as child:
        processor = float(child.stdout.readline())
        return time.perf_counter() - began, processor


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        start_once(home)  # writes the byte code, as an installer does
        times = [start_once(home) for _ in range(parser.parse_args().starts)]
    wall, processor = map(statistics.median, zip(*times, strict=True))
    print(f"window up in {wall:.2f} s ({processor:.2f} s of processor time); target {TARGET} s")
    return wall > TARGET


if __name__ == "__main__":
    sys.exit(main())
