"""The Help menu."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from alcs.release import RELEASE
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.basic import action, fill
from alcsviz.manual import CONTENTS, GLOSSARY, TUTORIAL

if TYPE_CHECKING:
    from alcsviz.gui.pages.manual.window import ManualWindow

_PURPOSE = "Draw a maze, train a learning classifier system on it, and export what it learnt."


class HelpMenu(QMenu):
    def __init__(self, parent: QWidget) -> None:
        super().__init__("&Help", parent)
        window = parent.window()
        about = action(self, "&About alcsviz", lambda: dialogs.tell(window, f"alcsviz {RELEASE}", _PURPOSE))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        pages = ("&Manual", CONTENTS, "F1"), ("&Tutorial", TUTORIAL, ""), ("&Glossary", GLOSSARY, "")
        fill(self, [*(action(self, text, partial(self._open, page), keys) for text, page, keys in pages), None, about])

    @cached_property
    def manual(self) -> "ManualWindow":
        from alcsviz.gui.pages.manual.window import ManualWindow  # it would slow the window's start

        manual = ManualWindow()
        self.destroyed.connect(manual.deleteLater)
        return manual

    def _open(self, page: Path) -> None:
        """A reader who only wants the manual back from behind the main window keeps their place."""
        manual = self.manual
        if not (manual.isVisible() and page in (CONTENTS, manual.page)):
            QTimer.singleShot(1, manual, partial(manual.open_page, page))  # together with showing, it would stall
        manual.present()
