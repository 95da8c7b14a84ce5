"""Tool bars whose icons take the colour of the theme's text."""

from functools import cache

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QToolBar

from alcsviz_resources import FOLDER

_SIDE = 20


@cache
def line_icon(name: str, colour: str, ratio: float) -> QIcon:
    drawing = (FOLDER / "icons" / "tools" / f"{name}.svg").read_bytes()
    picture = QPixmap(QSize(_SIDE, _SIDE) * ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(drawing.replace(b"currentColor", colour.encode())).render(painter)
    return QIcon(picture)


class IconBar(QToolBar):
    def __init__(self) -> None:
        super().__init__()
        self._icons: dict[QAction, str] = {}
        self.setIconSize(QSize(_SIDE, _SIDE))

    def add(self, action: QAction, icon: str = "") -> None:
        """Its tool tip names its key."""
        self.addAction(action)
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{action.toolTip()} ({keys})" if keys else action.toolTip())
        if icon:
            self.set_icon(action, icon)

    def set_icon(self, action: QAction, icon: str) -> None:
        self._icons[action] = icon
        colour = self.palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.ButtonText)  # even while disabled
        action.setIcon(line_icon(icon, colour.name(), self.devicePixelRatioF()))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange):
            for action, icon in self._icons.items():
                self.set_icon(action, icon)
        return super().event(event)
