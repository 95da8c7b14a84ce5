"""The longest time for which the window cannot answer while Help opens, searches and shows each page of the manual.

Stalls are measured as in window_stall.py. Search reads every page, so a second process shows each page unread.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from stall_timer import START, measure
from window_stall import TARGET_MS


def script(window, searches):
    from alcsviz.gui.shell.help_menu import HelpMenu
    from alcsviz.manual import pages

    menu = window.findChild(HelpMenu)
    yield "open the manual"
    menu.actions()[0].trigger()
    yield
    manual = menu.manual
    if searches:
        for query in "aliasing", "e":
            yield f"search for {query}"
            manual.query.setText(query)
            manual.query.returnPressed.emit()
            yield lambda query=query: f"for “{query}”" in manual.browser.toPlainText()
        return
    for page in pages():
        yield page.name
        manual.open_page(page)
        yield
        manual.browser.verticalScrollBar().setValue(10**6)
        yield


def main():
    from PySide6.QtWidgets import QApplication

    from alcsviz.gui.shell.app import make_window
    from alcsviz.gui.workers.worker import keep_responsive

    searches = "--search" in sys.argv
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        app = QApplication([])
        app.setStyle("Fusion")
        keep_responsive(app)
        window = make_window(Path(folder))
        window.show()
        stalls = measure(window, script(window, searches))
        window.documents.recovery.close()
    del stalls[START]  # window_stall.py reports it
    for phase, (wall, processor) in stalls.items():
        print(f"{phase:26} {wall:5.0f} ms ({processor:3.0f} ms of processor time); target {TARGET_MS} ms", flush=True)
    missed = max(wall for wall, _ in stalls.values()) > TARGET_MS
    return missed if searches else subprocess.run([sys.executable, __file__, "--search"]).returncode or missed


if __name__ == "__main__":
    sys.exit(main())
