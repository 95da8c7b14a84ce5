"""A copy of the whole workspace while any of it is unsaved, for the start after a crash.

Each window writes to a folder of its own and holds a lock beside it. A folder whose lock can be taken is an orphan.
"""

import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from alcs.wording import counted
from alcsviz.formats.workspace_index import INDEX
from alcsviz.gui.state.recovery_copy import Origin, describe_copy, has_copy, withdraw_copy, write_copy
from alcsviz.gui.state.saved import Contents
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.dialogs import Button
from alcsviz.gui.workers.worker import Worker

_DELAY_MS = 500
Unsaved = tuple[Contents, Origin | None]


def _lock(folder: Path) -> QLockFile | None:
    lock = QLockFile(f"{folder}.lock")
    lock.setStaleLockTime(0)  # a lock is stale only if its process has gone, however old it is
    return lock if lock.tryLock(0) else None


def _remove(folder: Path) -> None:
    with suppress(OSError):
        (folder / INDEX).unlink(missing_ok=True)  # first, so that half a copy is never offered
    shutil.rmtree(folder, ignore_errors=True)


def _ask_about(orphan: Path, window: QWidget) -> Button:
    question = f"alcsviz was not closed properly. Restore {describe_copy(orphan)}?"
    detail = "Runs that were training come back as they were a few seconds before, and can be resumed."
    answer = dialogs.ask(
        window, question, detail, {Button.Yes: "&Restore", Button.Discard: "", Button.Cancel: "&Later"}
    )
    if answer != Button.Discard:
        return answer
    answers = {Button.Cancel: "&Keep for Later", Button.Discard: "&Delete"}
    return dialogs.ask(window, "Delete this copy?", "What was not saved cannot be brought back.", answers)


class Recovery(QObject):
    warned = Signal(str)

    def __init__(self, root: Path, unsaved: Callable[[], Unsaved | None], parent: QObject) -> None:
        super().__init__(parent)
        self._root, self._unsaved = root, unsaved
        self.folder = root / secrets.token_hex(8)
        with suppress(OSError):  # the first copy that fails tells the user
            root.mkdir(parents=True, exist_ok=True)
        self._locks = {self.folder: _lock(self.folder)}
        self._names: dict[Snapshot, str] = {}  # of the runs that are in the folder
        self._written: object = None
        self._superseded: list[Path] = []
        self._has_failed = False
        self._worker = Worker(self)
        self._soon = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._soon.timeout.connect(self._copy)

    @property
    def busy(self) -> bool:
        return self._soon.isActive() or self._worker.busy

    @contextmanager
    def offering(self, window: QWidget) -> Iterator[Path | None]:
        """Ask about each orphan, the latest first, until one is to be restored. Meanwhile no other window gets them."""
        for folder in {path.with_suffix("") for path in self._root.glob("*")} - self._locks.keys():
            if lock := _lock(folder):
                self._locks[folder] = lock
        orphans, picked = sorted(filter(has_copy, self._others), key=lambda folder: folder.stat().st_mtime_ns), None
        while orphans and not picked:
            answer = _ask_about(folder := orphans.pop(), window)
            if answer == Button.Discard:
                self._discard(folder)
            picked = folder if answer == Button.Yes else None
        if orphans:  # a window holds one workspace
            self.warned.emit(f"To restore {counted(len(orphans), 'more workspace')}, start alcsviz a second time.")
        try:
            yield picked
        finally:
            self._release()

    @property
    def _others(self) -> set[Path]:
        return self._locks.keys() - {self.folder, *self._superseded}

    def supersede(self, orphan: Path) -> None:
        """Its contents are back in the window: remove it once this window has its own copy."""
        self._superseded.append(orphan)
        self.copy_soon()

    def _discard(self, orphan: Path) -> None:
        _remove(orphan)
        del self._locks[orphan]

    def _release(self) -> None:
        """Leave the orphans that remain to a later start."""
        for folder in self._others:
            if not has_copy(folder):
                _remove(folder)
            del self._locks[folder]

    def close(self) -> None:
        """The user has saved or discarded everything."""
        self._soon.timeout.disconnect()
        self._worker.close()
        self._release()
        for folder in list(self._locks):
            self._discard(folder)

    def copy_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _copy(self) -> None:
        if self._worker.busy:
            self._soon.start()
            return
        unsaved, superseded = self._unsaved(), list(self._superseded)
        state = unsaved and (*unsaved, unsaved[0].view)
        if state == self._written and not superseded:
            return
        names: dict[Snapshot, str] = {}
        if unsaved:
            named = unsaved[0].map(lambda run: names.setdefault(run, self._names.get(run) or _new_name()))
            new = {name: snapshot for snapshot, name in names.items() if snapshot not in self._names}
            job = self._worker.run(write_copy, self.folder, named, new, unsaved[1])
            # The job removes the other runs, and may do so even if it then fails.
            self._names = {snapshot: name for snapshot, name in names.items() if name not in new}
        else:
            job, names = self._worker.run(withdraw_copy, self.folder), self._names
        self._written = job  # equal to no state, until the job has succeeded
        job.finished.connect(lambda: self._copied(state, names, superseded))
        job.failed.connect(self._warn)

    def _copied(self, state: object, names: dict[Snapshot, str], superseded: list[Path]) -> None:
        self._written, self._names, self._has_failed = state, names, False
        for folder in superseded:
            self._superseded.remove(folder)
            self._discard(folder)

    def _warn(self, cause: str) -> None:
        if not self._has_failed:
            self.warned.emit(f"Unsaved work would not survive a crash. {cause}")
            self.copy_soon()  # once more, in case only the worker was lost
        self._has_failed = True


def _new_name() -> str:
    return f"{secrets.token_hex(8)}.xml.gz"
