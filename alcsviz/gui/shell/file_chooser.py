"""Asking for files, and remembering the recent ones and the last folder."""

from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

from alcsviz.gui.widgets import dialogs

_MOST_RECENT = 10


class FileChooser(QObject):
    changed = Signal()  # the recent files

    def __init__(self, window: QWidget, settings: QSettings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self._settings.value("recent", [], list)]  # type: ignore[attr-defined]

    def remember(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent])
        self._settings.setValue("recent", [str(each) for each in paths][:_MOST_RECENT])
        self.changed.emit()

    def forget_recent(self) -> None:
        self._settings.remove("recent")
        self.changed.emit()

    @property
    def _folder(self) -> Path:
        return Path(str(self._settings.value("folder", str(Path.cwd()))))

    def ask_files(self) -> list[Path]:
        if paths := dialogs.ask_files(self._window, self._folder):
            self._settings.setValue("folder", str(paths[0].parent))
        return paths

    def ask_destination(self, title: str, name: str, suffixes: tuple[str, ...]) -> Path | None:
        return self._stay_beside(dialogs.ask_destination(self._window, title, self._folder, name, suffixes))

    def ask_folder(self, title: str, name: str) -> Path | None:
        return self._stay_beside(dialogs.ask_folder(self._window, title, self._folder, name))

    def _stay_beside(self, path: Path | None) -> Path | None:
        if path and path.parent.is_dir():
            self._settings.setValue("folder", str(path.parent))
        return path
