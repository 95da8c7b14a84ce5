"""Starts the window."""

import signal
import sys
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from alcsviz.gui.child import cause_of
from alcsviz.gui.theme import ICONS
from alcsviz.gui.work import keep_responsive


def main(file: Path | None = None) -> int:
    """Show the window, with a maze, a run or a workspace in it, until it is closed."""
    app = QApplication.instance() or QApplication(sys.argv[:1])
    keep_responsive(app)
    from alcsviz.gui.window import MainWindow  # only now: collecting garbage would take a fifth of the start

    QApplication.setApplicationName("alcsviz")
    QApplication.setDesktopFileName("alcsviz")
    QApplication.setWindowIcon(QIcon(str(ICONS / "alcsviz.svg")))
    QApplication.setStyle("Fusion")  # the one style that follows a palette on every platform
    window = MainWindow(user_data_path("alcsviz", appauthor=False))
    sys.excepthook = lambda _kind, error, _trace: window.notices.banner.complain(cause_of(error))
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close))
    window.show()
    QTimer.singleShot(0, lambda: window.documents.start(file))
    return app.exec()
