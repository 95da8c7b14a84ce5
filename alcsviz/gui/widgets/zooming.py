"""The buttons and keys of whatever can be zoomed."""

from typing import Protocol

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton

from alcsviz.gui.widgets.basic import action, button, tight


class Zoomable(Protocol):
    def zoom_in(self) -> None: ...
    def zoom_out(self) -> None: ...
    def fit(self) -> None: ...
    def addAction(self, action: QAction, /) -> None: ...


def zoom_buttons(view: Zoomable, whole: str) -> list[QPushButton]:
    return [
        tight(button("−", view.zoom_out, hint="Zoom out (Ctrl+wheel)")),
        tight(button("+", view.zoom_in, hint="Zoom in (Ctrl+wheel)")),
        tight(button("Fit", view.fit, hint=f"Show the whole {whole}")),
    ]


def add_zoom_keys(view: Zoomable) -> None:
    assert isinstance(view, QObject)
    for keys, slot in (
        (QKeySequence.StandardKey.ZoomIn, view.zoom_in),
        (QKeySequence.StandardKey.ZoomOut, view.zoom_out),
        ("Ctrl+0", view.fit),
    ):
        shortcut = action(view, "", slot, keys)
        shortcut.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        view.addAction(shortcut)
