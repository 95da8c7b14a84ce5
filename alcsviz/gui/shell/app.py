"""Starts the window."""

import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path
from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from alcsviz.gui.shell.preloading import Preloader
from alcsviz.gui.widgets.theme import ICONS
from alcsviz.gui.workers.child import cause_of
from alcsviz.gui.workers.worker import keep_responsive

if TYPE_CHECKING:
    from alcsviz.gui.shell.window import MainWindow


def make_window(home: Path) -> "MainWindow":
    from alcsviz.gui.shell.menus import MenuBar
    from alcsviz.gui.shell.window import MainWindow

    window = MainWindow(home)
    window.setMenuBar(MenuBar(window))
    return window


def main(file: Path | str | None = None) -> int:
    """Show the window, with a maze, a run, a workspace or a task named as "gym:ID" in it, until it is closed."""
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")  # or its idle threads spin while each worker starts
    app = QApplication.instance() or QApplication(sys.argv[:1])
    keep_responsive(app)  # before the window's imports: collecting garbage would take a fifth of the start
    QApplication.setApplicationName("alcsviz")
    QApplication.setDesktopFileName("alcsviz")
    QApplication.setWindowIcon(QIcon(str(ICONS / "alcsviz.svg")))
    QApplication.setStyle("Fusion")  # the one style that follows a palette on every platform
    window = make_window(user_data_path("alcsviz", appauthor=False))
    sys.excepthook = lambda _kind, error, _trace: window.notices.banner.complain(cause_of(error))
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close))
    window.show()
    Preloader(window)
    QTimer.singleShot(0, lambda: window.documents.start(file))
    QTimer.singleShot(0, window.prepare)
    return app.exec()
