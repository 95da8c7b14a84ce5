"""Which files hold which of the window's work. Work is saved for as long as one of them is as the window left it."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from alcs.errors import InputError
from alcsviz.formats.files import real_path, version_of
from alcsviz.formats.stamps import Stamp
from alcsviz.formats.workspace_index import Workspace
from alcsviz.gui.state.snapshot import Snapshot

Contents = Workspace[Snapshot]


@dataclass
class SavedFile:
    path: Path
    stamp: Stamp
    contents: Contents | None  # None if it is not known to hold any of the work, as after a crash
    is_intact: bool = True
    seen: tuple[int, int] | None = None  # its size and time at the last look

    def check(self) -> None:
        """The file is read only if its time has changed but not its size."""
        before, self.seen = self.seen, version_of(self.path)
        if self.seen is None or self.seen[0] != self.stamp.size:
            self.is_intact = False
        elif self.seen != before:
            self.is_intact = False
            with suppress(InputError):
                self.is_intact = self.seen[1] == self.stamp.time or Stamp.of(self.path) == self.stamp


class SavedFiles:
    def __init__(self) -> None:
        self._files: dict[Path, SavedFile] = {}

    def note(self, path: Path, stamp: Stamp, contents: Contents | None) -> SavedFile:
        """The window has just read or written a file."""
        file = self._files.setdefault(real_path(path), SavedFile(path, stamp, contents))
        file.stamp, file.contents, file.is_intact, file.seen = stamp, contents, True, None
        return file

    def get(self, path: Path) -> SavedFile | None:
        return self._files.get(real_path(path))

    @property
    def paths(self) -> list[Path]:
        return [file.path for file in self._files.values()]

    @property
    def held(self) -> dict[Path, Contents]:
        return {file.path: file.contents for file in self._files.values() if file.is_intact and file.contents}

    def check(self) -> list[SavedFile]:
        """Look at every file. Returns those that have changed or gone, or come back, since the last look."""
        before = [file.is_intact for file in self._files.values()]
        for file in self._files.values():
            file.check()
        return [file for file, was in zip(self._files.values(), before, strict=True) if file.is_intact != was]
