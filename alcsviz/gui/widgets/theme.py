"""The window's light and dark looks. Widgets take their colours from the palette when they paint."""

from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from alcsviz.diagrams import palette as ink
from alcsviz.diagrams.palette import ON_DARK
from alcsviz_resources import FOLDER

ICONS = FOLDER / "icons"
THEMES = ("System", "Light", "Dark")


class Look(NamedTuple):
    window: str
    base: str
    button: str
    line: str
    text: str
    muted: str
    disabled: str
    accent: str
    link: str
    picked: str
    bad: str
    bad_tint: str


LIGHT = Look(
    ink.PANEL, ink.PAPER, "#fbfcfd", "#d5dae0", ink.INK, ink.MUTED, "#9aa4ae",
    ink.ACCENT, ink.ACCENT, "#d6e9f6", ink.BAD, "#fdece4",
)  # fmt: skip
DARK = Look(
    ON_DARK[ink.PANEL], ON_DARK[ink.PAPER], "#353d46", "#434c56", ON_DARK[ink.INK], ON_DARK[ink.MUTED], "#6f7a85",
    "#1b78b4", ON_DARK[ink.ACCENT], ON_DARK[ink.ACCENT_TINT], ON_DARK[ink.BAD], "#4a2a1f",
)  # fmt: skip

# Each is set only on the widgets of that name: one sheet for the whole window would double the time to build any part.
_STYLES = {
    "pages": """
        QTabBar::tab { padding: 8px 16px; border: 0; border-bottom: 3px solid transparent; color: $muted; }
        QTabBar::tab:hover { color: $text; }
        QTabBar::tab:selected { border-bottom-color: $link; color: $text; }""",
    "closable": """
        QTabBar::close-button { image: url("$icons/close.svg"); }
        QTabBar::close-button:hover { background: $line; border-radius: 3px; }""",
    "primary": """
        #primary { background: $accent; color: white; font-weight: bold; border: 2px solid $accent;
                   border-radius: 5px; padding: 6px 16px; }
        #primary:hover, #primary:focus { border-color: $text; }
        #primary:disabled { background: $line; border-color: $line; color: $muted; }""",
    "link": """
        #link { border: 0; color: $link; text-align: left; padding: 3px 0; }
        #link:hover, #link:focus { text-decoration: underline; }
        #link:disabled { color: $disabled; }""",
    "choice": """
        #choice { background: $button; border: 1px solid $line; padding: 3px 0; }
        #choice:hover, #choice:focus { border-color: $text; }
        #choice:checked:enabled { background: $accent; color: white; }""",
    "field": """
        #field { background: $base; border: 1px solid $disabled; border-radius: 2px; padding: 1px; }
        #field:focus { border-color: $accent; }""",
    "listing": "#listing { combobox-popup: 0; }",  # it drops down and scrolls, instead of filling the screen's height
    "banner": "#banner { background: $bad_tint; border-bottom: 1px solid $bad; }",
    "findings": "#findings { background: $bad_tint; border: 1px solid $line; border-radius: 5px; }",
    "past": "#past { background: $picked; border: 1px solid $link; border-radius: 5px; }",
    "menus": """
        QMenu { background: $base; border: 1px solid $line; padding: 3px; }
        QMenu::item:selected { background: $accent; color: white; }
        QMenu::item:disabled { color: $disabled; }
        QMenu::separator { height: 1px; margin: 3px 6px; background: $line; }""",
    "controls": """
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QCheckBox::indicator, QAbstractItemView::indicator {
            width: 12px; height: 12px; border: 1px solid $disabled; border-radius: 2px; background: $base; }
        QCheckBox::indicator:checked, QAbstractItemView::indicator:checked {
            image: url("$icons/tick.svg"); border-color: $accent; background: $accent; }
        QCheckBox::indicator:disabled { border-color: $line; background: $line; }
        QListWidget::item:disabled { color: $muted; }
        QRadioButton::indicator {
            width: 12px; height: 12px; border: 1px solid $disabled; border-radius: 7px; background: $base; }
        QRadioButton::indicator:checked { width: 6px; height: 6px; border: 4px solid $accent; background: white; }
        QRadioButton::indicator:disabled { border-color: $line; background: $line; }""",
}


def set_style(widget: QWidget, name: str) -> None:
    """Name a widget and, if there is a style of that name, give it that style in every theme."""
    widget.setObjectName(name)
    if name in _STYLES:
        look = _look(QApplication.palette())
        widget.setStyleSheet(Template(_STYLES[name]).substitute(look._asdict(), icons=ICONS.as_posix()))
    elif name == "problem":
        widget.setForegroundRole(QPalette.ColorRole.BrightText)


def _look(palette: QPalette) -> Look:
    return DARK if palette.window().color().lightness() < 128 else LIGHT


def look_of(widget: QWidget) -> Look:
    return _look(widget.palette())


def apply_theme(theme: str) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    follows_dark = theme == "System" and app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    look = DARK if theme == "Dark" or follows_dark else LIGHT
    role = QPalette.ColorRole
    palette = QPalette(QColor(look.button), QColor(look.window))
    for colour, roles in (
        (look.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (look.base, (role.Base, role.ToolTipBase)),
        (look.window, (role.AlternateBase,)),
        (look.line, (role.Mid,)),
        (look.muted, (role.PlaceholderText,)),
        (look.accent, (role.Highlight, role.Accent)),
        (look.link, (role.Link, role.LinkVisited)),
        (look.bad, (role.BrightText,)),
        (ink.PAPER, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText, role.PlaceholderText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(look.disabled))
    app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)  # or a sheet stops the palette
    app.setPalette(palette)
    QToolTip.setPalette(palette)
    for widget in app.allWidgets():
        if widget.objectName() in _STYLES:
            set_style(widget, widget.objectName())
