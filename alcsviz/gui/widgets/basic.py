"""Small parts that the panels share. Qt guesses whether a text is HTML; these keep it plain."""

import html
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLabel, QLayout, QMenu, QProgressBar, QPushButton, QWidget

from alcsviz.gui.widgets.theme import set_style

STRETCH = None
L = TypeVar("L", bound=QLabel)


def label(text: str = "", *, muted: bool = False, wrap: bool = False, name: str = "") -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    set_style(made, name)
    if muted:
        made.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return made


def heading(text: str = "", scale: float = 1.0) -> QLabel:
    return embolden(label(text), scale)


def embolden(made: L, scale: float = 1.0) -> L:
    font = made.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * scale)
    made.setFont(font)
    return made


def placeholder(text: str) -> QLabel:
    """What a pane says while it has nothing to show."""
    made = label(text, muted=True, wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setMargin(24)
    return made


def busy_bar() -> QProgressBar:
    made = QProgressBar(maximum=0, textVisible=False)
    made.setFixedSize(120, 10)
    return made


def tip(text: str) -> str:
    """A tool tip that shows `text` as it is, wrapped."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """For a tab, button or menu, where `&` would underline the next letter."""
    return text.replace("&", "&&")


def button(text: str, clicked: Callable[[], object], *, name: str = "", hint: str = "") -> QPushButton:
    made = QPushButton(text)
    set_style(made, name)
    made.setToolTip(tip(hint))
    made.clicked.connect(lambda: clicked())
    return made


def tight(made: QPushButton) -> QPushButton:
    """No wider than its text needs."""
    made.setFixedWidth(made.fontMetrics().horizontalAdvance(made.text()) + 16)
    return made


def check_box(text: str, hint: str) -> QCheckBox:
    made = QCheckBox(text)
    set_style(made, "controls")  # the plain box is invisible in the dark theme
    made.setToolTip(tip(hint))
    return made


def action(
    parent: QObject, text: str, triggered: Callable[[], object], keys: str | QKeySequence.StandardKey = ""
) -> QAction:
    made = QAction(text, parent)
    made.setShortcut(QKeySequence(keys))
    made.triggered.connect(lambda: triggered())
    return made


def fill(menu: QMenu, items: Iterable[QAction | QMenu | None]) -> QMenu:
    """Append to a menu, with None for a separator."""
    for item in items:
        if item is None:
            menu.addSeparator()
        else:
            menu.addAction(item.menuAction() if isinstance(item, QMenu) else item)
    return menu


def row(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, margin, spacing)


def column(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, margin, spacing)


def _box(
    direction: QBoxLayout.Direction, items: Iterable[QWidget | QLayout | None], margin: int, spacing: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def panel(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


class Card(QWidget):
    """A panel in a rounded frame. It has no style sheet, which would slow down every widget in it."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.palette().mid().color())
            painter.setBrush(self.palette().base())
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
