"""The questions that the window asks."""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLayout, QMessageBox, QWidget

from alcsviz.gui.widgets.basic import column, label
from alcsviz.gui.widgets.theme import set_style

Button = QMessageBox.StandardButton
_FORMATS = {
    "alcsviz": "Workspace",
    "csv": "Table",
    "dot": "Graphviz source",
    "graphml": "GraphML",
    "html": "Report for a browser",
    "pdf": "PDF page",
    "png": "PNG picture",
    "svg": "SVG picture",
    "txt": "Text",
    "xml": "Run as XML",
    "xml.gz": "Run as compressed XML",
}


def ask(parent: QWidget, question: str, detail: str, answers: Mapping[Button, str]) -> Button:
    """The first answer is the default. An empty text keeps the platform's word for the button."""
    box = QMessageBox(QMessageBox.Icon.Question, "alcsviz", question, parent=parent)
    set_style(box, "controls")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{question}\n\n{detail}")  # not the informative text, which Qt reads as HTML on macOS
    for answer, text in answers.items():
        added = box.addButton(answer)
        added.setText(text or added.text())
    box.setDefaultButton(next(iter(answers)))
    chosen = Button(box.exec())
    box.deleteLater()
    return chosen


def ask_with(parent: QWidget, title: str, content: QLayout, verb: str, intro: str = "") -> bool:
    """Show widgets above Cancel and a button that says `verb`. They can be read until control returns to Qt."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    set_style(buttons, "controls")
    buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column(*([label(intro, wrap=True)] if intro else []), content, buttons, margin=14, spacing=12))
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def ask_files(parent: QWidget, folder: Path) -> list[Path]:
    filters = "Workspaces, runs and mazes (*);;Workspaces (*.alcsviz);;Runs (*.xml *.xml.gz);;Mazes (*.txt *.csv *.map)"
    return [Path(name) for name in QFileDialog.getOpenFileNames(parent, "Open", str(folder), filters)[0]]


def ask_destination(parent: QWidget, title: str, folder: Path, name: str, suffixes: tuple[str, ...]) -> Path | None:
    """Where to write. A name typed without an extension gets that of the chosen format."""
    filters = {f"{_FORMATS[suffix]} (*.{suffix})": suffix for suffix in suffixes}
    dialog = QFileDialog(parent, title, str(folder), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffixes[0])
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    stem = re.sub(r'[\s<>:"/\\|?*]+', "-", name).strip("-.")[:80] or "untitled"
    dialog.selectFile(f"{stem}.{suffixes[0]}")
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path is None or path.name.lower().endswith(tuple(f".{suffix}" for suffix in suffixes)):
        return path
    path = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")  # Qt takes the 5 of "Woods101.5" for an extension
    answers = {Button.Cancel: "", Button.Yes: "&Replace"}
    is_free = not path.exists() or ask(parent, f"Replace {path.name}?", "It exists already.", answers) == Button.Yes
    return path if is_free else None


def tell(parent: QWidget, title: str, text: str) -> None:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, f"{title}\n\n{text}", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    set_style(box, "controls")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
