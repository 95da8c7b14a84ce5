"""The manual's window: a page below the ways to move about."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from alcsviz.gui.pages.manual.browser import ManualBrowser
from alcsviz.gui.pages.manual.rich_text import address
from alcsviz.gui.widgets.basic import STRETCH, button, column, row
from alcsviz.manual import CONTENTS, pages
from alcsviz.manual.page import read_page

Key = QKeySequence.StandardKey


class ManualWindow(QWidget):
    """It has no parent, so that it can lie behind the main window while the reader follows a page there."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.browser = browser = ManualBrowser()
        self.back, self.forward = button("&Back", browser.backward), button("&Forward", browser.forward)
        self.contents = button("&Contents", lambda: self.open_page(CONTENTS))
        self.query = QLineEdit(placeholderText="Search the manual, then press Enter", clearButtonEnabled=True)
        self.query.setAccessibleName("Search the manual")
        self.query.setMinimumWidth(42 * self.fontMetrics().averageCharWidth())
        bar = row(self.back, self.forward, self.contents, STRETCH, self.query, margin=6)
        self.setLayout(column(bar, browser, spacing=0))
        self._unread: list[Path] = []
        self._reading = QTimer(self, interval=1)
        self._connect()
        room = self.screen().availableSize()
        self.resize(min(820, room.width()), min(860, room.height() - 60))  # less the frame

    def _connect(self) -> None:
        browser = self.browser
        for each, available in (self.back, browser.backwardAvailable), (self.forward, browser.forwardAvailable):
            each.setEnabled(False)
            available.connect(each.setEnabled)
        browser.sourceChanged.connect(lambda: self.setWindowTitle(f"{browser.documentTitle()} — alcsviz manual"))
        self.query.returnPressed.connect(self._search)
        self._reading.timeout.connect(self._read_on)
        for keys, response in (
            (Key.Back, browser.backward),
            (Key.Forward, browser.forward),
            (Key.Find, self._focus_query),
            (Key.ZoomIn, browser.zoomIn),
            (Key.ZoomOut, browser.zoomOut),
            (Key.Close, self.close),
            (Key.Cancel, self.close),
        ):
            QShortcut(keys, self).activated.connect(response)

    @property
    def page(self) -> Path:
        return Path(self.browser.source().toLocalFile())

    def open_page(self, page: Path) -> None:
        self.browser.go_to(address(page))
        self.browser.setFocus()

    def present(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def _focus_query(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _search(self) -> None:
        if self.query.text().strip():
            self._unread = pages()
            self._reading.start()

    def _read_on(self) -> None:
        """A page at a time, since reading them all at once would stall the window."""
        if self._unread:
            read_page(self._unread.pop())
        else:
            self._reading.stop()
            self.browser.show_results(" ".join(self.query.text().split()))
